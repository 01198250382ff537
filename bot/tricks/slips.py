"""The mistakes that learners make, and finding the one behind a wrong answer."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeVar

from bot.ui.pieces import Pieces
from bot.ui.translation import N_, Message

NO_CAUSE = N_("I cannot tell which step slipped.")
WRONG_BASE = N_("You counted from the wrong card: the base is {base}.")
ONE_SHORT = N_("You stopped one short: the row says {step}, and the base itself is not a step.")

Slip = tuple[Pieces, str]  # the answer that a known mistake gives, and the words for that mistake

# A class stores these.
SlipKind = Literal["suit", "base", "pair", "direction", "short", "order", "ace", "tie", "unknown"]
SLIP_NAMES: dict[SlipKind, Message] = {
    "suit": N_("Wrong suit"),
    "base": N_("Base in the wrong place"),
    "pair": N_("Hid the wrong card of the pair"),
    "direction": N_("Counted the wrong way"),
    "short": N_("Stopped one short"),
    "order": N_("Misread the order"),
    "ace": N_("Ranked the ace wrongly"),
    "tie": N_("Missed a tie"),
    "unknown": N_("No clear cause"),
}

Cause = TypeVar("Cause")


class Diagnosis(NamedTuple):
    kind: SlipKind  # for a teacher
    text: str  # for the learner


def cause_of(answer: Pieces, slips: Iterable[tuple[Pieces, Cause]]) -> Cause | None:
    """The first slip that gives exactly this answer, if any does."""
    return next((cause for result, cause in slips if result == answer), None)
