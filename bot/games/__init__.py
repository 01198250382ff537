"""One module or package a game: its state, its moves and its screens. All pure."""

from typing import Any

from bot.games import classroom, crack, hidden_card, pairs, perform
from bot.games.drills import card_drill, pile_drill
from bot.games.game import Game
from bot.games.piles import crowd, solo

_ALL: tuple[Game[Any], ...] = (
    crowd.GAME,
    hidden_card.GAME,
    pairs.GAME,
    perform.GAME,
    card_drill.GAME,
    solo.GAME,
    *classroom.GAMES,
    *crack.GAMES,
    *pile_drill.GAMES,
)
GAMES = {game.state.kind: game for game in _ALL}
