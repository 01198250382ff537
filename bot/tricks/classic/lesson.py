"""The five-card lesson. Every example is worked in the learner's convention."""

from bot.tricks.classic.words import (
    COMPARE,
    HEIGHTS,
    WORDS,
    by_base,
    by_comparison,
    by_direction,
    clock_of,
    step_table,
    steps_rule,
)
from bot.tricks.teaching import Page, Quiz, example_cards
from bot.ui.formatting import SUIT_TITLES, code, label, lines, sentences
from bot.ui.pieces import BACK
from bot.ui.scenes import CheatSheet, Row
from bot.ui.translation import N_, _
from engine import Card, Convention, FiveCardTrick

_HAND = example_cards("3C KS 7C 3D 8H")
_COMPARE_IN_BRIEF = {
    ("rank", "low"): N_("Compare by rank, then suit; ace low"),
    ("rank", "high"): N_("Compare by rank, then suit; ace high"),
    ("suit", "low"): N_("Compare by suit, then rank; ace low"),
    ("suit", "high"): N_("Compare by suit, then rank; ace high"),
}


def pages(trick: FiveCardTrick) -> tuple[Page, ...]:
    return (_pair(), _clock(trick), _order(trick), _whole_row(trick), _cheat_sheet(trick.convention))


def _pair() -> Page:
    return Page(
        _("Five cards, four suits"),
        _(
            "Among any five cards, two share a suit. In {hand} it is the clubs. The assistant hides one of "
            "that pair and lays the other, the **base**. So the base tells the magician the suit.",
            hand=code(*_HAND),
        ),
        Row(_HAND, captions=(_("pair"), "", _("pair"), "", "")),
        Quiz(
            _(
                "You hold {hand}. Which suit will the hidden card be?",
                hand=code(*example_cards("9H 2S JD 5H AC")),
            ),
            tuple(title() for title in SUIT_TITLES.values()),
            SUIT_TITLES["H"](),
            _("Look for the suit that comes twice."),
        ),
    )


def _clock(trick: FiveCardTrick) -> Page:
    reading, convention = trick.read(trick.arrange(_HAND).shown), trick.convention
    pair = example_cards("3H 10H")
    text = by_direction(
        convention,
        N_(
            "Put the 13 ranks round a clock, so that the ace follows the king. Of any two, one is at most "
            "**6 steps** up from the other. Hide that one. {target} is {step} up from {base}, so it goes in "
            "the pocket."
        ),
        N_(
            "Put the 13 ranks round a clock, so that the ace follows the king. Of any two, one is at most "
            "**6 steps** down from the other. Hide that one. {target} is {step} down from {base}, so it "
            "goes in the pocket."
        ),
    )
    nudge = by_direction(
        convention,
        N_("Count up from each to the other, round past the king and ace. One count is 7: too far."),
        N_("Count down from each to the other, round past the king and ace. One count is 7: too far."),
    )
    return Page(
        _("The clock"),
        text(target=code(reading.target), step=reading.step, base=code(reading.base)),
        clock_of(reading, convention),
        Quiz(
            _("Your pair is {pair}. Which do you hide?", pair=code(*pair)),
            tuple(map(label, pair)),
            label(trick.arrange(pair + example_cards("2C 5D 9S")).hidden),
            nudge(),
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
        Row(shown.rest, captions=tuple(HEIGHTS[letter]() for letter in shown.pattern)),
        Quiz(
            _("What does {row} say?", row=code(*asked.rest)),
            tuple("123456"),
            str(asked.step),
            _("Find the lowest and the highest first. The suits tell the two nines apart."),
        ),
    )


def _whole_row(trick: FiveCardTrick) -> Page:
    row, hidden = trick.arrange(example_cards("JS 2S 4D QH 7C"))
    base, convention = trick.read(row).base, trick.convention
    backwards = Card((2 * base.rank - hidden.rank - 1) % 13 + 1, hidden.suit)
    choices = sorted((hidden, backwards, Card(hidden.rank, "D"), Card(hidden.rank % 13 + 1, hidden.suit)))
    return Page(
        _("Now you are the magician"),
        sentences(
            by_base(
                convention,
                N_("The base is the {place} card, and it gives the suit."),
                N_("The base is the card at (sum of ranks mod 4) + 1, and it gives the suit."),
            ),
            _("Read the other three from left to right for the step."),
            by_direction(
                convention,
                N_("Count that far up from the base."),
                N_("Count that far down from the base."),
            )(),
        ),
        Row(row, (BACK,), tuple(_("base") if card == base else "" for card in row)),
        Quiz(
            _("I lay {row}. What is the fifth card?", row=code(*row)),
            tuple(map(label, choices)),
            label(hidden),
            _("The base is {base}. The steps are {steps}.", base=code(base), steps=step_table(convention)),
        ),
    )


def _cheat_sheet(convention: Convention) -> Page:
    rules = (
        by_base(
            convention,
            N_("Base: the {place} card"),
            N_("Base: the card at (sum of ranks mod 4) + 1"),
        ),
        _("The fifth card has the base's suit"),
        by_comparison(convention, _COMPARE_IN_BRIEF),
        by_direction(
            convention,
            N_("Count the step up from the base"),
            N_("Count the step down from the base"),
        )(),
    )
    summary = sentences(*(f"{rule}." for rule in rules), steps_rule(convention))
    return Page(
        _("Your crib sheet"),
        f"{summary}\n\n{WORDS.astonish_a_friend()}",
        CheatSheet(rules, convention.suits, tuple(convention.steps), convention.direction == "up"),
    )
