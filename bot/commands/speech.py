"""What a message says, whatever game may be listening: a pile, an intent, cards, or none of them."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from bot.commands.languages import VOCABULARIES
from bot.commands.vocabulary import Intent, Line, Side, Vocabulary
from bot.ui.translation import language
from engine.notation import MAX_LENGTH, looks_like_cards, tries_cards

# Markdown, quotes and a keycap's frame. Other marks make chat of a digit: +1, <3.
_DECORATION = re.compile(
    r"[*_`|#,\"“”«»¿¡„\ufe0f\u20e3]|(?<=[^\W\d])[:=-]|(?<=\d)-(?=[^\W\d])|(?<!\d)[.!?…]+|[.!?…]+(?!\d)"
)
_APOSTROPHES = re.compile("['’]")
_NUMBERS = re.compile(r"[\s,]*(?:\d{1,3}\b[\s,.?]*)+")
_LOWER_CASE_CODE = re.compile(r"\b(?:10|[1-9atjqk])[cdhs]\b|\bha\b")
_EVERYDAY_CODES = ("ad", "ah", "as", "ha")
_LONGEST_REMARK = 120  # longer text is neither a pile nor an intent


class PileAnswer(NamedTuple):
    place: int | Side  # a number counts from 1
    line: Line | None  # what they called it, if anything


@dataclass(frozen=True)
class Said:
    text: str
    addressed: bool  # if not, everyday words mean nothing, and nor do other languages
    language: str | None = field(default_factory=language)  # None until it is known who is listening

    def in_language(self, code: str) -> Self:
        return self if code == self.language else replace(self, language=code)

    def is_label(self, label: str) -> bool:
        return self.addressed and bool(self._words) and _plain(label).lstrip("♣♦♥♠ ") == self._words

    @cached_property
    def pile(self) -> PileAnswer | None:
        own = VOCABULARIES.get(self.language or "")
        if own and re.fullmatch(f"{own.hedges}|{own.idioms}", self._words):
            return None  # “um” is a pile only in Portuguese
        answers = (_pile_answer(self._words, VOCABULARIES[code], self.addressed) for code in self._languages)
        return next(filter(None, answers), None)

    @property
    def intent(self) -> Intent | None:
        return self._understood[0]

    @property
    def spoken_in(self) -> str | None:
        """The language in which it has an intent, if it has one."""
        return self._understood[1]

    @cached_property
    def command_asked_for(self) -> str | None:
        """As it would be typed, for a request in everyday words."""
        if self.intent is Intent.HELP or (self.addressed and self.text in ("", "?")):
            return "help"
        if self.intent is Intent.LEARN:
            return "learn"
        if self.intent is not Intent.TRICK or not self.spoken_in:
            return None
        vocabulary = VOCABULARIES[self.spoken_in]
        command = next(
            (command for command, words in vocabulary.tricks.items() if self._has(words)), "sandwich"
        )
        for_a_crowd = command.startswith(("sandwich", "liar")) and self._has(vocabulary.everyone)
        return f"{command} everyone" if for_a_crowd else command

    def _has(self, words: str) -> bool:
        return bool(re.search(rf"\b(?:{words})\b", self._words))

    @cached_property
    def looks_like_a_row(self) -> bool:
        """Or a hand, perhaps with a slip in it."""
        return looks_like_cards(self.text)

    @cached_property
    def has_cards(self) -> bool:
        """Any were tried, rightly typed or not. Overheard, they must be nearly all that it says."""
        text, count = self.text[:MAX_LENGTH], len(self.text.split())
        if self.looks_like_a_row or self.addressed:
            return self.looks_like_a_row or tries_cards(text)
        if count == 1:
            return text.strip(".!?") not in _EVERYDAY_CODES and tries_cards(text)
        return count <= 4 and tries_cards(_LOWER_CASE_CODE.sub("", text))  # not “i love 3d”

    @cached_property
    def questions_a_card(self) -> bool:
        """As “why 7H?” does."""
        openings = (VOCABULARIES[code].why for code in self._languages)
        is_a_why = any(re.match(rf"(?:\w+ )?(?:{why}) ", self._words) for why in openings)
        return is_a_why and self.has_cards and not self.looks_like_a_row

    @cached_property
    def has_numbers(self) -> bool:
        """Those of the big deck, perhaps."""
        return len(self.text) <= MAX_LENGTH and bool(_NUMBERS.fullmatch(self._words))

    @cached_property
    def _words(self) -> str:
        return _plain(self.text[: MAX_LENGTH + 1])

    @property
    def _languages(self) -> list[str]:
        """The listener's own comes first."""
        if len(self._words) > _LONGEST_REMARK:
            return []
        own = [self.language if self.language in VOCABULARIES else "en"] if self.language else []
        return list(dict.fromkeys([*own, *VOCABULARIES])) if self.addressed or not own else own

    @cached_property
    def _understood(self) -> tuple[Intent | None, str | None]:
        if self.addressed and not (self.pile or self.looks_like_a_row):
            for code in self._languages:
                if intent := _intent(self._words, VOCABULARIES[code]):
                    return intent, code
            if self.questions_a_card:
                return Intent.HOW, None
        return None, None


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    unaccented = "".join(char for char in letters if unicodedata.category(char) != "Mn")
    return " ".join(_DECORATION.sub(" ", unaccented).split())


def _pile_answer(words: str, vocabulary: Vocabulary, addressed: bool) -> PileAnswer | None:
    if re.fullmatch(vocabulary.idioms, words):
        return None
    words = re.sub(r"(?<=[^\W\d])(?=\d)", " ", _without_emoji(words) if addressed else words)
    called = [line for line, names in vocabulary.lines.items() if re.search(rf"\b(?:{names})\b", words)]
    line = min(called, key=lambda line: line is Line.PILE, default=None)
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
