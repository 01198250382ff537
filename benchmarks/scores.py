"""/stats and /leaderboard with many scores, in a database of the first format that the bot upgrades."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from alembic import command
from alembic.config import Config
from sqlalchemy import NullPool, create_engine

from benchmarks import processes
from benchmarks.method import check
from benchmarks.play import cards_on, newcomer, pile_of, pressed, reply, start
from benchmarks.report import Result
from tests.wire.payloads import TABLE, User
from tests.wire.standin import StandIn

SIZE = 100_000
SHAPES = {"all one person's": SIZE, "one to a person": 1}
LIMIT = 0.05
BLOCKS, BLOCK = 6, 4  # with the warm-up, within one person's limit on posts
_PAUSE = 0.05
_FIRST = 1 << 50  # the lowest person's id
_INSERT = "INSERT INTO scores VALUES (NULL, ?, ?, 'classic', 'challenge', ?, 0, ?)"


@dataclass
class Server:
    discord: StandIn
    people: int
    rng: Random

    def member(self) -> User:
        return User(_FIRST + self.rng.randrange(self.people))


async def scores() -> list[Result]:
    results = []
    for shape, each in SHAPES.items():
        works = {
            f"`/stats` with {SIZE:,} scores in a server, {shape}": _stats,
            "… `/leaderboard`": _leaderboard,
            "… a press sent just after both": _press_behind,
        }
        async with _server(SIZE, each) as server:
            for work, measure in works.items():
                _warm_up, *blocks = [await measure(server) for _ in range(1 + BLOCKS)]
                limit = LIMIT if measure is _stats else None
                results.append(Result(work, "ms", median(chain(*blocks)), under=limit))
    return results


@asynccontextmanager
async def _server(size: int, each: int) -> AsyncIterator[Server]:
    people, rng = size // each, Random(size)
    with TemporaryDirectory() as folder:
        path = Path(folder, "scores.db")
        await asyncio.to_thread(_fill, path, size, people, rng)
        async with processes.fifth_card(path) as bot:
            yield Server(bot.standin, people, rng)


def _fill(path: Path, size: int, people: int, rng: Random) -> None:
    rows = [(_FIRST + n % people, TABLE.guild, rng.random() < 0.8, _seconds(rng)) for n in range(size)]
    with create_engine(f"sqlite:///{path}", poolclass=NullPool).begin() as sql:
        config = Config(attributes={"connection": sql})
        config.set_main_option("script_location", "bot.store:migrations")
        command.upgrade(config, "0001")
        sql.exec_driver_sql(_INSERT, rows)


def _seconds(rng: Random) -> float:
    return round(rng.lognormvariate(3, 1.5), 3)


async def _stats(server: Server) -> list[float]:
    times = []
    for _ in range(BLOCK):
        await asyncio.sleep(_PAUSE)
        await reply(exchange := server.discord.slash("stats", server.member()), " right (")
        times.append(exchange.latency)
    return times


async def _leaderboard(server: Server) -> list[float]:
    """Asked by a member, so that their own place is found too."""
    times = []
    for _ in range(BLOCK):
        await asyncio.sleep(_PAUSE)
        board = await reply(exchange := server.discord.slash("leaderboard", server.member()))
        check(len(re.findall(r"\d solved", board.text)) >= min(server.people, 10), f"got {board.text!r}")
        times.append(exchange.latency)
    return times


async def _press_behind(server: Server) -> list[float]:
    """In another server."""
    discord, times = server.discord, []
    for _ in range(BLOCK):
        board = await start(discord, "sandwich", host := newcomer(), processes.CHANNELS[1])
        await asyncio.sleep(_PAUSE)
        ahead = discord.slash("stats", server.member()), discord.slash("leaderboard", newcomer())
        button = board.custom_id(pile_of(cards_on(board)[0], board))
        times.append((await pressed(discord, board, button, host, "question 2")).latency)
        await reply(ahead[0], "Your stats")
        await reply(ahead[1], "solved")
    return times
