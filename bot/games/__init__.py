"""One module a game: its state, its moves and its screens. All pure."""

from typing import Any

from bot.games import crowd, hidden_card, practice, sandwich
from bot.games.protocol import Game

_ALL: tuple[Game[Any], ...] = (hidden_card.GAME, crowd.GAME, practice.GAME, sandwich.GAME)
GAMES = {game.state.kind: game for game in _ALL}
