"""Plain messages as requests: which are addressed to the bot, and with what words."""

import re

import discord

from bot.app.conversation import is_only_a_command, may_be_for_the_bot
from bot.app.requests import ChatMessage, ReadMessage, Tone
from bot.chat.responder import is_table_channel
from bot.settings import Settings

_SPOKEN_TO = (discord.MessageType.default, discord.MessageType.reply)


def chat_message(client: discord.Client, settings: Settings, message: discord.Message) -> ChatMessage | None:
    """None if it is nothing to do with the bot."""
    if message.author.bot or message.type not in _SPOKEN_TO:
        return None
    if message.guild and not (message.content or message.role_mentions):
        return None
    tone, text = _addressed(client, settings, message)
    if tone is None and (is_table_channel(settings, message.channel) or client.user in message.mentions):
        tone = Tone.NEARBY if text.startswith("/") else Tone.OVERHEARD
    if tone is None:
        return None
    request = ChatMessage(text, tone, withheld=bool(message.guild and not message.content))
    return request if may_be_for_the_bot(request) else None


def read_message(client: discord.Client, settings: Settings, message: discord.Message) -> ReadMessage:
    text = _addressed(client, settings, message)[1].removeprefix(settings.command_prefix)
    return ReadMessage(message.id, text, None if message.author == client.user else message.author.id)


def _addressed(
    client: discord.Client, settings: Settings, message: discord.Message
) -> tuple[Tone | None, str]:
    """The message's tone, and its text without whatever called the bot."""
    text, me = message.content.strip(), client.user
    own_roles = [role.id for role in message.role_mentions if role.tags and me and role.tags.bot_id == me.id]
    calls = [rf"<@!?{me and me.id}>", *(f"<@&{role}>" for role in own_roles), re.escape(f"@{me and me.name}")]
    tone = Tone.DIRECT if message.guild is None or (own_roles and not text) else None
    if call := re.search(f"(?:{'|'.join(calls)})[,:]?", text, re.IGNORECASE):
        is_last = not text[call.end() :].strip(" .!?")
        text = f"{text[: call.start()]} {text[call.end() :]}".strip()
        in_passing = Tone.NEARBY if is_last and is_only_a_command(text) else Tone.OVERHEARD
        tone = tone or (in_passing if call.start() else Tone.DIRECT)
    prefix = settings.command_prefix
    if (tone or settings.message_content) and text.lower().startswith(prefix.lower()):
        return tone if tone is Tone.DIRECT else Tone.NEARBY, text[len(prefix) :].strip()
    return tone, text
