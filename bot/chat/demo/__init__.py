"""The real bot in a simulated channel, served to a browser on this machine."""

import asyncio
import webbrowser
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory
from threading import Thread

import simcord

from bot.chat import render
from bot.chat.client import FifthCard
from bot.chat.demo import simulator
from bot.chat.signals import stop_request
from bot.panels.help import welcome_screen
from bot.settings import Settings, StartupError

SEATS = ("Player 1", "Player 2", "Player 3")


def demo(port: int, open_browser: bool) -> None:
    with TemporaryDirectory(prefix="fifthcard-") as folder:
        try:
            asyncio.run(_serve(Path(folder), port, open_browser))
        except simcord.SetupError as error:
            raise StartupError(f"The demo cannot start: {error}.") from None


async def _serve(folder: Path, port: int, open_browser: bool) -> None:
    # Built without reading the environment, so that a host's real database is never touched.
    settings = Settings.model_construct(database_url=f"sqlite:///{folder / 'demo.db'}", message_content=True)
    client = FifthCard(settings, SystemRandom())
    ended = stop_request()
    async with simcord.run(client) as env:
        simulator.catch_up(env)
        clock = asyncio.create_task(simulator.keep_time(env))
        guild = env.create_guild("Fifth Card")
        channel = guild.create_text_channel("card-table", topic="Type cards here, or press a button")
        seats = [guild.add_member(env.create_user(name)) for name in SEATS]
        settings.table_channels = [channel.id]
        if client.user:
            await client.user.edit(username="Fifth Card")
        await client.get_partial_messageable(channel.id).send(
            **render.as_new(welcome_screen(), await render.picture(welcome_screen()))
        )
        preview = env.preview(channel, viewers=seats, layout="channel")
        async with simulator.following_newest(preview, port):
            print(f"Fifth Card is waiting at {preview.url}\nPress Ctrl-C to stop.", flush=True)
            if open_browser:  # in a thread, as a text browser would not return
                Thread(target=webbrowser.open, args=(preview.url,), daemon=True).start()
            closed = asyncio.create_task(preview.wait_closed())
            closed.add_done_callback(lambda _: ended.set())
            await ended.wait()
        clock.cancel()
    await client.store.close()
