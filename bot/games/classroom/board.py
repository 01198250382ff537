"""A class's public screens. They show counts and whose turn it is, and never how anyone did."""

from dataclasses import replace

from bot.games.classroom import moves, parts
from bot.games.classroom.state import ROWS_IN_THE_CHECK, STAGES, TITLES, Classroom
from bot.games.common import convention_note
from bot.games.pairs import turns
from bot.ui.formatting import heading, lines, mention, sentences, small_print
from bot.ui.screens import Button, Screen
from bot.ui.translation import _, ngettext


def board(state: Classroom) -> Screen:
    view = Button(_("Teacher's view"), moves.VIEW)
    if state.over:
        return _farewell(state, view)
    screen = _stage(state)
    controls = [
        Button(_("Join"), moves.JOIN, style="primary" if state.stage == "joining" else "secondary"),
        view,
        Button(_("Next"), moves.NEXT, style="success"),
        Button(_("Skip"), moves.SKIP),
    ]
    return replace(screen, prompt=lines(screen.prompt, _footer(state)), controls=[*screen.controls, controls])


def _farewell(state: Classroom, view: Button) -> Screen:
    if state.stopped:
        return Screen(
            lines(heading(TITLES["joining"]()), moves.WAS_STOPPED()),
            controls=[[*moves.homework(state), view]],
        )
    text = lines(heading(TITLES["dismissed"]()), _("Now go and astonish somebody."))
    controls = [[*moves.homework(state), view]]
    if not state.unfinished:
        return Screen(text, controls=controls)
    prompt = _("If you have not finished the check, press **My turn**.")
    return Screen(text, prompt=prompt, controls=[[turns.turn_button(moves.TAKE_TURN)], *controls])


def _footer(state: Classroom) -> str:
    number = STAGES.index(state.stage)
    part = _("Part {number} of {count}.", number=number, count=len(STAGES) - 2) if number else ""
    size = ngettext("{count} pupil has joined.", "{count} pupils have joined.", len(state.pupils))
    whose = _("**Next** and **Skip** are for {teacher}.", teacher=mention(state.host))
    return small_print(sentences(part, size, whose, _what_next_does(state)))


def _what_next_does(state: Classroom) -> str:
    if state.stage == "check":
        return _("**Next** ends the class.")
    if state.is_at_end_of_stage:
        return _("**Next** now goes on to “{part}”.", part=TITLES[state.next_stage]())
    return _("**Next** now turns the card over.") if state.stage == "crack" else ""


def _stage(state: Classroom) -> Screen:
    title, note = heading(TITLES[state.stage]()), convention_note(state.trick)
    my_turn = [[turns.turn_button(moves.TAKE_TURN)]]
    match state.stage:
        case "joining":
            plan = _("Be amazed, crack the code, learn the secret, try it in pairs, and then prove it.")
            joining = sentences(
                _("Pupils, press **Join**."), moves.WHAT_JOINING_MEANS(teacher=mention(state.host))
            )
            return Screen(lines(title, plan), prompt=joining)
        case "lesson":
            return _lesson_page(state)
        case "pairs":
            how = _("One lays a row, the other names what it hides, and you swap. Press **My turn**.")
            return Screen(
                lines(title, how, note), prompt=lines(*map(turns.whose_turn, state.pairs)), controls=my_turn
            )
        case "check":
            how = _(
                "Read {count} rows on your own, with no hints. Press **My turn**.", count=ROWS_IN_THE_CHECK
            )
            return Screen(
                lines(title, how, note),
                prompt=_count(sum(map(len, state.check_marks.values()))),
                controls=my_turn,
            )
    return parts.board(state)


def _lesson_page(state: Classroom) -> Screen:
    pages = state.lesson
    page, topic = pages[state.lesson_page], state.trick.title()
    place = _(
        "{topic}, page {number} of {count}", topic=topic, number=state.lesson_page + 1, count=len(pages)
    )
    text = lines(heading(page.title), small_print(place), page.text, convention_note(state.trick))
    if page.quiz is None:
        return Screen(text, page.scene)
    prompt = lines(f"**{page.quiz.question}**", _count(len(state.choices_on_this_page())))
    return Screen(text, page.scene, prompt, moves.quiz_controls(page.quiz))


def _count(answers: int) -> str:
    return ngettext("{count} answer so far.", "{count} answers so far.", answers)
