"""Which move a message makes, and how moves are declared to the layers above."""

from dataclasses import replace

import pytest

from bot.commands.speech import Said
from bot.games import GAMES
from tests.bot.games.cases import CASES
from tests.bot.games.playing import offers


def heard_as(state, words, addressed):
    moves = (move for move in GAMES[state.kind].moves if move.hears and state.phase in move.phases)
    return " ".join(move.name for move in moves if move.hears(state, Said(words, addressed)))


@pytest.mark.parametrize(
    ("game", "words", "addressed", "overheard"),
    [
        ("assistant naming", "7C", "type", "type"),
        ("assistant naming", "3C 8H KS 3D", "", ""),
        ("assistant naming", "reveal", "reveal", ""),
        ("assistant naming", "stop", "stop", ""),
        ("assistant revealed", "how?", "how", ""),
        ("assistant revealed", "that's not my card", "wrong", ""),
        ("assistant revealed", "8C", "", ""),
        ("assistant revealed", "next", "", ""),
        ("typed_hand naming", "7C", "", ""),
        ("challenge revealed", "next", "next", ""),
        ("challenge revealed", "again", "next", ""),
        ("magician telling", "3C 8H KS 3D", "told", "told"),
        ("magician telling", "3C 8H KS 9X", "told", "told"),
        ("magician telling", "3C", "told", ""),
        ("magician telling", "3C 7C KS 3D 8H", "", ""),
        ("magician telling", "hello", "", ""),
        ("magician telling 124", "10 20 40 30", "told", "told"),
        ("magician revealed", "that's not my card", "wrong", ""),
        ("magician revealed", "8C", "wrong", ""),
        ("show choosing", "3C 7C KS 3D 8H", "chosen", "chosen"),
        ("show laying", "3C", "lay", ""),
        ("show laying", "hello", "", ""),
        ("show laying 124", "23", "lay", "lay"),
        ("show naming", "reveal", "", ""),
        ("show named", "reveal", "reveal", ""),
        ("sandwich asking", "2", "pile", "pile"),
        ("sandwich asking", "4", "pile", ""),
        ("sandwich asking", "pile 4", "pile", "pile"),
        ("sandwich asking", "hello", "", ""),
        ("sandwich revealed", "8C", "wrong", ""),
        ("crowd asking", "2", "pile", "pile"),
        ("crowd asking", "next", "reveal", ""),
        ("crowd asking", "reveal", "reveal", ""),
        ("crowd revealed", "2", "", ""),
        ("crowd revealed", "8C", "wrong", ""),
        ("assistant naming", "7X", "type", ""),
        ("assistant naming", "why 7C?", "guide", ""),
        ("assistant naming", "3C 8H KS 9X", "", ""),
        ("magician telling", "12", "", ""),
        ("magician telling", "3C ? 5D", "", ""),
        ("magician telling 124", "hello", "", ""),
        ("practice asking", "7C", "press", ""),
        ("practice asking", "hint", "hint", ""),
        ("practice asking", "hello", "", ""),
        ("practice answered", "next", "next", ""),
        ("sandwich_drill asking", "7C", "press", ""),
        ("sandwich_drill asking", "3C 8H KS 3D", "", ""),
        ("sandwich_drill asking", "why 7C?", "hint", ""),
        ("piles_drill asking", "top middle bottom", "places", ""),
        ("piles_drill asking", "left", "places", ""),
        ("piles_drill asking", "0 1 2", "places", ""),
        ("piles_drill asking", "59 87 27 23", "", ""),
        ("piles_drill asking", "hello", "", ""),
        ("crack asking", "7C", "type", ""),
        ("crack asking", "2H 5H 9C JD QS", "chosen", ""),
        ("crack_together asking", "7C", "type", "type"),
        ("pair naming", "7C", "turn", "turn"),
        ("pair naming", "hint", "turn", ""),
        ("pair naming", "hello", "", ""),
        ("class liar", "2", "liar_pile", "liar_pile"),
        ("class liar", "not my card", "", ""),
        ("class crack", "7C", "crack_type", "crack_type"),
        ("class check", "7C", "turn", "turn"),
        ("class dismissed", "7C", "", ""),
    ],
)
def test_the_move_that_a_message_makes(game, words, addressed, overheard):
    name, phase, *key = game.split()
    state = CASES[name].states(*key)[phase]
    assert (heard_as(state, words, True), heard_as(state, words, False)) == (addressed, overheard)


def test_before_a_crowds_last_deal_next_deals_and_nothing_reveals():
    state = replace(CASES["crowd"].states()["asking"], dealt=1)
    assert [heard_as(state, words, True) for words in ("next", "reveal")] == ["deal", ""]


@pytest.mark.parametrize("name", ["magician", "sandwich"])
def test_once_the_bot_has_asked_which_card_it_was_it_overhears_the_answer(name):
    assert heard_as(replace(CASES[name].states()["revealed"], disputed=True), "8C", False) == "wrong"


def test_a_secret_typed_in_public_is_pointed_to_its_button():
    state = CASES["show"].states()["naming"]
    pointers = {move.name: offers(move.in_public(state)) for move in GAMES["act"].moves if move.in_public}
    assert pointers == {
        "chosen": ["choose"],
        "lay": ["look"],
        "type": ["guess"],
        "guide": ["guide"],
        "how": ["how"],
    }


@pytest.mark.parametrize(
    ("kind", "field", "names"),
    [
        ("act", "any_step", "choose chosen tap_hand look lay guess pick guide rules stop board"),
        ("act", "posts", "next share board"),
        ("act", "needs_conventions", "begin look lay"),
        ("act", "form", "chosen told"),
        ("sandwich", "any_step", "stop"),
        ("sandwich", "posts", "share"),
        ("crowd", "any_step", "pile amend late undo over stop board"),
        ("crowd", "posts", "share board"),
    ],
)
def test_the_moves_that_declare(kind, field, names):
    assert {move.name for move in GAMES[kind].moves if getattr(move, field)} == set(names.split())


def test_an_assistants_drill_hears_only_cards_that_are_addressed_to_it():
    state = replace(CASES["practice"].states()["asking"], role="assistant")
    said = [("3C", True), ("3C", False), ("hello", True)]
    assert [heard_as(state, *each) for each in said] == ["press", "", ""]


def test_a_class_hears_an_answer_only_on_a_page_with_a_quiz():
    state = CASES["class"].states()["lesson"]
    for number, page in enumerate(state.lesson):
        on_it = replace(state, lesson_page=number)
        assert [heard_as(on_it, words, False) for words in ("7C", "hello")] == [
            "quiz" if page.quiz else "",
            "",
        ]
