"""What was seen in a photo, and putting one card of it right. Nothing here hints at a method."""

from dataclasses import replace

from bot.games.common import menu_controls
from bot.tricks.menus import Menu, pick_card
from bot.tricks.typed import path_naming
from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import code, label, lines, small_print
from bot.ui.pieces import Pieces
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _, ngettext

CHANGE_CARD = Action("change", Scope("cards"))
MOST_CORRECTED = 7  # more would not fit in a button's id

_RETAKE = N_(
    "Take it again from above, in good light, with only your four or five cards face up, "
    "and a corner of each showing."
)


def wrong_count(cards: Pieces, cause: str = "") -> Screen:
    seen = ngettext(
        "I see {count} card: {cards}", "I see {count} cards: {cards}", len(cards), cards=code(*cards)
    )
    return Screen(seen if cards else _("I see no cards in that picture."), prompt=cause or _RETAKE())


def with_card_buttons(screen: Screen, cards: Pieces, arg: str) -> Screen:
    buttons = [Button(label(card), CHANGE_CARD, f"{arg}/{place}/") for place, card in enumerate(cards)]
    hint = small_print(_("If I misread a card, press it."))
    return replace(screen, prompt=lines(screen.prompt, hint), controls=[*screen.controls, buttons])


def which_card(cards: Pieces, place: int, menu: Menu, path: str, prefix: str) -> Screen:
    text = lines(code(*cards), _("What should {card} be?", card=code(cards[place])))
    same_card = path_naming(pick_card, (cards[place],))
    leave_it = [] if path else [Button(_("Undo"), CHANGE_CARD, f"{prefix}{same_card}")]
    controls = menu_controls(menu, CHANGE_CARD, path, *leave_it, prefix=prefix)
    return Screen(text, prompt=menu.prompt, controls=controls)
