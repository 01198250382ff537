import json

import pytest

from bot.tricks import TRICKS
from tests.e2e import raw
from tests.e2e.simulation import buttons, named, row, secret_of, text

HAND, ROW = "3C 7C KS 3D 8H", "3C 8H KS 3D"
MENU = "Name the fifth card"


async def test_a_typed_hand_stays_behind_a_private_first_response(sim):
    result = await sim.slash(sim.host, "assistant", cards=HAND)
    assert result.ephemeral
    assert "seven of clubs" in text(result.response)
    assert row(sim.board) == ROW.split()
    assert "face-down" in sim.board.attachments[0].description


async def test_guess_once_then_reveal_names_who_was_right(sim):
    await sim.slash(sim.host, "assistant", cards=HAND)
    await sim.guess(sim.ann, "7C")
    await sim.guess(sim.bob, "8C")
    assert "One guess each" in await sim.told(sim.bob, "Guess")
    assert "seen it" in await sim.told(sim.host, "Guess")
    assert "2 guesses" in text(sim.board)
    for label in ("Reveal", "My hand"):
        assert sim.host.mention in await sim.told(sim.ann, label)
    await sim.press(sim.host, "Reveal")
    [board] = sim.public()
    assert "seven of clubs" in text(board)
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
    assert "1 guess, and nobody" in text(sim.board)


async def test_a_guess_finished_after_the_reveal_does_not_count(sim):
    await sim.slash(sim.host, "assistant", cards=HAND)
    await sim.press(sim.ann, "Guess")
    await sim.press(sim.ann, "♣ Clubs")
    await sim.press(sim.host, "Reveal")
    assert "passed" in await sim.told(sim.ann, "7♣")
    assert sim.ann.mention not in text(sim.board)


async def test_the_caller_may_guess_a_dealt_hand_until_they_look(sim):
    await sim.slash(sim.host, "assistant")
    assert "Which suit?" in await sim.told(sim.host, "Guess")
    assert "Hidden" in await sim.told(sim.host, "My hand")
    assert "seen it" in await sim.told(sim.host, "♣ Clubs")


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
    assert "How it was done" in await sim.told(sim.bob, "How?")
    assert sim.last(sim.bob).attachments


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
    assert "in your pocket" in text(sim.board)
    assert sim.host.mention in await sim.told(sim.ann, "Tell me the row")
    form = await sim.press(sim.host, "Tell me the row")
    await sim.restart()
    refused = await sim.host.submit_modal(form, {"text": "3C 8H KS 3X"})
    assert refused.ephemeral
    form = await sim.press(sim.host, "Try again")
    assert "3C 8H KS 3X" in json.dumps(form.modal)
    await sim.host.submit_modal(form, {"text": ROW})
    asking, answer = sim.public()
    assert not buttons(asking)
    assert "seven of clubs" in text(answer)
    assert sim.last(sim.host).id == answer.id
    assert not any("Try again" in buttons(message) for message in sim.seen_by(sim.host))


@pytest.mark.parametrize("words", [ROW, f"!magician {ROW}", f"my cards are {ROW}"])
async def test_context_menu_on_anyones_message(sim, words):
    await sim.bob.context_menu(sim.channel, MENU, await sim.ann.send(sim.channel, words))
    assert "seven of clubs" in text(sim.board)


async def test_context_menu_on_a_row_that_names_the_coin(sim):
    await sim.bob.context_menu(sim.channel, MENU, await sim.ann.send(sim.channel, "7S AS 2H KS coin"))
    assert "two of clubs and tails" in text(sim.board)


@pytest.mark.parametrize("words", ["", "good morning"])
async def test_context_menu_on_a_message_without_cards(sim, words):
    message = await sim.ann.send(sim.channel, words, attachments=[("cat.txt", b"meow")])
    result = await sim.bob.context_menu(sim.channel, MENU, message)
    assert result.ephemeral
    assert "card" in text(result.response)


async def test_context_menu_on_the_bots_row_is_private_until_the_reveal(sim):
    await sim.slash(sim.host, "assistant", cards=HAND)
    result = await sim.ann.context_menu(sim.channel, MENU, sim.board)
    assert result.ephemeral
    assert "seven of clubs" in text(result.response)
    assert "seen it" in await sim.told(sim.ann, "Guess")
    await sim.press(sim.host, "Reveal")
    result = await sim.ann.context_menu(sim.channel, MENU, sim.board)
    assert not result.ephemeral
    assert "seven of clubs" in text(result.response)


async def test_how_explains_that_deal_to_its_starter_alone(sim):
    await sim.slash(sim.host, "magician", cards=ROW)
    assert "never tells" in await sim.told(sim.ann, "How?")
    how = await sim.told(sim.host, "How?")
    assert all(part in how for part in ("in clubs", "middle-high-low", "Count 4 up"))
    assert "clock of 13" in sim.last(sim.host).attachments[0].description


async def test_an_outdated_command_is_answered(sim):
    sim.expected_logs.append("CommandNotFound")
    result = raw.emit_unknown_command(sim.env, sim.host, sim.channel, "poker")
    await sim.env.settle()
    assert "has changed" in text(result.response)
    assert len(sim.env.errors) == 1


async def test_an_open_row_is_never_read_aloud(sim):
    await sim.slash(sim.host, "assistant", cards=HAND)
    assert "seven of clubs" in text((await sim.slash(sim.ann, "magician", cards=ROW)).response)
    await sim.say(sim.bob, f"{sim.me} {ROW}")
    await sim.env.advance_time(3600)
    assert "seven of clubs" in await sim.told(sim.bob, "Tell me privately")
    await sim.slash(sim.cat, "magician")
    await sim.cat.submit_modal(await sim.press(sim.cat, "Tell me the row"), {"text": ROW})
    assert not any("seven" in text(message) for message in sim.public())
    for person in (sim.ann, sim.bob, sim.cat):
        assert "seen it" in await sim.told(person, "Guess")
    [reply] = await sim.say(sim.host, f"{sim.me} {ROW}")
    assert list(buttons(reply)) == ["Tell me privately"]
