"""Keeps track of what a person has in front of them, since what they type answers that and nothing else."""

from dataclasses import replace

from bot.app.context import Context
from bot.app.responses import Response
from bot.app.running.events import InView
from bot.app.running.transaction import state_of
from bot.games import GAMES
from bot.ui.custom_ids import START
from bot.ui.screens import Screen

_PRIVATE_KINDS = [kind for kind, game in GAMES.items() if game.private]


def remember(context: Context, response: Response) -> None:
    """Panels and remarks have no stored state, so their buttons are held in memory."""
    caller, memory, shown = context.caller, context.memory, response.private or response.public
    key = caller.channel, caller.user
    if not (caller.typing and (shown or response.board)):
        return
    if caller.guild and caller.typing.bare_cards:
        memory.just_answered[key] = True
    # In a server, what was shown in private must not be pressed aloud.
    may_be_typed = caller.is_alone or (context.typed and not response.asks)  # the board has its own rules
    if isinstance(shown, Screen) and shown.buttons and may_be_typed:
        memory.newest_screens[key] = replace(shown, scene=None, prompt="")
    elif response.board or not response.rejected:
        memory.newest_screens.pop(key, None)


async def record(context: Context, response: Response, shown_at: float | None) -> None:
    """In a DM, tells each private game whether its question is the newest. This outlasts a restart.

    `shown_at` is Discord's time for the response's private screen, if that arrived.
    """
    caller, screen = context.caller, response.private
    if not caller.is_alone:
        return
    asked = screen.scope if isinstance(screen, Screen) and response.asks else None
    if asked and asked.kind in _PRIVATE_KINDS and shown_at:
        await context.runner.submit(asked.game, InView(asked.step, shown_at))
    is_a_panel = isinstance(screen, Screen) and any(
        each.action.scope not in (None, START) for each in screen.buttons
    )
    if asked or response.board or is_a_panel:
        for game in await context.store.games.open_in(caller.channel, _PRIVATE_KINDS):
            state = state_of(game)
            if state.shown_at is not None and not (asked and asked.game == game.id):
                await context.runner.submit(game.id, InView(state.step, None))
