"""What the teacher does to move a class on, and what pupils do in it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.commands.phrases import Meaning
from bot.commands.speech import Said
from bot.games.classroom import parts, rules, teacher
from bot.games.classroom.state import MOST_PUPILS, ROWS_IN_THE_CHECK, TITLES, Classroom, Mark
from bot.games.common import BRING_BACK, stopping
from bot.games.game import Move, Outcome, Turn
from bot.games.hearing import is_a_guess, saying
from bot.games.pairs import turns
from bot.games.rules import host_or_moderator
from bot.games.state import OPEN, OVER
from bot.tricks import convention_buttons
from bot.tricks.lesson import Quiz
from bot.ui.formatting import lines, mention, sentences
from bot.ui.screens import Button, Refusal, Screen, wrapped
from bot.ui.translation import N_, _, ngettext

WHAT_JOINING_MEANS = N_("{teacher} will see your answers. Your classmates will not see your mistakes.")
WAS_STOPPED = N_("This class was stopped.")

_SURE = "sure"  # as the argument of Skip


def _join(state: Classroom, turn: Turn) -> Outcome:
    if turn.user not in state.pupils:
        if len(state.pupils) >= MOST_PUPILS:
            raise Refusal(
                _("This class is full, at {count} pupils. You can watch, or use `/learn`.", count=MOST_PUPILS)
            )
        state = replace(state, pupils=(*state.pupils, turn.user)).seating(turn.user, turn.now)
    text = sentences(_("You are in!"), WHAT_JOINING_MEANS(teacher=mention(state.host)))
    way_in = [[turns.turn_button(TAKE_TURN, turns.IN_PLACE)]] if state.phase in TAKE_TURN.phases else []
    return Outcome(state, Screen(text, controls=way_in))


def _next(state: Classroom, turn: Turn) -> Outcome:
    if state.is_at_end_of_stage:
        return _skip(state, turn)
    if state.stage == "lesson":
        return Outcome(replace(state, lesson_page=state.lesson_page + 1).next_page())
    return parts.go_on(state, turn)


def _skip(state: Classroom, turn: Turn) -> Outcome:
    if state.stage == "check":
        return _dismiss(state, turn)
    state = replace(state, stage=state.next_stage, pairs=())
    for pupil in turn.rng.sample(state.pupils, len(state.pupils)):
        state = state.seating(pupil, turn.now)
    return Outcome(state.next_page())


def _dismiss(state: Classroom, turn: Turn) -> Outcome:
    is_sure = turn.arg == _SURE
    if state.unfinished and not is_sure:
        warning = ngettext(
            "{count} pupil has not finished. If you end the class now, they can still finish afterwards.",
            "{count} pupils have not finished. If you end the class now, they can still finish afterwards.",
            len(state.unfinished),
        )
        return Outcome(state, Screen(warning, controls=[[Button(_("End the class"), SKIP, _SURE, "danger")]]))
    receipt = Screen(TITLES["dismissed"]()) if is_sure else None
    return Outcome(replace(state, stage="dismissed").moved_down(), receipt, replaces=is_sure)


def _stop(state: Classroom, turn: Turn) -> Outcome:
    """Its button is only on private messages."""
    receipt = None if turn.typed else Screen(WAS_STOPPED())
    return Outcome(replace(state, stopped=True).next_page(), receipt, replaces=not turn.typed)


def _view(state: Classroom, turn: Turn) -> Outcome:
    return Outcome(state, teacher.teachers_view(state), replaces=bool(turn.arg))


def _answer_quiz(state: Classroom, turn: Turn) -> Outcome:
    """Only a first choice counts. Later ones are made on its answer, and take that message's place."""
    quiz, given = state.lesson[state.lesson_page].quiz, state.quiz_answers.get(turn.user, {})
    assert quiz
    place, _dot, in_place = turn.arg.partition(".")
    if state.lesson_page not in given:
        given = {**given, state.lesson_page: int(place)}
        state = replace(state, quiz_answers={**state.quiz_answers, turn.user: given})
    if (choice := quiz.choices[int(place)]) == quiz.right:
        reply = Screen(_("✅ Yes: {answer}.", answer=choice))
    else:
        text = lines(_("❌ Not {answer}.", answer=choice), quiz.nudge)
        reply = Screen(text, controls=quiz_controls(quiz, f".{turns.IN_PLACE}"))
    return Outcome(state, reply, replaces=bool(in_place))


def quiz_controls(quiz: Quiz, suffix: str = "") -> list[Sequence[Button]]:
    return wrapped(
        [
            Button(choice, ANSWER_QUIZ, f"{place}{suffix}", "primary")
            for place, choice in enumerate(quiz.choices)
        ]
    )


def _hears_a_quiz_answer(state: Classroom, said: Said) -> bool:
    quiz = state.lesson[state.lesson_page].quiz
    choices = [choice.casefold() for choice in quiz.choices] if quiz else []
    return bool(choices) and (said.text.casefold() in choices or is_a_guess(said, state.trick.pick))


def _point_to_the_choices(state: Classroom) -> Screen:
    return Screen(_("Not out loud! Press your answer, under the question."))


def _take_turn(state: Classroom, turn: Turn) -> Outcome:
    pair, trick = state.pair_of(turn.user), state.trick
    marks = state.check_marks.get(turn.user, ())
    if state.stage == "pairs":
        way_out = (
            [Button(_("Play with the bot"), LEAVE_PAIR, turns.IN_PLACE)] if pair.is_idle(turn.now) else []
        )
        progress = turns.take_turn(pair, trick, turn, *way_out)
    elif turn.user in state.unfinished:
        title = _("Row {number} of {count}", number=len(marks) + 1, count=ROWS_IN_THE_CHECK)
        progress = turns.take_turn(pair, trick, turn, test=title)
    else:
        total = _("All done: {right} of {count} right.", right=marks.count("right"), count=len(marks))
        progress = turns.Progress(
            pair, turns.verdict_again(pair, trick, turn) or Screen(total, controls=[homework(state)])
        )
    state = state.replacing(pair, progress.pair)
    if task := progress.finished:
        success: Mark = "hinted" if task.hints else "right"
        state = _marked(state, turn.user, success if task.is_right(trick) else task.slips(trick))
    return progress.outcome(state, turn)


def homework(state: Classroom) -> list[Button]:
    practice = convention_buttons.follow_button(_("Practice"), convention_buttons.PRACTICE, state.convention)
    return [practice, convention_buttons.handout_button(state.convention)]


def _marked(state: Classroom, pupil: int, mark: Mark) -> Classroom:
    if state.is_checking:
        return replace(
            state, check_marks={**state.check_marks, pupil: (*state.check_marks.get(pupil, ()), mark)}
        )
    latest = (*state.marks.get(pupil, ()), mark)[-ROWS_IN_THE_CHECK:]
    return replace(state, marks={**state.marks, pupil: latest})


def _leave_pair(state: Classroom, turn: Turn) -> Outcome:
    """So that nobody waits for a partner who has gone. Each goes on with the bot."""
    pair = state.pair_of(turn.user)
    if pair.awaited != turn.user and pair.is_idle(turn.now):
        left_behind = replace(pair.without(turn.user), deserted=True)
        state = state.replacing(pair, pair.without(pair.awaited), left_behind)
    return replace(_take_turn(state, turn), same_board=False)


JOIN = Move(rules.JOIN.name, apply=_join, by=rules.not_the_teacher, phases=OPEN, any_step=True)
NEXT = Move("next", apply=_next, by=host_or_moderator, phases=OPEN, hears=saying(Meaning.NEXT))
SKIP = Move("skip", apply=_skip, by=host_or_moderator, phases=OPEN)
STOP = stopping(_stop, by=host_or_moderator)
VIEW = Move(teacher.VIEW.name, apply=_view, by=rules.teacher, phases=(*OPEN, *OVER), any_step=True)
ANSWER_QUIZ = Move(
    "quiz",
    apply=_answer_quiz,
    by=rules.pupil,
    phases=["lesson"],
    hears=_hears_a_quiz_answer,
    in_public=_point_to_the_choices,
)
TAKE_TURN = Move(
    turns.TAKE_TURN.name,
    apply=_take_turn,
    by=rules.pupil,
    phases=["pairs", "check", "dismissed"],
    hears=lambda state, said: not state.over and turns.hears_an_answer(state.pairs, state.trick, said),
    in_public=turns.point_to_the_button,
)
LEAVE_PAIR = Move("alone", apply=_leave_pair, by=rules.pupil, phases=["pairs"])
MOVES = (JOIN, NEXT, SKIP, STOP, VIEW, ANSWER_QUIZ, TAKE_TURN, LEAVE_PAIR, BRING_BACK)
