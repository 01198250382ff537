"""Shards in one process and in several, and the servers that come and go."""

import asyncio
import resource
import sqlite3
from contextlib import closing

import pytest

from tests.wire import playing
from tests.wire.payloads import DM, TABLE, Channel, snowflake
from tests.wire.playing import DATABASE, READY, next_board, person, reply, scores_of, started
from tests.wire.process import running
from tests.wire.standin import StandIn, until


def server(number, **options):
    """A channel in a server of its own, on shard `number % count`."""
    return Channel(snowflake(), number << 22, **options)


async def test_one_process_runs_as_many_shards_as_discord_asks_for(tmp_path):
    channels = [server(30), server(31), server(32)]
    async with StandIn(shards=3, channels=channels) as discord, started(discord, tmp_path):
        for channel in (*channels, DM):
            await playing.finish_sandwich(discord, *await playing.sandwich(discord, channel))
    assert [(session.shard, session.count) for session in discord.sessions] == [(0, 3), (1, 3), (2, 3)]


async def test_two_processes_start_together_and_share_conventions(tmp_path, postgres_url):
    even, odd, user = server(10), server(11), person()
    shared = {"DATABASE_URL": "postgres://" + postgres_url.partition("://")[2], "SHARD_COUNT": "2"}
    async with StandIn(channels=[even, odd]) as discord:
        gate = discord.hold("GET", "/oauth2/applications", times=2)  # the last step before the database
        async with (
            running(discord, tmp_path, {**shared, "SHARD_IDS": "0"}) as first,
            running(discord, tmp_path, {**shared, "SHARD_IDS": "1"}) as second,
        ):
            await until(lambda: not gate.left, 60)
            gate.released.set()
            await asyncio.gather(first.logged(READY), second.logged(READY))

            async def named_on_odd():
                return (await reply(discord.slash("magician", user, odd, cards="3C 8H KS 3D"))).text

            assert "seven of clubs" in await named_on_odd()
            panel = await reply(discord.slash("convention", user, even))
            await discord.press(panel, "1:convention:0:0:set:direction", user, ["down"]).answered()
            assert "queen of clubs" in await named_on_odd()
            await until(lambda: discord.syncs)
    assert sorted((session.shard, session.count) for session in discord.sessions) == [(0, 2), (1, 2)]
    assert len(discord.syncs) == 1
    assert [len(bot.output.splitlines()) for bot in (first, second)] == [2, 2]


async def leave_a_score_and_a_game(discord, channel):
    host, solver = person(), person()
    board = await reply(discord.slash("challenge", host, channel))
    await playing.guess(discord, board, solver)
    await next_board(discord.press(board, "Reveal", host))
    return solver, await playing.sandwich(discord, channel)


async def test_only_a_server_that_removed_the_bot_loses_its_rows(tmp_path):
    def members():
        with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
            return {guild for (guild,) in database.execute("SELECT guild FROM memberships")}

    in_outage, other_shard, never_joined = server(2), server(3), server(4, joined=False)
    kicks_online, kicks_offline, joins_late = server(6), server(8), server(10)
    kept, gone = [TABLE, in_outage, other_shard, never_joined], [kicks_online, kicks_offline, joins_late]
    async with StandIn(shards=2, channels=[*kept, kicks_online, kicks_offline]) as discord:
        async with started(discord, tmp_path):
            discord.join(joins_late)
            left = {channel: await leave_a_score_and_a_game(discord, channel) for channel in kept + gone}
            await until(lambda: len(members()) == 6)
            discord.kick(kicks_online)
            await until(lambda: kicks_online.guild not in members())
        discord.kick(kicks_offline)
        discord.kick(joins_late)
        discord.unavailable.add(in_outage.guild)

        async with started(discord, tmp_path, SHARD_COUNT="2", SHARD_IDS="0"):
            await until(lambda: members() == {TABLE.guild, in_outage.guild, other_shard.guild})
            for channel, (solver, _) in left.items():
                assert await scores_of(discord, solver) == (channel in kept)
            for channel in (TABLE, in_outage, never_joined):
                await playing.finish_sandwich(discord, *left[channel][1])
            for channel in gone:
                board, user, _ = left[channel][1]
                assert "packed away" in (await reply(discord.press(board, "Pile 1", user))).text


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
async def test_more_presses_at_once_than_the_process_may_open_files(discord, tmp_path):
    async with started(discord, tmp_path) as bot:
        resource.prlimit(bot.process.pid, resource.RLIMIT_NOFILE, (256, 256))
        board, _, _ = await playing.crowd(discord)
        discord.delay("POST", "/callback", 0.5, times=300)  # so that the replies overlap
        presses = [discord.press(board, "Pile 2", person()) for _ in range(300)]
        await until(lambda: all(press.message for press in presses), 60)
        assert all("Got it" in press.message.text for press in presses)
