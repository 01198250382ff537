import re

import pytest

from bot.tricks import TRICKS
from tests.e2e import raw
from tests.e2e.simulation import buttons, named, numbers, piles, progress, row, text

HAND, ROW = "3C 7C KS 3D 8H", "3C 8H KS 3D"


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
    assert named(reply) == ["7C"]


@pytest.mark.parametrize("words", ["help", "sandwich everyone", "challenge coin", "magician four ? KH ?"])
async def test_a_command_before_a_mention(sim, words):
    [reply] = await sim.say(sim.host, f"{words} {sim.me}")
    assert text(reply).startswith("###")


async def test_five_cards_get_the_row_and_no_guess(at_table):
    [reply] = await at_table.say(at_table.host, HAND)
    assert row(reply) == ROW.split()
    assert "7♣" not in text(reply)
    assert list(buttons(reply)) == ["Reveal"]
    assert reply.reference


@pytest.mark.parametrize(
    ("words", "size", "questions", "everyone"),
    [
        ("! Sandwich", 9, 2, False),
        ("!sandwich 21", 21, 3, False),
        ("/sandwich everyone:True size:27", 27, 3, True),
        ("!sandwich everyone", 9, 2, True),
    ],
)
async def test_a_pile_game_typed_at_a_table(at_table, words, size, questions, everyone):
    [reply] = await at_table.say(at_table.host, words)
    assert (sum(map(len, piles(reply))), progress(reply)) == (size, [1, questions])
    assert ("Deal again" in buttons(reply)) == everyone


async def test_a_position_typed_at_a_table(at_table):
    [reply] = await at_table.say(at_table.host, "!sandwich size 27 position 7")
    assert (sum(map(len, piles(reply))), 7 in numbers(text(reply))) == (27, True)


@pytest.mark.parametrize(
    ("words", "secret"),
    [
        ("!magician four ? KH down", "7S"),
        ("!magician trick:four 🂠 🂠 🂠", "AS"),
        ("!magician four of diamonds, 5c, 10s, 9h", "6D"),
        ("!magician 124 10 20 40 30", "11"),
        ("7S AS 2H KS coin", "2C tails"),
    ],
)
async def test_a_row_typed_at_a_table(at_table, words, secret):
    [reply] = await at_table.say(at_table.host, words)
    assert named(reply) == secret.split()


@pytest.mark.parametrize(
    ("words", "laid"), [(f"/assistant cards: {HAND}", ROW), (f"!assistant coin {HAND} tails", "8H KS 3C 3D")]
)
async def test_a_hand_typed_at_a_table(at_table, words, laid):
    [reply] = await at_table.say(at_table.host, words)
    assert row(reply) == laid.split()


@pytest.mark.parametrize(
    ("words", "key", "labels"),
    [
        ("!assistant", "classic", ["Guide me", "Guess", "Reveal", "My hand"]),
        ("!show four", "four", ["Volunteer", "Assistant", "Magician", "Start", "Leave seat", "Stop"]),
        ("!challenge trick:124", "124", ["Guess", "Reveal", "Stop"]),
    ],
)
async def test_a_game_typed_at_a_table(at_table, words, key, labels):
    [reply] = await at_table.say(at_table.host, words)
    assert TRICKS[key].title() in text(reply)
    assert list(buttons(reply)) == labels


@pytest.mark.parametrize(("words", "label"), [("!leaderboard", "All time"), ("!help", "More")])
async def test_a_panel_typed_at_a_table(at_table, words, label):
    [reply] = await at_table.say(at_table.host, words)
    assert label in buttons(reply)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("!sandwich 5", "`position:5`"),
        ("!show poker", "`poker`"),
        (f"{ROW} 9X", "`9X`"),
        ("AS KD 7C", "I count 3"),
        (f"!magician {'AS ' * 200}", "500 characters"),
    ],
)
async def test_a_slip_typed_at_a_table_is_named(at_table, words, said):
    [reply] = await at_table.say(at_table.host, words)
    assert said in text(reply)


@pytest.mark.parametrize(
    "words",
    ["hello", "2", "help", "as if", "!play a song", "I had AS KD 7C yesterday lol", "show me", "x" * 600],
)
async def test_silent_in_ordinary_chat(at_table, words):
    assert await at_table.say(at_table.host, words) == []


@pytest.mark.parametrize(
    "words", ["Forget it, {me} is too good", "show {me} to your friends", "forget it {me}", "2h, 3h or 4h?"]
)
async def test_silent_when_only_spoken_of(at_table, words):
    assert await at_table.say(at_table.host, words.format(me=at_table.me)) == []


async def test_bare_cards_only_at_a_table_but_the_prefix_anywhere(at_table):
    lounge = at_table.guild.create_text_channel("lounge")
    assert await at_table.say(at_table.host, ROW, lounge) == []
    assert len(await at_table.say(at_table.host, f"!magician {ROW}", lounge)) == 1


async def test_another_prefix(sim):
    await sim.restart(message_content=True, command_prefix="fc.")
    assert await sim.say(sim.host, "!help") == []
    assert len(await sim.say(sim.host, "FC. help")) == 1


async def test_ignores_other_bots(at_table):
    robot = at_table.guild.add_member(at_table.env.create_user("robot", bot=True))
    await robot.send(at_table.channel, f"{at_table.me} {ROW}")
    assert len(at_table.public()) == 1  # its own message


async def test_a_bare_mention_gets_help_and_a_role_mention_a_hint(sim):
    [reply] = await sim.say(sim.host, sim.me)
    assert "Read my mind" in buttons(reply)
    role = raw.create_bot_role(sim.env, sim.guild)
    [reply] = await sim.say(sim.host, f"{role.mention} {ROW}")
    assert "my role" in text(reply)


async def test_a_role_mention_works_where_its_text_can_be_read(at_table):
    role = raw.create_bot_role(at_table.env, at_table.guild)
    [reply] = await at_table.say(at_table.host, f"{role.mention} magician {ROW}")
    assert named(reply) == ["7C"]


async def test_a_typed_answer_reposts_a_deleted_board(at_table):
    await at_table.slash(at_table.host, "sandwich")
    await at_table.moderator().delete(at_table.board)
    [board] = await at_table.say(at_table.host, "1")
    await at_table.press(at_table.host, "Pile 1", board)
    assert named(at_table.board)


@pytest.mark.parametrize(
    "nasty", ["@everyone", "<@&1>", "**x**", "`x`y`", "https://a.example", "[a](http://b.c)", "Z" * 300]
)
async def test_what_was_typed_is_echoed_short_in_inline_code_and_pings_nobody(sim, nasty):
    [reply] = await sim.say(sim.host, f"{sim.me} magician AS KD 7C {nasty}")
    assert len(text(reply)) < 200
    assert not re.search(r"[@*<\[]|http", re.sub(r"`[^`]*`", "", text(reply)))
    assert raw.pings(sim.env) == []


@pytest.mark.parametrize("name", ["learn", "practice assistant four", "stats", "convention", "forget"])
async def test_private_commands_post_an_open_button(at_table, name):
    [reply] = await at_table.say(at_table.host, f"!{name}")
    assert list(buttons(reply)) == ["Open"]
    opened = await at_table.told(at_table.ann, "Open")
    assert (TRICKS["four"].words.practice_as_assistant() in opened) == (name == "practice assistant four")
    assert len(at_table.public()) == 1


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
        assert buttons(sim.last(sim.host)) or named(sim.last(sim.host)) == ["7C"]
