"""The shape of one language's words."""

from collections.abc import Mapping
from typing import NamedTuple


class Language(NamedTuple):
    """Each list is in lower case, parted by spaces. Whoever types may leave out accents and apostrophes.

    `_` joins the words of a phrase and `/` parts choices, so `lay/laid_out` is two phrases. The longest
    phrase wins. Only in the lists that warn, a `*` after three letters or more stands for any ending.
    """

    code: str
    ranks: tuple[str, ...]  # from the ace to the king
    suits: tuple[str, str, str, str]  # clubs, diamonds, hearts, spades
    links: str  # the "of" between a rank and its suit
    tosses: tuple[str, str]  # heads, tails
    backs: str
    other_decks: str
    jokers: str
    places: tuple[str, ...]  # first to fifth, last, and hidden

    # Harmless words. A word belongs here only if no sentence of them can deny, take back or reorder cards.
    # If it can, list only the phrases in which it is harmless.
    joiners: str  # may stand between cards. The first is "and".
    nouns: str  # as in "the last card" and "the coin"
    copulas: str
    asking: str  # as in "guess the fifth"
    asides: str  # may stand around a row, and around one card that is a guess
    talk: str  # may stand around a row. "I see 7C" is no guess.

    # Words that warn. Safety does not rest on these: they choose the message, and make `parse_cards` refuse.
    reversals: str
    changes: str
    conventions: str

    letters: Mapping[str, int] = {}  # what its speakers mean by a rank's letter
    suit_letters: Mapping[str, str] = {}  # and by a suit's, the likeliest first
    settled_by: str = ""  # letters that show a row to be in English ones
    suit_first: bool = False  # in one word, as in "Herzdame". The Spanish "picados" is no card.
    also_english: str = ""  # words that, alone, do not show that a message is in this language
