"""Presses over the socket, timed from the gateway event to the last byte of the reply."""

import asyncio
from collections.abc import Iterator
from functools import partial
from itertools import chain, cycle, islice
from pathlib import Path
from statistics import median, median_low
from tempfile import TemporaryDirectory

from benchmarks import processes, stored_games
from benchmarks.method import Block, alternate, check
from benchmarks.play import all_counted, all_press, cards_on, newcomer, pile_of, pressed, start
from benchmarks.report import Result
from tests.wire.payloads import Message, User
from tests.wire.standin import Exchange, StandIn

BLOCKS, BLOCK = 20, 25
BURSTS = {300: 30, 1000: 6}  # each size, and its rounds
STORED = 100_000, 10_000
CROWDS = 3000, 300
_PAUSE = 0.01  # a bot still works after its reply, and the next press should not pay for that

Sample = tuple[float, int]  # seconds, and the picture's bytes


async def press() -> list[Result]:
    async with processes.fifth_card() as bot:
        ours = partial(_sandwiches, bot.standin, {})
        sizes = [median_low(size for _, size in question) for question in zip(*await ours(), strict=True)]
        async with processes.idle(*sizes) as idle:
            blocks = await alternate(ours, partial(_idle_sandwiches, idle.standin), BLOCKS)

    def medians(question: int) -> tuple[float, float]:
        real, ready = ([game[question][0] for game in chain(*side)] for side in blocks)
        return median(real), median(ready)

    still, reveal = medians(0), medians(1)
    return [
        Result(
            f"a pile press ({sizes[0] / 1000:.0f} kB), against a ready picture",
            "ms",
            *still,
            ratio_at_most=3.5,
        ),
        Result(
            f"an animated reveal ({sizes[1] / 1000:.0f} kB), against that press",
            "ms",
            reveal[0],
            still[0],
            ratio_at_most=3,
        ),
        Result("… against a ready picture", "ms", *reveal),
    ]


async def burst() -> list[Result]:
    results = []
    async with processes.fifth_card() as bot, processes.idle(1) as idle:
        for size, rounds in BURSTS.items():
            sides = partial(_burst, bot.standin, size), partial(_idle_burst, idle.standin, size)
            ours, theirs = map(median, await alternate(*sides, rounds))
            work = f"the slowest of {size:,} presses at once, against a do-nothing handler"
            results.append(Result(work, "ms", ours, theirs, ratio_at_most=2, under=3))
    return results


async def stored() -> list[Result]:
    """Each press is on a different old game, so its row is no likelier than any other to be cached."""
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{size}.db") for size in STORED]
        many, few = [
            iter(await stored_games.fill(path, size)) for path, size in zip(paths, STORED, strict=True)
        ]
        async with processes.fifth_card(paths[0]) as large, processes.fifth_card(paths[1]) as small:
            times = await _medians(
                partial(_old_games, large.standin, many), partial(_old_games, small.standin, few)
            )
    work = "a press with {:,} stored games, against {:,}".format(*STORED)
    return [Result(work, "ms", *times, ratio_at_most=1.2)]


async def crowd() -> list[Result]:
    """Each press changes a member's answer, so it is saved and yet the crowd stays the same size."""
    async with processes.fifth_card() as bot:
        times = await _medians(*[await _gathered(bot.standin, size) for size in CROWDS])
    return [Result("a press in a crowd of {:,}, against {:,}".format(*CROWDS), "ms", *times, ratio_at_most=2)]


async def _medians(ours: Block[list[float]], theirs: Block[list[float]]) -> tuple[float, float]:
    our_blocks, their_blocks = await alternate(ours, theirs, BLOCKS)
    return median(chain(*our_blocks)), median(chain(*their_blocks))


async def _redraw(discord: StandIn, board: Message, button: str, person: User, expected: str) -> Sample:
    """Press a custom id, and require the board to be edited with a new picture."""
    await asyncio.sleep(_PAUSE)
    before = board.attachments
    exchange = await pressed(discord, board, button, person, expected)
    check(exchange.message is board, "the reply was not on the board")
    check(board.attachments and board.attachments != before, "the reply had no picture")
    return exchange.latency, sum(board.sizes.values())


async def _sandwiches(discord: StandIn, last_chosen: dict[str, int]) -> list[tuple[Sample, Sample]]:
    games = []
    for _ in range(BLOCK):
        host = newcomer()
        board = await start(discord, "sandwich", host)
        # There are only 52 final pictures. The card chosen longest ago has left the picture cache.
        card = min(cards_on(board), key=lambda card: last_chosen.get(card, 0))
        last_chosen[card] = board.id
        first = await _redraw(discord, board, board.custom_id(pile_of(card, board)), host, "question 2")
        second = await _redraw(discord, board, board.custom_id(pile_of(card, board)), host, "||")
        check(set(cards_on(board)) == {card}, f"thought of {card}, got {board.text!r}")
        games.append((first, second))
    return games


async def _idle_sandwiches(discord: StandIn) -> list[tuple[Sample, Sample]]:
    games = []
    for _ in range(BLOCK):
        host = newcomer()
        board = await start(discord, "sandwich", host)
        first = await _redraw(discord, board, board.custom_id("Pile 1"), host, "Which pile")
        games.append((first, await _redraw(discord, board, board.custom_id("Pile 2"), host, "Which pile")))
    return games


async def _burst(discord: StandIn, size: int) -> float:
    board = await start(discord, "sandwich", newcomer(), everyone=True)
    slowest = await _slowest(discord, board, "Pile 2", size, "Got it")
    await all_counted(board, size)
    return slowest


async def _idle_burst(discord: StandIn, size: int) -> float:
    return await _slowest(discord, await start(discord, "sandwich", newcomer()), "Whisper", size, "Noted")


async def _slowest(discord: StandIn, board: Message, label: str, size: int, expected: str) -> float:
    """Timed from the first event, so that waiting for a full socket counts too."""
    discord.forget()
    await asyncio.sleep(0.5)  # either bot may still be reading the responses to its last burst
    exchanges = await all_press(discord, board, label, [newcomer() for _ in range(size)], expected)
    return max(map(_answered_at, exchanges)) - exchanges[0].sent


def _answered_at(exchange: Exchange) -> float:
    return exchange.sent + exchange.latency


async def _old_games(discord: StandIn, games: Iterator[stored_games.Waiting]) -> list[float]:
    return [(await _redraw(discord, *next(games), "question 2"))[0] for _ in range(BLOCK)]


async def _gathered(discord: StandIn, size: int) -> Block[list[float]]:
    """Fill a board with a crowd, and return a block of presses on it."""
    board = await start(discord, "sandwich", newcomer(), everyone=True)
    people = [newcomer() for _ in range(size)]
    for first in range(0, size, min(BURSTS)):
        await all_press(discord, board, "Pile 1", people[first : first + min(BURSTS)], "Got it")
    await all_counted(board, size)
    changes = cycle([(person, pile) for pile in "231" for person in people])

    async def block() -> list[float]:
        times = []
        for person, pile in islice(changes, BLOCK):
            await asyncio.sleep(_PAUSE)
            exchange = discord.press(board, f"Pile {pile}", person)
            await exchange.answered()  # only a first answer gets a receipt
            times.append(exchange.latency)
        return times

    return block
