"""The five-card trick on paper: a crib, fresh exercises for both roles, and their answers."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.tricks import Classic
from bot.tricks.classic.lesson import THE_IDEA, crib
from bot.tricks.trick import Laid
from bot.ui.formatting import code, heading, lines
from bot.ui.handouts import Entry, Exercises, Handout, Prose, RankClock, Sheet
from bot.ui.pieces import Pieces
from bot.ui.screens import Screen
from bot.ui.translation import _
from engine import Convention

_EXERCISES = 6  # for each role


def screen(convention: Convention, rng: Random) -> Screen:
    about = _(
        "Your crib, fresh exercises, and the answers on a page of their own. It prints in black and white, "
        "on A4 or Letter. Press **Handout** again for a new set."
    )
    return Screen(lines(heading(_("Your handout")), about), handout(convention, rng))


def handout(convention: Convention, rng: Random) -> Handout:
    trick = Classic(convention)
    laid = [rng.choice(trick.layouts(trick.deal(rng))) for _exercise in range(_EXERCISES)]
    reading, laying = _reading(laid), _laying(trick, [trick.deal(rng) for _exercise in range(_EXERCISES)])
    exercises = (
        _unanswered(reading, _("An assistant laid each row. Write the fifth card."), blanks=1),
        _unanswered(laying, _("Cross out the card that you hide, and write your row in order."), blanks=4),
    )
    sheets = (_crib(trick), Sheet(_("Exercises"), exercises), Sheet(_("Answers"), (reading, laying)))
    return Handout(trick.title(), sheets)


def _crib(trick: Classic) -> Sheet:
    letters = _("L, M and H are the lowest, middle and highest of the three cards that are not the base.")
    row = trick.arrange(trick.example).shown
    example = (_("The row is {row}.", row=code(*row)), *trick.explain_row(row).steps)
    return Sheet(
        trick.title(),
        (
            Prose(_("Your crib sheet"), (THE_IDEA(), *crib(trick.convention), letters)),
            RankClock(trick.convention.direction == "up"),
            Prose(_("An example"), example),
        ),
    )


def _reading(laid: Sequence[Laid]) -> Exercises:
    entries = (Entry(number, code(*row), (code(*hidden),)) for number, (row, hidden) in enumerate(laid, 1))
    return Exercises(_("As magician"), "", tuple(entries))


def _laying(trick: Classic, hands: Sequence[Pieces]) -> Exercises:
    def answer(laid: Laid) -> str:
        return _("{row} hides {card}", row=code(*laid.shown), card=code(*laid.hidden))

    entries = (
        Entry(number, code(*hand), tuple(map(answer, trick.layouts(hand))))
        for number, hand in enumerate(hands, _EXERCISES + 1)
    )
    return Exercises(_("As assistant"), _("Every valid row is listed, and any one is right."), tuple(entries))


def _unanswered(answered: Exercises, instruction: str, blanks: int) -> Exercises:
    entries = tuple(replace(entry, answers=()) for entry in answered.entries)
    return Exercises(answered.title, instruction, entries, blanks)
