"""Learners who each make one known slip. A slip is named if, and only if, making it gives their answer."""

from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

from bot.tricks import piles, trick_for
from bot.tricks.lesson import example_cards
from bot.ui.pieces import BACK
from engine import Card, Convention, Layout
from engine.cards import DECK, TOSSES
from engine.four import RINGS

CONVENTIONS = [
    Convention(),
    Convention(base_slot=3, direction="down", order="suit"),
    Convention(base_slot="sum", ace="high", suits="SHDC"),
]


def check(learners, diagnose, cases):
    """`learners` is by the words that name each slip. Each case is what they see, and every wrong answer."""
    recognised = set()
    for seen, wrong_answers in cases:
        made = {words: set(learner(seen)) for words, learner in learners.items()}
        for answer in wrong_answers:
            diagnosis = diagnose(seen, answer)
            named = [words for words in learners if words in diagnosis]
            assert named == [words for words in learners if answer in made[words]], (seen, answer)
            assert ("cannot tell" in diagnosis, "Either" in diagnosis) == (not named, len(named) > 1)
            recognised.update(named)
    assert recognised == set(learners)


def check_magicians(trick, learners, secrets, rare_rows=()):
    rng, secrets = Random(3), set(secrets)
    layouts = [rng.choice(trick.layouts(trick.deal(rng))) for _ in range(40)]
    layouts += [Layout(row, trick.identify(row)) for row in rare_rows]
    cases = [(row, secrets - {secret}) for row, secret in layouts if set(row) != {BACK}]
    check(learners, trick.diagnose_answer, cases)


def five(row, convention, base=None, count=lambda step: step):
    """A five-card magician."""
    base = base or row[convention.base_place(row)]

    def height(card):
        rank = 14 if card.rank == 1 and convention.ace == "high" else card.rank
        return (rank, convention.suits.index(card.suit))[:: 1 if convention.order == "rank" else -1]

    rest = [card for card in row if card != base]
    pattern = "".join("LMH"[sorted(rest, key=height).index(card)] for card in rest)
    step = count(convention.steps.index(pattern) + 1)
    return (Card((base.rank - 1 + step * convention.sign) % 13 + 1, base.suit),)


def with_a_tie_missed(row, convention):
    rest = [card for card in row if card != row[convention.base_place(row)]]
    for one, other in permutations(rest, 2):
        if getattr(one, convention.order) == getattr(other, convention.order):
            yield five([{one: other, other: one}.get(card, card) for card in row], convention)


def with_the_base_moved(row, convention):
    return [five(row, convention, base) for base in row]


def other_ace(convention):
    return replace(convention, ace={"low": "high", "high": "low"}[convention.ace])


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_five_card_magicians(convention):
    learners = {
        "wrong way": lambda row: [five(row, convention, count=lambda step: -step)],
        "missed a tie": lambda row: with_a_tie_missed(row, convention),
        "the ace counts": lambda row: [five(row, other_ace(convention))],
        "one short": lambda row: [five(row, convention, count=lambda step: step - 1)],
        "one too far": lambda row: [five(row, convention, count=lambda step: step + 1)],
        "which means": lambda row: [five(row, convention, count=lambda _, n=n: n) for n in range(1, 7)],
        "Wrong suit": lambda row: [(Card(five(row, convention)[0].rank, suit),) for suit in "CDHS"],
    }
    if convention.base_slot != 1:
        learners["wrong card"] = lambda row: with_the_base_moved(row, convention)
    check_magicians(trick_for("classic", convention), learners, product(DECK))


def test_two_slips_that_give_the_same_card_are_both_named():
    told = trick_for("classic").diagnose_answer(example_cards("8D 10C JS 3D"), example_cards("JD"))
    assert told.replace("\ufe0e", "").splitlines() == [
        "More than one slip leads there.",
        "**Either:** You stopped one short: the row says 4, and the base itself is not a step.",
        "**Or:** You misread the order: `10♣` `J♠` `3♦` run middle-high-low, which means 4, not 3.",
    ]


def on_from(card, step):
    ring = next(ring for ring in RINGS if card in ring)
    return (ring[(ring.index(card) + step) % 17],)


def face_up(row):
    return [card for card in row if card is not BACK]


def step_of(row):
    falling = BACK not in row and row[1] > row[2]
    return falling + sum(worth for worth, card in zip((4, 2, 1), row, strict=True) if card is not BACK)


def round_one_suit(row):
    base = face_up(row)[0]
    return (Card((base.rank - 1 + step_of(row)) % 13 + 1, base.suit),)


def test_four_card_magicians():
    learners = {
        "wrong way": lambda row: [on_from(face_up(row)[0], -step_of(row))],
        "round one suit": lambda row: [round_one_suit(row)],
        "one short": lambda row: [on_from(face_up(row)[0], step_of(row) - 1)],
        "one too far": lambda row: [on_from(face_up(row)[0], step_of(row) + 1)],
        "misread the row": lambda row: [on_from(face_up(row)[0], step) for step in range(1, 9)],
        "wrong card": lambda row: [on_from(card, step_of(row)) for card in face_up(row)],
    }
    check_magicians(trick_for("four"), learners, product(DECK))


def counts_of(numbers, larger=False):
    return [
        sum((later > each) == larger for later in numbers[at + 1 :]) for at, each in enumerate(numbers[:3])
    ]


def skip(total, numbers):
    for number in sorted(numbers):
        total += number <= total
    return total


def skip_none(total, _numbers):
    return total


def skip_only_smaller(total, numbers):
    return skip(total, [number + 1 for number in numbers])


def skip_all_at_once(total, numbers):
    return total + sum(number <= total for number in numbers)


def berlekamp(row, off=1, back=1, counts=counts_of, short=lambda total: -total % 5, skip=skip, flip=0):
    """A magician of 124 or of the coin, who takes `off` from each and adds `back`."""
    coin = isinstance(row[0], Card)
    numbers = [4 * (each.rank - off) + "CDHS".index(each.suit) if coin else each - off for each in row]
    order = sum(count * worth for count, worth in zip(counts(numbers), (6, 2, 1), strict=True))
    total = skip(5 * (order % 12 if coin else order) + short(sum(numbers)), numbers)
    if not coin:
        return (total + back,)
    rank = total // 4 + back
    return (Card(rank, "CDHS"[total % 4]), TOSSES[order // 12 ^ flip]) if 1 <= rank <= 13 else ()


def with_the_order_misread(row):
    yield berlekamp(row, counts=lambda numbers: counts_of(numbers, larger=True))
    yield berlekamp(row, counts=lambda numbers: counts_of(numbers[::-1]))
    right = counts_of(row)
    for at in range(3):
        for wrong in range(4 - at):
            miscounted = [*right[:at], wrong, *right[at + 1 :]]
            yield berlekamp(row, counts=lambda _, miscounted=miscounted: miscounted)


POOR_SKIPS = (skip_only_smaller, skip_all_at_once)
EAGER_SKIPS = (lambda total, numbers: skip(total, numbers) + 1, lambda total, _: total + 4)
BERLEKAMP_MAGICIANS = {
    "add the 1 back": lambda row: [berlekamp(row, back=0)],
    "take 1 off": lambda row: [berlekamp(row, off=0, back=0)],
    "forgot to skip": lambda row: [berlekamp(row, skip=skip_none)],
    "skipped too few": lambda row: (
        {berlekamp(row, skip=way) for way in POOR_SKIPS} - {berlekamp(row, skip=skip_none)}
    ),
    "too far": lambda row: [berlekamp(row, skip=way) for way in EAGER_SKIPS],
    "sum's remainder": lambda row: [berlekamp(row, short=lambda total: total % 5)],
    "slip in the sum": lambda row: [berlekamp(row, short=lambda _, n=n: n) for n in range(5)],
    "misread the order": with_the_order_misread,
}


def test_magicians_of_124():
    check_magicians(trick_for("124"), BERLEKAMP_MAGICIANS, product(range(1, 125)), [(1, 4, 5, 12)])
    assert "add the 1 back" in trick_for("124").diagnose_answer((114, 6, 60, 13), (99,))


def test_coin_magicians():
    learners = {**BERLEKAMP_MAGICIANS, "wrong toss": lambda row: [berlekamp(row, flip=1)]}
    check_magicians(trick_for("coin"), learners, product(DECK, TOSSES))


def check_assistants(trick, learners, rows_of):
    """Each learner says whether their slip could lay this row, hiding this card."""
    rng = Random(5)
    hands = [trick.deal(rng) for _ in range(30)]
    cases = [(hand, set(rows_of(hand)) - set(trick.layouts(hand))) for hand in hands]
    laying = {
        words: lambda hand, could=could: [laid for laid in rows_of(hand) if could(hand, *laid)]
        for words, could in learners.items()
    }
    check(laying, trick.diagnose_row, cases)


def rows_of_four(hand):
    return [Layout(order[:4], (order[4], *hand[5:])) for order in permutations(hand[:5])]


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_five_card_assistants(convention):
    def steps(row, hidden):
        base = row[convention.base_place(row)]
        return convention.distance(base, *hidden) if base.suit == hidden[0].suit else 0

    learners = {
        "Wrong suit": lambda _, row, hidden: not steps(row, hidden),
        "wrong place": lambda _, row, hidden: hidden in with_the_base_moved(row, convention),
        "wrong card of the pair": lambda _, row, hidden: steps(row, hidden) > 6,
        "wrong way": lambda _, row, hidden: hidden == five(row, convention, count=lambda step: -step),
        "the base as a step": lambda _, row, hidden: (
            hidden == five(row, convention, count=lambda step: step - 1)
        ),
        "missed out a step": lambda _, row, hidden: (
            hidden == five(row, convention, count=lambda step: step + 1)
        ),
        "missed a tie": lambda _, row, hidden: hidden in with_a_tie_missed(row, convention),
        "the ace counts": lambda _, row, hidden: hidden == five(row, other_ace(convention)),
        "which means": lambda _, row, hidden: 1 <= steps(row, hidden) <= 6,
    }
    check_assistants(trick_for("classic", convention), learners, rows_of_four)


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_an_assistant_who_only_misplaces_the_base_is_told_so(convention):
    trick, rng = trick_for("classic", convention), Random(1)
    for hand in (trick.deal(rng) for _ in range(100)):
        for (row, hidden), place in product(trick.layouts(hand), range(4)):
            rest = list(row)
            base = rest.pop(convention.base_place(row))
            laid = Layout((*rest[:place], base, *rest[place:]), hidden)
            if laid not in trick.layouts(hand):
                assert trick.slips_in_row(hand, laid)[0].kind == "base", laid


def test_four_card_assistants():
    def rows_of(hand):
        for order, faces in product(permutations(hand), product((True, False), repeat=3)):
            row = tuple(card if up else BACK for card, up in zip(order, faces, strict=False))
            yield Layout(row, order[3:])

    def ace(hand, row, _):
        return Card(1, "S") in hand or not face_up(row)

    def within(steps):
        return lambda *laid: not ace(*laid) and laid[2] in [on_from(face_up(laid[1])[0], n) for n in steps]

    def counting(count):
        return lambda *laid: within([count(step_of(laid[1]))])(*laid)

    learners = {
        "three face-down cards": ace,
        "Wrong ring": lambda *laid: not ace(*laid) and not within(range(17))(*laid),
        "round one suit": lambda *laid: not ace(*laid) and laid[2] == round_one_suit(laid[1]),
        "wrong card of the pair": within(range(9, 17)),
        "wrong way": counting(lambda step: -step),
        "the base as a step": counting(lambda step: step - 1),
        "missed out a step": counting(lambda step: step + 1),
        "misread the row": within(range(1, 9)),
    }
    check_assistants(trick_for("four"), learners, rows_of)


@pytest.mark.parametrize("key", ["124", "coin"])
def test_berlekamps_assistants(key):
    trick = trick_for(key)

    def wrong_toss(_hand, row, hidden):
        return key == "coin" and berlekamp(row, flip=1) == hidden

    learners = {
        "hid the wrong one": lambda hand, _, hidden: hidden != trick.arrange(hand).hidden,
        "hid the right one": lambda hand, row, hidden: (
            hidden == trick.arrange(hand).hidden and not wrong_toss(hand, row, hidden)
        ),
    }
    if key == "coin":
        learners["wrong toss"] = wrong_toss
    check_assistants(trick, learners, rows_of_four)


def test_every_slip_that_gives_a_plan_of_gathers_is_named():
    def plan_for(place):
        return tuple((place - 1) // 3**digit % 3 for digit in range(3))

    learners = {
        "highest digit": lambda place: [plan_for(place)[::-1]],
        "place itself": lambda place: [plan_for(place + 1)],
        "from the bottom": lambda place: [plan_for(28 - place)],
    }
    cases = [(place, set(product(range(3), repeat=3)) - {plan_for(place)}) for place in range(1, 28)]
    check(
        learners,
        lambda place, plan: piles.position_question(DECK[:27], (0, 1, 2), place).diagnose(plan),
        cases,
    )


def test_every_slip_that_gives_a_card_of_the_sandwich_is_named():
    learners = {  # a card's place is its pile, plus 3 for each card above it there
        "swapped": lambda named: [(named[1] + 3 * named[0],)],
        "order round": lambda named: [(named[0] + 3 * (2 - named[1]),)],
        "wrong pile": lambda named: [(place,) for place in range(9) if place % 3 != named[0]],
    }
    cases = [
        (named, set(product(range(9))) - {(named[0] + 3 * named[1],)})
        for named in product(range(3), repeat=2)
    ]
    check(learners, lambda named, card: piles.sandwich_question(DECK[:9], named).diagnose(card), cases)
