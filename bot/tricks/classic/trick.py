"""Fitch Cheney's five cards, in words, for one convention."""

from dataclasses import replace
from itertools import combinations
from operator import attrgetter

from bot.tricks.classic import explaining, lesson
from bot.tricks.classic.words import MISSED_TIE, WORDS, by_comparison, by_direction, heights, house_rules
from bot.tricks.teaching import Explanation, Page, example_cards
from bot.tricks.trick import STANDARD, Laid, Trick, laid_of
from bot.ui.formatting import code, ordinal
from bot.ui.pieces import Cards, Pieces, cards_of
from bot.ui.translation import N_, _
from engine import Convention, FiveCardTrick, parse_cards
from engine.five import MAX_STEP


class Classic(Trick):
    key = "classic"
    title = N_("The five-card trick")
    words = WORDS
    example = example_cards("3C 7C KS 3D 8H")

    def __init__(self, convention: Convention = STANDARD) -> None:
        super().__init__(convention)
        self.engine = FiveCardTrick(convention)

    @property
    def house_rules(self) -> str:
        return house_rules(self.convention)

    def parse_hand(self, text: str) -> Pieces:
        return tuple(parse_cards(text))

    parse_row = parse_hand

    def arrange(self, hand: Pieces) -> Laid:
        return laid_of(self.engine.arrange(cards_of(hand)))

    def layouts(self, hand: Pieces) -> list[Laid]:
        return list(map(laid_of, self.engine.layouts(cards_of(hand))))

    def identify(self, row: Pieces) -> Pieces:
        return (self.engine.identify(cards_of(row)),)

    def explain_row(self, row: Pieces) -> Explanation:
        return explaining.explain_row(self.engine.read(cards_of(row)), self.convention)

    def explain_hand(self, hand: Pieces) -> tuple[str, ...]:
        row = self.arrange(hand).shown
        return explaining.explain_laying(row, self.engine.read(cards_of(row)), self.convention)

    def diagnose_answer(self, row: Pieces, answer: Pieces) -> str:
        cards, [named] = cards_of(row), cards_of(answer)
        reading, convention = self.engine.read(cards), self.convention
        if named.suit != reading.base.suit:
            return _(
                "Wrong suit: the fifth card shares its suit with the base, {base}.", base=code(reading.base)
            )
        if convention.distance(named, reading.base) == reading.step:
            return by_direction(
                convention,
                N_("You counted the wrong way: go up the clock from the base."),
                N_("You counted the wrong way: go down the clock from the base."),
            )()
        step = convention.distance(reading.base, named)
        if not 1 <= step <= MAX_STEP:
            return by_direction(
                convention,
                N_("You miscounted: it is always 1 to 6 steps up from the base."),
                N_("You miscounted: it is always 1 to 6 steps down from the base."),
            )()
        return self._diagnose_order(cards, step)

    def diagnose_row(self, hand: Pieces, laid: Laid) -> str:
        cards, [hidden] = cards_of(laid.shown), cards_of(laid.hidden)
        base = self.engine.read(cards).base
        if base.suit != hidden.suit:
            return _(
                "Wrong suit: the base, {place} in the row, must share its suit with the card you hide.",
                place=ordinal(self.convention.base_place(cards) + 1),
            )
        step = self.convention.distance(base, hidden)
        if step > MAX_STEP:
            return by_direction(
                self.convention,
                N_(
                    "You hid the wrong card of the pair: {hidden} is {step} up from {base}, and three cards "
                    "can only say 1 to 6."
                ),
                N_(
                    "You hid the wrong card of the pair: {hidden} is {step} down from {base}, and three "
                    "cards can only say 1 to 6."
                ),
            )(hidden=code(hidden), step=step, base=code(base))
        return self._diagnose_order(cards, step)

    def lesson(self) -> tuple[Page, ...]:
        return lesson.pages(self.engine)

    def _diagnose_order(self, row: Cards, step: int) -> str:
        """Tell a slip with a tie or an ace from a plain misreading, by making that slip."""
        reading, convention = self.engine.read(row), self.convention
        if step in self._steps_with_ties_missed(row):
            return by_comparison(convention, MISSED_TIE)
        other_ace = replace(convention, ace="high" if convention.ace == "low" else "low")
        if FiveCardTrick(other_ace).read(row).step == step:
            if convention.ace == "low":
                return _("You misread the order: the ace counts low.")
            return _("You misread the order: the ace counts high.")
        return _(
            "You misread the order: {cards} run {heights}, which means {step}, not {wrong}.",
            cards=code(*reading.rest),
            heights=heights(reading.pattern),
            step=reading.step,
            wrong=step,
        )

    def _steps_with_ties_missed(self, row: Cards) -> set[int]:
        """What the row would say with two tied cards taken the other way round."""
        first_by = attrgetter(self.convention.order)
        pairs = combinations(self.engine.read(row).rest, 2)
        swaps = ({one: other, other: one} for one, other in pairs if first_by(one) == first_by(other))
        return {self.engine.read([swap.get(card, card) for card in row]).step for swap in swaps}
