"""The exact median of a tally's times, for the price of the few that lie between it and the pivot."""

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.tables import scores
from bot.store.tally import Tally

STRIDE = 10_000  # the most times that one transaction steps over

_time = scores.c.seconds


async def approach_median(sql: AsyncConnection, tally: Tally) -> None:
    """Move the pivot towards the middle time, and set the median if it gets there."""
    lower, upper = (tally.timed - 1) // 2, tally.timed // 2
    reached = min(max(lower, tally.faster - STRIDE), tally.faster + tally.tied + STRIDE)
    await _move_pivot(sql, tally, await _nth_fastest(sql, tally, reached))
    if reached == lower:
        tally.median = (tally.pivot + await _nth_fastest(sql, tally, upper)) / 2


async def _nth_fastest(sql: AsyncConnection, tally: Tally, n: int) -> float:
    """Counting from 0."""
    times = select(_time).where(*_timed(tally)).limit(1)
    if n < tally.faster:
        query = times.where(_time < tally.pivot).order_by(_time.desc()).offset(tally.faster - 1 - n)
    elif n >= tally.faster + tally.tied:
        query = times.where(_time > tally.pivot).order_by(_time).offset(n - tally.faster - tally.tied)
    else:
        return tally.pivot
    return float((await sql.execute(query)).scalar_one())


async def _move_pivot(sql: AsyncConnection, tally: Tally, pivot: float) -> None:
    if pivot == tally.pivot:
        return
    low, high = sorted((pivot, tally.pivot))
    query = select(func.count().filter(_time < high), func.count().filter(_time == pivot))
    passed, tally.tied = (await sql.execute(query.where(*_timed(tally), _time.between(low, high)))).one()
    tally.faster += passed if pivot > tally.pivot else -passed
    tally.pivot = pivot


def _timed(tally: Tally) -> list[ColumnElement[bool]]:
    values = tally.key._asdict() | {"correct": True, "hinted": False}
    return [scores.c[name] == value for name, value in values.items()]
