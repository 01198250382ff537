"""The panel that shows and changes a person's convention."""

from dataclasses import asdict
from itertools import permutations
from typing import Any

from bot.tricks import STANDARD, Classic
from bot.tricks.classic.words import step_table
from bot.tricks.convention_buttons import PACKED, packed
from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import code, heading, lines, ordinal, sentences, suit_symbol
from bot.ui.screens import Button, Form, Screen, Select
from bot.ui.translation import _
from engine import Convention, parse_cards
from engine.cards import SUITS
from engine.convention import PATTERNS, parse_steps

_SCOPE = Scope("convention")
OPEN = Action("panel", _SCOPE)
SET = Action("set", _SCOPE)
RESET = Action("standard", _SCOPE)
UNDO = Action("undo", _SCOPE)
OPEN_STEPS_FORM = Action("steps", _SCOPE, opens_form=True)
SET_STEPS = Action("typed", _SCOPE)
WORK_OUT = Action("ask", Scope("infer"))

_KNOWN_STEPS = (" ".join(PATTERNS), "LMH MLH MHL LHM HLM HML", "HLM HML MLH MHL LMH LHM")
# A tie and an ace, so that every setting makes a difference to it.
_EXAMPLE = parse_cards("4H 9H AS JC JD")


def panel(convention: Convention, note: str = "", replaced: Convention | None = None) -> Screen:
    """Undo brings back `replaced`."""
    opening = sentences(
        _("People learned the five-card trick in different ways, and I play it your way."),
        _("You use the standard one.") if convention == STANDARD else "",
        _("Change a setting below, or press **Work out mine**."),
    )
    example = _("With these settings, from {hand}:", hand=code(*_EXAMPLE))
    text = lines(heading(_("Your convention")), opening, example, *Classic(convention).explain_hand(_EXAMPLE))
    buttons = [
        Button(_("Work out mine"), WORK_OUT, style="primary"),
        Button(_("Type my own steps"), OPEN_STEPS_FORM),
        # It carries what it will wipe, so that a second press does not lose the Undo of the first.
        Button(_("Reset"), RESET, packed(replaced or convention), "danger"),
    ]
    if replaced and replaced != convention:
        buttons.append(Button(_("Undo"), UNDO, packed(replaced)))
    return Screen(text, prompt=note, controls=[*_selects(convention), buttons])


def unpacked(arg: str) -> Convention:
    settings: dict[str, Any] = {}
    for name, text in zip(PACKED, arg.split("."), strict=True):
        settings |= setting(name, text)
    return Convention(**settings)


def steps_form() -> Form:
    return Form(_("Your own step table"), _("The patterns for steps 1 to 6"), step_table(STANDARD), SET_STEPS)


def _selects(convention: Convention) -> list[Select]:
    chosen = {name: str(value) for name, value in asdict(convention).items()}
    chosen["steps"] = " ".join(convention.steps)
    options = {
        "order": {"rank": _("Compare by rank, then suit"), "suit": _("Compare by suit, then rank")},
        "suits": {
            suits: _(
                "Suits, low to high: {symbols} ({letters})",
                symbols=" ".join(map(suit_symbol, suits)),
                letters=suits,
            )
            for suits in map("".join, permutations(SUITS))
        },
        "ace": {"low": _("The ace is low"), "high": _("The ace is high")},
        "base_slot": {
            str(slot): _("The base is the {place} card", place=ordinal(slot)) for slot in range(1, 5)
        }
        | {"sum": _("The base is at (sum of ranks mod 4) + 1")},
        "steps": {
            steps: _("Steps 1 to 6: {steps}", steps=steps) for steps in (*_KNOWN_STEPS, chosen["steps"])
        },
        "direction": {"up": _("Count up the clock"), "down": _("Count down the clock")},
    }
    return [Select(SET, name, choices, chosen[name]) for name, choices in options.items()]


def setting(name: str, text: str) -> dict[str, Any]:
    """One setting as it is stored. Raises `TrickError` for a value that no convention has."""
    value = parse_steps(text) if name == "steps" else int(text) if text.isdecimal() else text
    change: dict[str, Any] = {name: value}
    Convention(**change)
    return change
