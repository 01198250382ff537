"""Posts each server's daily puzzle."""

import discord

from bot.chat import errors
from bot.chat.delivery.retries import is_refusal
from bot.chat.jobs import posting
from bot.games.attempts import day_of
from bot.games.schedule import Fault
from bot.panels import daily
from bot.store import Store
from bot.ui.screens import Screen
from bot.ui.translation import language_of, speaking

POSTS_PER_SECOND = 10  # by all processes together; Discord allows 50 requests


class DailyPoster:
    def __init__(self, client: discord.AutoShardedClient, store: Store) -> None:
        self._client = client
        self._puzzles = store.puzzles
        self._servers = store.servers

    @property
    def per_second(self) -> float:
        own = self._client.shard_ids
        return POSTS_PER_SECOND * (len(own) / self._client.shard_count if own else 1)

    async def due(self, now: float) -> list[int]:
        return list(filter(self._served, await self._servers.posts_due(now)))

    async def next_due(self, now: float) -> float | None:
        return await self._servers.next_post(after=now)

    async def pay(self, debt: int, now: float) -> None:
        old, guild = await self._servers.schedule(debt), self._served(debt)
        if not (guild and old.channel and old.due and old.due <= now):
            return
        fault, channel = posting.fault_in(guild, old.channel), guild.get_channel(old.channel)
        if channel and not fault and old.is_owed(now):
            since = max(old.due, old.time_on(day_of(now)))
            fault = await self._post(channel, day_of(now), since)
            if not fault:
                await self._servers.change_schedule(debt, lambda latest: latest.after_post(now))
                return
        await self._servers.replace_schedule(debt, old, old.stopped(fault) if fault else old.planned(now))

    def _served(self, guild: int) -> discord.Guild | None:
        """None if it is another process's, or in an outage."""
        found = self._client.get_guild(guild)
        return found if found and not found.unavailable else None

    async def _post(self, channel: discord.abc.GuildChannel, day: int, since: float) -> Fault | None:
        """It raises only what is worth another try."""
        post = posting.OwedPost(self._client, channel, f"{channel.guild.id:x}-{day:x}", since)
        try:
            await post.post(await self._announcement(channel.guild, day))
        except discord.NotFound:
            return "gone"
        except discord.Forbidden:
            return "shut"
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            errors.report(error)
        return None

    async def _announcement(self, guild: discord.Guild, day: int) -> Screen:
        results = await self._puzzles.server_results(guild.id, day - 1)
        with speaking(
            self._servers.preferences(guild.id).language or language_of(guild.preferred_locale.value)
        ):
            return daily.announcement(day, results)
