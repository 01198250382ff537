"""The steps that people take, each checked to have got the game's own reply and no refusal."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from time import perf_counter
from typing import Any

from benchmarks.method import check
from tests.wire.payloads import TABLE, Channel, Message, User, snowflake
from tests.wire.playing import labels
from tests.wire.standin import Exchange, StandIn, until

PATIENCE = 30
_DEFERRED_REPLY, _DEFERRED_EDIT = 5, 6
_CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")


def newcomer() -> User:
    """The bot's limits are for each person, so a run that keeps changing people meets none."""
    return User(snowflake())


async def reply(exchange: Exchange, expected: str = "") -> Message:
    message = (await exchange.answered(PATIENCE)).message
    if message is None or expected not in message.text:
        raise AssertionError(f"expected {expected!r}, got {message and message.text!r}")
    return message


async def pressed(
    discord: StandIn, on: Message, custom_id: str, person: User, expected: str = ""
) -> Exchange:
    """A press may be only acknowledged at first, and then an edit or a follow-up is its real reply."""
    before = on.components
    exchange = await discord.press(on, custom_id, person, stale=True).answered(PATIENCE)
    if exchange.type == _DEFERRED_EDIT:
        await until(lambda: on.components is not before or exchange.followups, PATIENCE)
        exchange.message = exchange.followups[0] if exchange.followups else on
        exchange.latency = perf_counter() - exchange.sent
    await reply(exchange, expected)
    return exchange


async def start(discord: StandIn, name: str, host: User, channel: Channel = TABLE, **options: Any) -> Message:
    command = discord.slash(name, host, channel, **options)
    board = await reply(command)
    if command.type == _DEFERRED_REPLY:
        await until(lambda: labels(board) or command.followups, PATIENCE)
        board = board if labels(board) else command.followups[0]
    check(board.components, f"/{name} got {board.text!r}")
    return board


def cards_on(board: Message) -> list[str]:
    return _CARD.findall(board.text)


def pile_of(card: str, board: Message) -> str:
    """The label of the button that an honest player presses."""
    piles = re.findall(r"^(Pile \d): (.*)", board.text, re.MULTILINE)
    return next(str(label) for label, cards in piles if card in _CARD.findall(cards))


async def all_press(
    discord: StandIn, board: Message, label: str, people: Sequence[User], expected: str | None
) -> list[Exchange]:
    exchanges = [discord.press(board, label, person) for person in people]
    # One timer for all, as the stand-in shares the machine with the bot that it is timing.
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            for exchange in exchanges:
                await exchange.done.wait()
    check(all(each.done.is_set() for each in exchanges), "presses were skipped as late: is the machine busy?")
    for exchange in exchanges:
        if expected is not None:
            check((await reply(exchange, expected)).ephemeral, "the reply was public")
    return exchanges


async def all_counted(board: Message, count: int) -> None:
    await until(lambda: f"\n{count} answers so far" in board.text.replace(",", ""), PATIENCE)
