"""Keeps the bot as magician from giving away a secret that people are still guessing at."""

from bot import commands
from bot.app.context import Context
from bot.app.responses import Response
from bot.app.running.events import Play
from bot.app.running.transaction import state_of
from bot.games.crack.state import DailyCrack
from bot.games.hidden_card import reading
from bot.games.hidden_card.state import HiddenCard
from bot.games.likeness import is_too_like
from bot.games.state import Round
from bot.store.games import Record
from bot.tricks.typed import as_row
from bot.ui.pieces import BACK, Pieces, spelled_row
from bot.ui.screens import Refusal
from bot.ui.translation import _

# An /assistant row has no prize, so it is minded only in its channel, and only for this long after a move.
_MINDED_FOR = 24 * 3600


async def laid_here(context: Context, text: str) -> HiddenCard | None:
    """The game that lately showed this row in the caller's channel."""
    recent = await context.store.games.recent_in(
        context.caller.channel, HiddenCard.kind, context.caller.now - _MINDED_FOR
    )
    states = map(state_of, recent)
    games = [
        game for game in states if isinstance(game, HiddenCard) and game.row and not game.mode.row_is_told
    ]
    rows = {trick: as_row(trick, text) for trick in {game.trick for game in games}}
    return next((game for game in games if rows[game.trick] == game.row), None)


async def divert(context: Context, magician: HiddenCard, row: Pieces, typed: bool) -> Response | None:
    """Refuses a row that would spoil a group's game. One that would spoil less is read in private."""
    await _check_daily(context, row)
    guarding = await _open_rounds(context, row)
    at_risk = [(record, game) for record, game in guarding if is_too_like(row, game.row)]
    if any(game.for_a_group for _record, game in at_risk):
        raise Refusal(reading.GUARDED())
    watched = [
        record
        for record, _game in at_risk
        if record.channel == context.caller.channel and context.caller.now - record.touched < _MINDED_FOR
    ]
    if not watched or context.caller.is_alone:
        return None
    if typed:
        ask = commands.Magician(spelled_row(row), type(magician.trick), magician.partner)
        raise Refusal(
            _("People are still guessing at that row, so my lips are sealed."),
            ask.button(_("Tell me privately")),
        )
    aside = reading.private_reading(reading.read(magician, row))
    for record in watched:  # this ends their own guessing
        await context.runner.submit(record.id, Play(context.caller, reading.CONSULT))
    return Response(aside)


async def submit_unless_spoiling(context: Context, game: int, play: Play) -> Response:
    move = play.move
    record = await context.store.games.load(game) if move.reads or move.lays else None
    state = state_of(record) if record else None
    if state and move.lays and (hand := move.lays(state, play.arg, play.text)):
        await check_hand(context, hand)
    if isinstance(state, HiddenCard) and move.reads:
        row = move.reads(state, play.arg, play.text)  # if it is none, the game says why
        if row and (aside := await divert(context, state, row, play.typed)):
            return aside
    return await context.runner.submit(game, play)


async def check_hand(context: Context, hand: Pieces) -> None:
    """Laying a hand that holds a guarded row would test a guess at it, and Reveal could announce it."""
    await _check_daily(context, hand)
    for _record, game in await _open_rounds(context, ()):
        showing = set(game.row) - {BACK}
        if game.for_a_group and len(showing) > 1 and showing <= set(hand):
            raise Refusal(reading.GUARDED())


async def _check_daily(context: Context, pieces: Pieces) -> None:
    """In any other code, a row that their daily puzzle shows would get a confident wrong answer."""
    for puzzle in map(DailyCrack.from_json, await context.store.puzzles.open_states(context.caller.user)):
        if any(set(row) <= set(pieces) for row in (*puzzle.solved, puzzle.row)):
            raise Refusal(
                _("That row is from your daily puzzle, so I will not read it."),
                commands.Daily().button(_("Daily puzzle"), "primary"),
            )


async def _open_rounds(context: Context, row: Pieces) -> list[tuple[Record, Round]]:
    guarding = await context.store.games.guarding(
        spelled_row(row), context.caller.guild, context.caller.channel
    )
    in_time = (record for record in guarding if not record.due or context.caller.now < record.due)
    return [(record, found) for record in in_time for found in state_of(record).open_rounds]
