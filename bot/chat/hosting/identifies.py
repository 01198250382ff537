"""Discord resets the token of a bot that spends its identifies for the day. No restart loop may do so."""

import asyncio
from typing import NamedTuple

from discord.http import HTTPClient

from bot.chat.errors import log

_RESERVE = 100  # never spent on a start: a running shard needs one when it cannot resume


class Allowance(NamedTuple):
    remaining: int
    total: int
    renewed_in: float  # seconds
    cost: int  # of starting every shard, whichever processes run them

    @property
    def starts_left(self) -> int:
        return max(0, self.remaining - _RESERVE) // self.cost

    @property
    def pause(self) -> float:
        """Seconds before a start. Once half is spent, the rest is spread over what is left of the day."""
        if self.starts_left and 2 * self.remaining >= self.total:
            return 0
        return self.renewed_in / (self.starts_left + 1)


async def allowance(http: HTTPClient, shard_count: int | None) -> Allowance:
    advised, _, limit = await http.get_bot_gateway()
    return Allowance(limit["remaining"], limit["total"], limit["reset_after"] / 1000, shard_count or advised)


async def wait_until_affordable(http: HTTPClient, shard_count: int | None) -> None:
    """Discord keeps the count, so it holds across crashes, containers and machines."""
    while (left := await allowance(http, shard_count)).pause or not left.starts_left:
        pause = max(1, left.pause)
        log.warning(
            "Only %s of today's %s identifies are left, so waiting %.0f s before connecting. "
            "If the bot keeps restarting, run `fifthcard check`.",
            left.remaining,
            left.total,
            pause,
        )
        await asyncio.sleep(pause)
        if left.starts_left:
            return
