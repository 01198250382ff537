"""Who is in a class, which stage it has reached, and what each pupil has answered."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal, Self

from bot import commands
from bot.games import crack
from bot.games.crack.state import SharedCrack
from bot.games.pairs.pair import BOT, Pair
from bot.games.piles import crowd
from bot.games.piles.crowd.state import Crowd
from bot.games.state import Phase, Round, State
from bot.tricks import Classic, Trick, trick_for
from bot.tricks.teaching import Page, SlipKind
from bot.ui.translation import N_, Message
from engine import Convention

MOST_PUPILS = 40
ROWS_IN_THE_CHECK = 5

Stage = Literal["joining", "liar", "crack", "lesson", "pairs", "check", "over"]
Mark = Literal["right", "hinted"] | SlipKind

# In order, each with the phase by which moves know it.
STAGES: dict[Stage, Phase] = {
    "joining": "seating",
    "liar": "choosing",
    "crack": "naming",
    "lesson": "telling",
    "pairs": "laying",
    "check": "asking",
    "over": "revealed",
}
TITLES: dict[Stage, Message] = {
    "joining": N_("A class in the five-card trick"),
    "liar": N_("Be amazed"),
    "crack": N_("Crack the code"),
    "lesson": N_("The lesson"),
    "pairs": N_("Pairs"),
    "check": N_("The check"),
    "over": N_("Class dismissed!"),
}


def during(*stages: Stage) -> list[Phase]:
    return [STAGES[stage] for stage in stages]


@dataclass(frozen=True, kw_only=True)
class Classroom(State):
    kind = "class"

    convention: Convention  # the teacher's
    liar: Crowd
    crack: SharedCrack
    stage: Stage = "joining"
    stopped: bool = False
    pupils: tuple[int, ...] = ()
    lesson_page: int = 0
    quiz_answers: dict[int, tuple[int, ...]] = field(default_factory=dict)  # each one's tries at this page
    pairs: tuple[Pair, ...] = ()  # in the check, each pupil's partner is the bot
    marks: dict[int, tuple[Mark, ...]] = field(default_factory=dict)  # the latest few, in pairs
    check_marks: dict[int, tuple[Mark, ...]] = field(default_factory=dict)

    @property
    def trick(self) -> Trick:
        return trick_for(Classic.key, self.convention)

    @property
    def lesson(self) -> tuple[Page, ...]:
        return self.trick.lesson()

    @property
    def phase(self) -> Phase:
        return "stopped" if self.stopped else STAGES[self.stage]

    @property
    def command(self) -> commands.Class:
        return commands.Class()

    @property
    def paged(self) -> bool:
        return True

    @property
    def page(self) -> int:
        """Not the step, as a game within the class may take many on one message."""
        return self.reposts

    @property
    def players(self) -> set[int]:
        return {self.host, *self.pupils} | self.liar.players | self.crack.players

    @property
    def open_round(self) -> Round | None:
        return self.crack.open_round if self.stage == "crack" and not self.over else None

    def without(self, user: int) -> Self:
        return replace(
            self,
            liar=self.liar.without(user),
            crack=self.crack.without(user),
            pupils=tuple(pupil for pupil in self.pupils if pupil != user),
            quiz_answers={pupil: tries for pupil, tries in self.quiz_answers.items() if pupil != user},
            marks={pupil: marks for pupil, marks in self.marks.items() if pupil != user},
            check_marks={pupil: marks for pupil, marks in self.check_marks.items() if pupil != user},
            pairs=tuple(
                pair.without(user) if user in pair.people else pair
                for pair in self.pairs
                if pair.people != {user}
            ),
        )

    def next_page(self) -> Self:
        return replace(self, reposts=self.reposts + 1).next_step()

    def pair_of(self, pupil: int) -> Pair:
        return next(pair for pair in self.pairs if pupil in pair.people)

    def has_finished(self, pupil: int) -> bool:
        return len(self.check_marks.get(pupil, ())) >= ROWS_IN_THE_CHECK

    def seating(self, pupils: list[int]) -> Self:
        """In pairs, an odd one out plays with the bot. In the check, all do."""
        if self.stage == "pairs":
            new = list(map(Pair, pupils[::2], [*pupils[1::2], BOT]))
        elif self.stage == "check":
            new = [Pair(BOT, pupil, swaps=False).past_the_bot() for pupil in pupils]
        else:
            return self
        return replace(self, pairs=(*self.pairs, *new))


def start(host: int, convention: Convention, rng: Random) -> Classroom:
    liar, table = crowd.start(host, commands.Liar(everyone=True), rng), crack.start(host, True, rng)
    assert isinstance(table, SharedCrack)
    return Classroom(host=host, convention=convention, liar=liar, crack=replace(table, anonymous=True))
