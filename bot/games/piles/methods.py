"""What differs between the pile games: how the cards are dealt, how the answers are read, and the words."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from bot import commands
from bot.tricks import piles
from bot.tricks.lesson import Explanation
from bot.tricks.liar import explaining as liar
from bot.ui.formatting import ordinal, sentences
from bot.ui.pieces import Cards
from bot.ui.scenes import Countdown, Reveal
from bot.ui.screens import Button
from bot.ui.translation import N_, Message, _
from engine import Card, LiarTrick, PileTrick
from engine.cards import DECK
from engine.liar import Finding
from engine.piles import Deal, crossing, crowd_deals

MethodName = Literal["sandwich", "liar"]
Deals = tuple[Deal[Card], ...]
PileCommand = commands.Sandwich | commands.Liar


@dataclass(frozen=True)
class Words:
    title: Message
    question: Message
    crowd_title: Message
    crowd_question: Message
    crowd_opening: Message
    dealing_again: tuple[Message, ...]
    nothing_fits: Message
    crowd_nothing_fits: Message


class Method(ABC):
    words: Words
    rounds: int

    @abstractmethod
    def deals(self, answers: Sequence[int]) -> Deals:
        """Those that were answered, and the next if there is one."""

    @abstractmethod
    def find(self, answers: Sequence[int]) -> Finding[Card] | None:
        """From the answers alone. None if no card fits them."""

    @abstractmethod
    def explain(self, answers: Sequence[int]) -> Explanation: ...

    @abstractmethod
    def command(self, everyone: bool) -> PileCommand: ...

    @abstractmethod
    def harder(self, everyone: bool) -> Button:
        """The next trick on a newcomer's way."""

    @abstractmethod
    def opening(self) -> str: ...

    def remark(self, finding: Finding[Card]) -> str:
        """What there is to say besides the card."""
        return ""

    def reminder(self) -> str:
        """What to bear in mind at each question after the first."""
        return ""

    def scene(self, finding: Finding[Card]) -> Reveal | Countdown:
        return Reveal((finding.card,))


_THINK = N_("Think of one of these cards, and keep it to yourself.")


class Sandwich(Method):
    """For one player: each gather follows their answer, and brings their card to a promised place."""

    words = Words(
        N_("The sandwich"),
        N_("The sandwich: question {number} of {count}"),
        N_("The sandwich, for everyone"),
        N_("The sandwich, for everyone: deal {number} of {count}"),
        N_("Each of you, think of one of these cards."),
        (
            N_("I gather the piles and deal again. Keep the same card."),
            N_("Interesting. The same cards once more: do not let yours out of your mind."),
            N_("I am getting warmer. Find the same card in this new deal."),
        ),
        N_("Your answers fit no card: none lay in all of those piles. Did you change cards?"),
        N_("Answers that fit no card"),
    )

    def __init__(self, cards: Cards, position: int | None = None) -> None:
        self._cards, self._position, self._trick = cards, position, PileTrick(len(cards), position)
        self.rounds = self._trick.rounds

    def deals(self, answers: Sequence[int]) -> Deals:
        shown = min(len(answers) + 1, self.rounds)
        return tuple(self._trick.piles(self._cards, answers[:asked]) for asked in range(shown))

    def find(self, answers: Sequence[int]) -> Finding[Card] | None:
        card = crossing(self.deals(answers), answers)
        return Finding(card, None) if card else None

    def explain(self, answers: Sequence[int]) -> Explanation:
        if self.find(answers) is None:
            return piles.explain_nothing_fits(self.deals(answers), answers)
        return piles.explain(self._trick, self._cards, answers)

    def command(self, everyone: bool) -> PileCommand:
        return commands.Sandwich(everyone, len(self._cards), self._position)

    def harder(self, everyone: bool) -> Button:
        return commands.Liar(everyone=everyone).button(_("This time, lie to me"), "primary")

    def opening(self) -> str:
        promise = _("It will end up {place}, as you asked.", place=ordinal(self._trick.position))
        return sentences(_THINK(), promise if self._position else "")

    def remark(self, finding: Finding[Card]) -> str:
        return _("It lay {place} of the {size}.", place=ordinal(self._trick.position), size=self._trick.size)

    def scene(self, finding: Finding[Card]) -> Reveal | Countdown:
        countdown = Countdown(finding.card, self._trick.size, self._trick.position)
        return countdown if self._position else Reveal((finding.card,), caption=countdown.caption)


class SharedSandwich(Sandwich):
    """For a crowd: the deals ignore the answers, and each person's piles cross at their card."""

    def __init__(self, deals: Deals) -> None:
        super().__init__(tuple(card for pile in deals[0] for card in pile))
        self._deals = deals

    @staticmethod
    def deal(cards: Cards, rng: Random) -> Deals:
        # In dealing order, the piles would show the grid that the trick rests on.
        return tuple(
            tuple(tuple(rng.sample(pile, len(pile))) for pile in deal) for deal in crowd_deals(cards)
        )

    def deals(self, answers: Sequence[int]) -> Deals:
        return self._deals[: len(answers) + 1]

    def explain(self, answers: Sequence[int]) -> Explanation:
        finding = self.find(answers)
        return piles.explain_crowd(self._deals, finding.card) if finding else super().explain(answers)

    def remark(self, finding: Finding[Card]) -> str:
        return ""

    def scene(self, finding: Finding[Card]) -> Reveal:
        return Reveal((finding.card,))


class Liar(Method):
    words = Words(
        N_("The liar"),
        N_("The liar: question {number} of {count}"),
        N_("The liar, for everyone"),
        N_("The liar, for everyone: question {number} of {count}"),
        N_("Each of you, think of one of these cards. You may each lie to me **once**."),
        (
            N_("The same cards, in new piles. Keep your card, and keep a straight face."),
            N_("Was that the truth? No matter. Find your card again."),
            N_("Hmm. I make a note of that. The same card, please, and one lie at most."),
            N_("You have an honest face. So do all the best liars. Keep your card."),
        ),
        N_("Your answers fit no card, so you told **more than one lie**! One is all that I allow."),
        N_("Told **more than one lie**, so no card fits"),
    )

    def __init__(self, cards: Cards) -> None:
        self._cards, self._trick = cards, LiarTrick(len(cards))
        self.rounds = self._trick.rounds

    def all_deals(self) -> Deals:
        """Sorted, which helps the eye and hides the code."""
        deals = self._trick.deals(self._cards)
        return tuple(tuple(tuple(sorted(pile, key=_suit_first)) for pile in deal) for deal in deals)

    def deals(self, answers: Sequence[int]) -> Deals:
        return self.all_deals()[: len(answers) + 1]

    def find(self, answers: Sequence[int]) -> Finding[Card] | None:
        return self._trick.find(self._cards, answers)

    def explain(self, answers: Sequence[int]) -> Explanation:
        return liar.explain(self.all_deals(), answers)

    def command(self, everyone: bool) -> PileCommand:
        return commands.Liar(len(self._cards), everyone)

    def harder(self, everyone: bool) -> Button:
        if len(self._cards) < len(DECK):
            return commands.Liar(len(DECK), everyone).button(_("Any card in the deck"), "primary")
        return commands.Assistant().button(_("You name the card"), "primary")

    def opening(self) -> str:
        return _(
            "Think of one of these cards. I will ask which pile it is in, and you may lie to me **once**."
        )

    def remark(self, finding: Finding[Card]) -> str:
        if finding.lie is None:
            return _("And you were honest from start to finish.")
        question, said, true = (number + 1 for number in finding.lie)
        return _(
            "And you lied on **question {number}**: you said pile {said}, but it lay in pile {true}.",
            number=question,
            said=said,
            true=true,
        )

    def reminder(self) -> str:
        return _("You may lie **once** in the whole game.")

    def scene(self, finding: Finding[Card]) -> Reveal:
        lie = finding.lie
        caption = _("A lie at question {number}", number=lie.question + 1) if lie else _("No lie")
        return Reveal((finding.card,), caption=caption)


def _suit_first(card: Card) -> tuple[str, int]:
    return card.suit, card.rank
