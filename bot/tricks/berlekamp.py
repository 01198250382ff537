"""The words that the deck of 124 and the coin trick share, as they share a method."""

from abc import abstractmethod

from bot.tricks.teaching import Explanation, Page, Quiz
from bot.tricks.trick import Laid, Trick
from bot.ui.formatting import code, lines, ordinal, sentences
from bot.ui.pieces import Piece, Pieces
from bot.ui.scenes import Chart, Row, cell_of
from bot.ui.translation import Message, _
from engine.bigdeck import Reading, ordering_of, smaller_to_the_right


class Berlekamp(Trick):
    # How a piece becomes a number from 0. Each takes {numbers}.
    numbering_a_row: Message
    numbering_a_hand: Message

    @abstractmethod
    def value(self, piece: Piece) -> int: ...

    @abstractmethod
    def read(self, row: Pieces) -> Reading: ...

    def block_note(self, reading: Reading) -> str:
        """How the row's order and its block differ, if they do."""
        return ""

    def explain_row(self, row: Pieces) -> Explanation:
        values, reading, hidden = self._values(row), self.read(row), self.identify(row)[0]
        numbers, order, total = ", ".join(map(str, values)), self._order_sum(row), sum(values)
        skipping = f"{reading.unseen} + {reading.target - reading.unseen} = {reading.target}"
        steps = (
            self.numbering_a_row(numbers=numbers),
            sentences(
                _("**The order.** Count the smaller ones to the right of each: {order}.", order=order),
                self.block_note(reading),
            ),
            _(
                "**The sum.** They add up to {total}, which is **{short}** short of a multiple of 5. So "
                "5×{block} + {short} = **{unseen}**.",
                total=total,
                short=reading.remainder,
                block=reading.block,
                unseen=reading.unseen,
            ),
            _(
                "**Skip what shows.** Going through the row from smallest to largest, add 1 for each that "
                "is not above your total: {working}. That is {hidden}.",
                working=skipping,
                hidden=code(hidden),
            ),
        )
        rows = (
            (_("Numbers"), numbers),
            (_("Order"), order.replace("×", "x").replace("*", "")),
            (_("Short of a five"), f"{total} + {reading.remainder}"),
            (_("Among the unseen"), f"5x{reading.block} + {reading.remainder} = {reading.unseen}"),
            (_("Skip what shows"), skipping),
            (_("Hidden"), cell_of([hidden])),
        )
        return Explanation(steps, Chart(_("Reading the row"), (_("Row"), cell_of(row)), rows, marked_row=5))

    def explain_hand(self, hand: Pieces) -> tuple[str, ...]:
        values, (row, secret) = sorted(self._values(hand[:5])), self.arrange(hand)
        place, reading = sum(values) % 5, self.read(row)
        saying = _(
            "**What to say.** ({target} − {place}) ÷ 5, rounded down, is {block}. The row's order must be "
            "{order}.",
            target=reading.target,
            place=place,
            block=reading.block,
            order=reading.ordering,
        )
        return (
            self.numbering_a_hand(numbers=", ".join(map(str, values))),
            _(
                "**Which to hide.** They add up to {total}, which leaves {place} when divided by 5. Hide "
                "the one with {place} below it: {hidden}.",
                total=sum(values),
                place=place,
                hidden=code(secret[0]),
            ),
            sentences(saying, self.block_note(reading)),
            _(
                "**The row.** Smaller ones to the right: {order}. Lay {row}.",
                order=self._order_sum(row),
                row=code(*row),
            ),
        )

    def diagnose_answer(self, row: Pieces, answer: Pieces) -> str:
        reading, values, named = self.read(row), self._values(row), self.value(answer[0])
        if named == reading.target:
            return sentences(_("The right card, but the wrong toss."), self.block_note(reading))
        if named == reading.unseen:
            return _("You forgot to skip the ones that are showing.")
        if (named - sum(value < named for value in values)) // 5 != reading.block:
            return _("You misread the order: it is {order}.", order=self._order_sum(row))
        return _(
            "The order was right, but the sum is {short} short of a multiple of 5.", short=reading.remainder
        )

    def diagnose_row(self, hand: Pieces, laid: Laid) -> str:
        row, secret = self.arrange(hand)
        if laid.hidden != secret:
            return _("You hid the wrong one: the sum of the hand decides which to hide.")
        said, needed = ordering_of(self._values(laid.shown)), self.read(row).ordering
        return _(
            "You mislaid the order: your row says {said}, and you needed {needed}.", said=said, needed=needed
        )

    def method_pages(self, asked_row: Pieces) -> tuple[Page, ...]:
        """The method on `example`, a step a page, then a row to read."""
        last = Page(_("You have it"), self.words.astonish_a_friend(), Row(*self.arrange(self.example)))
        return (self._sum_page(), self._order_page(), self._reading_page(asked_row), last)

    def _sum_page(self) -> Page:
        return Page(
            _("The sum chooses"),
            lines(
                _("Take {hand}.", hand=code(*self.example)),
                *self.explain_hand(self.example)[:2],
                _(
                    "Why? Count only the numbers that are not showing. The sum of the row now tells the "
                    "magician the hidden one's place among them, as a remainder of 5. That rules out four "
                    "candidates in every five."
                ),
            ),
            Row(self.example),
            Quiz(
                _("A hand, numbered from 0, is 2, 10, 11, 20, 30. Which do you hide?"),
                ("2", "10", "11", "20", "30"),
                "20",
                _("The sum is 73, which leaves 3. Hide the one with three below it."),
            ),
        )

    def _order_page(self) -> Page:
        row = self.arrange(self.example).shown
        other = (row[1], row[3], row[0], row[2])
        said = ordering_of(self._values(other))
        return Page(
            _("Four can lie 24 ways"),
            lines(
                _(
                    "For each of the first three, count the smaller ones to its right. The counts are worth "
                    "6, 2 and 1, so a row says a number from 0 to 23. For our hand:"
                ),
                *self.explain_hand(self.example)[2:],
            ),
            _place_values(),
            Quiz(
                _("What does {row} say?", row=code(*other)),
                tuple(str(number) for number in range(said % 6, 24, 6)),
                str(said),
                _("Begin with the first: each smaller one to its right is worth 6."),
            ),
        )

    def _reading_page(self, asked_row: Pieces) -> Page:
        row, secret = self.arrange(self.example)
        reading, answer = self.explain_row(row), self.read(asked_row).target
        return Page(
            _("Reading it back"),
            lines(
                _("The magician sees {row} and names {secret}.", row=code(*row), secret=code(*secret)),
                *reading.steps[1:],
            ),
            reading.scene,
            Quiz(
                _("Numbered from 0, what hides behind {row}?", row=code(*asked_row)),
                tuple(str(answer + off) for off in (-2, -1, 0, 5)),
                str(answer),
                sentences(*self.explain_row(asked_row).steps[:3]),
            ),
        )

    def _values(self, pieces: Pieces) -> list[int]:
        return list(map(self.value, pieces))

    def _order_sum(self, row: Pieces) -> str:
        first, second, third = smaller_to_the_right(self._values(row))[:3]
        return f"{first}×6 + {second}×2 + {third} = **{ordering_of(self._values(row))}**"


def _place_values() -> Chart:
    return Chart(
        _("The order of four is a number from 0 to 23"),
        (_("Place"), ordinal(1), ordinal(2), ordinal(3)),
        (
            (_("Smaller ones to its right"), _("0 to 3"), _("0 to 2"), _("0 or 1")),
            (_("Each is worth"), "6", "2", "1"),
        ),
    )
