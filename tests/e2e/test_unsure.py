"""The bot acts at once on what is sure. Anything else is shown as it was read, and waits for a press."""

import json
from pathlib import Path

import pytest

from tests.e2e import raw
from tests.e2e.simulation import buttons, components, named, row, secret_of, text

CASES = json.loads((Path(__file__).parents[1] / "data/unsure-cases.json").read_text(encoding="utf-8"))
HAND, ROW = "3C 7C KS 3D 8H", "3C 8H KS 3D"


async def speaking(sim, locale, person):
    raw.set_locales(sim.env, {person.id: locale})
    await sim.slash(person, "help")
    return person


async def tell(sim, person, words):
    [reply] = await sim.say(person, f"{sim.me} {words}")
    return reply


@pytest.mark.parametrize("case", CASES["rows"], ids=lambda case: case["text"])
async def test_an_unsure_row_names_no_wrong_card(sim, case):
    reply = await tell(sim, await speaking(sim, case["locale"], sim.ann), case["text"])
    assert named(reply) in ([], [case["may_name"]])
    assert buttons(reply)
    assert not any(":act:" in button for button in buttons(reply).values()) or named(reply)


@pytest.mark.parametrize("case", CASES["sure"], ids=lambda case: case["text"])
async def test_a_sure_row_gets_its_card_at_once(sim, case):
    assert named(await tell(sim, await speaking(sim, case["locale"], sim.ann), case["text"])) == [
        case["names"]
    ]


@pytest.mark.parametrize(("label", "card"), [("Name the fifth card", "7C"), ("Other way round", "9D")])
async def test_one_press_turns_the_question_into_the_answer_even_after_a_restart(sim, label, card):
    asked = await tell(sim, sim.ann, f"{ROW} scrap that")
    assert (row(asked), list(buttons(asked))) == (
        ROW.split(),
        ["Name the fifth card", "Other way round", "Correct it"],
    )
    await sim.restart()
    assert sim.ann.mention in await sim.refused(sim.bob, label)
    await sim.press(sim.ann, label)
    [answer] = sim.public()
    assert named(answer) == [card]
    assert "For the assistant" not in await sim.told(sim.ann, "Not my card")


async def test_correct_it_starts_from_what_was_read_and_keeps_a_slip(sim):
    await tell(sim, sim.ann, "3C 8H KS 4D oops")
    form = await sim.press(sim.ann, "Correct it")
    assert "4♦" in json.dumps(form.modal, ensure_ascii=False)
    await sim.ann.submit_modal(form, {"text": "3C 8H KS 3X"})
    form = await sim.press(sim.ann, "Try again")
    assert "3X" in json.dumps(form.modal)
    await sim.ann.submit_modal(form, {"text": ROW})
    assert named(sim.board) == ["7C"]


@pytest.mark.parametrize(("label", "card"), [("3♥ 8♥ K♦ 3♦", "7H"), ("3♣ 8♣ K♦ 3♦", "7C")])
async def test_a_letter_with_two_readings_has_a_button_for_each(sim, label, card):
    await tell(sim, await speaking(sim, "es-419", sim.ann), "3C 8C KD 3D")
    await sim.press(sim.ann, label)
    assert named(sim.board) == [card]


async def test_a_word_that_is_also_a_card_is_offered_as_a_row_and_as_a_hand(sim):
    asked = await tell(sim, sim.ann, "ah 3♣ 8♥ K♠ 3♦")
    assert {"Name the fifth card", "Lay them out"} < set(buttons(asked))
    await sim.press(sim.ann, "Lay them out")
    assert {*row(sim.board), *secret_of(row(sim.board))} == {"AH", *ROW.split()}
    assert list(buttons(sim.board)) == ["Reveal"]


async def test_an_unsure_secret_hand_stays_private_and_out_of_every_id(sim):
    result = await sim.slash(sim.host, "assistant", cards=f"{HAND} blorp")
    assert (result.ephemeral, sim.public()) == (True, [])
    assert not any("7C" in part.get("custom_id", "") for part in components(result.response))
    await sim.press(sim.host, "Lay them out")
    assert (row(sim.board), "Guess" in buttons(sim.board)) == (ROW.split(), True)
    assert "7♣" not in json.dumps(raw.public_events(sim.env), ensure_ascii=False)


async def test_a_form_that_is_unsure_asks_too(sim):
    await sim.slash(sim.host, "magician")
    await sim.host.submit_modal(await sim.press(sim.host, "Tell me the row"), {"text": "3D KS 8H 3C <-"})
    assert not named(sim.board)
    await sim.press(
        sim.host, "Other way round" if row(sim.last(sim.host))[0] == "3D" else "Name the fifth card"
    )
    assert named(sim.board) == ["7C"]


@pytest.mark.parametrize("words", ["yes", "name the fifth card"])
async def test_at_a_table_the_question_can_be_answered_by_typing(at_table, words):
    await at_table.say(at_table.ann, f"{ROW} scrap that")
    assert await at_table.say(at_table.bob, words) == []
    [answer] = await at_table.say(at_table.ann, words)
    assert named(answer) == ["7C"]


async def opening_the_daily(sim, locale="en-US"):
    user = (await speaking(sim, locale, sim.ann)).user
    return user, await sim.dm(user, "daily")


async def marks(sim, user):
    return "".join(each.marks for each in (await sim.env.bot.store.puzzles.attempts_by(user.id)).values())


@pytest.mark.parametrize("case", CASES["guesses"], ids=lambda case: case["text"])
async def test_an_unsure_guess_spends_no_row_and_the_question_comes_back(sim, case):
    user, board = await opening_the_daily(sim, case["locale"])
    assert row(await sim.dm(user, case["text"])) == row(board)
    assert await marks(sim, user) == ""


async def test_an_unsure_guess_is_one_press_away(sim):
    user, _board = await opening_the_daily(sim)
    await sim.press(user, "I mean 7♣", await sim.dm(user, "can't be 7C"))
    assert len(await marks(sim, user)) == 1


async def test_a_card_sent_twice_is_counted_once_unless_that_is_meant(sim):
    user, _board = await opening_the_daily(sim)
    await sim.dm(user, "7C")
    asked = await sim.dm(user, "7C")
    assert len(await marks(sim, user)) == 1
    await sim.press(user, "I mean 7♣", asked)
    assert len(await marks(sim, user)) == 2


async def test_an_answer_to_a_question_that_never_arrived_is_not_counted(sim):
    sim.expected_logs.append("403")
    user, _board = await opening_the_daily(sim)
    sim.env.inject_error("POST", "/*", status=403, code=50013, times=None)
    await user.send_dm("7C")
    sim.mend()
    assert "Row 2 of 12" in text(await sim.dm(user, "8D"))
    assert len(await marks(sim, user)) == 1
    assert "Row 3 of 12" in text(await sim.dm(user, "8D"))


async def test_a_card_for_work_out_mine_is_not_the_dailys_after_a_restart(sim):
    user, _board = await opening_the_daily(sim)
    await sim.press(user, "Work out mine", await sim.dm(user, "convention"))
    await sim.restart()
    assert "not counted" in text(await sim.dm(user, "7C"))
    assert await marks(sim, user) == ""


async def test_a_card_for_the_daily_still_counts_after_a_restart(sim):
    user, _board = await opening_the_daily(sim)
    await sim.restart()
    await sim.dm(user, "7C")
    assert len(await marks(sim, user)) == 1


async def test_a_card_told_during_a_newer_pile_trick_is_not_the_dailys(sim):
    user, _board = await opening_the_daily(sim)
    await sim.dm(user, "sandwich")
    await sim.dm(user, "7C")
    assert await marks(sim, user) == ""


async def test_a_menu_asks_which_card_an_unsure_letter_is(sim):
    user = await speaking(sim, "es-419", sim.ann)
    await sim.dm(user, "practice")
    assert {"7♣", "7♥"} == set(buttons(await sim.dm(user, "7C")))


async def test_a_private_game_is_shown_to_nobody_else_by_an_old_button(sim):
    await sim.slash(sim.ann, "crack")
    pointer = await tell(sim, sim.ann, "7C")
    await tell(sim, sim.ann, "stop")
    assert "code" not in (await sim.refused(sim.bob, "Guess", pointer)).lower()
