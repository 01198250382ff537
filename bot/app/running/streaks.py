"""A drill shows the streak that /stats does, read once its answer is committed."""

from dataclasses import replace

from bot.app.responses import Response, board_screen
from bot.games.drills.common import Drill
from bot.games.state import State
from bot.store import StoreError
from bot.store.scores import Scores
from bot.ui.translation import speaking


async def with_streak(
    scores: Scores, game: int, state: State, result: Response | Exception
) -> Response | Exception:
    """`state` is what `result` shows. Anything but a drill's verdict is left as it is."""
    if not (isinstance(result, Response) and result.replaces and result.private):
        return result
    if not (isinstance(state, Drill) and state.phase == "answered"):
        return result
    try:
        streak = await scores.streak(state.host, state.trick_key, state.scored_role)
    except StoreError:
        return result  # the answer is saved, so its verdict is owed, with or without a streak
    with speaking(result.private.language):
        return replace(result, private=board_screen(game, replace(state, streak=streak)))
