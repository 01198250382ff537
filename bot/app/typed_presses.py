"""In a DM, typing one of the newest menu's choices presses it."""

from contextlib import suppress

from bot.app.limits import Recent
from bot.app.requests import Caller, Press
from bot.app.responses import Response
from bot.tricks.menus import Menu, pick_card
from bot.tricks.typed import parse_pieces, path_naming
from bot.ui.custom_ids import START, CustomId
from bot.ui.formatting import label
from bot.ui.pieces import Pieces
from bot.ui.screens import Screen
from engine import Card, TrickError

_REMEMBERED_FOR = 3600


class TypedPresses:
    """Panels have no stored state, so the menu is remembered here, until a restart."""

    def __init__(self) -> None:
        self._menus = Recent[dict[str, CustomId]](_REMEMBERED_FOR)

    def note(self, caller: Caller, response: Response) -> None:
        if not caller.is_alone or response.rejected:
            return
        screen = response.private if isinstance(response.private, Screen) else Screen("")
        choices = {
            button.label.casefold(): CustomId.of(button.action, screen.scope, button.arg)
            for button in screen.buttons
            if button.arg and not button.disabled and button.action.scope != START
        }
        self._menus.set(caller.channel, caller.now, choices)

    def press_for(self, caller: Caller, text: str) -> Press | None:
        choices = self._menus.get(caller.channel, caller.now, {})
        chosen = choices.get(text.strip(" .!?").casefold())
        if choices and not chosen:
            with suppress(TrickError):
                chosen = _choice_of_card(choices, parse_pieces(text))
        return Press(chosen, in_private=True) if chosen else None


def _choice_of_card(choices: dict[str, CustomId], pieces: Pieces) -> CustomId | None:
    if len(pieces) != 1:
        return None
    path = path_naming(pick_card, pieces) if isinstance(pieces[0], Card) else None
    # A card is named in two presses, and the menu may be at either.
    for start in ("", *"abcd") if path else ():
        menu = pick_card(start)
        shown = (
            [choices.get(choice.label.casefold()) for line in menu.rows for choice in line]
            if isinstance(menu, Menu)
            else []
        )
        if all(shown) and (first := shown[0]):
            return first._replace(arg=f"{first.arg[: -len(start) - 1]}{path}")
    return choices.get(label(pieces[0]).casefold())
