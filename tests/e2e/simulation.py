"""The real bot in a simulated server, with verbs for what people do there."""

import re
from random import Random

import discord

from bot import Settings, create_bot
from bot.tricks import trick_for
from bot.ui.pieces import from_spelling, spelling
from engine import Convention, parse_cards
from engine.cards import BY_CODE, SUIT_NAMES
from tests.e2e import raw

AS_TEXT = "\ufe0e"


def components(message):
    def walk(parts):
        for part in parts:
            yield part
            yield from walk(part.get("components", ()))

    return list(walk(part if isinstance(part, dict) else part.to_dict() for part in message.components))


def text(message):
    shown = [part["content"] for part in components(message) if part["type"] == 10]
    return "\n".join(filter(None, [message.content, *shown])).replace(AS_TEXT, "")


def buttons(message):
    """Label to id, for those that can be pressed."""
    found = (part for part in components(message) if part["type"] == 2 and not part.get("disabled"))
    return {part["label"].replace(AS_TEXT, ""): part["custom_id"] for part in found}


def pieces(line):
    """The pieces in a line's inline code."""
    words = re.findall(r"`([^`]+)`", line)
    return [parse_cards(word)[0].code if word[-1] in "♣♦♥♠" else word for word in words]


def row(message):
    """The first line that holds nothing but pieces."""
    return pieces(re.search(r"^(`[^`]+` ?)+$", text(message), re.MULTILINE)[0])


def named(message):
    """The secret that a reveal names, from its spoiler."""
    spoilers = re.findall(r"\|\|\*\*.*?\|\|", text(message))
    return pieces(spoilers[0]) if spoilers else []


def piles(message):
    return [pieces(line) for line in text(message).splitlines() if re.match(r"Pile \d:", line)]


def pile_of(card, message):
    return next(f"Pile {number}" for number, pile in enumerate(piles(message), 1) if card in pile)


def secret_of(laid, key="classic"):
    """What a row hides, as a magician would work it out."""
    return [spelling(piece) for piece in trick_for(key).identify(tuple(map(from_spelling, laid)))]


def shown(piece):
    return str(BY_CODE.get(piece, piece))


def hidden(message):
    """The secret that a private look at the hand spells out."""
    return pieces("".join(re.findall(r"\*\* `[^`]+`|`[^`]+`\*\*", text(message))))


def numbers(words):
    """The whole numbers in the prose, apart from cards, mentions and countdowns."""
    return [int(number) for number in re.findall(r"\d+", re.sub(r"`[^`]*`|<[^>]*>|,(?=\d)", "", words))]


def progress(message):
    """Which question, deal or page this is, and of how many."""
    titles = (line for line in text(message).splitlines() if line.startswith(("###", "-#")))
    return next(filter(None, map(numbers, titles)), [])


def tally(message):
    """How many guesses or answers a board counts."""
    [count] = next(filter(None, map(numbers, reversed(text(message).splitlines()))))
    return count


def mentions(words):
    return re.findall(r"<@\d+>", words)


def verdict(message):
    """Whether an answer was marked right. None if it was not marked."""
    return {("✅",): True, ("❌",): False}.get(tuple(re.findall("[✅❌]", text(message))))


def alt(message):
    return message.attachments[0].description


def is_explanation(message):
    """What How? gives: the working in private, with a picture and a way to share it."""
    shape = (message.flags.ephemeral, len(message.attachments), list(buttons(message)))
    return shape == (True, 1, ["Show everyone"])


def rules_shown(words):
    """Which way the house rules in these words count: up, down, or neither if there are none."""
    rules = {way: trick_for("classic", Convention(direction=way)).house_rules for way in ("up", "down")}
    return [way for way in rules if rules[way].replace(AS_TEXT, "") in words]


class Simulation:
    def __init__(self, database):
        self.database = database
        self.options = {}
        self.rng = Random(7)
        self.expected_logs = ["voice will NOT be supported"]

    def new_bot(self):
        return create_bot(Settings(_env_file=None, database_url=self.database, **self.options), self.rng)

    def set_up(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.host, self.ann, self.bob, self.cat = self.people(4)

    def people(self, count):
        return [self.guild.add_member(self.env.create_user(f"player{number}")) for number in range(count)]

    @property
    def me(self):
        return self.env.bot.user.mention

    async def restart(self, **options):
        self.options |= options
        old = self.env.bot
        await self.env.restart_bot(self.new_bot())
        await old.store.close()

    def seen_by(self, person, channel=None):
        return [message for message in (channel or self.channel).history(viewer=person) if message.author.bot]

    def last(self, person, channel=None):
        return self.seen_by(person, channel)[-1]

    def public(self, channel=None):
        return [message for message in self.seen_by(None, channel) if not message.flags.ephemeral]

    @property
    def board(self):
        return self.public()[-1]

    async def pause(self):
        """People take a moment between presses."""
        await self.env.advance_time(2)

    async def slash(self, person, name, **options):
        await self.pause()
        result = await person.slash(self.channel, name, **options)
        assert result.acknowledged
        return result

    async def dm(self, person, words, **extras):
        """The bot's answer."""
        await self.pause()
        person = getattr(person, "user", person)
        sent = await person.send_dm(words, **extras)
        answer = self.last(person, person.dm_channel)
        assert answer.id > sent.id
        return answer

    async def say(self, person, words, channel=None, **extras):
        """The bot's new messages."""
        channel = channel or self.channel
        before = len(self.public(channel))
        await self.pause()
        await person.send(channel, words, **extras)
        return self.public(channel)[before:]

    async def press(self, person, label, on=None, channel=None):
        """On the newest message that has this button, unless told which."""
        on = on or next(each for each in reversed(self.seen_by(person, channel)) if label in buttons(each))
        await self.pause()
        result = await person.click(on, custom_id=buttons(on)[label])
        assert result.acknowledged
        return result

    async def told(self, person, label, on=None):
        """Press, and read the private answer."""
        before = {each.id: text(each) for each in self.seen_by(person)}
        await self.press(person, label, on)
        [answer] = [
            each
            for each in self.seen_by(person)
            if each.flags.ephemeral and before.get(each.id) != text(each)
        ]
        return text(answer)

    async def shown_to(self, person, label, on=None):
        """Press, and get the private message that answers."""
        words = await self.told(person, label, on)
        return next(
            each for each in reversed(self.seen_by(person)) if each.flags.ephemeral and text(each) == words
        )

    async def refused(self, person, label, on=None):
        """Press, see that it brings no picture and changes nothing in public, and read why."""
        before = [(text(each), buttons(each)) for each in self.public()]
        answer = await self.shown_to(person, label, on)
        assert not answer.attachments
        assert [(text(each), buttons(each)) for each in self.public()] == before
        return text(answer)

    async def pick(self, person, *secret):
        """Work through an open menu to name a card or a number, and perhaps a toss."""
        first, *toss = secret
        if first in BY_CODE:
            card = BY_CODE[first]
            labels = [f"{str(card)[-1]} {SUIT_NAMES[card.suit].title()}", str(card)]
        else:
            low = (int(first) - 1) // 20 * 20 + 1
            labels = [f"{low}–{min(low + 19, 124)}", first]
        for label in (*labels, *(side.title() for side in toss)):
            await self.press(person, label)

    async def tap(self, person, laid):
        await self.press(person, "Tap them in")
        for piece in laid:
            if piece in ("?", "heads", "tails"):
                await self.press(person, "Face down" if piece == "?" else piece.title())
            else:
                await self.pick(person, piece)

    async def answer_piles(self, person, card):
        while piles(self.board):
            await self.press(person, pile_of(card, self.board))

    def thinkers(self):
        """Whom a crowd's reveal names, with their cards."""
        lines = (line for line in text(self.board).splitlines() if line.lstrip("|").startswith("`"))
        return {int(user): pieces(line)[0] for line in lines for user in re.findall(r"<@(\d+)>", line)}

    def mend(self):
        raw.clear_errors(self.env)

    async def guess(self, person, *secret):
        await self.press(person, "Guess")
        await self.pick(person, *secret)

    async def at_once(self, *presses):
        """Each is a person, a message and a label."""
        held = {message.id: (raw.snapshot(self.env, message), buttons(message)) for _, message, _ in presses}
        await self.pause()
        results = [
            raw.emit_press(self.env, person, held[message.id][0], held[message.id][1][label])
            for person, message, label in presses
        ]
        await self.env.settle(timeout=120)
        assert all(result.acknowledged for result in results)
        return results

    def hold(self, message, label):
        """A press to make later, from a client that missed what has happened since."""
        held, custom_id = raw.snapshot(self.env, message), buttons(message)[label]

        async def press(person):
            await self.pause()
            result = raw.emit_press(self.env, person, held, custom_id)
            await self.env.settle()
            assert result.acknowledged
            return result

        return press

    def moderator(self):
        role = self.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
        return self.guild.add_member(self.env.create_user("moderator"), roles=[role])

    def manager(self):
        role = self.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
        return self.guild.add_member(self.env.create_user("manager"), roles=[role])

    async def learn_convention(self, person, **settings):
        await self.slash(person, "convention")
        for name, value in settings.items():
            await person.select(self.last(person), [value], custom_id=f"1:convention:0:0:set:{name}")

    async def lay_correctly(self, person, key, hand):
        """Lays the last valid row, which is seldom the one that the bot would."""
        layout = trick_for(key).layouts(tuple(map(from_spelling, hand)))[-1]
        laid, secret = ([spelling(piece) for piece in part] for part in layout)
        spare = (piece for piece in hand if piece not in (*laid, *secret))
        for piece in laid:
            await self.press(person, f"{shown(next(spare))} down" if piece == "?" else shown(piece))
