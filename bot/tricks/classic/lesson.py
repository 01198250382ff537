"""The five-card lesson. Every example is worked in the learner's convention."""

from collections.abc import Sequence

from bot.tricks.classic.words import (
    COMPARE,
    WORDS,
    base_rule,
    by_base,
    by_comparison,
    by_direction,
    clock_of,
    orders_in_words,
    step_table,
    steps_rule,
)
from bot.tricks.lesson import Page, Quiz, example_cards, row_quiz
from bot.ui.formatting import SUIT_TITLES, code, label, lines, sentences, small_print
from bot.ui.pieces import BACK, Cards
from bot.ui.scenes import CheatSheet, Row
from bot.ui.translation import N_, _
from engine import Card, Convention, FiveCardTrick

THE_IDEA = N_(
    "An assistant takes any five cards, hides one, and lays the other four in a row. The magician reads "
    "the row, and names the fifth card."
)

_HAND = example_cards("3C KS 7C 3D 8H")
_COMPARE_IN_BRIEF = {
    ("rank", "low"): N_("Compare by rank, then suit; ace low"),
    ("rank", "high"): N_("Compare by rank, then suit; ace high"),
    ("suit", "low"): N_("Compare by suit, then rank; ace low"),
    ("suit", "high"): N_("Compare by suit, then rank; ace high"),
}


def pages(trick: FiveCardTrick) -> tuple[Page, ...]:
    return (_pair(), _clock(trick), _order(trick), _reading(trick), _laying(trick), _crib(trick.convention))


def _pair() -> Page:
    asked = example_cards("9H 2S JD 5H AC")
    return Page(
        _("Five cards, four suits"),
        lines(
            THE_IDEA(),
            _(
                "Among any five cards, two share a suit. In {hand} it is the clubs. The assistant hides one "
                "of that pair and lays the other, the **base**. So the base tells the magician the suit.",
                hand=code(*_HAND),
            ),
        ),
        Row(asked),
        Quiz(
            _("You hold {hand}. Which suit will the hidden card be?", hand=code(*asked)),
            tuple(title() for title in SUIT_TITLES.values()),
            SUIT_TITLES["H"](),
            _("Look for the suit that comes twice."),
        ),
    )


def _clock(trick: FiveCardTrick) -> Page:
    convention = trick.convention
    reading = trick.read(trick.arrange(example_cards("3H 10H 2C 5D 9S")).shown)
    base, hidden = code(reading.base), code(reading.target)
    rule = by_direction(
        convention,
        N_(
            "Of any two, one is at most **6 steps** up from the other. Hide that one. {target} is {step} up "
            "from {base}, so it goes in the pocket."
        ),
        N_(
            "Of any two, one is at most **6 steps** down from the other. Hide that one. {target} is {step} "
            "down from {base}, so it goes in the pocket."
        ),
    )
    question = by_direction(
        convention,
        N_("Why not hide {base}? How many steps up from {target} is it?"),
        N_("Why not hide {base}? How many steps down from {target} is it?"),
    )
    return Page(
        _("The clock"),
        sentences(
            _("Put the 13 ranks round a clock, so that the ace follows the king."),
            rule(target=hidden, step=reading.step, base=base),
        ),
        clock_of(reading, convention),
        Quiz(
            question(base=base, target=hidden),
            ("6", "7", "8"),
            str(convention.distance(reading.target, reading.base)),
            _("Carry on round the clock. The two counts make 13, so only one of them can be 6 or less."),
        ),
    )


def _order(trick: FiveCardTrick) -> Page:
    shown = trick.read(trick.arrange(_HAND).shown)
    asked = trick.read(trick.arrange(example_cards("2D 5D 9S 9C 4H")).shown)
    orders = _(
        "Of the other three cards, one is **L**ow, one **M**iddle and one **H**igh. They can lie in six "
        "orders, one for each step: {steps}.",
        steps=step_table(trick.convention),
    )
    worked = _(
        "{cards} is {pattern}, so it says {step}.",
        cards=code(*shown.rest),
        pattern=shown.pattern,
        step=shown.step,
    )
    return Page(
        _("Three cards say a number"),
        lines(orders, sentences(by_comparison(trick.convention, COMPARE), worked)),
        Row(asked.rest),
        Quiz(
            _("What does {row} say?", row=code(*asked.rest)),
            tuple("123456"),
            str(asked.step),
            _("Find the lowest and the highest first. The suits tell the two nines apart."),
        ),
    )


def _reading(trick: FiveCardTrick) -> Page:
    row, hidden = trick.arrange(example_cards("JS 2S 4D QH 7C"))
    base, convention = trick.read(row).base, trick.convention
    backwards = Card((2 * base.rank - hidden.rank - 1) % 13 + 1, hidden.suit)
    choices = sorted((hidden, backwards, Card(hidden.rank, "D"), Card(hidden.rank % 13 + 1, hidden.suit)))
    return Page(
        _("Now you are the magician"),
        lines(_magicians_part(convention), base_rule(convention), _order_rules(convention)),
        Row(row, (BACK,), tuple(_("base") if card == base else "" for card in row)),
        Quiz(
            _("I lay {row}. What is the fifth card?", row=code(*row)),
            tuple(map(label, choices)),
            label(hidden),
            _("The base is {base}, and the step is {step}.", base=code(base), step=trick.read(row).step),
        ),
    )


def _laying(trick: FiveCardTrick) -> Page:
    hand, convention = example_cards("4C QD 8S 2D 6H"), trick.convention
    row, hidden = trick.arrange(hand)
    reading = trick.read(row)
    base, (first, second, third) = reading.base, reading.rest
    wrong = (_swapped(row, base, hidden), _swapped(row, base, first), _swapped(row, second, third))
    nudge = _("The base is {base}, and the step is {step}.", base=code(base), step=reading.step)
    return Page(
        _("Now you are the assistant"),
        lines(_assistants_part(convention), base_rule(convention), _order_rules(convention)),
        Row(hand),
        row_quiz(hand, row, wrong, nudge),
    )


def _swapped(row: Cards, one: Card, other: Card) -> Cards:
    return tuple({one: other, other: one}.get(card, card) for card in row)


def _assistants_part(convention: Convention) -> str:
    return sentences(
        by_direction(
            convention,
            N_(
                "**Assistant.** Of two cards of one suit, hide the one 1 to 6 steps up from the other, the "
                "base."
            ),
            N_(
                "**Assistant.** Of two cards of one suit, hide the one 1 to 6 steps down from the other, the "
                "base."
            ),
        )(),
        _("Order the other three to say that step, and put the base in its place."),
    )


def _magicians_part(convention: Convention) -> str:
    return sentences(
        _("**Magician.** The base gives the suit. Read the other three from left to right for the step."),
        by_direction(
            convention, N_("Count that far up from the base."), N_("Count that far down from the base.")
        )(),
    )


def _order_rules(convention: Convention) -> str:
    return sentences(by_comparison(convention, COMPARE), steps_rule(convention))


def crib(convention: Convention) -> tuple[str, ...]:
    """The whole trick for both roles, a paragraph each."""
    return (
        _assistants_part(convention),
        _magicians_part(convention),
        base_rule(convention),
        _order_rules(convention),
    )


def other_side(convention: Convention, example: Sequence[str]) -> Page:
    """For laying five real cards, with the bot as magician. The `example` brings in the terms."""
    text = lines(
        _("Take any five cards from a real deck, and do not tell me which."),
        *example,
        small_print(_assistants_part(convention)),
        small_print(by_comparison(convention, COMPARE)),
        orders_in_words(convention),
    )
    return Page(_("The other side"), text, _crib(convention).scene)


def _crib(convention: Convention) -> Page:
    rules = (
        by_direction(
            convention,
            N_("Assistant: of a pair, hide the one 1-6 up"),
            N_("Assistant: of a pair, hide the one 1-6 down"),
        )(),
        by_base(convention, N_("Base: the {place} card"), N_("Base: the card at (sum of ranks mod 4) + 1")),
        by_comparison(convention, _COMPARE_IN_BRIEF),
        by_direction(
            convention,
            N_("Magician: base's suit, count the step up"),
            N_("Magician: base's suit, count the step down"),
        )(),
    )
    return Page(
        _("Your crib sheet"),
        f"{lines(*crib(convention))}\n\n{WORDS.astonish_a_friend()}",
        CheatSheet(rules, convention.suits, tuple(convention.steps), convention.direction == "up"),
    )
