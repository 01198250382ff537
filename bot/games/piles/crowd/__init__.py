"""A pile game for a whole channel: the same deals for all, and a card for each."""

from bot.games.game import Game
from bot.games.piles.crowd import moves
from bot.games.piles.crowd.board import board
from bot.games.piles.crowd.state import Crowd, start

__all__ = ["GAME", "start"]

GAME = Game(Crowd, board, moves.MOVES, moves.STOP)
