"""Work out mine: a few rows to name, and the convention that the answers imply.

The buttons carry the whole interview, a letter a card: each row and its answer, then the row now
being asked, a dot, and the presses so far.
"""

from collections.abc import Iterable
from string import ascii_letters

from bot.games.protocol import menu_rows
from bot.panels import convention as convention_panel
from bot.tricks import trick_for
from bot.tricks.protocol import Menu, cards_of, pick_card, pieces_of
from bot.ui.pieces import BACK, code
from bot.ui.scenes import Row
from bot.ui.screens import Button, Scope, Screen
from engine import Card, Convention
from engine.cards import DECK
from engine.inference import CHECKS, MAX_QUESTIONS, Answer, Question, infer

OWNER = Scope("infer")

_AGAIN = Button("Start again", "ask")
_CANCEL = Button("Cancel", "panel", owner=convention_panel.OWNER)


def _letters(cards: Iterable[Card]) -> str:
    return "".join(ascii_letters[card.index] for card in cards)


def _answers(letters: str) -> list[Answer]:
    cards = [DECK[ascii_letters.index(letter)] for letter in letters]
    return [Answer(tuple(cards[at : at + 4]), cards[at + 4]) for at in range(0, len(cards) - 4, 5)]


def concluded(letters: str) -> Convention | None:
    verdict = infer(_answers(letters))
    return verdict if isinstance(verdict, Convention) else None


def press(arg: str) -> Screen:
    letters, _, path = arg.partition(".")
    picked = pick_card(path)
    if not isinstance(picked, Menu):
        return press(letters + _letters(cards_of(picked)))
    answers = _answers(letters)
    letters, verdict = letters[: 5 * len(answers)], infer(answers)
    back = [Button("Previous row", "back", letters[:-5])] if answers else []
    if isinstance(verdict, Question):
        rows = menu_rows(picked, "ask", path, *back, _CANCEL, prefix=f"{letters}{_letters(verdict.row)}.")
        row = pieces_of(verdict.row)
        text = f"{_heading(verdict, len(answers))}\nName the fifth card, your own way.\n{code(*row)}"
        return Screen(text, Row(row, (BACK,)), picked.prompt, rows, OWNER)
    if verdict is None:
        text = (
            "### Those answers fit no convention that I know\nOne of them may be a slip, or your method may "
            "be new to me. Nothing has been changed."
        )
        return Screen(text, rows=[[_AGAIN, *back, _CANCEL]], owner=OWNER)
    text = f"### I think I have it\n{trick_for('classic', verdict).house_rules}\nIs that how you play?"
    return Screen(
        text, rows=[[Button("Yes, use it", "confirm", letters, "success"), _AGAIN, _CANCEL]], owner=OWNER
    )


def _heading(question: Question, answered: int) -> str:
    if question.check:
        return f"### Work out mine: check {question.check} of {CHECKS}"
    return f"### Work out mine: row {answered + 1} of at most {MAX_QUESTIONS}"
