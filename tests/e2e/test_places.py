"""Threads, DMs, missing permissions, user installs, and limits on one person."""

import discord

from bot import limits
from tests.e2e import raw
from tests.e2e.stage import buttons, pile_of, piles, row, text

ROW = "3C 8H KS 3D"


def channel_without(stage, *permissions):
    denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
    return stage.guild.create_text_channel("strict", overwrites={stage.env.bot.user: denied})


async def find_a_card(stage):
    await stage.slash(stage.host, "sandwich")
    card = piles(stage.board)[1][1]
    for _ in range(2):
        await stage.press(stage.host, pile_of(card, stage.board))
    assert row(stage.board)[4] == card


async def test_in_a_thread_of_a_table(stage):
    await stage.restart(message_content=True, table_channels=[stage.channel.id])
    parent = stage.env.bot.get_channel(stage.channel.id)
    await parent.create_thread(name="aside", type=discord.ChannelType.public_thread)
    await stage.env.settle()
    [stage.channel] = stage.channel.threads
    await find_a_card(stage)
    [reply] = await stage.say(stage.host, ROW)
    assert "seven of clubs" in text(reply)


async def test_in_dms(stage):
    user = stage.env.create_user("alone")

    async def say(words):
        await user.send_dm(words)
        return stage.last(user, user.dm_channel)

    assert "seven of clubs" in text(await say(ROW))
    assert "`sandwich`" in text(await say("hello there"))
    assert "No pile question" in text(await say("2"))
    assert (await user.slash("sandwich")).response.attachments
    assert "question 2" in text(await say("first"))
    lesson = await say("learn classic")
    await stage.press(user, "Hearts", lesson)
    assert stage.last(user, user.dm_channel).id == lesson.id
    assert "The clock" in text(stage.last(user, user.dm_channel))
    assert "belongs to a server" in text(await say("leaderboard"))


async def test_without_attach_files_or_history_the_tricks_go_on_in_text(stage):
    stage.channel = channel_without(stage, "attach_files", "read_message_history")
    await find_a_card(stage)
    [reply] = await stage.say(stage.host, f"{stage.me} {ROW}")
    assert "seven of clubs" in text(reply)
    assert reply.reference is None
    assert not any(message.attachments for message in stage.public())


async def test_makes_no_request_that_it_knows_would_be_refused(stage):
    stage.channel = channel_without(stage, "send_messages")
    before = len(stage.env.http_requests)
    await stage.say(stage.host, f"{stage.me} {ROW}")
    assert len(stage.env.http_requests) == before


async def test_every_command_is_offered_to_user_installs(stage):
    commands = raw.registered_commands(stage.env)
    assert len(commands) == 13
    assert all((each["integration_types"], each["contexts"]) == ([0, 1], [0, 1, 2]) for each in commands)


async def test_where_the_bot_is_no_member_it_needs_only_the_presses_tokens(stage):
    raw.remove_bot(stage.env, stage.guild)
    await stage.env.settle()
    await stage.slash(stage.host, "help")
    assert "You can also" not in text(stage.last(stage.host))
    await find_a_card(stage)
    await stage.slash(stage.host, "sandwich", everyone=True)
    assert "pile 2" in await stage.told(stage.ann, "Pile 2")
    assert "1 answer so far" in text(stage.board)
    await stage.press(stage.host, "Deal again")
    assert "Deal again" not in buttons(stage.public()[-2])
    await stage.slash(stage.host, "assistant", cards=f"{ROW} 7C")
    await stage.guess(stage.ann, "7C")
    await stage.press(stage.host, "Reveal")
    assert stage.ann.mention in text(stage.board)
    assert not any(entry.path.startswith("/channels") for entry in stage.env.http_requests)


async def test_one_person_can_make_it_post_only_so_often(stage):
    for _ in range(limits.POSTS_AT_ONCE):
        await stage.host.slash(stage.channel, "leaderboard")
    refused = await stage.host.slash(stage.channel, "sandwich")
    assert refused.ephemeral
    assert "Try again in 4 s" in text(refused.response)
    for _ in range(3):
        await stage.host.send(stage.channel, f"{stage.me} help")
    assert len(stage.public()) == limits.POSTS_AT_ONCE + 1  # told once
    assert "Practice as" in text((await stage.host.slash(stage.channel, "practice")).response)
    assert not (await stage.ann.slash(stage.channel, "sandwich")).ephemeral
    assert not (await stage.host.slash(stage.guild.create_text_channel("other"), "sandwich")).ephemeral
    await stage.env.advance_time(4)
    assert not (await stage.host.slash(stage.channel, "sandwich")).ephemeral
