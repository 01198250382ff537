"""Every phase and move of every game, and every lesson, in every language."""

import re
from contextlib import suppress

import pytest

from bot import pictures
from bot.games.game import Stale
from bot.locales.catalogues import TRANSLATED
from bot.panels import convention, help, infer, learn, privacy
from bot.pictures import text as lettering
from bot.tricks import STANDARD, TRICKS
from bot.tricks.topics import TOPICS
from bot.ui.screens import Form, Select, refusal_screen
from bot.ui.translation import speaking
from engine import Convention, TrickError
from tests.bot.games.cases import CASES
from tests.bot.games.playing import PEOPLE, board, moves_of, outcome
from tests.bot.locales.screens import foreign_words
from tests.bot.pictures.test_wording import can_draw
from tests.sweeps import sweep

UNUSUAL = Convention("suit", "DHSC", "high", "sum", direction="down")


def game_screens(code):
    for case, key in ((case, key) for name, case in CASES.items() for key in sweep(TRICKS, 1, code + name)):
        for state in case.states(key).values():
            yield board(state)
            for move, person in (
                (move, person) for move in moves_of(state.kind) for person in PEOPLE.values()
            ):
                try:
                    with suppress(Stale):
                        result = outcome(state, move, person, *case.usual_input(state, move))
                        yield from filter(None, (result.reply, board(result.state)))
                except TrickError as error:
                    yield refusal_screen(error)


def panel_screens():
    yield from (help.help_screen(None), help.more_tricks(), help.welcome_screen(), learn.topics())
    yield from (help.five_card_door(), help.channel_door(is_alone=True))
    yield from (privacy.policy(None), privacy.confirm_forget(), convention.steps_form(), infer.interview(""))
    for own in (STANDARD, UNUSUAL):
        yield convention.panel(own)
        for topic in TOPICS.values():
            for number, page in enumerate(topic.pages(own)):
                answers = range(len(page.quiz.choices)) if page.quiz else [None]
                yield from (learn.page(topic, own, number, answer) for answer in answers)


def limited_texts(shown):
    """Each piece of text, with Discord's limit on it."""
    if isinstance(shown, Form):
        return [(shown.title, 45), (shown.label, 45), (shown.example, 80)]
    options = [
        label for line in shown.controls if isinstance(line, Select) for label in line.options.values()
    ]
    return [
        (f"{shown.text}\n{shown.prompt}", 4000),
        *((button.label, 80) for button in shown.buttons),
        *((label, 100) for label in options),
    ]


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_screen_fits_and_has_no_english_and_no_missing_glyph(code, monkeypatch):
    drawn, glyph = set(), lettering._glyph
    monkeypatch.setattr(lettering, "_glyph", lambda char, size: drawn.add(char) or glyph(char, size))
    with speaking(code):
        screens = [*game_screens(code), *panel_screens()]
        for words, limit in {pair for shown in screens for pair in limited_texts(shown)}:
            assert len(words) <= limit, words
            assert not foreign_words(code, words), words
        scenes = {shown.scene for shown in screens if getattr(shown, "scene", None)}
        assert not any(foreign_words(code, scene.alt) for scene in scenes)
        kinds = {(type(scene).__name__, re.sub(r"\d", "", scene.alt)[:20]): scene for scene in scenes}
        for scene in sweep((kinds[kind] for kind in sorted(kinds)), 15, code):
            assert pictures.draw(scene)
    assert can_draw("".join(drawn))
    assert code != "ru" or "а" in drawn


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("own", [STANDARD, UNUSUAL], ids=["standard", "unusual"])
def test_a_lesson_has_the_same_cards_and_the_same_right_answers_as_in_english(code, own):
    def substance():
        for page in (page for topic in TOPICS.values() for page in topic.pages(own)):
            cards = set(re.findall("`([0-9AJQK]+[♣♦♥♠]).?`", page.text))
            yield cards, page.quiz and [choice == page.quiz.right for choice in page.quiz.choices]

    english = list(substance())
    with speaking(code):
        assert list(substance()) == english
