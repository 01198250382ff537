"""A database as a week of play leaves it, with rows made by the bot's own games."""

import time
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from sqlalchemy import NullPool, create_engine, insert

from benchmarks.processes import CHANNELS
from bot import commands
from bot.app.requests import Caller
from bot.app.running.events import BoardShown
from bot.app.running.transaction import Transaction
from bot.games.drills import card_drill
from bot.games.hidden_card import flow, modes
from bot.games.piles import crowd, solo
from bot.games.state import State
from bot.store import Store, tables
from bot.store.games import Change
from bot.ui.custom_ids import CustomId, Scope
from engine import Convention
from tests.wire.payloads import COMPONENTS_V2, Message, User, snowflake

BATCH = 1000
MIX = {"waiting": 20, "played": 25, "practice": 20, "assistant": 15, "challenge": 15, "crowd": 5}
_OLDEST = 6 * 24 * 3600  # so that the sweep at start-up takes none
_STANDARD = Convention()


class Waiting(NamedTuple):
    """A stored 9-card sandwich at its first question."""

    board: Message
    button: str
    host: User


async def fill(database: Path, games: int) -> list[Waiting]:
    """Store this many games, and return those that wait for a press, in random order."""
    address, rng, waiting = f"sqlite:///{database}", Random(games), list[Waiting]()
    store = Store(address)
    await store.open()
    await store.close()
    # In bulk: the store's own commit, a game at a time, would take minutes.
    with create_engine(address, poolclass=NullPool).begin() as sql:
        for _ in range(games // BATCH):
            kinds = rng.choices(list(MIX), list(MIX.values()), k=BATCH)
            changes = [change for kind in kinds for change in _game(kind, rng, waiting)]
            players = [{"game": new.record.id, "person": person} for new in changes for person in new.joined]
            sql.execute(insert(tables.games), [new.record._asdict() for new in changes])
            sql.execute(insert(tables.players), players)
    rng.shuffle(waiting)
    return waiting


def _game(kind: str, rng: Random, waiting: list[Waiting]) -> list[Change]:
    channel, host, now = rng.choice(CHANNELS), rng.getrandbits(60), time.time() - rng.uniform(0, _OLDEST)
    caller = Caller(user=host, guild=channel.guild, channel=channel.id, now=now)
    state, message = _state(kind, host, now, rng), snowflake()
    transaction = Transaction.new(state, caller, rng)
    if board := transaction.opening().board:
        transaction.apply(BoardShown(state.page, state.step, message, now))
        if kind == "waiting":
            button = str(CustomId(Scope(state.kind, board.game, state.step), "pile", rng.choice("123")))
            waiting.append(Waiting(Message(channel, id=message, flags=COMPONENTS_V2), button, User(host)))
    return transaction.changes()


def _state(kind: str, host: int, now: float, rng: Random) -> State:
    match kind:
        case "waiting":
            return solo.start(host, commands.Sandwich(), rng)
        case "played":
            return replace(solo.start(host, commands.Sandwich(), rng), answers=(0, 2))
        case "practice":
            return card_drill.start(host, commands.Practice(), _STANDARD, now, rng)
        case "assistant" | "challenge":
            return flow.to_volunteer(flow.new_game(host, modes.MODES[kind], "classic", _STANDARD), now, rng)
        case _:
            answers = {rng.getrandbits(60): "12" for _ in range(rng.randint(2, 30))}
            return replace(
                crowd.start(host, commands.Sandwich(), rng), dealt=2, answers=answers, phase="revealed"
            )
