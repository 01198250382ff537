"""A document to print, as plain data. Its text has chat's bold and inline code, and no other markup."""

from dataclasses import dataclass

from bot.ui.translation import N_

NOT_ATTACHED = N_(
    "I cannot hand you the file here. Ask an admin to give me **Attach Files**, or take `/learn five` in a "
    "direct message with me, and press **Handout** on its last page."
)


@dataclass(frozen=True)
class Prose:
    title: str
    paragraphs: tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    number: int
    question: str
    answers: tuple[str, ...] = ()  # a line each


@dataclass(frozen=True)
class Exercises:
    title: str
    instruction: str
    entries: tuple[Entry, ...]
    blanks: int = 0  # boxes to write a card in, beside each question


@dataclass(frozen=True)
class RankClock:
    clockwise: bool


Part = Prose | Exercises | RankClock


@dataclass(frozen=True)
class Sheet:
    """It starts a new page."""

    title: str
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Handout:
    title: str
    sheets: tuple[Sheet, ...]
