"""“That's not my card”: asks which it was, and shows each answer that was untrue of it."""

from collections.abc import Sequence

from bot.games.common import menu_controls
from bot.games.game import Turn
from bot.games.hearing import path_of_a_claim
from bot.games.piles.methods import Deals, Method
from bot.tricks.menus import Menu, pick_card
from bot.tricks.piles import pattern_of
from bot.ui.custom_ids import Action
from bot.ui.formatting import code, lines, named
from bot.ui.pieces import cards_of
from bot.ui.screens import Screen
from bot.ui.translation import _
from engine import Card


def dispute(turn: Turn, action: Action, method: Method, answers: Sequence[int]) -> Screen:
    path = path_of_a_claim(turn, pick_card)
    picked = pick_card(path)
    if isinstance(picked, Menu):
        question = _("No? Tell me which card it was, and we shall see what happened.")
        return Screen(question, prompt=picked.prompt, controls=menu_controls(picked, action, path))
    return Screen(_findings(cards_of(picked)[0], method.deals(answers), answers))


def _findings(card: Card, deals: Deals, answers: Sequence[int]) -> str:
    truths = pattern_of(card, deals)
    if not truths:
        return _("{card} was never on the table! It has to be one of the cards that I show.", card=code(card))
    untrue = [
        _(
            "- In **question {number}** you said pile {said}, but it lay in pile {true}.",
            number=number,
            said=said + 1,
            true=true + 1,
        )
        for number, (said, true) in enumerate(zip(answers, truths, strict=True), 1)
        if said != true
    ]
    if not untrue:
        return _("But {card} is the very card that I named!", card=named([card]))
    return lines(_("So it was {card}. I go by your answers alone, and look:", card=named([card])), *untrue)
