"""Any trick that hides something, staged with people or the bot in each role.

/assistant, /magician, /show and /challenge are all this one game.
"""

from bot.games.hidden_card import moves
from bot.games.hidden_card.board import board
from bot.games.hidden_card.state import Act
from bot.games.protocol import Game

GAME = Game(Act, board, moves.MOVES, moves.ANY_STEP, moves.NEEDS_CONVENTIONS, moves.FORMS)
