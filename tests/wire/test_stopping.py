"""Signals and dropped connections lose nothing that was acknowledged."""

import asyncio
import signal
from itertools import islice
from random import Random

from tests.wire import playing
from tests.wire.playing import labels, person, pile_of, reply, scores_of, started
from tests.wire.process import running
from tests.wire.standin import StandIn, until


async def test_sigterm_answers_every_press_in_hand(discord, tmp_path):
    async with started(discord, tmp_path) as bot:
        board, _, _ = await playing.crowd(discord)
        slow = discord.delay("POST", "/callback", 1, times=150)
        presses = [discord.press(board, "Pile 2", person()) for _ in range(300)]
        await until(lambda: slow.left < 150)
        bot.send(signal.SIGTERM)
        assert await bot.exited() == 0
    for press in presses:  # on a slow machine, some are deferred first
        assert any("Got it" in answer.text for answer in (press.message, *press.followups))
    assert "Traceback" not in bot.output


async def test_ctrl_c_during_start_up_is_a_clean_stop(discord, tmp_path):
    slow = discord.hold("GET", "/users/@me")
    async with running(discord, tmp_path) as bot:
        await until(lambda: not slow.left, 60)
        bot.send(signal.SIGINT)
        assert await bot.exited() == 0
    assert "Traceback" not in bot.output
    assert discord.sessions == []


class OpenGames:
    """A crowd, some drills and a challenge, each one press away from something worth keeping."""

    def __init__(self, discord):
        self.discord = discord

    async def set_up(self):
        discord = self.discord
        self.board, self.host, self.card = await playing.crowd(discord)
        self.drills = {user: await reply(discord.slash("practice", user)) for user in self._people(8)}
        for user, drill in self.drills.items():
            await playing.pick_first(discord, drill, user)
        self.challenge, self.guessers = await reply(discord.slash("challenge", self.host)), self._people(3)
        for user in self.guessers:
            await playing.guess(discord, self.challenge, user)

    def _people(self, count):
        return [person() for _ in range(count)]

    def press_everything(self, rng):
        presses = [
            *((self.board, pile_of(self.card, self.board), user) for user in self._people(40)),
            *((drill, labels(drill)[0], user) for user, drill in self.drills.items()),
            (self.challenge, "Reveal", self.host),
        ]
        rng.shuffle(presses)
        self.presses = [self.discord.press(*press) for press in presses]
        return self.presses

    def acknowledged(self, message):
        return [press.user for press in self.presses if press.source is message and press.done.is_set()]

    async def check_and_finish(self):
        discord = self.discord
        for user, drill in self.drills.items():
            if "Next" not in labels(drill):  # unanswered, or only deferred
                await playing.pick_first(discord, drill, user)
            assert await scores_of(discord, user) == 1
            await playing.turn(discord, drill, "Next", user)
        if self.acknowledged(self.challenge):
            assert await scores_of(discord, self.guessers[0]) == 1
        if "Reveal" in labels(self.challenge):
            await discord.press(self.challenge, "Reveal", self.host).answered()
        assert [await scores_of(discord, user) for user in self.guessers] == [1, 1, 1]
        await playing.finish_crowd(discord, self.board, self.host, self.card, self.acknowledged(self.board))


async def test_sigkill_loses_nothing_that_was_acknowledged(discord, tmp_path):
    rng, games = Random(5), None
    # How many of the 49 presses have had their answer when the kill is sent.
    for moment in (1, rng.randrange(2, 20), rng.randrange(20, 49), 49):
        async with started(discord, tmp_path) as bot:
            if games:
                await games.check_and_finish()
            games = OpenGames(discord)
            await games.set_up()
            answers = [asyncio.create_task(press.answered()) for press in games.press_everything(rng)]
            for answer in islice(asyncio.as_completed(answers), moment):
                await answer
            bot.send(signal.SIGKILL)
            for answer in answers:
                answer.cancel()
            assert await bot.exited() == -signal.SIGKILL
    async with started(discord, tmp_path):
        await games.check_and_finish()


async def test_a_dropped_gateway_resumes_and_gets_what_it_missed(discord, tmp_path):
    async with started(discord, tmp_path) as bot:
        board, user, card = await playing.sandwich(discord)
        discord.session().drop()
        await playing.finish_sandwich(discord, board, user, card)
        await bot.logged("resumed")
    assert [session.resumes for session in discord.sessions] == [1]


async def test_sigterm_under_steady_presses_takes_no_new_ones(tmp_path):
    async with StandIn(realistic=True) as discord, started(discord, tmp_path) as bot:
        board, _, _ = await playing.crowd(discord)
        presses = []
        while bot.process.returncode is None:
            presses.append(discord.press(board, "Pile 2", person()))
            await asyncio.sleep(0.02)
            if len(presses) == 50:
                bot.send(signal.SIGTERM)
        answered = sum(press.done.is_set() for press in presses)
    assert bot.process.returncode == 0
    assert all(press.done.is_set() for press in presses[:50])
    assert f"{answered + 1} answers" in board.text
    assert "WARNING" not in bot.output
    assert "Traceback" not in bot.output


async def test_sigterm_gives_up_quietly_on_a_board_that_cannot_be_posted(discord, tmp_path):
    async with started(discord, tmp_path) as bot:
        hung = discord.hold("POST", "^/channels/", times=1000)
        discord.say("sandwich", person(), mention=True)
        await until(lambda: hung.left < 1000)
        bot.send(signal.SIGTERM)
        assert await bot.exited() == 0
    assert "Gave up on 1" in bot.output
    assert "ERROR" not in bot.output
