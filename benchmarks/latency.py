"""Crowds against a stand-in that has Discord's latency, deadline and rate limits."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import perf_counter

from benchmarks import processes
from benchmarks.play import all_counted, newcomer, start
from benchmarks.report import Result
from tests.wire.faults import DEADLINE
from tests.wire.payloads import Message, User
from tests.wire.playing import labels
from tests.wire.standin import Exchange, StandIn, until

CROWD, CHALLENGE, SPREAD = 2000, 1000, 3.0
FLOOD, FLOOD_IN_TIME = 3000, 1500
_MENUS_AT_ONCE = 100
_SETTLE = 2  # seconds for a deferred answer to follow


async def latency() -> list[Result]:
    """Each row has a new process, so that none inherits a backlog."""
    rows = [
        (f"a crowd of {CROWD:,} over {SPREAD:g} s", partial(crowd_in_time, size=CROWD, spread=SPREAD), CROWD),
        (f"a challenge's {CHALLENGE:,} guesses over {SPREAD:g} s", _challenge, CHALLENGE),
        (f"{FLOOD:,} presses at one instant", partial(crowd_in_time, size=FLOOD, spread=0), FLOOD_IN_TIME),
    ]
    results = []
    for work, run, least in rows:
        results.append(Result(f"with latency, {work}: in time", "presses", await _alone(run), at_least=least))
    return results


async def _alone(run: Callable[[StandIn], Awaitable[int]]) -> int:
    async with processes.fifth_card(realistic=True) as bot:
        return await run(bot.standin)


async def crowd_in_time(discord: StandIn, size: int, spread: float) -> int:
    board = await start(discord, "sandwich", newcomer(), everyone=True)
    presses = await _spread(discord, [(board, "Pile 2", newcomer()) for _ in range(size)], spread)
    in_time = await _in_time(presses, "Got it")
    if in_time == size:
        await all_counted(board, size)
    return in_time


async def _challenge(discord: StandIn) -> int:
    """Everyone has a suit's cards open, and the presses that are timed are those that name one."""
    board = await start(discord, "challenge", newcomer())
    guesses: list[tuple[Message, str, User]] = []
    for _ in range(CHALLENGE // _MENUS_AT_ONCE):
        guesses += await asyncio.gather(*(_open_a_suit(discord, board) for _ in range(_MENUS_AT_ONCE)))
    in_time = await _in_time(await _spread(discord, guesses, SPREAD), "Your guess is in")
    if in_time == CHALLENGE:
        await until(lambda: f"{CHALLENGE} guesses" in board.text.replace(",", ""))
    return in_time


async def _open_a_suit(discord: StandIn, board: Message) -> tuple[Message, str, User]:
    person = newcomer()
    opened = await discord.press(board, "Guess", person).answered()
    await until(lambda: _answer(opened).ephemeral)
    menu = _answer(opened)
    suits = labels(menu)
    await discord.press(menu, suits[0], person).answered()
    await until(lambda: labels(menu) != suits)
    return menu, labels(menu)[0], person


async def _spread(
    discord: StandIn, presses: list[tuple[Message, str, User]], seconds: float
) -> list[Exchange]:
    began, exchanges = perf_counter(), []
    for number, press in enumerate(presses):
        if (early := began + seconds * number / len(presses) - perf_counter()) > 0:
            await asyncio.sleep(early)
        exchanges.append(discord.press(*press))
    return exchanges


async def _in_time(exchanges: list[Exchange], expected: str) -> int:
    """Those that were acknowledged by the deadline, and got the game's own answer."""
    with suppress(TimeoutError):
        async with asyncio.timeout(2 * DEADLINE):
            for exchange in exchanges:
                await exchange.done.wait()
    await asyncio.sleep(_SETTLE)
    return sum(each.done.is_set() and expected in _answer(each).text for each in exchanges)


def _answer(exchange: Exchange) -> Message:
    answer = exchange.followups[0] if exchange.followups else exchange.message
    assert answer
    return answer
