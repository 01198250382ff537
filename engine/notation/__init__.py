"""Reads cards as people type them. A reading is sure only if every word and sign is known to be harmless.

`scanner` cuts text into words, `vocabulary` gives them meanings, `parser` and `letters` make cards of them,
and `message` picks out the row. `slips` finds what cannot be read, and `intent` what is only talk. `doubts`,
`marks` and `ambiguity` find why a reading is unsure, and `reader` gives the verdict.
"""

from engine.notation.reader import MAX_LENGTH, TypedCards, parse_cards, read_cards
from engine.notation.tokens import Item

__all__ = ["MAX_LENGTH", "Item", "TypedCards", "parse_cards", "read_cards"]
