"""The four-card lesson."""

from bot.tricks.classic.words import suit_order
from bot.tricks.four.words import WORDS, ace_rule, ring_span
from bot.tricks.lesson import Page, Quiz, example_cards
from bot.tricks.trick import STANDARD, Trick
from bot.ui.formatting import code, label, lines, sentences
from bot.ui.pieces import BACK
from bot.ui.scenes import Cell, Chart
from bot.ui.translation import _
from engine import Card
from engine.cards import BY_CODE
from engine.four import RINGS


def pages(trick: Trick) -> tuple[Page, ...]:
    return (_rings(), _facing(), _base(trick), Page(_("You have it"), WORDS.astonish_a_friend(), _steps()))


def _span(first: Card, last: Card) -> Cell:
    before, between, after = _("{first} to {last}", first="\n", last="\n").split("\n")
    return (before, first, between, last, after)


def _rings() -> Page:
    rows = (
        (str(number), _span(ring[0], ring[12]), _span(ring[13], ring[16]))
        for number, ring in enumerate(RINGS, 1)
    )
    return Page(
        _("Three suits, not four"),
        sentences(
            _("Four cards need not share a suit, so we abolish one."),
            ace_rule(),
            _(
                "The other spades are shared out to make three rings of 17: {rings}. Two of any four cards "
                "share a ring.",
                rings="; ".join(map(ring_span, RINGS)),
            ),
        ),
        Chart(_("Three rings of 17"), (_("Ring"), _("13 of its own"), _("and 4 spades")), tuple(rows)),
        Quiz(
            _("Which of these shares a ring with {card}?", card=code(BY_CODE["7S"])),
            tuple(map(label, example_cards("4C JH 9D"))),
            label(BY_CODE["JH"]),
            _("The 6 to 9 of spades follow one of the red kings."),
        ),
    )


def _steps() -> Chart:
    return Chart(
        _("Up is 1 and down is 0"),
        (_("Row"), _("Step")) * 2,
        (
            (_("down down up"), "1", _("up down up"), "5"),
            (_("down up down"), "2", _("up up down"), "6"),
            (_("down up up"), "3", _("all up, last two rise"), "7"),
            (_("up down down"), "4", _("all up, last two fall"), "8"),
        ),
    )


def _facing() -> Page:
    return Page(
        _("Face up, face down"),
        _(
            "One of the pair is 1 to 8 steps ahead of the other: hide it. The row spells the step in "
            "binary: face up is worth 4 on the left, 2 in the middle and 1 on the right. All three up is 7 "
            "if the last two rise, and 8 if they fall (by rank, ace low, then by suit: {suits}).",
            suits=suit_order(STANDARD),
        ),
        _steps(),
        Quiz(
            _("What does {row} say?", row=code(*example_cards("5H KD"), BACK)),
            tuple("3567"),
            "6",
            _("Add 4 and 2."),
        ),
    )


def _base(trick: Trick) -> Page:
    row, king = trick.arrange(trick.example).shown, BY_CODE["KH"]
    worked, asked = trick.explain_row(row), (BACK, king, BACK)
    return Page(
        _("The base"),
        lines(
            _("Lay the other card of the pair as the leftmost face-up card. Take {row}.", row=code(*row)),
            *worked.steps,
        ),
        worked.scene,
        Quiz(
            _("What hides behind {row}?", row=code(*asked)),
            tuple(map(label, example_cards("2H JH 7S AS"))),
            label(*trick.identify(asked)),
            _("The step is 2, and {six} follows {king}.", six=code(BY_CODE["6S"]), king=code(king)),
        ),
    )
