"""Guide me, for the five-card trick: a few easy questions, whose answers are the whole method."""

from itertools import combinations

from bot.tricks.classic.words import (
    COMPARE,
    by_comparison,
    by_direction,
    heights,
    needs_the_rule,
)
from bot.tricks.lesson import Page, Quiz
from bot.ui.formatting import code, label, lines, ordinal, suit_name, written
from bot.ui.pieces import BACK, Cards
from bot.ui.scenes import Dial, Row
from bot.ui.translation import N_, _
from engine import Card, Convention, FiveCardTrick
from engine.cards import DECK, RANKS
from engine.five import FiveCardWorking

_HEIGHTS = {"L": N_("Lowest"), "M": N_("Middle one"), "H": N_("Highest")}
_WHICH_IS = {
    "L": N_("Which of {cards} is the lowest?"),
    "M": N_("Which of {cards} is the middle one?"),
    "H": N_("Which of {cards} is the highest?"),
}
_ROUND_THE_CLOCK = N_("The ranks go round like a clock, so the king and the ace are neighbours.")


def to_reading(trick: FiveCardTrick, row: Cards) -> tuple[Page, ...]:
    working, convention = trick.read(row), trick.convention
    finding = [_which_gives_the_suit(row, working)] if convention.base_slot == "sum" else []
    return (
        *finding,
        _height(row, working, convention),
        _slope(row, working, convention),
        _count(working, convention),
    )


def _which_gives_the_suit(row: Cards, working: FiveCardWorking) -> Page:
    rule = _(
        "One card gives the suit. Add the four ranks (ace 1, jack 11, queen 12, king 13), and divide by 4. "
        "With nothing left over it is the first card, with 1 left over the second, and so on."
    )
    nudge = _(
        "Here the sum is {total}, which makes it the {place} card.",
        total=sum(card.rank for card in row),
        place=ordinal(row.index(working.base) + 1),
    )
    return Page("", rule, Row(row, (BACK,)), _pick(_("Which card is it?"), row, working.base, nudge))


def _height(row: Cards, working: FiveCardWorking, convention: Convention) -> Page:
    base, rest = working.base, working.rest
    text = _(
        "The {place} card, {card}, gives the suit: the fifth is in **{suit}** too. "
        "The other three tell how far away it is.",
        place=ordinal(row.index(base) + 1),
        card=code(base),
        suit=suit_name(base.suit),
    )
    question = _(
        "Among {cards}, is {card} the lowest, the middle one or the highest?",
        cards=code(*rest),
        card=code(rest[0]),
    )
    choices = tuple(height() for height in _HEIGHTS.values())
    quiz = Quiz(question, choices, _HEIGHTS[working.pattern[0]](), _in_order(working))
    return Page("", lines(text, _rule_for(rest, convention)), _pointing(row, rest[:1]), quiz)


def _slope(row: Cards, working: FiveCardWorking, convention: Convention) -> Page:
    two, (second, third) = working.rest[1:], map("LMH".index, working.pattern[1:])
    rise, fall = _("They rise"), _("They fall")
    question = _(
        "From {one} to {other}, do the other two rise or fall?", one=code(two[0]), other=code(two[1])
    )
    quiz = Quiz(question, (rise, fall), rise if second < third else fall, _in_order(working))
    return Page("", _rule_for(two, convention), _pointing(row, two), quiz)


def _count(working: FiveCardWorking, convention: Convention) -> Page:
    base, step = working.base, working.step
    text = _(
        "So {cards} run {heights}. Each of the six orders stands for a number, and this one is **{step}**.",
        cards=code(*working.rest),
        heights=heights(working.pattern),
        step=step,
    )
    question = by_direction(
        convention,
        N_("Count {step} up from {card}. Where do you land?"),
        N_("Count {step} down from {card}. Where do you land?"),
    )(step=step, card=code(base))
    first = Card((base.rank - 1 + convention.sign) % len(RANKS) + 1, base.suit)
    nudge = _("{card} itself does not count: say “one” on {next}.", card=code(base), next=code(first))
    suit = tuple(card for card in DECK if card.suit == base.suit)
    passes_the_king = working.target.rank != base.rank + step * convention.sign
    return Page(
        "",
        lines(text, _ROUND_THE_CLOCK() if passes_the_king else ""),
        Dial((base,), convention.sign, step),
        _pick(question, suit, working.target, nudge),
    )


def to_laying(trick: FiveCardTrick, hand: Cards, row: Cards) -> tuple[Page, ...]:
    """To one valid row. The first page is the same for each, but for its right answer."""
    working, convention = trick.read(row), trick.convention
    pair = tuple(card for card in hand if card in (working.base, working.target))
    pairing = Quiz(
        _("Which two share a suit? If several do, any pair is fine."),
        tuple(map(written, combinations(hand, 2))),
        written(pair),
        _("Look for the suit that comes twice."),
    )
    return (
        Page("", _("Your hand: {hand}", hand=code(*hand)), Row(hand), pairing),
        _which_to_hide(pair, working, convention),
        *(_ordering(hand, row, working, convention, place) for place in range(2)),
    )


def _which_to_hide(pair: Cards, working: FiveCardWorking, convention: Convention) -> Page:
    question = by_direction(
        convention,
        N_("Counting up, one of {pair} comes at most 6 after the other. That one is hidden. Which is it?"),
        N_("Counting down, one of {pair} comes at most 6 after the other. That one is hidden. Which is it?"),
    )(pair=code(*pair))
    nudge = _(
        "From {one} to {other} is {count}, which is too far.",
        one=code(working.target),
        other=code(working.base),
        count=len(RANKS) - working.step,
    )
    return Page(
        "", _ROUND_THE_CLOCK(), Dial(pair, convention.sign), _pick(question, pair, working.target, nudge)
    )


def _ordering(hand: Cards, row: Cards, working: FiveCardWorking, convention: Convention, place: int) -> Page:
    three = tuple(card for card in hand if card in working.rest)
    text = _(
        "You hide {hidden}, and {card} goes {place} to show its suit. "
        "The other three must say **{step}**, so they run {heights}.",
        hidden=code(working.target),
        card=code(working.base),
        place=ordinal(row.index(working.base) + 1),
        step=working.step,
        heights=heights(working.pattern),
    )
    question = _WHICH_IS[working.pattern[place]](cards=code(*three))
    left = tuple(card for card in three if card not in working.rest[:place])
    so_far = tuple(card if card in (working.base, *working.rest[:place]) else BACK for card in row)
    quiz = _pick(question, left, working.rest[place], _in_order(working))
    return Page("", lines(text, _rule_for(three, convention)), Row(so_far), quiz)


def _pick(question: str, cards: Cards, right: Card, nudge: str) -> Quiz:
    return Quiz(question, tuple(map(label, cards)), label(right), nudge)


def _pointing(row: Cards, cards: Cards) -> Row:
    return Row(row, (BACK,), tuple("?" if card in cards else "" for card in row))


def _rule_for(cards: Cards, convention: Convention) -> str:
    return by_comparison(convention, COMPARE) if needs_the_rule(cards, convention) else ""


def _in_order(working: FiveCardWorking) -> str:
    by_height = dict(zip(working.pattern, working.rest, strict=True))
    return _("From low to high, they are {cards}.", cards=code(*map(by_height.__getitem__, "LMH")))
