"""The teacher's private view: who has not answered, who has got it, and each pupil's kind of mistake."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from bot.games.classroom.state import ROWS_IN_THE_CHECK, TITLES, Classroom, Mark
from bot.games.common import BRING_BACK
from bot.tricks.teaching import SLIP_NAMES
from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import heading, lines, mention, small_print
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _

VIEW = Action("view")
HANDOUT = Action("handout", Scope("learn"))

_ROOM = 3700  # of Discord's 4,000 characters
_PASS_MARK = 0.8
_WAITING, _GOT_IT = N_("Not answered yet"), N_("Got it")

Groups = Mapping[str, Sequence[str]]  # a title, and the pupils under it


def teachers_view(state: Classroom) -> Screen:
    controls = [Button(_("Refresh"), VIEW, "again", "primary"), Button(_("Handout"), HANDOUT)]
    if not state.over:
        controls.append(Button(_("Post the board again"), BRING_BACK))
    report = _report(state) if state.pupils else _("Nobody has joined yet.")
    return Screen(
        lines(heading(_("Teacher's view")), small_print(TITLES[state.stage]()), report), controls=[controls]
    )


def _report(state: Classroom) -> str:
    match state.stage:
        case "joining":
            return _listed({_("Joined"): list(map(mention, state.pupils))})
        case "liar":
            return _listed(
                _by_answered(state, {user for user in state.pupils if state.liar.missed_by(user) is None})
            )
        case "crack":
            cracked = [mention(pupil) for pupil in state.pupils if pupil in state.crack.cracked]
            return _listed({**_by_answered(state, set(state.crack.guesses)), _GOT_IT(): cracked})
        case "lesson":
            return _listed(_by_quiz_answer(state))
    # A class that skipped the check ends with what the pairs showed.
    is_check = state.stage == "check" or bool(state.check_marks)
    marks, needed = (state.check_marks, ROWS_IN_THE_CHECK) if is_check else (state.marks, 2)
    # Where there is no room for every kind, each pupil keeps their commonest.
    reports = (
        _listed({**_by_progress(state, marks, needed), **_by_mistake(marks, most)}) for most in (5, 2, 1)
    )
    return next(report for report in reports if len(report) <= _ROOM)


def _by_answered(state: Classroom, answered: set[int]) -> Groups:
    return {
        _WAITING(): [mention(pupil) for pupil in state.pupils if pupil not in answered],
        _("Answered"): [mention(pupil) for pupil in state.pupils if pupil in answered],
    }


def _by_quiz_answer(state: Classroom) -> Groups:
    """A mistake is listed by the first wrong choice, even once it has been put right."""
    quiz = state.lesson[state.lesson_page].quiz
    if quiz is None:
        return {_("Joined"): list(map(mention, state.pupils))}
    groups: dict[str, list[str]] = defaultdict(list, {_WAITING(): [], _GOT_IT(): []})
    for pupil in state.pupils:
        tries = [quiz.choices[place] for place in state.quiz_answers.get(pupil, ())]
        if not tries:
            groups[_WAITING()].append(mention(pupil))
        elif tries[0] != quiz.right:
            groups[_("First said {answer}", answer=tries[0])].append(mention(pupil))
        if quiz.right in tries:
            groups[_GOT_IT()].append(mention(pupil))
    return groups


def _by_progress(state: Classroom, marks: Mapping[int, tuple[Mark, ...]], needed: int) -> Groups:
    working, struggling = _("Still working"), _("Needs help")
    groups: dict[str, list[str]] = {_WAITING(): [], working: [], _GOT_IT(): [], struggling: []}
    for pupil in state.pupils:
        given = marks.get(pupil, ())
        right = given.count("right")
        if not given:
            groups[_WAITING()].append(mention(pupil))
            continue
        title = (
            working if len(given) < needed else _GOT_IT() if right / len(given) >= _PASS_MARK else struggling
        )
        groups[title].append(f"{mention(pupil)} {right}/{len(given)}")
    return groups


def _by_mistake(marks: Mapping[int, tuple[Mark, ...]], most: int) -> Groups:
    groups: dict[str, list[str]] = defaultdict(list)
    for pupil, given in marks.items():
        names = Counter(
            _("Needed a hint") if mark == "hinted" else SLIP_NAMES[mark]()
            for mark in given
            if mark != "right"
        )
        for name, _times in names.most_common(most):
            groups[name].append(mention(pupil))
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def _listed(groups: Groups) -> str:
    return lines(
        *(f"**{title}** ({len(pupils)}): {', '.join(pupils)}" for title, pupils in groups.items() if pupils)
    )
