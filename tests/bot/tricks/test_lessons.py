"""A literal-minded learner does just what each lesson says, and passes.

Each learner is written from its lesson's sentences, which `says` holds it to, and never uses the engine.
"""

import re
from itertools import permutations
from random import Random

from hypothesis import given, settings

from bot.tricks import trick_for
from bot.ui.formatting import written
from bot.ui.pieces import BACK
from bot.ui.scenes import Clock
from engine import Card, Layout, parse_cards
from tests.bot.tricks.lesson_text import says
from tests.engine.strategies import conventions


def passes_the_drills(trick, lay, name, hands=150):
    rng = Random(7)
    for _ in range(hands):
        hand = trick.deal(rng)
        assert lay(hand) in trick.layouts(hand)
        row, secret = rng.choice(trick.layouts(hand))
        assert name(row) == secret


def asked(page):
    """The pieces in a quiz's question."""
    words = re.findall(r"`(.+?)`", page.quiz.question)
    tosses = ("heads", "tails")
    return tuple(
        word if word in tosses else int(word) if word.isdigit() else parse_cards(word)[0] for word in words
    )


class FiveCardLearner:
    """Knows the convention only from the lesson's words."""

    def __init__(self, text):
        self.sign = 1 if "hide the one 1 to 6 steps up from the other" in text else -1
        assert f"Count that far {'up' if self.sign > 0 else 'down'} from the base" in text
        self.steps = {pattern: int(step) for pattern, step in re.findall(r"([LMH]{3})=(\d)", text)}
        self.suits = re.search(r"low to high (. . . .)", text)[1].split()
        self.rank_first, self.ace = "Compare by rank" in text, 14 if "(ace high)" in text else 1
        self.place = re.search(r"The base is the (\d)\w\w card", text)
        assert self.place or ("add 1 to the remainder" in text and "even a high ace adds 1" in text)

    def base_at(self, row):
        return int(self.place[1]) - 1 if self.place else sum(card.rank for card in row) % 4

    def step(self, three):
        def height(card):
            both = (self.ace if card.rank == 1 else card.rank, self.suits.index(str(card)[-1]))
            return both if self.rank_first else both[::-1]

        return self.steps["".join("LMH"[sorted(three, key=height).index(card)] for card in three)]

    def name(self, row):
        rest = list(row)
        base = rest.pop(self.base_at(row))
        return (Card((base.rank - 1 + self.sign * self.step(rest)) % 13 + 1, base.suit),)

    def lay(self, hand):
        for base, hidden, *rest in permutations(hand):
            if base.suit == hidden.suit and (hidden.rank - base.rank) * self.sign % 13 == self.step(rest):
                rest.insert(self.base_at([base, *rest]), base)
                return Layout(tuple(rest), (hidden,))
        raise AssertionError(hand)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(conventions)
def test_the_five_card_lesson_is_enough_in_any_convention(convention):
    learner = FiveCardLearner(says("classic", "put the base in its place", convention=convention))
    trick = trick_for("classic", convention)
    passes_the_drills(trick, learner.lay, learner.name, hands=20)
    *questions, crib = _pair, clock, order, reading, laying, _crib = trick.lesson()
    base, hidden = asked(clock)
    assert learner.lay((base, hidden, *parse_cards("2C 5D 9S"))).hidden == (hidden,) == (clock.scene.target,)
    assert clock.quiz.right == str((base.rank - hidden.rank) * learner.sign % 13)
    assert order.quiz.right == str(learner.step(asked(order)))
    assert reading.quiz.right == written(learner.name(asked(reading)))
    assert laying.quiz.right == written(learner.lay(asked(laying)).shown)
    assert len(trick.layouts(asked(laying))) == 1
    for page in questions:
        assert len(set(page.quiz.choices)) == len(page.quiz.choices)
        assert page.quiz.right in page.quiz.choices
        scene = page.scene
        assert set(asked(page)) == set(
            (scene.base, scene.target) if isinstance(scene, Clock) else scene.pieces
        )
    assert all(role in crib.text and role in crib.scene.alt for role in ("Assistant", "Magician"))
    assert max(map(len, crib.scene.rules)) <= 44


def test_the_four_card_lesson_is_enough():
    text = says(
        "four",
        "A♠, when it is dealt, always hides behind three face-down cards",
        "One of the pair is 1 to 8 steps ahead of the other: hide it",
        "face up is worth 4 on the left, 2 in the middle and 1 on the right",
        "All three up is 7 if the last two rise, and 8 if they fall (by rank, ace low, then by suit: ♣ ♦ ♥ ♠",
        "Lay the other card of the pair as the leftmost face-up card",
    )
    spans = [parse_cards(" ".join(span)) for span in re.findall(r"(A.) to (K.), then (\w+♠) to (\w+♠)", text)]
    rings = [
        [
            Card(rank, low.suit)
            for low, high in (span[:2], span[2:])
            for rank in range(low.rank, high.rank + 1)
        ]
        for span in spans[:3]
    ]
    ace = (Card(1, "S"),)

    def name(row):
        up = [(card, worth) for card, worth in zip(row, (4, 2, 1), strict=True) if card is not BACK]
        if not up:
            return ace
        step = sum(worth for _, worth in up) + (len(up) == 3 and row[1] > row[2])
        ring = next(ring for ring in rings if up[0][0] in ring)
        return (ring[(ring.index(up[0][0]) + step) % 17],)

    def lay(hand):
        if ace[0] in hand:
            return Layout((BACK,) * 3, ace)
        for *three, hidden in permutations(hand):
            for faces in range(1, 8):
                row = tuple(
                    card if faces & worth else BACK for card, worth in zip(three, (4, 2, 1), strict=True)
                )
                if name(row) == (hidden,):
                    return Layout(row, (hidden,))
        raise AssertionError(hand)

    passes_the_drills(trick_for("four"), lay, name)


BERLEKAMP = (
    "Hide the one with",
    "count the smaller ones to its right. The counts are worth 6, 2 and 1",
    "short of a multiple of 5. Start from 5 times the order, plus that",
    "smallest first. For each that is not above your total so far, add 1",
    "Take off how many lie below it in the hand",
    "divide by 5 and round down",
    "as many sixes as fit, then twos, then ones",
    "Of those left, lay the one with",
)


def order_of(numbers):
    counts = [sum(later < each for later in numbers[at:]) for at, each in enumerate(numbers)]
    return 6 * counts[0] + 2 * counts[1] + counts[2]


def read_back(numbers, order):
    total = 5 * order + -sum(numbers) % 5
    for number in sorted(numbers):
        total += number <= total
    return total


def lay_out(hand, number, extra=0):
    left = sorted(hand, key=number)
    below = sum(map(number, hand)) % 5
    hidden = left.pop(below)
    sixes, rest = divmod((number(hidden) - below) // 5 + extra, 6)
    return tuple(left.pop(count) for count in (sixes, *divmod(rest, 2), 0)), hidden


def passes_berlekamps_lesson(key, lay, name):
    trick = trick_for(key)
    passes_the_drills(trick, lay, name)
    reading, laying = trick.lesson()[3:5]
    assert reading.quiz.right == written(name(asked(reading)))
    assert laying.quiz.right == written(lay(asked(laying)).shown)
    # The worked example must skip a number that began above the total.
    shown, totals = re.search(r"Go through (.+), smallest.*add 1: (.+)\.", reading.text).groups()
    start, *_, end = map(int, totals.split(" → "))
    assert any(start < int(number) < end for number in shown.split(", "))
    terms, total = re.search(r"adds up to (.+?) = (\d+)", reading.text).groups()
    assert sum(map(int, terms.split(" + "))) == int(total)


def test_the_lesson_of_124_is_enough():
    says("124", *BERLEKAMP, "Take 1 from each", "Add the 1 back", "Some sources number it from 0")

    def name(row):
        numbers = [each - 1 for each in row]
        return (read_back(numbers, order_of(numbers)) + 1,)

    def lay(hand):
        row, hidden = lay_out(hand, lambda each: each - 1)
        return Layout(row, (hidden,))

    passes_berlekamps_lesson("124", lay, name)


def test_the_coin_lesson_is_enough():
    says(
        "coin",
        *BERLEKAMP,
        "4 × (rank − 1), plus 0, 1, 2 or 3 for clubs, diamonds, hearts or spades",
        "Orders 0 to 9 mean heads. For tails, add 12",
        "12 or more means tails: take off the 12",
        "for the rank, and the remainder gives the suit",
    )

    def number(card):
        return 4 * (card.rank - 1) + "CDHS".index(card.suit)

    def name(row):
        numbers = list(map(number, row))
        tails, order = divmod(order_of(numbers), 12)
        fours, left = divmod(read_back(numbers, order), 4)
        return Card(fours + 1, "CDHS"[left]), "tails" if tails else "heads"

    def lay(hand):
        row, hidden = lay_out(hand[:5], number, 12 if hand[5] == "tails" else 0)
        return Layout(row, (hidden, hand[5]))

    passes_berlekamps_lesson("coin", lay, name)
