"""What the deck of 124 and the coin trick share, as they share a method."""

from bot.tricks.berlekamp.lesson import method_pages
from bot.tricks.berlekamp.trick import Berlekamp

__all__ = ["Berlekamp", "method_pages"]
