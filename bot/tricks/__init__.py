"""Each trick's words, choices and lesson."""

from functools import lru_cache

from bot.tricks.big import Big
from bot.tricks.classic import Classic
from bot.tricks.coin import Coin
from bot.tricks.four import Four
from bot.tricks.protocol import Trick
from engine import Convention

_WITHOUT_CONVENTIONS = {trick.key: trick for trick in (Four(), Coin(), Big())}
TRICKS = (Classic.key, *_WITHOUT_CONVENTIONS)
STANDARD = Convention()


@lru_cache(maxsize=256)
def trick_for(key: str, convention: Convention = STANDARD) -> Trick:
    return Classic(convention) if key == Classic.key else _WITHOUT_CONVENTIONS[key]
