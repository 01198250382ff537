"""What people ask of the bot, once Discord's details are gone."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.commands import AnyCommand
from bot.panels.help import Typing
from bot.ui.custom_ids import CustomId


@dataclass(frozen=True)
class Caller:
    """Who asks, where and when."""

    user: int
    channel: int
    guild: int | None
    now: float
    moderator: bool = False
    typing: Typing | None = None  # None where the bot reads no messages


@dataclass(frozen=True)
class SlashCommand:
    command: AnyCommand | None  # None if Discord's copy of the commands is out of date


@dataclass(frozen=True)
class Press:
    """A button, a select or a form."""

    custom_id: CustomId | None  # None if it is not in our format
    text: str = ""  # what was selected or typed
    message: int | None = None
    in_private: bool = False  # only the presser sees that message


class Tone(Enum):
    """How sure it is that a message is for the bot."""

    DIRECT = auto()  # a DM or a leading mention: always answered
    NEARBY = auto()  # the prefix, which other bots share: answered if it names a command
    OVERHEARD = auto()  # a table channel, a reply or a mention in passing: only cards and pile answers


@dataclass(frozen=True)
class ChatMessage:
    text: str  # without whatever called the bot
    tone: Tone
    withheld: bool = False  # Discord delivered it blank


@dataclass(frozen=True)
class ReadMessage:
    """The Apps menu, used on a message."""

    message: int
    text: str
    author: int | None  # None if it is the bot's own


Request = SlashCommand | Press | ChatMessage | ReadMessage
