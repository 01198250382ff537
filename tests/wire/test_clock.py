"""What the clock owes is posted once, whatever stops it on the way."""

import asyncio
import signal
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import func, insert, select

from bot.app.requests import Caller
from bot.app.running.events import BoardShown
from bot.app.running.runner import GameRunner
from bot.games.hidden_card import flow
from bot.games.hidden_card.modes import CHALLENGE
from bot.store import tables
from bot.tricks import STANDARD
from tests.bot.store.samples import opened
from tests.wire.faults import Fault
from tests.wire.payloads import ALICE, Channel, Message, snowflake
from tests.wire.playing import labels, started
from tests.wire.proxy import Proxy
from tests.wire.standin import StandIn, until

POST = "POST", "^/channels/"


class Debts:
    """Servers that are each owed the day's puzzle, and the first of them a challenge's result too."""

    def __init__(self, discord, store, address, folder):
        self.discord, self.store, self.address, self.folder = discord, store, address, folder
        self.channels = list(discord.channels.values())

    async def incur(self, late_by):
        due, first = int(time.time()) - late_by, self.channels[0]
        rows = [
            {"guild": each.guild, "daily_channel": each.id, "daily_hour": 0, "daily_due": due}
            for each in self.channels
        ]
        await self.store.execute(insert(tables.servers), rows)
        game = replace(flow.new_game(ALICE.id, CHALLENGE, "classic", STANDARD), minutes=1)
        runner, laid = GameRunner(self.store, Random(1)), due - 60
        caller = Caller(ALICE.id, first.id, first.guild, laid)
        board = (await runner.start(flow.to_volunteer(game, laid, Random(1)), caller)).board
        self.question = Message(first, components=[{"type": 2, "label": "Guess", "custom_id": "guess"}])
        self.discord.messages[self.question.id] = self.question
        await runner.submit(board.game, BoardShown(0, 0, self.question.id, laid))

    def bot(self, address=None):
        return started(self.discord, self.folder, DATABASE_URL=address or self.address)

    def posts(self):
        histories = (self.discord.history[each.id] for each in self.channels)
        return [sorted(labels(post)[0] for post in each if post.author != ALICE) for each in histories]

    async def are_paid_once(self):
        owed = (
            select(func.count()).where(tables.games.c.due.is_not(None)),
            select(func.count()).where(tables.servers.c.daily_due < time.time()),
        )
        async with asyncio.timeout(40):
            while any([(await self.store.execute(query)).scalar() for query in owed]):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        with suppress(TimeoutError):
            await until(lambda: not labels(self.question), 10)
        assert self.posts() == [["Next", "Play"]] + [["Play"]] * (len(self.channels) - 1)
        assert labels(self.question) == []


@pytest.fixture
def owing(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.store.database.DEADLINE", 600)

    @asynccontextmanager
    async def owing(servers, late_by=0, address=f"sqlite:///{tmp_path / 'bot.db'}"):
        channels = [Channel(snowflake(), number << 22) for number in range(1, servers + 1)]
        async with AsyncExitStack() as stack:
            discord, store = (
                await stack.enter_async_context(StandIn(channels=channels)),
                await opened(address),
            )
            stack.push_async_callback(store.close)
            await (debts := Debts(discord, store, address, tmp_path)).incur(late_by)
            yield debts

    return owing


async def test_a_clean_stop_during_a_rate_limit(owing):
    async with owing(20) as debts:
        limited = debts.discord.fail(*POST, 429, times=1000, retry_after=60)
        async with debts.bot() as bot:
            await until(lambda: limited.left <= 990)
            bot.send(signal.SIGTERM)
            assert await bot.exited() == 0
        assert "Traceback" not in bot.output
        debts.discord.mend()
        async with debts.bot():
            await debts.are_paid_once()


@pytest.mark.parametrize("away_for", [0, 600])
async def test_a_crash_before_the_bot_hears_that_its_posts_are_up(owing, away_for):
    async with owing(3, late_by=away_for) as debts:
        debts.discord.inject(Fault(*POST, left=1000, cut=True))
        async with debts.bot():
            await until(lambda: sum(map(len, debts.posts())) == 4)
        debts.discord.mend()
        if away_for:
            debts.discord.nonces.clear()
        async with debts.bot():
            await debts.are_paid_once()


async def test_a_late_post_is_found_behind_a_hundred_other_messages(owing):
    async with owing(2, late_by=600) as debts:
        discord, channel = debts.discord, debts.channels[1]
        chat = [Message(channel, author=ALICE, content="hi") for _ in range(100)]
        discord.history[channel.id] += chat
        discord.inject(Fault(*POST, left=1000, cut=True))
        async with debts.bot():
            await until(lambda: sum(map(len, debts.posts())) == 3)
        discord.mend()
        discord.nonces.clear()
        async with debts.bot():
            await debts.are_paid_once()


async def test_two_processes_with_the_same_servers(owing):
    async with owing(3) as debts:
        held = debts.discord.hold(*POST, times=1000)
        async with debts.bot(), debts.bot():
            await until(lambda: held.left <= 1000 - 8)
            held.released.set()
            await debts.are_paid_once()


async def test_a_global_rate_limit_that_outlasts_the_bots_patience(owing):
    async with owing(3) as debts, AsyncExitStack() as stack:
        held = debts.discord.hold(*POST, times=4)
        await stack.enter_async_context(debts.bot())
        await until(lambda: not held.left)
        debts.discord.limit_globally(6)
        held.released.set()
        await debts.are_paid_once()
        assert sum(status == 429 for *_, status in debts.discord.requests) <= 8  # each tried twice


class LosesCommits(Proxy):
    """The first update of each of these tables is committed, and the bot never hears so."""

    def __init__(self, database, *names):
        super().__init__(database)
        self.updates = {f"UPDATE {name} SET".encode() for name in names}

    async def _pump(self, reader, writer):
        doomed = None
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                writer.write(data)
                doomed = next((update for update in self.updates if update in data), doomed)
                if doomed in self.updates and b"COMMIT" in data:
                    self.updates.remove(doomed)
                    writer.transport.pause_reading()
                    await asyncio.sleep(3)
                    break
        writer.close()


async def test_commits_that_are_answered_late(owing, postgres_url):
    async with (
        owing(3, address=postgres_url) as debts,
        LosesCommits(postgres_url, "games", "servers") as proxy,
        debts.bot(proxy.url) as bot,
    ):
        await debts.are_paid_once()
        await bot.logged("database", times=3)
        assert not proxy.updates
