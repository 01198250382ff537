"""Any trick that hides something, with people or the bot in each role.

/assistant, /magician, /show and /challenge are this one game in four modes.
"""

from bot.games.common import BRING_BACK
from bot.games.game import Game
from bot.games.hidden_card import aftermath, ending, guessing, guiding, laying, reading, seating
from bot.games.hidden_card.board import board
from bot.games.hidden_card.state import HiddenCard

GAME = Game(
    HiddenCard,
    board,
    [
        *seating.MOVES,
        *laying.MOVES,
        *guessing.MOVES,
        guiding.GUIDE,
        *reading.MOVES,
        *ending.MOVES,
        *aftermath.MOVES,
        BRING_BACK,
    ],
    ending.STOP,
    ending.time_up,
)
