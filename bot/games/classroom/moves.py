"""What the teacher does to move a class on, and what pupils do in it."""

from dataclasses import replace

from bot import commands
from bot.commands.speech import Said
from bot.commands.vocabulary import Intent
from bot.games import rules
from bot.games.classroom import embedded, teacher
from bot.games.classroom.state import MOST_PUPILS, ROWS_IN_THE_CHECK, STAGES, Classroom, Mark, during
from bot.games.common import BRING_BACK, stopping
from bot.games.game import Move, Outcome, Turn
from bot.games.hearing import is_a_guess, saying
from bot.games.pairs import turns
from bot.games.pairs.pair import Pair
from bot.games.state import OPEN, OVER
from bot.ui.formatting import lines, mention, sentences
from bot.ui.screens import Button, Refusal, Screen
from bot.ui.translation import N_, _

WHAT_JOINING_MEANS = N_("{teacher} will see your answers. Your classmates will not see your mistakes.")


def _not_the_teacher(state: Classroom, turn: Turn) -> None:
    if turn.user == state.host:
        raise Refusal(_("That button is for your pupils. **Teacher's view** shows how they are doing."))


def _pupil(state: Classroom, turn: Turn) -> None:
    _not_the_teacher(state, turn)
    if turn.user not in state.pupils:
        raise Refusal(_("Press **Join** first."))


def _join(state: Classroom, turn: Turn) -> Outcome:
    if turn.user not in state.pupils:
        if len(state.pupils) >= MOST_PUPILS:
            raise Refusal(
                _("This class is full, at {count} pupils. You can watch, or use `/learn`.", count=MOST_PUPILS)
            )
        state = replace(state, pupils=(*state.pupils, turn.user)).seating([turn.user])
    text = sentences(_("You are in!"), WHAT_JOINING_MEANS(teacher=mention(state.host)))
    way_in = [[turns.turn_button(TAKE_TURN, turns.IN_PLACE)]] if state.phase in TAKE_TURN.phases else []
    return Outcome(state, Screen(text, controls=way_in))


def _next(state: Classroom, turn: Turn) -> Outcome:
    if state.stage == "lesson" and state.lesson_page < len(state.lesson) - 1:
        return Outcome(replace(state, lesson_page=state.lesson_page + 1, quiz_answers={}).next_page())
    return embedded.go_on(state, turn) or _skip(state, turn)


def _skip(state: Classroom, turn: Turn) -> Outcome:
    stages = list(STAGES)
    state = replace(state, stage=stages[stages.index(state.stage) + 1], pairs=(), quiz_answers={})
    return Outcome(state.seating(turn.rng.sample(state.pupils, len(state.pupils))).next_page())


def _stop(state: Classroom, turn: Turn) -> Outcome:
    return Outcome(replace(state, stopped=True).next_page())


def _view(state: Classroom, turn: Turn) -> Outcome:
    return Outcome(state, teacher.teachers_view(state), replaces=bool(turn.arg))


def _answer_quiz(state: Classroom, turn: Turn) -> Outcome:
    quiz, tries = state.lesson[state.lesson_page].quiz, state.quiz_answers.get(turn.user, ())
    assert quiz
    place = int(turn.arg)
    if place not in tries and quiz.choices.index(quiz.right) not in tries:
        state = replace(state, quiz_answers={**state.quiz_answers, turn.user: (*tries, place)})
    if quiz.choices[place] == quiz.right:
        text = _("✅ Yes: {answer}.", answer=quiz.right)
    else:
        text = lines(_("❌ Not {answer}.", answer=quiz.choices[place]), quiz.nudge)
    return Outcome(state, Screen(text), same_board=bool(tries))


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
        progress = turns.take_turn(
            pair, trick, turn, Button(_("Play with the bot"), LEAVE_PAIR, turns.IN_PLACE)
        )
    elif not state.has_finished(turn.user):
        title = _("Row {number} of {count}", number=len(marks) + 1, count=ROWS_IN_THE_CHECK)
        progress = turns.take_turn(pair, trick, turn, test=title)
    else:
        total = _("All done: {right} of {count} right.", right=marks.count("right"), count=len(marks))
        practice = commands.Practice().button(_("Practice"))
        progress = turns.Progress(
            pair, turns.verdict_again(pair, trick, turn) or Screen(total, controls=[[practice]])
        )
    state = _with_pairs(state, pair, progress.pair)
    if task := progress.finished:
        success: Mark = "hinted" if task.hints else "right"
        state = _marked(state, turn.user, success if task.is_right(trick) else task.slip(trick))
    return progress.outcome(state, turn)


def _marked(state: Classroom, pupil: int, mark: Mark) -> Classroom:
    if state.stage == "check":
        return replace(
            state, check_marks={**state.check_marks, pupil: (*state.check_marks.get(pupil, ()), mark)}
        )
    latest = (*state.marks.get(pupil, ()), mark)[-ROWS_IN_THE_CHECK:]
    return replace(state, marks={**state.marks, pupil: latest})


def _with_pairs(state: Classroom, old: Pair, *new: Pair) -> Classroom:
    place = state.pairs.index(old)
    return replace(state, pairs=(*state.pairs[:place], *new, *state.pairs[place + 1 :]))


def _leave_pair(state: Classroom, turn: Turn) -> Outcome:
    """So that nobody waits for a partner who has gone. Each goes on with the bot."""
    pair = state.pair_of(turn.user)
    if pair.awaited != turn.user:
        state = _with_pairs(state, pair, *map(pair.without, sorted(pair.people)))
    return replace(_take_turn(state, turn), same_board=False)


JOIN = Move("join", apply=_join, by=_not_the_teacher, phases=OPEN, any_step=True)
NEXT = Move("next", apply=_next, by=rules.host_or_moderator, phases=OPEN, hears=saying(Intent.NEXT))
SKIP = Move("skip", apply=_skip, by=rules.host_or_moderator, phases=OPEN)
STOP = stopping(_stop, by=rules.host_or_moderator)
# Pupils agreed to be seen by their teacher, and not by a moderator.
VIEW = Move(teacher.VIEW.name, apply=_view, by=rules.host, phases=(*OPEN, *OVER), any_step=True)
ANSWER_QUIZ = Move(
    "quiz",
    apply=_answer_quiz,
    by=_pupil,
    phases=during("lesson"),
    hears=_hears_a_quiz_answer,
    in_public=_point_to_the_choices,
)
TAKE_TURN = Move(
    turns.TAKE_TURN.name,
    apply=_take_turn,
    by=_pupil,
    phases=during("pairs", "check"),
    hears=lambda state, said: turns.hears_an_answer(state.pairs, state.trick, said),
    in_public=turns.point_to_the_button,
)
LEAVE_PAIR = Move("alone", apply=_leave_pair, by=_pupil, phases=during("pairs"))
MOVES = (JOIN, NEXT, SKIP, STOP, VIEW, ANSWER_QUIZ, TAKE_TURN, LEAVE_PAIR, BRING_BACK)
