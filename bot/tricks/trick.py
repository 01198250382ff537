"""What a game may ask of any trick that hides something. Hands, rows and secrets are all pieces."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random

from bot.tricks.menus import Menu, choice, lay_prompt, pick_card, presses
from bot.tricks.teaching import Explanation, Page
from bot.ui.formatting import label, ordinal
from bot.ui.pieces import BACK, Cards, Piece, Pieces
from bot.ui.translation import Message
from engine import Card, Convention, Layout
from engine.cards import DECK

Laid = Layout[Piece, Pieces]

STANDARD = Convention()


@dataclass(frozen=True)
class Words:
    """The sentences that name a trick, its hand, its row or its secret."""

    slash_choice: Message
    practice_as_magician: Message
    practice_as_assistant: Message
    hand_needed: Message
    hand_label: Message
    how_to_tell: Message
    bot_lays: Message
    person_laid: Message  # takes {assistant}
    name_it: Message
    astonish_a_friend: Message


def laid_of(layout: Layout[Card, Card] | Layout[Card | None, Card]) -> Laid:
    return Layout(tuple(card or BACK for card in layout.shown), (layout.hidden,))


def deal_cards(rng: Random, count: int) -> Cards:
    return tuple(rng.sample(DECK, count))


class Trick(ABC):
    key: str
    title: Message
    words: Words
    example: Pieces
    covered: Pieces = (BACK,)  # the secret, before it is turned over

    def __init__(self, convention: Convention = STANDARD) -> None:
        self.convention = convention

    @property
    def house_rules(self) -> str:
        """What a partner must know, beyond the trick's name. Empty if it has no conventions."""
        return ""

    def deal(self, rng: Random) -> Pieces:
        return deal_cards(rng, len(self.example))

    @abstractmethod
    def parse_hand(self, text: str) -> Pieces:
        """Read a hand. `arrange` checks its size."""

    @abstractmethod
    def parse_row(self, text: str) -> Pieces:
        """Read a row. `identify` checks its size."""

    @abstractmethod
    def arrange(self, hand: Pieces) -> Laid: ...

    def layouts(self, hand: Pieces) -> list[Laid]:
        """Every valid row."""
        return [self.arrange(hand)]

    @abstractmethod
    def identify(self, row: Pieces) -> Pieces:
        """The secret, from the row alone. Raises `ImpossibleRowError` if no assistant would lay it."""

    def pick(self, path: str) -> Menu | Pieces:
        """Name a secret by pressing buttons: the next menu, or what was named."""
        return pick_card(path)

    def lay(self, hand: Pieces, path: str) -> Menu | Laid:
        """Lay a row by pressing buttons: the next menu, or what was laid, right or wrong."""
        order = presses(path)
        row = tuple(hand[place] for place in order)
        if len(row) == 4:
            return Layout(row, tuple(piece for piece in hand if piece not in row))
        choices = tuple(choice(label(hand[place]), path, place, place in order) for place in range(5))
        captions = (ordinal(order.index(place) + 1) if place in order else "" for place in range(len(hand)))
        return Menu(lay_prompt(len(row), 4), (choices,), row, tuple(captions))

    @abstractmethod
    def explain_row(self, row: Pieces) -> Explanation:
        """How a magician reads a valid row."""

    @abstractmethod
    def explain_hand(self, hand: Pieces) -> tuple[str, ...]:
        """How an assistant arrives at the row that `arrange` lays."""

    @abstractmethod
    def diagnose_answer(self, row: Pieces, answer: Pieces) -> str:
        """The likeliest cause of a magician's wrong answer."""

    @abstractmethod
    def diagnose_row(self, hand: Pieces, laid: Laid) -> str:
        """The likeliest cause of an assistant's wrong row."""

    @abstractmethod
    def lesson(self) -> tuple[Page, ...]: ...
