"""The real bot in a simulated channel, served to a browser on this machine."""

import asyncio
import webbrowser
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory
from threading import Thread

import discord
import simcord

from bot.chat import render
from bot.chat.client import FifthCard
from bot.chat.demo import simulator
from bot.chat.demo.real_time import fire_timers, in_real_time
from bot.chat.hosting.signals import stop_request
from bot.panels.help import welcome_screen
from bot.settings import Settings, StartupError
from bot.ui.translation import speaking

SEATS = ("Player 1", "Player 2", "Player 3")


def demo(port: int, open_browser: bool, language: str) -> None:
    with TemporaryDirectory(prefix="fifthcard-") as folder:
        try:
            asyncio.run(_serve(Path(folder), port, open_browser, language))
        except simcord.SetupError as error:
            raise StartupError(f"The demo cannot start: {error}.") from None


async def _serve(folder: Path, port: int, open_browser: bool, language: str) -> None:
    # Built without reading the environment, so that a host's real database is never touched.
    settings = Settings.model_construct(database_url=f"sqlite:///{folder / 'demo.db'}", message_content=True)
    client = FifthCard(settings, SystemRandom(), everyones_language=language)
    ended = stop_request()
    env = simcord.Env(client)
    async with in_real_time(env):
        guild = env.create_guild("Fifth Card")
        channel = guild.create_text_channel("card-table", topic="Type cards here, or press a button")
        managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        seats = [
            guild.add_member(env.create_user(name), roles=[managers] if name == SEATS[0] else [])
            for name in SEATS
        ]
        settings.table_channels = [channel.id]
        if client.user:
            await client.user.edit(username="Fifth Card")
        with speaking(language):
            welcome = welcome_screen()
        await client.get_partial_messageable(channel.id).send(
            **render.as_new(welcome, await render.picture(welcome))
        )
        preview = env.preview(channel, viewers=seats, layout="channel")
        turn = asyncio.Lock()
        simulator.mend(preview, port, turn)
        async with preview:
            print(f"Fifth Card is waiting at {preview.url}\nPress Ctrl-C to stop.", flush=True)
            if open_browser:  # in a thread, as a text browser would not return
                Thread(target=webbrowser.open, args=(preview.url,), daemon=True).start()
            closed = asyncio.create_task(preview.wait_closed())
            closed.add_done_callback(lambda _: ended.set())
            timers = asyncio.create_task(fire_timers(env, turn))
            await ended.wait()
            timers.cancel()
    await client.store.close()
