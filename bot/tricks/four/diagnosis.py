"""What went wrong in the four-card trick: every slip that gives what the learner gave, and no other."""

from collections.abc import Iterator

from bot.tricks.four.words import ace_rule, by_facing, ring_span, row_of
from bot.tricks.slips import (
    COUNTED_THE_BASE,
    MISSED_A_STEP,
    NO_CAUSE,
    ONE_SHORT,
    ONE_TOO_FAR,
    WRONG_BASE,
    WRONG_OF_THE_PAIR,
    WRONG_WAY,
    causes_of,
    one_of,
)
from bot.ui.formatting import code, sentences
from bot.ui.pieces import BACK, Pieces
from bot.ui.translation import N_, _
from engine import Card, FourCardTrick
from engine.four import MAX_STEP, RINGS, FourCardWorking

_WAY_TO_COUNT = N_("The hidden card is always 1 to 8 on from the base, in the same ring.")


def of_answer(trick: FourCardTrick, row: Pieces, named: Card) -> str:
    if set(row) == {BACK}:
        return ace_rule()
    causes = causes_of(named, _reading_slips(row, trick.read(row_of(row))))
    return one_of(causes) if causes else sentences(NO_CAUSE(), _WAY_TO_COUNT())


def of_row(trick: FourCardTrick, row: Pieces, hidden: Card) -> str:
    return one_of(list(_laying_slips(trick, row, hidden)))


def _reading_slips(row: Pieces, reading: FourCardWorking) -> Iterator[tuple[Card, str]]:
    """The card that each slip gives. The particular ones are first, as a misread row can give any step."""
    base, step = reading.base, reading.step
    yield _counted(base, -step), sentences(WRONG_WAY(), _WAY_TO_COUNT())
    yield _spades_left_out(reading)
    yield _counted(base, step - 1), ONE_SHORT(step=step)
    yield _counted(base, step + 1), ONE_TOO_FAR(step=step)
    for card in filter(None, row_of(row)):
        yield _counted(card, step), WRONG_BASE(base=code(base))
    for wrong in range(1, MAX_STEP + 1):
        yield _counted(base, wrong), _misread(row, step, wrong)


def _laying_slips(trick: FourCardTrick, row: Pieces, hidden: Card) -> Iterator[str]:
    reading = trick.read(row_of(row))
    yield from causes_of(hidden, [_spades_left_out(reading)])
    step = trick.distance(reading.base, hidden)
    if step is None:
        yield _("Wrong ring: the leftmost face-up card must share its ring with the card you hide.")
        return
    count = {"base": code(reading.base), "hidden": code(hidden), "step": step, "wrong": reading.step}
    if step > MAX_STEP:
        yield sentences(WRONG_OF_THE_PAIR(**count), _WAY_TO_COUNT())
    if reading.step == trick.distance(hidden, reading.base):
        yield WRONG_WAY()
    if reading.step == step + 1:
        yield COUNTED_THE_BASE(**count)
    if reading.step == step - 1:
        yield MISSED_A_STEP(**count)
    if step <= MAX_STEP:
        yield _misread(row, reading.step, step)


def _counted(start: Card, step: int) -> Card:
    ring = next(ring for ring in RINGS if start in ring)
    return ring[(ring.index(start) + step) % len(ring)]


def _spades_left_out(reading: FourCardWorking) -> tuple[Card, str]:
    base = reading.base
    return (
        Card((base.rank - 1 + reading.step) % 13 + 1, base.suit),
        _("You counted round one suit, but this ring runs {ring}.", ring=ring_span(reading.ring)),
    )


def _misread(row: Pieces, step: int, wrong: int) -> str:
    return by_facing(
        row,
        step,
        N_("You misread the row: {faces} means {step}, not {wrong}."),
        N_(
            "You misread the row: all up, with the last two rising (by rank, ace low, then by suit: "
            "{suits}) means {step}, not {wrong}."
        ),
        N_(
            "You misread the row: all up, with the last two falling (by rank, ace low, then by suit: "
            "{suits}) means {step}, not {wrong}."
        ),
        wrong=wrong,
    )
