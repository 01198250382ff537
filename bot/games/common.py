"""Moves and buttons that several games share."""

from collections.abc import Callable
from dataclasses import replace

from bot.commands.phrases import Meaning
from bot.games import rules
from bot.games.game import Move, Outcome, Rule, S, Turn
from bot.games.hearing import saying
from bot.games.state import OPEN, OVER, State
from bot.tricks import STANDARD, Trick
from bot.tricks.lesson import Explanation
from bot.tricks.menus import Menu
from bot.ui.custom_ids import Action
from bot.ui.formatting import heading, lines, sentences, small_print
from bot.ui.screens import Button, Screen
from bot.ui.translation import _, speaking


def _bring_back(state: State, turn: Turn) -> Outcome:
    """Post a paged game's board again, after it was deleted or buried."""
    return Outcome(state.next_step(), Screen(_("Here it comes.")), replaces=True)


SHOW_GAME = Move(
    "show", apply=lambda state, turn: Outcome(state), by=rules.player, phases=OPEN + OVER, any_step=True
)
BRING_BACK = Move("board", apply=_bring_back, by=rules.host, phases=OPEN, any_step=True, posts=True)


def explaining(explain: Callable[[S], Explanation], by: Rule[S]) -> tuple[Move[S], Move[S]]:
    """The moves of How? and Show everyone."""

    def screen(state: S) -> Screen:
        explanation = explain(state)
        return Screen(lines(heading(_("How it was done")), *explanation.steps), explanation.scene)

    def how(state: S, turn: Turn) -> Outcome:
        return Outcome(state, replace(screen(state), controls=[[Button(_("Show everyone"), share_move)]]))

    def share(state: S, turn: Turn) -> Outcome:
        with speaking(state.language):
            return Outcome(state, announcement=screen(state))

    def point_to_how(state: S) -> Screen:
        return Screen(
            _("Not in front of everyone! Press **How?**, and I will whisper it."),
            controls=[[how_button(how_move)]],
        )

    share_move = Move("share", apply=share, by=by, phases=["revealed"], posts=True)
    how_move = Move(
        "how", apply=how, by=by, phases=["revealed"], hears=saying(Meaning.HOW), in_public=point_to_how
    )
    return how_move, share_move


def stopping(stop: Callable[[S, Turn], Outcome], by: Rule[S]) -> Move[S]:
    return Move("stop", apply=stop, by=by, phases=OPEN, any_step=True, hears=saying(Meaning.STOP))


def pointer(text: str, label: str, action: Action) -> Screen:
    """For what was said aloud, and belongs behind that button."""
    return Screen(text, controls=[[Button(label, action, style="primary")]])


def point_to_guess(state: State) -> Screen:
    text = _("Not out loud, or everyone will copy you! That was not counted: press **Guess**.")
    return pointer(text, _("Guess"), Action("guess"))


def stop_button(stop: Action) -> Button:
    return Button(_("Stop"), stop, style="danger")


def rescue_buttons() -> list[Button]:
    """For the host of a class or a show."""
    return [Button(_("Post the board again"), BRING_BACK), stop_button(Action("stop"))]


def convention_note(trick: Trick) -> str:
    """For any board that invites a guess. Empty in the standard convention."""
    if trick.convention == STANDARD or not trick.house_rules:
        return ""
    return small_print(sentences(_("**This is not the standard convention.**"), trick.house_rules))


def how_button(how: Action) -> Button:
    return Button(_("How?"), how)


def menu_controls(
    menu: Menu, action: Action, path: str, *extras: Button, prefix: str = ""
) -> list[list[Button]]:
    """A menu's buttons, each carrying its path, then Undo and any extras."""
    choices = [
        [Button(choice.label, action, prefix + choice.path, disabled=choice.spent) for choice in line]
        for line in menu.rows
    ]
    last = [Button(_("Undo"), action, prefix + path[:-1]), *extras] if path else list(extras)
    return [*choices, last] if last else choices


def point_to_the_game(state: State) -> Screen:
    """For a private game that was spoken to where others can read along."""
    return pointer(
        _("Your game is private, so it goes on with its own buttons."), _("Show my game"), SHOW_GAME
    )
