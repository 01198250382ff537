"""Who is in a show's audience, which part it has reached, and when it moves on."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal, Self, get_args

from bot import commands
from bot.games.hidden_card import flow, modes
from bot.games.hidden_card.state import HiddenCard
from bot.games.piles import crowd
from bot.games.piles.crowd.state import Crowd
from bot.games.stages import Programme
from bot.games.state import Round, ShowPhase, omitting
from bot.tricks import STANDARD, Classic, Trick
from bot.ui.pieces import Pieces
from engine.cards import DECK

Stage = ShowPhase | Literal["curtain"]

STAGES: tuple[Stage, ...] = (*get_args(ShowPhase), "curtain")
DOORS_OPEN_FOR = 15 * 60  # seconds without a press, before Start
_POSTED_WITHIN = 10  # seconds, after which the clock posts a board that is still not up
_GONE_AFTER = 2  # questions missed in a row


@dataclass(frozen=True, kw_only=True)
class Performance(Programme):
    kind = "perform"

    sandwich: Crowd
    liar: Crowd
    marvel: HiddenCard  # one member names a volunteer's card
    finale: HiddenCard  # and then everyone names one
    stage: Stage = "joining"
    audience: dict[int, int] = field(default_factory=dict)  # how many questions each has missed in a row
    passed_over: frozenset[int] = frozenset()  # they were called to the stage, and replaced
    keeps_the_secret: bool = False
    deserted: bool = False  # it stopped by itself
    timed: bool = True  # the clock can post here
    in_own_dm: bool = False
    paused: bool = False
    began: float  # this step
    deadline: float
    closes: float = 0  # the latest that a press or a replacement can make the deadline

    @property
    def command(self) -> commands.Perform:
        return commands.Perform()

    @property
    def game(self) -> Crowd | HiddenCard:
        """The one being played. There is none before Start, or at the curtain."""
        game: Crowd | HiddenCard = getattr(self, self.stage)
        return game

    @property
    def is_playing(self) -> bool:
        return self.stage != "joining" and not self.over

    @property
    def next_stage(self) -> Stage:
        following = STAGES[STAGES.index(self.stage) + 1]
        return "curtain" if following == "finale" and self.keeps_the_secret else following

    @property
    def present(self) -> list[int]:
        """Those who are still worth waiting for."""
        return [user for user, missed in self.audience.items() if missed < _GONE_AFTER]

    @property
    def is_asking(self) -> bool:
        """If not, it is a beat after a reveal or before one."""
        return self.is_playing and self.game.phase in ("asking", "choosing", "naming")

    @property
    def awaited(self) -> list[int]:
        if not self.is_asking:
            return []
        game = self.game
        if isinstance(game, Crowd):
            return [user for user in self.present if game.missed_by(user) is not None]
        if game.awaited is not None:
            return [game.awaited]
        return [user for user in self.present if user not in game.guesses and user not in game.seen]

    @property
    def due(self) -> float | None:
        if not self.timed:
            return None
        if self.shown_at is None:
            return self.began + _POSTED_WITHIN
        return None if self.over else self.deadline

    @property
    def is_in_own_dm(self) -> bool:
        return self.in_own_dm

    @property
    def players(self) -> set[int]:
        games = (self.sandwich, self.liar, self.marvel, self.finale)
        return {self.host, *self.audience}.union(*(game.players for game in games))

    @property
    def open_rounds(self) -> tuple[Round, ...]:
        return self.game.open_rounds if self.is_playing else ()

    @property
    def row_on_show(self) -> Pieces:
        return self.game.row_on_show if self.is_playing else ()

    def trick_that_laid(self, row: Pieces) -> Trick | None:
        return self.marvel.trick_that_laid(row) or self.finale.trick_that_laid(row)

    def waits_for(self, user: int) -> bool:
        return user in self.awaited

    def sitting_out(self, user: int, row: Pieces) -> Self:
        return self.playing(self.game.sitting_out(user, row)) if self.is_playing else self

    def without(self, user: int) -> Self:
        return replace(
            self,
            sandwich=self.sandwich.without(user),
            liar=self.liar.without(user),
            marvel=self.marvel.without(user),
            finale=self.finale.without(user),
            audience=omitting(user, self.audience),
            passed_over=self.passed_over - {user},
        )

    def shown(self, message: int, now: float) -> Self:
        """A board that Discord took late still gets its time."""
        late = now - self.began if self.shown_at is None and now > self.began + _POSTED_WITHIN else 0
        return replace(self, shown_at=now, deadline=self.deadline + late, closes=self.closes + late)

    def still_here(self, user: int) -> Self:
        """A press that shows a member has not left, though it does not make anyone a member."""
        return self.attended_by(user) if user in self.audience and not self.over else self

    def attended_by(self, user: int) -> Self:
        return self if self.audience.get(user) == 0 else replace(self, audience={**self.audience, user: 0})


def start(host: int, now: float, rng: Random) -> Performance:
    # In any other convention the boards would have to print the code.
    five_cards = flow.new_game(host, modes.SHOW, Classic.key, STANDARD)
    return Performance(
        host=host,
        sandwich=crowd.start(host, commands.Sandwich(everyone=True), rng),
        liar=crowd.start(host, commands.Liar(len(DECK), everyone=True), rng),
        marvel=five_cards,
        finale=five_cards,
        began=now,
        deadline=now + DOORS_OPEN_FOR,
    )
