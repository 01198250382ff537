"""What every command is. Its slash form, its typed form and its buttons all follow from its fields."""

from dataclasses import dataclass, fields
from functools import cache
from typing import ClassVar

from bot.commands.options import Option
from bot.ui.custom_ids import START, Action
from bot.ui.screens import Button, Style
from bot.ui.translation import Message


@dataclass(frozen=True)
class Command:
    """Each field is annotated with its `Option`."""

    name: ClassVar[str]
    description: ClassVar[Message]
    aliases: ClassVar[tuple[str, ...]] = ()
    for_managers: ClassVar[bool] = False  # listed only in a server, for people with Manage Server

    @property
    def private(self) -> bool:
        """Whether its answer must never be public."""
        return False

    @property
    def posts(self) -> bool:
        """Whether its answer is public even where a private one is possible."""
        return not self.private

    @classmethod
    @cache
    def options(cls) -> dict[str, Option]:
        return {field.name: field.type.__metadata__[0] for field in fields(cls)}  # type: ignore[union-attr]

    def button(self, label: str, style: Style = "secondary") -> Button:
        """Runs this command for whoever presses it. Its id holds the options, so they must be no secret."""
        given = (
            option.write(name, getattr(self, name))
            for name, option in self.options().items()
            if getattr(self, name) != getattr(type(self), name)
        )
        return Button(label, Action(self.name, START), " ".join(given), style)


class PrivateCommand(Command):
    @property
    def private(self) -> bool:
        return True
