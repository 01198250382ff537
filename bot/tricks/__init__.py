"""Each trick's words, choices and lesson."""

from functools import lru_cache

from bot.tricks.big import Big
from bot.tricks.classic import Classic
from bot.tricks.coin import Coin
from bot.tricks.four import Four
from bot.tricks.trick import STANDARD, Trick
from engine import Convention

__all__ = ["STANDARD", "TRICKS", "Classic", "Trick", "trick_for"]

_LISTED: list[type[Trick]] = [Classic, Four, Coin, Big]
TRICKS = {trick.key: trick for trick in _LISTED}


@lru_cache(maxsize=256)
def trick_for(key: str, convention: Convention = STANDARD) -> Trick:
    return TRICKS[key](convention)
