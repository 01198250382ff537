"""The guide's right answers are true of the cards, in every kind of convention."""

from random import Random

import pytest

from bot.pictures import draw
from bot.tricks import TRICKS, trick_for
from bot.ui.formatting import label, written
from engine import Convention
from engine.convention import PATTERNS


def conventions(rng, count):
    for _ in range(count):
        yield Convention(
            order=rng.choice(["rank", "suit"]),
            suits="".join(rng.sample("CDHS", 4)),
            ace=rng.choice(["low", "high"]),
            base_slot=rng.choice([1, 2, 3, 4, "sum"]),
            steps=tuple(rng.sample(PATTERNS, 6)),
            direction=rng.choice(["up", "down"]),
        )


def weight(card, convention):
    rank = 14 if card.rank == 1 and convention.ace == "high" else card.rank
    suit = convention.suits.index(card.suit)
    return (rank, suit) if convention.order == "rank" else (suit, rank)


def test_a_magician_is_led_to_the_card_in_three_or_four_true_answers():
    rng = Random(1)
    for convention in conventions(rng, 400):
        trick = trick_for("classic", convention)
        row, (secret,) = rng.choice(trick.layouts(trick.deal(rng)))
        *finding, height, slope, count = trick.guide_to_reading(row)
        base = row[convention.base_place(row)]
        three = [weight(card, convention) for card in row if card != base]
        assert [page.quiz.right for page in finding] == [label(base)] * (convention.base_slot == "sum")
        assert height.quiz.choices.index(height.quiz.right) == sorted(three).index(three[0])
        assert slope.quiz.right == ("They rise" if three[1] < three[2] else "They fall")
        assert count.quiz.right == label(secret)
        assert label(secret) not in count.text + count.quiz.question + count.scene.alt
        has_a_tie = len({card.rank for card in row if card != base}) < 3
        assert "Compare by" in height.text or not has_a_tie
        assert ("neighbours" in count.text) == (abs(secret.rank - base.rank) > 6)


def test_an_assistant_is_led_to_each_valid_row_in_four_answers():
    rng = Random(2)
    for convention in conventions(rng, 200):
        trick = trick_for("classic", convention)
        hand = trick.deal(rng)
        guides = [trick.guide_to_laying(hand, layout) for layout in trick.layouts(hand)]
        pairs = [
            (one, other) for at, one in enumerate(hand) for other in hand[at + 1 :] if one.suit == other.suit
        ]
        assert sorted(guide[0].quiz.right for guide in guides) == sorted(map(written, pairs))
        for (row, (secret,)), (_pair, *later) in zip(trick.layouts(hand), guides, strict=True):
            rest = [card for place, card in enumerate(row) if place != convention.base_place(row)]
            assert [page.quiz.right for page in later] == list(map(label, (secret, *rest[:2])))


@pytest.mark.parametrize("key", TRICKS)
def test_every_page_has_a_picture_and_one_right_choice_among_few_enough(key):
    rng, trick = Random(3), trick_for(key)
    for deal in range(20):
        hand = trick.deal(rng)
        layout = rng.choice(trick.layouts(hand))
        for page in (*trick.guide_to_reading(layout.shown), *trick.guide_to_laying(hand, layout)):
            assert page.quiz.choices.count(page.quiz.right) == 1
            assert len(page.quiz.choices) <= 25
            assert deal or draw(page.scene)
