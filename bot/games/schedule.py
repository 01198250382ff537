"""When a server's daily puzzle is posted: at its hour, and at most once in a UTC day."""

from typing import Literal, NamedTuple, Self

from bot.games.attempts import DAY, day_of

HOUR = 3600

Fault = Literal["gone", "shut"]  # why the bot cannot post in a channel


class Schedule(NamedTuple):
    channel: int | None = None
    hour: int | None = None  # UTC
    due: int | None = None  # Unix time; None while there is no channel, or a fault
    posted: int | None = None  # the day of the last post, counted from 1970
    fault: Fault | None = None

    def time_on(self, day: int) -> int:
        return day * DAY + (self.hour or 0) * HOUR

    def is_owed(self, now: float) -> bool:
        """Today's post may be late, but an earlier day's is never made up."""
        today = day_of(now)
        return self.time_on(today) <= now and not self._has_posted(today)

    def planned(self, now: float) -> Self:
        """Due when its hour next comes on a day that has had no post."""
        today = day_of(now)
        is_ahead = now < self.time_on(today) and not self._has_posted(today)
        return self._replace(due=self.time_on(today if is_ahead else today + 1), fault=None)

    def after_post(self, now: float) -> Self:
        return self._replace(posted=day_of(now)).planned(now)

    def stopped(self, fault: Fault | None) -> Self:
        return self._replace(due=None, fault=fault)

    def changed(self, channel: int | None, hour: int | None, now: float) -> Self:
        """With no hour yet it takes the next, when someone in the server is known to be awake."""
        if channel is None:
            return self._replace(channel=None).stopped(None)
        new = self._replace(channel=channel, hour=int(now // HOUR + 1) % 24 if hour is None else hour)
        is_waiting_its_turn = self.due is not None and self.due <= now and new.is_owed(now)
        return new if is_waiting_its_turn else new.planned(now)

    def _has_posted(self, day: int) -> bool:
        return self.posted is not None and self.posted >= day
