"""Fitch Cheney's five cards, in words, for one convention."""

from dataclasses import replace
from itertools import combinations
from operator import attrgetter

from bot.tricks.classic import lesson
from bot.tricks.classic.words import base_rule, clock_of, comparing_rule, spelled, step_table, suit_order
from bot.tricks.protocol import Explanation, Laid, Page, Trick, cards_of, laid_of, pieces_of
from bot.ui.pieces import Pieces, code, listed, ordinal
from engine import Card, Convention, FiveCardTrick, parse_cards
from engine.cards import SUIT_NAMES
from engine.five import MAX_STEP


class Classic(Trick):
    key = "classic"
    title = "The five-card trick"
    hand_words = "five cards"
    row_words = "four cards"
    secret_words = "the fifth card"
    example = ("3C", "7C", "KS", "3D", "8H")

    def __init__(self, convention: Convention) -> None:
        self.convention = convention
        self.engine = FiveCardTrick(convention)
        self.house_rules = (
            f"Base: {base_rule(convention)}. Count {convention.direction} the clock. "
            f"Compare {comparing_rule(convention)}. Steps: {step_table(convention)}."
        )

    def parse_hand(self, text: str) -> Pieces:
        return pieces_of(parse_cards(text))

    parse_row = parse_hand

    def arrange(self, hand: Pieces) -> Laid:
        return laid_of(self.engine.arrange(cards_of(hand)))

    def layouts(self, hand: Pieces) -> list[Laid]:
        return list(map(laid_of, self.engine.layouts(cards_of(hand))))

    def identify(self, row: Pieces) -> Pieces:
        return (self.engine.identify(cards_of(row)).code,)

    def explain_row(self, row: Pieces) -> Explanation:
        reading = self.engine.read(cards_of(row))
        base, target = code(reading.base.code), code(reading.target.code)
        steps = (
            f"**The suit.** Two of any five cards share a suit. One is hidden, and its partner is the base, "
            f"{base_rule(self.convention)}: {base}. So the fifth is in {SUIT_NAMES[reading.base.suit]}.",
            f"**The order.** {code(*pieces_of(reading.rest))} run {spelled(reading.pattern)}"
            f"{self._tie_note(reading.rest)}. {reading.pattern} means **{reading.step}**.",
            f"**The clock.** Count {reading.step} {self.convention.direction} from {base}: {target}.",
        )
        return Explanation(steps, clock_of(reading, self.convention))

    def explain_hand(self, hand: Pieces) -> tuple[str, ...]:
        row = self.arrange(hand).shown
        reading = self.engine.read(cards_of(row))
        base, target = code(reading.base.code), code(reading.target.code)
        return (
            f"**The pair.** {code(*pieces_of(sorted((reading.base, reading.target))))} share a suit.",
            f"**The clock.** {target} is {reading.step} {self.convention.direction} from {base}, "
            f"so hide {target}. {base} is the base.",
            f"**The order.** {reading.step} is {spelled(reading.pattern)}{self._tie_note(reading.rest)}: "
            f"{code(*pieces_of(reading.rest))}.",
            f"**The row.** The base is {base_rule(self.convention)}: {code(*row)}.",
        )

    def diagnose_answer(self, row: Pieces, answer: Pieces) -> str:
        cards, [named] = cards_of(row), cards_of(answer)
        reading = self.engine.read(cards)
        if named.suit != reading.base.suit:
            return f"Wrong suit: the fifth card shares its suit with the base, {code(reading.base.code)}."
        if self.convention.distance(named, reading.base) == reading.step:
            return f"You counted the wrong way: go {self.convention.direction} the clock from the base."
        step = self.convention.distance(reading.base, named)
        if not 1 <= step <= MAX_STEP:
            return f"You miscounted: it is always 1 to 6 steps {self.convention.direction} from the base."
        return self._diagnose_order(cards, step)

    def diagnose_row(self, hand: Pieces, laid: Laid) -> str:
        cards, [hidden] = cards_of(laid.shown), cards_of(laid.hidden)
        base = self.engine.read(cards).base
        if base.suit != hidden.suit:
            place = ordinal(self.convention.base_place(cards) + 1)
            return f"Wrong suit: the base, {place} in the row, must share its suit with the card you hide."
        step = self.convention.distance(base, hidden)
        if step > MAX_STEP:
            return (
                f"You hid the wrong card of the pair: {code(hidden.code)} is {step} "
                f"{self.convention.direction} from {code(base.code)}, and three cards can only say 1 to 6."
            )
        return self._diagnose_order(cards, step)

    def lesson(self) -> tuple[Page, ...]:
        return lesson.pages(self.engine, self.with_a_friend())

    def _diagnose_order(self, row: list[Card], step: int) -> str:
        """Tell a slip with a tie or an ace from a plain misreading, by making that slip."""
        reading, convention = self.engine.read(row), self.convention
        if step in self._steps_with_ties_missed(row):
            return f"You missed a tie: compare {comparing_rule(convention)}."
        other_ace = replace(convention, ace="high" if convention.ace == "low" else "low")
        if FiveCardTrick(other_ace).read(row).step == step:
            return f"You misread the order: the ace counts {convention.ace}."
        return (
            f"You misread the order: {code(*pieces_of(reading.rest))} run {spelled(reading.pattern)}, "
            f"which means {reading.step}, not {step}."
        )

    def _steps_with_ties_missed(self, row: list[Card]) -> set[int]:
        """What the row would say with two tied cards taken the other way round."""
        first_by = attrgetter(self.convention.order)
        pairs = combinations(self.engine.read(row).rest, 2)
        swaps = ({one: other, other: one} for one, other in pairs if first_by(one) == first_by(other))
        return {self.engine.read([swap.get(card, card) for card in row]).step for swap in swaps}

    def _tie_note(self, rest: tuple[Card, ...]) -> str:
        notes = []
        if self.convention.order == "suit":
            notes.append(f"suits come first, {suit_order(self.convention)}")
        elif len({card.rank for card in rest}) < len(rest):
            notes.append(f"a tie goes by suit, {suit_order(self.convention)}")
        if any(card.rank == 1 for card in rest):
            notes.append(f"the ace is {self.convention.ace}")
        return f" ({listed(notes)})" if notes else ""
