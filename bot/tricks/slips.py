"""The mistakes that learners make, and finding those that could lie behind a wrong answer."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeVar

from bot.ui.formatting import lines
from bot.ui.translation import N_, Message, _

NO_CAUSE = N_("I cannot tell which step slipped.")
# A magician's slips.
WRONG_WAY = N_("You counted the wrong way.")
WRONG_BASE = N_("You counted from the wrong card: the base is {base}.")
ONE_SHORT = N_("You stopped one short: the row says {step}, and the base itself is not a step.")
ONE_TOO_FAR = N_("You counted one too far: the row says {step}.")
# An assistant's. A habit that leaves a magician short makes an assistant's count too high, and the reverse.
WRONG_OF_THE_PAIR = N_("You hid the wrong card of the pair: from {base} to {hidden} is {step} steps.")
COUNTED_THE_BASE = N_("You counted the base as a step: from {base} to {hidden} is {step}, not {wrong}.")
MISSED_A_STEP = N_("You missed out a step: from {base} to {hidden} is {step}, not {wrong}.")

# A class stores these.
SlipKind = Literal["suit", "base", "pair", "direction", "short", "far", "order", "ace", "tie", "unknown"]
SLIP_NAMES: dict[SlipKind, Message] = {
    "suit": N_("Wrong suit"),
    "base": N_("Base in the wrong place"),
    "pair": N_("Hid the wrong card of the pair"),
    "direction": N_("Counted the wrong way"),
    "short": N_("Stopped one short"),
    "far": N_("Counted one too far"),
    "order": N_("Misread the order"),
    "ace": N_("Ranked the ace wrongly"),
    "tie": N_("Missed a tie"),
    "unknown": N_("No clear cause"),
}
# Each of these fits many wrong answers, where any other slip gives just one.
BROAD_KINDS: set[SlipKind] = {"order", "suit"}

Answer = TypeVar("Answer")
Cause = TypeVar("Cause")


class Slip(NamedTuple):
    kind: SlipKind  # for a teacher
    text: str  # for the learner


def causes_of(answer: Answer, outcomes: Iterable[tuple[Answer, Cause]]) -> list[Cause]:
    """Every cause that gives exactly this answer, once each."""
    return list(dict.fromkeys(cause for result, cause in outcomes if result == answer))


def one_of(causes: Sequence[str]) -> str:
    """A lone cause is stated. Several are set out as alternatives, as only the learner knows which it was."""
    if len(causes) <= 1:
        return causes[0] if causes else NO_CAUSE()
    return lines(
        _("More than one slip leads there."),
        # Translators: {slip} is a whole sentence, such as "You counted the wrong way."
        _("**Either:** {slip}", slip=causes[0]),
        *(_("**Or:** {slip}", slip=cause) for cause in causes[1:]),
    )
