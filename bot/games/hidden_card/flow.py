"""The cards' one journey: chosen, laid, named. The bot takes each turn that no person holds."""

from random import Random

from bot.games.hidden_card.state import Act, Billing
from bot.tricks.protocol import Laid
from bot.ui.pieces import Pieces
from bot.ui.screens import Button, Refusal, Style, refusal_screen, start_button
from engine import Convention
from engine.errors import ImpossibleRowError

RANDOM_ROW = "Cards picked at random say nothing: an assistant who knows the code has to lay them."
TRY_SANDWICH = start_button("Try the sandwich trick", "sandwich")
GUARDED = "Nice try! That row is still on the table in this server. Ask me again after the reveal."


def open_act(host: int, billing: Billing, trick: str, convention: Convention) -> Act:
    phase = "telling" if billing == "magician" else "seating"
    return Act(host=host, billing=billing, trick_key=trick, convention=convention, phase=phase)


def another(act: Act, label: str, style: Style = "primary") -> Button:
    """Starts a new act like this one, for whoever presses it."""
    return start_button(label, act.billing, f"trick:{act.trick_key}", style)


def to_volunteer(act: Act, now: float, rng: Random) -> Act:
    if "volunteer" in act.seats:
        return act.changed(phase="choosing")
    return to_assistant(act, act.trick.deal(rng), now)


def to_assistant(act: Act, hand: Pieces, now: float) -> Act:
    laid = act.trick.arrange(hand)  # also refuses a hand that cannot be played
    act = act.changed(hand=hand)
    return act.changed(phase="laying") if "assistant" in act.seats else to_magician(act, laid, now)


def to_magician(act: Act, laid: Laid, now: float) -> Act:
    return act.changed(phase="naming", row=laid.shown, secret=laid.hidden, laid_at=now, draft="")


def told(act: Act, row: Pieces) -> Act:
    """The bot as magician, for a row that was laid away from Discord."""
    try:
        secret = act.trick.identify(row)
    except ImpossibleRowError as error:
        raise Refusal(f"{refusal_screen(error).text} {RANDOM_ROW}", TRY_SANDWICH) from None
    return act.changed(phase="revealed", row=row, secret=secret)
