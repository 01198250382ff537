"""The slowest drawing of each kind, in processor time. First drawings count, and none is cached."""

from collections.abc import Iterator
from random import Random
from statistics import median
from time import thread_time

from benchmarks.method import check
from benchmarks.report import Result
from bot import pictures
from bot.ui.scenes import (
    Chart,
    CheatSheet,
    Clock,
    Countdown,
    Gallery,
    Gathering,
    Lineup,
    Matrices,
    Piles,
    Replay,
    Reveal,
    Row,
    RowMarks,
    Scene,
    SolvedRows,
    Spotlight,
    cell_of,
)
from engine.cards import DECK, RANKS
from engine.convention import PATTERNS
from engine.four import RINGS
from engine.piles import SIZES, deal

ROUNDS = 20
LOOP_LIMIT = 0.020
WEIGHT_LIMIT = 150_000


async def drawing() -> list[Result]:
    pictures.prepare()
    rng = Random(1)
    times: dict[tuple[str, bool], list[float]] = {}
    heaviest = 0
    for scene in (scene for _ in range(ROUNDS) for scene in _scenes(rng)):
        started = thread_time()
        drawn = pictures.draw(scene)
        times.setdefault((type(scene).__name__, pictures.is_slow(scene)), []).append(thread_time() - started)
        check(drawn.startswith(b"GIF") == pictures.file_name(scene).endswith("gif"), f"{scene} is misnamed")
        if isinstance(scene, Reveal | Countdown | Gallery):
            heaviest = max(heaviest, len(drawn))
    return [
        *(
            Result(f"slowest `{kind}`, drawn in a thread", "ms", max(seconds))
            if in_thread
            else Result(f"slowest `{kind}`", "ms", max(seconds), under=LOOP_LIMIT)
            for (kind, in_thread), seconds in times.items()
        ),
        Result("median `Reveal`", "ms", median(times["Reveal", True])),
        Result("heaviest `Reveal`, `Countdown` or `Gallery`", "MB", heaviest, under=WEIGHT_LIMIT),
    ]


def _scenes(rng: Random) -> Iterator[Scene]:
    """The largest of each kind, and the commonest, from a fresh shuffle."""
    cards = tuple(rng.sample(DECK, len(DECK)))
    numbers = tuple(rng.sample(range(1, 125), 6))
    row, card, other = cards[:4], cards[4], cards[5]
    yield Row(row, (card, "heads"), ("base", "low", "middle", "high"))
    yield from (Piles(deal(cards[:size])) for size in SIZES)
    yield Piles(tuple(cards[pile::4] for pile in range(4)))
    yield from (Lineup(size, rng.randint(1, size), card) for size in SIZES)
    yield Spotlight((card, "tails"), row)
    yield Reveal((other,), verdict="hit", caption=f"Lie at question {rng.randint(1, 5)}")
    yield Countdown(cards[6], 27, 27)
    yield Reveal((cards[7], "heads"), row, (other, "tails"), "miss")
    yield Reveal(numbers[:1], numbers[2:], numbers[1:2], "miss")
    for size in (3, 9, 52):
        yield Gallery(cards[:size], tuple(rng.randint(1, 99) for _ in range(size)))
    solved = tuple((cards[first : first + 4], cards[first + 4]) for first in range(24))
    yield SolvedRows(solved, row, tuple(RowMarks(n % 4, n % 6 + 1, "MLH") for n in range(24)), "hit")
    yield Gathering(deal(cards[:27]), 1, 2, card)
    yield Replay((deal(cards[:27]),) * 3, (1, 1, 1), (0, 1, 2), card)
    yield Clock(RANKS, card.rank - 1, 6, card, other)
    yield Clock(RINGS[0], rng.randrange(17), -8, card, other)
    yield Matrices((deal(cards[:27]),) * 4, (0, 1, 2, 0), card)
    lines = tuple((f"Step {n} of the reading", cell_of(cards[n : n + 4])) for n in range(7))
    yield Chart("Reading the row", ("Row", cell_of(row)), lines, marked_row=5)
    rules = ("Base: the card at (sum of ranks mod 4) + 1", "The fifth card has the base's suit") * 2
    yield CheatSheet(rules, "CDHS", tuple(rng.sample(PATTERNS, 6)), clockwise=True)
