"""Deadlines, limits and places that only Discord's side of the socket can show. One bot plays them all."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest
import pytest_asyncio

from tests.wire import playing
from tests.wire.faults import Fault
from tests.wire.payloads import LOADING, TABLE, Channel, snowflake
from tests.wire.playing import (
    APOLOGY,
    DATABASE,
    first_card,
    labels,
    new_server,
    person,
    pile_of,
    private_reply,
    reply,
    started,
)
from tests.wire.scripts import (
    HAND,
    REVEALED,
    ROW,
    SECRET,
    Table,
    challenge,
    crowd_by_button,
    sandwich_by_button,
)
from tests.wire.standin import StandIn, until

pytestmark = pytest.mark.asyncio(loop_scope="module")

DEFERRED_REPLY, DEFERRED_EDIT, FORM = 5, 6, 9


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(tmp_path_factory):
    async with (
        StandIn(realistic=True) as standin,
        started(standin, tmp_path_factory.mktemp("delivery")) as bot,
    ):
        yield bot


@pytest.fixture
def discord(bot):
    already = len(bot.output)
    yield bot.standin
    bot.standin.mend()
    assert "Traceback" not in bot.output[already:]
    assert "Unexpected" not in bot.output[already:]


@pytest_asyncio.fixture(loop_scope="module")
async def table(discord):
    return Table(discord, await new_server(discord))


@contextmanager
def database_locked(bot):
    with closing(sqlite3.connect(bot.log.parent / DATABASE, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def refusal(status, code, **more):
    return {"status": status, "body": {"code": code, "message": "Injected", **more}}


async def test_slow_work_is_deferred_in_private_and_its_board_is_still_public(discord, bot, table):
    with database_locked(bot):
        discord.slash("assistant", person(), cards=HAND)  # holds the one connection for a second
        command = await discord.slash("assistant", table.host, table.channel, cards=HAND).answered()
        assert command.type == DEFERRED_REPLY
        assert command.message.ephemeral
        assert command.message.flags & LOADING  # a defer is no receipt
    await until(lambda: table.board or APOLOGY in command.message.text)
    assert table.board is None or "7♣" in command.message.text  # a crowded machine may outlast the store


@pytest.mark.parametrize(("cards", "is_public"), [(ROW, True), ("3C 3C", False)])
async def test_a_deferred_magician_answers_in_public_and_refuses_in_private(discord, table, cards, is_public):
    discord.inject(Fault(delay=600, channel=table.channel.id))
    command = await discord.slash("magician", table.host, table.channel, cards=cards).answered()
    assert command.type == DEFERRED_REPLY
    await until(lambda: command.message.text)
    if is_public:
        await table.sees(SECRET)
    assert [message.ephemeral for message in table.messages] == [True, False][: 1 + is_public]


async def test_a_form_is_never_deferred(discord, table):
    await table.slash("magician", "Tell me the row")
    discord.cut("POST", "/callback")
    assert (await discord.press(table.board, "Tell me the row", table.host).answered()).type == FORM


async def test_a_hand_is_never_sent_by_the_channel_when_its_token_is_lost(discord, table):
    discord.fail("POST", "/callback", 404, 10062)
    await table.slash("assistant", "Reveal", cards=HAND)
    assert table.messages == [table.board]
    assert "7♣" not in table.board.text


async def test_a_late_acknowledgement_does_not_stop_a_crowds_count(discord, table):
    await table.slash("sandwich", "deal 1", everyone=True)
    discord.fail("POST", "/callback", 404, 10062)
    for _ in range(31):
        discord.press(table.board, "Pile 1", person())
    await table.sees("31 answers")


async def test_reveal_overtakes_a_rate_limited_count(discord, table):
    await table.slash("assistant", "Reveal", cards=HAND)
    limited = discord.fail("PATCH", "^/channels/", 429, times=1000, retry_after=600)
    await table.name_the_card("Guess", table.guest)
    await until(lambda: limited.left < 1000)
    await table.press("Reveal", SECRET)


async def test_a_count_that_lands_after_the_reveal_is_drawn_over(discord, table):
    await table.slash("assistant", "Reveal", cards=HAND)
    [asked] = discord.history[table.channel.id][-1:]
    held = discord.hold("PATCH", "^/channels/")
    await table.name_the_card("Guess", table.guest)
    await until(lambda: not held.left)
    await table.press("Reveal", SECRET)
    held.released.set()
    await table.sees(SECRET)
    await until(lambda: not labels(asked))


async def test_giving_up_during_a_global_rate_limit_blocks_nothing_later(discord, table):
    discord.fail("POST", "^/channels/", 429, retry_after=600).body["global"] = True
    await table.say("sandwich", "question 1")


async def test_an_answer_counts_while_the_bot_is_still_waiting_out_its_boards_rate_limit(discord, table):
    for _ in range(4):
        await reply(discord.say("hello", person(), table.channel, mention=True))
    await table.say("sandwich", "question 1")
    await table.say(pile_of(first_card(table.board), table.board), "question 2")


async def test_an_answer_does_not_count_for_a_board_that_was_not_yet_repaired(discord, table):
    await table.slash("sandwich", "question 1")
    card = first_card(table.board)
    discord.fail("POST", "/callback", 404, 10062)
    held = discord.hold("PATCH", "^/channels/")
    discord.press(table.board, pile_of(card, table.board), table.host)
    await until(lambda: not held.left)
    again = await reply(discord.say("pile 1", table.host, table.channel, mention=True))
    assert ("not counted" in again.text, "question 2" in again.text) == (True, True)
    held.released.set()
    await until(lambda: [message for message in table.messages if labels(message)] == [again])
    await table.say(pile_of(card, table.board), f"{REVEALED}.*{card}")


@pytest.mark.parametrize(("status", "code"), [(403, 400001), (400, 50035)])
async def test_a_game_goes_on_in_text_when_pictures_are_refused(discord, table, status, code):
    discord.inject(Fault(left=1000, uploads_only=True, **refusal(status, code)))
    assert table.shows(await sandwich_by_button(table))
    await table.say("sandwich", "question 1")
    assert [message.attachments for message in table.messages] == [[], []]


@pytest.mark.parametrize("script", [crowd_by_button, challenge])
async def test_counts_are_true_in_a_private_thread_that_the_bot_has_not_joined(discord, bot, script):
    table = Table(discord, Channel(snowflake(), TABLE.guild, parent=TABLE.id, private=True))
    assert table.shows(await script(table))
    assert "50001" not in bot.output


async def test_a_group_game_that_is_forced_private_says_so_once(discord):
    channel, host = Channel(snowflake(), 7 << 22, joined=False, forces_private=True), person()
    solo = discord.slash("sandwich", host, channel)
    command = await discord.slash("challenge", host, channel).answered()
    await until(lambda: command.followups)
    assert "Only you can see this game" in command.followups[0].text
    await playing.private_reply(discord.press(command.message, "Reveal", host))
    await asyncio.sleep(1)
    assert sum("Only you" in message.text for message in discord.history[channel.id]) == 1
    assert solo.followups == []


async def test_nobody_is_told_to_try_again_for_a_move_that_was_saved(discord, table):
    await table.slash("sandwich", "question 1")
    discord.inject(Fault(path="/callback", **refusal(403, 50013)))
    discord.inject(Fault("PATCH", left=1000, **refusal(403, 50013)))
    press = discord.press(table.board, "Pile 1", table.host)
    discord.inject(Fault("POST", "^/channels/", left=1000, **refusal(403, 50013)))
    told = await private_reply(press)
    assert "nothing is lost" in told.text
    discord.mend()
    await table.press("Pile 1", "question 2")
    assert "Pile 1" in labels(table.board)


async def test_a_rejection_is_logged_with_its_route_code_and_field(discord, bot, table):
    fields = {"data": {"components": {"0": {"content": {"_errors": [{"code": "BAD", "message": HAND}]}}}}}
    discord.inject(Fault(path="/callback", **refusal(400, 50035, errors=fields)))
    await table.slash("sandwich", "question 1")
    await bot.logged("POST /interactions/*/*/callback, HTTP 400, code 50035, field data.components.0.content")
    assert HAND not in bot.output
    assert "token-" not in bot.output


async def test_my_hand_is_not_left_in_a_dm_when_its_token_is_lost(discord):
    table = Table(discord, Channel(snowflake()))
    await table.slash("assistant", "`3♣", cards=HAND)
    discord.fail("POST", "/callback", 404, 10062)
    await table.do(discord.press, table.board, "My hand", table.host)
    await table.choose(table.board, "My hand", table.host, SECRET)
    assert [message for message in table.messages if not message.ephemeral] == [table.board]
