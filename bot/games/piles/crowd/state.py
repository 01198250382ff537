"""The deals, and what each person has answered."""

from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import Literal, Self

from bot import commands
from bot.games.piles.methods import Liar, Method, MethodName, PileCommand, SharedSandwich
from bot.games.state import State, StoredCards, omitting
from bot.tricks.trick import deal_cards
from engine import Card, LiarTrick, PileTrick
from engine.liar import Finding

MISSING = "-"


@dataclass(frozen=True, kw_only=True)
class Crowd(State):
    kind = "crowd"

    method_name: MethodName = "sandwich"
    cards: StoredCards = ()  # the liar's, in the order of their patterns
    deals: tuple[tuple[StoredCards, ...], ...]
    dealt: int = 1
    answers: dict[int, str] = field(default_factory=dict)  # for each deal, its pile from 0, or MISSING
    phase: Literal["asking", "revealed", "stopped"] = "asking"
    catching_up: dict[int, int] = field(default_factory=dict)  # who is looking at which missed deal
    boards: dict[int, tuple[int, int]] = field(default_factory=dict)  # by message, its step and deal

    @property
    def method(self) -> Method:
        return Liar(self.cards) if self.method_name == "liar" else SharedSandwich(self.deals)

    @property
    def command(self) -> PileCommand:
        return self.method.command(everyone=True)

    @property
    def paged(self) -> bool:
        return True

    @property
    def players(self) -> set[int]:
        return {self.host, *self.answers, *self.catching_up}

    @property
    def is_last_deal(self) -> bool:
        return self.dealt == len(self.deals)

    def waits_for(self, user: int) -> bool:
        return super().waits_for(user) and self.missed_by(user) is not None

    def without(self, user: int) -> Self:
        answers = omitting(user, self.answers)
        return replace(self, answers=answers).showing(user, None)

    def shown(self, message: int, now: float) -> Self:
        boards = self.boards if self.over else {**self.boards, message: (self.step, self.dealt)}
        return replace(self, shown_at=now, boards=boards)

    def earlier_boards(self) -> dict[int, Self]:
        return {
            message: replace(self, step=step, dealt=dealt, phase="asking")
            for message, (step, dealt) in self.boards.items()
        }

    def showing(self, user: int, deal: int | None) -> Self:
        """Which missed deal this person now has before them in private, if any."""
        if self.catching_up.get(user) == deal:
            return self
        others = omitting(user, self.catching_up)
        return replace(self, catching_up=others if deal is None else {**others, user: deal})

    def given_by(self, user: int) -> str:
        return self.answers.get(user, MISSING * len(self.deals))

    def has_answered_the_deal(self, user: int) -> bool:
        return self.given_by(user)[self.dealt - 1] != MISSING

    def missed_by(self, user: int) -> int | None:
        """The first deal so far that they have not answered."""
        missed = self.given_by(user).find(MISSING, 0, self.dealt)
        return None if missed < 0 else missed

    def findings(self) -> dict[int, Finding[Card]]:
        """Of everyone whose answers are all in, and fit a card."""
        method = self.method
        find = cache(lambda given: None if MISSING in given else method.find(list(map(int, given))))
        return {user: finding for user, given in self.answers.items() if (finding := find(given))}


def start(host: int, command: PileCommand, rng: Random) -> Crowd:
    if isinstance(command, commands.Liar):
        cards = deal_cards(rng, LiarTrick(command.size).size)
        return Crowd(host=host, method_name="liar", cards=cards, deals=Liar(cards).all_deals())
    return Crowd(host=host, deals=SharedSandwich.deal(deal_cards(rng, PileTrick(command.size).size), rng))
