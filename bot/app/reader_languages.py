"""The language that each person last used, kept for their DMs, where Discord tells none."""

import asyncio
import time

from bot.app.limits import Recent
from bot.store import Store
from bot.ui.translation import ENGLISH

_TRUSTED_FOR = 60  # another process may hear them use another language


class ReaderLanguages:
    def __init__(self, store: Store) -> None:
        self._people = store.people
        self._noted = Recent[str](_TRUSTED_FOR)
        self._unsaved: dict[int, str] = {}
        self._saving = asyncio.Lock()

    async def of(self, person: int) -> str:
        return self._noted.get(person, time.monotonic(), "") or await self._people.language(person)

    async def note(self, person: int, language: str) -> None:
        """A crowd's languages are saved together, by whichever of them comes first."""
        now = time.monotonic()
        if self._noted.get(person, now, "") == language:
            return
        self._noted.set(person, now, language)
        self._unsaved[person] = language
        if self._saving.locked():
            return
        async with self._saving:
            while self._unsaved:
                batch, self._unsaved = self._unsaved, {}
                await self._people.set_languages(batch)

    async def forget(self, person: int) -> None:
        self._noted.pop(person, time.monotonic())
        self._unsaved.pop(person, None)
        async with self._saving:  # a save that is under way may hold them
            await self._people.set_languages({person: ENGLISH})
