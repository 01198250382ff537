"""Menus of buttons, for naming a secret or laying a row without typing."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from bot.ui.formatting import SUIT_TITLES, label, ordinal, sentences, suit_symbol
from bot.ui.pieces import Pieces
from bot.ui.translation import _
from engine import Card
from engine.cards import DECK, SUITS

# A path is the presses made so far in a menu, one letter each. It fits in a button's id.
_KEYS = "abcdefghijklmnopqrstuvwxyz"

T = TypeVar("T")


@dataclass(frozen=True)
class Choice:
    label: str
    path: str
    spent: bool = False


@dataclass(frozen=True)
class Menu:
    prompt: str
    rows: tuple[tuple[Choice, ...], ...]
    laid: Pieces = ()
    captions: tuple[str, ...] = ()  # under each piece of the hand
    held: Pieces = ()  # not laid yet. `laid` cannot tell, as it does not name a face-down card


def presses(path: str) -> list[int]:
    return [_KEYS.index(key) for key in path]


def choice(text: str, path: str, number: int, spent: bool = False) -> Choice:
    return Choice(text, path + _KEYS[number], spent)


def menu(prompt: str, path: str, labels: Iterable[str]) -> Menu:
    choices = tuple(choice(text, path, number) for number, text in enumerate(labels))
    return Menu(prompt, tuple(choices[start : start + 5] for start in range(0, len(choices), 5)))


def endings(step: Callable[[str], Menu | T], path: str = "") -> Iterator[tuple[str, T]]:
    """Every way through a menu from here, and what it leads to."""
    result = step(path)
    if not isinstance(result, Menu):
        yield path, result
        return
    for choice in (choice for line in result.rows for choice in line if not choice.spent):
        yield from endings(step, choice.path)


def pick_card(path: str) -> Menu | Pieces:
    """Any card in two presses: its suit, then its rank."""
    match presses(path):
        case []:
            return menu(_("Which suit?"), path, (f"{suit_symbol(s)} {SUIT_TITLES[s]()}" for s in SUITS))
        case [suit]:
            return menu(_("Which card?"), path, (label(card) for card in DECK if card.suit == SUITS[suit]))
        case pressed:
            return (Card(pressed[1] + 1, SUITS[pressed[0]]),)


def lay_prompt(laid: int, length: int) -> str:
    last = _("This press puts the row on the table.") if laid == length - 1 else ""
    return sentences(_("Press the {place} card of your row.", place=ordinal(laid + 1)), last)
