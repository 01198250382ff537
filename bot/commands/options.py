"""The kinds of option that a command can take, and how each is typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.ui.formatting import quoted
from bot.ui.screens import Refusal
from bot.ui.translation import Message, _

_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Option:
    description: Message

    @property
    def words(self) -> Mapping[str, object]:
        """What may be typed, and what each means. Empty if the option is no choice of words."""
        return {}

    def word_for(self, typed: str) -> str:
        return typed.lower().rstrip(".!?")

    def read(self, name: str, typed: str) -> object:
        word = self.word_for(typed)
        if word not in self.words:
            raise Refusal(
                _(
                    "The option {option} takes one of {choices}, not {typed}.",
                    option=quoted(name),
                    choices=", ".join(map(quoted, self.words)),
                    typed=quoted(typed),
                )
            )
        return self.words[word]

    def write(self, name: str, value: object) -> str:
        return f"{name}:{next((word for word in self.words if self.words[word] == value), value)}"


class CardText(Option):
    """Whatever is left of a typed command once its other options are read."""


@dataclass(frozen=True)
class Upload:
    """A file on Discord's servers. Its address is signed, and is as private as the file."""

    url: str = field(repr=False)
    size: int


class Photo(Option):
    """In a typed command, it is the message's attachment."""

    def read(self, name: str, typed: str) -> object:
        raise Refusal(_("Attach the photo to your message. I never follow a link."))


class Person(Option):
    def read(self, name: str, typed: str) -> object:
        raise Refusal(_("Name your partner with an @ mention."))

    def write(self, name: str, value: object) -> str:
        return f"{name}:<@{value}>"


class Flag(Option):
    @property
    def words(self) -> Mapping[str, object]:
        return _YES_OR_NO


@dataclass(frozen=True)
class Number(Option):
    choices: tuple[int, ...] = ()
    not_a_choice: Message | None = None  # for a bare number that may have been meant for the next option
    limits: tuple[int, int] | None = None

    def read(self, name: str, typed: str) -> int:
        if not (digits := typed.rstrip(".!?")).isdecimal():
            raise Refusal(
                _(
                    "The option {option} takes a whole number, not {typed}.",
                    option=quoted(name),
                    typed=quoted(typed),
                )
            )
        if self.limits and not self.limits[0] <= int(digits) <= self.limits[1]:
            raise Refusal(
                _(
                    "The option {option} takes a number from {least} to {most}.",
                    option=quoted(name),
                    least=self.limits[0],
                    most=self.limits[1],
                )
            )
        return int(digits)


@dataclass(frozen=True)
class Choice(Option):
    values: Mapping[str, object]
    titles: Mapping[str, Message] = field(default_factory=dict)  # in Discord's list, in place of the words
    aliases: Mapping[str, str] = field(default_factory=dict)  # what else people type for each word

    def word_for(self, typed: str) -> str:
        word = super().word_for(typed)
        return self.aliases.get(word, word)

    @property
    def words(self) -> Mapping[str, object]:
        return self.values
