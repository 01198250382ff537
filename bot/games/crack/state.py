"""A table of solved rows and a row to solve: alone, with everyone, or as the day's puzzle."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from random import Random
from typing import ClassVar, Literal, Self

from bot import commands
from bot.games.attempts import HIT, MISS, RUN, SUIT, Attempt
from bot.games.state import Round, State, StoredCards, omitting
from bot.games.tapping import Taps
from bot.tricks import STANDARD, Classic, Trick, trick_for
from bot.ui.pieces import Cards, Pieces
from engine import Card, Convention, FiveCardTrick, Layout
from engine.puzzle import FEWEST_SOLVED, deal_rows

# Older rows leave the table, which keeps it within a message and readable on a phone.
MOST_SOLVED = 20

_engine = lru_cache(maxsize=8)(FiveCardTrick)


def mark_for(guess: Card, card: Card) -> str:
    return HIT if guess == card else SUIT if guess.suit == card.suit else MISS


@dataclass(frozen=True, kw_only=True)
class Crack(State):
    """Alone. The two other ways to play differ in these class variables."""

    kind = "crack"
    shared: ClassVar[bool] = False  # all guess, and the host turns the card over
    helped: ClassVar[bool] = True  # by clues and hands of one's own

    phase: Literal["asking", "revealed", "stopped"] = "asking"
    convention: Convention = STANDARD
    solved: tuple[StoredCards, ...]
    row: StoredCards  # being asked
    turned: int = 0  # how many rows have been asked and turned over
    guesses: dict[int, StoredCards] = field(default_factory=dict)  # at `row`, one card each
    last_guesses: dict[int, StoredCards] = field(default_factory=dict)  # at the newest of `solved`
    runs: dict[int, int] = field(default_factory=dict)  # each person's right guesses in a row
    cracked: tuple[int, ...] = ()  # who has, first to last
    clues: int = 0
    news: Literal["", "turning", "turned", "own_hand"] = ""  # of the newest of `solved`
    taps: Taps = field(default_factory=Taps)  # towards the host's own hand
    told: frozenset[int] = frozenset()  # what `row` hides
    anonymous: bool = False  # those who are right are counted, and not named

    @property
    def engine(self) -> FiveCardTrick:
        return _engine(self.convention)

    @property
    def secret(self) -> Cards:
        return (self.engine.identify(self.row),)

    @property
    def table(self) -> tuple[Layout[Card, Card], ...]:
        return tuple(Layout(row, self.engine.identify(row)) for row in self.solved)

    @property
    def command(self) -> commands.Command:
        return commands.Crack(self.shared)

    @property
    def is_for_anyone(self) -> bool:
        return self.shared

    @property
    def players(self) -> set[int]:
        return {self.host, *self.guesses, *self.runs, *self.told}

    @property
    def open_rounds(self) -> tuple[Round, ...]:
        is_open = self.shared and not self.over
        return (Round(self.row, True, closed_to={*self.guesses, *self.told}),) if is_open else ()

    @property
    def row_on_show(self) -> Pieces:
        return self.row if self.shared and not self.over else ()

    def trick_that_laid(self, row: Pieces) -> Trick | None:
        return trick_for(Classic.key, self.convention) if row in (*self.solved, self.row) else None

    def sitting_out(self, user: int, row: Pieces) -> Self:
        return replace(self, told=self.told | {user}) if row == self.row else self

    @property
    def results(self) -> tuple[Attempt, ...]:
        """What is kept of it beyond the game."""
        return ()

    def without(self, user: int) -> Self:
        return replace(
            self,
            guesses=omitting(user, self.guesses),
            last_guesses=omitting(user, self.last_guesses),
            runs=omitting(user, self.runs),
            told=self.told - {user},
            cracked=tuple(other for other in self.cracked if other != user),
        )

    def with_solved(self, row: Cards) -> Self:
        return replace(self, solved=(*self.solved, row)[-MOST_SOLVED:])

    def turned_over(self, rng: Random) -> Self:
        """The row joins the table, its guesses count, and another is asked unless that ends the game."""
        runs = {
            user: self.runs.get(user, 0) + 1 if guess == self.secret else 0
            for user, guess in self.guesses.items()
        }
        counted = replace(
            self.with_solved(self.row),
            turned=self.turned + 1,
            guesses={},
            told=frozenset(),
            last_guesses=self.guesses,
            runs=dict.fromkeys(self.runs, 0) | runs,  # a row left out ends a run
            cracked=tuple(dict.fromkeys((*self.cracked, *(user for user in runs if runs[user] >= RUN)))),
            news="turning",
        )
        row = None if counted.cracked and not self.shared else counted._next_row(rng)
        return replace(counted, row=row) if row else replace(counted, phase="revealed")

    def _next_row(self, rng: Random) -> Cards | None:
        return next(deal_rows(self.engine, rng, self.table)).shown


@dataclass(frozen=True, kw_only=True)
class SharedCrack(Crack):
    kind = "sharedcrack"
    shared = True

    def turned_over(self, rng: Random) -> Self:
        """The board moves down, as each guesser has a private receipt under it."""
        return replace(super().turned_over(rng), reposts=self.reposts + 1)


@dataclass(frozen=True, kw_only=True)
class DailyCrack(Crack):
    kind = "daily"
    helped = False

    day: int
    asked: tuple[StoredCards, ...]  # every row that may be, in order
    marks: str = ""
    is_posted: bool = False  # by Share

    @property
    def command(self) -> commands.Daily:
        return commands.Daily()

    @property
    def results(self) -> tuple[Attempt, ...]:
        return (Attempt(self.day, self.marks),)

    def trick_that_laid(self, row: Pieces) -> None:
        """Reading its rows aloud would give the day's code away."""

    def turned_over(self, rng: Random) -> Self:
        mark = mark_for(*self.guesses[self.host], *self.secret)
        return replace(super().turned_over(rng), marks=self.marks + mark)

    def _next_row(self, rng: Random) -> Cards | None:
        return next(iter(self.asked[self.turned :]), None)


def start(host: int, everyone: bool, rng: Random) -> Crack:
    *solved, row = (each.shown for each in islice(deal_rows(_engine(STANDARD), rng), FEWEST_SOLVED + 1))
    return (SharedCrack if everyone else Crack)(host=host, solved=tuple(solved), row=row)
