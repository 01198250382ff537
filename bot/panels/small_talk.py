"""One line, and a way on, for a message that is no move, no command and no cards."""

from bot import commands
from bot.commands.vocabulary import Intent
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _

_LINES = {
    Intent.GREETING: N_("Hello! Would you care to have your mind read?"),
    Intent.THANKS: N_("The pleasure is all mine. Call me whenever you want a marvel."),
    Intent.PRAISE: N_("You are too kind. I have more up my sleeve!"),
    Intent.HOW: N_("A magician never tells. Well, almost never: press **Learn**."),
    Intent.STOP: N_("There is no game of yours to stop here. Shall we start one?"),
    Intent.NOT_MY_CARD: N_("I have named no card for you lately. Give me a chance!"),
}


def _ways_on() -> list[list[Button]]:
    return [
        [
            commands.Sandwich().button(_("Read my mind"), "primary"),
            commands.Learn().button(_("Learn")),
            commands.Help().button(_("Help")),
        ]
    ]


def reply_to(intent: Intent | None) -> Screen:
    line = (
        _LINES[intent]()
        if intent in _LINES
        else _("That one is beyond my powers. Card tricks, though, I can do!")
    )
    return Screen(line, controls=_ways_on())


def during_a_game(asks_for_a_pile: bool) -> Screen:
    if asks_for_a_pile:
        return Screen(_("I did not catch that. Tell me your pile's number, like `2`, or say `stop`."))
    return Screen(_("I did not catch that. Our game goes on with its buttons, or you can say `stop`."))


def about_lying() -> Screen:
    return Screen(
        _("Any card that I showed you will do, and you may lie once, whenever you like. Now, which pile?")
    )


def press_it(button: Button) -> Screen:
    return Screen(_("That one needs a press, and here it is."), controls=[[button]])


def no_question() -> Screen:
    return Screen(_("No pile question is waiting for you here."), controls=_ways_on())


def only_text() -> Screen:
    return Screen(_("I read only text, not pictures. Type the cards for me, like `3C 8H KS 3D`."))


def blank_reply() -> Screen:
    return Screen(_("Discord hid your reply from me. Press a button, or mention me in your message."))


def role_mention() -> Screen:
    return Screen(
        _("That was my role, so Discord hid your words from me. Mention my name instead, or use `/help`.")
    )


def open_privately(command: commands.Command) -> Screen:
    notice = _("That one is private. Press **Open**, and only you will see it.")
    return Screen(notice, controls=[[command.button(_("Open"), "primary")]])
