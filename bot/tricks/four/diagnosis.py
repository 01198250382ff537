"""What went wrong in the four-card trick. A slip is named only if making it gives what the learner gave."""

from collections.abc import Iterator

from bot.tricks.four.words import ace_rule, by_facing, ring_span, row_of
from bot.tricks.slips import NO_CAUSE, ONE_SHORT, WRONG_BASE, Slip, cause_of
from bot.ui.formatting import code, sentences
from bot.ui.pieces import BACK, Cards, Pieces
from bot.ui.translation import N_, _
from engine import Card, FourCardTrick
from engine.four import MAX_STEP, RINGS, FourCardWorking

_WAY_TO_COUNT = N_("The hidden card is always 1 to 8 on from the base, in the same ring.")


def of_answer(trick: FourCardTrick, row: Pieces, named: Card) -> str:
    if set(row) == {BACK}:
        return ace_rule()
    slips = _reading_slips(row, trick.read(row_of(row)))
    return cause_of((named,), slips) or sentences(NO_CAUSE(), _WAY_TO_COUNT())


def of_row(trick: FourCardTrick, row: Pieces, hidden: Card) -> str:
    reading = trick.read(row_of(row))
    distance = trick.distance(reading.base, hidden)
    if distance is None:
        return _("Wrong ring: the leftmost face-up card must share its ring with the card you hide.")
    if cause := cause_of((hidden,), [_spades_left_out(reading)]):
        return cause
    if distance > MAX_STEP:
        too_far = _(
            "You hid the wrong card of the pair: from {base} to {hidden} is {step} steps.",
            base=code(reading.base),
            hidden=code(hidden),
            step=distance,
        )
        return sentences(too_far, _WAY_TO_COUNT())
    return _misread(row, reading.step, distance)


def _reading_slips(row: Pieces, reading: FourCardWorking) -> Iterator[Slip]:
    """The particular ones first, as a misread row can account for any step."""
    base, step = reading.base, reading.step
    yield _counted(base, -step), sentences(_("You counted the wrong way."), _WAY_TO_COUNT())
    yield _spades_left_out(reading)
    yield _counted(base, step - 1), ONE_SHORT(step=step)
    for wrong in range(1, MAX_STEP + 1):
        yield _counted(base, wrong), _misread(row, step, wrong)
    for card in filter(None, row_of(row)):
        yield _counted(card, step), WRONG_BASE(base=code(base))


def _counted(start: Card, step: int) -> Cards:
    ring = next(ring for ring in RINGS if start in ring)
    return (ring[(ring.index(start) + step) % len(ring)],)


def _spades_left_out(reading: FourCardWorking) -> Slip:
    base = reading.base
    return (
        (Card((base.rank - 1 + reading.step) % 13 + 1, base.suit),),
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
