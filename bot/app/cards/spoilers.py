"""Finds the open rounds that a row or a hand would give away, and takes whoever is told out of them."""

from collections.abc import Callable
from typing import NamedTuple

from bot import commands
from bot.app.context import Context
from bot.app.responses import Board
from bot.app.running.events import SitOut
from bot.app.running.transaction import state_of
from bot.games.crack.state import DailyCrack
from bot.games.likeness import holds_the_row, is_too_like
from bot.games.state import Round, guarded_rows
from bot.store.games import Record
from bot.ui.pieces import BACK, Piece, Pieces, spelled_row
from bot.ui.screens import Refusal
from bot.ui.translation import _

IN_MIND_FOR = 24 * 3600  # after its last move, for a game that is not played across a server


class AtRisk(NamedTuple):
    game: int
    round: Round


async def at_risk(context: Context, row: Pieces = (), hand: Pieces = ()) -> list[AtRisk]:
    """Only what is showing counts, so the answer tells nothing. Their own tests are refused outright."""
    caller = context.caller

    def gives_away(asked: Pieces) -> bool:
        return (bool(row) and is_too_like(row, asked)) or holds_the_row(hand, asked)

    await _refuse_their_daily_puzzle(context, {*row, *hand})
    found = [
        (record, each)
        for record in await _guarding(context, row, gives_away)
        for each in state_of(record).open_rounds
        if gives_away(each.row)
    ]
    if any(each.is_a_test and each.is_open_to(caller.user) for _record, each in found):
        raise Refusal(_("That row is from your own check, so I will not read it."))
    return [AtRisk(record.id, each) for record, each in found if _is_in_play(context, record, each, row)]


async def sit_out(context: Context, rounds: list[AtRisk]) -> tuple[Board, ...]:
    """The boards that this changes."""
    events = ((game, SitOut(context.caller.user, each.row)) for game, each in rounds)
    return tuple([board for event in events for board in (await context.runner.submit(*event)).others])


async def _guarding(context: Context, row: Pieces, gives_away: Callable[[Pieces], bool]) -> list[Record]:
    games, caller = context.store.games, context.caller
    guarded = await games.guarded_rows(caller.guild, caller.channel, caller.user, spelled_row(row))
    loaded = [await games.load(game) for game, rows in guarded if any(map(gives_away, guarded_rows(rows)))]
    return list(filter(None, loaded))


def _is_in_play(context: Context, record: Record, round: Round, row: Pieces) -> bool:
    """The very row is guarded farther afield than its like, as nobody comes by it honestly."""
    caller, is_here = context.caller, record.channel == context.caller.channel
    if is_here and caller.is_alone:  # its player may be handing the phone to a friend
        return False
    if record.due and record.due <= caller.now:
        return False
    is_the_very_row = row == round.row and BACK not in row
    is_in_this_server = caller.guild is not None and record.guild == caller.guild
    if round.for_a_group and (is_the_very_row or is_in_this_server):
        return True
    return (is_here or (is_the_very_row and is_in_this_server)) and caller.now - record.touched < IN_MIND_FOR


async def _refuse_their_daily_puzzle(context: Context, pieces: set[Piece]) -> None:
    """In any other code, a row that it shows would get a confident wrong answer."""
    for puzzle in map(DailyCrack.from_json, await context.store.puzzles.open_states(context.caller.user)):
        if any(set(row) <= pieces for row in (*puzzle.solved, puzzle.row)):
            raise Refusal(
                _("That row is from your daily puzzle, so I will not read it."),
                commands.Daily().button(_("Daily puzzle"), "primary"),
            )
