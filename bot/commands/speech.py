"""What a message says, whatever game may be listening: a pile, an intent, cards, or none of them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.commands.vocabulary import ENGLISH, Intent, Line, Side, Vocabulary
from engine.notation import MAX_LENGTH, looks_like_cards, tries_cards

# Markdown, quotes and a keycap's frame. Other marks make chat of a digit: +1, <3.
_DECORATION = re.compile(
    r"[*_`|#,\"“”«»\ufe0f\u20e3]|(?<=[^\W\d])[:=-]|(?<=\d)-(?=[^\W\d])|(?<!\d)[.!?…]+|[.!?…]+(?!\d)"
)
_APOSTROPHES = re.compile("['’]")
_NUMBERS = re.compile(r"[\s,]*(?:\d{1,3}\b[\s,.?]*)+")
_LONGEST_REMARK = 120


class PileAnswer(NamedTuple):
    place: int | Side  # a number counts from 1
    line: Line | None  # what they called it, if anything


@dataclass(frozen=True)
class Said:
    text: str
    addressed: bool  # if not, everyday words mean nothing

    @cached_property
    def pile(self) -> PileAnswer | None:
        return _pile_answer(self._words, ENGLISH, self.addressed)

    @cached_property
    def intent(self) -> Intent | None:
        if not self.addressed or self.pile or self.looks_like_a_row:
            return None
        return _intent(self._words, ENGLISH)

    @cached_property
    def command_asked_for(self) -> str | None:
        """As it would be typed, for a request in everyday words."""
        if self.intent is Intent.HELP or (self.addressed and not self._words and self.text in ("", "?")):
            return "help"
        if self.intent is Intent.LEARN:
            return "learn"
        if self.intent is not Intent.TRICK:
            return None
        named = (
            command
            for command, words in ENGLISH.tricks.items()
            if re.search(rf"\b(?:{words})\b", self._words)
        )
        return next(named, "sandwich")

    @cached_property
    def looks_like_a_row(self) -> bool:
        """Or a hand, perhaps with a slip in it."""
        return looks_like_cards(self.text)

    @cached_property
    def has_cards(self) -> bool:
        """Any were tried, rightly typed or not. Overheard, they must be nearly all that it says."""
        may_be_few = self.addressed or len(self._words.split()) <= 4
        return self.looks_like_a_row or (may_be_few and tries_cards(self.text[:MAX_LENGTH]))

    @cached_property
    def has_numbers(self) -> bool:
        """Those of the big deck, perhaps."""
        return len(self.text) <= MAX_LENGTH and bool(_NUMBERS.fullmatch(self._words))

    @cached_property
    def _words(self) -> str:
        plain = unicodedata.normalize("NFKC", self.text[: MAX_LENGTH + 1]).lower()
        return " ".join(_DECORATION.sub(" ", _APOSTROPHES.sub("", plain)).split())


def _pile_answer(words: str, vocabulary: Vocabulary, addressed: bool) -> PileAnswer | None:
    if len(words) > _LONGEST_REMARK or re.fullmatch(vocabulary.idioms, words):
        return None
    words = re.sub(r"(?<=[^\W\d])(?=\d)", " ", _without_emoji(words) if addressed else words)
    line = next(
        (line for line, names in vocabulary.lines.items() if re.search(rf"\b(?:{names})\b", words)), None
    )
    is_sure = addressed or line is not None
    skipped = (*vocabulary.lines.values(), vocabulary.frame, *([vocabulary.hedges] if is_sure else []))
    rest = " ".join(re.sub(rf"\b(?:{'|'.join(skipped)})\b", " ", words).split())
    places: dict[int | Side, str] = {
        number: f"{number}|{names}" for number, names in vocabulary.numbers.items()
    }
    if is_sure:
        places.update(vocabulary.sides.items())
    for place, names in places.items():
        if re.fullmatch(f"(?:{names})(?: (?:{vocabulary.pronoun}))?", rest):
            return PileAnswer(place, line)
    return PileAnswer(int(rest), line) if line and rest.isdecimal() else None


def _intent(words: str, vocabulary: Vocabulary) -> Intent | None:
    """Sought without the courtesies first, so that “wow, again” is no mere praise."""
    words = _without_emoji(words)
    if len(words) > _LONGEST_REMARK:
        return None
    bare = re.sub(f"^(?:(?:{vocabulary.courtesies}) )+|(?: (?:{vocabulary.courtesies}))+$", "", words)
    matches = (
        intent
        for form in (bare, words)
        for intent, pattern in vocabulary.intents.items()
        if re.fullmatch(pattern, form)
    )
    return next(matches, None)


def _without_emoji(words: str) -> str:
    """Suits stay, as “3♣” is no pile."""
    return " ".join(
        "".join(char for char in words if char in "♣♦♥♠♧♢♡♤❤" or unicodedata.category(char) != "So").split()
    )
