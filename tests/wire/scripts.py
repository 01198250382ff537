"""Each game, played to its right card by people who act only on what they can see.

`test_every_fault.py` plays every script in SCRIPTS once for each of its requests and each way to fail.
A script returns a pattern that the channel's newest board must match from then on.
"""

import asyncio
import re
import time
from contextlib import nullcontext, suppress

from engine import FiveCardTrick, parse_cards
from tests.wire.faults import DEADLINE
from tests.wire.playing import first_card, labels, live_labels, person, pile_of
from tests.wire.standin import until

PATIENCE = 45
HAND, ROW, SECRET = "3C 7C KS 3D 8H", "3C 8H KS 3D", "seven of clubs"
REVEALED = r"\|\|"  # a card is named in a spoiler
NOT_SHOWN = "would not let me show"


class Table:
    """One channel. People never repeat themselves to mend a board, unless `may_retype`."""

    def __init__(self, discord, channel, may_retype=False, turns=None):
        self.discord, self.channel, self.may_retype = discord, channel, may_retype
        self._turns = turns or nullcontext()
        self.host, self.guest = person(), person()

    @property
    def messages(self):
        return self.discord.history[self.channel.id]

    @property
    def board(self):
        return next((each for each in reversed(self.messages) if labels(each) and not each.ephemeral), None)

    def shows(self, pattern):
        return self.board and re.search(pattern, self.board.text, re.DOTALL)

    async def wait(self, condition, within=PATIENCE):
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                while not condition():  # noqa: ASYNC110 - as `until`, but slowly, as hundreds wait at once
                    await asyncio.sleep(0.1)
        return condition()

    async def do(self, action, *arguments, **options):
        """Tables that share `turns` act no faster than the bot reacts, however busy the machine."""
        async with self._turns:
            requests = self.discord.requests_about
            before, exchange = requests[self.channel.id], action(*arguments, **options)
            with suppress(TimeoutError):
                await until(lambda: requests[self.channel.id] > before, within=2)
        return exchange

    async def sees(self, pattern):
        assert await self.wait(lambda: self.shows(pattern)), f"no board shows {pattern!r}"

    async def slash(self, name, then, **options):
        await self.do(self.discord.slash, name, self.host, self.channel, **options)
        await self.sees(then)

    async def press(self, label, then, user=None):
        await self.do(lambda: self.discord.press(self.board, label, user or self.host))
        await self.sees(then)

    async def say(self, text, then, user=None):
        await self.do(self.discord.say, text, user or self.host, self.channel, mention=True)
        if self.may_retype and not await self.wait(lambda: self.shows(then), 8):
            await self.do(self.discord.say, text, user or self.host, self.channel, mention=True)
        await self.sees(then)

    async def privately(self, act, then):
        """A private answer dies with its token, so whoever sees that it failed asks again."""
        for _ in range(3):
            if answer := await self._private_answer(await self.do(act), then):
                return answer
        raise AssertionError(f"nobody was told {then!r}")

    async def _private_answer(self, exchange, pattern):
        def said(pattern):
            answers = filter(None, (exchange.message, *exchange.followups))
            return next((each for each in answers if each.ephemeral and re.search(pattern, each.text)), None)

        await self.wait(lambda: said(pattern) or said(NOT_SHOWN) or _expired(exchange))
        return said(pattern)

    async def choose(self, on, label, user, then):
        button = on.custom_id(label)
        return await self.privately(lambda: self.discord.press(on, button, user, stale=True), then)

    async def fill_in(self, label, text, on=None):
        for _ in range(3):
            opened = await self.do(lambda: self.discord.press(on or self.board, label, self.host))
            await self.wait(lambda: opened.done.is_set() or _expired(opened))  # noqa: B023
            if opened.done.is_set():
                return lambda: self.discord.submit(opened, text)
        raise AssertionError("no form opened")

    async def name_the_card(self, opener, user, asking="one try"):
        """Works it out from the row, as a magician would."""
        row = re.search(r"^(`[^`]+` ?)+$", self.board.text, re.MULTILINE)[0]
        card = str(FiveCardTrick().identify(parse_cards(row.replace("`", ""))))
        menu = await self.choose(self.board, opener, user, asking)
        suit = next(label for label in labels(menu) if label.startswith(card[-1]))
        before = labels(menu)
        await self.choose(menu, suit, user, asking)
        if not await self.wait(lambda: labels(menu) != before, 8):  # the text is the same on both menus
            await self.choose(menu, suit, user, asking)
        rank = next(label for label in labels(menu) if label.startswith(card))
        await self.choose(menu, rank, user, "is in|You name|has passed")
        return card

    async def work_in_private(self, opening, done, user=None):
        """Presses the first button that it can until the text or a button says `done`."""
        screen = await self.privately(opening, "`")
        for _ in range(10):
            if done in screen.text or done in labels(screen):
                return
            shown = screen.components
            await self.do(lambda: self.discord.press(screen, live_labels(screen)[0], user or self.host))
            await self.wait(lambda: screen.components is not shown, 8)  # noqa: B023
        raise AssertionError(f"it never came to {done!r}")

    async def take_a_turn(self, user, then):
        await self.work_in_private(lambda: self.discord.press(self.board, "My turn", user), "Continue", user)
        await self.sees(then)


def _expired(exchange):
    return not exchange.done.is_set() and time.perf_counter() - exchange.sent > DEADLINE


async def sandwich_by_button(table):
    await table.slash("sandwich", "question 1")
    card = first_card(table.board)
    await table.press(pile_of(card, table.board), "question 2")
    await table.press(pile_of(card, table.board), REVEALED)
    return f"{REVEALED}.*{card}"


async def sandwich_typed(table):
    await table.say("sandwich", "question 1")
    card = first_card(table.board)
    await table.say(pile_of(card, table.board), "question 2")
    await table.say(pile_of(card, table.board), REVEALED)
    return f"{REVEALED}.*{card}"


async def liar_by_button(table):
    await table.slash("liar", "question 1")
    card = first_card(table.board)
    await table.press("Pile 2", "question 2")
    for then in ("question 3", "question 4", REVEALED):
        await table.press(pile_of(card, table.board), then)
    return f"{REVEALED}.*{card}.*question 1"


async def crowd_by_button(table):
    await table.slash("sandwich", "deal 1", everyone=True)
    card = first_card(table.board)
    for onward, then in (("Deal again", "deal 2"), ("Reveal", REVEALED)):
        await table.press(pile_of(card, table.board), "1 answer so far", table.guest)
        await table.press(onward, then)
    return f"{card}[^\n]*<@{table.guest.id}>"


async def crowd_typed(table):
    await table.say("sandwich everyone", "deal 1")
    card = first_card(table.board)
    for onward, then in (("next", "deal 2"), ("reveal", REVEALED)):
        await table.say(pile_of(card, table.board), "1 answer so far", table.guest)
        await table.say(onward, then)
    return f"{card}[^\n]*<@{table.guest.id}>"


async def assistant_by_button(table):
    await table.slash("assistant", "Reveal", cards=HAND)
    assert not any(SECRET in each.text or "7♣" in each.text for each in table.messages if not each.ephemeral)
    await table.press("Reveal", SECRET)
    return SECRET


async def assistant_typed(table):
    await table.say(f"assistant {HAND}", "Reveal")
    await table.say("reveal", SECRET)
    return SECRET


async def magician_by_a_corrected_form(table):
    await table.slash("magician", "Tell me the row")
    refusal = await table.privately(await table.fill_in("Tell me the row", "3C 8H"), ".")
    await table.do(await table.fill_in("Try again", ROW, on=refusal))
    await table.sees(SECRET)
    return SECRET


async def magician_typed(table):
    await table.say("magician", "Tell me the row")
    await table.say(ROW, SECRET)
    return SECRET


async def challenge(table):
    await table.slash("challenge", "0 guesses")
    card = await table.name_the_card("Guess", table.guest)
    await table.sees("1 guess so far")
    await table.press("Reveal", f"<@{table.guest.id}>")
    return f"{card}.*<@{table.guest.id}>"


async def show(table):
    await table.slash("show", "take your seats")
    await table.press("Magician", f"<@{table.guest.id}>", table.guest)
    await table.press("Start", "Name it")
    card = await table.name_the_card("Name it", table.guest)
    await table.sees("moment of truth")
    await table.do(lambda: table.discord.press(table.board, "Reveal", table.host))
    assert await table.wait(lambda: "How?" in labels(table.board))
    return card


async def practice(table):
    """It has no public board."""
    await table.work_in_private(lambda: table.discord.slash("practice", table.host, table.channel), "Next")


async def crack_together(table):
    await table.slash("crack", "Name the fifth card", everyone=True)
    card = await table.name_the_card("Guess", table.guest, asking="Name the fifth card")
    await table.sees("1 guess is in")
    await table.press("Reveal", "a new row")
    return f"5\\. [^\n]*{card}"


async def daily(table):
    """It has no public board."""
    await table.work_in_private(lambda: table.discord.slash("daily", table.host, table.channel), "Row 2 of")


async def pairs(table):
    await table.slash("practice", "will you practise", partner=table.guest, role="assistant")
    await table.press("Accept", "lays a row for", table.guest)
    await table.take_a_turn(table.host, "reads the row")
    await table.take_a_turn(table.guest, REVEALED)
    return f"{REVEALED}.*<@{table.guest.id}>\\*\\* lays a row"


async def a_class(table):
    await table.slash("class", "0 pupils")
    await table.press("Join", "1 pupil has", table.guest)
    for part in range(1, 6):
        await table.press("Skip", f"Part {part} of")
    await table.take_a_turn(table.guest, "1 answer so far")
    return "Part 5 of.*1 pupil has"


async def perform(table):
    """Paused, as a fault can outlast a timer."""
    await table.slash("perform", "press \\*\\*Join")
    await table.press("Join", f"<@{table.guest.id}>", table.guest)
    await table.press("Start", "deal 1")
    table.discord.press(table.board, "Pause", table.host)  # out of turn, as the deal's timer is running
    await table.sees("Paused")
    card = first_card(table.board)
    for then in ("deal 2", REVEALED):
        await table.press(pile_of(card, table.board), "1 answer so far", table.guest)
        await table.press("Next", then)
    return f"{card}[^\n]*<@{table.guest.id}>"


SCRIPTS = (
    sandwich_by_button,
    sandwich_typed,
    liar_by_button,
    crowd_by_button,
    crowd_typed,
    assistant_by_button,
    assistant_typed,
    magician_by_a_corrected_form,
    magician_typed,
    challenge,
    show,
    practice,
    crack_together,
    daily,
    pairs,
    a_class,
    perform,
)
