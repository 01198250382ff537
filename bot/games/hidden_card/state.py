"""The state of an act: who holds each role, and how far the cards have travelled."""

from typing import Literal, NamedTuple, Self

from bot.games.protocol import State
from bot.tricks import STANDARD, trick_for
from bot.tricks.protocol import Trick
from bot.ui.pieces import Pieces
from engine import Convention
from engine.errors import ImpossibleRowError

Billing = Literal["assistant", "magician", "show", "challenge"]
Phase = Literal["seating", "choosing", "laying", "telling", "naming", "named", "revealed", "stopped"]

ROLES = ("volunteer", "assistant", "magician")
TURN_OF = {"choosing": "volunteer", "laying": "assistant", "naming": "magician"}
VACANT = 0  # the seat of someone who asked to be forgotten


class Guess(NamedTuple):
    secret: Pieces
    seconds: float


class Act(State):
    kind = "act"

    billing: Billing
    trick_key: str
    convention: Convention = STANDARD
    phase: Phase
    seats: dict[str, int] = {}  # noqa: RUF012  # the bot fills the roles that are missing
    hand: Pieces = ()
    draft: str = ""  # the assistant's presses so far
    row: Pieces = ()
    secret: Pieces = ()
    laid_at: float = 0
    named: Pieces = ()  # by a person
    seen: frozenset[int] = frozenset()
    guesses: dict[int, Guess] = {}  # noqa: RUF012
    hand_is_public: bool = False
    followed: bool = False  # Next has been pressed

    @property
    def trick(self) -> Trick:
        return trick_for(self.trick_key, self.convention)

    @property
    def over(self) -> bool:
        return self.phase in ("revealed", "stopped")

    @property
    def paged(self) -> bool:
        return self.billing in ("show", "challenge")

    @property
    def players(self) -> set[int]:
        return {self.host, *self.seats.values(), *self.seen, *self.guesses} - {VACANT}

    @property
    def guarded_row(self) -> str | None:
        return " ".join(self.row) if self.row and not (self.over or self.hand_is_public) else None

    @property
    def awaited(self) -> int | None:
        """The person whose turn it is, if it is a seat's."""
        return self.seats.get(TURN_OF.get(self.phase, ""))

    @property
    def row_says(self) -> Pieces:
        """The bot's honest reading, from the row alone. Empty if it points nowhere."""
        try:
            return self.trick.identify(self.row)
        except ImpossibleRowError:
            return ()

    def seats_without(self, user: int) -> dict[str, int]:
        return {role: holder for role, holder in self.seats.items() if holder != user}

    def without(self, user: int) -> Self:
        seats = self.seats_without(user)
        if self.phase != "seating":
            seats = dict.fromkeys(self.seats, VACANT) | seats
        guesses = {other: guess for other, guess in self.guesses.items() if other != user}
        return self.changed(seats=seats, seen=self.seen - {user}, guesses=guesses)
