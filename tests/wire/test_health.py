"""`fifthcard health`, beside the real process."""

import signal
import socket
import sqlite3
from contextlib import closing

import pytest
from aiohttp import web

from tests.wire.playing import DATABASE, started
from tests.wire.process import running
from tests.wire.standin import StandIn, until

WELL = (0, "Discord is connected. The database answers.")


class Closable(StandIn):
    """Its gateway can turn connections away."""

    is_closed = False
    turned_away = 0

    async def _gateway(self, request):
        self.turned_away += self.is_closed
        return web.Response(status=503) if self.is_closed else await super()._gateway(request)


@pytest.fixture
async def discord():
    async with Closable() as standin:
        yield standin


@pytest.fixture
def port():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return str(free.getsockname()[1])


@pytest.fixture
def health(discord, tmp_path):
    async def ask(port):
        async with running(discord, tmp_path, {"HEALTH_PORT": port}, ["bot.cli:main", "health"]) as probe:
            return await probe.exited(), probe.output.strip()

    return ask


async def test_it_follows_the_database_and_the_connection(discord, tmp_path, health, port):
    async with started(discord, tmp_path, HEALTH_PORT=port) as bot:
        assert await health(port) == WELL
        with closing(sqlite3.connect(tmp_path / DATABASE, timeout=30)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert await health(port) == (1, "Discord is connected. The database does NOT answer.")
        discord.is_closed = True
        discord.session().drop()
        await until(lambda: discord.turned_away)
        assert await health(port) == (1, "Discord is NOT connected. The database answers.")
        discord.is_closed = False
        await until(lambda: discord.session().resumes or len(discord.sessions) > 1, 120)
        assert await health(port) == WELL
        bot.send(signal.SIGTERM)
        assert await bot.exited() == 0
    status, said = await health(port)
    assert (status, "stopped" in said) == (1, True)


async def test_it_is_off_unless_asked_for(health):
    assert await health(None) == (1, "Set HEALTH_PORT, and start the bot with it.")


async def test_a_port_in_use_stops_the_start_before_an_identify(discord, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with running(discord, tmp_path, {"HEALTH_PORT": str(taken.getsockname()[1])}) as bot:
            assert await bot.exited() == 78
    [line] = bot.output.splitlines()
    assert "HEALTH_PORT" in line
    assert discord.sessions == []
