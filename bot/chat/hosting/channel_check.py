"""Posts a picture, edits it into another and deletes it, as a game would. Only Discord can prove this."""

import asyncio
from dataclasses import replace

import discord

from bot.chat import render
from bot.chat.hosting.portal import Finding
from bot.panels.help import welcome_screen
from bot.ui.scenes import Row
from bot.ui.screens import Screen

_SHOWN_FOR = 1.5  # seconds, for the host to see each picture
_ADVICE = {
    10003: "There is no such channel. Right-click one, choose Copy Link, and give that.",
    50001: "Add the bot to that server by the link below, and let it view the channel.",
    50008: "Name a text channel or a thread.",
    50013: "Give the bot Send Messages, Send Messages in Threads and Attach Files there.",
    400001: "Discord has limited uploads in that server. Try another.",
}
_UNKNOWN = "Please put these lines in a bug report."


def _screens() -> tuple[Screen, Screen]:
    # The welcome's own words are about the demo.
    first = replace(welcome_screen(), text="`fifthcard check`", prompt="")
    assert isinstance(first.scene, Row)
    return first, replace(first, scene=Row(first.scene.pieces[:2]))


def _refused(step: str, error: discord.HTTPException) -> Finding:
    if isinstance(error, discord.DiscordServerError):
        raise error
    # The request holds nothing of anyone's, so Discord's reason is safe to show.
    reason = f"HTTP {error.status}, code {error.code}: {' '.join(error.text.split())[:300]}"
    return Finding("FAULT", f"Discord refused to {step} ({reason}). {_ADVICE.get(error.code, _UNKNOWN)}")


async def try_channel(client: discord.Client, channel: int) -> Finding:
    first, second = _screens()
    parts = render.as_new(first, await render.picture(first))
    try:
        message = await client.get_partial_messageable(channel).send(**parts)
    except discord.HTTPException as error:
        return _refused("post a picture", error)
    try:
        not_changed = await _change(message, second)
    finally:
        not_deleted = await _delete(message)
    return not_changed or not_deleted or Finding("ok", "posted a picture, changed it, and deleted it.")


async def _change(message: discord.Message, screen: Screen) -> Finding | None:
    await asyncio.sleep(_SHOWN_FOR)
    try:
        await message.edit(**render.as_edit(screen, await render.picture(screen)))
    except discord.HTTPException as error:
        return _refused("change the picture", error)
    await asyncio.sleep(_SHOWN_FOR)
    return None


async def _delete(message: discord.Message) -> Finding | None:
    try:
        await message.delete()
    except discord.HTTPException as error:
        return _refused("delete the test message", error)
    return None
