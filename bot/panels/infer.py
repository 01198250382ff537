"""Work out mine: a few rows to name, and the convention that the answers imply.

The buttons carry the whole interview, a letter a card: each row and its answer, then the row now
being asked, a dot, and the presses so far.
"""

from collections.abc import Iterable
from string import ascii_letters

from bot.games.common import menu_controls
from bot.panels import convention
from bot.tricks import Classic
from bot.tricks.menus import Menu, pick_card
from bot.ui.custom_ids import Action
from bot.ui.formatting import code, heading, lines
from bot.ui.pieces import BACK, cards_of
from bot.ui.scenes import Row
from bot.ui.screens import Button, Screen
from bot.ui.translation import _
from engine import Card, Convention
from engine.cards import DECK
from engine.inference import CHECKS, MAX_QUESTIONS, Answer, Question, infer

ASK = convention.WORK_OUT
PREVIOUS = Action("back", ASK.scope)
CONFIRM = Action("confirm", ASK.scope)


def _letters(cards: Iterable[Card]) -> str:
    return "".join(ascii_letters[card.index] for card in cards)


def _answers(letters: str) -> list[Answer]:
    cards = [DECK[ascii_letters.index(letter)] for letter in letters]
    return [Answer(tuple(cards[at : at + 4]), cards[at + 4]) for at in range(0, len(cards) - 4, 5)]


def concluded(letters: str) -> Convention | None:
    verdict = infer(_answers(letters))
    return verdict if isinstance(verdict, Convention) else None


def interview(arg: str) -> Screen:
    letters, _dot, path = arg.partition(".")
    picked = pick_card(path)
    if not isinstance(picked, Menu):
        return interview(letters + _letters(cards_of(picked)))
    answers = _answers(letters)
    letters, verdict = letters[: 5 * len(answers)], infer(answers)
    back = [Button(_("Previous row"), PREVIOUS, letters[:-5])] if answers else []
    again, cancel = Button(_("Start again"), ASK), Button(_("Cancel"), convention.OPEN)
    if isinstance(verdict, Question):
        controls = menu_controls(
            picked, ASK, path, *back, cancel, prefix=f"{letters}{_letters(verdict.row)}."
        )
        task = _("Name the fifth card, your own way.")
        text = lines(heading(_title(verdict, len(answers))), task, code(*verdict.row))
        return Screen(text, Row(verdict.row, (BACK,)), picked.prompt, controls)
    if verdict is None:
        text = lines(
            heading(_("Those answers fit no convention that I know")),
            _("One of them may be a slip, or your method may be new to me. Nothing has been changed."),
        )
        return Screen(text, controls=[[again, *back, cancel]])
    text = lines(heading(_("I think I have it")), Classic(verdict).house_rules, _("Is that how you play?"))
    return Screen(text, controls=[[Button(_("Yes, use it"), CONFIRM, letters, "success"), again, cancel]])


def _title(question: Question, answered: int) -> str:
    if question.check:
        return _("Work out mine: check {number} of {count}", number=question.check, count=CHECKS)
    return _("Work out mine: row {number} of at most {count}", number=answered + 1, count=MAX_QUESTIONS)
