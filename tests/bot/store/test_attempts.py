import asyncio
from random import Random

from bot import Settings, commands
from bot.app.context import Context
from bot.app.handlers import run
from bot.app.photo_queue import PhotoQueue
from bot.app.reader_languages import ReaderLanguages
from bot.app.requests import Caller
from bot.app.running.events import Play
from bot.app.running.runner import GameRunner
from bot.app.running.transaction import state_of
from bot.games.attempts import DAY, Attempt
from bot.games.crack.guessing import TYPE

TODAY, GUILD = 20002, 9


def caller(person, guild=GUILD):
    return Caller(person, 5, guild, TODAY * DAY)


def process(store, seed):
    parts = (
        store,
        GameRunner(store, Random(seed)),
        Random(seed),
        Settings(_env_file=None),
        ReaderLanguages(store),
        PhotoQueue(download=None),
    )
    return lambda caller, command: run(Context(*parts, caller=caller), command)


async def test_processes_that_start_a_day_at_once_agree_on_puzzle_and_attempt(store, other):
    processes = [process(store, 1), process(other, 2)] * 2
    responses = await asyncio.gather(
        *(each(caller(person), commands.Daily()) for person in (1, 2) for each in processes)
    )
    assert len({response.private.text for response in responses}) == 1
    assert len({response.private.scope for response in responses}) == 2
    assert len(await store.games.played_by(1)) == 1


async def test_a_result_counts_in_the_first_server_and_outlives_its_game(store):
    puzzles, runner = process(store, 1), GameRunner(store, Random(2))
    for guild in (None, GUILD, GUILD + 1):
        game = (await puzzles(caller(1, guild), commands.Daily())).private.scope.game
    for _ in range(3):
        secret = state_of(await store.games.load(game)).secret
        await runner.submit(game, Play(caller(1), TYPE, pieces=secret))
    await runner.sweep((TODAY + 8) * DAY)
    assert await store.puzzles.attempt(1, TODAY) == (Attempt(TODAY, "hhh"), None)
    assert await store.puzzles.server_results(GUILD, TODAY) == (1, 1, 3)
    assert await store.puzzles.server_results(GUILD + 1, TODAY) == (0, 0, 0)
