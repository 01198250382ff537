"""A start that cannot succeed ends with one line that names the fix."""

import socket
import sqlite3
from contextlib import closing

import psycopg
import pytest
from aiohttp import web
from sqlalchemy import make_url

from bot.store import Store
from tests.wire import playing
from tests.wire.payloads import BOT_ID
from tests.wire.process import running
from tests.wire.standin import TOKEN, StandIn, until

PASSWORD = "open-sesame"
MANAGE_SERVER = 1 << 5


@pytest.fixture
def last_words(discord, tmp_path):
    async def start(status=78, **settings):
        async with running(discord, tmp_path, settings) as bot:
            assert await bot.exited() == status, bot.output
        assert len(bot.output.splitlines()) == 1, bot.output
        assert PASSWORD not in bot.output
        assert TOKEN not in bot.output
        assert len(discord.sessions) <= 1
        return bot.output

    return start


async def create(address):
    store = Store(address)
    await store.open()
    await store.close()


@pytest.mark.parametrize(
    ("settings", "fix"),
    [
        ({"DISCORD_TOKEN": None}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": PASSWORD}, "Discord refused DISCORD_TOKEN. Reset it"),
        ({"DISCORD_TOKEN": f"{PASSWORD}\nand more"}, "DISCORD_TOKEN"),
        ({"DATABASE_URL": f"mysql://me:{PASSWORD}@localhost/cards"}, "DATABASE_URL: it should look like"),
    ],
    ids=["no token", "wrong token", "token in two lines", "bad setting"],
)
async def test_a_bad_setting(last_words, settings, fix):
    assert fix in await last_words(**settings)


@pytest.mark.parametrize(("code", "fix"), [(4004, "DISCORD_TOKEN"), (4014, "Message Content Intent")])
async def test_a_gateway_that_refuses(discord, last_words, code, fix):
    discord.close_code = code
    assert fix in await last_words(MESSAGE_CONTENT="true", LOG_LEVEL="DEBUG")


async def test_a_refused_intent_is_not_blamed_on_a_setting_that_is_off(discord, last_words):
    discord.close_code = 4014
    line = await last_words()
    assert "4014" in line
    assert "MESSAGE_CONTENT" not in line


async def test_a_refusal_spends_one_identify_however_many_shards(discord, last_words):
    discord.close_code, discord.shards = 4014, 3
    assert "Message Content Intent" in await last_words(MESSAGE_CONTENT="true")


async def test_an_unreachable_database(last_words):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"postgres://me:{PASSWORD}@127.0.0.1:{reserved.getsockname()[1]}/cards"
        assert "the database is running" in await last_words(DATABASE_URL=address)


async def test_a_read_only_file(last_words, tmp_path):
    await create(f"sqlite:///{tmp_path}/old.db")
    line = await last_words(DATABASE_URL=f"sqlite:///file:{tmp_path}/old.db?mode=ro&uri=true")
    assert "readonly" in line
    assert "may write" in line
    assert [path for path in tmp_path.iterdir() if path.is_dir()] == []


async def test_a_read_only_postgres(last_words, postgres_url):
    await create(postgres_url)
    admin = await psycopg.AsyncConnection.connect(postgres_url, autocommit=True)
    await admin.execute(
        f"ALTER DATABASE {make_url(postgres_url).database} SET default_transaction_read_only = on"
    )
    await admin.close()
    line = await last_words(DATABASE_URL=postgres_url)
    assert "read-only" in line
    assert "may write" in line


async def test_a_file_that_is_no_database(last_words, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy more cards.\n" * 100)
    line = await last_words(DATABASE_URL="sqlite:///notes.txt")
    assert "not a database" in line
    assert "Check DATABASE_URL" in line
    assert notes.read_text() == "Buy more cards.\n" * 100


async def test_a_database_from_a_newer_release(last_words, tmp_path):
    await create(f"sqlite:///{tmp_path}/new.db")
    with closing(sqlite3.connect(tmp_path / "new.db")) as other, other:
        other.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release of Fifth Card. Upgrade" in await last_words(DATABASE_URL="sqlite:///new.db")


async def test_a_good_start_says_only_which_database_and_how_to_invite_the_bot(discord, tmp_path):
    (tmp_path / ".env").write_bytes(f"\ufeffDISCORD_TOKEN=“Bot {TOKEN}” \r\n".encode())
    async with playing.started(discord, tmp_path, DISCORD_TOKEN=None, DATABASE_URL=None) as bot:
        await until(lambda: discord.syncs)
    database, line = bot.output.splitlines()
    assert f"{next(tmp_path.rglob('fifthcard.db'))}, which is new" in database
    assert f"client_id={BOT_ID}" in line
    assert "permissions=274878008320" in line


@pytest.mark.parametrize(
    ("settings", "fix"),
    [
        ({"DATABASE_URL": "sqlite:///$HOME/x.db"}, "Write the path in full"),
        ({"DATABASE_URI": f"postgres://me:{PASSWORD}@127.0.0.1/cards"}, "Did you mean DATABASE_URL?"),
    ],
)
async def test_a_database_that_was_not_meant_is_never_made(last_words, tmp_path, settings, fix):
    assert fix in await last_words(**settings)
    assert [path.suffix for path in tmp_path.iterdir()] == [".log"]


async def test_another_doubtful_setting_starts_with_a_warning(discord, tmp_path):
    (tmp_path / ".env").write_text("PREFIX=?\n")
    async with playing.started(discord, tmp_path) as bot:
        assert "WARNING fifthcard: Line 1 of .env is ignored" in bot.output


async def test_only_setup_is_listed_for_managers_alone_and_only_in_a_server(discord, tmp_path):
    async with playing.started(discord, tmp_path):
        await until(lambda: discord.syncs)
    listed = {
        command["name"]: (
            command["default_member_permissions"],
            command["contexts"],
            command["integration_types"],
        )
        for command in discord.syncs[0]
    }
    assert listed.pop("setup") == (MANAGE_SERVER, [0], [0])
    assert all(places == (None, [0, 1, 2], [0, 1]) for places in listed.values())


async def test_a_failed_command_sync_does_not_stop_play(discord, tmp_path):
    discord.fail("PUT", "/commands", 503)
    async with playing.started(discord, tmp_path) as bot:
        await bot.logged("Could not register the commands")
        await playing.finish_sandwich(discord, *await playing.sandwich(discord))


async def test_an_outage_at_login_is_worth_a_restart(discord, last_words):
    discord.fail("GET", "/users/@me", 503)
    assert "cannot be reached" in await last_words(status=75)


class Flaky(StandIn):
    """Refuses each shard's first connection."""

    attempts = 0

    async def _gateway(self, request):
        self.attempts += 1
        return web.Response(status=503) if self.attempts % 2 else await super()._gateway(request)


async def test_a_shard_that_fails_to_connect_tries_again(tmp_path):
    async with Flaky(shards=2) as discord, playing.started(discord, tmp_path):
        assert [session.shard for session in discord.sessions] == [0, 1]
        assert discord.attempts == 4
