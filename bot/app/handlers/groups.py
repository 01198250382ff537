"""Starting the games that a channel can play together: the pile tricks, shows, a challenge and a class."""

from collections.abc import Callable
from dataclasses import replace

from bot import commands
from bot.app.context import CommandHandlers, Context
from bot.app.responses import Response, scoped
from bot.app.running.transaction import state_of
from bot.games import classroom, perform
from bot.games.common import BRING_BACK, rescue_buttons
from bot.games.hidden_card import flow, modes
from bot.games.piles import crowd, solo
from bot.games.state import State
from bot.ui.formatting import mention
from bot.ui.screens import Button, Refusal, Screen
from bot.ui.translation import _

_OFFERED_BACK_FOR = 3600  # how recent a host's unfinished game must be for a new one to offer it back
_ABANDONED_AFTER = 15 * 60  # seconds without a move, after which a class or a show gives up its channel


async def piles(context: Context, command: commands.Sandwich | commands.Liar) -> Response:
    host = context.caller.user
    if not command.everyone:
        return await context.start(solo.start(host, command, context.rng))
    if isinstance(command, commands.Sandwich) and command.position is not None:
        raise Refusal(_("A position is for a lone player, as a crowd has many cards. Leave one option out."))
    return await _start_for_group(context, crowd.start(host, command, context.rng))


async def show(context: Context, command: commands.Show) -> Response:
    game = flow.new_game(context.caller.user, modes.SHOW, command.trick.key, await context.own_convention())
    return await _start_for_group(context, game)


async def challenge(context: Context, command: commands.Challenge) -> Response:
    caller = context.caller
    game = flow.new_game(caller.user, modes.CHALLENGE, command.trick.key, await context.own_convention())
    game = flow.to_volunteer(replace(game, minutes=command.minutes), caller.now, context.rng)
    return await _start_for_group(context, game)


async def _start_for_group(context: Context, state: State) -> Response:
    """A host whose board was deleted will run the command again, so offer the old game back too."""
    caller = context.caller
    games = await context.store.games.open_in(caller.channel, [state.kind])
    own = (
        game for game in games if game.host == caller.user and caller.now - game.touched < _OFFERED_BACK_FOR
    )
    earlier = next((game for game in own if state_of(game).paged), None)
    response = await context.start(state)
    if earlier is None:
        return response
    text = _("You have an unfinished game here too. If its board was lost, I can post it again.")
    offer = Screen(text, controls=[[Button(_("Bring it back"), BRING_BACK)]])
    return replace(response, afterword=scoped(offer, earlier.id, state_of(earlier)))


async def put_on_a_show(context: Context, command: commands.Perform) -> Response:
    caller = context.caller
    if under_way := await _under_way(context, perform.Performance.kind, _one_show):
        return Response(under_way)
    state = perform.start(caller.user, caller.now, context.rng)
    return await context.start(replace(state, timed=caller.typing is not None, in_own_dm=caller.is_alone))


def require_company(context: Context) -> None:
    if context.caller.is_alone:
        raise Refusal(
            _("That takes company, so try it in a server. Here, you have me."),
            commands.Learn().button(_("Learn a trick")),
            commands.Practice().button(_("Practice")),
        )


async def teach(context: Context, command: commands.Class) -> Response:
    require_company(context)
    if under_way := await _under_way(context, classroom.Classroom.kind, _one_class):
        return Response(under_way)
    state = classroom.start(context.caller.user, await context.own_convention(), context.rng)
    response = await context.start(state)
    assert response.board
    return replace(response, afterword=scoped(classroom.teachers_view(state), response.board.game, state))


async def _under_way(context: Context, kind: str, refusal: Callable[[str], str]) -> Screen | None:
    """`refusal` is given the host's name."""
    caller = context.caller
    for game in await context.store.games.open_in(caller.channel, [kind]):
        if caller.now - game.touched < _ABANDONED_AFTER:
            controls = [rescue_buttons()] if caller.user == game.host else []
            return scoped(Screen(refusal(mention(game.host)), controls=controls), game.id, state_of(game))
    return None


def _one_class(host: str) -> str:
    return _("{teacher} is already teaching here, and a channel has room for one class.", teacher=host)


def _one_show(host: str) -> str:
    return _("{host} already has a show on here. Press **Join** on its newest message.", host=host)


COMMANDS: CommandHandlers = {
    commands.Sandwich: piles,
    commands.Liar: piles,
    commands.Show: show,
    commands.Challenge: challenge,
    commands.Perform: put_on_a_show,
    commands.Class: teach,
}
