"""What every screen must satisfy in every language."""

import re
from functools import cache

from babel.dates import get_day_names
from babel.messages.pofile import read_po

from bot.locales import catalogues
from bot.ui.formatting import listed
from bot.ui.translation import LANGUAGES, language_name, speaking

# Inline code, mentions and timestamps, and the letters of cards, suits and patterns.
_NOT_PROSE = re.compile(r"`[^`]*`|<[@#t][^>]*>|\b[A-Z0-9]{1,4}\b|Fifth Card")


def _words(text):
    return set(re.findall(r"[^\W\d_]+", text.lower()))


@cache
def _known_words(code):
    with catalogues.source_of(code).open("rb") as source:
        messages = [message for message in read_po(source) if message.id]
    translations = [form for message in messages for form in catalogues.forms(message.string)]
    with speaking(code):
        supplied = [listed("12"), *map(language_name, LANGUAGES)]
    supplied += get_day_names(locale=LANGUAGES[code]).values()
    return _words(re.sub(r"{\w+}", " ", " ".join(translations + supplied)))


def foreign_words(code, text):
    """Words that no translation holds, and which therefore bypassed the catalogue."""
    return _words(_NOT_PROSE.sub(" ", text)) - _known_words(code)
