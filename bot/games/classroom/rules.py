"""Who may make a move in a class."""

from bot.games import rules
from bot.games.classroom.state import Classroom
from bot.games.common import stop_button
from bot.games.game import Turn
from bot.ui.custom_ids import Action
from bot.ui.screens import Button, Refusal
from bot.ui.translation import _

JOIN, STOP = Action("join"), Action("stop")


def not_the_teacher(state: Classroom, turn: Turn) -> None:
    if turn.user == state.host:
        raise Refusal(_("That button is for your pupils. **Teacher's view** shows how they are doing."))


def in_the_class(state: Classroom, turn: Turn) -> None:
    """Joining is what tells a pupil that the teacher will see their answers."""
    if turn.user != state.host and turn.user not in state.pupils:
        raise Refusal(_("Press **Join** first."), Button(_("Join"), JOIN, style="primary"))


def pupil(state: Classroom, turn: Turn) -> None:
    not_the_teacher(state, turn)
    in_the_class(state, turn)


def teacher(state: Classroom, turn: Turn) -> None:
    """Pupils agreed to be seen by their teacher, and not by a moderator, who is offered Stop instead."""
    if turn.user != state.host and turn.moderator and not state.over:
        text = _("Only the teacher sees the answers. As a moderator, you can stop the class.")
        raise Refusal(text, stop_button(STOP))
    rules.host(state, turn)
