"""A database that fails in play costs an apology and a log line, and the game goes on afterwards."""

import asyncio
import os
import signal
import sqlite3
from contextlib import asynccontextmanager, closing

import psycopg
from sqlalchemy import make_url

from tests.wire import playing
from tests.wire.playing import APOLOGY, DATABASE, pile_of, private_reply, started
from tests.wire.proxy import Proxy
from tests.wire.standin import until

FAILED = "ERROR fifthcard: The database failed"


@asynccontextmanager
async def games_in_play(discord, bot):
    """More games than the pool has connections. Gives a press on each that must fail, then finishes them."""
    games = [await playing.sandwich(discord) for _ in range(20)]

    async def press_in_vain():
        failures = bot.output.count(FAILED)
        for press in [discord.press(board, pile_of(card, board), user) for board, user, card in games]:
            assert APOLOGY in (await private_reply(press)).text
        assert bot.output.count(FAILED) >= failures + len(games)

    yield press_in_vain
    for game in games:
        await playing.finish_sandwich(discord, *game)
    assert "Traceback" not in bot.output


async def test_sqlite_locked_by_another_program(discord, tmp_path):
    async with started(discord, tmp_path) as bot, games_in_play(discord, bot) as press_in_vain:
        with closing(sqlite3.connect(tmp_path / DATABASE, timeout=30)) as other:
            other.execute("BEGIN IMMEDIATE")
            await press_in_vain()


async def test_postgres_terminating_cut_off_and_silent(discord, tmp_path, postgres_url):
    name = make_url(postgres_url).database
    async with Proxy(postgres_url) as proxy, started(discord, tmp_path, DATABASE_URL=proxy.url) as bot:
        async with games_in_play(discord, bot) as press_in_vain:
            admin = await psycopg.AsyncConnection.connect(os.environ["TEST_POSTGRES_URL"], autocommit=True)
            await admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            await admin.execute(
                "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = %s", [name]
            )
            await press_in_vain()
            await admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
            await admin.close()
        for outage in (proxy.refuse, proxy.freeze):
            async with games_in_play(discord, bot) as press_in_vain:
                outage()
                await press_in_vain()
                proxy.mend()
        proxy.freeze()
        bot.send(signal.SIGTERM)
        assert await bot.exited() == 0


async def test_games_are_played_at_once_behind_pgbouncer(discord, tmp_path, pgbouncer_url):
    async with started(discord, tmp_path, DATABASE_URL=pgbouncer_url) as bot:
        games = await asyncio.gather(*(playing.sandwich(discord) for _ in range(10)))
        await asyncio.gather(*(playing.finish_sandwich(discord, *game) for game in games))
        await playing.finish_crowd(discord, *await playing.crowd(discord))
    assert "ERROR" not in bot.output
    assert "PostgreSQL database cards on 127.0.0.1" in bot.output
    assert "p@ss" not in bot.output
    assert "p%40ss" not in bot.output


async def test_a_process_paused_in_mid_request_does_not_blame_the_database(discord, tmp_path, postgres_url):
    async with Proxy(postgres_url) as proxy, started(discord, tmp_path, DATABASE_URL=proxy.url) as bot:
        board, user, card = await playing.sandwich(discord)
        proxy.freeze()
        press = discord.press(board, pile_of(card, board), user)
        await asyncio.sleep(0.2)
        bot.send(signal.SIGSTOP)
        proxy.mend()
        await asyncio.sleep(2.1)
        bot.send(signal.SIGCONT)
        await until(lambda: "question 2" in board.text)
        assert press.followups == []
    assert FAILED not in bot.output
