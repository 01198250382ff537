"""What can happen to a stored game."""

from dataclasses import dataclass
from typing import Any

from bot.app.requests import Caller
from bot.commands.speech import Said
from bot.games.game import Move
from bot.tricks import Trick
from bot.ui.pieces import Pieces
from bot.ui.screens import Button


@dataclass(frozen=True)
class Play:
    caller: Caller
    move: Move[Any]
    arg: str = ""
    step: int | None = None  # of the button that was pressed or replied to
    pressed: int | None = None  # the public message that the button is on
    said: Said | None = None
    pieces: Pieces = ()
    trick: Trick | None = None
    seen_at: float | None = None  # it answers whatever the channel showed at this time

    @property
    def typed(self) -> bool:
        return self.said is not None


@dataclass(frozen=True)
class BoardShown:
    page: int
    step: int
    message: int
    now: float


@dataclass(frozen=True)
class InView:
    """A private game's question is the newest in its player's DM. With no time, another has covered it."""

    step: int
    since: float | None


@dataclass(frozen=True)
class AskAgain:
    note: str
    offers: tuple[Button, ...] = ()


@dataclass(frozen=True)
class SitOut:
    user: int
    row: Pieces


@dataclass(frozen=True)
class ForgetPlayer:
    user: int


@dataclass(frozen=True)
class TimeUp:
    now: float
    can_post: bool


Event = Play | TimeUp | BoardShown | InView | AskAgain | SitOut | ForgetPlayer
