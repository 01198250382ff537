"""A word with its meaning, and the questions that are asked of its neighbours."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import DECK, Card, Toss
from engine.notation.scanner import Word
from engine.notation.vocabulary import HARMLESS, WARNINGS, Kind

Item = Card | None | int | Toss  # None is a face-down card, and an int is a number of the 124 deck

IN_ROW = (Kind.CARD, Kind.NUMBER, Kind.BACK)
PROSE = (*HARMLESS, *WARNINGS, Kind.PLACE, Kind.UNKNOWN)


class Spelling(NamedTuple):
    """A card, and the keys that spelt it."""

    card: Card
    rank: str = ""
    suit: str = ""
    suit_first: bool = False


class Token(NamedTuple):
    kind: Kind
    word: Word
    value: int = 0
    spelling: Spelling = Spelling(DECK[0])  # of a CARD
    second_half: Word | None = None  # of a card typed as two words
    is_linked: bool = False  # by "of"

    @property
    def card(self) -> Card:
        return self.spelling.card

    @property
    def after(self) -> str:
        return (self.second_half or self.word).after


EDGE = Token(Kind.EDGE, Word("", "", "", "", ""))


def at(tokens: Sequence[Token], place: int) -> Token:
    return tokens[place] if 0 <= place < len(tokens) else EDGE


def neighbours(tokens: Sequence[Token], place: int) -> tuple[Token, Token]:
    """What stands on either side, past such words as "and the"."""
    return _past_joiners(tokens, place, -1), _past_joiners(tokens, place, 1)


def _past_joiners(tokens: Sequence[Token], place: int, step: int) -> Token:
    nearby = (at(tokens, place + step * distance) for distance in (1, 2, 3))
    return next((token for token in nearby if token.kind is not Kind.JOINER), at(tokens, place + step))


def places_of(tokens: Sequence[Token], *kinds: Kind) -> list[int]:
    return [place for place, token in enumerate(tokens) if token.kind in kinds]
