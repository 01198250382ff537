"""Fitch Cheney's five cards, in words, for one convention."""

from bot.tricks.classic import diagnosis, explaining, guide, lesson
from bot.tricks.classic.words import WORDS, house_rules, orders_in_words
from bot.tricks.lesson import Explanation, Page, example_cards
from bot.tricks.slips import Slip, one_of
from bot.tricks.trick import STANDARD, Laid, Trick, laid_of
from bot.ui.pieces import Pieces, cards_of
from bot.ui.translation import N_
from engine import Convention, FiveCardTrick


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

    @property
    def reminder(self) -> str:
        return orders_in_words(self.convention)

    def arrange(self, hand: Pieces) -> Laid:
        return laid_of(self.engine.arrange(cards_of(hand)))

    def layouts(self, hand: Pieces) -> list[Laid]:
        return list(map(laid_of, self.engine.layouts(cards_of(hand))))

    def identify(self, row: Pieces) -> Pieces:
        return (self.engine.identify(cards_of(row)),)

    def explain_row(self, row: Pieces) -> Explanation:
        cards = cards_of(row)
        return explaining.explain_row(cards, self.engine.read(cards), self.convention)

    def explain_layout(self, layout: Laid) -> tuple[str, ...]:
        row = cards_of(layout.shown)
        return explaining.explain_laying(row, self.engine.read(row), self.convention)

    def diagnose_answer(self, row: Pieces, answer: Pieces) -> str:
        return one_of([slip.text for slip in self.slips_in_answer(row, answer)])

    def diagnose_row(self, hand: Pieces, laid: Laid) -> str:
        return one_of([slip.text for slip in self.slips_in_row(hand, laid)])

    def slips_in_answer(self, row: Pieces, answer: Pieces) -> list[Slip]:
        return diagnosis.of_answer(self.engine, cards_of(row), *cards_of(answer))

    def slips_in_row(self, hand: Pieces, laid: Laid) -> list[Slip]:
        right = cards_of(self.closest_layout(hand, *laid).shown)
        return diagnosis.of_row(self.engine, cards_of(laid.shown), cards_of(laid.hidden)[0], right)

    def guide_to_reading(self, row: Pieces) -> tuple[Page, ...]:
        return guide.to_reading(self.engine, cards_of(row))

    def guide_to_laying(self, hand: Pieces, layout: Laid) -> tuple[Page, ...]:
        return guide.to_laying(self.engine, cards_of(hand), cards_of(layout.shown))

    def lesson(self) -> tuple[Page, ...]:
        return lesson.pages(self.engine)

    def _choices_kept(self, layout: Laid, attempt: Laid) -> tuple[int, ...]:
        row, theirs = cards_of(layout.shown), cards_of(attempt.shown)
        base, their_base = self.engine.read(row).base, self.engine.read(theirs).base
        return (
            diagnosis.only_base_moved(self.engine, theirs, row),
            {base, *layout.hidden} == {their_base, *attempt.hidden},
            layout.hidden == attempt.hidden,
            base == their_base,
        )
