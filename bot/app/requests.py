"""What passes between Discord's side of the bot and the rest: a request in, a response out."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.ui.screens import CustomId, Form, Screen


@dataclass(frozen=True)
class Caller:
    """Who asks, where and when."""

    user: int
    channel: int
    guild: int | None
    now: float
    moderator: bool = False
    lead: str | None = None  # what a typed command starts with here; None where the bot reads nothing
    bare_cards: bool = False


@dataclass(frozen=True)
class Press:
    """A button, a select or a form."""

    address: CustomId
    text: str = ""  # what was selected or typed
    message: int | None = None
    in_private: bool = False  # only the presser sees that message


@dataclass
class Board:
    """One of a game's public messages, as it should now be."""

    game: int
    page: int
    message: int | None  # None until it is posted
    render: Callable[[], Screen]  # put off, as most of a crowd's boards are overtaken unseen
    current: bool = True
    calls: tuple[int, ...] = ()


@dataclass(frozen=True)
class Response:
    private: Screen | Form | None = None
    replaces: bool = False  # `private` takes the place of the message that was pressed
    public: Screen | None = None
    board: Board | None = None
    earlier: Board | None = None  # the message that `board` follows
    afterword: Screen | None = None  # private, and only where that is possible
    rejected: bool = False  # a form's text was refused, and is worth keeping for the next try
