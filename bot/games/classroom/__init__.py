"""A teacher takes a class through the five-card trick, from wonder to a check."""

from bot.games.classroom import moves, parts
from bot.games.classroom.board import board
from bot.games.classroom.state import Classroom, start
from bot.games.classroom.teacher import teachers_view
from bot.games.game import Game

__all__ = ["GAMES", "Classroom", "start", "teachers_view"]

GAMES = (Game(Classroom, board, [*moves.MOVES, *parts.MOVES], moves.STOP),)
