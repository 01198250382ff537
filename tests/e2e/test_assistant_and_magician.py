import json

import pytest

from bot.tricks import TRICKS
from bot.ui.pieces import BACK
from bot.ui.scenes import Clock, Row
from engine import parse_cards
from tests.e2e import raw
from tests.e2e.simulation import (
    alt,
    buttons,
    hidden,
    is_explanation,
    mentions,
    named,
    pieces,
    row,
    secret_of,
    tally,
    text,
)

HAND, ROW = "3C 7C KS 3D 8H", "3C 8H KS 3D"
MENU = "Name the fifth card"


async def test_a_typed_hand_stays_behind_a_private_first_response(sim):
    result = await sim.slash(sim.host, "assistant", cards=HAND)
    assert result.ephemeral
    assert hidden(result.response) == ["7C"]
    assert row(sim.board) == ROW.split()
    assert alt(sim.board) == Row(parse_cards(ROW), (BACK,)).alt


async def test_guess_once_then_reveal_names_who_was_right(sim):
    await sim.slash(sim.host, "assistant", cards=HAND)
    await sim.guess(sim.ann, "7C")
    await sim.guess(sim.bob, "8C")
    assert pieces(await sim.refused(sim.bob, "Guess")) == ["8C"]
    assert "seen it" in await sim.refused(sim.host, "Guess")
    assert tally(sim.board) == 2
    for label in ("Reveal", "My hand"):
        assert sim.host.mention in await sim.refused(sim.ann, label)
    await sim.press(sim.host, "Reveal")
    _asked, board = sim.public()  # the reveal lands below the guessers' receipts
    assert named(board) == ["7C"]
    assert sim.ann.mention in text(board)
    assert sim.bob.mention not in text(board)


async def test_two_open_menus_still_make_one_guess(sim):
    await sim.slash(sim.host, "assistant", cards=HAND)
    for _ in range(2):
        await sim.press(sim.ann, "Guess")
        await sim.press(sim.ann, "♣ Clubs")
    first, second = sim.seen_by(sim.ann)[-2:]
    await sim.at_once((sim.ann, first, "8♣"), (sim.ann, second, "7♣"))
    await sim.press(sim.host, "Reveal")
    assert (tally(sim.board), mentions(text(sim.board))) == (1, [])


async def test_a_guess_finished_after_the_reveal_does_not_count(sim):
    await sim.slash(sim.host, "assistant", cards=HAND)
    await sim.press(sim.ann, "Guess")
    await sim.press(sim.ann, "♣ Clubs")
    await sim.press(sim.host, "Reveal")
    assert "passed" in await sim.refused(sim.ann, "7♣")
    assert sim.ann.mention not in text(sim.board)


async def test_the_caller_may_guess_a_dealt_hand_until_they_look(sim):
    await sim.slash(sim.host, "assistant")
    assert "♣ Clubs" in buttons(await sim.shown_to(sim.host, "Guess"))
    assert hidden(await sim.shown_to(sim.host, "My hand")) == secret_of(row(sim.board))
    assert "seen it" in await sim.refused(sim.host, "♣ Clubs")


@pytest.mark.parametrize("key", TRICKS)
async def test_the_bots_row_reads_back_for_every_trick(sim, key):
    await sim.slash(sim.host, "assistant", trick=key)
    printed = next(line for line in sim.board.components[0].content.splitlines() if line.startswith("`"))
    secret = secret_of(row(sim.board), key)
    await sim.guess(sim.ann, *secret)
    await sim.press(sim.host, "Reveal")
    assert named(sim.board) == secret
    assert sim.ann.mention in text(sim.board)
    await sim.slash(sim.bob, "magician", trick=key, cards=printed)
    assert named(sim.board) == secret
    assert is_explanation(await sim.shown_to(sim.bob, "How?"))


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
async def test_errors_are_private_and_name_the_cause(sim, command, trick, cards, said):
    result = await sim.slash(sim.host, command, trick=trick, cards=cards)
    assert said in text(result.response)
    assert result.ephemeral
    assert sim.public() == []


async def test_random_cards_learn_that_an_assistant_must_lay_them(sim):
    await sim.slash(sim.host, "magician", cards="JD 4H 4D 4C")
    assert "has to lay them" in text(sim.last(sim.host))
    await sim.press(sim.host, "Try the sandwich trick")
    assert "Pile 1" in buttons(sim.board)


async def test_the_form_survives_a_restart_and_keeps_refused_text(sim):
    await sim.slash(sim.host, "magician")
    assert TRICKS["classic"].words.how_to_tell() in text(sim.board)
    assert sim.host.mention in await sim.refused(sim.ann, "Tell me the row")
    form = await sim.press(sim.host, "Tell me the row")
    await sim.restart()
    refused = await sim.host.submit_modal(form, {"text": "3C 8H KS 3X"})
    assert refused.ephemeral
    form = await sim.press(sim.host, "Try again")
    assert "3C 8H KS 3X" in json.dumps(form.modal)
    await sim.host.submit_modal(form, {"text": ROW})
    asking, answer = sim.public()
    assert not buttons(asking)
    assert named(answer) == ["7C"]
    assert sim.last(sim.host).id == answer.id
    assert not any("Try again" in buttons(message) for message in sim.seen_by(sim.host))


@pytest.mark.parametrize("words", [ROW, f"!magician {ROW}", f"my cards are {ROW}"])
async def test_context_menu_on_anyones_message(sim, words):
    await sim.bob.context_menu(sim.channel, MENU, await sim.ann.send(sim.channel, words))
    assert named(sim.board) == ["7C"]


async def test_context_menu_on_a_row_that_names_the_coin(sim):
    await sim.bob.context_menu(sim.channel, MENU, await sim.ann.send(sim.channel, "7S AS 2H KS coin"))
    assert named(sim.board) == ["2C", "tails"]


@pytest.mark.parametrize(
    ("words", "files", "said"), [("", [("cat.txt", b"meow")], "not a JPEG"), ("good morning", [], "no cards")]
)
async def test_context_menu_on_a_message_without_cards(sim, words, files, said):
    message = await sim.ann.send(sim.channel, words, attachments=files)
    result = await sim.bob.context_menu(sim.channel, MENU, message)
    assert result.ephemeral
    assert said in text(result.response)


async def test_context_menu_on_the_bots_row_is_private_until_the_reveal(sim):
    await sim.slash(sim.host, "assistant", cards=HAND)
    result = await sim.ann.context_menu(sim.channel, MENU, sim.board)
    assert result.ephemeral
    assert named(await sim.shown_to(sim.ann, "Tell me privately")) == ["7C"]
    assert "seen it" in await sim.refused(sim.ann, "Guess")
    await sim.press(sim.host, "Reveal")
    result = await sim.ann.context_menu(sim.channel, MENU, sim.board)
    assert not result.ephemeral
    assert named(result.response) == ["7C"]


async def test_how_explains_that_deal_to_its_starter_alone(sim):
    await sim.slash(sim.host, "magician", cards=ROW)
    assert mentions(await sim.refused(sim.ann, "How?")) == [sim.host.mention]
    how = await sim.told(sim.host, "How?")
    assert all(part in how for part in ("in clubs", "middle-high-low", "Count 4 up"))
    assert alt(sim.last(sim.host)) == Clock(tuple("A23456789TJQK"), 2, 4, *parse_cards("3C 7C")).alt


async def test_an_outdated_command_is_answered(sim):
    sim.expected_logs.append("CommandNotFound")
    result = raw.emit_unknown_command(sim.env, sim.host, sim.channel, "poker")
    await sim.env.settle()
    assert "has changed" in text(result.response)
    assert len(sim.env.errors) == 1


async def test_an_open_row_is_never_read_aloud(sim):
    await sim.slash(sim.host, "assistant", cards=HAND)
    await sim.slash(sim.ann, "magician", cards=ROW)
    assert named(await sim.shown_to(sim.ann, "Tell me privately")) == ["7C"]
    await sim.say(sim.bob, f"{sim.me} {ROW}")
    await sim.env.advance_time(3600)
    assert named(await sim.shown_to(sim.bob, "Tell me privately")) == ["7C"]
    await sim.slash(sim.cat, "magician")
    await sim.cat.submit_modal(await sim.press(sim.cat, "Tell me the row"), {"text": ROW})
    await sim.press(sim.cat, "Tell me privately")
    assert not any(
        named(message) or "7♣" in text(message) or "seven" in text(message) for message in sim.public()
    )
    for person in (sim.ann, sim.bob, sim.cat):
        assert "seen it" in await sim.refused(person, "Guess")
    [reply] = await sim.say(sim.host, f"{sim.me} {ROW}")
    assert list(buttons(reply)) == ["Tell me privately"]
