"""Who may make a move. Each rule refuses anyone else, and says why."""

from bot.games.game import Turn
from bot.games.state import State
from bot.ui.formatting import mention, sentences
from bot.ui.screens import Button, Refusal
from bot.ui.translation import _


def play_my_own(state: State) -> Button:
    return state.command.button(_("Play my own"), "primary")


def _not_yours(state: State) -> str:
    return _("This game belongs to {host}, and that move is theirs.", host=mention(state.host))


def anyone(state: State, turn: Turn) -> None:
    pass


def host(state: State, turn: Turn) -> None:
    if turn.user != state.host:
        raise Refusal(_not_yours(state))


def player(state: State, turn: Turn) -> None:
    """The host, in a game that others could as well start for themselves."""
    if turn.user != state.host:
        raise Refusal(sentences(_not_yours(state), _("Would you like one of your own?")), play_my_own(state))


def host_or_moderator(state: State, turn: Turn) -> None:
    if not turn.moderator:
        host(state, turn)


def player_or_moderator(state: State, turn: Turn) -> None:
    if not turn.moderator:
        player(state, turn)


def keeper_of_the_secret(state: State, turn: Turn) -> None:
    if turn.user != state.host:
        raise Refusal(
            _("A magician never tells! Only {host} can open this secret.", host=mention(state.host))
        )
