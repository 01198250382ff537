"""The method's arithmetic as a person does it, rightly and wrongly. Everything is numbered from 0."""

from collections.abc import Iterator, Sequence

from bot.ui.translation import _
from engine.bigdeck import BigDeckWorking, ordering_of, smaller_to_the_right

_WORTH = (6, 2, 1)


def order_sum(row: Sequence[int]) -> str:
    first, second, third = smaller_to_the_right(row)[:3]
    return f"{first}×6 + {second}×2 + {third} = **{ordering_of(row)}**"


def growing_total(row: Sequence[int], start: int) -> list[int]:
    """The total at the start, and after each number that is skipped."""
    totals = [start]
    for number in sorted(row):
        if number <= totals[-1]:
            totals.append(totals[-1] + 1)
    return totals


def reading_slips(
    row: Sequence[int], reading: BigDeckWorking, orders: int, numbers_per_rank: int
) -> Iterator[tuple[int, int, str]]:
    """The number and the order that each known slip gives, and its words. The particular ones are first."""
    ordering, block, short, unseen, target = reading
    yield target - numbers_per_rank, ordering, _("You forgot to add the 1 back at the end.")
    yield unseen, ordering, _("You forgot to skip the ones that are showing.")
    # By comparing with the starting total only, or by passing over a number that equals the total.
    too_few = {
        unseen + sum(number <= unseen for number in row),
        growing_total([number + 1 for number in row], unseen)[-1],
    }
    for number in too_few - {unseen}:
        yield number, ordering, _("You skipped too few: add 1 for each that is not above your total so far.")
    too_many = _("You counted too far: add 1 only for each that is not above your total so far.")
    for number in (target + 1, unseen + len(row)):
        yield number, ordering, too_many
    yield (
        _target(row, block, sum(row) % 5),
        ordering,
        _("You took the sum's remainder. Take how far it is short of a multiple of 5: {short}.", short=short),
    )
    unreduced = [number + numbers_per_rank for number in row]
    yield (
        _target(unreduced, block, -sum(unreduced) % 5) - numbers_per_rank,
        ordering,
        _("You forgot to take 1 off first, to count from 0."),
    )
    misread = _("You misread the order: it is {order}.", order=order_sum(row))
    for wrong in _misread_orders(row):
        yield _target(row, wrong % orders, short), wrong, misread
    misadded = _(
        "That fits a slip in the sum: {total} is {short} short of a multiple of 5.",
        total=sum(row),
        short=short,
    )
    for wrong in range(5):
        yield _target(row, block, wrong), ordering, misadded


def _target(row: Sequence[int], block: int, short: int) -> int:
    return growing_total(row, 5 * block + short)[-1]


def _misread_orders(row: Sequence[int]) -> Iterator[int]:
    """By counting the larger ones, by reading from the right, or by getting one of the counts wrong."""
    ordering = ordering_of(row)
    yield 23 - ordering
    yield ordering_of(row[::-1])
    for place, (worth, count) in enumerate(zip(_WORTH, smaller_to_the_right(row), strict=False)):
        yield from (ordering + worth * (wrong - count) for wrong in range(len(row) - place))
