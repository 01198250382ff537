"""The four-card trick in words: three laid, some face down."""

from bot.tricks.four import diagnosis, lesson
from bot.tricks.four.words import WORDS, ace_rule, by_facing, ring_span, row_of
from bot.tricks.lesson import Explanation, Page, example_cards
from bot.tricks.menus import Menu, choice, lay_prompt, presses
from bot.tricks.trick import Laid, Trick, laid_of
from bot.ui.formatting import code, label, ordinal, sentences
from bot.ui.pieces import BACK, Pieces, cards_of
from bot.ui.scenes import Clock, Row
from bot.ui.translation import N_, _
from engine import FourCardTrick, Layout
from engine.four import ACE_OF_SPADES


class Four(Trick):
    key = "four"
    title = N_("The four-card trick")
    words = WORDS
    example = example_cards("3C 8C QH 5D")
    engine = FourCardTrick()

    def arrange(self, hand: Pieces) -> Laid:
        return laid_of(self.engine.arrange(cards_of(hand)))

    def layouts(self, hand: Pieces) -> list[Laid]:
        return list(map(laid_of, self.engine.layouts(cards_of(hand))))

    def identify(self, row: Pieces) -> Pieces:
        return (self.engine.identify(row_of(row)),)

    def lay(self, hand: Pieces, path: str) -> Menu | Laid:
        # Presses 0 to 3 lay a card face up, and 4 to 7 lay the same cards face down.
        order = [pressed % 4 for pressed in presses(path)]
        row = tuple(hand[pressed] if pressed < 4 else BACK for pressed in presses(path))
        held = tuple(piece for place, piece in enumerate(hand) if place not in order)
        if len(row) == 3:
            return Layout(row, held)
        labels = [*map(label, hand), *(_("{card} down", card=label(card)) for card in hand)]
        choices = tuple(choice(text, path, at, at % 4 in order) for at, text in enumerate(labels))
        captions = tuple(ordinal(order.index(at) + 1) if at in order else "" for at in range(4))
        return Menu(lay_prompt(len(row), 3), (choices[:4], choices[4:]), row, captions, held)

    def explain_row(self, row: Pieces) -> Explanation:
        if set(row) == {BACK}:
            steps = (_("**No base.** No card is face up, and that is a signal in itself."), ace_rule())
            return Explanation(steps, Row(row, (ACE_OF_SPADES,)))
        base, ring, step, target = self.engine.read(row_of(row))
        return Explanation(
            (
                _(
                    "**The ring.** The base is the leftmost face-up card, {base}. The hidden card shares "
                    "its ring of 17: {ring}.",
                    base=code(base),
                    ring=ring_span(ring),
                ),
                by_facing(
                    row,
                    step,
                    N_("**The step.** The row lies {faces}, which means **{step}**."),
                    N_(
                        "**The step.** The row lies all up, with the last two rising (by rank, ace low, "
                        "then by suit: {suits}), which means **{step}**."
                    ),
                    N_(
                        "**The step.** The row lies all up, with the last two falling (by rank, ace low, "
                        "then by suit: {suits}), which means **{step}**."
                    ),
                ),
                _(
                    "**The count.** {step} on from {base} is {target}.",
                    step=step,
                    base=code(base),
                    target=code(target),
                ),
            ),
            Clock(ring, ring.index(base), step, base, target),
        )

    def explain_layout(self, layout: Laid) -> tuple[str, ...]:
        row = layout.shown
        if set(row) == {BACK}:
            return (_("**The odd one out.** One of your cards belongs to no ring."), ace_rule())
        base, ring, step, target = self.engine.read(row_of(row))
        return (
            _(
                "**The pair.** {pair} share a ring: {ring}.",
                pair=code(*sorted((base, target))),
                ring=ring_span(ring),
            ),
            _(
                "**The count.** {target} is {step} on from {base}, so hide it.",
                target=code(target),
                step=step,
                base=code(base),
            ),
            sentences(
                by_facing(
                    row,
                    step,
                    N_("**The row.** {step} lies {faces}."),
                    N_(
                        "**The row.** {step} lies all up, with the last two rising (by rank, ace low, then "
                        "by suit: {suits})."
                    ),
                    N_(
                        "**The row.** {step} lies all up, with the last two falling (by rank, ace low, then "
                        "by suit: {suits})."
                    ),
                ),
                _("The base is the first face up: {row}.", row=code(*row)),
            ),
        )

    def diagnose_answer(self, row: Pieces, answer: Pieces) -> str:
        return diagnosis.of_answer(self.engine, row, *cards_of(answer))

    def diagnose_row(self, hand: Pieces, laid: Laid) -> str:
        if ACE_OF_SPADES in hand or set(laid.shown) == {BACK}:
            return sentences(ace_rule(), _("No other card does."))
        return diagnosis.of_row(self.engine, laid.shown, *cards_of(laid.hidden))

    def lesson(self) -> tuple[Page, ...]:
        return lesson.pages(self)

    def _choices_kept(self, layout: Laid, attempt: Laid) -> tuple[int, ...]:
        ours, theirs = ([piece for piece in each.shown if piece is not BACK] for each in (layout, attempt))
        return (
            {*ours[:1], *layout.hidden} == {*theirs[:1], *attempt.hidden},
            layout.hidden == attempt.hidden,
            ours[:1] == theirs[:1],
            len({*ours} & {*theirs}),
        )
