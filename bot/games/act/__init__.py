"""Any trick that hides something, staged with people or the bot in each role.

/assistant, /magician, /show and /challenge are all this one game.
"""

from bot.games.act import moves
from bot.games.act.board import board
from bot.games.act.state import Act
from bot.games.protocol import Game

GAME = Game(Act, board, moves.MOVES, moves.ANY_STEP, moves.NEEDS_CONVENTIONS, moves.FORMS)
