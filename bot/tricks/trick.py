"""What a game may ask of any trick that hides something. Hands, rows and secrets are all pieces."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random

from bot.tricks.lesson import Explanation, Page, hinted_pages
from bot.tricks.menus import Menu, choice, lay_prompt, pick_card, presses
from bot.tricks.slips import Slip
from bot.ui.formatting import code, label, ordinal, sentences, written
from bot.ui.pieces import BACK, Cards, Piece, Pieces
from bot.ui.scenes import Row
from bot.ui.translation import Message, _
from engine import Card, Convention, Layout
from engine.cards import DECK, require_distinct
from engine.errors import ImpossibleRowError, TrickError, quote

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


def _without(hand: Pieces, laid: Pieces) -> Pieces:
    return tuple(piece for piece in hand if piece not in laid)


def _can_finish(layout: Laid, laid: Pieces, held: Pieces) -> bool:
    needed = {*layout.shown[len(laid) :], *layout.hidden} - {BACK}
    return layout.shown[: len(laid)] == laid and needed <= set(held)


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

    @property
    def reminder(self) -> str:
        """What someone who has been guided once cannot be expected to remember."""
        return ""

    @cached_property
    def example_row(self) -> Pieces:
        return self.arrange(self.example).shown

    def deal(self, rng: Random) -> Pieces:
        return deal_cards(rng, len(self.example))

    def check_hand(self, hand: Pieces) -> None:
        """Raises a `TrickError` unless these pieces are a hand of this trick."""
        self._check_pieces(hand, like=self.example)
        self.arrange(hand)

    def check_row(self, row: Pieces) -> None:
        """Likewise for a row, though it may be one that no assistant would lay."""
        self._check_pieces(row, like=self.example_row)
        with suppress(ImpossibleRowError):
            self.identify(row)

    def _check_pieces(self, pieces: Pieces, like: Pieces) -> None:
        kinds = set(map(type, like))
        for piece in pieces:
            if type(piece) not in kinds:
                raise TrickError(
                    _(
                        "{piece} does not belong here. I need something like {example}.",
                        piece=quote(label(piece)),
                        example=quote(written(like)),
                    )
                )
        require_distinct([piece for piece in pieces if piece is not BACK])

    @abstractmethod
    def arrange(self, hand: Pieces) -> Laid: ...

    def layouts(self, hand: Pieces) -> list[Laid]:
        """Every valid row."""
        return [self.arrange(hand)]

    def closest_layout(self, hand: Pieces, laid: Pieces, hidden: Pieces = ()) -> Laid:
        """The valid layout that keeps the most of a row, begun or whole. With nothing laid, `arrange`'s.

        `hidden` is what has not been laid: the secret, or `Menu.held`. Only face-down cards make it needed.
        """
        held = hidden or _without(hand, laid)

        def kept(layout: Laid) -> tuple[object, ...]:
            whole = len(laid) == len(layout.shown)
            return (
                _can_finish(layout, laid, held),
                self._choices_kept(layout, Layout(laid, held)) if whole else (),
                [ours == theirs for ours, theirs in zip(layout.shown, laid, strict=False)],
                set(layout.hidden) <= set(held),
            )

        return max(self.layouts(hand), key=kept)

    def _choices_kept(self, layout: Laid, attempt: Laid) -> tuple[int, ...]:
        """Which of the choices behind a whole wrong row a valid one shares, the weightiest first."""
        return ()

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
            return Layout(row, _without(hand, row))
        choices = tuple(choice(label(hand[place]), path, place, place in order) for place in range(5))
        captions = (ordinal(order.index(place) + 1) if place in order else "" for place in range(len(hand)))
        return Menu(lay_prompt(len(row), 4), (choices,), row, tuple(captions), _without(hand, row))

    @abstractmethod
    def explain_row(self, row: Pieces) -> Explanation:
        """How a magician reads a valid row."""

    def explain_hand(self, hand: Pieces, laid: Pieces = (), hidden: Pieces = ()) -> tuple[str, ...]:
        """How an assistant arrives at `closest_layout`, in as many steps whatever has been laid."""
        layout = self.closest_layout(hand, laid, hidden)
        first, *later = self.explain_layout(layout)
        if len(laid) < len(layout.shown) and not _can_finish(layout, laid, hidden or _without(hand, laid)):
            first = sentences(_("Your row cannot come right from here, so press **Undo** first."), first)
        return (first, *later)

    @abstractmethod
    def explain_layout(self, layout: Laid) -> tuple[str, ...]:
        """How an assistant arrives at a valid layout."""

    def guide_to_reading(self, row: Pieces) -> tuple[Page, ...]:
        """Questions whose right answers end at what a valid row hides."""
        secret = self.identify(row)
        return hinted_pages(
            code(*row), Row(row, self.covered), self.explain_row(row).steps, self.pick, secret
        )

    def guide_to_laying(self, hand: Pieces, layout: Laid) -> tuple[Page, ...]:
        hints = self.explain_layout(layout)
        return hinted_pages(code(*hand), Row(hand), hints, lambda path: self.lay(hand, path), layout)

    @abstractmethod
    def diagnose_answer(self, row: Pieces, answer: Pieces) -> str:
        """Every slip that gives exactly this wrong answer, or else that the cause is unknown."""

    @abstractmethod
    def diagnose_row(self, hand: Pieces, laid: Laid) -> str:
        """Where an assistant's wrong row parts from `closest_layout`, with every slip that gives it."""

    def slips_in_answer(self, row: Pieces, answer: Pieces) -> list[Slip]:
        """What `diagnose_answer` names, by kind. Only a trick that classes learn tells the kinds apart."""
        return [Slip("unknown", self.diagnose_answer(row, answer))]

    def slips_in_row(self, hand: Pieces, laid: Laid) -> list[Slip]:
        """Likewise, for `diagnose_row`."""
        return [Slip("unknown", self.diagnose_row(hand, laid))]

    @abstractmethod
    def lesson(self) -> tuple[Page, ...]: ...
