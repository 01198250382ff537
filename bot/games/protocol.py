"""What every game is: a state, moves that make a new one, and a board that shows it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict

from bot.games.scores import Score
from bot.tricks import STANDARD
from bot.tricks.protocol import Explanation, Menu
from bot.ui.screens import Button, Form, Refusal, Screen, mention
from engine import Convention


class State(BaseModel):
    """Stored as JSON. A field may be added with a default; any other change needs a migration."""

    model_config = ConfigDict(frozen=True)
    kind: ClassVar[str]

    host: int
    step: int = 0  # counts up, so that a press meant for an earlier board is recognised

    @property
    def over(self) -> bool:
        return False

    @property
    def paged(self) -> bool:
        """Whether each step is a new message, rather than one message that changes."""
        return False

    @property
    def players(self) -> set[int]:
        """Everyone whom this state names."""
        return {self.host}

    @property
    def guarded_row(self) -> str | None:
        """A row that the bot must not read aloud while this game is open."""
        return None

    def without(self, user: int) -> Self:
        """The game with no trace of a player other than the host."""
        return self

    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    def next(self, **fields: Any) -> Self:
        return self.changed(step=self.step + 1, **fields)


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Move:
    user: int
    action: str
    arg: str
    now: float
    rng: Random
    text: str = ""  # from a form
    moderator: bool = False
    conventions: Mapping[int, Convention] = field(default_factory=dict)

    def convention_of(self, user: int) -> Convention:
        return self.conventions.get(user, STANDARD)


@dataclass(frozen=True)
class Outcome:
    state: State
    reply: Screen | Form | None = None  # private
    replaces: bool = False  # the reply takes the place of the private message that was pressed
    backstage: bool = False  # the state changed, but nothing that the board shows
    announcement: Screen | None = None
    calls: tuple[int, ...] = ()  # whom the next board notifies
    scores: tuple[Score, ...] = ()
    sequel: State | None = None


class Stale(Exception):
    """The press was for a moment that has passed."""


@dataclass(frozen=True)
class Game(Generic[S]):
    state: type[S]
    board: Callable[[S], Screen]
    moves: Mapping[str, Callable[[S, Move], Outcome]]
    any_step: frozenset[str] = frozenset()  # moves that judge for themselves whether it is too late
    needs_conventions: frozenset[str] = frozenset()
    forms: Mapping[str, str] = field(default_factory=dict)  # a form's move, and the move that opens it
    private: bool = False


def expect(still_possible: object) -> None:
    if not still_possible:
        raise Stale


def require_host(state: State, move: Move, *offer: Button) -> None:
    if move.user != state.host:
        own = " Would you like one of your own?" if offer else ""
        raise Refusal(f"This game belongs to {mention(state.host)}, and that button is theirs.{own}", *offer)


def require_stopper(state: State, move: Move, *offer: Button) -> None:
    expect(not state.over)
    if not move.moderator:
        require_host(state, move, *offer)


def bring_back(state: State, move: Move) -> Outcome:
    """Post a paged game's board again, after it was deleted or buried."""
    require_host(state, move)
    expect(not state.over)
    return Outcome(state.next(), Screen("Here it comes."), replaces=True)


STOP = Button("Stop", "stop", style="danger")
HOW = Button("How?", "how")


def explained(state: State, move: Move, explanation: Explanation) -> Outcome:
    """Answers both How? and Show everyone."""
    if move.user != state.host:
        raise Refusal(f"A magician never tells! Only {mention(state.host)} can open this secret.")
    screen = Screen("\n".join(("### How it was done", *explanation.steps)), explanation.scene)
    if move.action == "share":
        return Outcome(state, announcement=screen)
    return Outcome(state, Screen(screen.text, screen.scene, rows=[[Button("Show everyone", "share")]]))


def menu_rows(menu: Menu, action: str, path: str, *extras: Button, prefix: str = "") -> list[list[Button]]:
    """A menu's buttons, each carrying its path, then Undo and any extras."""
    rows = [
        [Button(choice.label, action, prefix + choice.path, disabled=choice.spent) for choice in row]
        for row in menu.rows
    ]
    last = [Button("Undo", action, prefix + path[:-1]), *extras] if path else list(extras)
    return [*rows, last] if last else rows
