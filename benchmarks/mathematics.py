"""The engine alone, in this process, against card-magic-mcp."""

import importlib.util
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from types import ModuleType
from typing import Any, NamedTuple

from benchmarks.method import alternate, check
from benchmarks.report import Result
from bot.chat.hosting.run import collect_garbage_less
from engine import Card, Convention, FiveCardTrick, parse_cards
from engine.cards import DECK, SUITS
from engine.convention import CHOICES, PATTERNS
from engine.inference import CHECKS, MAX_QUESTIONS, Answer, Question, infer

RIVAL = Path(__file__).parents[1] / ".tools/rival/card_magic_mcp/magic.py"
HANDS, BLOCKS = 5000, 20
INTERVIEWS = 200
INFER_LIMIT = 0.050


class Side(NamedTuple):
    """Two calls, and what each is given. Carrying a row from one to the other is not timed."""

    arrange: Callable[[Any], object]
    hands: Sequence[object]
    identify: Callable[[Any], object]
    rows: Sequence[object]


async def engine() -> list[Result]:
    trick, magic = FiveCardTrick(), _rival().MagicMax(52, 5)
    hands = _hands()
    layouts = [trick.arrange(hand) for hand in hands]
    for hand, (row, hidden) in zip(hands, layouts, strict=True):
        check({*row, hidden} == {*hand} and trick.identify(row) == hidden, f"we are wrong on {hand}")

    numbers = [[card.index + 1 for card in hand] for hand in hands]
    encoded = [magic.reverse(magic.encoder(hand)) for hand in numbers]
    for given, (row, hidden) in zip(numbers, encoded, strict=True):
        check({*row, hidden} == {*given} and magic.decoder(row) == hidden, f"the rival is wrong on {given}")

    return await _race(
        "52 cards, against `MagicMax`",
        Side(trick.arrange, hands, trick.identify, [row for row, _ in layouts]),
        Side(magic.encoder, numbers, magic.decoder, [row for row, _ in encoded]),
    )


async def typed() -> list[Result]:
    """Text in and text out, each side in its own plainest notation: `10C` and `♣10`."""
    trick, rival = FiveCardTrick(), _rival()

    def arrange(text: str) -> str:
        row, hidden = trick.arrange(parse_cards(text))
        return f"Row: {' '.join([card.code for card in row])}\nHidden: {hidden.code}"

    def identify(text: str) -> str:
        return f"The fifth card is {trick.identify(parse_cards(text)).code}"

    names = [rival.cg.cm.num_to_card(card.index + 1) for card in DECK]
    return await _race(
        "typed cards, against `encode_cards` and `decode_cards`",
        _text_side(arrange, identify, [card.code for card in DECK]),
        _text_side(rival.encode_cards, rival.decode_cards, names),
    )


async def inference() -> list[Result]:
    """Each call blocks the event loop, so the slowest matters. Caches fill as they do in the bot."""
    collect_garbage_less()  # as the bot does, or one call pays for a walk through every imported module
    rng = Random(1)
    first, *later = (seconds for _ in range(INTERVIEWS) for seconds in _interview(_convention(rng)))
    return [
        Result("one `infer` call: the first of a process", "ms", first, under=INFER_LIMIT),
        Result(f"one `infer` call: median of {len(later):,} later ones", "ms", median(later)),
        Result("one `infer` call: slowest of those", "ms", max(later), under=INFER_LIMIT),
    ]


def _rival() -> ModuleType:
    """Loaded by path, as its package imports a server that is not installed."""
    spec = importlib.util.spec_from_file_location("rival", RIVAL)
    if not (RIVAL.exists() and spec and spec.loader):
        sys.exit("card-magic-mcp is not installed. Run `make bench`, which installs it.")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _hands() -> list[list[Card]]:
    rng = Random(1)
    return [rng.sample(DECK, 5) for _ in range(HANDS)]


def _text_side(arrange: Callable[[str], str], identify: Callable[[str], str], names: list[str]) -> Side:
    def cards_in(text: str) -> list[str]:
        return [word for word in text.replace("：", " ").split() if word in names]

    hands, rows = [" ".join(names[card.index] for card in hand) for hand in _hands()], []
    for hand in hands:
        *row, hidden = cards_in(arrange(hand))
        rows.append(" ".join(row))
        right = {*row, hidden} == {*hand.split()} and cards_in(identify(rows[-1])) == [hidden]
        check(right, f"wrong on {hand}")
    return Side(arrange, hands, identify, rows)


async def _race(work: str, ours: Side, theirs: Side) -> list[Result]:
    blocks = await alternate(partial(_block, ours), partial(_block, theirs), BLOCKS)

    def medians(*halves: int) -> tuple[float, float]:
        our_times, their_times = ([sum(block[half] for half in halves) for block in side] for side in blocks)
        return median(our_times), median(their_times)

    return [
        Result(f"arrange and identify {work}", "µs", *medians(0, 1), speedup_at_least=1.5, as_speedup=True),
        Result("… arrange alone", "µs", *medians(0), as_speedup=True),
        Result("… identify alone", "µs", *medians(1), as_speedup=True),
    ]


async def _block(side: Side) -> tuple[float, float]:
    return _each(side.arrange, side.hands), _each(side.identify, side.rows)


def _each(call: Callable[[Any], object], inputs: Sequence[object]) -> float:
    started = perf_counter()
    for given in inputs:
        call(given)
    return (perf_counter() - started) / len(inputs)


def _convention(rng: Random) -> Convention:
    settings: dict[str, Any] = {setting: rng.choice(choices) for setting, choices in CHOICES.items()}
    return Convention(suits="".join(rng.sample(SUITS, 4)), steps=rng.sample(PATTERNS, 6), **settings)


def _interview(convention: Convention) -> list[float]:
    person, answers, times = FiveCardTrick(convention), list[Answer](), []
    for _ in range(MAX_QUESTIONS + CHECKS + 1):
        started = perf_counter()
        verdict = infer(answers)
        times.append(perf_counter() - started)
        if not isinstance(verdict, Question):
            break
        answers.append(Answer(verdict.row, person.identify(verdict.row)))
    check(verdict == convention, f"{convention} was taken for {verdict}")
    return times
