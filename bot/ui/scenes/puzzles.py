"""The table of a code that is being cracked."""

from dataclasses import dataclass

from bot.ui.formatting import sentences
from bot.ui.pieces import Cards
from bot.ui.scenes.boards import abbreviated
from bot.ui.scenes.reveals import Verdict, verdict_alt
from bot.ui.translation import _
from engine.cards import Card

_MOST_ROWS = 24


@dataclass(frozen=True)
class RowMarks:
    """A clue, as it applies to one row."""

    base: int | None = None  # its place, from 0. It and the fifth card turn gold
    step: int | None = None  # written before the fifth card, with its sign
    heights: str = ""  # such as "MLH": under the cards other than the base, from the left


@dataclass(frozen=True)
class SolvedRows:
    """Numbered rows of four cards and their fifth, and under them the row being asked."""

    rows: tuple[tuple[Cards, Card], ...]
    asked: Cards = ()
    marks: tuple[RowMarks, ...] = ()  # for each of `rows` in turn, as far as they go
    verdict: Verdict | None = None  # on the newest of `rows`
    named: Cards = ()  # what was guessed for it

    @property
    def misnamed(self) -> Cards:
        """A wrong guess, which lies beside its row with a cross."""
        return self.named if self.verdict == "miss" else ()

    @property
    def shown(self) -> list[tuple[int, Cards, Card, RowMarks]]:
        """The newest rows, as many as can be read on a phone, each with its number."""
        marks = (*self.marks, *(RowMarks(),) * len(self.rows))
        rows = [(index + 1, *row, marks[index]) for index, row in enumerate(self.rows)]
        return rows[-_MOST_ROWS:]

    @property
    def alt(self) -> str:
        rows = "; ".join(f"{abbreviated(cards)}: {fifth}" for _number, cards, fifth, _marks in self.shown)
        return sentences(
            _("Solved rows, each with its fifth card: {rows}.", rows=rows) if rows else "",
            verdict_alt(self.verdict, self.misnamed),
            _("To solve: {cards}.", cards=abbreviated(self.asked)) if self.asked else "",
        )
