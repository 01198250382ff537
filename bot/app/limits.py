"""How often one person may ask things of the bot, and short memories that clear themselves."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")

# Everything that one person sends, anywhere. Fast practice is about one press a second.
REQUESTS_AT_ONCE, SECONDS_PER_REQUEST = 100, 0.2
# What makes the bot post in public, for one person in one channel of a server.
POSTS_AT_ONCE, SECONDS_PER_POST = 30, 4.0


class Recent(Generic[T]):
    """A mapping that drops each entry `lifetime` seconds after it was last set."""

    def __init__(self, lifetime: float) -> None:
        self._lifetime = lifetime
        self._entries: OrderedDict[Hashable, tuple[float, T]] = OrderedDict()

    def get(self, key: Hashable, now: float, default: T) -> T:
        expires, value = self._entries.get(key, (now, default))
        return value if now < expires else default

    def pop(self, key: Hashable, now: float) -> T | None:
        expires, value = self._entries.pop(key, (now, None))
        return value if now < expires else None

    def set(self, key: Hashable, now: float, value: T) -> None:
        self._entries[key] = (now + self._lifetime, value)
        self._entries.move_to_end(key)
        while next(iter(self._entries.values()))[0] <= now:
            self._entries.popitem(last=False)


class Allowance:
    """`at_once` in a burst, and then one each `interval` seconds."""

    def __init__(self, at_once: int, interval: float) -> None:
        self._interval = interval
        self._span = at_once * interval
        self._paid_off = Recent[float](self._span)

    def spend(self, key: Hashable, now: float) -> float:
        """0 if allowed, or else the seconds to wait."""
        paid_off = max(now, self._paid_off.get(key, now, now)) + self._interval
        # Rounded, as sums of timestamps drift by microseconds.
        wait = round(paid_off - now - self._span, 3)
        if wait > 0:
            return wait
        self._paid_off.set(key, now, paid_off)
        return 0
