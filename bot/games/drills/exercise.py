"""One person's half of the trick, alone or in a pair: how it is asked, and how it is marked."""

from dataclasses import dataclass

from bot.commands import Performer
from bot.games.common import convention_note, menu_controls
from bot.games.state import StoredPieces
from bot.tricks import Trick
from bot.tricks.menus import Menu
from bot.tricks.slips import SlipKind
from bot.tricks.trick import Laid
from bot.ui.custom_ids import Action
from bot.ui.formatting import code, lines, sentences
from bot.ui.pieces import Pieces
from bot.ui.scenes import Reveal, Row
from bot.ui.screens import Button, Screen
from bot.ui.translation import _
from engine import Layout
from engine.errors import ImpossibleRowError


@dataclass(frozen=True)
class Exercise:
    number: int  # in its buttons, so that a press meant for an earlier task is recognised
    role: Performer
    pieces: StoredPieces  # the assistant's hand, or the magician's row
    asked_at: float
    path: str = ""
    hints: int = 0

    def attempt(self, trick: Trick) -> Menu | Laid:
        """The next menu, or the answer as the layout that it amounts to."""
        if self.role == "assistant":
            return trick.lay(self.pieces, self.path)
        picked = trick.pick(self.path)
        return picked if isinstance(picked, Menu) else Layout(self.pieces, picked)

    def answer(self, trick: Trick) -> Laid:
        attempt = self.attempt(trick)
        assert not isinstance(attempt, Menu)
        return attempt

    def solution(self, trick: Trick) -> Laid:
        """The right answer nearest to theirs. A magician answers for the row, even a mislaid one."""
        if self.role == "assistant":
            return trick.closest_layout(self.pieces, *self.answer(trick))
        return Layout(self.pieces, trick.identify(self.pieces))

    def is_right(self, trick: Trick) -> bool:
        if self.role == "assistant":
            return self.answer(trick) in trick.layouts(self.pieces)
        return self.answer(trick) == self.solution(trick)

    def slips(self, trick: Trick) -> tuple[SlipKind, ...]:
        """Every kind of slip that gives this wrong answer."""
        answer = self.answer(trick)
        is_laid = self.role == "assistant"
        slips = trick.slips_in_row(self.pieces, answer) if is_laid else trick.slips_in_answer(*answer)
        return tuple(slip.kind for slip in slips)

    def correction(self, trick: Trick) -> str:
        answer = self.answer(trick)
        is_laid = self.role == "assistant"
        diagnosis = trick.diagnose_row(self.pieces, answer) if is_laid else trick.diagnose_answer(*answer)
        return sentences(_("❌ **Not quite.**"), diagnosis)

    def reveal(self, trick: Trick) -> Reveal:
        """After a miss, an assistant's own row is crossed, or the card that a magician named."""
        row, said = self.answer(trick)
        if self.is_right(trick):
            return Reveal(said, row, verdict="hit")
        if self.role == "assistant":
            return Reveal(said, row, verdict="miss")
        return Reveal(trick.identify(row), row, said, "miss")

    def readable_row(self, trick: Trick) -> Pieces:
        """The row as laid, right or wrong. One that points nowhere is put right, as nobody could read it."""
        row = self.answer(trick).shown
        try:
            trick.identify(row)
        except ImpossibleRowError:
            return self.solution(trick).shown
        return row

    def working(self, trick: Trick) -> tuple[str, ...]:
        if self.role == "magician":
            return trick.explain_row(self.pieces).steps
        attempt = self.attempt(trick)
        done = (attempt.laid, attempt.held) if isinstance(attempt, Menu) else attempt
        return trick.explain_hand(self.pieces, *done)


def question(
    task: Exercise, trick: Trick, title: str, action: Action, *extras: Button, prefix: str = ""
) -> Screen:
    """Each choice's argument is `prefix` and the path that it leads to."""
    menu = task.attempt(trick)
    assert isinstance(menu, Menu)
    if task.role == "assistant":
        ask, scene = _("Lay a row from this hand."), Row(task.pieces, captions=menu.captions)
    else:
        ask, scene = trick.words.name_it(), Row(task.pieces, trick.covered)
    so_far = _("Your row so far: {row}", row=code(*menu.laid)) if menu.laid else ""
    return Screen(
        lines(title, ask, code(*task.pieces), convention_note(trick)),
        scene,
        lines(*task.working(trick)[: task.hints], so_far, menu.prompt),
        menu_controls(menu, action, task.path, *extras, prefix=prefix),
    )
