"""The game in front of a person hears them first."""

import json
from itertools import chain
from pathlib import Path

import pytest

from tests.e2e.simulation import (
    buttons,
    is_explanation,
    named,
    numbers,
    pile_of,
    piles,
    progress,
    row,
    rules_shown,
    secret_of,
    shown,
    tally,
    text,
    verdict,
)

CASES = json.loads((Path(__file__).parents[1] / "data/chat-cases.json").read_text(encoding="utf-8"))
HAND, ROW = "3C 7C KS 3D 8H", "3C 8H KS 3D"


async def tell(sim, person, words):
    [reply] = await sim.say(person, f"{sim.me} {words}")
    return reply


async def finished_sandwich(sim, person):
    await sim.slash(person, "sandwich")
    card = piles(sim.board)[0][0]
    await sim.answer_piles(person, card)
    return card


def is_small_talk(message):
    return "\n" not in text(message) and len(buttons(message)) <= 3 and not message.attachments


@pytest.mark.parametrize(
    ("before", "case"),
    [(key, case) for key in ("nothing", "piles", "finished") for case in CASES[key]],
    ids=str,
)
async def test_the_example_messages(sim, before, case):
    if before == "piles":
        await sim.slash(sim.host, "sandwich")
        dealt = piles(sim.board)
    elif before == "finished":
        await finished_sandwich(sim, sim.host)
    reply = await tell(sim, sim.host, case["text"])
    match case["means"].split():
        case ["start", *size]:
            assert sum(map(len, piles(reply))) == int(*size or [9])
        case ["names", "a", _]:
            assert named(reply)
        case ["names", card]:
            assert named(reply) == [card]
        case ["pile", number]:
            await sim.answer_piles(sim.host, card := dealt[int(number) - 1][0])
            assert named(sim.board) == [card]
        case ["stop"]:
            assert list(buttons(reply)) == ["Play again"]
        case ["how"]:
            assert is_explanation(await sim.shown_to(sim.host, "How?", reply))
        case _:
            assert is_small_talk(reply)


@pytest.mark.parametrize(("size", "words", "pile"), [(9, "left", 0), (21, "bottom", 2), (27, "row 2", 1)])
async def test_piles_are_named_as_the_picture_has_them(sim, size, words, pile):
    await sim.slash(sim.host, "sandwich", size=size)
    card = piles(sim.board)[pile][1]
    for across in ("top", "row 1") if size == 9 else ("left", "column 1", "pile 4"):
        again = await tell(sim, sim.host, across)
        assert (progress(again)[0], "Say which" in text(again)) == (1, True)
    await tell(sim, sim.host, words)
    await sim.answer_piles(sim.host, card)
    assert named(sim.board) == [card]


async def test_after_two_minutes_everyday_words_need_a_reply_or_a_mention(at_table):
    sim = at_table
    await sim.slash(sim.host, "sandwich")
    await sim.env.advance_time(120)
    for words in ("right", "stop", "again", "how", "4", "9D"):
        assert await sim.say(sim.host, words) == []
    [second] = await sim.say(sim.host, "right", reply_to=sim.board)
    [stopped] = await sim.say(sim.host, f"stop {sim.me}")
    assert piles(second)
    assert not piles(stopped)


async def test_a_reply_goes_to_that_board_and_other_answers_to_the_newest(at_table):
    sim = at_table
    for person in (sim.host, sim.host, sim.ann):
        await sim.slash(person, "sandwich")
    older, newer, anns = sim.public()
    for board, extras in ((newer, {}), (older, {"reply_to": older})):
        [below] = await sim.say(sim.host, "2", **extras)
        assert {*chain(*piles(below))} == {*chain(*piles(board))}
    [refusal] = await sim.say(sim.host, "2", reply_to=anns)
    assert list(buttons(refusal)) == ["Play my own"]


async def test_the_next_question_is_below_and_only_it_has_buttons(at_table):
    sim = at_table
    await sim.slash(sim.host, "sandwich", size=27)
    card = piles(sim.board)[1][4]
    while piles(sim.board):
        [below] = await sim.say(sim.host, pile_of(card, sim.board))
        assert [message.id for message in sim.public() if buttons(message)] == [below.id]
    assert named(sim.board) == [card]


@pytest.mark.parametrize("typed", [True, False])
async def test_a_question_that_never_arrived_is_asked_and_not_answered(at_table, typed):
    sim = at_table
    sim.expected_logs += ["403", "503"]
    await sim.slash(sim.host, "sandwich")
    card, first = piles(sim.board)[1][0], sim.board
    for method in ("POST", "PATCH"):
        sim.env.inject_error(method, "/*", status=403, code=50013, times=None)
    if typed:
        await sim.say(sim.host, "2")
    else:
        await sim.host.click(first, label="Pile 2")
    sim.mend()
    await sim.say(sim.host, "2")
    assert progress(sim.board) == [2, 2]
    await sim.answer_piles(sim.host, card)
    assert named(sim.board) == [card]


async def test_a_reply_to_an_earlier_question_answers_no_later_one(at_table):
    sim = at_table
    await sim.slash(sim.host, "sandwich", size=21)
    first = sim.board
    for _ in range(2):
        await sim.say(sim.host, "2", reply_to=first)
    assert progress(sim.board) == [2, 3]


async def test_a_crowds_typed_answers_get_a_count_and_latecomers_catch_up(at_table):
    sim = at_table
    await sim.slash(sim.host, "sandwich", everyone=True)
    first, card, late = sim.board, piles(sim.board)[2][0], sim.people(5)
    assert await sim.say(sim.ann, "3") == []
    await sim.press(sim.host, "Deal again")
    second = sim.board
    for person in (sim.ann, *late, late[0]):
        await sim.say(person, pile_of(card, second))
    counted = call = sim.board
    assert (counted.id, tally(counted)) == (second.id, 6)
    await sim.press(late[0], "Catch up", call)
    await sim.press(late[0], "Pile 3")
    await sim.press(late[1], "Catch up", call)
    await sim.say(late[1], "3")
    await sim.say(late[2], "right", reply_to=first)
    await sim.press(sim.host, "Reveal")
    assert sim.thinkers() == {person.id: card for person in (sim.ann, *late[:3])}


async def test_a_latecomer_changes_a_missed_deal_on_its_own_receipt(sim):
    await sim.slash(sim.host, "sandwich", everyone=True)
    card = piles(sim.board)[2][0]
    await sim.press(sim.host, "Deal again")
    await sim.press(sim.ann, pile_of(card, sim.board))
    for label in ("Pile 1", "Pile 3"):
        await sim.press(sim.ann, label, sim.last(sim.ann))
    await sim.press(sim.host, "Reveal")
    assert sim.thinkers() == {sim.ann.id: card}


@pytest.mark.parametrize("key", ["classic", "124"])
async def test_a_guess_typed_in_a_server_is_neither_counted_nor_judged(at_table, key):
    sim = at_table
    await sim.slash(sim.host, "challenge", trick=key)
    board, secret = sim.board, secret_of(row(sim.board), key)
    await sim.guess(sim.bob, *secret)
    tries = [(sim.ann, secret[0]), (sim.ann, row(board)[0]), (sim.bob, secret[0])]
    pointers = [(await sim.say(person, guess))[0] for person, guess in tries]
    assert len(set(map(text, pointers))) == 1
    assert tally(sim.public()[0]) == 1
    await sim.press(sim.ann, "Guess", pointers[0])
    await sim.pick(sim.ann, *secret)
    await sim.press(sim.host, "Reveal")
    assert sim.ann.mention in text(sim.board)


async def test_a_volunteer_who_types_a_hand_is_pointed_to_the_form(at_table):
    sim = at_table
    await sim.slash(sim.host, "show")
    for person, label in ((sim.ann, "Volunteer"), (sim.bob, "Magician"), (sim.host, "Start")):
        await sim.press(person, label)
    [pointer] = await sim.say(sim.ann, HAND)
    await sim.ann.submit_modal(await sim.press(sim.ann, "Pick cards", pointer), {"text": "2S 3S 4H 5H 9D"})
    assert row(sim.board) == ["2S", "4H", "5H", "9D"]


async def test_in_a_dm_a_typed_card_answers_whatever_asked(sim):
    user = sim.env.create_user("alone")
    drill = await sim.dm(user, "practice coin")
    card, toss = secret_of(row(drill), "coin")
    assert "Tails" in buttons(await sim.dm(user, card))
    assert verdict(await sim.dm(user, toss))
    drill = await sim.dm(user, "next")
    await sim.restart()
    assert "`9X`" in text(await sim.dm(user, "9X"))
    assert verdict(await sim.dm(user, " ".join(secret_of(row(drill), "coin"))))

    hand = row(await sim.dm(user, "practice assistant"))
    laid = row(await sim.dm(user, f"assistant {' '.join(hand)}"))
    assert "not counted" in text(await sim.dm(user, laid[0]))
    await sim.dm(user, laid[0])
    assert verdict(await sim.dm(user, " ".join(laid[1:])))

    board = await sim.dm(user, "challenge")
    await sim.dm(user, f"I think it's {secret_of(row(board))[0]}")
    assert f"1. {user.mention}" in text(await sim.dm(user, "reveal"))

    await sim.press(user, "Work out mine", await sim.dm(user, "convention"))
    asked = row(sim.last(user, user.dm_channel))
    assert progress(await sim.dm(user, secret_of(asked)[0]))[0] == 2
    await sim.dm(user, "learn classic")
    assert progress(await sim.dm(user, "hearts"))[0] == 2


async def test_a_row_is_read_in_the_trick_that_asked_for_it(at_table):
    await at_table.slash(at_table.host, "magician", trick="coin")
    [others] = await at_table.say(at_table.ann, "8H KS 3C 3D")
    [own] = await at_table.say(at_table.host, "8H KS 3C 3D")
    assert (named(others), named(own)) == (["KH"], ["7C", "tails"])


@pytest.mark.parametrize("key", ["classic", "four", "coin", "124"])
async def test_a_recent_public_row_is_read_as_it_was_laid(at_table, key):
    sim = at_table
    await sim.learn_convention(sim.host, direction="down")
    await sim.slash(sim.host, "assistant", trick=key)
    assert rules_shown(text(sim.board)) == ["down"] * (key == "classic")
    laid = " ".join(row(sim.board))
    await sim.say(sim.ann, laid)
    await sim.press(sim.ann, "Tell me privately")
    whispered = named(sim.last(sim.ann))
    await sim.press(sim.host, "Reveal")
    [aloud] = await sim.say(sim.bob, laid)
    assert whispered == named(aloud) == named(sim.public()[0])


@pytest.mark.parametrize(
    ("words", "secret"), [("3C ? 5D", ["8C"]), ("magician 3C ? 5D", ["8C"]), ("10 20 40 30", ["11"])]
)
async def test_text_that_fits_one_trick_is_that_trick(sim, words, secret):
    assert named(await tell(sim, sim.host, words)) == secret


async def test_a_hand_with_a_toss_and_three_plain_cards(sim):
    assert row(await tell(sim, sim.host, f"{HAND} tails")) == ["8H", "KS", "3C", "3D"]
    doubt = await tell(sim, sim.ann, "3C 8H KS")
    await sim.press(sim.ann, "The four-card trick", doubt)
    assert named(sim.board) == ["10C"]


@pytest.mark.parametrize("words", ["as if", "ah ok", "I love you <3", "be there in 5", "stop", "how", "2"])
async def test_talk_gets_one_line_and_no_complaint_about_cards(sim, words):
    reply = await tell(sim, sim.host, words)
    assert is_small_talk(reply)
    assert "`" not in text(reply)


async def test_only_a_refused_message_is_answered_again_when_edited(at_table):
    sim = at_table
    slip = await sim.host.send(sim.channel, "3C 8H KX 3X")
    assert "`KX`" in text(sim.board)
    for words in ("3C 8H KX 3X", ROW, "3C KS 8H 3D"):
        await sim.host.edit(slip, words)
    assert [named(message) for message in sim.public()] == [[], ["7C"]]


async def test_an_edit_does_not_answer_a_question_that_came_after_its_message(sim):
    slip = await sim.host.send(sim.channel, f"{sim.me} 3C 8H KX 3X")
    await sim.slash(sim.host, "sandwich")
    await sim.pause()
    await sim.host.edit(slip, f"{sim.me} 2")
    assert progress(sim.board)[0] == 1
    assert "not counted" in text(sim.board)


async def test_the_apps_menu_reads_a_forwarded_row(at_table):
    sim, lounge = at_table, at_table.guild.create_text_channel("lounge")
    forwarded = await sim.ann.forward(await sim.ann.send(lounge, ROW), lounge)
    assert named((await sim.bob.context_menu(lounge, "Name the fifth card", forwarded)).response) == ["7C"]


async def test_a_moderator_can_type_stop(sim):
    await sim.slash(sim.host, "challenge")
    assert sim.host.mention in text(await tell(sim, sim.ann, "stop"))
    await tell(sim, sim.moderator(), "stop")
    assert not any(map(buttons, sim.public()))


async def test_not_my_card_shows_each_untrue_answer(at_table):
    sim = at_table
    await sim.slash(sim.host, "sandwich")
    card, dealt = piles(sim.board)[0][0], {*chain(*piles(sim.board))}
    await sim.press(sim.host, "Pile 2")
    await sim.answer_piles(sim.host, card)
    await tell(sim, sim.host, "that's not my card")
    [findings] = await sim.say(sim.host, card)
    question, said, true = numbers(text(findings))
    assert (question, said, true) == (1, 2, 1)
    absent = next(f"{rank}S" for rank in "23456789JQK" if f"{rank}S" not in dealt)
    assert f"`{shown(absent)}` was never" in text(await tell(sim, sim.host, absent))


async def test_a_typed_catch_up_said_twice_stays_with_its_deal(at_table):
    sim = at_table
    await sim.slash(sim.host, "sandwich", everyone=True)
    card = piles(sim.board)[0][0]
    await sim.press(sim.host, "Deal again")
    await sim.say(sim.ann, pile_of(card, sim.board))
    await sim.press(sim.ann, "Catch up")
    for _ in range(2):
        assert len(await sim.say(sim.ann, "1")) == 1
    await sim.press(sim.host, "Reveal")
    assert sim.thinkers() == {sim.ann.id: card}


async def test_a_game_left_behind_takes_no_later_input(sim):
    user = sim.env.create_user("alone")
    await sim.dm(user, "magician coin")
    laid = row(await sim.dm(user, HAND))
    assert named(await sim.dm(user, " ".join(laid))) == ["7C"]
    for words in ("sandwich", "liar", *"1111"):
        await sim.dm(user, words)
    assert not piles(await sim.dm(user, "1"))


async def test_a_row_that_replies_to_a_reading_keeps_its_trick(at_table):
    await at_table.slash(at_table.host, "magician", trick="coin", cards="7S AS 2H KS")
    [reply] = await at_table.say(at_table.host, "8H KS 3C 3D", reply_to=at_table.board)
    assert named(reply) == ["7C", "tails"]


async def test_a_trick_that_is_named_is_used_whatever_was_laid(sim):
    await sim.slash(sim.host, "assistant", cards=f"{HAND} tails")
    await sim.press(sim.host, "Reveal")
    for options, secret in (({}, ["7C", "tails"]), ({"trick": "classic"}, ["KH"])):
        await sim.slash(sim.ann, "magician", cards="8H KS 3C 3D", **options)
        assert named(sim.board) == secret


async def test_a_typed_label_is_its_button(sim):
    await sim.slash(sim.host, "show")
    await sim.press(sim.ann, "Magician")
    await sim.press(sim.host, "Start", await tell(sim, sim.host, "start"))
    assert "Name it" in buttons(sim.board)
    user = sim.env.create_user("alone")
    for words in ("practice", "clubs"):
        menu = await sim.dm(user, words)
    assert "7♣" in buttons(menu)
    await sim.dm(user, "learn sandwich")
    assert progress(await sim.dm(user, "2"))[0] == 2
    await sim.dm(user, "convention")
    assert "needs a press" in text(await sim.dm(user, "type my own steps"))
    await sim.dm(user, "sandwich everyone")
    assert "Got it" in text(await sim.dm(user, "left"))


@pytest.mark.parametrize("words", ["no it was the 9 of clubs", "wrong, it was 9C", "nope, 9C", "9C?"])
async def test_a_dispute_that_names_the_card_is_not_asked_again(sim, words):
    await sim.slash(sim.host, "magician", cards=ROW)
    assert "For the assistant" in buttons(await tell(sim, sim.host, words))


async def test_a_typed_next_is_the_next_button(sim):
    await sim.slash(sim.host, "challenge")
    await sim.press(sim.host, "Reveal")
    result = sim.board
    for _ in range(2):
        await sim.say(sim.host, f"{sim.me} next", reply_to=result)
    assert sum("Guess" in buttons(message) for message in sim.public()) == 1


@pytest.mark.parametrize("words", ["i love 3d", "10s lol", "as", "ad", "!start", "!play something", "!go"])
async def test_chat_beside_an_open_challenge_stays_unanswered(at_table, words):
    await at_table.slash(at_table.host, "challenge")
    assert await at_table.say(at_table.ann, words) == []
