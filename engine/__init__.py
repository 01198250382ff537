"""The mathematics of the tricks: standard library only, no I/O. docs/engine.md is the reference."""

from engine.bigdeck import BigDeckTrick, CoinTrick
from engine.cards import Card, Layout
from engine.convention import Convention
from engine.errors import TrickError
from engine.five import FiveCardTrick
from engine.four import FourCardTrick
from engine.liar import LiarTrick
from engine.notation import parse_cards
from engine.piles import PileTrick

__all__ = [
    "BigDeckTrick",
    "Card",
    "CoinTrick",
    "Convention",
    "FiveCardTrick",
    "FourCardTrick",
    "Layout",
    "LiarTrick",
    "PileTrick",
    "TrickError",
    "parse_cards",
]
