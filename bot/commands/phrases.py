"""Reads each language's `phrases.toml`, and puts what people type in a form that can be compared with it."""

import re
import tomllib
import unicodedata
from collections.abc import Container, Iterable
from enum import Enum, StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, StringConstraints, model_validator

from bot.ui.translation import ENGLISH, LANGUAGES, LOCALES

LONGEST_REMARK = 120  # longer text is neither a pile answer nor a plain phrase

# Markdown, quotes and a keycap's frame. Other marks make chat of a digit: +1, <3.
_DECORATION = re.compile(
    r"[*_`|#,\"“”«»¿¡„\ufe0f\u20e3]|(?<=[^\W\d])[:=-]|(?<=\d)-(?=[^\W\d])|(?<!\d)[.!?…]+|[.!?…]+(?!\d)"
)
_APOSTROPHES = re.compile("['’]")
_UMLAUTS_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_MOST_WORDS = 8  # in a phrase that is matched exactly


class Meaning(StrEnum):
    GREET = auto()
    HELP = auto()
    START = auto()
    LEARN = auto()
    REAL_CARDS = auto()
    SCORES = auto()
    ABOUT_BOT = auto()
    OTHER = auto()
    WHAT_NOW = auto()
    SHOW_AGAIN = auto()
    START_OVER = auto()
    UNDO = auto()
    WAIT = auto()
    STOP = auto()
    THANKS = auto()
    PRAISE = auto()
    GROUP = auto()
    HARDER = auto()
    DOUBT = auto()
    AGAIN = auto()
    HOW = auto()
    NOT_MY_CARD = auto()
    NEXT = auto()
    REVEAL = auto()
    HINT = auto()
    DAILY = auto()
    MAY_I_LIE = auto()
    FORGET = auto()


class Side(Enum):
    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"
    MIDDLE = "middle"
    LAST = "last"


class Line(Enum):
    """What a person calls a pile."""

    PILE = "pile"
    ROW = "row"
    COLUMN = "column"


# The first that a request names is meant, so that “the liar with any card” is `liar 52`.
TrickCommand = Literal[
    "liar 52", "liar", "sandwich 21", "sandwich 27",
    "assistant coin", "assistant 124", "assistant four", "assistant", "sandwich",
]  # fmt: skip
_Texts = tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)], ...]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Wordings(_Table):
    plain: _Texts = ()
    examples: _Texts


class PileWords(_Table):
    numbers: dict[int, _Texts]
    sides: dict[Side, _Texts]
    lines: dict[Line, _Texts]
    ordinal_endings: _Texts = ()
    pronouns: _Texts = ()
    frame: _Texts
    hedges: _Texts
    idioms: _Texts = ()
    idiom_endings: _Texts = ()


class Phrases(_Table):
    """One language's file. docs/translating.md explains each list."""

    courtesies: _Texts
    exclamations: _Texts
    why: _Texts
    everyone: _Texts
    tricks: dict[TrickCommand, _Texts]
    piles: PileWords
    meanings: dict[Meaning, Wordings]

    @model_validator(mode="after")
    def _check_plain_phrases(self) -> Self:
        seen: dict[str, Meaning] = {}
        for meaning, wordings in self.meanings.items():
            for words in map(plain_words, wordings.plain):
                if len(words.split()) > _MOST_WORDS:
                    raise ValueError(f"“{words}” has over {_MOST_WORDS} words, so list it under examples")
                if seen.setdefault(words, meaning) is not meaning:
                    raise ValueError(f"“{words}” is plain for both {seen[words]} and {meaning}")
        return self


def read_phrases(path: Path) -> Phrases:
    try:
        return Phrases.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except ValueError as fault:
        raise ValueError(f"{path}: {fault}") from None


@cache
def phrases() -> dict[str, Phrases]:
    """Of each language that has a file."""
    paths = {code: LOCALES / code / "phrases.toml" for code in LANGUAGES}
    return {code: read_phrases(path) for code, path in paths.items() if code == ENGLISH or path.exists()}


def languages_for(reader: str) -> list[str]:
    """Theirs, if it has phrases, then English, then the rest."""
    return [code for code in dict.fromkeys([reader, ENGLISH, *phrases()]) if code in phrases()]


def plain_words(text: str) -> str:
    """In lower case, with no accents, Markdown or punctuation."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    unaccented = "".join(char for char in letters if unicodedata.category(char) != "Mn")
    return " ".join(_DECORATION.sub(" ", unaccented).split())


def spellings(texts: Iterable[str]) -> list[str]:
    """Each as it is written, and as it is typed on a keyboard with no umlauts."""
    return [form for text in texts for form in (text, text.lower().translate(_UMLAUTS_SPELT_OUT))]


def split_into(known: Container[str], words: str) -> list[str]:
    """The longest known phrase at each point. A word that begins none stands alone."""
    rest, parts = words.split(), []
    while rest:
        sizes = range(min(len(rest), _MOST_WORDS), 1, -1)
        size = next((size for size in sizes if " ".join(rest[:size]) in known), 1)
        parts.append(" ".join(rest[:size]))
        del rest[:size]
    return parts
