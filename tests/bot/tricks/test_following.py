"""Hints and corrections start from what the learner has done."""

from random import Random

import pytest

from bot.tricks import TRICKS, trick_for
from bot.tricks.lesson import example_cards as cards
from bot.tricks.menus import Menu
from bot.ui.formatting import code
from bot.ui.pieces import BACK
from engine import Convention, Layout
from tests.sweeps import trials

CLASSIC = trick_for("classic")
UNUSUAL = [Convention(base_slot=3, direction="down"), Convention(base_slot="sum", order="suit", ace="high")]
EVERY_TRICK = [*map(trick_for, TRICKS), *(trick_for("classic", convention) for convention in UNUSUAL)]


def test_a_hint_keeps_a_valid_base():
    hand, laid = cards("10C 7C 3D JH 5C"), cards("7C")
    assert CLASSIC.closest_layout(hand, laid) == (cards("7C 5C 3D JH"), cards("10C"))
    assert f"hide {code(*cards('10C'))}" in CLASSIC.explain_hand(hand, laid)[1]


def test_a_correction_keeps_the_pair():
    hand, laid = cards("3C 7C 2H 5H KS"), cards("3C 2H 5H KS")
    assert CLASSIC.closest_layout(hand, laid) == (cards("3C 5H KS 2H"), cards("7C"))
    assert "not 4" in CLASSIC.diagnose_row(hand, Layout(laid, cards("7C")))
    assert "4 is middle-high-low" in CLASSIC.explain_hand(hand, laid)[2]


def test_a_hint_never_hides_a_card_that_lies_face_down():
    trick, hand = trick_for("four"), cards("3C 4C 5H 7H")
    for pressed in "efgh":
        menu = trick.lay(hand, pressed)
        layout = trick.closest_layout(hand, menu.laid, menu.held)
        assert layout.shown[0] is BACK
        assert layout.hidden[0] in menu.held


def walk(trick, hand, menus, rows, path=""):
    """Press everything. Notes each menu with the rows that it leads to."""
    result = trick.lay(hand, path)
    if not isinstance(result, Menu):
        rows.add(result)
        return {result}
    onward = (choice.path for line in result.rows for choice in line if not choice.spent)
    reached = set().union(*(walk(trick, hand, menus, rows, each) for each in onward))
    menus.append((result, reached))
    return reached


@pytest.mark.parametrize("trick", EVERY_TRICK)
def test_obeying_a_hint_is_right_and_undo_is_asked_only_at_a_dead_end(trick):
    rng = Random(1)
    for _ in range(trials(12, 3)):
        hand, menus = trick.deal(rng), []
        walk(trick, hand, menus, set())
        assert trick.closest_layout(hand, ()) == trick.arrange(hand)
        for menu, reached in menus:
            layout = trick.closest_layout(hand, menu.laid, menu.held)
            hints = trick.explain_hand(hand, menu.laid, menu.held)
            alive = bool(reached & set(trick.layouts(hand)))
            assert (layout in reached) == alive == ("Undo" not in hints[0])
            assert len(hints) == len(trick.explain_hand(hand))
            assert code(*layout.shown) in hints[-1] or set(layout.shown) == {BACK}


@pytest.mark.parametrize("trick", EVERY_TRICK)
def test_a_correction_keeps_the_hidden_card_unless_it_was_the_mistake(trick):
    rng = Random(2)
    for _ in range(trials(12, 3)):
        hand, rows = trick.deal(rng), set()
        walk(trick, hand, [], rows)
        valid = trick.layouts(hand)
        for laid in rows:
            layout = trick.closest_layout(hand, *laid)
            assert "Undo" not in trick.explain_hand(hand, *laid)[0]
            if laid in valid:
                assert layout == laid
            elif "wrong card of the pair" in (
                diagnosis := trick.diagnose_row(hand, laid).partition("\n**Or:**")[0]
            ):
                assert f"from {code(*layout.hidden)} to {code(*laid.hidden)}" in diagnosis
            elif "round one suit" not in diagnosis and laid.hidden in [each.hidden for each in valid]:
                assert layout.hidden == laid.hidden
                if "means" in diagnosis:
                    assert f"**{diagnosis[-2]}**" in trick.explain_row(layout.shown).steps[1]
