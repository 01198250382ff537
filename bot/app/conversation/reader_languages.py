"""The language that each person last used, kept for their plain messages, with which Discord tells none."""

import asyncio

from cachetools import TTLCache

from bot.app.limits import expiring
from bot.app.requests import Caller, Press, Request
from bot.commands.speech import Said
from bot.commands.typed import command_named
from bot.commands.vocabulary import Intent
from bot.panels import privacy
from bot.store import Store
from bot.ui.custom_ids import START, CustomId
from bot.ui.translation import ENGLISH, language_name

_OPENERS = (Intent.GREETING, Intent.HELP, Intent.LEARN, Intent.TRICK)
_TRUSTED_FOR = 60  # another process may hear them use another language


def _is_borrowed(said: Said) -> bool:
    """Everyone types English commands, and single words such as “hello”."""
    if said.spoken_in != ENGLISH or said.is_label(language_name(ENGLISH)):
        return False
    words = said.text.split()
    return len(words) < 2 or any(map(command_named, words[:2]))


class ReaderLanguages:
    def __init__(self, store: Store) -> None:
        self._people = store.people
        self._noted: TTLCache[int, str] = expiring(_TRUSTED_FOR)
        self._unsaved: dict[int, str] = {}
        self._saving = asyncio.Lock()

    async def for_a_message(self, person: int, said: Said) -> str:
        """The one that they last used, unless they open a conversation in another."""
        last = self._noted.get(person) or await self._people.language(person)
        said = said.in_language(last)
        is_clear = said.intent in _OPENERS and not _is_borrowed(said)
        return said.spoken_in if said.spoken_in and is_clear else last

    async def note(self, caller: Caller, request: Request) -> None:
        if isinstance(request, Press) and request.custom_id == CustomId.of(privacy.FORGET, START):
            await self._forget(caller.user)
        else:
            await self._save(caller.user, caller.language)

    async def _save(self, person: int, language: str) -> None:
        """A crowd's languages are saved together, by whichever of them comes first."""
        if self._noted.get(person) == language:
            return
        self._noted[person] = language
        self._unsaved[person] = language
        if self._saving.locked():
            return
        async with self._saving:
            while self._unsaved:
                batch, self._unsaved = self._unsaved, {}
                await self._people.set_languages(batch)

    async def _forget(self, person: int) -> None:
        self._noted.pop(person, None)
        self._unsaved.pop(person, None)
        async with self._saving:  # a save that is under way may hold them
            await self._people.set_languages({person: ENGLISH})
