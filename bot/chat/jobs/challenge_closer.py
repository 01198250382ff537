"""Closes the challenges whose time is up, and shows each result where the bot may post."""

import asyncio

import discord

from bot.app.running.events import TimeUp
from bot.app.running.runner import GameRunner
from bot.chat.delivery.responder import Responder
from bot.chat.dispatcher import Dispatcher
from bot.store.games import Games, Record

CLOSED_PER_SECOND = 5  # each is a post and an edit, out of the 50 requests that Discord allows


class ChallengeCloser:
    def __init__(
        self, client: discord.AutoShardedClient, games: Games, runner: GameRunner, dispatcher: Dispatcher
    ) -> None:
        self._client = client
        self._games = games
        self._runner = runner
        self._dispatcher = dispatcher
        self._rests_until = 0.0

    async def close_due(self, now: float) -> float | None:
        """A job for the clock."""
        if now < self._rests_until:
            return self._rests_until
        count = self._client.shard_count
        soonest = await self._games.soonest_due(
            self._client.shard_ids or range(count), count, CLOSED_PER_SECOND
        )
        if due := [game for game in soonest if game.due and game.due <= now]:
            self._rests_until = now + 1
            await asyncio.gather(*(self._close(game, now) for game in due))
        return soonest[0].due if soonest else None

    async def _close(self, game: Record, now: float) -> None:
        responder = self._responder_for(game)
        response = await self._runner.submit(game.id, TimeUp(now, can_post=responder is not None))
        if responder:
            self._dispatcher.deliver_unasked(responder, response, now)

    def _responder_for(self, game: Record) -> Responder | None:
        """From the cache, as each refused request counts towards a ban. An archived thread is not in it."""
        guild = self._client.get_guild(game.guild or 0)
        channel = guild.get_channel_or_thread(game.channel) if guild else None
        if guild is None or channel is None:
            return None
        in_thread = isinstance(channel, discord.Thread)
        responder = Responder(self._client, channel.id, channel.permissions_for(guild.me), in_thread)
        return responder if responder.can_send else None
