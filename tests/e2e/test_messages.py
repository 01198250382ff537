import re

import pytest

from tests.e2e import raw
from tests.e2e.simulation import buttons, pile_of, piles, row, text

HAND, ROW = "3C 7C KS 3D 8H", "3C 8H KS 3D"


@pytest.fixture
async def table(sim):
    await sim.restart(message_content=True, table_channels=[sim.channel.id])
    return sim


async def test_needs_no_privileged_intent(sim):
    intents = sim.env.bot.intents
    assert not any((intents.message_content, intents.members, intents.presences))
    assert await sim.say(sim.host, f"!magician {ROW}") == []


@pytest.mark.parametrize(
    "form",
    ["{me} {cards}", "{me}{cards}", "{me}, Magician: {cards}", "{cards} {me}", "{me} !magician „{cards}"],
)
async def test_after_a_mention(sim, form):
    [reply] = await sim.say(sim.host, form.format(me=sim.me, cards=ROW))
    assert "seven of clubs" in text(reply)


@pytest.mark.parametrize("words", ["help", "sandwich everyone", "challenge coin", "magician four ? KH ?"])
async def test_a_command_before_a_mention(sim, words):
    [reply] = await sim.say(sim.host, f"{words} {sim.me}")
    assert text(reply).startswith("###")


async def test_five_cards_get_the_row_and_no_guess(table):
    [reply] = await table.say(table.host, HAND)
    assert row(reply) == ROW.split()
    assert "7♣" not in text(reply)
    assert list(buttons(reply)) == ["Reveal"]
    assert reply.reference


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("! Sandwich", "question 1 of 2"),
        ("!sandwich 21", "question 1 of 3"),
        ("!sandwich size 27 position 3", "end up 3rd"),
        ("/sandwich everyone:True size:27", "deal 1 of 3"),
        ("!sandwich everyone", "deal 1 of 2"),
        ("!assistant", "press **Guess**"),
        (f"/assistant cards: {HAND}", "`3♣` `8♥` `K♠` `3♦`"),
        ("!magician four ? KH down", "seven of spades"),
        ("!magician trick:four 🂠 🂠 🂠", "ace of spades"),
        ("!magician four of diamonds, 5c, 10s, 9h", "six of diamonds"),
        ("!magician 124 10 20 40 30", "number 11"),
        (f"!assistant coin {HAND} tails", "and a coin"),
        ("7S AS 2H KS coin", "two of clubs and tails"),
        ("!show four", "four-card trick"),
        ("!challenge trick:124", "Challenge: The deck of 124"),
        ("!leaderboard", "Nobody here"),
        ("!help", "New here?"),
        ("!sandwich 5", "`position:5`"),
        ("!show poker", "`poker`"),
        (f"{ROW} 9X", "`9X`"),
        ("AS KD 7C", "I count 3"),
        (f"!magician {'AS ' * 200}", "500 characters"),
    ],
)
async def test_typed_at_a_table(table, words, said):
    [reply] = await table.say(table.host, words)
    assert said in text(reply)


@pytest.mark.parametrize(
    "words",
    ["hello", "2", "help", "as if", "!play a song", "I had AS KD 7C yesterday lol", "show me", "x" * 600],
)
async def test_silent_in_ordinary_chat(table, words):
    assert await table.say(table.host, words) == []


@pytest.mark.parametrize(
    "words", ["Forget it, {me} is too good", "show {me} to your friends", "forget it {me}", "2h, 3h or 4h?"]
)
async def test_silent_when_only_spoken_of(table, words):
    assert await table.say(table.host, words.format(me=table.me)) == []


async def test_bare_cards_only_at_a_table_but_the_prefix_anywhere(table):
    lounge = table.guild.create_text_channel("lounge")
    assert await table.say(table.host, ROW, lounge) == []
    assert len(await table.say(table.host, f"!magician {ROW}", lounge)) == 1


async def test_another_prefix(sim):
    await sim.restart(message_content=True, command_prefix="fc.")
    assert await sim.say(sim.host, "!help") == []
    assert len(await sim.say(sim.host, "FC. help")) == 1


async def test_ignores_other_bots(table):
    robot = table.guild.add_member(table.env.create_user("robot", bot=True))
    await robot.send(table.channel, f"{table.me} {ROW}")
    assert len(table.public()) == 1  # its own message


async def test_a_bare_mention_gets_help_and_a_role_mention_a_hint(sim):
    [reply] = await sim.say(sim.host, sim.me)
    assert "Sandwich" in buttons(reply)
    role = raw.create_bot_role(sim.env, sim.guild)
    [reply] = await sim.say(sim.host, f"{role.mention} {ROW}")
    assert "my role" in text(reply)


async def test_a_role_mention_works_where_its_text_can_be_read(table):
    role = raw.create_bot_role(table.env, table.guild)
    [reply] = await table.say(table.host, f"{role.mention} magician {ROW}")
    assert "seven of clubs" in text(reply)


@pytest.mark.parametrize("answer", ["2", "pile 2", "Second!", "the second one", "it's in pile two", "2️⃣"])
async def test_a_typed_answer_goes_to_the_writers_newest_question(table, answer):
    for person in (table.host, table.host, table.ann):
        await table.slash(person, "sandwich")
    card = piles(table.public()[1])[1][0]
    assert await table.say(table.host, answer) == []
    assert ["question 2" in text(board) for board in table.public()] == [False, True, False]
    await table.say(table.host, pile_of(card, table.public()[1]))
    assert row(table.public()[1])[4] == card


async def test_a_typed_answer_reposts_a_deleted_board(table):
    await table.slash(table.host, "sandwich")
    await table.moderator().delete(table.board)
    [board] = await table.say(table.host, "1")
    await table.press(table.host, "Pile 1", board)
    assert "thinking of" in text(table.board)


async def test_a_typed_answer_joins_a_crowd(table):
    await table.slash(table.host, "sandwich", everyone=True)
    [receipt] = await table.say(table.ann, "3")
    assert "pile 3 in deal 1" in text(receipt)
    assert "1 answer so far" in text(table.public()[0])
    await table.press(table.host, "Deal again")
    for answer, noted in (("1", "pile 1 in deal 2"), ("2", "pile 2 in deal 1"), ("3", "pile 3 in deal 2")):
        [receipt] = await table.say(table.bob, answer)
        assert noted in text(receipt)
    await table.env.advance_time(3600)
    assert await table.say(table.cat, "2") == []


@pytest.mark.parametrize(
    "nasty", ["@everyone", "<@&1>", "**x**", "`x`y`", "https://a.example", "[a](http://b.c)", "Z" * 300]
)
async def test_what_was_typed_is_echoed_short_in_inline_code_and_pings_nobody(sim, nasty):
    [reply] = await sim.say(sim.host, f"{sim.me} magician AS KD 7C {nasty}")
    assert len(text(reply)) < 200
    assert not re.search(r"[@*<\[]|http", re.sub(r"`[^`]*`", "", text(reply)))
    assert raw.pings(sim.env) == []


@pytest.mark.parametrize("name", ["learn", "practice assistant four", "stats", "convention", "forget"])
async def test_private_commands_post_an_open_button(table, name):
    [reply] = await table.say(table.host, f"!{name}")
    assert list(buttons(reply)) == ["Open"]
    opened = await table.told(table.ann, "Open")
    assert ("assistant: the four-card" in opened) == (name == "practice assistant four")
    assert len(table.public()) == 1


async def examples_work(sim, screen, say):
    mentions = re.findall(rf"{sim.me} .*", screen)
    typed = [example for example in re.findall(r"`([^`]+)`", screen) if not example.startswith("/")]
    for example in mentions + typed:
        [reply] = await say(example)
        assert reply.attachments, example
    return len(mentions + typed)


@pytest.mark.parametrize(
    ("options", "count"),
    [({}, 1), ({"message_content": True}, 2), ({"message_content": True, "table": True}, 3)],
)
async def test_every_example_in_help_works_in_that_channel(sim, options, count):
    tables = [sim.channel.id] if options.pop("table", False) else []
    await sim.restart(**options, table_channels=tables)
    screen = text((await sim.slash(sim.host, "help")).response)
    assert await examples_work(sim, screen, lambda words: sim.say(sim.host, words)) == count
    for name, given in re.findall(r"`/(\w+)([^`]*)`", screen):
        pairs = re.findall(r"(\w+):(.+?)(?= \w+:|$)", given)
        await sim.slash(sim.host, name, **{key: int(v) if v.isdigit() else v for key, v in pairs})
        assert buttons(sim.last(sim.host)) or "seven of clubs" in text(sim.last(sim.host))


async def test_every_button_in_help_starts_something(sim):
    await sim.slash(sim.host, "help")
    screen = sim.last(sim.host)
    for label in buttons(screen):
        result = await sim.press(sim.host, label, screen)
        assert text(result.response).startswith("###")
    assert len(sim.public()) == 6
