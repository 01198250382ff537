"""Cards that the bot may have misread: what it read, and a button for each thing that may have been meant."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import code, lines, written
from bot.ui.pieces import Pieces
from bot.ui.scenes import Row
from bot.ui.screens import Button, Form, Screen, wrapped
from bot.ui.translation import _

# A review is a hand, followed by the row that someone laid from it.
Role = Literal["row", "hand", "review"]

_SCOPE = Scope("cards")
TAKE = Action("take", _SCOPE, posts=True)
WHISPER = Action("whisper", _SCOPE)
OPEN_FORM = Action("correct", _SCOPE, opens_form=True)
SUBMIT_FORM = Action("corrected", _SCOPE, posts=True)


def screen(
    readings: Sequence[tuple[Role, Pieces]], take: Action, arg: Callable[[Role, Pieces], str], correct: Button
) -> Screen:
    """`arg` gives the argument with which `take` goes on with a reading. Nothing here hints at a method."""
    rows = [pieces for role, pieces in readings if role == "row"]
    rows = [row for place, row in enumerate(rows) if row[::-1] not in rows[:place]]
    hands = [pieces for role, pieces in readings if role == "hand"]
    buttons = [
        Button(_("Name the fifth card") if len(rows) == 1 else written(row), take, arg("row", row), "success")
        for row in rows
    ]
    if len(rows) == 1 and rows[0] != rows[0][::-1]:
        buttons.append(Button(_("Other way round"), take, arg("row", rows[0][::-1])))
    buttons += [
        Button(
            _("Lay them out") if len(hands) == 1 else written(hand),
            take,
            arg("hand", hand),
            "secondary" if rows else "success",
        )
        for hand in hands
    ]
    read, controls = [*rows, *hands], wrapped([*buttons, correct])
    if len(read) > 1:
        text = lines(
            _("I can read that in more than one way. Which do you mean?"), *(code(*each) for each in read)
        )
        return Screen(text, controls=controls)
    opening = (
        _("Let me be sure. From left to right, I read:") if rows else _("Let me be sure. I read this hand:")
    )
    return Screen(lines(opening, code(*read[0])), Row(read[0]), controls=controls)


def correct_button(action: Action, arg: str) -> Button:
    return Button(_("Correct it"), action, arg)


def try_again_button(arg: str) -> Button:
    return Button(_("Try again"), OPEN_FORM, arg, "primary")


def form(pieces: Pieces, example: Pieces, arg: str) -> Form:
    """Filled in with the cards that were read. If there are none yet, it also takes a photo."""
    title, label = _("Correct it") if pieces else _("Real cards"), _("The cards, from left to right")
    blank = Form(title, label, written(pieces or example), SUBMIT_FORM, arg, takes_a_photo=not pieces)
    return filled_in(blank, pieces)


def filled_in(form: Form, pieces: Pieces) -> Form:
    return replace(form, draft=written(pieces))


def in_play(arg: str) -> Screen:
    """The same for everyone, so it tells nothing of who has guessed."""
    text = _(
        "People are still guessing at those cards. "
        "I can tell you in private, but that ends your own guessing in that round."
    )
    return Screen(text, controls=[[Button(_("Tell me privately"), WHISPER, arg, "primary")]])


def offer_review(arg_by_row: Mapping[Pieces, str]) -> Screen:
    """There are two if it cannot be told whether the hand or the row came first."""
    if len(arg_by_row) > 1:
        buttons = [Button(written(row), TAKE, arg, "primary") for row, arg in arg_by_row.items()]
        return Screen(_("Which of these is the row that you laid?"), controls=[buttons])
    [arg] = arg_by_row.values()
    text = _("That is between us. Press **For the assistant**, and only you will see my verdict.")
    return Screen(text, controls=[[Button(_("For the assistant"), TAKE, arg, "primary")]])
