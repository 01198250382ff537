"""The pile lessons and drills, done to the letter with real cards, face up or down."""

import re
from random import Random

from bot.tricks import piles
from bot.ui.formatting import code, label, ordinal
from engine.cards import DECK
from tests.bot.tricks.lesson_text import says

HANDLING = (
    "Hold the packet face down. Deal from its top, left to right, into three piles, turning each card face "
    "up onto the one before",
    "Turn each whole pile face down, without changing its order, and stack the three",
)


def dealt(packet):
    """Real cards: a packet or a pile is listed from the table upwards."""
    packet, table = list(packet), [[], [], []]
    for count in range(len(packet)):
        table[count % 3].append(packet.pop())
    return table


def perform(cards, thought_of, plan, rng):
    """The face-down packet at the end, from its top."""
    packet = cards[::-1]
    for above in plan:
        table = [pile[::-1] for pile in dealt(packet)]
        others = rng.sample([pile for pile in table if thought_of not in pile], 2)
        others.insert(2 - above, next(pile for pile in table if thought_of in pile))
        packet = [card for pile in others for card in pile]
    return packet[::-1]


def plan_for(place):
    number, remainders = place - 1, []
    for _ in range(3):
        number, left = divmod(number, 3)
        remainders.append(left)
    return remainders


def test_the_sandwich_works_with_real_cards():
    says("sandwich", *HANDLING, "between the other two", "the fifth from the top of the face-down packet")
    rng = Random(1)
    for size, rounds, place in ((9, 2, 5), (21, 3, 11), (27, 3, 14)):
        assert all(perform(DECK[:size], card, [1] * rounds, rng)[place - 1] == card for card in DECK[:size])


def test_any_place_among_27_works_with_real_cards():
    says(
        "piles",
        *HANDLING,
        "To be 16th, the card needs 15 above it",
        "15 ÷ 3 = 5, remainder 0; 5 ÷ 3 = 1, remainder 2; 1 ÷ 3 = 0, remainder 1",
        "how many piles go above the named one at each gather",
        "Top always means the top of the face-down packet",
    )
    rng, cards = Random(1), DECK[:27]
    for place in range(1, 28):
        assert all(perform(cards, card, plan_for(place), rng)[place - 1] == card for card in cards)
    first, second = (page.quiz for page in piles.position_lesson()[1:3])
    assert first.choices.index(first.right) == plan_for(6)[0]
    assert second.choices.index(second.right) == plan_for(12)[1]


def test_the_sandwich_drill_agrees_with_real_cards():
    rng = Random(2)
    for _ in range(50):
        question = piles.sandwich_question(rng)
        first, second = (int(pile) - 1 for pile in re.findall(r"name pile (\d)", question.text))
        turned = [list(pile[::-1]) for pile in question.scene.piles]
        theirs = turned.pop(first)
        [card] = set(dealt(turned[0] + theirs + turned[1])[second]) & set(theirs)
        assert question.right == label(card)
        assert question.choices.count(question.right) == 1
        assert [code(card) in step for step in question.working[1:]] == [False, True]


def test_the_drill_for_any_place_has_one_plan_that_works():
    rng, cards, places = Random(2), DECK[:27], set()
    for _ in range(200):
        question = piles.position_question(rng)
        places.add(place := question.scene.position)
        assert ordinal(place) in question.text
        assert len(set(question.choices)) == 5
        for choice in question.choices:
            plan = [("top", "middle", "bottom").index(word) for word in choice.split(", ")]
            assert (perform(cards, cards[4], plan, rng)[place - 1] == cards[4]) == (choice == question.right)
    assert len(places) == 27
