"""The five-card trick's sentences, and the choice among those that differ by convention."""

from collections.abc import Mapping

from bot.tricks.trick import Words
from bot.ui.formatting import lines, ordinal, sentences, small_print, suit_symbol
from bot.ui.pieces import Cards
from bot.ui.scenes import Clock
from bot.ui.translation import N_, Message, _
from engine import Convention
from engine.cards import RANKS
from engine.five import FiveCardWorking

WORDS = Words(
    slash_choice=N_("classic: the five-card trick"),
    practice_as_magician=N_("Practice as magician: the five-card trick"),
    practice_as_assistant=N_("Practice as assistant: the five-card trick"),
    hand_needed=N_("First I need five cards, chosen in secret."),
    hand_label=N_("Any five cards"),
    how_to_tell=N_(
        "Have your assistant take five cards and lay out a row. Keep the fifth card in your pocket, and "
        "tell me only four cards, in order."
    ),
    bot_lays=N_("I lay this row, and it tells a magician the fifth card."),
    person_laid=N_("{assistant} laid this row, and it tells a magician the fifth card."),
    name_it=N_("Name the fifth card."),
    astonish_a_friend=N_(
        "**Astonish a friend with a real deck.** They do all the typing. Let them choose five cards. Lay "
        "your row, and leave the fifth card with them. They type the row into `/magician`, and I name what "
        "they hold. Or swap: they type their hand into `/assistant`, read you my row, and you name it. If "
        "you have a convention of your own, they add you as `partner:`."
    ),
)

HEIGHTS = {"L": N_("low"), "M": N_("middle"), "H": N_("high")}

# By what is compared first, and where the ace stands.
COMPARE = {
    ("rank", "low"): N_("Compare by rank (ace low), then suit (low to high {suits})."),
    ("rank", "high"): N_("Compare by rank (ace high), then suit (low to high {suits})."),
    ("suit", "low"): N_("Compare by suit (low to high {suits}), then rank (ace low)."),
    ("suit", "high"): N_("Compare by suit (low to high {suits}), then rank (ace high)."),
}


def by_direction(convention: Convention, up: Message, down: Message) -> Message:
    return up if convention.direction == "up" else down


def by_base(convention: Convention, fixed: Message, by_sum: Message, **values: object) -> str:
    """`fixed` may use {place}."""
    if isinstance(convention.base_slot, int):
        return fixed(place=ordinal(convention.base_slot), **values)
    return by_sum(**values)


def base_rule(convention: Convention) -> str:
    return by_base(
        convention,
        N_("The base is the {place} card."),
        N_(
            "The base is the card at (sum of ranks mod 4) + 1: add the row's four ranks, divide by 4, and "
            "add 1 to the remainder. Jack, queen and king add 11, 12 and 13, and even a high ace adds 1."
        ),
    )


def base_in(row: Cards, convention: Convention) -> str:
    """The rule, and its working for this row if it needs any."""
    if convention.base_slot != "sum":
        return base_rule(convention)
    total, place = sum(card.rank for card in row), ordinal(convention.base_place(row) + 1)
    working = _("Here the sum is {total}, which makes it the {place} card.", total=total, place=place)
    return sentences(base_rule(convention), working)


def by_comparison(convention: Convention, cases: Mapping[tuple[str, str], Message]) -> str:
    """Each case may use {suits}."""
    return cases[convention.order, convention.ace](suits=suit_order(convention))


def heights(pattern: str) -> str:
    return "-".join(HEIGHTS[letter]() for letter in pattern)


def suit_order(convention: Convention) -> str:
    return f"`{' '.join(map(suit_symbol, convention.suits))}`"


def step_table(convention: Convention) -> str:
    return ", ".join(f"{pattern}={step}" for step, pattern in enumerate(convention.steps, 1))


def orders_in_words(convention: Convention) -> str:
    return lines(
        *(small_print(f"**{step}** {heights(pattern)}") for step, pattern in enumerate(convention.steps, 1))
    )


def needs_the_rule(cards: Cards, convention: Convention) -> bool:
    """Whether comparing these takes more than a look: an ace, a tie, or suits that come first."""
    ranks = {card.rank for card in cards}
    return convention.order == "suit" or 1 in ranks or len(ranks) < len(cards)


def steps_rule(convention: Convention) -> str:
    return _("Steps: {steps}.", steps=step_table(convention))


def house_rules(convention: Convention) -> str:
    return sentences(
        base_rule(convention),
        by_direction(
            convention,
            N_("Count up the clock."),
            N_("Count down the clock."),
        )(),
        by_comparison(convention, COMPARE),
        steps_rule(convention),
    )


def clock_of(reading: FiveCardWorking, convention: Convention) -> Clock:
    base, step = reading.base, reading.step * convention.sign
    return Clock(RANKS, base.rank - 1, step, base, reading.target)
