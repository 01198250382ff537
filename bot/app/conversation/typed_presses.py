"""In a DM, typing one of the choices on the newest menu or panel presses it."""

from contextlib import suppress
from dataclasses import replace

from bot.app.context import Context
from bot.app.requests import Press
from bot.app.responses import Response
from bot.commands.speech import Said
from bot.tricks.menus import Choice, Menu, pick_card
from bot.tricks.typed import parse_guess, path_naming
from bot.ui.custom_ids import CustomId
from bot.ui.formatting import label
from bot.ui.screens import Button, Screen
from bot.ui.translation import _, speaking
from engine import Card, TrickError

_NOTHING = Screen("")


def note(context: Context, response: Response) -> None:
    """Panels have no stored state, so their buttons are remembered, until a restart."""
    if context.caller.is_alone and not response.rejected:
        shown = response.private if isinstance(response.private, Screen) else _NOTHING
        context.memory.newest_screens[context.caller.channel] = replace(shown, text="", scene=None, prompt="")


def press_for(context: Context, said: Said) -> Press | None:
    screen = context.memory.newest_screens.get(context.caller.channel, _NOTHING)
    buttons = [button for button in screen.buttons if not button.disabled]
    with speaking(screen.language):
        chosen = buttons and (_by_label(buttons, said) or _by_card(screen.buttons, said))
    return Press(CustomId.of(chosen.action, screen.scope, chosen.arg), in_private=True) if chosen else None


def _by_label(buttons: list[Button], said: Said) -> Button | None:
    pile = said.pile and _("Pile {number}", number=said.pile.place)
    return next((button for button in buttons if said.is_label(button.label) or button.label == pile), None)


def _by_card(buttons: list[Button], said: Said) -> Button | None:
    if said.questions_a_card:
        return None
    with suppress(TrickError):
        match parse_guess(said.text):
            case [Card() as card]:
                labelled = (
                    button for button in buttons if button.label == label(card) and not button.disabled
                )
                return _through_the_suits(buttons, card) or next(labelled, None)
    return None


def _through_the_suits(buttons: list[Button], card: Card) -> Button | None:
    """A card takes two presses, each a letter on its button's argument. The menu may be at either."""
    path = path_naming(pick_card, (card,))
    for suit in ("", *(choice.path for choice in _choices(""))):
        if [button.label for button in buttons[:4]] == [choice.label for choice in _choices(suit)[:4]]:
            return replace(buttons[0], arg=f"{buttons[0].arg[: -len(suit) - 1]}{path}")
    return None


def _choices(path: str) -> list[Choice]:
    menu = pick_card(path)
    return [choice for line in menu.rows for choice in line] if isinstance(menu, Menu) else []
