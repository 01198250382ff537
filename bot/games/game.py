"""What every game is: a state, moves that make a new one, and a board that shows it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, Literal, TypeVar

from bot.commands.speech import Said
from bot.games.scores import Result
from bot.games.state import Phase, State
from bot.tricks import Trick
from bot.ui.custom_ids import Action, require_fit_for_an_id
from bot.ui.pieces import Pieces
from bot.ui.screens import Button, Form, Screen, refusal_screen
from bot.ui.translation import _
from engine import Convention, TrickError

S = TypeVar("S", bound=State)
S_contra = TypeVar("S_contra", bound=State, contravariant=True)


@dataclass(frozen=True)
class Turn:
    """All that a move may know besides the state."""

    user: int
    now: float
    rng: Random
    arg: str = ""  # from the button
    said: Said | None = None  # the message that it came in
    pieces: Pieces = ()  # for a move that takes cards, once they are sure
    trick: Trick | None = None  # in which to take them, for a row or a hand
    moderator: bool = False
    guild: int | None = None  # the game's
    conventions: Mapping[int, Convention] = field(default_factory=dict)  # if the move asks for them

    @property
    def typed(self) -> bool:
        return self.said is not None


@dataclass(frozen=True)
class Outcome:
    state: State
    reply: Screen | Form | None = None  # private
    replaces: bool = False  # the reply takes the place of the private message that was pressed
    same_board: bool = False  # the state changed, but nothing that the board shows
    paced: bool = False  # the board is the only answer, but a crowd's presses may share one edit of it
    announcement: Screen | None = None  # public
    notify: tuple[int, ...] = ()  # whom the next board pings
    scores: tuple[Result, ...] = ()
    sequel: State | None = None  # a new game that follows this one


class Stale(Exception):
    """The move was for a moment that has passed."""


Rule = Callable[[S, Turn], None]  # raises a `Refusal` that tells anyone else why not


@dataclass(frozen=True, kw_only=True, eq=False)
class Move(Action, Generic[S_contra]):
    """Its name is in posted buttons, and so is for good."""

    apply: Callable[[S_contra, Turn], Outcome]
    by: Rule[S_contra]
    phases: Collection[Phase]
    any_step: bool = False  # it still counts from a button that an earlier step showed
    hears: Callable[[S_contra, Said], bool] | None = None  # which messages make it, as its button does
    in_public: Callable[[S_contra], Screen] | None = None  # the answer in its place, if others can read along
    form: Action | None = None  # the move that opens the form whose text this one takes
    needs_conventions: bool = False
    # Cards are read before the move is made, as a pure move cannot see what other games they may spoil.
    takes: Literal["row", "hand", "answer"] | None = None
    tapped: Callable[[S_contra, str], Pieces | None] | None = None  # the cards that this argument completes

    def check(self, state: S_contra, turn: Turn) -> None:
        if state.phase not in self.phases:
            raise Stale
        self.by(state, turn)

    def play(self, state: S_contra, turn: Turn) -> Outcome:
        self.check(state, turn)
        return self.apply(state, turn)

    def refused(self, error: TrickError) -> Screen:
        again = [Button(_("Try again"), self.form, style="primary")] if self.form else []
        return refusal_screen(error, *again)


@dataclass(frozen=True)
class Game(Generic[S]):
    state: type[S]
    board: Callable[[S], Screen]
    moves: Sequence[Move[S]]
    stop: Move[S]
    time_up: Callable[[S, Turn], Outcome] | None = None  # if its state can be due
    # For a game that the clock moves on, rather than ends: how it goes on where the clock cannot post.
    by_hand: Callable[[S], S] | None = None
    private: bool = False  # only its host sees the board

    def __post_init__(self) -> None:
        require_fit_for_an_id(self.state.kind)
