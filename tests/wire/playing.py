"""What people do at the stand-in's table, by reading the messages as they would."""

import re
from contextlib import asynccontextmanager

from tests.wire.payloads import LOADING, TABLE, Channel, User, snowflake, walk
from tests.wire.process import running
from tests.wire.standin import until

READY = "Invite me"
APOLOGY = "Sorry, I fumbled"
DATABASE = "bot.db"


@asynccontextmanager
async def started(discord, folder, **settings):
    async with running(discord, folder, {"DATABASE_URL": f"sqlite:///{DATABASE}", **settings}) as bot:
        await until(lambda: READY in bot.output or bot.process.returncode is not None, 60)
        assert READY in bot.output
        yield bot


async def new_server(discord):
    """Its channel, once the bot's hello has been said and cleared away."""
    channel = Channel(snowflake(), (snowflake() % 10**9) << 22)
    discord.join(channel)
    await until(lambda: discord.history[channel.id], 60)
    del discord.history[channel.id], discord.requests_about[channel.id]
    return channel


def person():
    return User(snowflake())


def labels(message):
    return [part["label"] for part in walk(message.components) if part["type"] == 2]


def live_labels(message):
    return [
        part["label"] for part in walk(message.components) if part["type"] == 2 and not part.get("disabled")
    ]


def first_card(board):
    return re.search(r"Pile 1: (`.+?`)", board.text)[1]


def pile_of(card, board):
    return next(line[:6] for line in board.text.splitlines() if line.startswith("Pile") and card in line)


async def reply(exchange):
    message = (await exchange.answered()).message
    await until(lambda: not (message and message.flags & LOADING))
    return message


async def turn(discord, message, label, user):
    """Press, and wait for that message to change."""
    before = message.text
    await discord.press(message, label, user).answered()
    await until(lambda: message.text != before)


async def _new_message(exchange, ephemeral):
    def found():
        made = (
            each for each in (exchange.message, *exchange.followups) if each and each is not exchange.source
        )
        return next((each for each in made if each.ephemeral == ephemeral), None)

    await until(found)
    return found()


async def private_reply(exchange):
    return await _new_message(exchange, ephemeral=True)


async def next_board(exchange):
    """The new public message that a press leads to."""
    return await _new_message(exchange, ephemeral=False)


async def sandwich(discord, channel=TABLE):
    """A new game: its board, its player, and the card that they think of."""
    user = person()
    board = await reply(discord.slash("sandwich", user, channel))
    return board, user, first_card(board)


async def finish_sandwich(discord, board, user, card):
    while "Pile 1" in labels(board):
        await turn(discord, board, pile_of(card, board), user)
    assert card in board.text.partition("||")[2]


async def crowd(discord, channel=TABLE):
    """A new game for everyone, in which the host has answered: its board, its host and their card."""
    host = person()
    board = await reply(discord.slash("sandwich", host, channel, everyone=True))
    card = first_card(board)
    await discord.press(board, pile_of(card, board), host).answered()
    return board, host, card


async def finish_crowd(discord, board, host, card, others=()):
    """Each of `others` has given the first deal the same answer as the host."""
    if "Deal again" in labels(board):
        board = await next_board(discord.press(board, "Deal again", host))
    people = [host, *others]
    for press in [discord.press(board, pile_of(card, board), user) for user in people]:
        await press.answered()
    await until(lambda: re.search(rf"^{len(people)} answers? so far", board.text, re.MULTILINE))
    board = await next_board(discord.press(board, "Reveal", host))
    [line] = [line for line in board.text.splitlines() if line.removeprefix("||").startswith(card)]
    assert {int(user) for user in re.findall(r"<@(\d+)>", line)} == {user.id for user in people}


async def pick_first(discord, menu, user):
    await turn(discord, menu, labels(menu)[0], user)


async def guess(discord, board, user):
    menu = await reply(discord.press(board, "Guess", user))
    await pick_first(discord, menu, user)
    await pick_first(discord, menu, user)
    assert "Your guess is in" in menu.text


async def scores_of(discord, user):
    """How many answers /stats counts."""
    stats = await reply(discord.slash("stats", user))
    assert "Your stats" in stats.text
    return sum(map(int, re.findall(r"of (\d+) right", stats.text)))
