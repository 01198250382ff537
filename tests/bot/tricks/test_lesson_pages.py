"""Turning and sharing the pages of a lesson, by today's buttons and by released ones."""

import re

import pytest

from bot.panels import learn
from bot.pictures import draw
from bot.tricks import STANDARD
from bot.tricks.topics import TOPICS
from bot.ui.formatting import AS_TEXT
from engine import Convention


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_each_page_is_short_and_leads_on_by_one_choice(topic):
    *questions, last = topic.pages(STANDARD)
    assert all(page.quiz.choices.count(page.quiz.right) == 1 for page in questions)
    assert last.quiz is None
    for page in (*questions, last):
        assert len(re.sub(f"[*`{AS_TEXT}]", "", page.text)) < 800
        assert draw(page.scene)


def test_no_two_topics_answer_to_one_name():
    names = [name for topic in TOPICS.values() for name in (topic.key, *topic.aliases)]
    assert len(names) == len(set(names))
    assert "five" in TOPICS["classic"].aliases
    assert "27" in TOPICS["piles"].aliases


# The place of the right choice on each page, as 0.1.0 posted it.
RELEASED = {
    "classic": (2, 0, 2, 1),
    "four": (1, 2, 2),
    "coin": (3, 3, 3, 2),
    "124": (1, 3, 3, 2),
    "sandwich": (1, 1, 2),
    "piles": (1, 2),
}


@pytest.mark.parametrize("key", RELEASED)
def test_a_released_right_answer_is_still_right(key):
    for number, choice in enumerate(RELEASED[key]):
        assert learn.turn_to(f"{key}.{number}.{choice}", STANDARD).text.startswith("✅")


def test_a_released_answer_on_a_downward_clock_is_still_right():
    assert learn.turn_to("classic.1.1", Convention(direction="down")).text.startswith("✅")


@pytest.mark.parametrize("key", TOPICS)
def test_a_button_for_a_page_or_choice_that_is_gone_lands_in_its_lesson(key):
    count = len(TOPICS[key].pages(STANDARD))
    assert learn.turn_to(f"{key}.0.9", STANDARD) == learn.turn_to(f"{key}.0", STANDARD)
    assert f"page {count} of {count}" in learn.turn_to(f"{key}.20.1", STANDARD).text
    assert f"page {count} of {count}" in learn.shared(f"{key}.20", STANDARD).text


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_a_shared_page_is_the_same_page_and_cannot_be_turned(topic):
    for number in range(len(topic.pages(STANDARD))):
        private = learn.page(topic, STANDARD, number)
        [share] = [button for button in private.buttons if button.action == learn.SHARE]
        public = learn.shared(share.arg, STANDARD)
        assert (public.text, public.scene) == (private.text, private.scene)
        assert public.prompt.startswith(private.prompt)
        assert [button.label for button in public.buttons] == ["Take this lesson"]


@pytest.mark.parametrize("key", ["classic", "124", "coin"])
def test_no_choice_in_a_reading_quiz_is_showing_in_its_row(key):
    quiz = TOPICS[key].pages(STANDARD)[3].quiz
    showing = re.findall("`(.*?)`", quiz.question)
    assert len(showing) == len(set(quiz.choices)) == 4
    assert not {choice.split()[0] for choice in quiz.choices} & set(showing)
    if key == "coin":
        assert sorted(choice.split()[1] for choice in quiz.choices) == ["heads", "heads", "tails", "tails"]


def test_the_five_card_lesson_begins_with_what_the_trick_is():
    assert "names the fifth card" in TOPICS["classic"].pages(STANDARD)[0].text.splitlines()[0]
