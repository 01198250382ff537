"""What a move shows, and what is saved, between one load and one save."""

from dataclasses import replace
from random import Random

import pytest

from bot.app.requests import Caller
from bot.app.running.events import AskAgain, BoardShown, ForgetPlayer, Play, SitOut, TimeUp
from bot.app.running.transaction import Transaction, state_of
from tests.bot.games.cases import CASES
from tests.bot.games.playing import ASSISTANT, GUESSER, HOST, STRANGER, VOLUNTEER, moves_of, offers

BOARD, POSTED_AT, NOW = 500, 20.0, 30.0


def caller(user=HOST, now=NOW, language="en"):
    return Caller(user, 1, 99, now, language=language)


def saved(transaction):
    """As the next batch would load it."""
    record = transaction.changes()[0].record
    return Transaction(record, state_of(record), Random(1))


def posted(name, phase, language="en"):
    new = Transaction.new(CASES[name].states()[phase], caller(now=10, language=language), Random(1))
    new.apply(BoardShown(new.state.page, new.state.step, BOARD, POSTED_AT))
    return saved(new)


def press(game, move, user=HOST, arg="", **changes):
    play = Play(caller(user), moves_of(game.state.kind)[move], arg, game.state.step, BOARD)
    return game.apply(replace(play, **changes))


def test_the_moves_of_a_batch_are_saved_once_and_share_a_board_that_shows_the_last():
    game = posted("sandwich", "asking")
    first, second = (press(game, "pile", arg=pile) for pile in "12")
    [change] = game.changes()
    assert (change.record.version, change.record.open, change.record.touched) == (2, False, NOW)
    assert first.board is second.board
    assert (first.board.message, first.board.state) == (BOARD, state_of(change.record))


def test_a_double_press_counts_once_and_redraws():
    game = posted("sandwich", "asking")
    press(game, "pile", arg="1")
    game = saved(game)
    again = press(game, "pile", arg="1", step=0)
    assert (len(again.board.state.answers), again.private, game.changes()) == (1, None, [])


def test_a_refusal_is_private_and_saves_nothing():
    game = posted("sandwich", "asking")
    refused = press(game, "pile", STRANGER, "1")
    assert (refused.rejected, refused.board, game.changes()) == (True, None, [])
    assert offers(refused.private) == ["sandwich"]


@pytest.mark.parametrize(("seen_at", "answers"), [(POSTED_AT - 1, 0), (POSTED_AT + 1, 1)])
def test_an_answer_counts_only_if_its_question_was_up_and_the_board_moves_down(seen_at, answers):
    game = posted("sandwich", "asking")
    response = press(game, "pile", arg="1", step=None, pressed=None, seen_at=seen_at)
    [old] = response.others
    assert (len(game.state.answers), "not counted" in response.board.screen().prompt) == (
        answers,
        not answers,
    )
    assert (response.board.message, old.message, old.screen().buttons) == (None, BOARD, [])


def test_a_private_game_has_no_board_and_speaks_to_its_player_in_their_language_of_the_moment():
    new = Transaction.new(CASES["practice"].states()["asking"], caller(language="de"), Random(1))
    assert (new.opening().board, new.opening().asks) == (None, True)
    response = press(saved(new), "hint", arg="1", pressed=None, caller=caller(language="ru"))
    assert (response.board, response.replaces, response.private.language) == (None, True, "ru")


def test_a_public_board_keeps_its_language_and_a_private_answer_is_in_the_pressers():
    game = posted("challenge", "naming", language="de")
    russian = caller(STRANGER, language="ru")
    response = press(game, "pick", arg="aa", caller=russian, pressed=None)
    assert (response.board.screen().language, response.private.language) == ("de", "ru")


def test_whoever_is_next_is_pinged_once_however_the_board_comes_back():
    game = posted("show", "choosing")
    assert press(game, "deal", VOLUNTEER).board.notify == (ASSISTANT,)
    for bring_back in (
        lambda game: press(game, "board"),
        lambda game: press(game, "look", ASSISTANT, pressed=None),
        lambda game: press(game, "deal", VOLUNTEER, step=0),
        lambda game: game.apply(AskAgain("Here it is.")),
    ):
        again = saved(game)
        again.conventions = {ASSISTANT: game.state.convention}
        board = bring_back(again).board
        assert (board.message, board.notify) == (None, ())


def test_the_clock_closes_a_challenge_when_it_is_due_and_owes_its_result_until_that_is_shown():
    game = posted("challenge", "naming")
    due = game.state.due
    assert (game.apply(TimeUp(due - 1, True)).board, game.changes()) == (None, [])
    result = game.apply(TimeUp(due, True)).board
    assert (result.state.over, result.message, len(game.changes()[0].scores)) == (True, None, 1)
    game = saved(game)
    assert (game.apply(TimeUp(due, True)).board.state, game.changes()) == (result.state, [])
    game.apply(BoardShown(result.state.page, result.state.step, BOARD + 1, due))
    assert (game.apply(TimeUp(due, True)).board, game.changes()[0].record.due) == (None, None)


def test_a_save_says_who_has_joined_and_who_has_been_forgotten():
    game = posted("challenge", "naming")
    game.apply(SitOut(STRANGER, game.state.row))
    game.apply(ForgetPlayer(GUESSER))
    [change] = game.changes()
    assert (change.joined, change.left) == ({STRANGER}, {GUESSER})


def test_a_forgotten_hosts_board_is_left_with_no_buttons():
    [board] = posted("sandwich", "asking").apply(ForgetPlayer(HOST)).others
    assert (board.state.over, board.state.host, board.screen().buttons) == (True, 0, [])
