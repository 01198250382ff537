"""Reads cards as people type them. A word is understood, is plainly talk, or is named in an error.

`scanner` cuts text into words, `translation` puts those of other languages into English, and `parser` makes
cards of them. `sentence` weighs the words left over, `order` looks for signs of another order, and `hands`
accepts or refuses the whole.
"""

from engine.notation.hands import MAX_LENGTH, parse_cards, parse_cards_and_toss, parse_numbers, parse_row
from engine.notation.intent import looks_like_cards, tries_cards

__all__ = [
    "MAX_LENGTH",
    "looks_like_cards",
    "parse_cards",
    "parse_cards_and_toss",
    "parse_numbers",
    "parse_row",
    "tries_cards",
]
