"""Typing one of the choices on the newest menu, panel or remark presses it."""

from dataclasses import replace

from bot.app.context import Context
from bot.app.requests import ChatMessage, Press
from bot.commands.speech import Said
from bot.games.game import Move
from bot.games.hearing import GIVEN, NOT_COUNTED
from bot.panels import small_talk, unsure
from bot.tricks.menus import Choice, Menu, pick_card
from bot.tricks.typed import path_naming
from bot.ui.custom_ids import START, Action, CustomId
from bot.ui.formatting import label
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _, speaking
from engine import Card

# Translators: words that people type for yes, with commas between.
_YES = N_("yes, yeah, yep, yup, sure, yes please, correct")


def press_for(context: Context, message: ChatMessage) -> Press | Screen | None:
    """A screen, if the press must be a real one, or if it is not sure which card was typed."""
    key, said = (context.caller.channel, context.caller.user), message.said
    screen = context.memory.newest_screens.get(key)
    if screen is None or not (said.addressed or key in context.memory.just_answered):
        return None
    if message.reply_to and not set(message.reply_to.buttons) & {
        _id_of(each, screen) for each in screen.buttons
    }:
        return None
    with speaking(screen.language):
        chosen = _by_label(screen, replace(said, addressed=True))
        for_cards = [] if chosen or context.is_overheard else _by_card(screen.buttons, said)
    if for_cards and not said.cards.sure:
        return Screen(NOT_COUNTED(), controls=[for_cards], scope=screen.scope)
    if not (chosen := chosen or next(iter(for_cards), None)):
        return None
    if chosen.action.opens_form or (context.is_overheard and not _may_be_answered_aloud(chosen.action)):
        return replace(small_talk.press_it(chosen), scope=screen.scope)
    return Press(_id_of(chosen, screen), in_private=context.caller.is_alone)


def _id_of(button: Button, screen: Screen) -> CustomId:
    return CustomId.of(button.action, screen.scope, button.arg)


def _may_be_answered_aloud(action: Action) -> bool:
    if isinstance(action, Move):
        return bool(action.hears) and not action.in_public
    return action.scope == START or action == unsure.TAKE


def _is_agreed_to_by_yes(button: Button) -> bool:
    """In a game, “yes” may only confirm cards. It never spends a move."""
    return button.style == "success" and (button.arg.startswith(GIVEN) or not isinstance(button.action, Move))


def _by_label(screen: Screen, said: Said) -> Button | None:
    """“Yes” is the one button that the screen asks for."""
    buttons = [button for button in screen.buttons if not button.disabled]
    asked_for = [button for button in buttons if _is_agreed_to_by_yes(button)]
    if len(asked_for) == 1 and any(map(said.is_label, _YES().split(","))):
        return asked_for[0]
    pile = said.pile and _("Pile {number}", number=said.pile.place)
    return next((button for button in buttons if said.is_label(button.label) or button.label == pile), None)


def _by_card(buttons: list[Button], said: Said) -> list[Button]:
    """For each card that it may name, the button that enters it."""
    found = []
    for card in (each[0] for each in said.readings if len(each) == 1 and isinstance(each[0], Card)):
        labelled = (button for button in buttons if button.label == label(card) and not button.disabled)
        if button := _through_the_suits(buttons, card) or next(labelled, None):
            found.append(replace(button, label=label(card), style="success", disabled=False))
    return found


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
