"""When a server's daily puzzle is posted: at its local hour, and once in each UTC day."""

from datetime import UTC, datetime, time, tzinfo
from typing import Literal, NamedTuple, Self
from zoneinfo import ZoneInfo

from bot.games.attempts import DAY, date_of, day_of

HOUR = 3600

Fault = Literal["gone", "shut"]  # why the bot cannot post in a channel


def zone_named(name: str | None) -> tzinfo:
    """Such as Europe/Berlin or UTC+05:30."""
    if name and name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name, "UTC%z").tzinfo or UTC
    return ZoneInfo(name) if name else UTC


class Schedule(NamedTuple):
    channel: int | None = None
    hour: int | None = None  # in `zone`
    due: int | None = None  # Unix time; None while there is no channel, or a fault
    posted: int | None = None  # the day of the last post, counted from 1970
    fault: Fault | None = None
    zone: str | None = None  # None is UTC

    def time_on(self, day: int) -> int:
        """When that UTC day's puzzle is posted.

        A change of the clocks can carry the hour across UTC midnight. Then one UTC day holds the hour twice,
        and takes the first, or holds it not at all, and takes its own start.
        """
        hour, zone = time(self.hour or 0), zone_named(self.zone)
        times = (int(datetime.combine(date_of(day + step), hour, zone).timestamp()) for step in (-1, 0, 1))
        return next((each for each in times if day_of(each) == day), day * DAY)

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
        """It may have been stopped while the post was on its way."""
        posted = self._replace(posted=day_of(now))
        return posted.planned(now) if self.channel and not self.fault else posted

    def stopped(self, fault: Fault | None) -> Self:
        return self._replace(due=None, fault=fault)

    def changed(self, channel: int | None, hour: int | None, now: float) -> Self:
        """With no hour yet it takes the next, when someone in the server is known to be awake."""
        if channel is None:
            return self._replace(channel=None).stopped(None)
        new = self._replace(channel=channel, hour=self._hour_at(now + HOUR) if hour is None else hour)
        is_waiting_its_turn = self.due is not None and self.due <= now and new.is_owed(now)
        return new if is_waiting_its_turn else new.planned(now)

    def in_zone(self, zone: str, now: float) -> Self:
        """The next post keeps its time, to the next whole hour there."""
        moved = self._replace(zone=zone)
        if self.hour is None:
            return moved
        next_post = self.time_on(day_of(self.due or now))
        return moved._replace(hour=moved._hour_at(next_post + HOUR - 1))

    def _hour_at(self, moment: float) -> int:
        return datetime.fromtimestamp(moment, zone_named(self.zone)).hour

    def _has_posted(self, day: int) -> bool:
        return self.posted is not None and self.posted >= day
