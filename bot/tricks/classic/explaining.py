"""How a five-card row is read, and how it is laid."""

from bot.tricks.classic.words import base_in, by_direction, clock_of, heights, suit_order
from bot.tricks.lesson import Explanation
from bot.ui.formatting import code, sentences, suit_name
from bot.ui.pieces import Cards
from bot.ui.translation import N_, Message, _
from engine import Convention
from engine.five import FiveCardWorking

# By the part that suits play among the three cards, and where the ace stands if one is there.
_NOTES: dict[tuple[str | None, str | None], Message] = {
    ("first", None): N_("suits come first, {suits}"),
    ("first", "low"): N_("suits come first, {suits} and the ace is low"),
    ("first", "high"): N_("suits come first, {suits} and the ace is high"),
    ("tie", None): N_("a tie goes by suit, {suits}"),
    ("tie", "low"): N_("a tie goes by suit, {suits} and the ace is low"),
    ("tie", "high"): N_("a tie goes by suit, {suits} and the ace is high"),
    (None, "low"): N_("the ace is low"),
    (None, "high"): N_("the ace is high"),
}


def explain_row(row: Cards, reading: FiveCardWorking, convention: Convention) -> Explanation:
    base, target, step = code(reading.base), code(reading.target), reading.step
    suit = sentences(
        _("**The suit.** Two of any five cards share a suit. One is hidden, and its partner is the base."),
        base_in(row, convention),
        _("That is {base}, so the fifth is in {suit}.", base=base, suit=suit_name(reading.base.suit)),
    )
    order = _order(
        reading,
        convention,
        N_("**The order.** {cards} run {heights}. {pattern} means **{step}**."),
        N_("**The order.** {cards} run {heights} ({note}). {pattern} means **{step}**."),
    )
    clock = by_direction(
        convention,
        N_("**The clock.** Count {step} up from {base}: {target}."),
        N_("**The clock.** Count {step} down from {base}: {target}."),
    )
    return Explanation(
        (suit, order, clock(step=step, base=base, target=target)), clock_of(reading, convention)
    )


def explain_laying(row: Cards, reading: FiveCardWorking, convention: Convention) -> tuple[str, ...]:
    clock = by_direction(
        convention,
        N_("**The clock.** {target} is {step} up from {base}, so hide {target}. {base} is the base."),
        N_("**The clock.** {target} is {step} down from {base}, so hide {target}. {base} is the base."),
    )
    return (
        _("**The pair.** {pair} share a suit.", pair=code(*sorted((reading.base, reading.target)))),
        clock(target=code(reading.target), step=reading.step, base=code(reading.base)),
        _order(
            reading,
            convention,
            N_("**The order.** {step} is {heights}: {cards}."),
            N_("**The order.** {step} is {heights} ({note}): {cards}."),
        ),
        sentences(_("**The row.** Lay {row}.", row=code(*row)), base_in(row, convention)),
    )


def _order(reading: FiveCardWorking, convention: Convention, plain: Message, noted: Message) -> str:
    note = _note(reading.rest, convention)
    return (noted if note else plain)(
        cards=code(*reading.rest),
        heights=heights(reading.pattern),
        pattern=reading.pattern,
        step=reading.step,
        note=note,
    )


def _note(rest: Cards, convention: Convention) -> str:
    """What is easy to miss in comparing these three, if anything is."""
    ranks = {card.rank for card in rest}
    suits = "first" if convention.order == "suit" else "tie" if len(ranks) < len(rest) else None
    note = _NOTES.get((suits, convention.ace if 1 in ranks else None))
    return note(suits=suit_order(convention)) if note else ""
