"""The five-card lesson. Every example is worked in the learner's convention."""

from bot.tricks.classic.words import HEIGHTS, base_rule, clock_of, comparing_rule, step_table
from bot.tricks.protocol import Page, Quiz, cards_of, pieces_of
from bot.ui.pieces import BACK, code, label
from bot.ui.scenes import CheatSheet, Row
from engine import Card, FiveCardTrick

_HAND = ("3C", "KS", "7C", "3D", "8H")


def pages(trick: FiveCardTrick, with_a_friend: str) -> tuple[Page, ...]:
    return (_pair(), _clock(trick), _order(trick), _whole_row(trick), _crib(trick, with_a_friend))


def _pair() -> Page:
    return Page(
        "Five cards, four suits",
        f"Among any five cards, two share a suit. In {code(*_HAND)} it is the clubs. The assistant hides one "
        "of that pair and lays the other, the **base**. So the base tells the magician the suit.",
        Row(_HAND, captions=("pair", "", "pair", "", "")),
        Quiz(
            f"You hold {code('9H', '2S', 'JD', '5H', 'AC')}. Which suit will the hidden card be?",
            ("Clubs", "Diamonds", "Hearts", "Spades"),
            "Hearts",
            "Look for the suit that comes twice.",
        ),
    )


def _clock(trick: FiveCardTrick) -> Page:
    reading, way = trick.read(trick.arrange(cards_of(_HAND)).shown), trick.convention.direction
    asked = trick.arrange(cards_of(("3H", "10H", "2C", "5D", "9S"))).hidden
    return Page(
        "The clock",
        "Put the 13 ranks round a clock, so that the ace follows the king. Of any two, one is at most "
        f"**6 steps** {way} from the other. Hide that one. {code(reading.target.code)} is {reading.step} "
        f"{way} from {code(reading.base.code)}, so it goes in the pocket.",
        clock_of(reading, trick.convention),
        Quiz(
            f"Your pair is {code('3H', '10H')}. Which do you hide?",
            (label("3H"), label("10H")),
            label(asked.code),
            f"Count {way} from each to the other, round past the king and ace. One count is 7: too far.",
        ),
    )


def _order(trick: FiveCardTrick) -> Page:
    convention = trick.convention
    shown = trick.read(trick.arrange(cards_of(_HAND)).shown)
    asked = trick.read(trick.arrange(cards_of(("2D", "5D", "9S", "9C", "4H"))).shown)
    return Page(
        "Three cards say a number",
        "Of the other three cards, one is **L**ow, one **M**iddle and one **H**igh. They can lie in six "
        f"orders, one for each step: {step_table(convention)}.\nCompare {comparing_rule(convention)}. "
        f"{code(*pieces_of(shown.rest))} is {shown.pattern}, so it says {shown.step}.",
        Row(pieces_of(shown.rest), captions=tuple(HEIGHTS[letter] for letter in shown.pattern)),
        Quiz(
            f"What does {code(*pieces_of(asked.rest))} say?",
            tuple("123456"),
            str(asked.step),
            "Find the lowest and the highest first. The suits tell the two nines apart.",
        ),
    )


def _whole_row(trick: FiveCardTrick) -> Page:
    row, hidden = trick.arrange(cards_of(("JS", "2S", "4D", "QH", "7C")))
    reading = trick.read(row)
    backwards = Card((2 * reading.base.rank - hidden.rank - 1) % 13 + 1, hidden.suit)
    choices = sorted((hidden, backwards, Card(hidden.rank, "D"), Card(hidden.rank % 13 + 1, hidden.suit)))
    return Page(
        "Now you are the magician",
        f"The base is {base_rule(trick.convention)}, and it gives the suit. Read the other three from left "
        f"to right for the step. Count that far {trick.convention.direction} from the base.",
        Row(pieces_of(row), (BACK,), tuple("base" if card == reading.base else "" for card in row)),
        Quiz(
            f"I lay {code(*pieces_of(row))}. What is the fifth card?",
            tuple(label(card.code) for card in choices),
            label(hidden.code),
            f"The base is {code(reading.base.code)}. The steps are {step_table(trick.convention)}.",
        ),
    )


def _crib(trick: FiveCardTrick, with_a_friend: str) -> Page:
    convention = trick.convention
    first, second = ("rank", "suit") if convention.order == "rank" else ("suit", "rank")
    rules = (
        f"Base: {base_rule(convention)}",
        "The fifth card has the base's suit",
        f"Compare by {first}, then {second}; ace {convention.ace}",
        f"Count the step {convention.direction} from the base",
    )
    return Page(
        "Your crib sheet",
        f"{'. '.join(rules)}. Steps: {step_table(convention)}.\n\n{with_a_friend}",
        CheatSheet(rules, convention.suits, tuple(convention.steps), convention.direction == "up"),
    )
