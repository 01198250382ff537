"""The four ways to play the game, and the three roles in it."""

from dataclasses import dataclass
from typing import Literal

from bot import commands
from bot.ui.translation import N_, Message


@dataclass(frozen=True, kw_only=True)
class Mode:
    command: type[commands.Assistant | commands.Magician | commands.Show | commands.Challenge]
    title: Message | None = None  # around the trick's own
    invitation: Message | None = None  # to guess, while no person is the magician
    repeat_label: Message | None = None
    row_is_told: bool = False  # it was laid away from Discord, so the bot never knows the hand
    for_a_group: bool = False  # each step is a new message, and the row is guarded across the server
    has_seats: bool = False  # people take the roles, and the magician's answer is judged
    ranked: bool = False  # nobody sees the hand, and guesses are timed and scored

    @property
    def name(self) -> str:
        return self.command.name


ASSISTANT = Mode(
    command=commands.Assistant,
    invitation=N_("**Anyone** who has not seen it: press **Guess**."),
    repeat_label=N_("Deal another"),
)
MAGICIAN = Mode(command=commands.Magician, row_is_told=True)
SHOW = Mode(
    command=commands.Show,
    invitation=N_("I am the magician, and I see only this row. **Audience:** press **Guess**."),
    repeat_label=N_("New show"),
    for_a_group=True,
    has_seats=True,
)
CHALLENGE = Mode(
    command=commands.Challenge,
    title=N_("Challenge: {trick}"),
    invitation=N_("**Everyone:** the clock is running! Press **Guess**: one try each."),
    for_a_group=True,
    ranked=True,
)
MODES = {mode.name: mode for mode in (ASSISTANT, MAGICIAN, SHOW, CHALLENGE)}

Role = Literal["volunteer", "assistant", "magician"]


@dataclass(frozen=True)
class RoleWords:
    title: Message
    duty: Message
    held_by_bot: Message
    held_by_another: Message
    handed_over: Message


ROLES: dict[Role, RoleWords] = {
    "volunteer": RoleWords(
        N_("Volunteer"),
        N_("**Volunteer** chooses the hand: {holder}"),
        N_("I am the volunteer now."),
        N_("That button is for the volunteer, {holder}."),
        N_("The volunteer's seat has been handed to me."),
    ),
    "assistant": RoleWords(
        N_("Assistant"),
        N_("**Assistant** lays the row: {holder}"),
        N_("I am the assistant now."),
        N_("That button is for the assistant, {holder}."),
        N_("The assistant's seat has been handed to me."),
    ),
    "magician": RoleWords(
        N_("Magician"),
        N_("**Magician** names what is hidden: {holder}"),
        N_("I am the magician now."),
        N_("That button is for the magician, {holder}."),
        N_("The magician's seat has been handed to me."),
    ),
}
