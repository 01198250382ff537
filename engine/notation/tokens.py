"""A word with its meaning, and the questions that are asked of its neighbours."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import DECK, Card, Toss
from engine.notation.scanner import Word
from engine.notation.vocabulary import ENGLISH, HARMLESS, WARNINGS, Kind

Item = Card | None | int | Toss  # None is a face-down card, and an int is a number of the 124 deck

FULL_ROW, SHORT_ROW = 4, 3  # of the five-card and the four-card trick
IN_ROW = (Kind.CARD, Kind.NUMBER, Kind.BACK)
PROSE = (*HARMLESS, *WARNINGS, Kind.PLACE, Kind.UNKNOWN)


class Spelling(NamedTuple):
    """A card, and the keys that spelt it."""

    card: Card
    rank: str = ""
    suit: str = ""
    suit_first: bool = False
    is_english: bool = True  # and not in another language's letters, such as "RP"

    @property
    def has_suit_letter(self) -> bool:
        return self.suit in ("c", "d", "h", "s")

    @property
    def has_foreign_suit(self) -> bool:
        return len(self.suit) > 2 and self.suit not in ENGLISH.names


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

    @property
    def is_attached(self) -> bool:
        """To the word before it, as a question mark is at the end of a sentence."""
        return not self.word.before.strip("*_`|!)\"'")


EDGE = Token(Kind.EDGE, Word("", "", "", "", ""))


def at(tokens: Sequence[Token], place: int) -> Token:
    return tokens[place] if 0 <= place < len(tokens) else EDGE


def neighbours(tokens: Sequence[Token], place: int) -> tuple[Token, Token]:
    """What stands on either side, past such words as "and the"."""
    return _past_joiners(tokens, place, -1), _past_joiners(tokens, place, 1)


def _past_joiners(tokens: Sequence[Token], place: int, step: int) -> Token:
    for distance in (1, 2, 3):
        token = at(tokens, place + step * distance)
        if token.kind is not Kind.JOINER:
            break
    return token


def places_of(tokens: Sequence[Token], *kinds: Kind) -> list[int]:
    return [place for place, token in enumerate(tokens) if token.kind in kinds]
