import json
import re

import pytest

from bot.pictures import draw
from bot.pieces import spoken
from bot.scenes import Row
from bot.tricks import TRICKS, trick_for
from tests.e2e import raw
from tests.e2e.stage import buttons, pieces, row, shown, text


def answer(stage, key="classic"):
    return trick_for(key).identify(tuple(row(stage.board)))


async def test_solvers_are_listed_in_order_with_times_then_ranked(stage):
    await stage.slash(stage.host, "challenge")
    await stage.guess(stage.bob, *answer(stage))
    await stage.guess(stage.cat, row(stage.board)[0])
    await stage.restart()
    await stage.guess(stage.ann, *answer(stage))
    assert text(stage.last(stage.ann))[:16] == text(stage.last(stage.cat))[:16] == "Your guess is in"
    assert "Nothing yet" in text((await stage.slash(stage.ann, "stats")).response)
    await stage.at_once(*[(stage.host, stage.board, "Reveal")] * 2)
    assert f"1. {stage.bob.mention} in 6.0 s\n2. {stage.ann.mention} in 18.0 s" in text(stage.board)

    await stage.at_once(*[(stage.host, stage.board, "Next")] * 2)
    first, revealed, _ = stage.public()
    assert (buttons(first), list(buttons(revealed))) == ({}, ["How?"])
    assert shown(row(first)[0]) in await stage.told(stage.host, "How?")
    await stage.guess(stage.ann, *answer(stage))
    await stage.press(stage.host, "Reveal")

    await stage.slash(stage.cat, "leaderboard")
    assert re.findall(r"(<@\d+>): (\d) solved", text(stage.board)) == [
        (stage.ann.mention, "2"),
        (stage.bob.mention, "1"),
    ]


async def test_no_magician_for_an_open_row_in_that_server(stage):
    other = stage.guild.create_text_channel("other")
    await stage.slash(stage.host, "challenge")
    cards, board = " ".join(row(stage.board)), stage.board
    await stage.ann.slash(other, "magician")
    form = await stage.press(stage.ann, "Tell me the row", channel=other)
    refusals = [
        (await stage.ann.submit_modal(form, {"text": cards})).response,
        (await stage.ann.slash(other, "magician", cards=cards.lower())).response,
        (await stage.ann.context_menu(stage.channel, "Name the fifth card", board)).response,
        (
            await stage.ann.context_menu(other, "Name the fifth card", await stage.bob.send(other, cards))
        ).response,
        *await stage.say(stage.ann, f"{stage.me} {cards}"),
    ]
    assert ["Nice try" in text(refusal) for refusal in refusals] == [True] * 5
    assert "hiding" in text((await stage.env.create_user("far").slash("magician", cards=cards)).response)
    await stage.press(stage.host, "Reveal")
    assert "hiding" in text((await stage.ann.slash(other, "magician", cards=cards)).response)


@pytest.mark.parametrize("key", TRICKS)
@pytest.mark.parametrize("game", ["assistant", "challenge", "show"])
async def test_a_bystander_receives_nothing_of_the_secret_before_the_reveal(stage, game, key):
    await stage.slash(stage.host, game, trick=key)
    if game == "show":
        await stage.press(stage.bob, "Volunteer")
        await stage.press(stage.cat, "Assistant")
        await stage.press(stage.host, "Start")
        await stage.press(stage.bob, "Deal for me")
        await stage.press(stage.cat, "My hand")
        await stage.lay_correctly(
            stage.cat, trick_for(key), pieces(text(stage.last(stage.cat)).splitlines()[1])
        )
    elif game == "assistant":
        await stage.press(stage.host, "My hand")
    secret = answer(stage, key)
    await stage.guess(stage.ann, *secret)

    def traces():
        received = json.dumps(raw.public_events(stage.env), ensure_ascii=False).replace("\ufe0e", "")
        ids = " ".join(re.findall(r'"(?:custom_id|filename)": "(?:1:act:\w+:\d+)?([^"]*)"', received))
        found = [piece for piece in secret if f"`{shown(piece)}`" in received or piece in ids]
        return found + [piece for piece in secret if re.search(rf"{spoken(piece)}\b", received)]

    assert traces() == []
    covered = draw(Row(tuple(row(stage.board)), trick_for(key).covered))
    assert await stage.board.attachments[0].read() == covered
    await stage.press(stage.host, "Reveal")
    assert set(traces()) == set(secret)


async def test_a_next_that_failed_to_post_offers_another(stage):
    stage.expected_logs.append("HTTP 503")
    await stage.slash(stage.host, "challenge")
    await stage.press(stage.host, "Reveal")
    stage.env.inject_error("POST", "/webhooks/*", status=503)
    for label in ("Next", "Next", "Deal another"):
        await stage.press(stage.host, label)
    assert "Guess" in buttons(stage.board)
