"""What went wrong in the five-card trick. A slip is named only if making it gives what the learner gave."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from operator import attrgetter

from bot.tricks.classic.words import COMPARE, base_in, by_comparison, by_direction, heights
from bot.tricks.slips import NO_CAUSE, ONE_SHORT, WRONG_BASE, Diagnosis, cause_of
from bot.ui.formatting import code, ordinal, sentences
from bot.ui.pieces import Cards
from bot.ui.translation import N_, _
from engine import Card, FiveCardTrick
from engine.five import MAX_STEP


def of_answer(trick: FiveCardTrick, row: Cards, named: Card) -> Diagnosis:
    reading = trick.read(row)
    if cause := cause_of((named,), _reading_slips(trick, row)):
        return cause
    if named.suit == reading.base.suit:
        return Diagnosis("unknown", sentences(NO_CAUSE(), _way_to_count(trick)))
    rule = _("The fifth card shares its suit with the base, {base}.", base=code(reading.base))
    # Whatever its cause, the suit is wrong, and a teacher can use that.
    return Diagnosis(
        "suit", sentences(_("Wrong suit.") if named.rank == reading.target.rank else NO_CAUSE(), rule)
    )


def of_row(trick: FiveCardTrick, row: Cards, hidden: Card, right: Cards) -> Diagnosis:
    """`right` is the closest valid row."""
    base, convention = trick.read(row).base, trick.convention
    if only_base_moved(trick, row, right):
        misplaced = _("You put the base, {base}, in the wrong place.", base=code(trick.read(right).base))
        return Diagnosis("base", sentences(misplaced, base_in(row, convention)))
    if base.suit != hidden.suit:
        unpaired = _(
            "Wrong suit: the base, {place} in the row, must share its suit with the card you hide.",
            place=ordinal(convention.base_place(row) + 1),
        )
        return Diagnosis("suit", unpaired)
    step = convention.distance(base, hidden)
    if step > MAX_STEP:
        too_far = _(
            "You hid the wrong card of the pair: from {base} to {hidden} is {step} steps.",
            base=code(base),
            hidden=code(hidden),
            step=step,
        )
        return Diagnosis("pair", sentences(too_far, _way_to_count(trick)))
    return cause_of((hidden,), _comparing_slips(trick, row)) or _misread(trick, row, step)


def only_base_moved(trick: FiveCardTrick, row: Cards, right: Cards) -> bool:
    reading = trick.read(right)
    return tuple(card for card in row if card != reading.base) == reading.rest


def _reading_slips(trick: FiveCardTrick, row: Cards) -> Iterator[tuple[Cards, Diagnosis]]:
    """The particular ones first, as a misread order can account for any step."""
    reading, convention = trick.read(row), trick.convention

    def counted(step: int) -> Cards:
        return (Card((reading.base.rank - 1 + step * convention.sign) % 13 + 1, reading.base.suit),)

    backwards = sentences(_("You counted the wrong way."), _way_to_count(trick))
    yield counted(-reading.step), Diagnosis("direction", backwards)
    yield from _comparing_slips(trick, row)
    if convention.base_slot != 1:
        wrong_base = Diagnosis(
            "base", sentences(WRONG_BASE(base=code(reading.base)), base_in(row, convention))
        )
        for slot in range(1, 5):
            yield (FiveCardTrick(replace(convention, base_slot=slot)).read(row).target,), wrong_base
    yield counted(reading.step - 1), Diagnosis("short", ONE_SHORT(step=reading.step))
    for step in range(1, MAX_STEP + 1):
        yield counted(step), _misread(trick, row, step)


def _comparing_slips(trick: FiveCardTrick, row: Cards) -> Iterator[tuple[Cards, Diagnosis]]:
    convention = trick.convention
    low = convention.ace == "low"
    yield (
        (FiveCardTrick(replace(convention, ace="high" if low else "low")).read(row).target,),
        Diagnosis(
            "ace",
            _("You misread the order: the ace counts low.")
            if low
            else _("You misread the order: the ace counts high."),
        ),
    )
    first_by, rule = attrgetter(convention.order), by_comparison(convention, COMPARE)
    for one, other in combinations(trick.read(row).rest, 2):
        if first_by(one) == first_by(other):
            swapped = [{one: other, other: one}.get(card, card) for card in row]
            yield (trick.read(swapped).target,), Diagnosis("tie", sentences(_("You missed a tie."), rule))


def _misread(trick: FiveCardTrick, row: Cards, wrong: int) -> Diagnosis:
    reading = trick.read(row)
    text = _(
        "You misread the order: {cards} run {heights}, which means {step}, not {wrong}.",
        cards=code(*reading.rest),
        heights=heights(reading.pattern),
        step=reading.step,
        wrong=wrong,
    )
    return Diagnosis("order", text)


def _way_to_count(trick: FiveCardTrick) -> str:
    return by_direction(
        trick.convention,
        N_("The hidden card is always 1 to 6 steps up from the base."),
        N_("The hidden card is always 1 to 6 steps down from the base."),
    )()
