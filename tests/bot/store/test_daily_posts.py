"""The poster on a real database, with more servers and processes than a simulated Discord can hold."""

import asyncio
from collections import Counter
from functools import partial
from types import SimpleNamespace

import discord
import pytest
from sqlalchemy import insert

from bot.chat.jobs.backlog import Backlog
from bot.chat.jobs.daily_poster import POSTS_PER_SECOND, DailyPoster
from bot.games.attempts import DAY
from bot.games.schedule import HOUR
from bot.store.tables import servers
from tests.bot.store.samples import opened
from tests.sweeps import trials

START = 20_000 * DAY + 23 * HOUR  # the hour with the least of its day left


class Discord:
    """Server n has channel n, and is on shard n % count."""

    def __init__(self):
        self.now, self.posts, self.buttons, self.nonces = START, [], {}, set()
        self.aside = []

    def poster(self, store, shard=0, count=1):
        client = SimpleNamespace(
            shard_ids=[shard],
            shard_count=count,
            get_guild=lambda key: self.guild(key) if key % count == shard else None,
            get_partial_messageable=lambda key: SimpleNamespace(send=partial(self.send, key)),
        )
        return Backlog(DailyPoster(client, store), clock=SimpleNamespace(run_aside=self.aside.append))

    def guild(self, key):
        guild = SimpleNamespace(id=key, unavailable=False, me=None, preferred_locale=discord.Locale.german)
        allowed = discord.Permissions(view_channel=True, send_messages=True)
        guild.get_channel = lambda key: SimpleNamespace(
            id=key, guild=guild, permissions_for=lambda _: allowed
        )
        return guild

    async def send(self, channel, view, nonce, **_):
        if nonce not in self.nonces:
            self.nonces.add(nonce)
            self.posts.append((channel, self.now))
            self.buttons[channel] = list(view.walk_children())[-1].label
        return SimpleNamespace(id=1)

    async def run(self, *posters):
        """Until nothing more is due today."""
        while self.now < START + HOUR:
            due = await asyncio.gather(*(poster.work(self.now) for poster in posters))
            await asyncio.gather(*self.aside)
            self.aside.clear()
            self.now = min(filter(None, due))


async def subscribe(store, count):
    rows = [
        {"guild": n, "daily_channel": n, "daily_hour": 23, "daily_due": START} for n in range(1, count + 1)
    ]
    await store.execute(insert(servers), rows)


@pytest.fixture(autouse=True)
def _without_deadlines(monkeypatch):
    monkeypatch.setattr("bot.store.database.DEADLINE", 600)


@pytest.mark.parametrize(("count", "processes"), [(trials(500, 100), 1), (trials(200, 100), 4), (200, 16)])
async def test_one_hours_posts_are_spread_within_the_limit(tmp_path, count, processes):
    store, world = await opened(f"sqlite:///{tmp_path / 'bot.db'}"), Discord()
    await subscribe(store, count)
    await world.run(*(world.poster(store, shard, processes) for shard in range(processes)))
    await store.close()
    assert sorted(channel for channel, _ in world.posts) == list(range(1, count + 1))
    each_second = Counter(int(time) for _, time in world.posts)
    assert max(each_second.values()) <= max(POSTS_PER_SECOND, processes) < 25
    assert max(each_second) - START <= 1.3 * count / POSTS_PER_SECOND


async def test_two_processes_with_the_same_servers_post_once(store, other):
    world = Discord()
    await subscribe(store, 30)
    await world.run(world.poster(store), world.poster(other))
    assert sorted(channel for channel, _ in world.posts) == list(range(1, 31))


async def test_a_change_while_the_post_waits_its_turn_keeps_the_turn(store):
    world = Discord()
    await subscribe(store, 1)
    old = await store.servers.schedule(1)
    assert await store.servers.replace_schedule(1, old, old.changed(7, old.hour, START + 5))
    await world.run(world.poster(store))
    assert [channel for channel, _ in world.posts] == [7]


async def test_a_post_is_in_the_servers_chosen_language_or_else_its_locale(store):
    world = Discord()
    await subscribe(store, 2)
    await store.servers.change_preferences(1, language="en")
    await world.run(world.poster(store))
    assert world.buttons == {1: "Play", 2: "Spielen"}


async def test_each_preference_is_kept_beside_the_others(store, other):
    await store.servers.change_preferences(1, language="es")
    await store.servers.change_preferences(1, table_channels=(2**62, 3))
    await other.servers.load_preferences()
    for each in (store, other):
        own = each.servers.preferences(1)
        assert (own.language, own.table_channels, own.prefix) == ("es", (2**62, 3), None)
