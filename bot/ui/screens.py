"""Screens and forms, as plain data. `bot.chat.render` turns them into Discord's components."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from bot.ui.custom_ids import START, Action, Scope
from bot.ui.formatting import lines, marked_up
from bot.ui.handouts import Handout
from bot.ui.scenes import Scene, Snapshot
from bot.ui.translation import _, language
from engine import TrickError

Style = Literal["primary", "secondary", "success", "danger"]

BUTTONS_IN_A_LINE = 5  # Discord's limit


@dataclass(frozen=True)
class Button:
    label: str
    action: Action
    arg: str = ""
    style: Style = "secondary"
    disabled: bool = False
    lasting: bool = False  # stays on a board that a newer one has followed


@dataclass(frozen=True)
class Select:
    action: Action
    arg: str
    options: dict[str, str]  # value to label
    chosen: str


@dataclass(frozen=True)
class ChannelPicker:
    """Its press carries the chosen channels' ids, with spaces between. None may be chosen."""

    action: Action
    placeholder: str
    chosen: tuple[int, ...] = ()
    most: int = 1


ControlLine = Sequence[Button] | Select | ChannelPicker


@dataclass(frozen=True)
class Screen:
    """From the top: text, a picture, whose turn it is, and controls. The words alone are enough to play."""

    text: str
    scene: Scene | Snapshot | Handout | None = None
    prompt: str = ""
    controls: Sequence[ControlLine] = ()
    scope: Scope = START
    language: str = field(default_factory=language)  # for the words that are added as it is sent

    @property
    def buttons(self) -> list[Button]:
        return [button for line in self.controls if isinstance(line, Sequence) for button in line]

    def noted(self, note: str, *offers: Button) -> Self:
        """With a line just above the buttons, and under them those of `offers` that are not there yet."""
        present = {(button.action.name, button.arg) for button in self.buttons}
        more = [button for button in offers if (button.action.name, button.arg) not in present]
        return replace(self, prompt=lines(note, self.prompt), controls=[*self.controls, *wrapped(more)])

    def retired(self, keep_lasting: bool) -> Self:
        lasting = [button for button in self.buttons if button.lasting and keep_lasting]
        return replace(self, prompt="", controls=wrapped(lasting))


@dataclass(frozen=True)
class Form:
    title: str
    label: str
    example: str
    action: Action
    arg: str = ""
    draft: str = ""  # what its field holds at first
    takes_a_photo: bool = False  # in place of the text
    scope: Scope = START
    language: str = field(default_factory=language)  # for the words that are added as it is sent


def wrapped(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    """In as few lines as Discord allows, evenly filled."""
    count = -(-len(buttons) // BUTTONS_IN_A_LINE)
    length = -(-len(buttons) // count) if buttons else 1
    return [buttons[start : start + length] for start in range(0, len(buttons), length)]


class Refusal(TrickError):
    """A private no. Its text is ready for chat, and its buttons offer a way on."""

    def __init__(self, text: str, *buttons: Button) -> None:
        super().__init__(text)
        self.buttons = buttons


def refusal_screen(error: TrickError, *buttons: Button) -> Screen:
    if isinstance(error, Refusal):
        return Screen(str(error), controls=wrapped((*buttons, *error.buttons)))
    text = _(error.template, **error.facts)
    return Screen(marked_up(text), controls=wrapped(buttons))
