"""The private drills: hints, marking, the clock, and what can be typed."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bot import commands
from bot.games.drills import card_drill, pile_drill
from bot.games.scores import Score
from bot.tricks import STANDARD
from bot.tricks.topics import ANY_PLACE, SANDWICH
from bot.ui.scenes import Reveal, Row
from bot.ui.screens import Refusal
from engine import Convention, Layout
from engine.cards import DECK
from tests.bot.games.playing import (
    HOST,
    board,
    facts,
    moves_of,
    offers,
    outcome,
    path_to,
    pieces,
    play,
    press,
    say,
    turn,
    typed,
    typed_turn,
)

HAND, ROW, SECRET, WRONG = map(pieces, ("3C 7C KS 3D 8H", "3C 8H KS 3D", "7C", "8C"))
DOWN = Convention(direction="down")


def drill(role="magician"):
    return replace(
        card_drill.start(HOST, commands.Practice(role), STANDARD, 4, Random(1)), hand=HAND, row=ROW
    )


def piles(topic=ANY_PLACE):
    return pile_drill.start(HOST, topic, 4, Random(1))


def answered(state, words):
    return say(state, "places" if state.trick_key == ANY_PLACE.key else "press", HOST, words).state


@pytest.mark.parametrize("state", [drill(), drill("assistant"), piles(), piles(SANDWICH)])
def test_each_hint_adds_a_line_and_a_double_press_adds_one(state):
    first = board(state)
    once = press(state, first, "Hint").state
    assert press(once, first, "Hint").state == once == say(state, "hint", HOST, "hint").state
    assert board(once).prompt.count("\n") == first.prompt.count("\n") + 1
    assert say(once, "hint", HOST, "hint").state.hints == 2


@pytest.mark.parametrize(("hints", "now", "seconds"), [(0, 10, 6), (1, 10, 6), (0, 3, 0)])
def test_an_answer_is_scored_with_its_time_and_whether_it_was_hinted(hints, now, seconds):
    state = replace(drill(), hints=hints)
    made = outcome(state, "press", arg=path_to(state.trick.pick, SECRET), now=now)
    assert made.scores == (Score(HOST, "classic", "magician", True, bool(hints), seconds),)
    assert facts(board(replace(made.state, streak=7))) == [*ROW, *SECRET, seconds, *([] if hints else [7])]


def test_a_right_answer_keeps_its_working_behind_how_until_the_next():
    state = answered(drill(), "7C")
    assert (facts(board(state).text), board(state).scene) == ([*ROW], Reveal(SECRET, ROW, verdict="hit"))
    explained, worked = play(state, "how"), state.trick.explain_row(ROW)
    assert (board(explained).prompt, board(explained).scene) == ("\n".join(worked.steps), worked.scene)
    assert not play(explained, "next").explained


def test_each_role_has_its_own_question_and_its_own_diagnosis():
    magician, assistant = drill(), drill("assistant")
    trick, mislaid = magician.trick, pieces("3C 3D 8H KS")
    assert (board(magician).scene, board(assistant).scene.pieces) == (Row(ROW, trick.covered), HAND)
    assert trick.words.practice_as_magician() in board(magician).text
    assert trick.words.practice_as_assistant() in board(assistant).text
    assert trick.diagnose_answer(ROW, WRONG) in board(answered(magician, "8C")).prompt
    assert (
        trick.diagnose_row(HAND, Layout(mislaid, SECRET)) in board(answered(assistant, typed(mislaid))).prompt
    )


def test_a_row_is_shown_as_it_is_laid_and_undo_takes_back_one_card():
    empty = drill("assistant")
    one = answered(empty, "3C")
    two = answered(one, "8H")
    assert facts(board(two).prompt)[:2] == [*ROW[:2]]
    assert press(two, board(two), "Undo").state == one
    assert "Undo" not in [button.label for button in board(empty).buttons]
    with pytest.raises(Refusal):
        answered(one, "9S")


@pytest.mark.parametrize(("card", "correct", "outdated"), [("7C", 1, 1), ("QC", 1, 0), ("8C", 0, 1)])
def test_after_a_change_of_convention_either_answer_is_right(card, correct, outdated):
    changed = replace(typed_turn(HOST, card), conventions={HOST: DOWN})
    made = moves_of("practice")["press"].play(drill(), changed)
    assert (made.scores[0].correct, made.state.outdated) == (correct, outdated)
    assert ("**Next**" in board(made.state).prompt) == outdated
    assert not play(made.state, "next").outdated


@pytest.mark.parametrize("state", [drill(), piles()])
def test_a_stopped_drill_is_over_and_offers_itself_again(state):
    stopped = play(state, "stop")
    assert (stopped.over, board(stopped).scene, len(board(stopped).buttons)) == (True, None, 1)


def test_gathers_are_chosen_one_at_a_time_and_can_be_undone():
    empty = piles()
    one = answered(empty, "top")
    two = answered(one, "bottom")
    assert (two.answer, press(two, board(two), "Undo").state) == ((0, 2), one)
    assert two.question.written((0, 2)) in board(two).prompt
    assert offers(board(empty)) == ["press 0", "press 1", "press 2", "hint 1"]
    assert answered(two, "middle").answer == answered(two, "top, bottom, then middle").answer == (0, 2, 1)


@pytest.mark.parametrize("words", ["1", "top bottom", "top 2", "?"])
def test_what_cannot_be_the_last_gather_is_refused(words):
    with pytest.raises(Refusal):
        answered(replace(piles(), path="02"), words)


def test_the_sandwich_drill_takes_one_of_its_nine_cards():
    state = piles(SANDWICH)
    assert answered(state, typed(state.cards[4:5])).answer == (4,)
    for cards in (state.cards[:2], [next(card for card in DECK if card not in state.cards)]):
        with pytest.raises(Refusal):
            answered(state, typed(cards))


@pytest.mark.parametrize("state", [piles(), piles(SANDWICH)])
def test_only_a_wrong_answer_is_shown_the_working(state):
    right = state.question.right
    wrong = ((right[0] + 1) % 3, *right[1:])
    texts = [board(play(state, "press", arg="".join(map(str, given)))).text for given in (right, wrong)]
    assert [text.endswith("\n".join(state.question.working)) for text in texts] == [False, True]


def test_every_place_among_27_is_asked_and_none_twice_running():
    state, rng, places = piles(), Random(2), []
    for _ in range(300):
        state = pile_drill.NEXT.apply(state, replace(turn(HOST), rng=rng)).state
        places.append(state.position)
    assert set(places) == set(range(1, 28))
    assert all(before != after for before, after in pairwise(places))
