"""The panel that shows and changes a person's convention."""

from dataclasses import asdict
from itertools import permutations
from typing import Any

from bot.tricks import STANDARD, trick_for
from bot.ui.pieces import code, ordinal, suit_symbol
from bot.ui.screens import Button, Form, Scope, Screen, Select
from engine import Convention
from engine.cards import SUITS
from engine.convention import PATTERNS, parse_steps

OWNER = Scope("convention")

STEPS_FORM = Form("Your own step table", "The patterns for steps 1 to 6", " ".join(PATTERNS), "typed", OWNER)

_KNOWN_STEPS = (" ".join(PATTERNS), "LMH MLH MHL LHM HLM HML", "HLM HML MLH MHL LMH LHM")
# A tie and an ace, so that every setting makes a difference to it.
_EXAMPLE = ("4H", "9H", "AS", "JC", "JD")


def panel(convention: Convention, note: str = "") -> Screen:
    trick = trick_for("classic", convention)
    usual = " You use the standard one." if convention == STANDARD else ""
    lines = (
        f"{note}### Your convention",
        f"People learned the five-card trick in different ways, and I play it your way.{usual} "
        "Change a setting below, or press **Work out mine**.",
        f"With these settings, from {code(*_EXAMPLE)}:",
        *trick.explain_hand(_EXAMPLE),
    )
    buttons = [
        Button("Work out mine", "ask", style="primary", owner=Scope("infer")),
        Button("Type my own steps", "steps"),
        Button("Reset", "reset", style="danger"),
    ]
    return Screen("\n".join(lines), rows=[*_selects(convention), buttons], owner=OWNER)


def _selects(convention: Convention) -> list[Select]:
    chosen = {name: str(value) for name, value in asdict(convention).items()}
    chosen["steps"] = " ".join(convention.steps)
    options = {
        "order": {"rank": "Compare by rank, then suit", "suit": "Compare by suit, then rank"},
        "suits": {
            "".join(suits): f"Suits, low to high: {' '.join(map(suit_symbol, suits))} ({''.join(suits)})"
            for suits in permutations(SUITS)
        },
        "ace": {"low": "The ace is low", "high": "The ace is high"},
        "base_slot": {str(slot): f"The base is the {ordinal(slot)} card" for slot in range(1, 5)}
        | {"sum": "The base is at (sum of ranks mod 4) + 1"},
        "steps": {steps: f"Steps 1 to 6: {steps}" for steps in (*_KNOWN_STEPS, chosen["steps"])},
        "direction": {"up": "Count up the clock", "down": "Count down the clock"},
    }
    return [Select("set", name, choices, chosen[name]) for name, choices in options.items()]


def setting(name: str, text: str) -> dict[str, Any]:
    """One setting as it is stored. Raises `TrickError` for a value that no convention has."""
    value = parse_steps(text) if name == "steps" else int(text) if text.isdecimal() else text
    change: dict[str, Any] = {name: value}
    Convention(**change)
    return change
