"""What explanations and lessons are made of."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.ui.formatting import code, written
from bot.ui.pieces import Cards, Pieces
from bot.ui.scenes import Scene
from bot.ui.translation import _
from engine.cards import BY_CODE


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


def row_quiz(hand: Pieces, right: Pieces, wrong: Iterable[Pieces], nudge: str) -> Quiz:
    choices = tuple(sorted(map(written, (right, *wrong))))
    return Quiz(_("You hold {hand}. Which row do you lay?", hand=code(*hand)), choices, written(right), nudge)


def example_cards(codes: str) -> Cards:
    """Cards written into a lesson, such as "3C 10H"."""
    return tuple(BY_CODE[code] for code in codes.split())
