"""Everyday messages get a true answer and a way on, and mid-game the question comes back."""

import json
from pathlib import Path

import pytest

from tests.e2e.simulation import buttons, named, pile_of, piles, progress, row, text

CASES = json.loads((Path(__file__).parents[1] / "data/meaning-cases.json").read_text(encoding="utf-8"))
# For each meaning, the labels of which one must be on the answer. None needs only a way on.
RIGHT = {
    "help": {"Help", "Daily puzzle"},
    "start": {"Read my mind", "Pile 1"},
    "learn": {"Learn", "Open"},
    "real_cards": {"Real cards"},
    "scores": {"My stats"},
    "about_bot": {"Help"},
    "start_over": {"Start over"},
    "undo": {"Undo"},
    "stop": {"Stop"},
    "group": {"Sandwich for everyone"},
    "harder": {"This time, lie to me"},
    "doubt": {"This time, lie to me"},
    "again": {"Play again", "Pile 1"},
    "how": {"How?"},
    "not_my_card": {"Not my card", "♣ Clubs"},
}


async def tell(sim, person, words):
    [reply] = await sim.say(person, f"{sim.me} {words}")
    return reply


async def at_the_second_question(sim):
    await sim.slash(sim.host, "sandwich")
    card = piles(sim.board)[0][0]
    await sim.press(sim.host, "Pile 1")
    return card


@pytest.mark.parametrize("case", CASES["messages"], ids=lambda case: case["means"])
async def test_each_meaning_is_answered_or_offered(sim, case):
    if case["during"] != "nothing":
        card = await at_the_second_question(sim)
    if case["during"] == "finished":
        await sim.answer_piles(sim.host, card)
    reply = await tell(sim, sim.host, case["text"])
    assert set(buttons(reply)) & RIGHT.get(case["means"], set(buttons(reply)))
    if case["during"] == "playing":  # nothing was done on a guess, and only the newest board has buttons
        assert progress(reply) == [2, 2]
        assert [message.id for message in sim.public() if buttons(message)] == [reply.id]
        await sim.answer_piles(sim.host, card)
        assert named(sim.board) == [card]


async def test_doubt_gets_a_true_answer(sim):
    await sim.answer_piles(sim.host, await at_the_second_question(sim))
    assert "only by what you have told me" in text(await tell(sim, sim.host, "prove it"))


async def test_what_is_not_understood_gets_two_or_three_ways_on(sim):
    assert len(buttons(await tell(sim, sim.host, "xqzzv wlkj"))) in (2, 3)


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("slips_at", [0, 1])
async def test_a_wrong_pile_can_be_undone_even_the_last(at_table, typed, slips_at):
    sim = at_table
    await sim.slash(sim.host, "sandwich")
    card = piles(sim.board)[0][0]
    for question in range(2):
        right = pile_of(card, sim.board)
        if question == slips_at:
            await sim.press(sim.host, "Pile 3" if right != "Pile 3" else "Pile 1")
            await (sim.say(sim.host, f"{sim.me} undo") if typed else sim.press(sim.host, "Undo"))
        await sim.press(sim.host, right)
    assert named(sim.board) == [card]


async def test_start_over_deals_afresh(sim):
    await at_the_second_question(sim)
    await sim.press(sim.host, "Start over")
    assert progress(sim.board) == [1, 2]
    await sim.answer_piles(sim.host, card := piles(sim.board)[2][1])
    assert named(sim.board) == [card]


async def test_one_of_a_crowd_can_start_over_with_a_new_card(sim):
    await sim.slash(sim.host, "sandwich", everyone=True)
    card = piles(sim.board)[2][0]
    await sim.press(sim.ann, "Pile 1")
    await sim.press(sim.host, "Deal again")
    private = await sim.shown_to(sim.ann, "Start over")
    for _deal in range(2):
        private = await sim.shown_to(sim.ann, pile_of(card, private), private)
    await sim.press(sim.host, "Reveal")
    assert sim.thinkers() == {sim.ann.id: card}


@pytest.mark.parametrize(
    ("words", "question"), [("stop", []), ("undo", [1, 2]), ("Start over", [1, 2]), ("left", [])]
)
async def test_just_after_a_question_a_table_hears_its_answer_or_a_button(at_table, words, question):
    sim = at_table
    await at_the_second_question(sim)
    await sim.restart()
    for chat in ("stop doing that", "lol", "i left my keys"):
        assert await sim.say(sim.host, chat) == []
    assert await sim.say(sim.ann, words) == []
    [reply] = await sim.say(sim.host, words)
    assert progress(reply) == question


@pytest.mark.parametrize("command", ["challenge", "show", "crack everyone", "sandwich everyone", "magician"])
async def test_every_public_question_comes_back_with_its_buttons(sim, command):
    board = await tell(sim, sim.host, command)
    again = await tell(sim, sim.host, "xqzzv wlkj")
    assert set(buttons(board)) <= set(buttons(again))
    assert "did not catch that" in text(again)


@pytest.mark.parametrize("command", ["daily", "crack", "practice"])
async def test_a_private_question_comes_back_only_where_it_is_private(sim, command):
    asked = row((await sim.slash(sim.ann, command)).response)
    assert "`" not in text(await tell(sim, sim.ann, "xqzzv wlkj"))
    assert sim.ann.mention in await sim.refused(sim.bob, "Show my game")
    assert row(await sim.shown_to(sim.ann, "Show my game")) == asked
    asked = row(await sim.dm(sim.bob, command))
    assert row(await sim.dm(sim.bob, "xqzzv wlkj")) == asked


async def test_a_reply_that_is_only_a_photo_is_not_said_to_be_hidden(sim):
    hello = await tell(sim, sim.host, "hello")
    [reply] = await sim.say(sim.host, "", reply_to=hello, attachments=[("cards.jpg", b"\xff\xd8")])
    assert "hid" not in text(reply)


async def test_a_typed_forget_me_leaves_no_language_behind(sim):
    user = sim.env.create_user("alone")
    for words in ("hola", "forget", "Olvídame"):
        await sim.dm(user, words)
    assert await sim.env.bot.store.people.language(user.id) == "en"


@pytest.mark.parametrize("words", ["never mind", "enough", "right"])
async def test_table_chat_changes_nothing_for_someone_who_has_answered(at_table, words):
    sim = at_table
    await sim.slash(sim.host, "sandwich", everyone=True)
    card = piles(sim.board)[0][0]
    await sim.press(sim.host, "Pile 1")
    assert await sim.say(sim.host, words) == []
    await sim.press(sim.host, "Deal again")
    await sim.press(sim.host, pile_of(card, sim.board))
    await sim.press(sim.host, "Reveal")
    assert sim.thinkers() == {sim.host.id: card}


async def test_yes_starts_what_a_greeting_offers_but_spends_no_move(sim):
    await sim.dm(sim.ann, "hello")
    assert progress(await sim.dm(sim.ann, "yes")) == [1, 2]
    asked = row(await sim.dm(sim.bob, "daily"))
    assert row(await sim.dm(sim.bob, "yes")) == asked


@pytest.mark.parametrize("words", ["please delete my data", "forget me", "can u wipe what you know about me"])
async def test_asking_to_be_forgotten_leads_to_the_button(sim, words):
    assert "Forget me" in buttons(await sim.dm(sim.ann, words))


@pytest.mark.parametrize("words", ["forget", "3C 8H KS 3D r to l"])
async def test_a_panels_question_comes_back_too(sim, words):
    asked = await sim.dm(sim.ann, words)
    again = await sim.dm(sim.ann, "xqzzv wlkj")
    assert (buttons(again), "did not catch that" in text(again)) == (buttons(asked), True)


async def test_a_bystander_who_is_not_understood_is_shown_the_way_in(sim):
    await sim.slash(sim.host, "challenge")
    assert "Guess" in buttons(await tell(sim, sim.ann, "xqzzv wlkj"))


async def test_a_question_whose_words_could_be_cards_is_still_talk(sim):
    await sim.dm(sim.ann, "olá")
    assert "`" not in text(await sim.dm(sim.ann, "dá pra usar o baralho aqui de casa?"))
