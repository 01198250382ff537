"""Posts each server's daily puzzle, a few a second, so that presses keep most of Discord's allowance."""

import asyncio
from collections import deque
from http import HTTPStatus

import aiohttp
import discord

from bot.chat import errors
from bot.chat.jobs import posting
from bot.games.attempts import day_of
from bot.games.schedule import Schedule
from bot.panels import daily
from bot.store import Store
from bot.ui.screens import Screen
from bot.ui.translation import language_of, speaking

POSTS_PER_SECOND = 10  # by all processes together; Discord allows 50 requests
_RETRY_AFTER = 60
_PATIENCE = 30  # the library would sit out a rate limit of any length, and every other server with it


class DailyPoster:
    def __init__(self, client: discord.AutoShardedClient, store: Store) -> None:
        self._client = client
        self._store = store
        self._servers = store.servers
        self._waiting: deque[int] = deque()
        self._rests_until = 0.0

    async def post_due(self, now: float) -> float | None:
        """A job for the clock."""
        if now < self._rests_until:
            return self._rests_until
        if not self._waiting:
            self._waiting.extend(filter(self._served, await self._servers.posts_due(now)))
        if not self._waiting:
            return await self._servers.next_post(after=now)
        rate = POSTS_PER_SECOND * self._share_of_shards()
        batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), max(1, int(rate))))]
        self._rests_until = now + max(1, 1 / rate)
        attending = (self._attend_to(guild, now) for guild in batch)
        for failure in filter(None, await asyncio.gather(*attending, return_exceptions=True)):
            raise failure
        return self._rests_until

    def _served(self, guild: int) -> discord.Guild | None:
        """None if it is another process's, or in an outage."""
        found = self._client.get_guild(guild)
        return found if found and not found.unavailable else None

    def _share_of_shards(self) -> float:
        own = self._client.shard_ids
        return len(own) / self._client.shard_count if own else 1

    async def _attend_to(self, guild: int, now: float) -> None:
        old, served = await self._servers.schedule(guild), self._served(guild)
        if not (served and old.channel and old.due and old.due <= now):
            return
        if fault := posting.fault_in(served, old.channel):
            await self._servers.replace_schedule(guild, old, old.stopped(fault))
        elif not old.is_owed(now):
            await self._servers.replace_schedule(guild, old, old.planned(now))
        else:
            language = self._servers.preferences(guild).language or language_of(served.preferred_locale.value)
            await self._post(guild, old.channel, old, now, language)

    async def _post(self, guild: int, channel: int, old: Schedule, now: float, language: str) -> None:
        """The day is marked as posted first: a crash in between loses a post, and never doubles one."""
        day, taken = day_of(now), old.after_post(now)
        screen = await self._announcement(guild, day, language)
        if not await self._servers.replace_schedule(guild, old, taken):
            return
        try:
            async with asyncio.timeout(_PATIENCE):
                await posting.post(self._client, channel, screen, nonce=f"{guild:x}-{day:x}")
        except discord.NotFound:
            await self._servers.replace_schedule(guild, taken, old.stopped("gone"))
        except discord.Forbidden:
            await self._servers.replace_schedule(guild, taken, old.stopped("shut"))
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            errors.report(error)
            if getattr(error, "status", None) != HTTPStatus.BAD_REQUEST:  # which would only be refused again
                await self._servers.replace_schedule(guild, taken, old._replace(due=int(now) + _RETRY_AFTER))

    async def _announcement(self, guild: int, day: int, language: str) -> Screen:
        results = await self._store.puzzles.server_results(guild, day - 1)
        with speaking(language):
            return daily.announcement(day, results)
