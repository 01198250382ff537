"""Berlekamp's method in words: how a row is read and laid, and what went wrong."""

from abc import abstractmethod

from bot.tricks.berlekamp.working import growing_total, order_sum, reading_slips
from bot.tricks.lesson import Explanation
from bot.tricks.slips import causes_of, one_of
from bot.tricks.trick import Laid, Trick
from bot.ui.formatting import code, sentences
from bot.ui.pieces import Piece, Pieces
from bot.ui.scenes import Chart, cell_of
from bot.ui.translation import Message, _
from engine.bigdeck import BigDeckWorking, ordering_of, smaller_to_the_right


def _joined(numbers: list[int], between: str = ", ") -> str:
    return between.join(map(str, numbers))


class Berlekamp(Trick):
    numbering: Message  # how a piece becomes a number from 0
    orders: int  # how many of a row's orders go to naming the hidden one
    numbers_per_rank: int  # so what the 1 that is taken off and added back is worth

    @abstractmethod
    def value(self, piece: Piece) -> int: ...

    @abstractmethod
    def read(self, row: Pieces) -> BigDeckWorking: ...

    @abstractmethod
    def secret(self, number: int, ordering: int) -> Pieces:
        """What a magician names, having worked out these two."""

    @abstractmethod
    def naming(self, number: int) -> str:
        """The step that turns a number from 0 back into a piece."""

    def toss_read(self, reading: BigDeckWorking) -> str:
        return ""

    def toss_laid(self, reading: BigDeckWorking) -> str:
        return ""

    def values(self, pieces: Pieces) -> list[int]:
        return list(map(self.value, pieces))

    def explain_row(self, row: Pieces) -> Explanation:
        values, reading = self.values(row), self.read(row)
        steps = (
            sentences(self.numbering(), _("The row becomes {numbers}.", numbers=_joined(values))),
            sentences(
                _(
                    "**The order.** Count the smaller ones to the right of each: {order}.",
                    order=order_sum(values),
                ),
                self.toss_read(reading),
            ),
            _(
                "**The sum.** Numbered from 0, the row adds up to {terms} = {total}, which is **{short}** "
                "short of a multiple of 5. Start from 5 times the order, plus that: 5×{block} + {short} = "
                "**{unseen}**.",
                terms=_joined(values, " + "),
                total=sum(values),
                short=reading.remainder,
                block=reading.block,
                unseen=reading.unseen,
            ),
            _(
                "**Skip what shows.** Go through {numbers}, smallest first. For each that is not above your "
                "total so far, add 1: {totals}.",
                numbers=_joined(sorted(values)),
                totals=_joined(growing_total(values, reading.unseen), " → "),
            ),
            self.naming(reading.target),
        )
        return Explanation(steps, self._chart(row))

    def explain_layout(self, layout: Laid) -> tuple[str, ...]:
        row, hidden = layout.shown, layout.hidden[0]
        hand, reading = sorted(self.values((*row, hidden))), self.read(row)
        place, (sixes, twos, ones, _last) = sum(hand) % 5, smaller_to_the_right(self.values(row))
        return (
            sentences(
                self.numbering(), _("From low to high, the hand becomes {numbers}.", numbers=_joined(hand))
            ),
            _(
                "**Which to hide.** Those add up to {total}, which leaves {place} when divided by 5. Hide "
                "the one with {place} below it: {hidden}.",
                total=sum(hand),
                place=place,
                hidden=code(hidden),
            ),
            sentences(
                _(
                    "**What to say.** Numbered from 0, the hidden one is {target}. Take off how many lie "
                    "below it in the hand, {place}, divide by 5 and round down: ({target} − {place}) ÷ 5 "
                    "gives {block}.",
                    target=reading.target,
                    place=place,
                    block=reading.block,
                ),
                self.toss_laid(reading),
                _("The row must say **{order}**.", order=reading.ordering),
            ),
            _(
                "**The row.** Split that into as many sixes as fit, then twos, then ones: {order}. Of the "
                "four, lay the one with {sixes} below it. Of those left, lay the one with {twos} below it, "
                "then the one with {ones} below it, then the last: {row}.",
                order=order_sum(self.values(row)),
                sixes=sixes,
                twos=twos,
                ones=ones,
                row=code(*row),
            ),
        )

    def diagnose_answer(self, row: Pieces, answer: Pieces) -> str:
        reading = self.read(row)
        slips = reading_slips(self.values(row), reading, self.orders, self.numbers_per_rank)
        causes = causes_of(answer, ((self.secret(number, order), cause) for number, order, cause in slips))
        if self.value(answer[0]) == reading.target:
            causes.insert(0, sentences(_("The right card, but the wrong toss."), self.toss_read(reading)))
        return one_of(causes)

    def diagnose_row(self, hand: Pieces, laid: Laid) -> str:
        row, secret = self.arrange(hand)
        if laid.hidden != secret:
            return _("You hid the wrong one: it had to be {hidden}.", hidden=code(secret[0]))
        said, reading = ordering_of(self.values(laid.shown)), self.read(row)
        if said % self.orders == reading.block:
            return sentences(_("The right card, but the wrong toss."), self.toss_laid(reading))
        return _(
            "You hid the right one, but your row says {said}, and you needed {needed}.",
            said=said,
            needed=reading.ordering,
        )

    def _chart(self, row: Pieces) -> Chart:
        values, reading = self.values(row), self.read(row)
        less_the_toss = f"{reading.ordering} - {self.orders} = {reading.block}"
        rows = (
            (_("Numbered from 0"), _joined(values)),
            (_("Order"), order_sum(values).replace("*", "")),
            *([(_("Tails"), less_the_toss)] if reading.block != reading.ordering else []),
            (
                _("Short of a five"),
                f"{sum(values)} + {reading.remainder} = {sum(values) + reading.remainder}",
            ),
            (_("Start from"), f"5×{reading.block} + {reading.remainder} = {reading.unseen}"),
            (_("Skip what shows"), _joined(growing_total(values, reading.unseen))),
            (_("Hidden"), cell_of(self.identify(row))),
        )
        return Chart(_("Reading the row"), (_("Row"), cell_of(row)), rows, marked_row=len(rows) - 1)
