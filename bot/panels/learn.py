"""Lessons: a page at a time, with a question to answer before the next."""

from bot import commands
from bot.games.common import convention_note
from bot.tricks import TRICKS, Classic, convention_buttons, trick_for
from bot.tricks.lesson import Page
from bot.tricks.topics import ANY_PLACE, LIAR, SANDWICH, TOPICS, Topic
from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import heading, lines, sentences, small_print
from bot.ui.screens import Button, Screen, Style, wrapped
from bot.ui.translation import _
from engine import Convention

PAGE = Action("turn", Scope("learn"))
ALL_LESSONS = Action("topics", Scope("learn"))
SHARE = Action("share", Scope("learn"), posts=True)

_FIRST = (TOPICS[Classic.key], SANDWICH)
_DEMONSTRATIONS = {
    SANDWICH: commands.Sandwich(),
    ANY_PLACE: commands.Sandwich(size=27, position=16),
    LIAR: commands.Liar(),
}


def topics() -> Screen:
    def button(topic: Topic, style: Style = "secondary") -> Button:
        return Button(topic.title(), PAGE, f"{topic.key}.0", style)

    first = [button(topic, "primary") for topic in _FIRST]
    later = [button(topic) for topic in TOPICS.values() if topic not in _FIRST]
    advice = _("Each takes a few minutes. Start with the top two; the others build on them.")
    return Screen(lines(heading(_("Learn a trick")), advice), controls=[first, *wrapped(later)])


def turn_to(arg: str, convention: Convention) -> Screen:
    """`arg` is TOPIC.PAGE or TOPIC.PAGE.CHOICE."""
    key, number, *answer = arg.split(".")
    return page(TOPICS[key], convention, int(number), int(answer[0]) if answer else None)


def shared(arg: str, convention: Convention) -> Screen:
    """A page for everyone. Nobody can turn it: its button opens the lesson for whoever presses."""
    key, number = arg.split(".")
    topic = TOPICS[key]
    pages = topic.pages(convention)
    at = int(number)
    quiz = pages[at].quiz
    question = lines(f"**{quiz.question}**", " · ".join(quiz.choices)) if quiz else ""
    label, note = _("Take this lesson"), ""
    own_copy = commands.Learn(topic).button(label, "primary")
    if key in TRICKS and (trick := trick_for(key, convention)).house_rules:
        own_copy, note = convention_buttons.follow_button(label, key, convention), convention_note(trick)
    return Screen(_text(topic, pages, at), pages[at].scene, lines(question, note), [[own_copy]])


def page(topic: Topic, convention: Convention, number: int = 0, answer: int | None = None) -> Screen:
    """That page, or the next one if `answer` is right."""
    pages = topic.pages(convention)
    quiz = pages[number].quiz
    if quiz is None or answer is None:
        return _screen(topic, pages, number)
    if quiz.choices[answer] == quiz.right:
        praise = sentences(_("✅ Yes: {answer}.", answer=quiz.right), _("I have turned the page."))
        return _screen(topic, pages, number + 1).noted(praise)
    nudge = lines(_("❌ Not {answer}.", answer=quiz.choices[answer]), quiz.nudge)
    return _screen(topic, pages, number, nudge=nudge)


def _text(topic: Topic, pages: tuple[Page, ...], number: int) -> str:
    place = _("{topic}, page {number} of {count}", topic=topic.title(), number=number + 1, count=len(pages))
    return lines(heading(pages[number].title), small_print(place), pages[number].text)


def _screen(topic: Topic, pages: tuple[Page, ...], number: int, nudge: str = "") -> Screen:
    shown, text = pages[number], _text(topic, pages, number)
    ways = [Button(_("Back"), PAGE, f"{topic.key}.{number - 1}")] if number else []
    ways += [
        Button(_("All lessons"), ALL_LESSONS),
        Button(_("Show everyone"), SHARE, f"{topic.key}.{number}"),
    ]
    if shown.quiz is None:
        return Screen(text, shown.scene, controls=[_try_it(topic), ways])
    choices = [
        Button(choice, PAGE, f"{topic.key}.{number}.{place}", "primary")
        for place, choice in enumerate(shown.quiz.choices)
    ]
    return Screen(text, shown.scene, lines(f"**{shown.quiz.question}**", nudge), [*wrapped(choices), ways])


def _try_it(topic: Topic) -> list[Button]:
    if topic is LIAR:
        return [_DEMONSTRATIONS[topic].button(_("Watch me do it"), "success")]
    buttons = [commands.Practice(trick=TRICKS.get(topic.key, topic)).button(_("Practice"), "success")]
    if topic in _DEMONSTRATIONS:
        buttons.append(_DEMONSTRATIONS[topic].button(_("Watch me do it")))
    if topic.key == Classic.key:
        buttons.append(Button(_("Handout"), convention_buttons.HANDOUT))
    return buttons
