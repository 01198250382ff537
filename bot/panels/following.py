"""Going on from a class or a shared page that was in another convention than one's own."""

from typing import NamedTuple, Self

from bot import commands
from bot.panels import convention
from bot.tricks import Classic, convention_buttons, trick_for
from bot.tricks.topics import TOPICS
from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import lines, sentences
from bot.ui.screens import Button, Screen
from bot.ui.translation import _
from engine import Convention

SWITCH = Action("switch", Scope("learn"))


class Following(NamedTuple):
    goal: str
    convention: Convention

    @classmethod
    def of(cls, arg: str) -> Self:
        goal, _slash, packed = arg.partition("/")
        return cls(goal, convention.unpacked(packed))

    @property
    def command(self) -> commands.Practice | commands.Learn:
        return (
            commands.Practice()
            if self.goal == convention_buttons.PRACTICE
            else commands.Learn(TOPICS[self.goal])
        )

    def rules_in(self, convention: Convention) -> str:
        return trick_for(
            Classic.key if self.goal == convention_buttons.PRACTICE else self.goal, convention
        ).house_rules

    def suits(self, own: Convention) -> bool:
        return self.rules_in(own) == self.rules_in(self.convention)


def offer(following: Following, arg: str) -> Screen:
    text = lines(
        _("That was taught in another convention than yours. These were its rules."),
        following.rules_in(following.convention),
        _("Shall I make it your `/convention`?"),
    )
    choices = [Button(_("Switch to it"), SWITCH, arg, "primary"), following.command.button(_("Keep mine"))]
    return Screen(text, controls=[choices])


def switched(following: Following, replaced: Convention) -> Screen:
    label = _("Practice") if following.goal == convention_buttons.PRACTICE else _("Take this lesson")
    buttons = [following.command.button(label, "primary")]
    if replaced != following.convention:
        buttons.append(Button(_("Undo"), convention.UNDO, convention_buttons.packed(replaced)))
    return Screen(sentences(_("✅ Saved."), following.rules_in(following.convention)), controls=[buttons])
