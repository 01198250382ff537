"""Pictures as plain data, each with its alt text. `bot.pictures` draws them."""

from dataclasses import dataclass

from bot.ui.pieces import Piece, Pieces, listed, spoken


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
        apart = f" Set apart: {_recited(self.aside)}." if self.aside else ""
        return f"From left to right: {_recited(self.pieces)}.{apart}"


@dataclass(frozen=True)
class Piles:
    """Three numbered piles of 3, 7 or 9 cards, all face up."""

    piles: tuple[Pieces, ...]

    @property
    def alt(self) -> str:
        return " ".join(f"Pile {number}: {_recited(pile)}." for number, pile in enumerate(self.piles, 1))


@dataclass(frozen=True)
class Lineup:
    """9, 21 or 27 places, counted from 1, all face down but the card at `position`."""

    size: int
    position: int
    card: Piece

    @property
    def alt(self) -> str:
        return f"{self.size} cards laid out. Only card {self.position} is face up: {spoken(self.card)}."


@dataclass(frozen=True)
class Gallery:
    """Up to 27 cards face up, each with the number of people who thought of it."""

    cards: Pieces
    counts: tuple[int, ...]

    @property
    def alt(self) -> str:
        tally = (f"{spoken(card)}: {count}" for card, count in zip(self.cards, self.counts, strict=True))
        return f"How many thought of each card. {'; '.join(tally)}."


@dataclass(frozen=True)
class Clock:
    """A ring of 13 ranks or 17 cards, with a walk from `base` to `target` drawn on it."""

    faces: tuple[str, ...]  # clockwise from the top: ranks ("A") or cards ("AC")
    start: int  # the base's place in `faces`
    step: int  # negative walks anticlockwise
    base: Piece
    target: Piece

    @property
    def alt(self) -> str:
        way = "clockwise" if self.step > 0 else "anticlockwise"
        return (
            f"A clock of {len(self.faces)} places. Counting {abs(self.step)} {way} "
            f"from {spoken(self.base)} lands on {spoken(self.target)}."
        )


@dataclass(frozen=True)
class Matrices:
    """Two to four deals side by side, piles as columns, with each named column and one card marked."""

    deals: tuple[tuple[Pieces, ...], ...]
    answers: tuple[int, ...]  # the named pile of each deal, from 0
    card: Piece

    @property
    def alt(self) -> str:
        rounds = (f"deal {number}, column {pile + 1}" for number, pile in enumerate(self.answers, 1))
        return f"Each deal as a grid, following {spoken(self.card)}. Marked: {'; '.join(rounds)}."


@dataclass(frozen=True)
class Chart:
    """A titled table of ASCII text. A cell's words that are card codes are drawn as small cards."""

    title: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    marked_row: int | None = None
    marked_column: int | None = None

    @property
    def alt(self) -> str:
        lines = "; ".join(", ".join(filter(None, row)) for row in (self.header, *self.rows))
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
        return f"Crib sheet. {'. '.join(self.rules)}. Suits, low to high: {self.suits}. Steps: {table}."


Scene = Row | Piles | Lineup | Gallery | Clock | Matrices | Chart | CheatSheet
