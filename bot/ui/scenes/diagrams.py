"""Pictures that explain a method."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.ui.formatting import label, listed, sentences, spoken
from bot.ui.pieces import Cards, Piece
from bot.ui.translation import N_, _
from engine.cards import Card

Cell = str | tuple[str | Card, ...]  # text, or runs of text and small cards


def cell_of(pieces: Iterable[Piece]) -> Cell:
    """The pieces with a space between each two."""
    runs = [run for piece in pieces for run in (" ", piece if isinstance(piece, Card) else label(piece))]
    cell = tuple(runs[1:])
    return cell if any(isinstance(run, Card) for run in cell) else _cell_text(cell)


def _cell_text(cell: Cell) -> str:
    return "".join(map(str, cell))


@dataclass(frozen=True)
class Clock:
    """A ring of 13 ranks or 17 cards, with a walk from `base` to `target` drawn on it."""

    faces: tuple[str | Card, ...]  # clockwise from the top: ranks or cards
    start: int  # the base's place in `faces`
    step: int  # negative walks anticlockwise
    base: Card
    target: Card

    @property
    def alt(self) -> str:
        sentence = (
            N_("A clock of {places} places. Counting {step} clockwise from {base} lands on {target}.")
            if self.step > 0
            else N_(
                "A clock of {places} places. Counting {step} anticlockwise from {base} lands on {target}."
            )
        )
        return sentence(
            places=len(self.faces), step=abs(self.step), base=spoken(self.base), target=spoken(self.target)
        )


@dataclass(frozen=True)
class Dial:
    """The clock of ranks with one or two cards marked, and the counting left to whoever looks."""

    cards: Cards
    way: int  # 1 for clockwise, -1 for anticlockwise
    step: int | None = None  # how far to count, if that is known

    @property
    def alt(self) -> str:
        return _("The 13 ranks round a clock. Marked: {cards}.", cards=listed(map(spoken, self.cards)))


@dataclass(frozen=True)
class Matrices:
    """Two to four deals side by side, piles as columns, with each named column and one card marked."""

    deals: tuple[tuple[Cards, ...], ...]
    answers: tuple[int, ...]  # the named pile of each deal, from 0
    card: Card

    @property
    def alt(self) -> str:
        rounds = (
            _("deal {number}, column {column}", number=number, column=pile + 1)
            for number, pile in enumerate(self.answers, 1)
        )
        return _(
            "Each deal as a grid, following {card}. Marked: {columns}.",
            card=spoken(self.card),
            columns="; ".join(rounds),
        )


@dataclass(frozen=True)
class Chart:
    """A titled table of text and small cards."""

    title: str
    header: tuple[Cell, ...]
    rows: tuple[tuple[Cell, ...], ...]
    marked_row: int | None = None
    marked_column: int | None = None

    @property
    def alt(self) -> str:
        lines = "; ".join(", ".join(filter(None, map(_cell_text, row))) for row in (self.header, *self.rows))
        return f"{self.title}. {lines}."


@dataclass(frozen=True)
class CheatSheet:
    """The whole five-card trick on one sheet, in one convention."""

    rules: tuple[str, ...]  # three or four lines, best kept to 44 characters
    suits: str  # low to high
    steps: tuple[str, ...]  # the patterns for 1 to 6, such as "LMH"
    clockwise: bool

    @property
    def alt(self) -> str:
        table = ", ".join(f"{pattern} {step}" for step, pattern in enumerate(self.steps, 1))
        return sentences(
            _("Crib sheet."),
            *(f"{rule}." for rule in self.rules),
            _("Suits, low to high: {suits}.", suits=self.suits),
            _("Steps: {steps}.", steps=table),
        )
