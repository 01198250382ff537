"""What every game's state has, and how it is stored."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, NamedTuple, Self, TypeVar, get_args
from zlib import crc32

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from bot.commands import Command
from bot.tricks import Trick
from bot.ui.pieces import Piece, Pieces, from_spelling, spelled_row, spelling
from bot.ui.translation import ENGLISH, Message
from engine import Card

# Each game uses a few of these.
ClassPhase = Literal["joining", "liar", "crack", "lesson", "pairs", "check"]
ShowPhase = Literal["joining", "sandwich", "liar", "marvel", "finale"]
OpenPhase = Literal[
    "seating", "choosing", "laying", "telling", "asking", "naming", "named", "answered", ClassPhase, ShowPhase
]
EndPhase = Literal["revealed", "dismissed", "curtain", "stopped"]
Phase = OpenPhase | EndPhase

OPEN: tuple[Phase, ...] = get_args(OpenPhase)
OVER: tuple[Phase, ...] = get_args(EndPhase)

T = TypeVar("T")
_READ, _WRITE = PlainValidator(from_spelling), PlainSerializer(spelling, str)
StoredPieces = tuple[Annotated[Piece, _READ, _WRITE], ...]
StoredCards = tuple[Annotated[Card, _READ, _WRITE], ...]


class Round(NamedTuple):
    """A row that people are guessing at."""

    row: Pieces
    for_a_group: bool  # and so in play across its server
    only_for: int | None = None
    closed_to: Collection[int] = ()  # they have guessed, or know
    is_a_test: bool = False

    def is_open_to(self, user: int) -> bool:
        return self.only_for in (None, user) and user not in self.closed_to


def guarded_rows(stored: str) -> list[Pieces]:
    """From `State.guarded_row`, so that a game need not be loaded to be ruled out."""
    return [tuple(map(from_spelling, row.split())) for row in stored.split(",")]


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """Stored as JSON. A field may be added with a default; any other change needs a migration.

    Change a state with `dataclasses.replace`, whose keywords mypy checks.
    """

    kind: ClassVar[str]

    host: int
    step: int = 0  # counts up, so that a press meant for an earlier board is recognised
    shown_at: float | None = 0  # when this step's question was put in front of its players; None until then
    language: str = ENGLISH  # of its public messages
    patter: int = 0  # chooses among the ways to say each thing
    reposts: int = 0  # how often a board that is one message has moved down the channel

    if TYPE_CHECKING:  # one game stores its phase, and another works it out

        @property
        def phase(self) -> Phase: ...

    @property
    @abstractmethod
    def command(self) -> Command:
        """Starts another game like this one."""

    @property
    def over(self) -> bool:
        return self.phase in OVER

    @property
    def paged(self) -> bool:
        """Whether each step is a new message, rather than one message that changes."""
        return False

    @property
    def is_for_anyone(self) -> bool:
        """Whether the channel may join in."""
        return self.paged

    @property
    def page(self) -> int:
        """Which of the game's public messages shows this state."""
        return self.step if self.paged else self.reposts

    @property
    def players(self) -> set[int]:
        return {self.host}

    @property
    def mentioned(self) -> set[int]:
        """Everyone whose id this state holds, which `/forget` must find."""
        return self.players

    @property
    def open_rounds(self) -> tuple[Round, ...]:
        """What people are guessing at in public, which the bot must not give away meanwhile."""
        return ()

    @property
    def guarded_row(self) -> str | None:
        return ",".join(spelled_row(each.row) for each in self.open_rounds) or None

    @property
    def row_on_show(self) -> Pieces:
        """The row that its board asks about, or has turned over."""
        return ()

    def trick_that_laid(self, row: Pieces) -> Trick | None:
        """If this game has shown that row, the trick and convention to read it in."""
        return None

    def waits_for(self, user: int) -> bool:
        """If not, their everyday words must not change an answer that they have given."""
        return user in self.players and not self.over

    def sitting_out(self, user: int, row: Pieces) -> Self:
        """They have been told what the row of an open round hides, and guess at it no more."""
        return self

    @property
    def due(self) -> float | None:
        """When the clock must next move this game on, end it, or post a board that is still owed."""
        return None

    @property
    def is_in_own_dm(self) -> bool:
        """If known. Outside a server, that is the one place where the clock can post."""
        return False

    def without(self, user: int) -> Self:
        """The game with no trace of a player other than the host."""
        return self

    def say(self, choices: Sequence[Message], **values: object) -> str:
        """One of several lines for a beat: the same on every redraw, and seldom the same twice running."""
        offset = crc32(f"{self.patter} {choices[0].english}".encode())
        return choices[(offset + self.step + self.step // len(choices)) % len(choices)](**values)

    def next_step(self) -> Self:
        return replace(self, step=self.step + 1, shown_at=None)

    def shown(self, message: int, now: float) -> Self:
        return replace(self, shown_at=now)

    def earlier_boards(self) -> dict[int, Self]:
        """Earlier messages that kept some of their buttons, and what each shows."""
        return {}

    def to_json(self) -> str:
        return self._adapter().dump_json(self).decode()

    @classmethod
    def from_json(cls, stored: str) -> Self:
        state: Self = cls._adapter().validate_json(stored)
        return state

    @classmethod
    @cache
    def _adapter(cls) -> TypeAdapter[Any]:
        return TypeAdapter(cls)


def omitting(user: int, by_person: Mapping[int, T]) -> dict[int, T]:
    return {other: value for other, value in by_person.items() if other != user}
