"""Screens as Discord receives them."""

from dataclasses import replace

import pytest

from bot.app.responses import Board
from bot.chat import render
from bot.games import GAMES
from bot.ui.custom_ids import Action, CustomId, Scope
from bot.ui.formatting import AS_TEXT
from bot.ui.scenes import Row
from bot.ui.screens import Button, Form, Screen
from bot.ui.translation import speaking
from tests.bot.games.cases import CASES
from tests.bot.games.playing import pieces

STATES = [state for case in CASES.values() for state in case.states().values()]
ROW, PICTURE, SCOPE = Row(pieces("3C 8H KS 3D")), b"a picture", Scope("sandwich", 255, 2)
TEXT, GALLERY, BUTTON_LINE = 10, 12, 1


def board_in(language, state):
    return Board(1, 1, replace(state, language=language), None).screen()


def words_sent(language, state, presser):
    with speaking(presser):
        new, edit = (send(board_in(language, state), PICTURE) for send in (render.as_new, render.as_edit))
    files = [*new["files"], *edit["attachments"]]
    return new["view"].to_components(), edit["view"].to_components(), [file.description for file in files]


async def picture_sent(language, state, presser):
    with speaking(presser):
        return await render.picture(board_in(language, state))


def test_a_boards_words_and_alt_text_are_in_its_own_language_whoever_presses():
    for state in STATES:
        german = words_sent("de", state, presser="de")
        assert words_sent("de", state, presser="ru") == german, (state.kind, state.phase)
        assert words_sent("ru", state, presser="ru") != german


async def test_a_boards_picture_is_in_its_own_language_whoever_presses():
    one_of_each = {type(scene): state for state in STATES if (scene := GAMES[state.kind].board(state).scene)}
    with_words = []
    for scene, state in one_of_each.items():
        german = await picture_sent("de", state, presser="de")
        assert await picture_sent("de", state, presser="ru") == german, scene
        with_words += [scene] * (await picture_sent("ru", state, presser="ru") != german)
    assert with_words


def test_a_form_is_in_its_own_language_and_offers_its_draft():
    form = Form("Row", "Cards", "3C", Action("told"), scope=SCOPE, language="de")
    with speaking("de"):
        german = render.as_modal(form, "8H").to_dict()
    with speaking("ru"):
        assert render.as_modal(form, "8H").to_dict()["components"] == german["components"]
    assert (german["custom_id"], german["components"][0]["component"]["value"]) == (
        "1:sandwich:ff:2:told:",
        "8H",
    )


def test_a_screen_is_text_picture_prompt_and_buttons_in_that_order():
    controls = [[Button("Pile 1", Action("pile"), "1"), Button("Help", Action("more", Scope("help")))]]
    sent = render.as_new(Screen("`3♣`", ROW, "Which?", controls, SCOPE), PICTURE)
    text, gallery, prompt, line = parts = sent["view"].to_components()
    assert [part["type"] for part in parts] == [TEXT, GALLERY, TEXT, BUTTON_LINE]
    assert (text["content"], prompt["content"]) == (f"`3♣{AS_TEXT}`", "Which?")
    assert gallery["items"][0]["description"] == sent["files"][0].description == ROW.alt
    assert [CustomId.parse(button["custom_id"]) for button in line["components"]] == [
        CustomId(SCOPE, "pile", "1"),
        CustomId(Scope("help"), "more"),
    ]


def test_without_its_picture_a_screen_is_its_words():
    sent = render.as_new(Screen("Row", ROW), None)
    assert ([part["type"] for part in sent["view"].to_components()], sent["files"]) == ([TEXT], [])


def test_only_those_to_be_notified_are_pinged_and_never_by_an_edit():
    screen = Screen("<@5> <@6> <@&7> @everyone")
    sent = render.as_new(screen, None, (5,)), render.as_new(screen, None), render.as_edit(screen, None)
    assert [each["allowed_mentions"].to_dict() for each in sent] == [
        {"users": [5], "parse": []},
        {"parse": []},
        {"parse": []},
    ]


@pytest.mark.parametrize(
    ("screen", "is_plain"),
    [
        (Screen("x" * 2000), True),
        (Screen("x" * 2001), False),
        (Screen("x", prompt="y"), False),
        (Screen("x", ROW), False),
        (Screen("x", controls=[[Button("y", Action("y"))]]), False),
    ],
)
def test_a_remark_of_words_alone_is_plain_text(screen, is_plain):
    assert ("content" in render.as_remark(screen, PICTURE)) == is_plain


def test_what_was_typed_or_chosen_is_read_back():
    form, select = {"components": [{"component": {"value": "3C 8H"}}]}, {"values": ["1", "2"]}
    assert list(map(render.submitted_text, (form, select, {}))) == ["3C 8H", "1 2", ""]
