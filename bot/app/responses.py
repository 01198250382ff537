"""What the bot has to show for a request, as plain data."""

from dataclasses import dataclass, replace
from typing import TypeVar

from bot.games import GAMES
from bot.games.state import State
from bot.ui.custom_ids import Scope
from bot.ui.screens import Button, Form, Screen
from bot.ui.translation import speaking

Shown = TypeVar("Shown", bound=Screen | Form)


@dataclass
class Board:
    """One of a game's public messages. It holds a state and no screen, as most of a crowd's go unseen."""

    game: int
    channel: int
    state: State
    message: int | None  # None until it is posted
    followed_by: State | None = None  # what the game's next message shows, if this is no longer the newest
    notify: tuple[int, ...] = ()
    game_is_deleted: bool = False
    note: str = ""  # this and `offers` answer the message that brought the board down, until its next edit
    offers: tuple[Button, ...] = ()

    @property
    def key(self) -> tuple[int, int]:
        return self.game, self.state.page

    def screen(self) -> Screen:
        with speaking(self.state.language):
            screen = board_screen(self.game, self.state).noted(self.note, *self.offers)
        if self.followed_by:
            return screen.retired(keep_lasting=not self.followed_by.over)
        return replace(screen, controls=()) if self.game_is_deleted else screen


@dataclass(frozen=True)
class Response:
    private: Screen | Form | None = None
    replaces: bool = False  # `private` takes the place of the message that was pressed
    public: Screen | None = None
    board: Board | None = None
    paced: bool = False  # nobody is waiting to see `board`, so its edit can wait for others to join it
    others: tuple[Board, ...] = ()  # edited afterwards where they can be, and never posted
    afterword: Screen | None = None  # private, and only where that is possible
    rejected: bool = False  # what was typed was refused, and may be corrected
    asks: bool = False  # `private` shows its game's question


def scoped(shown: Shown, game: int, state: State) -> Shown:
    """So that its buttons name this game, at this step."""
    return replace(shown, scope=Scope(state.kind, game, state.step))


def board_screen(game: int, state: State) -> Screen:
    return scoped(GAMES[state.kind].board(state), game, state)
