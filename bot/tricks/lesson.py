"""What explanations and lessons are made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.tricks.menus import Menu, endings
from bot.ui.formatting import code, lines, written
from bot.ui.pieces import Cards, Pieces
from bot.ui.scenes import Scene
from bot.ui.translation import _
from engine.cards import BY_CODE

T = TypeVar("T")


@dataclass(frozen=True)
class Explanation:
    """Steps that give away a little more each, so that they also serve as hints."""

    steps: tuple[str, ...]
    scene: Scene


@dataclass(frozen=True)
class Quiz:
    question: str
    choices: tuple[str, ...]
    right: str
    nudge: str


@dataclass(frozen=True)
class Page:
    title: str
    text: str
    scene: Scene
    quiz: Quiz | None = None


def hinted_pages(
    cards: str, scene: Scene, hints: Sequence[str], step: Callable[[str], Menu | T], answer: T
) -> tuple[Page, ...]:
    """A hint at a time, and then the menus that lead to the answer. The last hint waits for a wrong press."""
    *early, last = hints
    ready = Quiz(_("Ready for the next hint?"), (_("Next hint"),), _("Next hint"), "")
    pages = [Page("", lines(cards, *early[:count]), scene, ready) for count in range(1, len(early))]
    way = next(path for path, result in endings(step) if result == answer)
    for taken in range(len(way)):
        menu = step(way[:taken])
        assert isinstance(menu, Menu)
        labels = {choice.path: choice.label for line in menu.rows for choice in line if not choice.spent}
        quiz = Quiz(menu.prompt, tuple(labels.values()), labels[way[: taken + 1]], last)
        pages.append(Page("", lines(cards, *early), scene, quiz))
    return tuple(pages)


def row_quiz(hand: Pieces, right: Pieces, wrong: Iterable[Pieces], nudge: str) -> Quiz:
    choices = tuple(sorted(map(written, (right, *wrong))))
    return Quiz(_("You hold {hand}. Which row do you lay?", hand=code(*hand)), choices, written(right), nudge)


def example_cards(codes: str) -> Cards:
    """Cards written into a lesson, such as "3C 10H"."""
    return tuple(BY_CODE[code] for code in codes.split())
