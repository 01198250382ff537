"""Fetches and reads photos beside the event loop, one at a time, so that they cost other people nothing."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from bot import photos
from bot.app.limits import Allowance
from bot.app.requests import Caller
from bot.commands.options import Upload
from bot.ui.screens import Refusal
from bot.ui.translation import _

MOST_WAITING = 4
PHOTOS_AT_ONCE, SECONDS_PER_PHOTO = 6, 10.0  # for each person

Download = Callable[[Upload], Awaitable[bytes | None]]  # None if it failed


class PhotoQueue:
    def __init__(self, download: Download) -> None:
        self._download = download
        self._allowance = Allowance(PHOTOS_AT_ONCE, SECONDS_PER_PHOTO)
        self._thread = ThreadPoolExecutor(1, "photos")
        self._waiting = 0

    async def read(self, caller: Caller, upload: Upload) -> photos.Sighting:
        """Raises a `TrickError` that says what to do instead."""
        self._admit(caller, upload)
        self._waiting += 1
        try:
            data = await self._download(upload)
            if data is None:
                raise Refusal(_("I could not fetch that photo from Discord. Please send it again."))
            return await asyncio.get_running_loop().run_in_executor(self._thread, photos.read_photo, data)
        finally:
            self._waiting -= 1

    def _admit(self, caller: Caller, upload: Upload) -> None:
        if not photos.is_installed():
            raise Refusal(_("This host does not read photos. Type the cards for me, like `3C 8H KS 3D`."))
        photos.check_size(upload.size)
        if self._waiting >= MOST_WAITING:
            raise Refusal(
                _("My eyes are full of other photos. Send yours again in a moment, or type the cards.")
            )
        if wait := self._allowance.spend(caller.user, caller.now):
            raise Refusal(_("My hands need a rest! Try again in {seconds} s.", seconds=math.ceil(wait)))
