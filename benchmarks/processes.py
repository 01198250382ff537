"""A bot in its own process, with its own folder and its own stand-in for Discord on loopback."""

import os
import signal
import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.method import check
from tests.wire.payloads import TABLE, Channel
from tests.wire.process import BotProcess, running
from tests.wire.standin import StandIn

CHANNELS = [TABLE, *(Channel(TABLE.id + 1000 + n, guild=(200_000_000_001 + n) << 22) for n in range(99))]


@asynccontextmanager
async def fifth_card(database: Path | None = None, realistic: bool = False) -> AsyncIterator[BotProcess]:
    """`fifthcard run`. With BENCH_PROFILE=path it runs under cProfile, which spoils the figures."""
    command = []
    if profile := os.environ.get("BENCH_PROFILE"):
        script = Path(sys.executable).with_name("fifthcard")
        command = ["cProfile:main", "-o", str(Path.cwd() / profile), str(script), "run"]
    async with _started(
        {"DATABASE_URL": f"sqlite:///{database}"} if database else {}, command, realistic
    ) as bot:
        yield bot
        bot.send(signal.SIGTERM)
        await bot.exited()


@asynccontextmanager
async def idle(*sizes: int) -> AsyncIterator[BotProcess]:
    """The baseline. "Pile 1" sends a picture of the first size in bytes, and "Pile 2" of the second."""
    with TemporaryDirectory() as folder:
        pictures = [Path(folder, f"{number}.png") for number in range(len(sizes))]
        for picture, size in zip(pictures, sizes, strict=True):
            picture.write_bytes(os.urandom(size))  # nothing on the way decodes it
        env = {"IDLE_PICTURE": os.pathsep.join(map(str, pictures))}
        async with _started(env, ["benchmarks.idle_bot:main"]) as bot:
            yield bot


@asynccontextmanager
async def _started(
    env: Mapping[str, str], command: Sequence[str], realistic: bool = False
) -> AsyncIterator[BotProcess]:
    with TemporaryDirectory() as folder:
        async with (
            StandIn(channels=CHANNELS, realistic=realistic) as discord,
            running(discord, Path(folder), env, command) as bot,
        ):
            await bot.ready()
            try:
                yield bot
            except Exception as error:
                error.add_note(f"The bot's log ends:\n{bot.output[-2000:]}")
                raise
            check("ERROR" not in bot.output, f"the bot logged an error:\n{bot.output[-2000:]}")
