"""Who is in a class, which stage it has reached, and what each pupil has answered."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal, Self, get_args

from bot import commands
from bot.games import crack
from bot.games.crack.state import SharedCrack
from bot.games.game import Stale
from bot.games.pairs.pair import BOT, Pair
from bot.games.piles import crowd
from bot.games.piles.crowd.state import Crowd
from bot.games.stages import Programme
from bot.games.state import ClassPhase, Round, omitting
from bot.tricks import Classic, Trick, trick_for
from bot.tricks.lesson import Page
from bot.tricks.slips import SlipKind
from bot.ui.pieces import Pieces
from bot.ui.translation import N_, Message
from engine import Convention

MOST_PUPILS = 40
ROWS_IN_THE_CHECK = 5

Stage = ClassPhase | Literal["dismissed"]
Mark = Literal["right", "hinted"] | SlipKind | tuple[SlipKind, ...]  # a miss is the slip or slips that fit it

STAGES: tuple[Stage, ...] = (*get_args(ClassPhase), "dismissed")
TITLES: dict[Stage, Message] = {
    "joining": N_("A class in the five-card trick"),
    "liar": N_("Be amazed"),
    "crack": N_("Crack the code"),
    "lesson": N_("The lesson"),
    "pairs": N_("Pairs"),
    "check": N_("The check"),
    "dismissed": N_("Class dismissed!"),
}


@dataclass(frozen=True, kw_only=True)
class Classroom(Programme):
    kind = "class"

    convention: Convention  # the teacher's
    liar: Crowd
    crack: SharedCrack
    stage: Stage = "joining"
    pupils: tuple[int, ...] = ()
    lesson_page: int = 0
    quiz_answers: dict[int, dict[int, int]] = field(default_factory=dict)  # each one's first choice, by page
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
    def command(self) -> commands.Class:
        return commands.Class()

    @property
    def players(self) -> set[int]:
        return {self.host, *self.pupils} | self.liar.players | self.crack.players

    @property
    def open_rounds(self) -> tuple[Round, ...]:
        if self.over:
            return ()
        if self.stage == "crack":
            return self.crack.open_rounds
        return tuple(each for pair in self.pairs for each in pair.open_rounds(self.trick))

    @property
    def row_on_show(self) -> Pieces:
        return self.crack.row if self.phase == "crack" else ()

    def trick_that_laid(self, row: Pieces) -> Trick | None:
        is_a_pairs = any(each.row == row for pair in self.pairs for each in pair.open_rounds(self.trick))
        return self.trick if is_a_pairs else self.crack.trick_that_laid(row)

    def waits_for(self, user: int) -> bool:
        return self.liar.waits_for(user) if self.phase == "liar" else super().waits_for(user)

    def sitting_out(self, user: int, row: Pieces) -> Self:
        pairs = tuple(pair.sitting_out(user, row, self.trick) for pair in self.pairs)
        return replace(self, crack=self.crack.sitting_out(user, row), pairs=pairs)

    @property
    def next_stage(self) -> Stage:
        return STAGES[STAGES.index(self.stage) + 1]

    @property
    def is_at_end_of_stage(self) -> bool:
        """Whether Next would leave it."""
        match self.stage:
            case "liar":
                return self.liar.over
            case "crack":
                return not self.crack.guesses
            case "lesson":
                return self.lesson_page == len(self.lesson) - 1
        return True

    @property
    def is_checking(self) -> bool:
        """Pupils may finish the check after the class has ended."""
        return self.stage in ("check", "dismissed")

    @property
    def unfinished(self) -> list[int]:
        return [pupil for pupil in self.pupils if len(self.check_marks.get(pupil, ())) < ROWS_IN_THE_CHECK]

    def without(self, user: int) -> Self:
        return replace(
            self,
            liar=self.liar.without(user),
            crack=self.crack.without(user),
            pupils=tuple(pupil for pupil in self.pupils if pupil != user),
            quiz_answers=omitting(user, self.quiz_answers),
            marks=omitting(user, self.marks),
            check_marks=omitting(user, self.check_marks),
            pairs=tuple(
                pair.without(user) if user in pair.people else pair
                for pair in self.pairs
                if pair.people != {user}
            ),
        )

    def choices_on_this_page(self) -> dict[int, int]:
        page = self.lesson_page
        return {pupil: given[page] for pupil, given in self.quiz_answers.items() if page in given}

    def pair_of(self, pupil: int) -> Pair:
        for pair in self.pairs:
            if pupil in pair.people:
                return pair
        raise Stale

    def replacing(self, old: Pair, *new: Pair) -> Self:
        place = self.pairs.index(old)
        return replace(self, pairs=(*self.pairs[:place], *new, *self.pairs[place + 1 :]))

    def seating(self, pupil: int, now: float) -> Self:
        """In pairs they join whoever is playing with the bot, or else do so. In the check, all do."""
        if self.stage == "check":
            return replace(self, pairs=(*self.pairs, Pair(BOT, pupil, swaps=False).past_the_bot()))
        if self.stage != "pairs":
            return self
        for pair in self.pairs:
            if pair.has_the_bot and not (pair.deserted or pair.is_idle(now)):
                return self.replacing(pair, pair.joined_by(pupil))
        return replace(self, pairs=(*self.pairs, Pair(pupil, BOT, active_at=now)))


def start(host: int, convention: Convention, rng: Random) -> Classroom:
    liar, table = crowd.start(host, commands.Liar(everyone=True), rng), crack.start(host, True, rng)
    assert isinstance(table, SharedCrack)
    return Classroom(host=host, convention=convention, liar=liar, crack=replace(table, anonymous=True))
