"""Turning and sharing the pages of a lesson."""

import re

import pytest

from bot.panels import learn
from bot.pictures import draw
from bot.tricks import STANDARD
from bot.tricks.topics import TOPICS
from bot.ui.formatting import AS_TEXT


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
