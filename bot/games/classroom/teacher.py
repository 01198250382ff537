"""The teacher's private view: who has not answered, who has got it, and each pupil's kind of mistake."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from bot.games.classroom.parts import own_hand_button
from bot.games.classroom.state import ROWS_IN_THE_CHECK, TITLES, Classroom, Mark
from bot.games.common import rescue_buttons
from bot.tricks import convention_buttons
from bot.tricks.slips import BROAD_KINDS, SLIP_NAMES, SlipKind
from bot.ui.custom_ids import Action
from bot.ui.formatting import heading, lines, mention, small_print
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _

VIEW = Action("view")

_ROOM = 3700  # of Discord's 4,000 characters
_PASS_MARK = 0.8
_FEWEST_JUDGED = 2  # answers, outside the check
_A_HABIT = 3  # misses. A broad slip hardly ever mimics a particular one so often
_DOUBT = "?"
_WAITING, _GOT_IT = N_("Not answered yet"), N_("Got it")

Groups = Mapping[str, Sequence[str]]  # a title, and the pupils under it
Marks = Mapping[int, tuple[Mark, ...]]


def teachers_view(state: Classroom) -> Screen:
    controls = [
        [Button(_("Refresh"), VIEW, "again", "primary"), convention_buttons.handout_button(state.convention)]
    ]
    if state.phase == "crack":
        controls[0].append(own_hand_button())
    if not state.over:
        controls.append(rescue_buttons())
    report = _report(state) if state.pupils else _("Nobody has joined yet.")
    return Screen(
        lines(heading(_("Teacher's view")), small_print(TITLES[state.stage]()), report), controls=controls
    )


def _report(state: Classroom) -> str:
    match state.phase:
        case "joining":
            return _listed({_("Joined"): list(map(mention, state.pupils))})
        case "liar":
            return _listed(
                _by_answered(state, {user for user in state.pupils if state.liar.missed_by(user) is None})
            )
        case "crack":
            return _listed(_by_guess(state))
        case "lesson":
            return _listed(_by_quiz_answer(state))
        case "pairs":
            return _results(state, [(state.marks, _FEWEST_JUDGED)], state.marks)
        case "check":
            return _results(state, [(state.check_marks, ROWS_IN_THE_CHECK)], state.check_marks)
    parts = [
        (_quiz_marks(state), _FEWEST_JUDGED),
        (state.marks, _FEWEST_JUDGED),
        (state.check_marks, ROWS_IN_THE_CHECK),
    ]
    both = {pupil: state.check_marks.get(pupil, ()) + state.marks.get(pupil, ()) for pupil in state.pupils}
    return lines(
        small_print(_("Right answers in: quizzes · pairs · the check.")), _results(state, parts, both)
    )


def _results(state: Classroom, parts: Sequence[tuple[Marks, int]], mistakes: Marks) -> str:
    """Where there is no room for every kind of mistake, each pupil keeps their commonest."""
    progress = _by_progress(state, parts)
    key = small_print(_("A question mark means that another slip fits the same answers."))
    for most in (len(SLIP_NAMES), 2, 1):
        groups = _by_mistake(mistakes, most)
        has_doubts = any(pupil.endswith(_DOUBT) for pupils in groups.values() for pupil in pupils)
        report = lines(_listed({**progress, **groups}), key if has_doubts else "")
        if len(report) <= _ROOM:
            break
    return report


def _quiz_marks(state: Classroom) -> Marks:
    right = {
        page: each.quiz.choices.index(each.quiz.right) for page, each in enumerate(state.lesson) if each.quiz
    }
    return {
        pupil: tuple("right" if place == right[page] else "unknown" for page, place in given.items())
        for pupil, given in state.quiz_answers.items()
    }


def _by_answered(state: Classroom, answered: set[int]) -> Groups:
    return {
        _WAITING(): [mention(pupil) for pupil in state.pupils if pupil not in answered],
        _("Answered"): [mention(pupil) for pupil in state.pupils if pupil in answered],
    }


def _by_guess(state: Classroom) -> Groups:
    crack = state.crack
    last = {pupil: crack.last_guesses[pupil] for pupil in state.pupils if pupil in crack.last_guesses}
    card = (crack.table[-1].hidden,)
    return {
        # Just after a reveal, nobody has had time to answer the new row.
        **(_by_answered(state, set(crack.guesses)) if crack.guesses or not last else {}),
        _("Right on the last row"): [mention(pupil) for pupil, guess in last.items() if guess == card],
        _("Wrong on the last row"): [mention(pupil) for pupil, guess in last.items() if guess != card],
        _GOT_IT(): [mention(pupil) for pupil in state.pupils if pupil in crack.cracked],
    }


def _by_quiz_answer(state: Classroom) -> Groups:
    quiz, chosen = state.lesson[state.lesson_page].quiz, state.choices_on_this_page()
    if quiz is None:
        return {_("Joined"): list(map(mention, state.pupils))}
    groups: dict[str, list[str]] = defaultdict(list, {_WAITING(): [], _GOT_IT(): []})
    for pupil in state.pupils:
        if pupil not in chosen:
            title = _WAITING()
        elif (answer := quiz.choices[chosen[pupil]]) == quiz.right:
            title = _GOT_IT()
        else:
            title = _("First said {answer}", answer=answer)
        groups[title].append(mention(pupil))
    return groups


def _by_progress(state: Classroom, parts: Sequence[tuple[Marks, int]]) -> Groups:
    """A part is its marks and how many it takes to judge. A pupil is judged by the last that they began."""
    working, struggling = _("Still working"), _("Needs help")
    groups: dict[str, list[str]] = {_WAITING(): [], working: [], _GOT_IT(): [], struggling: []}
    for pupil in state.pupils:
        begun = [(marks[pupil], needed) for marks, needed in parts if marks.get(pupil)]
        if not begun:
            groups[_WAITING()].append(mention(pupil))
            continue
        given, needed = begun[-1]
        has_passed = given.count("right") / len(given) >= _PASS_MARK
        title = working if len(given) < needed else _GOT_IT() if has_passed else struggling
        scores = " · ".join(_score(marks.get(pupil, ())) for marks, _needed in parts)
        groups[title].append(f"{mention(pupil)} {scores}")
    return groups


def _score(given: tuple[Mark, ...]) -> str:
    return f"{given.count('right')}/{len(given)}" if given else "–"


def _by_mistake(marks: Marks, most: int) -> Groups:
    groups: dict[str, list[str]] = defaultdict(list)
    for pupil, given in marks.items():
        found = [(SLIP_NAMES[kind](), "" if is_sure else _DOUBT) for kind, is_sure in _causes(given)]
        if "hinted" in given:
            found.append((_("Needed a hint"), ""))
        for title, doubt in found[:most]:
            groups[title].append(mention(pupil) + doubt)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def _causes(given: tuple[Mark, ...]) -> Iterator[tuple[SlipKind, bool]]:
    """The slip that explains most misses, then likewise for the rest. It is sure if no other does as well."""
    misses = [
        mark if isinstance(mark, tuple) else (mark,) for mark in given if mark != "right" and mark != "hinted"
    ]
    while misses:
        [(best, _count)] = Counter(kind for miss in misses for kind in miss).most_common(1)
        explained = [miss for miss in misses if best in miss]
        rivals = [kind for kind in explained[0] if all(kind in miss for miss in explained)]
        if len(explained) >= _A_HABIT:
            rivals = [kind for kind in rivals if kind not in BROAD_KINDS] or rivals
        yield from ((kind, len(rivals) == 1) for kind in rivals)
        misses = [miss for miss in misses if best not in miss]


def _listed(groups: Groups) -> str:
    return lines(
        *(f"**{title}** ({len(pupils)}): {', '.join(pupils)}" for title, pupils in groups.items() if pupils)
    )
