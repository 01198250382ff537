"""A class from stage to stage: what Next does, who is paired with whom, and what is kept of each pupil."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.games import classroom
from bot.games.classroom.state import MOST_PUPILS, ROWS_IN_THE_CHECK, STAGES
from bot.games.state import Round
from bot.tricks import STANDARD
from bot.tricks.slips import SLIP_NAMES
from bot.ui.formatting import mention
from engine import Card
from tests.bot.games.playing import (
    HOST,
    MODERATOR,
    STRANGER,
    board,
    facts,
    offers,
    outcome,
    path_to,
    play,
    press,
    refusal,
    say,
    typed,
)

ANN, BOB, CAT, DAN, EVE = range(11, 16)


def at(stage, pupils=(ANN, BOB, CAT)):
    state = classroom.start(HOST, STANDARD, Random(1))
    for pupil in pupils:
        state = play(state, "join", pupil)
    while state.stage != stage:
        state = play(state, "skip", arg="sure")
    return state


def read_a_row(state, pupil, rightly=True):
    state = play(state, "turn", pupil)
    task = state.pair_of(pupil).task
    [card] = state.trick.identify(task.pieces)
    named = card if rightly else Card(card.rank % 13 + 1, card.suit)
    return play(state, "turn", pupil, f"{task.number}.0.{path_to(state.trick.pick, (named,))}")


def checked(state, pupil):
    for _ in range(ROWS_IN_THE_CHECK):
        state = read_a_row(state, pupil)
    return state


@pytest.mark.parametrize(("part", "stage"), list(enumerate(STAGES[:-1])))
def test_every_board_has_its_part_its_size_and_the_classs_own_buttons(part, stage):
    screen = board(at(stage))
    assert facts(screen.prompt.splitlines()[-1]) == [*([part, 5] if part else []), 3, mention(HOST)]
    assert offers(screen)[-4:] == ["join", "view", "next", "skip"]
    assert not [offer for offer in offers(screen) if offer.endswith(("reveal", "deal", "own", "stop"))]
    assert (at(stage).page, screen.retired(keep_lasting=True).buttons) == (part, [])


def test_next_deals_turns_pages_and_moves_on_in_that_order():
    state, stages = at("joining"), []
    while state.stage != "check":
        stages.append((state := play(state, "next")).stage)
    assert stages == ["liar"] * 5 + ["crack"] + ["lesson"] * len(state.lesson) + ["pairs", "check"]


def test_a_class_takes_forty_and_nobody_twice():
    state = at("joining", range(100, 100 + MOST_PUPILS))
    assert (play(state, "join", 100), facts(refusal(state, "join", ANN))[0]) == (state, MOST_PUPILS)


def test_a_latecomer_takes_the_bots_seat_and_is_shown_the_way_in():
    made = outcome(at("pairs"), "join", DAN)
    assert ([len(pair.people) for pair in made.state.pairs], offers(made.reply)) == ([2, 2], ["turn next"])
    assert [len(pair.people) for pair in play(at("pairs"), "join", DAN, now=500).pairs] == [2, 1, 1]
    assert not outcome(at("lesson"), "join", DAN).reply.buttons


def lay_a_row(state, pupil):
    state = play(state, "turn", pupil)
    task = state.pair_of(pupil).task
    path = path_to(lambda way: state.trick.lay(task.pieces, way), state.trick.arrange(task.pieces))
    return play(state, "turn", pupil, f"{task.number}.0.{path}")


def test_a_latecomer_is_credited_only_with_rows_of_their_own():
    state = at("pairs", [ANN])
    state = play(lay_a_row(state, ANN), "join", BOB)
    assert f"**{mention(ANN)}** reads a row, and then lays one for {mention(BOB)}" in board(state).prompt
    state = read_a_row(state, ANN)
    assert f"**{mention(ANN)}** lays a row for {mention(BOB)}" in board(state).prompt
    state = lay_a_row(state, ANN)
    assert f"**{mention(BOB)}** reads the row that {mention(ANN)} laid" in board(state).prompt


def test_someone_kept_waiting_for_two_minutes_can_go_on_with_the_bot():
    state = at("pairs", (ANN, BOB))
    absent, waiting = state.pairs[0].assistant, state.pairs[0].magician
    assert offers(outcome(state, "turn", waiting).reply) == ["turn next"]
    assert play(state, "alone", waiting).pairs == state.pairs
    made = press(state, outcome(state, "turn", waiting, now=500).reply, "Play with the bot", waiting, now=500)
    assert ([pair.people for pair in made.state.pairs], made.same_board) == ([{waiting}, {absent}], False)
    told = outcome(made.state, "turn", absent)
    assert told.reply.prompt.splitlines()[1:] == outcome(told.state, "turn", absent).reply.prompt.splitlines()


@pytest.mark.parametrize("guessers", [4, 5])
def test_too_few_guesses_are_not_tallied_and_nobody_is_named(guessers):
    state = at("crack", pupils := (ANN, BOB, CAT, DAN, EVE)[:guessers])
    assert state.open_rounds == (Round(state.crack.row, True, None, set()),)
    for pupil in pupils:
        state = play(state, "crack_type", pupil, text=typed(state.crack.secret))
    turned = play(state, "next")
    assert (turned.stage, turned.page, turned.step) == ("crack", state.page + 1, state.step + 1)
    words = board(turned).text + board(turned).prompt
    assert ("🟩" in words, any(mention(pupil) in words for pupil in pupils)) == (guessers == 5, False)


def test_only_a_first_answer_to_a_quiz_counts():
    state = at("lesson")
    while not (quiz := state.lesson[state.lesson_page].quiz):
        state = play(state, "next")
    wrong = next(choice for choice in quiz.choices if choice != quiz.right)
    first = press(state, board(state), wrong, ANN)
    second = press(first.state, first.reply, quiz.right, ANN)
    assert (first.replaces, second.replaces, second.state) == (False, True, first.state)
    assert (first.reply.text[0], second.reply.text[0]) == ("❌", "✅")
    assert first.state.choices_on_this_page() == {ANN: quiz.choices.index(wrong)}


def test_the_check_is_five_rows_with_no_hints():
    state = at("check")
    for number in range(1, ROWS_IN_THE_CHECK + 1):
        asked = outcome(state, "turn", ANN)
        assert facts(asked.reply)[:2] == [number, ROWS_IN_THE_CHECK]
        assert "Hint" not in [button.label for button in asked.reply.buttons]
        assert len(asked.state.open_rounds) == 1
        state = read_a_row(state, ANN, rightly=number > 2)
    assert (facts(outcome(state, "turn", ANN).reply), state.unfinished) == ([3, 5], [BOB, CAT])
    assert (state.marks, facts(board(state).prompt)[0]) == ({}, 5)


def test_ending_a_class_early_asks_first_and_lets_pupils_finish():
    state = checked(at("check"), ANN)
    asked = outcome(state, "next")
    assert (asked.state, facts(asked.reply)) == (state, [2])
    ended = press(state, asked.reply, "End the class")
    assert (ended.state.over, ended.replaces, bool(ended.reply)) == (True, True, True)
    assert "turn" in offers(board(ended.state))
    assert "turn" not in offers(board(checked(checked(ended.state, BOB), CAT)))
    at_once = outcome(checked(checked(state, BOB), CAT), "next")
    assert (at_once.state.over, at_once.reply) == (True, None)


def test_a_moderator_can_stop_a_class_and_cannot_see_its_answers():
    state = at("crack")
    assert (offers(refusal(state, "view", MODERATOR)), offers(refusal(state, "view", STRANGER))) == (
        ["stop"],
        [],
    )
    pressed, said = outcome(state, "stop", MODERATOR), say(state, "stop", MODERATOR, "stop")
    assert (pressed.replaces, bool(pressed.reply), said.reply) == (True, True, None)
    assert (said.state.phase, said.state.open_rounds) == ("stopped", ())


def test_a_pupil_who_is_forgotten_leaves_no_trace_and_takes_nobody_along():
    both = {ANN: ("right",), BOB: ("right",)}
    state = replace(at("pairs", (ANN, BOB)), marks=both, check_marks=both, quiz_answers={ANN: {}, BOB: {}})
    state = replace(
        state,
        liar=replace(state.liar, answers={ANN: "0", BOB: "0"}),
        crack=replace(state.crack, runs={ANN: 1, BOB: 1}),
    ).without(ANN)
    kept = (
        state.pupils,
        state.marks,
        state.check_marks,
        state.quiz_answers,
        state.liar.answers,
        state.crack.runs,
    )
    assert (list(map(list, kept)), [pair.people for pair in state.pairs]) == ([[BOB]] * 6, [{BOB}])
    assert state.without(BOB).pairs == ()


def test_each_deal_of_the_liar_is_a_new_message():
    state = at("liar")
    assert play(state, "next").page == state.page + 1


def test_a_right_answer_after_a_hint_is_marked_as_hinted():
    state = play(at("pairs", [ANN]), "turn", ANN)
    hand = state.pairs[0].task.pieces
    path = path_to(lambda way: state.trick.lay(hand, way), state.trick.layouts(hand)[0])
    marks = [play(state, "turn", ANN, f"0.{hints}.{path}").marks for hints in (0, 1)]
    assert marks == [{ANN: ("right",)}, {ANN: ("hinted",)}]


def test_forgetting_one_pupil_leaves_the_others_rows_alone():
    state = read_a_row(at("check"), BOB)
    assert state.without(ANN).pair_of(BOB) == state.pair_of(BOB)


def test_pupils_are_paired_only_once_it_is_time():
    assert (at("lesson").pairs, len(at("pairs").pairs)) == ((), 2)


def test_a_class_counts_those_who_cracked_the_code_and_names_none():
    state = at("crack")
    screen = board(replace(state, crack=replace(state.crack, cracked=(ANN, BOB))))
    assert facts(screen.prompt)[0] == 2
    assert {mention(ANN), mention(BOB)}.isdisjoint(facts(screen))


def groups(state):
    """The teacher's view, as the pupils under each title."""
    listed = re.findall(r"\*\*(.+)\*\* \(\d+\): (.+)", outcome(state, "view").reply.text)
    return {title: [int(pupil) for pupil in re.findall(r"<@(\d+)>", line)] for title, line in listed}


def test_the_teacher_sees_who_has_got_it_and_each_kind_of_mistake():
    marks = {ANN: ("right",) * 4 + ("hinted",), BOB: ("right",) * 3 + ("tie",) * 2, CAT: ("right",)}
    assert groups(replace(at("check", (ANN, BOB, CAT, DAN)), check_marks=marks)) == {
        "Not answered yet": [DAN],
        "Still working": [CAT],
        "Got it": [ANN],
        "Needs help": [BOB],
        "Needed a hint": [ANN],
        SLIP_NAMES["tie"](): [BOB],
    }


SHORT, FAR, TIE = ("short", "order"), ("far", "order"), ("tie", "order")


@pytest.mark.parametrize(
    ("marks", "causes"),
    [
        ((SHORT, FAR, ("order",), "right", SHORT), {"order": ""}),
        ((SHORT, TIE), {"order": ""}),
        ((SHORT, ("short",)), {"short": ""}),
        ((SHORT,) * 3, {"short": ""}),
        ((SHORT, "right"), {"short": "?", "order": "?"}),
        ((("direction", "far"), ("direction",), ("pair", "direction")), {"direction": ""}),
        ((SHORT, FAR, ("suit",)), {"order": "", "suit": ""}),
        (("short", SHORT), {"short": ""}),
    ],
)
def test_the_teacher_sees_the_cause_that_explains_most_misses_and_any_doubt(marks, causes):
    view = outcome(replace(at("check"), check_marks={ANN: marks}), "view").reply.text
    listed = dict(re.findall(rf"\*\*(.+)\*\* \(1\): {mention(ANN)}(\??)$", view, re.MULTILINE))
    assert listed == {SLIP_NAMES[kind](): doubt for kind, doubt in causes.items()}
    assert ("another slip fits" in view) == ("?" in causes.values())


def test_a_pupil_who_always_counts_one_too_far_is_listed_for_that_alone():
    state = at("check", [ANN])
    for _ in range(ROWS_IN_THE_CHECK):
        state = read_a_row(state, ANN, rightly=False)
    assert groups(state) == {"Needs help": [ANN], "Counted one too far": [ANN]}


def test_marks_are_read_back_whether_they_hold_one_slip_or_several():
    state = replace(at("check"), check_marks={ANN: ("right", "short", SHORT, ("suit",))})
    assert '["right","short",["short","order"],["suit"]]' in state.to_json()
    assert type(state).from_json(state.to_json()) == state


def test_the_teacher_sees_who_named_the_last_row():
    state = at("crack")
    state = play(state, "crack_type", ANN, text=typed(state.crack.secret))
    state = play(state, "crack_type", BOB, text=typed(state.crack.row[:1]))
    assert groups(state) == {"Not answered yet": [CAT], "Answered": [ANN, BOB]}
    assert groups(play(state, "next")) == {"Right on the last row": [ANN], "Wrong on the last row": [BOB]}
    assert "crack_own" in offers(outcome(state, "view").reply)


def test_after_the_class_the_teacher_sees_the_quizzes_too():
    state = at("dismissed", (ANN, BOB))
    right = {n: page.quiz.choices.index(page.quiz.right) for n, page in enumerate(state.lesson) if page.quiz}
    state = replace(state, quiz_answers={ANN: right, BOB: {page: int(not right[page]) for page in right}})
    assert groups(state) == {"Got it": [ANN], "Needs help": [BOB]}
    assert "stop" not in offers(outcome(state, "view").reply)
