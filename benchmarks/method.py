"""What makes a comparison fair: turns for both sides, and answers that are checked."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")
Block = Callable[[], Awaitable[T]]


async def alternate(ours: Block[T], theirs: Block[T], blocks: int) -> tuple[list[T], list[T]]:
    """Warm each side up with a block, then run them A B B A…, so that drift hits both alike."""
    await ours()
    await theirs()
    results: tuple[list[T], list[T]] = [], []
    sides = [(ours, results[0]), (theirs, results[1])]
    for _ in range(blocks):
        for block, kept in sides:
            kept.append(await block())
        sides.reverse()
    return results


def check(right: object, complaint: str) -> None:
    """A quick wrong answer is no result. Unlike `assert`, this survives `python -O`."""
    if not right:
        raise AssertionError(complaint)
