"""Crack the code: guesses, runs, clues and hands of one's own, alone and at a shared table."""

from dataclasses import replace
from random import Random

import pytest

from bot.games import crack
from bot.games.attempts import MOST_ROWS, Attempt
from bot.games.crack import daily
from bot.games.crack.table import SQUARES, table_scene
from bot.games.game import Stale
from bot.games.state import Round
from bot.games.tapping import Taps
from bot.tricks.classic.clues import CLUES
from bot.ui.formatting import mention
from bot.ui.scenes import Reveal
from engine import Card
from tests.bot.games.cases.crack import SUNDAY, guess
from tests.bot.games.playing import (
    GUESSER,
    HOST,
    STRANGER,
    board,
    facts,
    offers,
    outcome,
    pieces,
    play,
    press,
    refusal,
)

ROW, (SEVEN, EIGHT, HEART, SEVEN_OF_HEARTS) = pieces("3C 8H KS 3D"), pieces("7C 8C 2H 7H")
OWN = "2H 5H 9C JD QS"


def table(everyone=False):
    return replace(crack.start(HOST, everyone, Random(1)), row=ROW)


def after_a_row(state, right=(), wrong=()):
    [card] = state.secret
    for user in (*right, *wrong):
        state = guess(state, card if user in right else Card(card.rank % 13 + 1, card.suit), user)
    return play(state, "reveal")


@pytest.mark.parametrize(("card", "mark"), [(SEVEN, "h"), (EIGHT, "s"), (HEART, "m"), (SEVEN_OF_HEARTS, "m")])
def test_a_guess_alone_turns_the_card_and_says_what_was_right(card, mark):
    state = guess(table(), card)
    screen, verdict = board(state), "hit" if card == SEVEN else "miss"
    assert (state.solved[-1], state.turned, state.runs) == (ROW, 1, {HOST: int(card == SEVEN)})
    assert (screen.scene, SQUARES[mark] in screen.prompt) == (Reveal((SEVEN,), (), (card,), verdict), True)
    assert ("the right rank" in screen.prompt) == (card == SEVEN_OF_HEARTS)
    assert facts(screen.prompt) == [SEVEN, 1 if card == SEVEN else card, *state.row]
    at_rest = board(press(state, screen, "Show the table").state)
    assert (at_rest.scene, at_rest.text) == (table_scene(state), screen.text)
    assert offers(at_rest) == ["guess", "clue", "own", "tap_hand", "stop"]


@pytest.mark.parametrize("everyone", [False, True])
def test_a_guess_is_made_on_one_menu_which_belongs_to_its_row(everyone):
    state = table(everyone)
    suits = outcome(state, "guess")
    ranks = press(state, suits.reply, "♣\ufe0e Clubs")
    made = press(state, ranks.reply, "7♣\ufe0e")
    assert (suits.replaces, ranks.replaces, made.replaces) == (False, True, everyone)
    assert ("table" in offers(suits.reply), "table" in offers(ranks.reply)) == (not everyone, False)
    with pytest.raises(Stale):
        press(replace(state, turned=1), ranks.reply, "7♣\ufe0e")


def test_a_shared_table_counts_guesses_then_names_only_those_who_were_right():
    empty = table(everyone=True)
    state = guess(guess(guess(empty, SEVEN, GUESSER), EIGHT, STRANGER), EIGHT)
    assert [facts(board(each).prompt)[4:] for each in (empty, state)] == [[mention(HOST)], [mention(HOST), 3]]
    assert ("reveal" in offers(board(state)), state.open_rounds) == (
        True,
        (Round(ROW, True, None, {HOST, GUESSER, STRANGER}),),
    )
    turned = board(play(state, "reveal"))
    assert facts(turned.prompt)[:7] == [SEVEN, mention(GUESSER), 2, EIGHT, 2, SEVEN, 1]
    assert turned.scene == Reveal((SEVEN,))
    assert table().open_rounds == play(state, "stop").open_rounds == ()


def test_three_in_a_row_are_each_persons_own_and_a_miss_or_a_skip_ends_a_run():
    state = after_a_row(table(everyone=True), [HOST, GUESSER, STRANGER])
    state = after_a_row(state, [GUESSER], wrong=[STRANGER])
    assert (state.runs, state.cracked) == ({HOST: 0, GUESSER: 2, STRANGER: 0}, ())
    assert facts(outcome(state, "guess", GUESSER).reply.prompt)[4:] == [2, 3]
    state = after_a_row(state, [HOST, GUESSER])
    assert (state.cracked, state.over) == ((GUESSER,), False)
    assert f"Cracked by:** {mention(GUESSER)}" in board(state).prompt
    assert facts(outcome(state, "guess", GUESSER).reply.prompt)[4:] == []
    assert facts(board(play(state, "stop")).prompt) == [mention(GUESSER)]


def test_stop_turns_over_a_row_that_was_guessed_at_and_no_other():
    guessed = guess(table(everyone=True), SEVEN, GUESSER)
    stopped = play(guessed, "stop")
    assert (stopped.solved[-1], stopped.runs, board(stopped).scene) == (
        ROW,
        {GUESSER: 1},
        table_scene(stopped),
    )
    fresh = play(guessed, "reveal")
    stopped = play(fresh, "stop")
    assert (stopped.solved, stopped.news, stopped.last_guesses) == (fresh.solved, "", {})


def test_a_private_table_that_is_stopped_shows_nothing_of_itself():
    screen = board(play(table(), "stop"))
    assert (facts(screen), screen.scene) == ([], None)


def test_the_clues_come_one_at_a_time_until_they_run_out():
    state = table()
    for given in range(1, CLUES + 1):
        state = press(state, board(state), "Clue").state
        assert (board(state).text.count("**Clue"), board(state).prompt.count("**Clue")) == (given - 1, 1)
    assert [button.label for button in board(state).buttons if button.disabled] == ["Clue"]
    first, fifth = state.table[0]
    [line] = [line for line in board(state).text.splitlines() if line.startswith("1. ")]
    assert facts("".join(line.split("**")[1::2])) == [first[0], fifth]
    assert "**`" not in board(table()).text


def test_a_hand_of_ones_own_adds_its_row_once_and_leaves_the_question():
    before = play(guess(table(), SEVEN), "table")
    state = play(replace(before, row=ROW, taps=Taps(((), ROW[:1]), 1)), "chosen", text=OWN)
    row, hidden = state.engine.arrange(pieces(OWN))
    assert (state.solved, state.row, state.taps) == ((*before.solved, row), ROW, Taps())
    assert (facts(board(state).text)[-1], board(state).scene.verdict) == (hidden, None)
    assert play(state, "chosen", text=OWN) == state


@pytest.mark.parametrize("everyone", [False, True])
def test_a_hand_can_be_tapped_in_on_one_menu(everyone):
    made = outcome(table(everyone), "tap_hand")
    assert (made.replaces, made.same_board, "table" in offers(made.reply)) == (False, True, not everyone)
    for suit, card in zip("♥♥♣♦♠", pieces(OWN), strict=True):
        [label] = [button.label for button in made.reply.buttons if button.label.startswith(suit)]
        made = press(made.state, made.reply, label)
        assert "table" not in offers(made.reply)
        [button] = [button for button in made.reply.buttons if button.label == f"{card}\ufe0e"]
        would_lay = button.action.tapped(made.state, button.arg)
        made = press(made.state, made.reply, button.label)
        assert made.replaces
    assert set(would_lay) == set(pieces(OWN))
    assert made.state == play(table(everyone), "chosen", text=OWN)
    assert (made.reply is not None) == everyone


def test_someone_who_is_forgotten_leaves_no_trace_and_takes_nobody_along():
    both, state = [GUESSER, STRANGER], table(everyone=True)
    for _ in range(3):
        state = after_a_row(state, both)
    state = guess(guess(state, SEVEN, GUESSER), SEVEN, STRANGER).without(GUESSER)
    kept = state.guesses, state.last_guesses, state.runs, state.cracked
    assert list(map(list, kept)) == [[STRANGER]] * 4


def test_a_stranger_at_a_table_is_offered_a_new_one_except_in_a_class():
    state = table(everyone=True)
    assert len(refusal(state, "clue", STRANGER).buttons) == 1
    assert not refusal(replace(state, anonymous=True), "clue", STRANGER).buttons


@pytest.mark.parametrize(
    ("marks", "run", "is_over", "score"),
    [("hmhh", 2, False, None), ("mhhh", 3, True, 4), ("m" * (MOST_ROWS - 1) + "h", 1, True, None)],
)
def test_a_daily_attempt_goes_on_from_its_marks(marks, run, is_over, score):
    state = daily.start(HOST, daily.draw(SUNDAY, Random(1)), Attempt(SUNDAY, marks))
    assert (state.runs, state.over, bool(state.cracked)) == ({HOST: run}, is_over, bool(score))
    if is_over:
        shared = outcome(state, "share")
        assert state.row == state.solved[-1]
        assert shared.announcement.text.endswith(f"{''.join(map(SQUARES.get, marks))} {score or 'X'}/12")
        with pytest.raises(Stale):
            outcome(shared.state, "share")


def test_the_end_marks_every_row_with_its_step_and_asks_no_more():
    playing = table(everyone=True)
    ended = board(play(playing, "stop"))
    assert (ROW in vars(board(playing).scene).values(), ROW in vars(ended.scene).values()) == (True, False)
    for number, (row, fifth) in enumerate(playing.table, 1):
        [line] = [line for line in ended.text.splitlines() if line.startswith(f"{number}. ")]
        assert line.endswith(f"+{(fifth.rank - row[0].rank) % 13}")
