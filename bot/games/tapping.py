"""The menu for tapping in a hand or a row. The game keeps the presses, so no button's id holds a hand."""

from bot.tricks.menus import Menu
from bot.ui.custom_ids import Action
from bot.ui.formatting import code, heading, lines
from bot.ui.screens import Button, Screen
from bot.ui.translation import _


def pressed(draft: str, arg: str) -> str:
    """A button's argument is how much of the draft to keep, and a key to add. With none, go on as before."""
    kept, _dot, key = arg.partition(".")
    return draft[: int(kept)] + key if arg else draft


def tapping_screen(title: str, menu: Menu, action: Action, draft: str) -> Screen:
    controls = [
        [
            Button(choice.label, action, f"{len(draft)}.{choice.path[-1]}", disabled=choice.spent)
            for choice in line
        ]
        for line in menu.rows
    ]
    undo = [[Button(_("Undo"), action, str(len(draft) - 1))]] if draft else []
    so_far = _("So far: {cards}", cards=code(*menu.laid)) if menu.laid else ""
    return Screen(lines(heading(title), so_far), prompt=menu.prompt, controls=controls + undo)


def tap_button(action: Action) -> Button:
    return Button(_("Tap them in"), action)
