import json
import re

import pytest

from bot.pictures import draw
from bot.tricks import TRICKS, trick_for
from bot.ui.formatting import spoken
from bot.ui.pieces import from_spelling
from bot.ui.scenes import Row
from tests.e2e import raw
from tests.e2e.simulation import buttons, named, numbers, pieces, row, secret_of, shown, text


def answer(sim, key="classic"):
    return secret_of(row(sim.board), key)


async def test_solvers_are_listed_in_order_with_times_then_ranked(sim):
    await sim.slash(sim.host, "challenge")
    await sim.guess(sim.bob, *answer(sim))
    await sim.guess(sim.cat, row(sim.board)[0])
    await sim.restart()
    await sim.guess(sim.ann, *answer(sim))
    right, wrong = (text(sim.last(person)) for person in (sim.ann, sim.cat))
    assert (pieces(right), pieces(wrong)) == (answer(sim), row(sim.board)[:1])
    assert re.sub("`.*`", "", right) == re.sub("`.*`", "", wrong)
    assert numbers(text((await sim.slash(sim.ann, "stats")).response)) == []
    await sim.at_once(*[(sim.host, sim.board, "Reveal")] * 2)
    assert re.findall(r"(\d)\. (<@\d+>)\D+([\d.]+)", text(sim.board)) == [
        ("1", sim.bob.mention, "6.0"),
        ("2", sim.ann.mention, "18.0"),
    ]

    await sim.at_once(*[(sim.host, sim.board, "Next")] * 2)
    first, revealed, _ = sim.public()
    assert (buttons(first), list(buttons(revealed))) == ({}, ["How?"])
    assert shown(row(first)[0]) in await sim.told(sim.host, "How?")
    await sim.guess(sim.ann, *answer(sim))
    await sim.press(sim.host, "Reveal")

    await sim.slash(sim.cat, "leaderboard")
    assert re.findall(r"(<@\d+>): (\d+)", text(sim.board)) == [
        (sim.ann.mention, "2"),
        (sim.bob.mention, "1"),
    ]


async def test_an_open_row_is_told_only_in_private(sim):
    other = sim.guild.create_text_channel("other")
    await sim.slash(sim.host, "challenge")
    cards, board, secret = " ".join(row(sim.board)), sim.board, answer(sim)
    await sim.ann.slash(other, "magician")
    form = await sim.press(sim.ann, "Tell me the row", channel=other)
    offers = [
        (await sim.ann.submit_modal(form, {"text": cards})).response,
        (await sim.ann.slash(other, "magician", cards=cards.lower())).response,
        (await sim.ann.context_menu(sim.channel, "Name the fifth card", board)).response,
        (await sim.ann.context_menu(other, "Name the fifth card", await sim.bob.send(other, cards))).response,
        *await sim.say(sim.ann, f"{sim.me} {cards}"),
    ]
    assert [(list(buttons(each)), pieces(text(each))) for each in offers] == [(["Tell me privately"], [])] * 5
    assert named((await sim.env.create_user("far").slash("magician", cards=cards)).response) == []
    await sim.press(sim.host, "Reveal")
    assert named((await sim.ann.slash(other, "magician", cards=cards)).response) == secret


@pytest.mark.parametrize("key", TRICKS)
@pytest.mark.parametrize("game", ["assistant", "challenge", "show"])
async def test_a_bystander_receives_nothing_of_the_secret_before_the_reveal(sim, game, key):
    await sim.slash(sim.host, game, trick=key)
    if game == "show":
        await sim.press(sim.bob, "Volunteer")
        await sim.press(sim.cat, "Assistant")
        await sim.press(sim.host, "Start")
        await sim.press(sim.bob, "Deal for me")
        await sim.press(sim.cat, "My hand")
        await sim.lay_correctly(sim.cat, key, pieces(text(sim.last(sim.cat)).splitlines()[1]))
    elif game == "assistant":
        await sim.press(sim.host, "My hand")
    secret = answer(sim, key)
    await sim.guess(sim.ann, *secret)

    def traces():
        received = json.dumps(raw.public_events(sim.env), ensure_ascii=False).replace("\ufe0e", "")
        ids = " ".join(re.findall(r'"(?:custom_id|filename)": "(?:1:act:\w+:\d+)?([^"]*)"', received))
        found = [piece for piece in secret if f"`{shown(piece)}`" in received or piece in ids]
        return found + [
            piece for piece in secret if re.search(rf"{spoken(from_spelling(piece))}\b", received)
        ]

    assert traces() == []
    covered = draw(Row(tuple(map(from_spelling, row(sim.board))), trick_for(key).covered))
    assert await sim.board.attachments[0].read() == covered
    await sim.press(sim.host, "Reveal")
    assert set(traces()) == set(secret)


async def test_a_next_that_failed_to_post_offers_another(sim):
    sim.expected_logs.append("HTTP 403")
    await sim.slash(sim.host, "challenge")
    await sim.press(sim.host, "Reveal")
    for path in ("/webhooks/*", "/channels/*/messages"):
        sim.env.inject_error("POST", path, status=403)
    for label in ("Next", "Next", "Deal another"):
        await sim.press(sim.host, label)
    assert "Guess" in buttons(sim.board)
