"""More presses than can be answered cost only the excess."""

import asyncio
import re

from tests.wire.payloads import TABLE
from tests.wire.playing import person, started
from tests.wire.scripts import Table
from tests.wire.standin import StandIn

PRESSES = 5000  # more than the bot's connections can carry in three seconds, on any machine


def counted(table):
    return int(re.search(r"([\d,]+) answers?", table.board.text)[1].replace(",", ""))


async def test_a_press_that_is_too_late_is_neither_played_nor_answered(tmp_path):
    async with StandIn(realistic=True) as discord, started(discord, tmp_path) as bot:
        table = Table(discord, TABLE)
        await table.slash("sandwich", "deal 1", everyone=True)
        presses = [discord.press(table.board, "Pile 1", person()) for _ in range(PRESSES)]
        await bot.logged("overloaded")
        requests = None
        while requests != discord.requests_about[TABLE.id]:
            requests = discord.requests_about[TABLE.id]
            await asyncio.sleep(3)
        answered = sum(press.done.is_set() for press in presses)
        await table.wait(lambda: counted(table) >= answered)  # the count's edit may be waiting to try again
        assert 0 < answered <= counted(table) < PRESSES
        assert requests < PRESSES
        await table.press("Deal again", "deal 2")
    assert bot.output.count("overloaded") == 1
