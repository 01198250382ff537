"""What went wrong in the five-card trick: every slip that gives what the learner gave, and no other."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from operator import attrgetter

from bot.tricks.classic.words import COMPARE, base_in, by_comparison, by_direction, heights
from bot.tricks.slips import (
    COUNTED_THE_BASE,
    MISSED_A_STEP,
    NO_CAUSE,
    ONE_SHORT,
    ONE_TOO_FAR,
    WRONG_BASE,
    WRONG_OF_THE_PAIR,
    WRONG_WAY,
    Slip,
    causes_of,
)
from bot.ui.formatting import code, ordinal, sentences
from bot.ui.pieces import Cards
from bot.ui.translation import N_, _
from engine import Card, FiveCardTrick
from engine.cards import SUITS
from engine.five import MAX_STEP


def of_answer(trick: FiveCardTrick, row: Cards, named: Card) -> list[Slip]:
    base = trick.read(row).base
    if slips := causes_of(named, _reading_slips(trick, row)):
        return slips
    if named.suit == base.suit:
        return [Slip("unknown", sentences(NO_CAUSE(), _way_to_count(trick)))]
    # Whatever its cause, the suit is wrong, and a teacher can use that.
    return [Slip("suit", sentences(NO_CAUSE(), _suit_rule(base)))]


def of_row(trick: FiveCardTrick, row: Cards, hidden: Card, right: Cards) -> list[Slip]:
    """`right` is the closest valid row."""
    slips = list(_laying_slips(trick, row, hidden))
    if only_base_moved(trick, row, right):
        misplaced = _("You put the base, {base}, in the wrong place.", base=code(trick.read(right).base))
        return [Slip("base", sentences(misplaced, base_in(row, trick.convention))), *slips]
    return slips


def only_base_moved(trick: FiveCardTrick, row: Cards, right: Cards) -> bool:
    reading = trick.read(right)
    return tuple(card for card in row if card != reading.base) == reading.rest


def _reading_slips(trick: FiveCardTrick, row: Cards) -> Iterator[tuple[Card, Slip]]:
    """The card that each slip gives. The particular ones are first, as a misread order can give any step."""
    reading, convention = trick.read(row), trick.convention

    def counted(step: int) -> Card:
        return Card((reading.base.rank - 1 + step * convention.sign) % 13 + 1, reading.base.suit)

    yield counted(-reading.step), Slip("direction", sentences(WRONG_WAY(), _way_to_count(trick)))
    yield from _comparing_slips(trick, row)
    if convention.base_slot != 1:
        wrong_base = Slip("base", sentences(WRONG_BASE(base=code(reading.base)), base_in(row, convention)))
        for slot in range(1, 5):
            yield FiveCardTrick(replace(convention, base_slot=slot)).read(row).target, wrong_base
    yield counted(reading.step - 1), Slip("short", ONE_SHORT(step=reading.step))
    yield counted(reading.step + 1), Slip("far", ONE_TOO_FAR(step=reading.step))
    for step in range(1, MAX_STEP + 1):
        yield counted(step), _misread(trick, row, step)
    wrong_suit = Slip("suit", sentences(_("Wrong suit."), _suit_rule(reading.base)))
    for suit in SUITS:
        yield Card(reading.target.rank, suit), wrong_suit


def _laying_slips(trick: FiveCardTrick, row: Cards, hidden: Card) -> Iterator[Slip]:
    """Those that fit, if the card in the base's place was meant as the base."""
    reading, convention = trick.read(row), trick.convention
    if reading.base.suit != hidden.suit:
        unpaired = _(
            "Wrong suit: the base, {place} in the row, must share its suit with the card you hide.",
            place=ordinal(convention.base_place(row) + 1),
        )
        yield Slip("suit", unpaired)
        return
    step = convention.distance(reading.base, hidden)
    count = {"base": code(reading.base), "hidden": code(hidden), "step": step, "wrong": reading.step}
    if step > MAX_STEP:
        yield Slip("pair", sentences(WRONG_OF_THE_PAIR(**count), _way_to_count(trick)))
    if reading.step == convention.distance(hidden, reading.base):
        yield Slip("direction", WRONG_WAY())
    yield from causes_of(hidden, _comparing_slips(trick, row))
    if reading.step == step + 1:
        yield Slip("short", COUNTED_THE_BASE(**count))
    if reading.step == step - 1:
        yield Slip("far", MISSED_A_STEP(**count))
    if step <= MAX_STEP:
        yield _misread(trick, row, step)


def _comparing_slips(trick: FiveCardTrick, row: Cards) -> Iterator[tuple[Card, Slip]]:
    convention = trick.convention
    low = convention.ace == "low"
    yield (
        FiveCardTrick(replace(convention, ace="high" if low else "low")).read(row).target,
        Slip(
            "ace",
            _("You forgot that the ace counts low.") if low else _("You forgot that the ace counts high."),
        ),
    )
    first_by, rule = attrgetter(convention.order), by_comparison(convention, COMPARE)
    for one, other in combinations(trick.read(row).rest, 2):
        if first_by(one) == first_by(other):
            swapped = [{one: other, other: one}.get(card, card) for card in row]
            yield trick.read(swapped).target, Slip("tie", sentences(_("You missed a tie."), rule))


def _misread(trick: FiveCardTrick, row: Cards, wrong: int) -> Slip:
    reading = trick.read(row)
    text = _(
        "You misread the order: {cards} run {heights}, which means {step}, not {wrong}.",
        cards=code(*reading.rest),
        heights=heights(reading.pattern),
        step=reading.step,
        wrong=wrong,
    )
    return Slip("order", text)


def _suit_rule(base: Card) -> str:
    return _("The fifth card shares its suit with the base, {base}.", base=code(base))


def _way_to_count(trick: FiveCardTrick) -> str:
    return by_direction(
        trick.convention,
        N_("The hidden card is always 1 to 6 steps up from the base."),
        N_("The hidden card is always 1 to 6 steps down from the base."),
    )()
