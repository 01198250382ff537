"""Which pile a message names. It is exact: one word that the lists lack, and the message is no answer."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from bot.commands.phrases import (
    LONGEST_REMARK,
    Line,
    PileWords,
    Side,
    languages_for,
    phrases,
    plain_words,
    spellings,
    split_into,
)

__all__ = ["Line", "PileAnswer", "Side", "pile_answer"]

_BEFORE_A_NUMBER = re.compile(r"(?<=[^\W\d])(?=\d)")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")


class PileAnswer(NamedTuple):
    place: int | Side  # a number counts from 1
    line: Line | None  # what they called it, if anything


def pile_answer(text: str, language: str | None, addressed: bool) -> PileAnswer | None:
    """Overheard, it must be in the listener's language. With none given, any will do."""
    if len(text) > LONGEST_REMARK:
        return None
    words = _words(text, addressed)
    readers = [_reader(code) for code in (languages_for(language) if language else phrases())]
    if language and (words in readers[0].hedges or readers[0].is_an_idiom(words)):
        return None  # “um” is a pile only in Portuguese
    heard = readers if addressed or not language else readers[:1]
    return next(filter(None, (reader.answer(words, addressed) for reader in heard)), None)


class _Reader:
    def __init__(self, lists: PileWords) -> None:
        self.hedges = _forms(lists.hedges)
        self._frame = _forms(lists.frame)
        self._pronouns = _forms(lists.pronouns)
        self._idioms = _forms(lists.idioms)
        self._idiom_endings = tuple(f" {ending}" for ending in _forms(lists.idiom_endings))
        self._lines = {form: line for line, names in lists.lines.items() for form in _forms(names)}
        self._places: dict[str, int | Side] = {
            form: side for side, names in lists.sides.items() for form in _forms(names)
        }
        for number, names in lists.numbers.items():
            ordinals = (f"{number}{gap}{ending}" for ending in lists.ordinal_endings for gap in ("", " "))
            self._places |= dict.fromkeys(_forms([str(number), *names, *ordinals]), number)
        self._known = {*self.hedges, *self._frame, *self._lines, *self._places}

    def is_an_idiom(self, words: str) -> bool:
        return words in self._idioms or f" {words}".endswith(self._idiom_endings)

    def answer(self, words: str, addressed: bool) -> PileAnswer | None:
        parts = split_into(self._known, words)
        called = [line for line in (Line.ROW, Line.COLUMN, Line.PILE) if line in map(self._lines.get, parts)]
        line = called[0] if called else None
        is_sure = addressed or line is not None
        skipped = self._frame.union(self._lines, self.hedges if is_sure else ())
        rest = [part for part in parts if part not in skipped]
        if len(rest) == 2 and rest[1] in self._pronouns:
            rest.pop()
        if len(rest) != 1 or self.is_an_idiom(words):
            return None
        place = int(rest[0]) if line and rest[0].isdecimal() else self._places.get(rest[0])
        if place is None or (isinstance(place, Side) and not is_sure):
            return None
        return PileAnswer(place, line)


@cache
def _reader(language: str) -> _Reader:
    return _Reader(phrases()[language].piles)


def _forms(texts: Iterable[str]) -> set[str]:
    return {_words(text, addressed=False) for text in spellings(texts)}


def _words(text: str, addressed: bool) -> str:
    """Emoji are ignored in what is said to the bot. Suits stay, as “3♣” is no pile."""
    words = _STRETCHED.sub(r"\1\1", _BEFORE_A_NUMBER.sub(" ", plain_words(text)))
    kept = (
        char for char in words if not addressed or char in "♣♦♥♠♧♢♡♤❤" or unicodedata.category(char) != "So"
    )
    return " ".join("".join(kept).split())
