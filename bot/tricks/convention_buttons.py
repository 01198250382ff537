"""Buttons that carry the convention of a class or a shared page, as whoever presses may have another."""

from dataclasses import asdict

from bot.ui.custom_ids import Action, Scope
from bot.ui.screens import Button
from bot.ui.translation import _
from engine import Convention

HANDOUT = Action("handout", Scope("learn"))  # with no argument, in the presser's own convention
CRIB = Action("crib", Scope("learn"))  # likewise, or else in that of the person whom it names
FOLLOW = Action("follow", Scope("learn"))
PRACTICE = "practice"

PACKED = ("order", "suits", "ace", "base_slot", "steps", "direction")


def packed(convention: Convention) -> str:
    """As posted buttons hold it, for good."""
    settings = asdict(convention) | {"steps": "".join(convention.steps)}
    return ".".join(str(settings[name]) for name in PACKED)


def handout_button(convention: Convention) -> Button:
    return Button(_("Handout"), HANDOUT, packed(convention))


def follow_button(label: str, goal: str, convention: Convention) -> Button:
    """It leads to `PRACTICE`, or to the lesson with that key, and offers the convention on the way."""
    return Button(label, FOLLOW, f"{goal}/{packed(convention)}", "primary")
