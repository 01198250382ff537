"""A bot's resident memory over a long run of mixed games in six languages, always with new people."""

import asyncio
from dataclasses import replace
from random import Random

from benchmarks import processes
from benchmarks.method import check
from benchmarks.play import PATIENCE, all_press, cards_on, newcomer, pile_of, pressed, reply, start
from benchmarks.report import Result
from bot.tricks import TRICKS
from bot.tricks.topics import TOPICS
from bot.ui.custom_ids import START
from engine import PileTrick
from tests.wire.payloads import Channel, Message, User, walk
from tests.wire.playing import labels
from tests.wire.standin import StandIn, until

EARLY, LATE = 5000, 50_000
GAMES_AT_ONCE = 16
LOCALES = "es-ES", "pt-BR", "fr", "de", "ru"
_MOST_MENUS = 8


async def memory() -> list[Result]:
    async with processes.fifth_card() as bot:
        players, readings = Players(bot.standin), []
        for presses in (EARLY, LATE):
            while players.presses < presses:
                await asyncio.gather(*(players.play() for _ in range(GAMES_AT_ONCE)))
                bot.standin.forget(keep=5000)  # a paced edit uses a token from some seconds ago
            readings.append(bot.rss)
    early, late = readings
    work = f"memory after {LATE:,} presses, against {EARLY:,}"
    return [Result(work, "MB", late, early, ratio_at_most=1.1, under=220e6)]


class Players:
    """Plays whole games. Slash commands come on top of the presses that it counts."""

    def __init__(self, discord: StandIn) -> None:
        self.presses = 0
        self._discord = discord
        self._rng = Random(1)

    async def play(self) -> None:
        mix = {
            self._sandwich: 8,
            self._practice: 3,
            self._challenge: 3,
            self._crowd: 1,
            self._lesson: 1,
            self._abroad: 5,
        }
        [game] = self._rng.choices(list(mix), list(mix.values()))
        await game(newcomer(), self._rng.choice(processes.CHANNELS))

    async def _sandwich(self, host: User, channel: Channel) -> None:
        size = self._rng.choice((9, 9, 21, 27))
        board = await start(self._discord, "sandwich", host, channel, size=size)
        card = self._rng.choice(cards_on(board))
        for _ in range(PileTrick(size).rounds):
            await self._press(board, pile_of(card, board), host, "### The sandwich")
        if self._rng.random() < 0.25:
            await self._press(board, "How?", host, "How it was done")

    async def _practice(self, host: User, channel: Channel) -> None:
        role, trick = self._rng.choice(("magician", "assistant")), self._rng.choice(list(TRICKS))
        board = await start(self._discord, "practice", host, channel, role=role, trick=trick)
        for _ in range(3):
            await self._answer(board, host, "✅", "❌")
            await self._press(board, "Next", host, "Practice")

    async def _challenge(self, host: User, channel: Channel) -> None:
        board = await start(self._discord, "challenge", host, channel, trick=self._rng.choice(list(TRICKS)))
        for guesser in (newcomer() for _ in range(3)):
            await self._answer(await self._press(board, "Guess", guesser), guesser, "Your guess is in")
        await self._turn_page(board, "Reveal", host, "||")

    async def _crowd(self, host: User, channel: Channel) -> None:
        board = await start(self._discord, "sandwich", host, channel, everyone=True)
        people = [newcomer() for _ in range(self._rng.randint(5, 100))]
        for receipt, onward, expected in (("Got it", "Deal again", "deal 2"), (None, "Reveal", "||")):
            self.presses += len(people)
            await all_press(self._discord, board, f"Pile {self._rng.choice('123')}", people, receipt)
            board = await self._turn_page(board, onward, host, expected)

    async def _lesson(self, host: User, channel: Channel) -> None:
        page = await start(self._discord, "learn", host, channel, topic=self._rng.choice(list(TOPICS)))
        for _ in range(5):
            check(await self._press(page, self._any_choice(page), host) is page, "a lesson refused a press")

    async def _abroad(self, host: User, channel: Channel) -> None:
        """The first button leads through each of these, whatever its label says."""
        host = replace(host, locale=self._rng.choice(LOCALES))
        name, presses = self._rng.choice(
            (("liar", 4), ("sandwich", 2), ("crack", 3), ("daily", 3), ("practice", 3))
        )
        board = await start(self._discord, name, host, channel)
        check(not {"Pile 1", "Guess", "Hint"} & set(labels(board)), f"/{name} was in English")
        for _ in range(presses):
            board = await self._press(board, labels(board)[0], host)

    async def _press(self, message: Message, button: str, person: User, expected: str = "") -> Message:
        self.presses += 1
        return await reply(await pressed(self._discord, message, message.custom_id(button), person), expected)

    async def _answer(self, menu: Message, person: User, *verdicts: str) -> None:
        for _ in range(_MOST_MENUS):
            menu = await self._press(menu, self._any_choice(menu), person)
            if any(verdict in menu.text for verdict in verdicts):
                return
        raise AssertionError(f"no verdict in {menu.text!r}")

    async def _turn_page(self, board: Message, button: str, host: User, expected: str) -> Message:
        self.presses += 1
        exchange = self._discord.press(board, button, host)
        await until(lambda: exchange.followups, PATIENCE)
        check(expected in exchange.followups[0].text, f"{button} got {exchange.followups[0].text!r}")
        return exchange.followups[0]

    def _any_choice(self, menu: Message) -> str:
        """Never a way back, nor a button that leaves this message."""
        buttons = [part for part in walk(menu.components) if part["type"] == 2 and not part.get("disabled")]
        ids = [
            part["custom_id"] for part in buttons if part["label"] not in ("Undo", "Hint", "Show everyone")
        ]
        check(ids, f"nothing to press in {menu.text!r}")
        return str(self._rng.choice([key for key in ids if f":{START.kind}:" not in key]))
