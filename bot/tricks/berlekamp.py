"""The words that the deck of 124 and the coin trick share, as they share a method."""

from abc import abstractmethod

from bot.tricks.protocol import Explanation, Laid, Page, Quiz, Trick
from bot.ui.pieces import Piece, Pieces, code
from bot.ui.scenes import Chart, Row
from engine.bigdeck import Reading, ordering_of, smaller_to_the_right

PLACE_VALUES = Chart(
    "The order of four is a number from 0 to 23",
    ("Place", "1st", "2nd", "3rd"),
    (("Smaller ones to its right", "0 to 3", "0 to 2", "0 or 1"), ("Each is worth", "6", "2", "1")),
)


class Berlekamp(Trick):
    numbering: str  # how a piece becomes a number from 0

    @abstractmethod
    def value(self, piece: Piece) -> int: ...

    @abstractmethod
    def read(self, row: Pieces) -> Reading: ...

    def block_note(self, reading: Reading) -> str:
        """How the row's order and its block differ, if they do."""
        return ""

    def explain_row(self, row: Pieces) -> Explanation:
        values, reading, hidden = self._values(row), self.read(row), self.identify(row)[0]
        skipped = reading.target - reading.unseen
        steps = (
            f"**Number them.** {self.numbering}: the row is {', '.join(map(str, values))}.",
            f"**The order.** Count the smaller ones to the right of each: {self._order_sum(row)}."
            f"{self.block_note(reading)}",
            f"**The sum.** They add up to {sum(values)}, which is **{reading.remainder}** short of a "
            f"multiple of 5. So 5×{reading.block} + {reading.remainder} = **{reading.unseen}**.",
            f"**Skip what shows.** Going through the row from smallest to largest, add 1 for each that is "
            f"not above your total: {reading.unseen} + {skipped} = {reading.target}. That is {code(hidden)}.",
        )
        rows = (
            ("Numbers", ", ".join(map(str, values))),
            ("Order", self._order_sum(row).replace("×", "x").replace("*", "")),
            ("Short of a five", f"{sum(values)} + {reading.remainder}"),
            ("Among the unseen", f"5x{reading.block} + {reading.remainder} = {reading.unseen}"),
            ("Skip what shows", f"{reading.unseen} + {skipped} = {reading.target}"),
            ("Hidden", hidden),
        )
        return Explanation(steps, Chart("Reading the row", ("Row", " ".join(row)), rows, marked_row=5))

    def explain_hand(self, hand: Pieces) -> tuple[str, ...]:
        values, (row, secret) = sorted(self._values(hand[:5])), self.arrange(hand)
        place, reading = sum(values) % 5, self.read(row)
        return (
            f"**Number them.** {self.numbering}. In order, you hold {', '.join(map(str, values))}.",
            f"**Which to hide.** They add up to {sum(values)}, which leaves {place} when divided by 5. "
            f"Hide the one with {place} below it: {code(secret[0])}.",
            f"**What to say.** ({reading.target} − {place}) ÷ 5, rounded down, is {reading.block}. "
            f"The row's order must be {reading.ordering}.{self.block_note(reading)}",
            f"**The row.** Smaller ones to the right: {self._order_sum(row)}. Lay {code(*row)}.",
        )

    def diagnose_answer(self, row: Pieces, answer: Pieces) -> str:
        reading, values, named = self.read(row), self._values(row), self.value(answer[0])
        if named == reading.target:
            return f"The right card, but the wrong toss.{self.block_note(reading)}"
        if named == reading.unseen:
            return "You forgot to skip the ones that are showing."
        if (named - sum(value < named for value in values)) // 5 != reading.block:
            return f"You misread the order: it is {self._order_sum(row)}."
        return f"The order was right, but the sum is {reading.remainder} short of a multiple of 5."

    def diagnose_row(self, hand: Pieces, laid: Laid) -> str:
        row, secret = self.arrange(hand)
        if laid.hidden != secret:
            return "You hid the wrong one: the sum of the hand decides which to hide."
        said, needed = ordering_of(self._values(laid.shown)), self.read(row).ordering
        return f"You mislaid the order: your row says {said}, and you needed {needed}."

    def method_pages(self, asked_row: Pieces) -> tuple[Page, ...]:
        """The method on `example`, a step a page, then a row to read."""
        row, secret = self.arrange(self.example)
        laying, reading = self.explain_hand(self.example), self.explain_row(row)
        other = (row[1], row[3], row[0], row[2])
        said, answer = ordering_of(self._values(other)), self.read(asked_row).target
        return (
            Page(
                "The sum chooses",
                f"Take {code(*self.example)}.\n{laying[0]}\n{laying[1]}\nWhy? Count only the numbers "
                "that are not showing. The sum of the row now tells the magician the hidden one's place "
                "among them, as a remainder of 5. That rules out four candidates in every five.",
                Row(self.example),
                Quiz(
                    "A hand, numbered from 0, is 2, 10, 11, 20, 30. Which do you hide?",
                    ("2", "10", "11", "20", "30"),
                    "20",
                    "The sum is 73, which leaves 3. Hide the one with three below it.",
                ),
            ),
            Page(
                "Four can lie 24 ways",
                "For each of the first three, count the smaller ones to its right. The counts are worth 6, 2 "
                f"and 1, so a row says a number from 0 to 23. For our hand:\n{laying[2]}\n{laying[3]}",
                PLACE_VALUES,
                Quiz(
                    f"What does {code(*other)} say?",
                    tuple(str(number) for number in range(said % 6, 24, 6)),
                    str(said),
                    "Begin with the first: each smaller one to its right is worth 6.",
                ),
            ),
            Page(
                "Reading it back",
                f"The magician sees {code(*row)} and names {code(*secret)}.\n" + "\n".join(reading.steps[1:]),
                reading.scene,
                Quiz(
                    f"Numbered from 0, what hides behind {code(*asked_row)}?",
                    tuple(str(answer + off) for off in (-2, -1, 0, 5)),
                    str(answer),
                    " ".join(self.explain_row(asked_row).steps[:3]),
                ),
            ),
            Page("You have it", self.with_a_friend(), Row(row, secret)),
        )

    def _values(self, pieces: Pieces) -> list[int]:
        return list(map(self.value, pieces))

    def _order_sum(self, row: Pieces) -> str:
        first, second, third, _ = smaller_to_the_right(self._values(row))
        return f"{first}×6 + {second}×2 + {third} = **{ordering_of(self._values(row))}**"
