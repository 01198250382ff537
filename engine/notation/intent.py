"""Whether a message was meant as cards at all."""

import re
from collections.abc import Sequence

from engine.notation.diagnostics import is_mistyped_card
from engine.notation.hands import MAX_LENGTH
from engine.notation.parser import STRAYS, Kind, Token, read


def looks_like_cards(text: str) -> bool:
    """Whether a message was meant as cards, even if mistyped, and is not ordinary chat."""
    if len(text) > MAX_LENGTH:
        return False
    tokens = read(text)
    cards = [token for token in tokens if token.kind is Kind.CARD]
    if len(cards) < 3 or _are_only_noises(cards):
        return False
    strays = [token for token in tokens if token.kind in STRAYS]
    if len(strays) == 1 and len(cards) > 3:
        return True
    return len(strays) <= 2 and all(map(is_mistyped_card, strays))


def _are_only_noises(cards: Sequence[Token]) -> bool:
    """Aces spell "ha ha ha" and "asadah". Typed as cards they differ, and capitals or spaces part them."""
    if not all(re.fullmatch("(?:a[cdhs]|[cdhs]a)+", token.word.text) for token in cards):
        return False
    run_together = any(len(token.word.text) > 2 and token.word.typed[1:].islower() for token in cards)
    return run_together or len({token.suit for token in cards}) < 3
