"""How often one person may ask things of the bot, and short memories that clear themselves."""

import math
import time
from collections.abc import Hashable
from typing import Any

from cachetools import TTLCache

# Everything that one person sends, anywhere. Fast practice is about one press a second.
REQUESTS_AT_ONCE, SECONDS_PER_REQUEST = 100, 0.2
# What makes the bot post in public, for one person in one channel of a server.
POSTS_AT_ONCE, SECONDS_PER_POST = 30, 4.0


def expiring(seconds: float) -> TTLCache[Any, Any]:
    # The clock is looked up each time, as the demo and the tests replace it.
    return TTLCache(math.inf, seconds, timer=lambda: time.monotonic())


class Allowance:
    """`at_once` in a burst, and then one each `interval` seconds."""

    def __init__(self, at_once: int, interval: float) -> None:
        self._interval = interval
        self._span = at_once * interval
        self._paid_off: TTLCache[Hashable, float] = expiring(self._span)

    def spend(self, key: Hashable, now: float) -> float:
        """0 if allowed, or else the seconds to wait."""
        paid_off = max(now, self._paid_off.get(key, now)) + self._interval
        # Rounded, as sums of timestamps drift by microseconds.
        wait = round(paid_off - now - self._span, 3)
        if wait > 0:
            return wait
        self._paid_off[key] = paid_off
        return 0
