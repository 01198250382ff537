"""What a game may ask of any trick that hides something. Hands, rows and secrets are all pieces."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from bot.ui.pieces import BACK, Piece, Pieces, label, ordinal, suit_symbol
from bot.ui.scenes import Scene
from engine.cards import BY_CODE, DECK, RANKS, SUIT_NAMES, SUITS, Card, Layout

Laid = Layout[Piece, Pieces]

# A path is the presses made so far in a menu, one letter each. It fits in a button's id.
_KEYS = "abcdefghijklmnopqrstuvwxyz"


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


def presses(path: str) -> list[int]:
    return [_KEYS.index(key) for key in path]


def choice(text: str, path: str, number: int, spent: bool = False) -> Choice:
    return Choice(text, path + _KEYS[number], spent)


def menu(prompt: str, path: str, labels: Iterable[str]) -> Menu:
    choices = tuple(choice(text, path, number) for number, text in enumerate(labels))
    return Menu(prompt, tuple(choices[start : start + 5] for start in range(0, len(choices), 5)))


def cards_of(pieces: Iterable[Piece]) -> list[Card]:
    return [BY_CODE[piece] for piece in pieces]


def pieces_of(cards: Iterable[Card | None]) -> Pieces:
    return tuple(card.code if card else BACK for card in cards)


def laid_of(layout: Layout[Card, Card] | Layout[Card | None, Card]) -> Laid:
    return Layout(pieces_of(layout.shown), (layout.hidden.code,))


def deal_cards(rng: Random, count: int) -> Pieces:
    return pieces_of(rng.sample(DECK, count))


def pick_card(path: str) -> Menu | Pieces:
    """Any card in two presses: its suit, then its rank."""
    match presses(path):
        case []:
            return menu("Which suit?", path, (f"{suit_symbol(s)} {SUIT_NAMES[s].title()}" for s in SUITS))
        case [suit]:
            return menu("Which card?", path, (label(rank + SUITS[suit]) for rank in RANKS))
        case pressed:
            return (RANKS[pressed[1]] + SUITS[pressed[0]],)


class Trick(ABC):
    key: str
    title: str
    hand_words: str
    row_words: str
    secret_words: str
    example: Pieces
    covered: Pieces = (BACK,)  # the secret, before it is turned over
    props = "a real deck"
    house_rules = ""  # what a partner must know, beyond the trick's name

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

    def with_a_friend(self) -> str:
        option = "" if self.key == "classic" else f" trick:{self.key}"
        partner = " If you have a convention of your own, they add you as `partner:`."
        return (
            f"**Astonish a friend with {self.props}.** They do all the typing. Let them choose "
            f"{self.hand_words}. Lay your row, and leave {self.secret_words} with them. They type the row "
            f"into `/magician{option}`, and I name what they hold. Or swap: they type their hand into "
            f"`/assistant{option}`, read you my row, and you name it.{partner if self.house_rules else ''}"
        )


def lay_prompt(laid: int, length: int) -> str:
    last = " This press puts the row on the table." if laid == length - 1 else ""
    return f"Press the {ordinal(laid + 1)} card of your row.{last}"
