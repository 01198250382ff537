"""Rows to store, and ways to look at what was stored."""

from sqlalchemy import func, select

from bot.games.scores import Score
from bot.store import Store
from bot.store.games import Change, Record

# As large as Discord's ids are, which no 32-bit column or float would hold.
ANN, BOB, CAT, BOT, HERE, THERE, CHANNEL = range(2**62 + 1, 2**62 + 8)


async def opened(address):
    store = Store(address)
    await store.open()
    return store


def game(key=1, **fields):
    return Record(key, "act", HERE, CHANNEL, ANN, None, True, None, 1_800_000_000.125, 1, "{}")._replace(
        **fields
    )


def score(person=ANN, role="challenge", correct=True, seconds=2.5, guild=HERE):
    return Score(person, "classic", role, correct, False, seconds, guild if role == "challenge" else None)


async def add(store, *records, **change):
    await store.games.commit([Change(record, **change) for record in records])


async def count(store, table):
    return (await store.execute(select(func.count()).select_from(table))).scalar()
