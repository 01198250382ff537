"""What people ask of the bot, once Discord's details are gone."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot.commands import Command
from bot.commands.options import Upload
from bot.commands.speech import Said
from bot.games.schedule import Fault
from bot.panels.help import Typing
from bot.ui.custom_ids import CustomId
from bot.ui.translation import ENGLISH


@dataclass(frozen=True)
class Caller:
    """Who asks, where and when."""

    user: int
    channel: int
    guild: int | None
    now: float
    moderator: bool = False
    typing: Typing | None = None  # None where the bot reads no messages
    manager: bool = False  # has Manage Server
    bot_is_member: bool = False  # of this server, and not only installed to a person's account
    bots_named: frozenset[int] = frozenset()  # among the people that their request mentions
    language: str = ENGLISH  # theirs, or for a plain message the one to answer it in
    server_language: str | None = None
    own_language: str | None = None  # if a plain message is answered in another

    @property
    def languages(self) -> frozenset[str]:
        """Those whose letters they may use for cards."""
        return frozenset(filter(None, (self.language, self.server_language, self.own_language)))

    @property
    def public_language(self) -> str:
        return self.server_language or self.language

    @property
    def is_alone(self) -> bool:
        """In their own DM with the bot."""
        return self.guild is None and self.typing is not None


@dataclass(frozen=True, kw_only=True)
class Manager(Caller):
    """A caller who has Manage Server, in a server that the bot has joined."""

    guild: int
    fault_in: Callable[[int], Fault | None]  # why the bot cannot post in one of its channels


@dataclass(frozen=True)
class SlashCommand:
    command: Command | None  # None if Discord's copy of the commands is out of date
    bots_named: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Press:
    """A button, a select or a form."""

    custom_id: CustomId | None  # None if it is not in our format
    text: str = ""  # what was selected or typed
    message: int | None = None
    in_private: bool = False  # only the presser sees that message
    photo: Upload | None = None  # from a form

    @property
    def arg(self) -> str:
        return self.custom_id.arg if self.custom_id else ""


class Tone(Enum):
    """How sure it is that a message is for the bot."""

    DIRECT = auto()  # a DM, a leading mention or a reply: always answered
    PREFIXED = auto()  # other bots share the prefix: answered if it is understood
    IN_PASSING = auto()  # the bot is named last, or other people are named too
    SPOKEN_OF = auto()  # it is named in mid-sentence: only commands, cards and plain words
    OVERHEARD = auto()  # a table channel: only cards and plain pile answers


@dataclass(frozen=True)
class Reply:
    """The bot's own message that a person replied to."""

    message: int
    posted_at: float
    buttons: tuple[CustomId, ...]


@dataclass(frozen=True)
class ChatMessage:
    id: int
    said: Said  # without whatever called the bot
    tone: Tone
    reply_to: Reply | None = None
    withheld: bool = False  # Discord delivered it blank
    photo: Upload | None = None
    edited: bool = False
    bots_named: frozenset[int] = frozenset()


@dataclass(frozen=True)
class ReadMessage:
    """The Apps menu, used on a message."""

    message: int
    text: str
    author: int | None  # None if it is the bot's own
    photo: Upload | None = None


Request = SlashCommand | Press | ChatMessage | ReadMessage
