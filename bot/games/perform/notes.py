"""For a host who is speaking: the next line to say, and the secret behind it. They never tell a card."""

from bot.games import rules
from bot.games.common import rescue_buttons
from bot.games.game import Turn
from bot.games.perform.state import Performance
from bot.games.state import Phase
from bot.ui.custom_ids import Action
from bot.ui.formatting import heading, lines
from bot.ui.screens import Button, Refusal, Screen
from bot.ui.translation import N_, Message, _

OPEN, SECRET = Action("notes"), Action("secret")
KEEP, TELL = "keep", "tell"  # as the argument of SECRET
UNTOLD: tuple[Phase, ...] = ("joining", "sandwich", "liar", "marvel")

_WELCOME = N_("Tonight a machine will read your minds, and then one of you will read its cards.")
_LINES: dict[tuple[Phase, Phase], Message] = {
    ("sandwich", "asking"): N_("Think of one card. Tell nobody, and point only at its pile."),
    ("sandwich", "revealed"): N_("Was that your card? But you were honest. Let us make it harder."),
    ("liar", "asking"): N_("Any card in the deck. Lie once if you dare, and keep a straight face."),
    ("liar", "revealed"): N_("There are our liars! Now for a trick that one of you will do."),
    ("marvel", "choosing"): N_("Any five cards at all. Make it as hard as you like."),
    ("marvel", "naming"): N_("Our magician has seen these four cards, and nothing else. Silence, please."),
    ("marvel", "named"): N_("Our magician has spoken. Shall we turn it over?"),
    ("marvel", "revealed"): N_("Nobody told our magician that card. So what did?"),
    ("finale", "naming"): N_("The four cards say it all, and now you can read them too."),
    ("finale", "revealed"): N_("A room full of magicians! Take a bow."),
}
_THE_GRID = N_("The nine cards are a grid. One answer gives a row and the other a column, and they cross.")
_THE_CHECKS = N_(
    "Three answers would find any card. The other two are checks: any two cards differ in at least three "
    "answers, so after one lie theirs is still the nearest."
)
_THE_CODE = N_(
    "Two of any five cards share a suit. One is hidden, and the other goes first. The last three can lie in "
    "six orders, which say how far to count up from it."
)
_SECRETS: dict[Phase, Message] = {
    "joining": _THE_GRID,
    "sandwich": _THE_GRID,
    "liar": _THE_CHECKS,
    "marvel": _THE_CODE,
    "finale": _THE_CODE,
}


def screen(state: Performance) -> Screen:
    line = _LINES[state.stage, state.game.phase] if state.is_playing else _WELCOME
    secret = f"||{_SECRETS[state.stage]()}||"
    text = lines(
        heading(_("Host's notes")),
        _("**Say:** “{line}”", line=line()),
        _("**The secret:** {secret}", secret=secret),
    )
    choice = [secret_button(state, ".notes")] if state.stage in UNTOLD else []
    return Screen(
        text, controls=[[Button(_("Refresh"), OPEN, "again", "primary"), *choice], rescue_buttons()]
    )


def secret_button(state: Performance, suffix: str = "") -> Button:
    if state.keeps_the_secret:
        return Button(_("Share the secret"), SECRET, TELL + suffix)
    return Button(_("Keep the secret"), SECRET, KEEP + suffix)


def only_for_the_host(state: Performance, turn: Turn) -> None:
    """A moderator is offered Stop instead."""
    try:
        rules.keeper_of_the_secret(state, turn)
    except Refusal as refusal:
        raise Refusal(str(refusal), *(rescue_buttons()[1:] if turn.moderator else ())) from None
