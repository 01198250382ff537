"""Each trick's words, for any hand and any mistake."""

from functools import partial
from gettext import NullTranslations
from random import Random

import pytest

from bot.tricks import TRICKS, trick_for
from bot.tricks.lesson import example_cards as cards
from bot.tricks.menus import Menu
from bot.tricks.typed import parse_pieces
from bot.ui.formatting import code, label, spoken
from bot.ui.translation import LANGUAGES, speaking
from engine import Convention, Layout
from engine.cards import DECK, TOSSES
from tests.sweeps import trials


def press_at_random(step, rng):
    path = ""
    while isinstance(result := step(path), Menu):
        path = rng.choice([choice for row in result.rows for choice in row if not choice.spent]).path
    return result


def everything_named_by(step, path=""):
    result = step(path)
    if not isinstance(result, Menu):
        return [result]
    open_choices = (choice for row in result.rows for choice in row if not choice.spent)
    return [named for choice in open_choices for named in everything_named_by(step, choice.path)]


@pytest.mark.parametrize(("key", "secrets"), [("classic", 52), ("four", 52), ("coin", 104), ("124", 124)])
def test_the_menus_can_name_every_secret_and_lay_every_valid_row(key, secrets):
    trick = trick_for(key)
    assert len(set(everything_named_by(trick.pick))) == secrets
    laid = everything_named_by(lambda path: trick.lay(trick.example, path))
    assert set(trick.layouts(trick.example)) <= set(laid)


@pytest.mark.parametrize("key", TRICKS)
def test_any_hand_and_any_mistake_can_be_explained(key):
    trick, rng = trick_for(key), Random(4)
    for _ in range(trials(400, 100)):
        hand = trick.deal(rng)
        row, secret = trick.arrange(hand)
        assert code(secret[0]) in trick.explain_row(row).steps[-1]
        assert code(secret[0]) not in trick.explain_row(row).steps[0] or key == "four"  # its ring is listed
        assert code(secret[0]) in " ".join(trick.explain_hand(hand))
        if (answer := press_at_random(trick.pick, rng)) != secret:
            assert trick.diagnose_answer(row, answer).endswith(".")
        if (laid := press_at_random(partial(trick.lay, hand), rng)) not in trick.layouts(hand):
            assert trick.diagnose_row(hand, laid).endswith(".")


@pytest.mark.parametrize(
    ("row", "answer", "cause"),
    [
        ("3C 8H KS 3D", "7D", "Wrong suit"),
        ("3C 8H KS 3D", "QC", "counted the wrong way"),
        ("3C 8H KS 3D", "8C", "misread the order"),
        ("3C 8H 8D KS", "4C", "missed a tie"),
        ("3C 8H 8D KS", "9C", "misread the order"),
        ("3C 8H KS 3D", "3C", "cannot tell"),
        ("3C AH KS 8D", "9C", "ace counts low"),
    ],
)
def test_a_magicians_mistake_is_diagnosed(row, answer, cause):
    assert cause in trick_for("classic").diagnose_answer(cards(row), cards(answer))


def test_an_assistants_missed_tie_is_diagnosed_by_what_comes_first():
    hand = cards("3C 4C 8H 8D KS")
    assert "missed a tie" in trick_for("classic").diagnose_row(
        hand, Layout(cards("3C 8H 8D KS"), cards("4C"))
    )
    by_suit = trick_for("classic", Convention(order="suit"))
    assert "missed a tie" in by_suit.diagnose_answer(cards("3C 9H 8H KS"), cards("4C"))


@pytest.mark.parametrize("key", TRICKS)
def test_a_trick_holds_no_words_from_an_earlier_reader(key, monkeypatch):
    trick = trick_for(key)
    before = trick.lesson()
    monkeypatch.setattr(NullTranslations, "gettext", lambda _, english: f"~{english}")
    assert trick.house_rules[:1] in ("", "~")
    assert [page.title for page in trick.lesson()] == [f"~{page.title}" for page in before]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_piece_as_the_bot_prints_it_is_read_back(language):
    with speaking(language):
        for piece in (*DECK, *range(1, 125), *TOSSES):
            assert parse_pieces(label(piece)) == parse_pieces(code(piece)) == (piece,)
        assert [parse_pieces(spoken(card)) for card in DECK] == [(card,) for card in DECK]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", TRICKS)
def test_hands_and_rows_as_the_bot_prints_them_are_read_back(language, key):
    trick, rng = trick_for(key), Random(1)
    with speaking(language):
        for _ in range(trials(50, 10)):
            row = trick.arrange(hand := trick.deal(rng)).shown
            assert (parse_pieces(code(*hand)), parse_pieces(code(*row))) == (hand, row)
            trick.check_hand(hand)
            trick.check_row(row)
