"""Who holds each role, and how far the cards have travelled."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import PlainSerializer, PlainValidator

from bot.commands import A_DAY, Assistant, Challenge, Command, Magician
from bot.games.hidden_card.modes import MODES, Mode, Role
from bot.games.state import Phase, Round, State, StoredPieces, omitting
from bot.games.tapping import Taps
from bot.tricks import STANDARD, Classic, Trick, trick_for
from bot.ui.pieces import Pieces
from engine import Convention
from engine.errors import ImpossibleRowError

TURN_OF: dict[Phase, Role] = {"choosing": "volunteer", "laying": "assistant", "naming": "magician"}
VACANT = 0  # the seat of someone who asked to be forgotten

_StoredMode = Annotated[
    Mode, PlainValidator(lambda name: MODES[name]), PlainSerializer(lambda mode: mode.name, str)
]


class Guess(NamedTuple):
    secret: StoredPieces
    seconds: float


@dataclass(frozen=True, kw_only=True)
class HiddenCard(State):
    kind = "act"

    mode: _StoredMode
    trick_key: str
    convention: Convention = STANDARD
    phase: Literal["seating", "choosing", "laying", "telling", "naming", "named", "revealed", "stopped"]
    seats: dict[Role, int] = field(default_factory=dict)  # the bot fills the roles that are missing
    hand: StoredPieces = ()
    draft: str = ""  # the presses so far of whoever is laying the row
    taps: Taps = field(default_factory=Taps)
    trick_was_named: bool = False  # if not, a row that the bot is told can choose another
    row: StoredPieces = ()
    secret: StoredPieces = ()
    laid_at: float = 0
    named: StoredPieces = ()  # by a person
    seen: frozenset[int] = frozenset()
    guesses: dict[int, Guess] = field(default_factory=dict)
    hand_is_public: bool = False
    partner: int | None = None  # whose convention it is, if the host named someone
    handed_over: Role | None = None  # to the bot, at this step
    cut_short: bool = False  # it was stopped with guesses in, and so turned over
    disputed: bool = False  # the host has been asked which card it really was
    minutes: int = A_DAY  # that a challenge stays open for
    asked_on: int | None = None  # a challenge's board, which loses its buttons once the result is up
    timed_out: bool = False
    followed: bool = False  # Next has been pressed
    # A newcomer who plays alone names a card with the guide, and then one without.
    first_steps: Literal["", "guided", "unaided"] = ""

    @property
    def trick(self) -> Trick:
        return trick_for(self.trick_key, self.convention)

    @property
    def named_trick(self) -> type[Trick] | None:
        return type(self.trick) if self.trick_was_named or self.trick_key != Classic.key else None

    @property
    def offers_a_guide(self) -> bool:
        return not (self.mode.ranked or self.hand_is_public)

    @property
    def title(self) -> str:
        return self.mode.title(trick=self.trick.title()) if self.mode.title else self.trick.title()

    @property
    def command(self) -> Command:
        if self.mode.row_is_told:
            return Magician(trick=self.named_trick, partner=self.partner)
        command = self.mode.command(trick=type(self.trick))
        if isinstance(command, Challenge):
            return replace(command, minutes=self.minutes)
        return replace(command, partner=self.partner) if isinstance(command, Assistant) else command

    @property
    def is_for_anyone(self) -> bool:
        return self.mode.for_a_group or self.guarded_row is not None

    @property
    def paged(self) -> bool:
        return self.mode.for_a_group

    @property
    def players(self) -> set[int]:
        return {self.host, *self.seats.values(), *self.seen, *self.guesses} - {VACANT}

    @property
    def mentioned(self) -> set[int]:
        return self.players | ({self.partner} if self.partner else set())

    @property
    def open_rounds(self) -> tuple[Round, ...]:
        is_open = self.row and not (self.over or self.hand_is_public)
        return (Round(self.row, self.mode.for_a_group, None, {*self.seen, *self.guesses}),) if is_open else ()

    @property
    def row_on_show(self) -> Pieces:
        return () if self.phase == "stopped" else self.row

    def trick_that_laid(self, row: Pieces) -> Trick | None:
        return self.trick if row == self.row and not self.mode.row_is_told else None

    def sitting_out(self, user: int, row: Pieces) -> Self:
        if self.seats.get("magician") == user:  # or the show would wait for someone who may not answer
            return replace(self.seen_by(user), seats=self.seats_without(user), handed_over="magician")
        return self.seen_by(user)

    @property
    def due(self) -> float | None:
        """Once the clock has closed it, it stays due until its result has been shown."""
        is_owed = self.shown_at is None if self.timed_out else self.mode.ranked and not self.over
        return self.laid_at + 60 * self.minutes if is_owed else None

    @property
    def awaited(self) -> int | None:
        """The person whose turn it is, if it is a seat's."""
        return self.seats.get(TURN_OF[self.phase]) if self.phase in TURN_OF else None

    @property
    def row_says(self) -> Pieces:
        """The bot's honest reading, from the row alone. Empty if it points nowhere."""
        try:
            return self.trick.identify(self.row)
        except ImpossibleRowError:
            return ()

    @property
    def solvers(self) -> list[int]:
        """Whose guesses are right, the quickest first."""
        right = (user for user, guess in self.guesses.items() if guess.secret == self.secret)
        return sorted(right, key=lambda user: self.guesses[user].seconds)

    def shown(self, message: int, now: float) -> Self:
        is_asking = self.mode.ranked and not self.over
        return replace(self, shown_at=now, asked_on=message if is_asking else self.asked_on)

    def earlier_boards(self) -> dict[int, Self]:
        if not (self.timed_out and self.asked_on):
            return {}
        return {self.asked_on: replace(self, phase="naming", step=self.step - 1)}

    def seen_by(self, user: int) -> Self:
        return self if user in self.seen else replace(self, seen=self.seen | {user})

    def seats_without(self, user: int) -> dict[Role, int]:
        return {role: holder for role, holder in self.seats.items() if holder != user}

    def without(self, user: int) -> Self:
        seats = self.seats_without(user)
        if self.phase != "seating":
            seats = dict.fromkeys(self.seats, VACANT) | seats
        guesses = omitting(user, self.guesses)
        partner = None if self.partner == user else self.partner
        return replace(self, partner=partner, seats=seats, seen=self.seen - {user}, guesses=guesses)
