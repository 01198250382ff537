from typing import Any

from bot.games.game import Game

GAMES: tuple[Game[Any], ...] = ()
