"""Takes what was deleted from SQLite off the disk.

`secure_delete` overwrites a deleted row, but not its copies: those in the write-ahead log, and those that
SQLite left in a page's spare room when it moved the row. Only rebuilding the file removes them all.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from time import monotonic

log = logging.getLogger("fifthcard")

_SHORTEST_PAUSE = 1.0
_PAUSE_PER_SECOND_SPENT = 20  # so that trying again and again takes little of the machine
_LONGEST_WAIT = 10.0  # after a rebuild slow enough to earn a longer pause, requests share the next one
_WARN_AFTER = 60.0
_STEPS_BETWEEN_LOOKS = 50_000  # of SQLite's, which take a few milliseconds


class Eraser:
    def __init__(self, file: Path, pragmas: Sequence[str], is_busy: Callable[[], bool]) -> None:
        """It gives way whenever `is_busy`, which is called from another thread."""
        self._file = file
        self._pragmas = pragmas
        self._is_busy = is_busy
        self._turn = asyncio.Lock()
        self._obstacle: str | None = None
        self._pause = _SHORTEST_PAUSE
        self._retrying: asyncio.Task[None] | None = None
        self._stopped = False

    async def erase(self) -> None:
        """Now if nothing is in the way, and otherwise in the background until it is done."""
        if self._pause > _LONGEST_WAIT:
            self._obstacle = self._obstacle or "the file is large, so requests share a rebuild"
        else:
            await self._attempt()
        if self._obstacle and not self._retrying and not self._stopped:
            self._retrying = asyncio.create_task(self._retry())

    async def stop(self) -> None:
        self._stopped = True
        async with self._turn:
            if self._retrying:
                self._retrying.cancel()

    async def _retry(self) -> None:
        warn_at: float | None = monotonic() + _WARN_AFTER
        while self._obstacle:
            if warn_at and monotonic() > warn_at:
                log.warning("Deleted data is not yet off the disk (%s). Still trying.", self._obstacle)
                warn_at = None
            await asyncio.sleep(self._pause)
            if self._obstacle:
                await self._attempt()
        self._retrying = None

    async def _attempt(self) -> None:
        async with self._turn:
            began = monotonic()
            try:
                await asyncio.to_thread(self._rebuild)
                self._obstacle = None
            except sqlite3.Error as error:
                interrupted = str(error) == "interrupted"
                self._obstacle = "the bot is never idle for long enough" if interrupted else str(error)
            self._pause = max(_SHORTEST_PAUSE, _PAUSE_PER_SECOND_SPENT * (monotonic() - began))

    def _rebuild(self) -> None:
        # With no timeout, as it would hold up every write while it waited for a reader.
        with closing(sqlite3.connect(f"{self._file.as_uri()}?mode=rw", uri=True, timeout=0)) as database:
            for pragma in self._pragmas:
                database.execute(f"PRAGMA {pragma}")
            _empty_log(database)  # first, or behind a reader each rebuild would pile up in it
            database.set_progress_handler(lambda: self._stopped or self._is_busy(), _STEPS_BETWEEN_LOOKS)
            database.execute("VACUUM")
            _empty_log(database)


def _empty_log(database: sqlite3.Connection) -> None:
    blocked, *_ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if blocked:
        raise sqlite3.OperationalError("something is reading the database, such as a backup")
