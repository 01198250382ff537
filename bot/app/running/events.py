"""What can happen to a stored game."""

from dataclasses import dataclass
from typing import Any

from bot.app.requests import Caller
from bot.games.game import Move


@dataclass(frozen=True)
class Play:
    caller: Caller
    move: Move[Any]
    arg: str = ""
    text: str = ""
    step: int | None = None  # of the button that was pressed or replied to
    pressed: int | None = None  # the public message that the button is on
    typed: bool = False
    seen_at: float | None = None  # it answers whatever the channel showed at this time


@dataclass(frozen=True)
class BoardShown:
    page: int
    step: int
    message: int
    now: float


@dataclass(frozen=True)
class ForgetPlayer:
    user: int


@dataclass(frozen=True)
class TimeUp:
    now: float
    can_post: bool


Event = Play | TimeUp | BoardShown | ForgetPlayer
