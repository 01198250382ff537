"""The bot as magician, for a row that it is told or asked about."""

from dataclasses import replace

import pytest

from bot.games.hidden_card import flow, modes, reading
from bot.tricks import STANDARD, TRICKS, trick_for
from bot.tricks.menus import pick_card
from bot.ui.formatting import mention
from bot.ui.pieces import BACK
from bot.ui.scenes import Reveal, Row
from engine import Convention, Layout
from tests.bot.games.cases.hidden_card import dealt
from tests.bot.games.playing import (
    HOST,
    STRANGER,
    board,
    facts,
    offers,
    outcome,
    path_to,
    pieces,
    play,
    press,
    refusal,
    say,
)

ROW, SECRET, WRONG = map(pieces, ("3C 8H KS 3D", "7C", "8C"))
DOWN = Convention(direction="down")
TAPS = [path_to(pick_card, (card,))[:presses] for card in ROW for presses in (1, 2)]


def waiting(key="classic", convention=STANDARD):
    return flow.new_game(HOST, modes.MAGICIAN, key, convention)


def told(row="3C 8H KS 3D", **options):
    return play(waiting(**options), "told", text=row)


def test_the_board_asks_its_host_for_the_row():
    screen = board(waiting())
    assert (facts(screen.prompt), screen.scene) == ([mention(HOST)], Row((BACK,) * 4, (BACK,)))
    assert waiting().trick.words.how_to_tell() in screen.text
    assert offers(screen) == ["tell", "tap_row", f"crib {HOST}", "sandwich"]


@pytest.mark.parametrize("key", TRICKS)
def test_the_forms_example_is_a_row_whose_secret_is_named(key):
    trick, form = trick_for(key), outcome(waiting(key), "tell").reply
    row, secret = trick.arrange(trick.example)
    state = play(waiting(key), form.action.name, text=form.example)
    screen = board(state)
    assert (state.step, screen.scene) == (1, Reveal(secret, row))
    assert (facts(screen.text)[-len(row) :], facts(screen.prompt)[-len(secret) :]) == ([*row], [*secret])
    assert [button.action.name for button in screen.buttons] == ["magician", "wrong", "how"]


def test_a_row_that_points_nowhere_is_refused_with_its_cause_covered():
    refused = refusal(waiting(), "told", text="JD 4H 4D 4C")
    _open, covered, _after = refused.text.split("||")
    assert (facts(covered), offers(refused)) == (facts(refused), ["sandwich"])
    assert facts(covered)
    assert reading.RANDOM_ROW() in covered


def test_a_row_is_tapped_in_and_checked_for_spoilers_only_when_whole():
    result = outcome(waiting(), "tap_row")
    assert not result.replaces
    for path in TAPS:
        state, [button] = (
            result.state,
            [each for each in result.reply.buttons if each.arg.endswith(f"/{path}")],
        )
        assert result.same_board
        result = press(state, result.reply, button.label)
        assert result.replaces
        assert reading.TAP.tapped(state, button.arg) == (ROW if result.state.over else None)
    assert (board(result.state), offers(result.reply)) == (board(told()), [])


def test_an_open_row_is_read_in_private_at_the_price_of_ones_guess():
    state, reply = dealt(modes.ASSISTANT), reading.private_reading(told())
    assert (facts(reply), reply.scene) == ([*SECRET], Reveal(SECRET, ROW))
    [before], [after] = state.open_rounds, state.sitting_out(STRANGER, ROW).open_rounds
    assert (before.is_open_to(STRANGER), after.is_open_to(STRANGER), after.is_open_to(HOST)) == (
        True,
        False,
        True,
    )


@pytest.mark.parametrize(
    "state", [play(dealt(modes.CHALLENGE), "reveal"), replace(dealt(modes.ASSISTANT), hand_is_public=True)]
)
def test_a_row_that_is_no_secret_is_unguarded_and_keeps_its_own_convention(state):
    state = replace(state, convention=DOWN)
    assert (state.open_rounds, state.trick_that_laid(ROW).identify(ROW)) == ((), pieces("QC"))


@pytest.mark.parametrize("mode", [modes.CHALLENGE, modes.SHOW])
def test_a_groups_open_row_is_guarded_across_its_server(mode):
    assert [(each.row, each.for_a_group) for each in dealt(mode).open_rounds] == [(ROW, True)]


def test_no_row_is_on_show_before_one_is_told():
    assert (waiting().row_on_show, waiting().open_rounds) == ((), ())


def test_not_my_card_asks_which_it_was_and_takes_the_miss():
    asked = outcome(told(), "wrong")
    assert (asked.state.disputed, asked.replaces, asked.same_board) == (True, False, True)
    ranks = press(asked.state, asked.reply, "♣\ufe0e Clubs")
    assert press(ranks.state, ranks.reply, "Undo").reply == asked.reply
    miss = press(ranks.state, ranks.reply, "8♣\ufe0e")
    assert (miss.state, miss.replaces, facts(miss.reply)) == (told(), True, [*WRONG])
    assert (miss.reply.scene, offers(miss.reply)[1:]) == (Reveal(WRONG, ROW, SECRET, "miss"), ["review ah"])
    assert say(told(), "wrong", HOST, "no, 8C").reply == miss.reply
    same = press(ranks.state, ranks.reply, "7♣\ufe0e").reply
    assert (facts(same), same.scene, offers(same)) == ([*SECRET], None, offers(miss.reply)[:1])


def review(state, claim):
    result = outcome(state, "review", arg=path_to(state.trick.pick, claim))
    assert (result.state, result.replaces) == (state, True)
    return result.reply


def test_the_assistant_is_shown_the_row_that_would_have_worked():
    state, hand = told(convention=DOWN), (*ROW, *WRONG)
    trick, reply = state.trick, review(state, WRONG)
    right = trick.closest_layout(hand, ROW, WRONG).shown
    _title, opening, *_rest = reply.text.splitlines()
    assert (facts(opening), reply.scene) == ([*ROW, *state.secret], trick.explain_row(right).scene)
    assert [*right] in map(facts, reply.text.splitlines())
    assert trick.diagnose_row(hand, Layout(ROW, WRONG)) in reply.text
    assert trick.house_rules in reply.text


def test_without_a_whole_hand_the_assistant_is_shown_how_the_row_was_read():
    state = told("? KH ?", key="four")
    reply, worked = review(state, WRONG), state.trick.explain_row(state.row)
    assert ("\n".join(worked.steps) in reply.text, reply.scene) == (True, worked.scene)
    assert facts(review(told(), ROW[1:2])) == [*ROW, *SECRET, ROW[1]]
