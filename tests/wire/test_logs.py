"""No token and no hidden card reaches the log, at its most talkative and whatever goes wrong."""

import re
import signal
import sqlite3
from contextlib import closing

from tests.wire.payloads import ALICE, TABLE, Channel, snowflake
from tests.wire.playing import APOLOGY, DATABASE, next_board, private_reply, reply, started
from tests.wire.standin import TOKEN

HAND = "3C 7C KS 3D 8H"
HIDDEN = re.compile(r"\b7C\b|7♣|7\\u2663|seven of clubs", re.IGNORECASE)


def tamper(folder, statement):
    with closing(sqlite3.connect(folder / DATABASE, timeout=30)) as other, other:
        other.execute(statement)


def deal_elsewhere(discord):
    """Where it is in play already, the hand would start no game."""
    return discord.slash("assistant", ALICE, Channel(snowflake(), TABLE.guild), cards=HAND)


async def test_debug_logs_keep_every_secret(discord, tmp_path):
    async with started(discord, tmp_path, LOG_LEVEL="DEBUG") as bot:
        dealt = discord.slash("assistant", cards=HAND)
        board = await next_board(dealt)
        assert HIDDEN.search(dealt.message.text)
        await reply(discord.slash("assistant", cards=f"{HAND} 7C"))
        await reply(discord.slash("retired", cards=HAND))
        await reply(discord.press(board, "7C", stale=True))

        for path in ("/callback", "/webhooks/"):
            discord.fail("POST", path, 429)
        await next_board(deal_elsewhere(discord))
        discord.fail("POST", "/callback", 400, 50035).body["message"] = f"Invalid Form Body: {HAND}"
        assert HIDDEN.search((await private_reply(discord.press(board, "My hand"))).text)
        discord.cut("POST", "/callback")
        assert HIDDEN.search((await private_reply(discord.press(board, "My hand"))).text)
        discord.session().drop()

        tamper(tmp_path, "CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT RAISE(ABORT, 'full'); END")
        assert APOLOGY in (await reply(deal_elsewhere(discord))).text
        tamper(tmp_path, """UPDATE games SET state = '{"secret": "7C"}'""")
        assert APOLOGY in (await reply(discord.press(board, "Reveal", ALICE))).text

        bot.send(signal.SIGTERM)
        assert await bot.exited() == 0
    for error in ("code 50035", "The database failed", "Unexpected ValidationError"):
        assert error in bot.output
    assert TOKEN not in bot.output
    assert not re.search(r"token-\d", bot.output)
    assert not HIDDEN.search(bot.output)
