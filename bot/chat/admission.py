"""Lets interactions in no faster than they can be answered, and turns away those that are too late."""

import asyncio
import math
from dataclasses import dataclass
from time import monotonic

from bot.chat.errors import log

TOO_LATE = 2.3  # of Discord's three seconds; the rest would go on the work and the way there
# Enough to keep every connection busy. The others wait here, where nothing has yet been saved for them.
_MOST_UNANSWERED = 400
_LULL = 0.5
_DRIFT = 0.005  # how much faster than Discord's this machine's clock may run
_WARN_EVERY = 60


@dataclass
class Ticket:
    """One interaction's place, held until its first response."""

    sent_at: float  # by `monotonic`
    _admission: "Admission | None"

    @property
    def age(self) -> float:
        return monotonic() - self.sent_at

    def release(self) -> None:
        if self._admission:
            self._admission.leave()
        self._admission = None


class Admission:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_MOST_UNANSWERED)
        self._unanswered = 0
        self._offset = self._last_arrival = 0.0
        self._last_turned_away = self._last_warning = -math.inf

    def sent_at(self, created: float) -> float:
        """Discord's time for an event, by `monotonic`.

        The two clocks need not agree. With no backlog an event is taken to be new, and during one it is as
        much older as it took longer to get here than the quickest.
        """
        now = monotonic()
        in_backlog = self._unanswered or now - self._last_turned_away < _LULL
        quickest = self._offset + _DRIFT * (now - self._last_arrival) if in_backlog else math.inf
        self._offset, self._last_arrival = min(quickest, now - created), now
        return created + self._offset

    async def admit(self, sent_at: float) -> Ticket | None:
        """Waits for a place. None if by then no answer could be in time."""
        self._unanswered += 1
        await self._places.acquire()
        ticket = Ticket(sent_at, self)
        if ticket.age < TOO_LATE:
            return ticket
        ticket.release()
        self._last_turned_away = now = monotonic()
        if now - self._last_warning > _WARN_EVERY:
            self._last_warning = now
            log.warning("The bot is overloaded, and is skipping presses that it cannot answer in time.")
        return None

    def leave(self) -> None:
        self._unanswered -= 1
        self._places.release()
