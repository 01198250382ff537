"""What the bot shows, as plain data, and the ids by which a press finds its way back."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from bot.ui.pieces import marked_up
from bot.ui.scenes import Scene
from engine import TrickError

Style = Literal["primary", "secondary", "success", "danger"]

START = "start"  # the kind of button that runs a command
_ID = re.compile(r"1:([a-z]+):([0-9a-f]{1,15}):([0-9]{1,9}):([a-z_]+):(.*)")


class Scope(NamedTuple):
    """Whose buttons these are: a game at one step, or a panel, which has only a kind."""

    kind: str
    game: int = 0
    step: int = 0


class CustomId(NamedTuple):
    """A button's id. Posted buttons outlive releases, so this format and its names are for good."""

    owner: Scope
    action: str
    arg: str = ""

    def __str__(self) -> str:
        kind, game, step = self.owner
        return f"1:{kind}:{game:x}:{step}:{self.action}:{self.arg}"

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        found = _ID.fullmatch(custom_id)
        if not found:
            return None
        kind, game, step, action, arg = found.groups()
        return cls(Scope(kind, int(game, 16), int(step)), action, arg)


@dataclass(frozen=True)
class Button:
    label: str
    action: str
    arg: str = ""
    style: Style = "secondary"
    owner: Scope | None = None  # the screen's, if left out
    disabled: bool = False
    lasting: bool = False  # stays on a board that a newer one has followed


@dataclass(frozen=True)
class Select:
    action: str
    arg: str
    options: dict[str, str]  # value to label
    chosen: str


Row = Sequence[Button] | Select


@dataclass(frozen=True)
class Screen:
    """From the top: text, a picture, whose turn it is, and controls. The words alone are enough to play."""

    text: str
    scene: Scene | None = None
    prompt: str = ""
    rows: Sequence[Row] = ()
    owner: Scope = Scope(START)  # noqa: RUF009

    def retired(self, keep_lasting: bool) -> Self:
        buttons = [button for row in self.rows if not isinstance(row, Select) for button in row]
        lasting = [button for button in buttons if button.lasting and keep_lasting]
        return replace(self, prompt="", rows=[lasting] if lasting else ())


@dataclass(frozen=True)
class Form:
    title: str
    label: str
    placeholder: str
    action: str
    owner: Scope = Scope(START)  # noqa: RUF009


class Refusal(TrickError):
    """A private no. Its text is ready for chat, and its buttons offer a way on."""

    def __init__(self, text: str, *buttons: Button) -> None:
        super().__init__(text)
        self.buttons = buttons


def refusal_screen(error: TrickError, *buttons: Button) -> Screen:
    if isinstance(error, Refusal):
        text, buttons = str(error), (*buttons, *error.buttons)
    else:
        text = marked_up(str(error))
    return Screen(text, rows=[buttons] if buttons else ())


def start_button(label: str, command: str, options: str = "", style: Style = "secondary") -> Button:
    """A button that runs a command, with its options as they would be typed."""
    return Button(label, command, options, style, Scope(START))


def mention(user: int) -> str:
    return f"<@{user}>" if user else "someone who has left"


def roll_call(users: Iterable[int], most: int) -> str:
    names = list(map(mention, users))
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"
