"""Whatever Discord refuses, the process lives and the game can be finished. One bot sits through it all."""

from dataclasses import replace

import pytest
import pytest_asyncio

from tests.wire import playing
from tests.wire.payloads import TABLE, Channel, snowflake
from tests.wire.playing import labels, next_board, person, pile_of, reply, started
from tests.wire.standin import Fault, StandIn, until

pytestmark = pytest.mark.asyncio(loop_scope="module")

THREAD = Channel(snowflake(), TABLE.guild, parent=TABLE.id)
REFUSED = "Discord refused a request"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(tmp_path_factory):
    async with (
        StandIn(channels=[TABLE, THREAD]) as standin,
        started(standin, tmp_path_factory.mktemp("faults")) as bot,
    ):
        yield bot


@pytest.fixture
def discord(bot):
    already = len(bot.output)
    yield bot.standin
    bot.standin.mend()
    assert bot.process.returncode is None
    assert "Unexpected" not in bot.output[already:]
    assert "Traceback" not in bot.output[already:]


def refuse_everything(discord, status, code, path=""):
    return [discord.fail(method, path, status, code, times=1000) for method in ("POST", "PATCH")]


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_refused_response_is_sent_again(discord, status):
    game = await playing.sandwich(discord)
    fault = discord.fail("POST", "/callback", status)
    await playing.finish_sandwich(discord, *game)
    assert not fault.left


@pytest.mark.parametrize("status", [429, 502, 503])
async def test_a_typed_game_survives_a_refused_edit(discord, status):
    user = person()
    board = await reply(discord.say("sandwich", user, mention=True))
    card = playing.first_card(board)
    fault = discord.fail("PATCH", f"/messages/{board.id}", status)
    below = await reply(discord.say(pile_of(card, board), user, mention=True))
    await until(lambda: not fault.left)
    await playing.finish_sandwich(discord, below, user, card)


async def test_a_retried_edit_does_not_land_on_a_newer_one(discord):
    first, second = person(), person()
    board = await reply(discord.slash("show", first))
    fault = discord.fail("POST", "/callback", 500)
    retried = discord.press(board, "Assistant", first)
    await until(lambda: not fault.left)
    await discord.press(board, "Magician", second).answered()
    await retried.answered()
    await until(lambda: f"<@{second.id}>" in board.text)
    assert f"lays the row: <@{first.id}>" in board.text


async def test_a_deleted_board_is_posted_again_for_a_typed_answer(discord):
    board, user, card = await playing.sandwich(discord)
    discord.delete(board)
    again = await reply(discord.say(pile_of(card, board), user, mention=True))
    assert "question 2" in again.text
    await playing.finish_sandwich(discord, again, user, card)


async def test_a_host_can_bring_back_a_deleted_board(discord):
    board, host, card = await playing.crowd(discord)
    discord.delete(board)
    afresh = discord.slash("sandwich", host, everyone=True)
    await until(lambda: afresh.followups)
    again = await next_board(discord.press(afresh.followups[0], "Bring it back", host))
    await playing.finish_crowd(discord, again, host, card)


async def test_a_game_goes_on_once_its_thread_is_unlocked(discord, bot):
    board, user, card = await playing.sandwich(discord, THREAD)
    refusals = bot.output.count(REFUSED)
    refuse_everything(discord, 403, 160005)
    discord.press(board, pile_of(card, board), user)
    await bot.logged(REFUSED, refusals + 2)  # the edit, then the apology
    discord.mend()
    await playing.finish_sandwich(discord, board, user, card)


async def test_a_board_that_a_locked_thread_refused_is_posted_at_the_next_press(discord):
    board, host, card = await playing.crowd(discord, THREAD)
    lost = discord.press(board, "Deal again", host)
    discord.fail("POST", f"token-{lost.id}", 403, 160005, times=1000)
    by_channel = discord.fail("POST", "^/channels/", 403, 160005)
    await until(lambda: not by_channel.left)
    assert "Deal again" in labels(board)
    await playing.finish_crowd(discord, board, host, card)


async def test_games_finish_by_button_after_every_permission_is_lost(discord):
    alone, together = await playing.sandwich(discord), await playing.crowd(discord)
    refuse_everything(discord, 403, 50001, "^/channels/")
    alone[0].channel = together[0].channel = replace(TABLE, permissions=0)
    await playing.finish_sandwich(discord, *alone)
    assert alone[0].attachments == []
    await playing.finish_crowd(discord, *together)


async def test_a_forbidden_message_is_not_tried_again(discord):
    fault = discord.fail("POST", "^/channels/", 403, 50013, times=1000)
    discord.say("sandwich", person(), mention=True)
    await until(lambda: fault.left < 1000)
    await playing.finish_sandwich(discord, *await playing.sandwich(discord))
    assert fault.left == 999


async def test_a_flood_slows_only_the_person_flooding(discord):
    flooder = person()
    flood = [discord.slash("forget", flooder) for _ in range(200)]
    game = await playing.sandwich(discord)
    slowed = ["My hands need a rest" in (await reply(each)).text for each in flood]
    assert not any(slowed[:100])
    assert any(slowed)
    await playing.finish_sandwich(discord, *game)


async def doubled_board(discord, channel):
    """A crowd's second board, whose follow-up arrived and was sent again."""
    board, host, card = await playing.crowd(discord, channel)
    press = discord.press(board, "Deal again", host)
    discord.inject(Fault("POST", f"^/webhooks/.*token-{press.id}$", cut=True))
    await until(lambda: len(press.followups) == 2)
    return *press.followups, host, card


async def test_a_board_that_a_lost_reply_doubled_loses_its_buttons(discord):
    double, board, host, card = await doubled_board(discord, TABLE)
    await until(lambda: not labels(double), 10)
    await playing.finish_crowd(discord, board, host, card)


async def test_where_the_channel_is_out_of_reach_it_loses_them_when_it_is_pressed(discord):
    double, board, host, card = await doubled_board(discord, Channel(snowflake(), 7 << 22, joined=False))
    await until(lambda: discord.requests[-1][0] == "PATCH")  # the first board is retired last
    await discord.press(double, pile_of(card, double), host).answered()
    await until(lambda: not labels(double), 10)
    await playing.finish_crowd(discord, board, host, card)
