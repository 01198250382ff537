"""Two people who lay and name by turns, on their own or in a class."""

from dataclasses import replace

import pytest

from bot.commands.speech import Said
from bot.games import pairs
from bot.games.drills.exercise import Exercise
from bot.games.pairs.pair import BOT, Pair
from bot.games.scores import Score
from bot.games.state import Round
from bot.tricks import STANDARD, trick_for
from bot.ui.formatting import mention
from bot.ui.scenes import Reveal, Row
from tests.bot.games.playing import (
    HOST,
    MAGICIAN,
    board,
    facts,
    moves_of,
    offers,
    outcome,
    path_to,
    pieces,
    play,
    press,
)

HAND, ROW, SECRET, WRONG = map(pieces, ("3C 7C KS 3D 8H", "3C 8H KS 3D", "7C", "8C"))
MISLAID, IT_SAYS = pieces("3C 3D 8H KS"), pieces("4C")
TRICK = trick_for("classic")


def dealt():
    state = play(pairs.start(HOST, MAGICIAN, "assistant", "classic", STANDARD), "accept", MAGICIAN)
    return replace(state, pair=replace(state.pair, task=Exercise(0, "assistant", HAND, 4)))


def lay(state, row):
    made = outcome(state, "turn")
    for card in row:
        made = press(made.state, made.reply, f"{card}\ufe0e")
    return made


def name(state, card):
    state = play(state, "turn", MAGICIAN, now=7)
    return outcome(state, "turn", MAGICIAN, f"1.0.{path_to(TRICK.pick, card)}")


def test_an_invitation_seats_nobody_until_it_is_accepted():
    state = pairs.start(HOST, MAGICIAN, "magician", "classic", STANDARD)
    assert (state.phase, state.players) == ("seating", {HOST, MAGICIAN})
    assert (offers(board(state)), state.command.partner) == (["accept", "stop"], MAGICIAN)
    assert (dealt().players, state.pair.awaited) == ({HOST, MAGICIAN}, MAGICIAN)
    assert board(play(state, "stop")).text != board(play(dealt(), "stop")).text


def test_the_board_changes_only_when_a_turn_ends():
    menu = outcome(dealt(), "turn")
    assert (menu.same_board, menu.replaces, menu.scores) == (True, False, ())
    laid = lay(dealt(), ROW)
    assert (laid.same_board, laid.replaces) == (False, True)
    assert (board(laid.state).scene, facts(board(laid.state))) == (
        Row(ROW, TRICK.covered),
        [*ROW, mention(MAGICIAN), mention(HOST)],
    )


@pytest.mark.parametrize(
    ("row", "says", "named"), [(ROW, SECRET, SECRET), (ROW, SECRET, WRONG), (MISLAID, IT_SAYS, IT_SAYS)]
)
def test_each_is_scored_for_their_own_half_and_then_they_swap(row, says, named):
    laid = lay(dealt(), row)
    read = name(laid.state, named)
    assert laid.scores == (Score(HOST, "classic", "assistant", row == ROW, False, 6),)
    assert read.scores == (Score(MAGICIAN, "classic", "magician", named == says, False, 3),)
    assert ["❌" in made.reply.prompt for made in (laid, read)] == [row != ROW, named != says]
    screen, meant = board(read.state), [] if row == ROW else SECRET
    assert facts(screen)[:-2] == [*row, *says, mention(HOST), *meant, mention(MAGICIAN), *named]
    assert screen.prompt.count("✅") == (row == ROW) + (named == says)
    caption = "" if row == ROW else "Where the row points"
    assert screen.scene == Reveal(says, row, named, "hit" if named == says else "miss", caption)
    assert (read.state.pair.assistant, read.state.pair.awaited) == (MAGICIAN, MAGICIAN)


@pytest.mark.parametrize("named", [IT_SAYS, WRONG])
def test_a_magicians_verdict_is_of_the_row_alone_whatever_was_hidden(named):
    mislaid = name(lay(dealt(), MISLAID).state, named).reply
    state = dealt()
    state = replace(state, pair=replace(state.pair, task=Exercise(0, "assistant", (*MISLAID, *IT_SAYS), 4)))
    assert mislaid == name(lay(state, MISLAID).state, named).reply
    assert ("It hides" in mislaid.prompt, "points to" in mislaid.prompt) == (False, named == IT_SAYS)
    assert mislaid.scene.caption == "Where the row points"


def test_an_assistant_who_slips_sees_their_own_row_crossed():
    scene = lay(dealt(), MISLAID).reply.scene
    assert (scene, scene.is_mislaid) == (Reveal(SECRET, MISLAID, verdict="miss"), True)


def test_a_row_is_guarded_from_its_laying_until_it_is_named():
    laid = lay(dealt(), ROW).state
    assert (
        laid.open_rounds == play(laid, "turn", MAGICIAN).open_rounds == (Round(ROW, True, only_for=MAGICIAN),)
    )
    assert dealt().open_rounds == name(laid, SECRET).state.open_rounds == play(laid, "stop").open_rounds == ()


def test_a_hint_counts_though_an_older_menu_is_pressed_after_it():
    first = outcome(dealt(), "turn")
    hinted = press(first.state, first.reply, "Hint")
    assert hinted.state.pair.task.hints == 1
    assert lay(press(hinted.state, first.reply, "Hint").state, ROW).scores[0].hinted
    assert press(hinted.state, first.reply, "3♣\ufe0e").state.pair.task.hints == 1


def test_a_second_press_on_an_answer_repeats_its_verdict_and_scores_nothing():
    named = name(lay(dealt(), ROW).state, SECRET)
    again = outcome(named.state, "turn", MAGICIAN, f"1.0.{path_to(TRICK.pick, WRONG)}")
    assert (again.state, again.reply, again.scores) == (named.state, named.reply, ())


def test_forgetting_a_partner_ends_the_game_and_forgetting_a_stranger_does_not():
    state = lay(dealt(), ROW).state
    left = state.without(MAGICIAN)
    assert (left.over, left.mentioned, left.command.partner, state.without(99)) == (True, {HOST}, None, state)


@pytest.mark.parametrize("leaver", [HOST, MAGICIAN])
def test_the_bot_takes_an_empty_seat_and_gives_it_up_again(leaver):
    pair = name(lay(dealt(), ROW).state, SECRET).state.pair.without(leaver)
    [stayer] = {HOST, MAGICIAN} - {leaver}
    assert (pair.people, pair.awaited, pair.laid, pair.named) == ({stayer}, stayer, None, None)
    assert (pair.joined_by(99).people, pair.joined_by(99).awaited) == ({stayer, 99}, stayer)


def test_someone_is_idle_after_two_minutes():
    assert [Pair(HOST, BOT, active_at=5).is_idle(now) for now in (124, 125)] == [False, True]


@pytest.mark.parametrize(
    ("words", "is_heard"), [("3C 8H KS 3D", True), ("2C 9H QS 4D", False), ("hm", False)]
)
def test_of_typed_rows_only_one_that_is_being_worked_on_is_for_the_pair(words, is_heard):
    hears = moves_of("pair")["turn"].hears
    unopened = replace(dealt(), pair=Pair(HOST, MAGICIAN))
    assert (hears(dealt(), Said(words, False)), hears(unopened, Said(words, False))) == (is_heard, False)


def test_every_press_shows_that_its_player_is_still_there():
    assert play(dealt(), "turn", now=300).pair.active_at == 300
