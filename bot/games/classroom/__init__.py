"""A teacher takes a class through the five-card trick, from wonder to a check."""

from bot.games.classroom import embedded, moves
from bot.games.classroom.board import board
from bot.games.classroom.state import Classroom, start
from bot.games.classroom.teacher import rescue_buttons, teachers_view
from bot.games.game import Game

__all__ = ["GAMES", "Classroom", "rescue_buttons", "start", "teachers_view"]

GAMES = (Game(Classroom, board, [*moves.MOVES, *embedded.MOVES], moves.STOP),)
