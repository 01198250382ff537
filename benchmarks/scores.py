"""/stats and /leaderboard as scores pile up. The databases are of the first format, upgraded by the store."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from alembic import command
from alembic.config import Config
from sqlalchemy import NullPool, create_engine

from benchmarks import processes
from benchmarks.method import alternate, check
from benchmarks.play import cards_on, newcomer, pile_of, pressed, reply, start
from benchmarks.report import Result
from bot.games.scores import Score
from bot.store import Store
from tests.wire.payloads import TABLE, User
from tests.wire.standin import StandIn

SIZES = 1_000_000, 100_000
SHAPES = {"all one person's": None, "100 to a person": 100, "one to a person": 1}
BLOCKS, BLOCK = 6, 4  # with the warm-up, within one person's limit on posts
_PAUSE = 0.05
_FIRST = 1 << 50  # the lowest person's id
_INSERT = "INSERT INTO scores VALUES (NULL, ?, ?, 'classic', 'challenge', ?, 0, ?)"


@dataclass
class Server:
    discord: StandIn
    store: Store  # as a second process has it
    people: int
    rng: Random

    def member(self) -> User:
        return User(_FIRST + self.rng.randrange(self.people))


async def scores() -> list[Result]:
    results = []
    for shape, each in SHAPES.items():
        async with _server(SIZES[0], each) as large, _server(SIZES[1], each) as small:
            against = "{:,} scores in a server, {shape}, against {:,}".format(*SIZES, shape=shape)
            works = {f"`/stats` with {against}": _stats, "… `/leaderboard`": _leaderboard}
            for work, measure in (works | {"… a press sent just after both": _press_behind}).items():
                sides = await alternate(partial(measure, large), partial(measure, small), BLOCKS)
                ours, theirs = (median(chain(*blocks)) for blocks in sides)
                results.append(Result(work, "ms", ours, theirs, ratio_at_most=1.5))
    return results


@asynccontextmanager
async def _server(size: int, each: int | None) -> AsyncIterator[Server]:
    people, rng = size // (each or size), Random(size)
    with TemporaryDirectory() as folder:
        path = Path(folder, "scores.db")
        await asyncio.to_thread(_fill, path, size, people, rng)
        store = Store(f"sqlite:///{path}")
        await store.open()
        try:
            async with processes.fifth_card(path) as bot:
                yield Server(bot.standin, store, people, rng)
        finally:
            await store.close()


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
    """Each follows a new score, so that no median is ready made."""
    times = []
    for _ in range(BLOCK):
        person = server.member()
        score = Score(person.id, "classic", "challenge", True, False, _seconds(server.rng), TABLE.guild)
        await server.store.transact(partial(server.store.scores.add, new=[score]))
        await asyncio.sleep(_PAUSE)
        await reply(exchange := server.discord.slash("stats", person), "median")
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
