"""The pages that teach Berlekamp's method, for either deck."""

from bot.tricks.berlekamp.trick import Berlekamp
from bot.tricks.lesson import Page, Quiz, row_quiz
from bot.ui.formatting import code, lines, ordinal, written
from bot.ui.pieces import Pieces
from bot.ui.scenes import Chart, Row
from bot.ui.translation import _
from engine.bigdeck import ordering_of


def method_pages(trick: Berlekamp, hand: Pieces, asked_row: Pieces, asked_hand: Pieces) -> tuple[Page, ...]:
    """The method worked on `hand`, with a row to read and a row to lay."""
    row, secret = trick.arrange(hand)
    return (
        _sum(trick, hand),
        _order(trick, row),
        _reading(trick, row, asked_row),
        _laying(trick, hand, asked_hand),
        Page(_("You have it"), trick.words.astonish_a_friend(), Row(row, secret)),
    )


def _sum(trick: Berlekamp, hand: Pieces) -> Page:
    return Page(
        _("The sum chooses"),
        lines(
            _("Take {hand}.", hand=code(*hand)),
            *trick.explain_hand(hand)[:2],
            _(
                "Why? Count only the numbers that are not showing. The sum of the row now tells the "
                "magician the hidden one's place among them, as a remainder of 5. That rules out four "
                "candidates in every five."
            ),
        ),
        Row(hand),
        Quiz(
            _("A hand, numbered from 0, is 2, 10, 11, 20, 30. Which do you hide?"),
            ("2", "10", "11", "20", "30"),
            "20",
            _("The sum is 73, which leaves 3. Hide the one with three below it."),
        ),
    )


def _order(trick: Berlekamp, row: Pieces) -> Page:
    other = (row[1], row[3], row[0], row[2])
    said = ordering_of(trick.values(other))
    return Page(
        _("Four can lie 24 ways"),
        lines(
            _(
                "For each of the first three, count the smaller ones to its right. The counts are worth "
                "6, 2 and 1, so a row says a number from 0 to 23: its **order**."
            ),
            _("Take {hand}.", hand=code(*row)),
            *trick.explain_row(row).steps[:2],
        ),
        Chart(
            _("The order of four is a number from 0 to 23"),
            (_("Place"), ordinal(1), ordinal(2), ordinal(3)),
            (
                (_("Smaller ones to its right"), _("0 to 3"), _("0 to 2"), _("0 or 1")),
                (_("Each is worth"), "6", "2", "1"),
            ),
        ),
        Quiz(
            _("From 0 to 23, what does {row} say?", row=code(*other)),
            tuple(str(number) for number in range(said % 6, 24, 6)),
            str(said),
            _("Begin with the first: each smaller one to its right is worth 6."),
        ),
    )


def _reading(trick: Berlekamp, row: Pieces, asked: Pieces) -> Page:
    worked, reading = trick.explain_row(row), trick.read(asked)
    # Half have the other toss, if there is one.
    same, other = reading.ordering, (reading.ordering + trick.orders) % 24
    near = (
        trick.secret(reading.target + off, ordering)
        for off, ordering in ((-2, other), (-1, same), (0, same), (5, other))
    )
    return Page(
        _("Now you are the magician"),
        lines(_("Take {hand}.", hand=code(*row)), *worked.steps[1:]),
        worked.scene,
        Quiz(
            _("What hides behind {row}?", row=code(*asked)),
            tuple(map(written, near)),
            written(trick.identify(asked)),
            lines(*trick.explain_row(asked).steps[:3]),
        ),
    )


def _laying(trick: Berlekamp, hand: Pieces, asked: Pieces) -> Page:
    row, (hidden, *_toss) = trick.arrange(asked)
    first, second, third, last = row
    wrong = ((first, second, last, third), (third, second, first, last), (first, hidden, third, last))
    return Page(
        _("Now you are the assistant"),
        lines(
            _(
                "Back to {hand}, where the sum chose {hidden}.",
                hand=code(*hand),
                hidden=code(trick.arrange(hand).hidden[0]),
            ),
            *trick.explain_hand(hand)[2:],
        ),
        Row(asked),
        row_quiz(asked, row, wrong, lines(*trick.explain_hand(asked)[:3])),
    )
