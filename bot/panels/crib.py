"""The assistant's crib, for laying real cards that the bot then reads."""

from bot.panels import unsure
from bot.tricks import Classic
from bot.tricks.classic.lesson import other_side
from bot.ui.formatting import code, heading, lines
from bot.ui.screens import Button, Screen
from bot.ui.translation import _
from engine import Convention


def screen(convention: Convention, form_arg: str) -> Screen:
    trick = Classic(convention)
    opening = _("For example, from {hand}:", hand=code(*trick.example))
    page = other_side(convention, [opening, *trick.explain_hand(trick.example)])
    prompt = _("Pocket the hidden card and lay the other four. Then give me only those, and I name it.")
    read_it = Button(_("Read my row"), unsure.OPEN_FORM, form_arg, "primary")
    return Screen(lines(heading(page.title), page.text), page.scene, prompt, [[read_it]])
