"""A class's public screens. They show counts and whose turn it is, and never how anyone did."""

from dataclasses import replace

from bot import commands
from bot.games.classroom import embedded, moves
from bot.games.classroom.state import ROWS_IN_THE_CHECK, STAGES, TITLES, Classroom
from bot.games.common import convention_note, stop_button
from bot.games.pairs import turns
from bot.ui.formatting import heading, lines, mention, sentences, small_print
from bot.ui.screens import Button, Screen, wrapped
from bot.ui.translation import _, ngettext


def board(state: Classroom) -> Screen:
    view = Button(_("Teacher's view"), moves.VIEW)
    if state.over:
        text = _("This game was stopped.") if state.stopped else _("Now go and astonish somebody.")
        practice = commands.Practice().button(_("Practice"), "primary")
        return Screen(lines(heading(TITLES["over"]()), text), controls=[[practice, view]])
    screen = _stage(state)
    controls = [
        [Button(_("Join"), moves.JOIN, style="primary" if state.stage == "joining" else "secondary"), view],
        [
            Button(_("Next"), moves.NEXT, style="success"),
            Button(_("Skip"), moves.SKIP),
            stop_button(moves.STOP),
        ],
    ]
    return replace(
        screen, prompt=lines(screen.prompt, _footer(state)), controls=[*screen.controls, *controls]
    )


def _footer(state: Classroom) -> str:
    number = list(STAGES).index(state.stage)
    part = _("Part {number} of {count}.", number=number, count=len(STAGES) - 2) if number else ""
    size = ngettext("{count} pupil has joined.", "{count} pupils have joined.", len(state.pupils))
    return small_print(
        sentences(part, size, _("**Next** and **Skip** are for {teacher}.", teacher=mention(state.host)))
    )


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
    return embedded.board(state)


def _lesson_page(state: Classroom) -> Screen:
    pages = state.lesson
    page, topic = pages[state.lesson_page], state.trick.title()
    place = _(
        "{topic}, page {number} of {count}", topic=topic, number=state.lesson_page + 1, count=len(pages)
    )
    text = lines(heading(page.title), small_print(place), page.text, convention_note(state.trick))
    if page.quiz is None:
        return Screen(text, page.scene)
    choices = [
        Button(choice, moves.ANSWER_QUIZ, str(place), "primary")
        for place, choice in enumerate(page.quiz.choices)
    ]
    prompt = lines(f"**{page.quiz.question}**", _count(len(state.quiz_answers)))
    return Screen(text, page.scene, prompt, wrapped(choices))


def _count(answers: int) -> str:
    return ngettext("{count} answer so far.", "{count} answers so far.", answers)
