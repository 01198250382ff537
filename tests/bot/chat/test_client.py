from datetime import date

from babel import Locale
from babel.dates import format_date

from bot import Settings, create_bot
from bot.ui.translation import LANGUAGES, language_name, ngettext, speaking


async def test_a_program_that_creates_the_bot_keeps_babels_locale_data_whole(tmp_path):
    bot = create_bot(Settings(_env_file=None, database_url=f"sqlite:///{tmp_path / 'bot.db'}"))
    for code in LANGUAGES:
        with speaking(code):
            assert ngettext("{count} card", "{count} cards", 2) == "2 cards"
        assert language_name(code)
    await bot.store.close()
    for name in ("en", *LANGUAGES.values()):
        locale = Locale.parse(name)
        assert min(len(locale.territories), len(locale.currencies), len(locale.languages)) > 200
    assert format_date(date(2020, 3, 1), "full", "de") == "Sonntag, 1. März 2020"
