"""Threads, DMs, missing permissions, user installs, and limits on one person."""

import re

import discord

from bot.app import limits
from bot.commands import COMMANDS
from tests.e2e import raw
from tests.e2e.simulation import buttons, named, numbers, pile_of, piles, progress, tally, text

ROW = "3C 8H KS 3D"


def channel_without(sim, *permissions):
    denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
    return sim.guild.create_text_channel("strict", overwrites={sim.env.bot.user: denied})


async def find_a_card(sim):
    await sim.slash(sim.host, "sandwich")
    card = piles(sim.board)[1][1]
    for _ in range(2):
        await sim.press(sim.host, pile_of(card, sim.board))
    assert named(sim.board) == [card]


async def test_in_a_thread_of_a_table(sim):
    await sim.restart(message_content=True, table_channels=[sim.channel.id])
    parent = sim.env.bot.get_channel(sim.channel.id)
    await parent.create_thread(name="aside", type=discord.ChannelType.public_thread)
    await sim.env.settle()
    [sim.channel] = sim.channel.threads
    await find_a_card(sim)
    [reply] = await sim.say(sim.host, ROW)
    assert named(reply) == ["7C"]


async def test_in_dms(sim):
    user = sim.env.create_user("alone")

    async def say(words):
        await user.send_dm(words)
        return sim.last(user, user.dm_channel)

    assert named(await say(ROW)) == ["7C"]
    assert "`sandwich`" in text(await say("help"))
    assert "No pile question" in text(await say("2"))
    assert (await user.slash("sandwich")).response.attachments
    assert progress(await say("first")) == [2, 2]
    lesson = await say("learn classic")
    await sim.press(user, "Hearts", lesson)
    assert sim.last(user, user.dm_channel).id == lesson.id
    assert progress(sim.last(user, user.dm_channel))[0] == 2
    assert "belongs to a server" in text(await say("leaderboard"))


async def test_without_attach_files_or_history_the_tricks_go_on_in_text(sim):
    sim.channel = channel_without(sim, "attach_files", "read_message_history")
    await find_a_card(sim)
    [reply] = await sim.say(sim.host, f"{sim.me} {ROW}")
    assert named(reply) == ["7C"]
    assert reply.reference is None
    assert not any(message.attachments for message in sim.public())


async def test_makes_no_request_that_it_knows_would_be_refused(sim):
    sim.channel = channel_without(sim, "send_messages")
    before = len(sim.env.http_requests)
    await sim.say(sim.host, f"{sim.me} {ROW}")
    assert len(sim.env.http_requests) == before


async def test_every_command_but_setup_is_offered_to_user_installs(sim):
    commands = raw.registered_commands(sim.env)
    assert len(commands) == len(COMMANDS) + 1
    places = {each["name"]: (each["integration_types"], each["contexts"]) for each in commands}
    assert places.pop("setup") == ([0], [0])
    assert all(each == ([0, 1], [0, 1, 2]) for each in places.values())


async def test_where_the_bot_is_no_member_it_needs_only_the_presses_tokens(sim):
    raw.remove_bot(sim.env, sim.guild)
    await sim.env.settle()
    await sim.slash(sim.host, "help")
    assert sim.me not in text(sim.last(sim.host))
    assert all(example.startswith("/") for example in re.findall("`([^`]+)`", text(sim.last(sim.host))))
    await find_a_card(sim)
    await sim.slash(sim.host, "sandwich", everyone=True)
    assert "Got it" in await sim.told(sim.ann, "Pile 2")
    assert tally(sim.board) == 1
    await sim.press(sim.host, "Deal again")
    assert "Deal again" not in buttons(sim.public()[-2])
    await sim.slash(sim.host, "assistant", cards=f"{ROW} 7C")
    await sim.guess(sim.ann, "7C")
    await sim.press(sim.host, "Reveal")
    assert sim.ann.mention in text(sim.board)
    assert not any(entry.path.startswith("/channels") for entry in sim.env.http_requests)


async def test_one_person_can_make_it_post_only_so_often(sim):
    for _ in range(limits.POSTS_AT_ONCE):
        await sim.host.slash(sim.channel, "leaderboard")
    refused = await sim.host.slash(sim.channel, "sandwich")
    assert refused.ephemeral
    assert (numbers(text(refused.response)), piles(refused.response)) == ([4], [])
    for _ in range(3):
        await sim.host.send(sim.channel, f"{sim.me} help")
    assert len(sim.public()) == limits.POSTS_AT_ONCE + 1  # told once
    assert "Hint" in buttons((await sim.host.slash(sim.channel, "practice")).response)
    assert not (await sim.ann.slash(sim.channel, "sandwich")).ephemeral
    assert not (await sim.host.slash(sim.guild.create_text_channel("other"), "sandwich")).ephemeral
    await sim.env.advance_time(4)
    assert not (await sim.host.slash(sim.channel, "sandwich")).ephemeral
