"""The shape of one language's card words."""

from collections.abc import Mapping
from typing import NamedTuple


class Language(NamedTuple):
    """Written in lower case, with accents. Whoever types may leave those out.

    Card words are lists, parted by spaces, so that a near miss can be told. From `numbers` to `talk`, they
    are regular expressions that match whole words, and the first that matches wins.
    """

    ranks: tuple[str, ...]  # from the ace to the king
    letters: Mapping[str, int]  # ranks that count only beside a suit symbol or word
    suits: Mapping[str, str]
    links: str  # the "of" between a rank and its suit
    other_decks: str  # refused by name
    jokers: str
    also_english: str  # words that, alone, do not show that a message is in this language
    numbers: str  # that are no rank, and must not be skipped as talk
    set_phrases: str  # talk that would otherwise read as one of the kinds below, or as a card
    changes: str  # may take back or reorder cards
    conventions: str
    face_down: str
    glossary: Mapping[str, str]  # words that the parser knows in English
    talk: str  # common words that would be named as slips, or that show the language
    suit_first: bool = False  # in one word, as in "Herzdame". The Spanish "picados" is no card.
