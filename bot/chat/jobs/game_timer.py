"""Tells each game that is due that its time is up, and shows what follows where the bot may post."""

import discord

from bot.app.running.events import TimeUp
from bot.app.running.runner import GameRunner
from bot.app.running.transaction import state_of
from bot.chat.delivery import Delivery
from bot.chat.delivery.retries import is_refusal
from bot.chat.jobs.posting import Channel, OwedPost
from bot.store.games import Games, Record


class GameTimer:
    """A game stays due after its time is up, until it is told where its new board is."""

    per_second = 5  # each is a post and an edit, out of the 50 requests that Discord allows

    def __init__(
        self, client: discord.AutoShardedClient, games: Games, runner: GameRunner, delivery: Delivery
    ) -> None:
        self._client = client
        self._games = games
        self._runner = runner
        self._delivery = delivery

    async def due(self, now: float) -> list[int]:
        count = self._client.shard_count
        games = await self._games.due(now, self._client.shard_ids or range(count), count)
        return [game for game, guild in games if not self._is_in_an_outage(guild)]

    async def next_due(self, now: float) -> float | None:
        return await self._games.next_due(after=now)

    async def pay(self, debt: int, now: float) -> None:
        game = await self._games.load(debt)
        if game is None or game.due is None or self._is_in_an_outage(game.guild):
            return
        if post := self._post_for(game, game.due):
            response = await self._runner.submit(game.id, TimeUp(now, can_post=True))
            if response.board:
                post.nonce = f"{game.id:x}-{response.board.state.page:x}"
            failure = await self._delivery.deliver(post, response, now)
            if not (failure and is_refusal(failure)):
                return
        await self._runner.submit(game.id, TimeUp(now, can_post=False))

    def _is_in_an_outage(self, guild: int | None) -> bool:
        found = self._client.get_guild(guild or 0)
        return found is not None and found.unavailable

    def _post_for(self, game: Record, due: float) -> OwedPost | None:
        """From the cache, as each refused request counts towards a ban. An archived thread is not in it."""
        channel: Channel | None = None
        if guild := self._client.get_guild(game.guild or 0):
            channel = guild.get_channel_or_thread(game.channel)
        elif state_of(game).is_in_own_dm:
            channel = self._client.get_partial_messageable(game.channel)
        since = due if game.message else min(due, game.touched)  # an earlier try may have reached Discord
        post = OwedPost(self._client, channel, f"{game.id:x}", since) if channel else None
        return post if post and post.can_send else None
