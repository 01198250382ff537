"""What every private drill has: a timed question, hints, a score and a streak."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from bot.commands.phrases import Meaning
from bot.commands.speech import Said
from bot.games import rules
from bot.games.common import point_to_the_game, stopping
from bot.games.game import Move, Outcome, Turn
from bot.games.hearing import saying
from bot.games.scores import Score
from bot.games.state import State
from bot.ui.formatting import seconds, sentences
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _

_PRAISE = (N_("Smooth!"), N_("You are a natural."), N_("I could not have done it better."))


@dataclass(frozen=True, kw_only=True)
class Drill(State):
    trick_key: str
    asked_at: float = 0
    path: str = ""  # the presses so far
    hints: int = 0
    seconds: float = 0
    streak: int = 0  # other games add to it too, so `bot.app.running.streaks` fills it in for each showing
    stopped: bool = False
    explained: bool = False  # the working has taken the place of the reveal

    @property
    @abstractmethod
    def scored_role(self) -> str: ...

    def asked(self, now: float) -> Self:
        return replace(self, asked_at=now, path="", hints=0, explained=False).next_step()

    def marked(self, correct: bool, now: float) -> Outcome:
        taken = max(0, now - self.asked_at)
        score = Score(self.host, self.trick_key, self.scored_role, correct, self.hints > 0, taken)
        return Outcome(replace(self, seconds=taken).next_step(), scores=(score,))


D = TypeVar("D", bound=Drill)


def _stop(state: Drill, turn: Turn) -> Outcome:
    return Outcome(replace(state, stopped=True).next_step())


def _hint(state: Drill, turn: Turn) -> Outcome:
    return Outcome(replace(state, hints=state.hints + 1 if turn.typed else int(turn.arg)))


def _explain(state: Drill, turn: Turn) -> Outcome:
    return Outcome(replace(state, explained=True))


def choosing(choose: Callable[[D, Turn], Outcome], hears: Callable[[D, Said], bool]) -> Move[D]:
    return Move(
        "press",
        apply=choose,
        by=rules.host,
        phases=["asking"],
        hears=hears,
        in_public=point_to_the_game,
        takes="answer",
    )


def moving_on(deal: Callable[[D, Turn], Outcome]) -> Move[D]:
    hears = saying(Meaning.AGAIN, Meaning.NEXT)
    return Move(
        "next", apply=deal, by=rules.host, phases=["answered"], hears=hears, in_public=point_to_the_game
    )


HINT = Move(
    "hint",
    apply=_hint,
    by=rules.host,
    phases=["asking"],
    hears=saying(Meaning.HINT, Meaning.HOW),
    in_public=point_to_the_game,
)
HOW = Move(
    "how",
    apply=_explain,
    by=rules.host,
    phases=["answered"],
    hears=saying(Meaning.HOW),
    in_public=point_to_the_game,
)
STOP = stopping(_stop, by=rules.host)


def hint_button(state: Drill, available: int) -> Button:
    return Button(_("Hint"), HINT, str(state.hints + 1), disabled=state.hints >= available)


def praise(state: Drill) -> str:
    streak = _("{count} in a row.", count=state.streak) if state.streak else ""
    record = _("With a hint, so no record.") if state.hints else streak
    return sentences(_("✅ **Right**, in {time}.", time=seconds(state.seconds)), record, state.say(_PRAISE))


def farewell(state: Drill) -> Screen:
    return Screen(_("Practice is over. Well done!"), controls=[[state.command.button(_("Practice"))]])
