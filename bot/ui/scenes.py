"""Pictures as plain data, each with its alt text. `bot.pictures` draws them."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.ui.formatting import label, listed, sentences, spoken
from bot.ui.pieces import Cards, Piece, Pieces
from bot.ui.translation import N_, _
from engine.cards import Card

Cell = str | tuple[str | Card, ...]  # text, or runs of text and small cards


def cell_of(pieces: Iterable[Piece]) -> Cell:
    """The pieces with a space between each two."""
    runs = [run for piece in pieces for run in (" ", piece if isinstance(piece, Card) else label(piece))]
    cell = tuple(runs[1:])
    return cell if any(isinstance(run, Card) for run in cell) else _cell_text(cell)


def _cell_text(cell: Cell) -> str:
    return (
        cell if isinstance(cell, str) else "".join(run if isinstance(run, str) else run.code for run in cell)
    )


def _recited(pieces: Pieces) -> str:
    return listed(map(spoken, pieces))


@dataclass(frozen=True)
class Row:
    """Up to six pieces in a line. `aside` lies apart on the right: the secret, covered or turned."""

    pieces: Pieces
    aside: Pieces = ()
    captions: tuple[str, ...] = ()  # one under each of `pieces`, or none

    @property
    def alt(self) -> str:
        apart = _("Set apart: {pieces}.", pieces=_recited(self.aside)) if self.aside else ""
        return sentences(_("From left to right: {pieces}.", pieces=_recited(self.pieces)), apart)


@dataclass(frozen=True)
class Piles:
    """Three numbered piles of 3, 7 or 9 cards, all face up."""

    piles: tuple[Cards, ...]

    @property
    def in_columns(self) -> bool:
        """Short piles stand side by side. Long ones lie across, one under another."""
        return len(self.piles[0]) <= 3

    @property
    def alt(self) -> str:
        return sentences(
            *(
                _("Pile {number}: {cards}.", number=number, cards=_recited(pile))
                for number, pile in enumerate(self.piles, 1)
            )
        )


@dataclass(frozen=True)
class Lineup:
    """9, 21 or 27 places, counted from 1, all face down but the card at `position`."""

    size: int
    position: int
    card: Card

    @property
    def alt(self) -> str:
        return _(
            "{size} cards laid out. Only card {position} is face up: {card}.",
            size=self.size,
            position=self.position,
            card=spoken(self.card),
        )


@dataclass(frozen=True)
class Gallery:
    """One to 27 cards face up, each with the number of people who thought of it."""

    cards: Cards
    counts: tuple[int, ...]

    @property
    def alt(self) -> str:
        tally = (f"{spoken(card)}: {count}" for card, count in zip(self.cards, self.counts, strict=True))
        return _("How many thought of each card. {tally}.", tally="; ".join(tally))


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

    rules: tuple[str, ...]  # three or four ASCII lines, each at most 44 characters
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


Scene = Row | Piles | Lineup | Gallery | Clock | Matrices | Chart | CheatSheet
