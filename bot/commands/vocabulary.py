"""What a language's everyday words must cover. Each language's own are in `bot.commands.languages`."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto


class Intent(Enum):
    STOP = auto()
    AGAIN = auto()
    NEXT = auto()
    REVEAL = auto()
    HINT = auto()
    NOT_MY_CARD = auto()
    HELP = auto()
    LEARN = auto()
    HOW = auto()
    GREETING = auto()
    THANKS = auto()
    PRAISE = auto()
    TRICK = auto()


class Side(Enum):
    LEFT = auto()
    RIGHT = auto()
    TOP = auto()
    BOTTOM = auto()
    MIDDLE = auto()
    LAST = auto()


class Line(Enum):
    """What a person calls a pile."""

    PILE = auto()
    ROW = auto()
    COLUMN = auto()


@dataclass(frozen=True)
class Vocabulary:
    """Each string is a regular expression for whole words, in lower case with no accents or apostrophes."""

    numbers: Mapping[int, str]
    sides: Mapping[Side, str]
    lines: Mapping[Line, str]
    pronoun: str  # stands for "pile" after a number or a side
    frame: str  # may surround a pile answer, even one that is only overheard
    hedges: str  # may surround one that is surely meant for the bot
    idioms: str  # look like pile answers, and are not
    courtesies: str  # dropped from either end before an intent is sought
    intents: Mapping[Intent, str]  # the first that matches the whole message wins
    tricks: Mapping[str, str]  # a command as it is typed, and what asks for it within a request for a trick
    everyone: str  # what asks, within such a request, for the whole channel to play


def any_of(*patterns: str) -> str:
    return "|".join(patterns)
