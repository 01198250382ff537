"""What a message says, whatever game may be listening: a pile, cards, a plain phrase, or none of them."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from bot.commands.meanings import asks_why, plain_meaning
from bot.commands.phrases import Meaning, plain_words
from bot.commands.pile_answers import PileAnswer, pile_answer
from bot.tricks.typed import readings_of
from bot.ui.pieces import Pieces
from bot.ui.translation import ENGLISH, language
from engine.notation import MAX_LENGTH, TypedCards, read_cards

_CODE_IN_CHAT = re.compile(r"\s\d+[cdhs]\b|\b\d+[cdhs]\s")  # “10s lol”, “in 2h”


@dataclass(frozen=True)
class Said:
    text: str
    addressed: bool  # if not, everyday words mean nothing, and nor do other languages
    language: str | None = field(default_factory=language)  # None until it is known who is listening
    authors_languages: frozenset[str] = frozenset()  # in which a letter may stand for another card
    supposed: Meaning | None = None  # what its nearest examples mean, if that is to be taken for it

    def in_language(self, code: str) -> Self:
        return self if code == self.language else replace(self, language=code)

    def is_label(self, label: str) -> bool:
        return self.addressed and bool(self._words) and plain_words(label).lstrip("♣♦♥♠ ") == self._words

    @cached_property
    def pile(self) -> PileAnswer | None:
        return pile_answer(self.text, self.language, self.addressed)

    @cached_property
    def meaning(self) -> Meaning | None:
        if self.supposed or not self.addressed or self.pile:
            return self.supposed
        reader = self.language or ENGLISH
        if len(next(iter(self.readings), ())) == 1 and asks_why(self.text, reader):
            return Meaning.HOW  # and so no guess at that card, nor a claim to it
        return plain_meaning(self.text, reader)

    @cached_property
    def cards(self) -> TypedCards:
        return read_cards(self.text, self.authors_languages)

    @property
    def readings(self) -> tuple[Pieces, ...]:
        return readings_of(self.cards)

    @property
    def has_numbers(self) -> bool:
        """Those of the big deck, perhaps."""
        return any(isinstance(piece, int) for reading in self.readings for piece in reading)

    @property
    def has_cards(self) -> bool:
        """Any were tried, rightly typed or not. Overheard, they must be a row, or sure."""
        if self.has_numbers:
            return False
        if self.addressed or self.cards.is_row:
            return bool(self.readings or self.cards.slip)
        is_a_remark = len(next(iter(self.readings), ())) > 2 and not self.is_row  # “I had AS KD 7C”
        return self.cards.sure and not (is_a_remark or _CODE_IN_CHAT.search(self.text))

    @property
    def is_row(self) -> bool:
        """Or a hand, perhaps with a slip in it, or a card short. Numbers turn up too often to count."""
        is_bare = self.cards.sure and len(self.readings[0]) == len(self.text.split()) > 2
        return (self.cards.is_row or is_bare) and not self.has_numbers

    @cached_property
    def _words(self) -> str:
        return plain_words(self.text[: MAX_LENGTH + 1])
