"""Crack the code: work out the five-card trick's code from rows that it has solved."""

from typing import Any

from bot.games.common import SHOW_GAME
from bot.games.crack.board import SHARE, board
from bot.games.crack.guessing import CLUE, GUESS, LOOK, PICK, PRIVATE_CLUE, REVEAL, STOP, TYPE
from bot.games.crack.own_hand import CHOOSE, OPEN_FORM, PRIVATE_CHOOSE, TAP
from bot.games.crack.state import Crack, DailyCrack, SharedCrack, start
from bot.games.game import Game

__all__ = ["GAMES", "start"]

_COMMON = (GUESS, PICK, TYPE, LOOK, STOP)

GAMES: tuple[Game[Any], ...] = (
    Game(
        Crack, board, (*_COMMON, PRIVATE_CLUE, OPEN_FORM, PRIVATE_CHOOSE, TAP, SHOW_GAME), STOP, private=True
    ),
    Game(SharedCrack, board, (*_COMMON, CLUE, OPEN_FORM, CHOOSE, TAP, REVEAL), STOP),
    Game(DailyCrack, board, (*_COMMON, PRIVATE_CLUE, SHARE, SHOW_GAME), STOP, private=True),
)
