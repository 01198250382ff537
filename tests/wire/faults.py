"""What goes wrong between a bot and the stand-in: faults on demand, and Discord's delays and limits."""

import asyncio
import re
import time
from dataclasses import dataclass, field
from random import Random

from tests.wire.payloads import Json

DEADLINE = 3.0  # seconds for a first response
LATENCY = 0.1, 0.3  # there and back
CHANNEL_LIMIT, CHANNEL_WINDOW = 5, 5.0  # sends, and edits, in so many seconds


@dataclass
class Fault:
    method: str = ""  # any, if empty
    path: str = ""
    left: int = 1
    delay: float = 0
    status: int = 0
    body: Json = field(default_factory=dict)
    cut: bool = False  # with no status, the request takes effect and only its reply is lost
    released: asyncio.Event | None = None
    channel: int | None = None  # only requests about it, by token or not
    skip: int = 0  # how many matching requests go through first
    uploads_only: bool = False

    def strikes(self, method: str, path: str, channel: int | None, has_upload: bool) -> bool:
        if not self.left or self.channel not in (None, channel) or self.method not in ("", method):
            return False
        if not re.search(self.path, path) or (self.uploads_only and not has_upload):
            return False
        if self.skip:
            self.skip -= 1
            return False
        self.left -= 1
        return True


class Faults:
    def __init__(self) -> None:
        self._faults: list[Fault] = []

    def inject(self, fault: Fault) -> Fault:
        self._faults = [*(each for each in self._faults if each.left), fault]
        return fault

    def fail(
        self, method: str, path: str, status: int, code: int = 0, times: int = 1, retry_after: float = 0.05
    ) -> Fault:
        """Fail the next requests whose path holds the pattern. Set the fault's `left` to 0 to end it."""
        body = {"code": code, "message": "Injected"} | ({"retry_after": retry_after} if status == 429 else {})
        return self.inject(Fault(method, path, times, status=status, body=body))

    def delay(self, method: str, path: str, seconds: float, times: int = 1) -> Fault:
        """Hold the next matching requests before they take effect, so that later ones can overtake them."""
        return self.inject(Fault(method, path, times, delay=seconds))

    def hold(self, method: str, path: str, times: int = 1) -> Fault:
        """Hold the next matching requests until the fault's `released` is set."""
        return self.inject(Fault(method, path, times, released=asyncio.Event()))

    def cut(self, method: str, path: str, times: int = 1) -> Fault:
        """Drop the connection of the next matching requests, with no reply."""
        return self.inject(Fault(method, path, times, status=500, cut=True))

    def mend(self) -> None:
        """End every fault."""
        self._faults.clear()


class Conditions:
    """The way to Discord, and its rate limit on each channel."""

    def __init__(self) -> None:
        self._rng = Random(0)
        self._windows: dict[tuple[str, int], tuple[float, int]] = {}  # when each ends, and its requests

    async def travel(self) -> None:
        """One way."""
        await asyncio.sleep(self._rng.uniform(*LATENCY) / 2)

    def spend(self, method: str, channel: int) -> tuple[float, dict[str, str]]:
        """The seconds to wait, or 0 if it is allowed, and the headers that say how the limit stands."""
        now = time.monotonic()
        ends, spent = self._windows.get((method, channel), (now, 0))
        ends, spent = (ends, spent + 1) if now < ends else (now + CHANNEL_WINDOW, 1)
        self._windows[method, channel] = ends, spent
        headers = {
            "X-RateLimit-Bucket": method,
            "X-RateLimit-Limit": str(CHANNEL_LIMIT),
            "X-RateLimit-Remaining": str(max(0, CHANNEL_LIMIT - spent)),
            "X-RateLimit-Reset-After": f"{ends - now:.3f}",
        }
        return ends - now if spent > CHANNEL_LIMIT else 0, headers
