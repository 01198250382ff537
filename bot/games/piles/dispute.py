"""“That's not my card”: asks which it was, and shows each answer that was untrue of it."""

from collections.abc import Sequence
from contextlib import suppress

from bot.commands.speech import Said
from bot.commands.vocabulary import Intent
from bot.games.common import menu_controls
from bot.games.game import Turn
from bot.games.hearing import guessed_path, is_a_guess
from bot.tricks.menus import Menu, pick_card
from bot.ui.custom_ids import Action
from bot.ui.formatting import code, lines, named
from bot.ui.pieces import Cards, cards_of
from bot.ui.screens import Screen
from bot.ui.translation import _
from engine import Card, TrickError

Deals = Sequence[Sequence[Cards]]


def is_a_dispute(said: Said, was_asked: bool = False) -> bool:
    names_a_card = (said.addressed or was_asked) and said.has_cards and is_a_guess(said, pick_card)
    return names_a_card or said.intent is Intent.NOT_MY_CARD


def dispute(turn: Turn, action: Action, deals: Deals, answers: Sequence[int]) -> Screen:
    path = turn.arg
    if turn.typed:
        path = ""
        with suppress(TrickError):  # then the menu asks
            path = guessed_path(turn.text, pick_card)
    picked = pick_card(path)
    if isinstance(picked, Menu):
        question = _("No? Tell me which card it was, and we shall see what happened.")
        return Screen(question, prompt=picked.prompt, controls=menu_controls(picked, action, path))
    return Screen(_findings(cards_of(picked)[0], deals, answers))


def _findings(card: Card, deals: Deals, answers: Sequence[int]) -> str:
    truths = [number for piles in deals for number, pile in enumerate(piles) if card in pile]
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
