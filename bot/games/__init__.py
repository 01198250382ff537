"""One module or package a game: its state, its moves and its screens. All pure."""

from typing import Any

from bot.games import crowd, hidden_card, practice, sandwich
from bot.games.game import Game

_ALL: tuple[Game[Any], ...] = (crowd.GAME, hidden_card.GAME, practice.GAME, sandwich.GAME)
GAMES = {game.state.kind: game for game in _ALL}
