"""Two people take turns to lay a row and to name what it hides: in `/practice partner:`, and in a class."""

from bot.games.pairs.partners import GAME, start

__all__ = ["GAME", "start"]
