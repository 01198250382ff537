"""People in the seats: choosing a hand, laying it and naming the card."""

from dataclasses import replace

import pytest

from bot.games.hidden_card import flow, modes
from bot.games.hidden_card.state import VACANT
from bot.tricks import STANDARD, TRICKS, trick_for
from bot.tricks.menus import pick_card
from bot.ui.formatting import mention
from bot.ui.pieces import BACK
from bot.ui.scenes import Reveal, Row, Spotlight
from engine import Convention, Layout
from tests.bot.games.cases import CASES
from tests.bot.games.playing import (
    ASSISTANT,
    HOST,
    MAGICIAN,
    PEOPLE,
    STRANGER,
    VOLUNTEER,
    board,
    facts,
    moves_of,
    offers,
    outcome,
    path_to,
    pieces,
    play,
    press,
    refusal,
    say,
    turn,
    typed,
)

HAND, ROW, SECRET, WRONG = map(pieces, ("3C 7C KS 3D 8H", "3C 8H KS 3D", "7C", "8C"))
DOWN = Convention(direction="down")
SEATS = {role: PEOPLE[role] for role in modes.ROLES}


def seated(*roles):
    return replace(
        flow.new_game(HOST, modes.SHOW, "classic", STANDARD), seats={role: SEATS[role] for role in roles}
    )


def at(phase, key="classic"):
    return CASES["show"].states(key)[phase]


def laid(row, *roles, hand=HAND):
    return say(flow.to_assistant(seated("assistant", *roles), hand, 0), "lay", ASSISTANT, row).state


@pytest.mark.parametrize(
    ("phase", "shown", "scene", "buttons"),
    [
        (
            "seating",
            [VOLUNTEER, ASSISTANT, MAGICIAN, HOST],
            Row((BACK,) * 4, (BACK,)),
            "sit sit sit begin stand stop",
        ),
        ("choosing", [VOLUNTEER], None, "choose tap_hand deal absent stop"),
        ("laying", [ASSISTANT], None, "look guide absent stop"),
        ("naming", [ASSISTANT, MAGICIAN], Row(ROW, (BACK,)), "name guide guess look absent stop"),
        ("named", [MAGICIAN, HOST], Spotlight(SECRET, ROW), "reveal stop"),
    ],
)
def test_each_board_says_whose_turn_it_is(phase, shown, scene, buttons):
    screen = board(at(phase))
    assert [fact for fact in facts(screen) if isinstance(fact, str)] == list(map(mention, shown))
    assert (screen.scene, [button.action.name for button in screen.buttons]) == (scene, buttons.split())


def test_one_seat_each_and_one_person_a_seat():
    state = seated("volunteer", "assistant")
    assert press(state, board(state), "Magician", VOLUNTEER).state.seats == {
        "assistant": ASSISTANT,
        "magician": VOLUNTEER,
    }
    assert play(state, "sit", ASSISTANT, "assistant") == state
    assert facts(refusal(state, "sit", STRANGER, "assistant")) == [mention(ASSISTANT)]
    assert play(state, "stand", VOLUNTEER).seats == {"assistant": ASSISTANT}


def test_the_bot_will_not_perform_to_itself():
    assert "I guide you in private" in refusal(seated("volunteer"), "begin").text


@pytest.mark.parametrize(
    ("roles", "phase", "pinged", "convention"),
    [
        ("volunteer assistant", "choosing", VOLUNTEER, DOWN),
        ("assistant magician", "laying", ASSISTANT, STANDARD),
        ("magician", "naming", MAGICIAN, STANDARD),
    ],
)
def test_it_starts_at_the_first_person_in_the_magicians_convention(roles, phase, pinged, convention):
    start = replace(turn(HOST), conventions={ASSISTANT: DOWN, MAGICIAN: STANDARD})
    result = moves_of("act")["begin"].play(replace(seated(*roles.split()), convention=DOWN), start)
    assert (result.state.phase, result.state.convention, result.notify) == (phase, convention, (pinged,))
    assert (result.state.step, result.state.laid_at) == (1, 10 if phase == "naming" else 0)


@pytest.mark.parametrize("key", TRICKS)
def test_the_forms_example_is_a_hand_which_only_the_volunteer_is_shown(key):
    state = at("choosing", key)
    form, hand = outcome(state, "choose", VOLUNTEER).reply, state.trick.example
    result = outcome(state, form.action.name, VOLUNTEER, text=form.example)
    assert (result.state.hand, result.state.seen, result.notify) == (hand, {VOLUNTEER}, (ASSISTANT,))
    assert (facts(result.reply), result.reply.scene, result.replaces) == ([*hand], Row(hand), False)
    assert facts(refusal(state, "choose", STRANGER)) == [mention(VOLUNTEER)]


def test_a_hand_dealt_to_the_volunteer_is_laid_by_the_bot():
    result = outcome(play(seated("volunteer", "magician"), "begin"), "deal", VOLUNTEER)
    state = result.state
    assert (state.row, state.secret) == state.trick.arrange(state.hand)
    assert (state.laid_at, state.seen, result.reply.scene) == (10, {VOLUNTEER}, Row(state.row, state.secret))


def test_a_hand_is_tapped_in_and_a_double_press_counts_once():
    result = outcome(at("choosing"), "tap_hand", VOLUNTEER)
    assert (result.replaces, result.same_board, len(result.reply.buttons)) == (False, True, 4)
    for count, card in enumerate(HAND):
        assert facts(result.reply.text) == [*HAND[:count]]
        path, suits = path_to(pick_card, (card,)), result.reply
        for place in (1, 2):
            before = result
            [button] = [button for button in before.reply.buttons if button.arg.endswith(f"/{path[:place]}")]
            result = press(before.state, before.reply, button.label, VOLUNTEER)
            assert result.replaces
            if result.state.phase == "choosing":
                assert press(result.state, before.reply, button.label, VOLUNTEER) == result
                assert press(result.state, result.reply, "Undo", VOLUNTEER).reply == suits
                reopened = outcome(result.state, "tap_hand", VOLUNTEER).reply
                assert reopened == (suits if place == 1 else result.reply)
    assert (result.state.hand, result.state.draft, result.state.phase) == (HAND, "", "laying")


def test_a_card_cannot_be_tapped_in_twice():
    menu = outcome(play(at("choosing"), "tap_hand", VOLUNTEER, "0/ac"), "tap_hand", VOLUNTEER, "1/a").reply
    assert [button.label for button in menu.buttons if button.disabled] == [typed(HAND[:1])]


def test_a_row_is_laid_card_by_card():
    result = outcome(at("laying"), "look", ASSISTANT)
    for count, card in enumerate(ROW):
        menu = result.reply
        assert (result.same_board, result.replaces) == (True, count > 0)
        assert (facts(menu), menu.scene.pieces) == ([*HAND, *ROW[:count], count + 1], HAND)
        assert {button.label for button in menu.buttons if button.disabled} == set(typed(ROW[:count]).split())
        assert outcome(result.state, "look", ASSISTANT).reply == menu
        result = press(result.state, menu, typed([card]), ASSISTANT)
    state = result.state
    assert (state.row, state.secret, state.laid_at, state.draft) == (ROW, SECRET, 10, "")
    assert (result.notify, result.replaces, result.reply.scene) == ((MAGICIAN,), True, Row(ROW, SECRET))


def test_a_row_can_be_typed_in_parts():
    assert say(say(at("laying"), "lay", ASSISTANT, "3C").state, "lay", ASSISTANT, "8H KS 3D").state.row == ROW


def test_the_volunteer_sees_the_hand_but_cannot_lay_it():
    reply = outcome(at("laying"), "look", VOLUNTEER).reply
    assert (facts(reply), offers(reply)) == ([*HAND], [])


@pytest.mark.parametrize(("move", "arg"), [("look", ""), ("lay", "a")])
def test_an_assistant_is_warned_of_a_convention_that_is_not_theirs(move, arg):
    rules = trick_for("classic", DOWN).house_rules
    for own, warned in ((STANDARD, True), (DOWN, False)):
        theirs = replace(turn(ASSISTANT, arg), conventions={ASSISTANT: own})
        reply = moves_of("act")[move].play(replace(at("laying"), convention=DOWN), theirs).reply
        assert (rules in reply.text, facts(reply)[:5]) == (warned, [*HAND])


@pytest.mark.parametrize(("said", "verdict", "mark"), [(SECRET, "hit", "✅"), (WRONG, "miss", "❌")])
def test_the_magicians_word_is_judged(said, verdict, mark):
    result = outcome(laid("3C 8H KS 3D", "magician"), "pick", MAGICIAN, path_to(pick_card, said))
    assert (facts(result.reply), result.replaces, result.notify, result.state.guesses) == (
        [*said],
        True,
        (),
        {},
    )
    assert facts(board(result.state)) == [*ROW, mention(MAGICIAN), *said, mention(HOST)]
    for ending in ("reveal", "stop"):
        screen = board(play(result.state, ending))
        assert facts(screen) == [*ROW, mention(MAGICIAN), *said, *SECRET]
        assert (screen.scene, mark in screen.prompt) == (Reveal(SECRET, ROW, said, verdict), True)
        assert offers(screen) == ["show", "how"]


def test_a_magician_who_never_spoke_is_not_judged():
    screen = board(play(laid("3C 8H KS 3D", "magician"), "reveal"))
    assert (facts(screen), screen.scene) == ([*ROW, *SECRET], Reveal(SECRET, ROW))


def test_a_magician_who_has_seen_the_hand_may_not_name_it():
    refusal(at("naming").seen_by(MAGICIAN), "name", MAGICIAN)


@pytest.mark.parametrize(
    ("hand", "row", "says"), [("3C 7C KS 3D 8H", "3C KS 8H 3D", "9C"), ("JD 4H 4D 4C 2D", "JD 4H 4D 4C", "")]
)
def test_the_bot_reads_a_mislaid_row_honestly_and_can_correct_it(hand, row, says):
    state = play(laid(row, hand=pieces(hand)), "reveal")
    hand, row, says = map(pieces, (hand, row, says))
    screen, trick = board(state), state.trick
    assert (facts(screen), "❌" in screen.prompt) == ([*row, *says, *state.secret], True)
    assert (screen.scene, offers(screen)) == (
        Reveal(state.secret, row, says, "miss"),
        ["show", "correction", "how"],
    )

    right, correction = (
        trick.closest_layout(hand, row, state.secret),
        outcome(state, "correction", ASSISTANT).reply,
    )
    assert (facts(correction)[:4], correction.scene) == ([*right.shown], Row(*right))
    steps = trick.diagnose_row(hand, Layout(row, state.secret)), *trick.explain_hand(hand, row, state.secret)
    assert correction.text.endswith("\n".join(steps))

    how, worked = outcome(state, "how").reply, trick.explain_row(right.shown)
    assert facts(how.text.splitlines()[1]) == [*row, *says, *right.shown]
    assert (how.text.endswith("\n".join(worked.steps)), how.scene) == (True, worked.scene)


@pytest.mark.parametrize(
    ("phase", "role", "then", "pinged"),
    [
        ("choosing", "volunteer", "laying", (ASSISTANT,)),
        ("laying", "assistant", "naming", (MAGICIAN,)),
        ("naming", "magician", "naming", ()),
    ],
)
def test_the_bot_takes_the_awaited_seat_and_says_so_once(phase, role, then, pinged):
    result = outcome(before := at(phase), "absent", now=20)
    state, notice = result.state, modes.ROLES[role].handed_over()
    assert (state.phase, result.notify, SEATS.keys() - state.seats) == (then, pinged, {role})
    assert before.hand in ((), state.hand)
    assert state.laid_at == (20 if role == "assistant" else before.laid_at)
    assert board(state).prompt == f"{notice}\n{board(replace(state, handed_over=None)).prompt}"
    assert notice not in board(play(state, "stop")).text


def test_a_forgotten_persons_seat_is_freed_before_the_start_and_kept_vacant_after():
    assert at("seating").without(ASSISTANT).seats == {"volunteer": VOLUNTEER, "magician": MAGICIAN}
    state = at("laying").without(ASSISTANT)
    assert (state.seats, state.players) == (SEATS | {"assistant": VACANT}, {HOST, VOLUNTEER, MAGICIAN})
    assert not board(state).prompt.count("<@")


@pytest.mark.parametrize(("row", "is_blamed"), [("3C 8H KS 3D", False), ("3C 3D 8H KS", True)])
def test_a_miss_is_blamed_on_the_row_only_if_it_was_mislaid(row, is_blamed):
    state = replace(play(laid(row), "reveal"), seats=SEATS, named=WRONG)
    assert ("mislaid" in board(state).prompt) == is_blamed
