import json

import pytest

from bot.tricks import TRICKS, trick_for
from tests.e2e import raw
from tests.e2e.stage import buttons, row, text

HAND, ROW = "3C 7C KS 3D 8H", "3C 8H KS 3D"
MENU = "Name the fifth card"


async def test_a_typed_hand_stays_behind_a_private_first_response(stage):
    result = await stage.slash(stage.host, "assistant", cards=HAND)
    assert result.ephemeral
    assert "seven of clubs" in text(result.response)
    assert row(stage.board) == ROW.split()
    assert "face-down" in stage.board.attachments[0].description


async def test_guess_once_then_reveal_names_who_was_right(stage):
    await stage.slash(stage.host, "assistant", cards=HAND)
    await stage.guess(stage.ann, "7C")
    await stage.guess(stage.bob, "8C")
    assert "One guess each" in await stage.told(stage.bob, "Guess")
    assert "seen it" in await stage.told(stage.host, "Guess")
    assert "2 guesses" in text(stage.board)
    for label in ("Reveal", "My hand"):
        assert stage.host.mention in await stage.told(stage.ann, label)
    await stage.press(stage.host, "Reveal")
    [board] = stage.public()
    assert "seven of clubs" in text(board)
    assert stage.ann.mention in text(board)
    assert stage.bob.mention not in text(board)


async def test_two_open_menus_still_make_one_guess(stage):
    await stage.slash(stage.host, "assistant", cards=HAND)
    for _ in range(2):
        await stage.press(stage.ann, "Guess")
        await stage.press(stage.ann, "♣ Clubs")
    first, second = stage.seen_by(stage.ann)[-2:]
    await stage.at_once((stage.ann, first, "8♣"), (stage.ann, second, "7♣"))
    await stage.press(stage.host, "Reveal")
    assert "1 guess, and nobody" in text(stage.board)


async def test_a_guess_finished_after_the_reveal_does_not_count(stage):
    await stage.slash(stage.host, "assistant", cards=HAND)
    await stage.press(stage.ann, "Guess")
    await stage.press(stage.ann, "♣ Clubs")
    await stage.press(stage.host, "Reveal")
    assert "passed" in await stage.told(stage.ann, "7♣")
    assert stage.ann.mention not in text(stage.board)


async def test_the_caller_may_guess_a_dealt_hand_until_they_look(stage):
    await stage.slash(stage.host, "assistant")
    assert "Which suit?" in await stage.told(stage.host, "Guess")
    assert "Hidden" in await stage.told(stage.host, "My hand")
    assert "seen it" in await stage.told(stage.host, "♣ Clubs")


@pytest.mark.parametrize("key", TRICKS)
async def test_the_bots_row_reads_back_for_every_trick(stage, key):
    await stage.slash(stage.host, "assistant", trick=key)
    printed = next(line for line in stage.board.components[0].content.splitlines() if line.startswith("`"))
    secret = trick_for(key).identify(tuple(row(stage.board)))
    await stage.guess(stage.ann, *secret)
    await stage.press(stage.host, "Reveal")
    revealed = text(stage.board).split("it is ")[1].split(".")[0]
    assert stage.ann.mention in text(stage.board)
    await stage.slash(stage.bob, "magician", trick=key, cards=printed)
    assert revealed in text(stage.board)
    assert "How it was done" in await stage.told(stage.bob, "How?")
    assert stage.last(stage.bob).attachments


@pytest.mark.parametrize(
    ("command", "trick", "cards", "said"),
    [
        ("magician", "classic", "AS KD 7C 10H 9X", "`9X`"),
        ("magician", "classic", "AS KD 7C", "needs 4 cards"),
        ("magician", "classic", "AS KD 7C AS", "`A♠` is there twice"),
        ("magician", "classic", "JD 4H 4D 4C", "`4♦`, which is already showing"),
        ("assistant", "classic", ROW, "needs 5 cards"),
        ("assistant", "coin", HAND, "`heads` or `tails`"),
        ("magician", "coin", "KS QS JS 10S", "past the end"),
        ("magician", "coin", f"{ROW} heads", "Keep the toss"),
        ("magician", "four", "AS ? ?", "never shows"),
        ("magician", "four", "? 2C 5C", "already showing"),
        ("magician", "124", "1 2 3 125", "1 to 124"),
    ],
)
async def test_errors_are_private_and_name_the_cause(stage, command, trick, cards, said):
    result = await stage.slash(stage.host, command, trick=trick, cards=cards)
    assert said in text(result.response)
    assert result.ephemeral
    assert stage.public() == []


@pytest.mark.parametrize("cards", [ROW, "JD 4H 4D 4C"])
async def test_random_cards_learn_that_an_assistant_must_lay_them(stage, cards):
    await stage.slash(stage.host, "magician", cards=cards)
    assert "has to lay them" in text(stage.last(stage.host))
    await stage.press(stage.host, "Try the sandwich trick")
    assert "Pile 1" in buttons(stage.board)


async def test_the_form_survives_a_restart_and_keeps_refused_text(stage):
    await stage.slash(stage.host, "magician")
    assert "in your pocket" in text(stage.board)
    assert stage.host.mention in await stage.told(stage.ann, "Tell me the row")
    form = await stage.press(stage.host, "Tell me the row")
    await stage.restart()
    refused = await stage.host.submit_modal(form, {"text": "3C 8H KS 3X"})
    assert refused.ephemeral
    form = await stage.press(stage.host, "Try again")
    assert "3C 8H KS 3X" in json.dumps(form.modal)
    await stage.host.submit_modal(form, {"text": ROW})
    [board] = stage.public()
    assert "seven of clubs" in text(board)


@pytest.mark.parametrize("words", [ROW, f"!magician {ROW}", f"my cards are {ROW}"])
async def test_context_menu_on_anyones_message(stage, words):
    await stage.bob.context_menu(stage.channel, MENU, await stage.ann.send(stage.channel, words))
    assert "seven of clubs" in text(stage.board)


async def test_context_menu_on_a_row_that_names_the_coin(stage):
    await stage.bob.context_menu(stage.channel, MENU, await stage.ann.send(stage.channel, "7S AS 2H KS coin"))
    assert "two of clubs and tails" in text(stage.board)


@pytest.mark.parametrize("words", ["", "good morning"])
async def test_context_menu_on_a_message_without_cards(stage, words):
    message = await stage.ann.send(stage.channel, words, attachments=[("cat.txt", b"meow")])
    result = await stage.bob.context_menu(stage.channel, MENU, message)
    assert result.ephemeral
    assert "card" in text(result.response)


async def test_context_menu_on_the_bots_row_is_private_until_the_reveal(stage):
    await stage.slash(stage.host, "assistant", cards=HAND)
    result = await stage.ann.context_menu(stage.channel, MENU, stage.board)
    assert result.ephemeral
    assert "seven of clubs" in text(result.response)
    assert "seen it" in await stage.told(stage.ann, "Guess")
    await stage.press(stage.host, "Reveal")
    result = await stage.ann.context_menu(stage.channel, MENU, stage.board)
    assert not result.ephemeral
    assert "seven of clubs" in text(result.response)


async def test_how_explains_that_deal_to_its_starter_alone(stage):
    await stage.slash(stage.host, "magician", cards=ROW)
    assert "never tells" in await stage.told(stage.ann, "How?")
    how = await stage.told(stage.host, "How?")
    assert all(part in how for part in ("in clubs", "middle-high-low", "Count 4 up"))
    assert "clock of 13" in stage.last(stage.host).attachments[0].description


async def test_an_outdated_command_is_answered(stage):
    stage.expected_logs.append("CommandNotFound")
    result = raw.emit_unknown_command(stage.env, stage.host, stage.channel, "poker")
    await stage.env.settle()
    assert "has changed" in text(result.response)
    assert len(stage.env.errors) == 1


async def test_an_open_row_is_read_aloud_only_for_its_caller(stage):
    await stage.slash(stage.host, "assistant", cards=HAND)
    assert "seven of clubs" in text((await stage.slash(stage.ann, "magician", cards=ROW)).response)
    await stage.say(stage.bob, f"{stage.me} {ROW}")
    await stage.env.advance_time(3600)
    assert "seven of clubs" in await stage.told(stage.bob, "Tell me privately")
    await stage.slash(stage.cat, "magician")
    await stage.cat.submit_modal(await stage.press(stage.cat, "Tell me the row"), {"text": ROW})
    assert not any("seven" in text(message) for message in stage.public())
    for person in (stage.ann, stage.bob, stage.cat):
        assert "seen it" in await stage.told(person, "Guess")
    [reply] = await stage.say(stage.host, f"{stage.me} {ROW}")
    assert "seven of clubs" in text(reply)
