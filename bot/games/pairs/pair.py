"""Whose turn it is in a pair. One lays and the other names, and then they swap."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from bot.commands import Performer
from bot.games.drills.exercise import Exercise
from bot.games.state import Round
from bot.tricks import Trick
from bot.ui.pieces import Pieces

BOT = 0  # in place of a person
_PATIENCE = 120  # seconds without a press, after which someone may have gone


@dataclass(frozen=True)
class Pair:
    assistant: int
    magician: int
    swaps: bool = True
    turns: int = 0  # taken so far, the bot's included
    task: Exercise | None = None  # this turn's, once its player has looked at it
    laid: Exercise | None = None  # the last of each role that a person finished
    named: Exercise | None = None
    active_at: float = 0  # when this turn began, or its player last pressed
    deserted: bool = False  # its player's partner stopped waiting, and they have yet to be told

    @property
    def people(self) -> set[int]:
        return {self.assistant, self.magician} - {BOT}

    @property
    def role(self) -> Performer:
        return "magician" if self.turns % 2 else "assistant"

    @property
    def awaited(self) -> int:
        return self.magician if self.role == "magician" else self.assistant

    @property
    def has_the_bot(self) -> bool:
        return BOT in (self.assistant, self.magician)

    def is_idle(self, now: float) -> bool:
        return now - self.active_at >= _PATIENCE

    def open_rounds(self, trick: Trick) -> tuple[Round, ...]:
        """The row that its magician has to name, from the moment that anyone has seen it."""
        source = self.task or self.finished(self.turns - 1)
        if self.role != "magician" or source is None:
            return ()
        row = source.pieces if source.role == "magician" else source.readable_row(trick)
        return (Round(row, for_a_group=True, only_for=self.magician, is_a_test=not self.swaps),)

    def sitting_out(self, user: int, row: Pieces, trick: Trick) -> Self:
        """A magician who has been told the card loses that turn, unmarked."""
        if not any(each.row == row and each.is_open_to(user) for each in self.open_rounds(trick)):
            return self
        return replace(self, laid=None, named=None)._next_turn().past_the_bot()

    def finished(self, number: int) -> Exercise | None:
        return next((task for task in (self.laid, self.named) if task and task.number == number), None)

    def new_task(self, trick: Trick, now: float, rng: Random) -> Exercise:
        if self.role == "assistant":
            pieces = trick.deal(rng)
        elif laid := self.finished(self.turns - 1):
            pieces = laid.readable_row(trick)
        else:
            pieces = rng.choice(trick.layouts(trick.deal(rng))).shown
        return Exercise(self.turns, self.role, pieces, now)

    def after(self, task: Exercise) -> Self:
        done = replace(self, laid=task) if task.role == "assistant" else replace(self, named=task)
        return done._next_turn().past_the_bot()

    def without(self, user: int) -> Self:
        """The bot takes their seat, and their answers go."""
        assistant, magician = (BOT if each == user else each for each in (self.assistant, self.magician))
        return replace(self, assistant=assistant, magician=magician, laid=None, named=None).past_the_bot()

    def joined_by(self, user: int) -> Self:
        """They take the bot's seat, which is never the one whose turn it is."""
        assistant, magician = (user if each == BOT else each for each in (self.assistant, self.magician))
        return replace(self, assistant=assistant, magician=magician)

    def past_the_bot(self) -> Self:
        """The bot's turns take no time. A row that it lays is dealt when its magician looks."""
        return self._next_turn().past_the_bot() if self.people and self.awaited == BOT else self

    def _next_turn(self) -> Self:
        moved = replace(self, turns=self.turns + 1, task=None)
        if self.swaps and self.role == "magician":
            return replace(moved, assistant=self.magician, magician=self.assistant)
        return moved
