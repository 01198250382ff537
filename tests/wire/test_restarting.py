"""A supervisor may restart the bot for ever, and the day's identifies are never all spent."""

import signal

import pytest

from bot.chat.hosting.identifies import Allowance
from tests.wire.playing import READY
from tests.wire.portal import Portal
from tests.wire.process import running

DAY = 86_400
WAITING = "identifies are left"


@pytest.mark.parametrize("shards", [1, 2, 16, 200])
@pytest.mark.parametrize("life", [1, 10, 60])
def test_a_day_of_crashes_leaves_identifies_in_hand(shards, life):
    now, remaining = 0, 1000
    while (now := now + Allowance(remaining, 1000, DAY - now, shards).pause) < DAY:
        remaining -= shards
        now += life
    assert 100 <= remaining < 500


def test_a_bot_that_is_mended_in_the_middle_of_such_a_day_is_back_within_minutes():
    assert Allowance(500, 1000, DAY, 1).pause == 0
    assert 0 < Allowance(499, 1000, DAY, 1).pause < 240


async def test_with_few_left_it_waits_for_discord_to_renew_them(tmp_path):
    async with Portal() as discord:
        discord.remaining, discord.reset_after = 100, 10
        async with running(discord, tmp_path) as bot:
            await bot.logged(WAITING, times=2)
            assert discord.sessions == []
            discord.remaining = 1000
            await bot.logged(READY)


async def test_with_half_spent_it_pauses_and_then_starts(tmp_path):
    async with Portal() as discord:
        discord.remaining, discord.reset_after = 400, 60_000
        async with running(discord, tmp_path) as bot:
            await bot.logged(READY)
        assert bot.output.count(WAITING) == 1


async def test_it_can_be_stopped_while_it_waits(tmp_path):
    async with Portal() as discord:
        discord.remaining, discord.reset_after = 3, 1000 * DAY
        async with running(discord, tmp_path, {"SHARD_COUNT": "2", "SHARD_IDS": "1"}) as bot:
            await bot.logged(WAITING)
            bot.send(signal.SIGTERM)
            assert await bot.exited() == 0
        assert discord.sessions == []
        assert "Traceback" not in bot.output
