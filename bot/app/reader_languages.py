"""The language that each person last used, kept for their plain messages, with which Discord tells none."""

import asyncio

from cachetools import TTLCache

from bot.app.limits import expiring
from bot.commands.meanings import understand
from bot.commands.phrases import Meaning, plain_words
from bot.commands.speech import Said
from bot.commands.typed import command_named
from bot.store import Store
from bot.ui.translation import ENGLISH, language_name

_OPENERS = (Meaning.GREET, Meaning.HELP, Meaning.LEARN, Meaning.START)
_TRUSTED_FOR = 60  # another process may hear them use another language


def _opens_in(text: str, reader: str) -> str | None:
    """The language in which it opens a conversation. Everyone types English commands, and “hello”."""
    meanings, is_clear, spoken = understand(text, reader, "nothing")
    words = text.split()
    is_borrowed = spoken == ENGLISH and (len(words) < 2 or any(map(command_named, words[:2])))
    if plain_words(text) == plain_words(language_name(ENGLISH)):
        return ENGLISH
    return spoken if is_clear and meanings[0] in _OPENERS and not is_borrowed else None


class ReaderLanguages:
    def __init__(self, store: Store) -> None:
        self._people = store.people
        self._noted: TTLCache[int, str] = expiring(_TRUSTED_FOR)
        self._unsaved: dict[int, str] = {}
        self._saving = asyncio.Lock()

    async def for_a_message(self, person: int, said: Said) -> str:
        """The one that they last used, unless they open a conversation in another."""
        last = self._noted.get(person) or await self._people.language(person)
        return (said.addressed and not said.has_cards and _opens_in(said.text, last)) or last

    def note(self, person: int, language: str) -> None:
        """Call it before their request is handled, so that forgetting them comes after."""
        if self._noted.get(person) != language:
            self._noted[person] = self._unsaved[person] = language

    async def save(self) -> None:
        """A crowd's languages are saved together, by whichever of them comes first."""
        if self._saving.locked():
            return
        async with self._saving:
            while self._unsaved:
                batch, self._unsaved = self._unsaved, {}
                await self._people.set_languages(batch)

    async def forget(self, person: int) -> None:
        """What is stored of them can be deleted once this returns."""
        self._noted.pop(person, None)
        self._unsaved.pop(person, None)
        async with self._saving:  # a save that is under way may hold them
            pass
