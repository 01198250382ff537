"""Lessons: a page at a time, with a question to answer before the next."""

from bot.tricks import TRICKS, piles, trick_for
from bot.tricks.protocol import Page
from bot.ui.screens import Button, Scope, Screen, start_button
from engine import Convention

OWNER = Scope("learn")

_PILE_LESSONS = {
    "sandwich": ("The sandwich", piles.sandwich_lesson),
    "piles": ("Any place among 27", piles.position_lesson),
}
TOPICS = {key: trick_for(key).title for key in TRICKS} | {
    key: title for key, (title, _) in _PILE_LESSONS.items()
}
_FIRST = ("classic", "sandwich")


def topics() -> Screen:
    first = [Button(TOPICS[key], "page", f"{key}.0", "primary") for key in _FIRST]
    later = [Button(title, "page", f"{key}.0") for key, title in TOPICS.items() if key not in _FIRST]
    text = "### Learn a trick\nEach takes a few minutes. Start with the top two; the others build on them."
    return Screen(text, rows=[first, later], owner=OWNER)


def press(action: str, arg: str, convention: Convention) -> Screen:
    if action == "topics":
        return topics()
    topic, number, *answer = arg.split(".")
    return page(topic, convention, int(number), int(answer[0]) if answer else None)


def page(topic: str, convention: Convention, number: int = 0, answer: int | None = None) -> Screen:
    """That page, or the next one if `answer` is right."""
    pages = _PILE_LESSONS[topic][1]() if topic in _PILE_LESSONS else trick_for(topic, convention).lesson()
    quiz = pages[number].quiz
    if quiz is None or answer is None:
        return _screen(topic, pages, number)
    if quiz.choices[answer] == quiz.right:
        return _screen(topic, pages, number + 1, praise=f"✅ Yes: {quiz.right}.\n")
    return _screen(topic, pages, number, nudge=f"\n❌ Not {quiz.choices[answer]}. {quiz.nudge}")


def _screen(topic: str, pages: tuple[Page, ...], number: int, praise: str = "", nudge: str = "") -> Screen:
    shown = pages[number]
    text = f"{praise}### {shown.title}\n-# {TOPICS[topic]}, page {number + 1} of {len(pages)}\n{shown.text}"
    ways = [Button("Back", "page", f"{topic}.{number - 1}")] if number else []
    ways.append(Button("All lessons", "topics"))
    if shown.quiz is None:
        return Screen(text, shown.scene, rows=[[_try_it(topic), *ways]], owner=OWNER)
    choices = [
        Button(choice, "page", f"{topic}.{number}.{place}", "primary")
        for place, choice in enumerate(shown.quiz.choices)
    ]
    rows = [choices[:3], choices[3:]] if len(choices) > 5 else [choices]
    return Screen(text, shown.scene, f"**{shown.quiz.question}**{nudge}", [*rows, ways], OWNER)


def _try_it(topic: str) -> Button:
    if topic in TRICKS:
        return start_button("Practice", "practice", f"trick:{topic}", "success")
    return start_button(
        "Watch me do it", "sandwich", "size:27 position:16" if topic == "piles" else "", "success"
    )
