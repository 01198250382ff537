"""What every handler is given: who asks, and the parts of the bot that it may use."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from cachetools import TTLCache

from bot.app.limits import expiring
from bot.app.photo_queue import PhotoQueue
from bot.app.reader_languages import ReaderLanguages
from bot.app.requests import Caller, Press
from bot.app.responses import Response
from bot.app.running.runner import GameRunner
from bot.commands import Command
from bot.games.game import Turn
from bot.games.state import State
from bot.settings import Settings
from bot.store import Store
from bot.ui.custom_ids import Action
from bot.ui.pieces import Pieces
from bot.ui.screens import Form, Screen
from engine import Convention

_MINUTE = 60
ATTENTION_SPAN = 2 * _MINUTE  # after asking a question in a table channel


class Memory:
    """What is worth knowing for a little while, and does no harm if a restart loses it."""

    def __init__(self) -> None:
        self.shared_pages: TTLCache[tuple[int, str, Convention], bool] = expiring(30)
        self.refused_messages: TTLCache[int, int] = expiring(15 * _MINUTE)  # a hash of what each said
        self.told_of_blank_replies: TTLCache[int, bool] = expiring(24 * 60 * _MINUTE)
        self.hands: TTLCache[str, Pieces] = expiring(15 * _MINUTE)  # that wait for a press
        # These two are by channel and person.
        self.newest_screens: TTLCache[tuple[int, int], Screen] = expiring(60 * _MINUTE)
        self.just_answered: TTLCache[tuple[int, int], bool] = expiring(ATTENTION_SPAN)


@dataclass(frozen=True)
class Services:
    store: Store
    runner: GameRunner
    rng: Random
    settings: Settings
    languages: ReaderLanguages
    photos: PhotoQueue
    memory: Memory = field(default_factory=Memory)


@dataclass(frozen=True, kw_only=True)
class Context(Services):
    caller: Caller
    typed: bool = False  # it came in a message

    @property
    def is_overheard(self) -> bool:
        """Whether others will read the answer, however private it is meant to be."""
        return self.typed and self.caller.guild is not None

    def trial_turn(self) -> Turn:
        """For asking a move's rule whether the caller may make it."""
        return Turn(self.caller.user, self.caller.now, self.rng, moderator=self.caller.moderator)

    async def own_convention(self) -> Convention:
        return await self.store.people.convention(self.caller.user)

    async def start(self, state: State) -> Response:
        return await self.runner.start(state, self.caller)


Asked = TypeVar("Asked")
Handler = Callable[[Context, Asked], Awaitable[Response]]
CommandHandlers = dict[type[Command], Handler[Any]]
PressHandlers = dict[Action, Handler[Press]]


def showing(screen: Callable[[], Screen | Form]) -> Handler[object]:
    """For a command that only opens this, or a button that only turns its panel to it."""

    async def show(context: Context, request: object) -> Response:
        return Response(screen(), replaces=isinstance(request, Press))

    return show
