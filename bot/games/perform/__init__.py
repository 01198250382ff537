"""A show for a whole channel, which runs itself once the host has pressed Start."""

from bot.games.game import Game
from bot.games.perform import moves, pacing, parts
from bot.games.perform.board import board
from bot.games.perform.state import Performance, start

__all__ = ["GAME", "Performance", "start"]

GAME = Game(Performance, board, [*moves.MOVES, *parts.MOVES], moves.STOP, pacing.time_up, pacing.by_hand)
