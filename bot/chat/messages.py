"""Plain messages as requests: which are addressed to the bot, how surely, and with what words."""

import re
from collections.abc import Iterable, Iterator

import discord

from bot.app.requests import ChatMessage, ReadMessage, Reply, Tone
from bot.chat.delivery.responder import is_table_channel
from bot.chat.uploads import upload_in
from bot.commands.phrases import Meaning
from bot.commands.speech import Said
from bot.settings import Settings
from bot.ui.custom_ids import CustomId

_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)
_OUR_ROW = re.compile(r"^(?:`[^`]+` ?)+$", re.MULTILINE)


def chat_message(
    client: discord.Client, settings: Settings, message: discord.Message, edited: bool
) -> ChatMessage | None:
    """None if it is nothing to do with the bot."""
    if message.author.bot or message.type not in _SPOKEN:
        return None
    tone, text = _addressed(client, settings, message)
    reply_to = _reply_to(client, message)
    if tone is None and (reply_to or client.user in message.mentions):
        names_others = any(user != client.user for user in message.mentions)
        tone = Tone.IN_PASSING if names_others else Tone.DIRECT
    if tone is None and is_table_channel(settings, message.channel):
        tone = Tone.PREFIXED if text.startswith("/") else Tone.OVERHEARD
    if tone is None:
        return None
    said = Said(text or _forwarded(message), addressed=tone is not Tone.OVERHEARD, language=None)
    has_arrived = message.content or message.attachments or message.stickers or message.message_snapshots
    withheld = bool(message.guild) and not (has_arrived or settings.message_content)
    bots = frozenset(user.id for user in message.mentions if user.bot)
    return ChatMessage(message.id, said, tone, reply_to, withheld, upload_in(message), edited, bots)


def read_message(client: discord.Client, settings: Settings, message: discord.Message) -> ReadMessage:
    text = _addressed(client, settings, message)[1].removeprefix(settings.command_prefix)
    author = None if message.author == client.user else message.author.id
    return ReadMessage(message.id, text or _forwarded(message), author, upload_in(message))


def _addressed(
    client: discord.Client, settings: Settings, message: discord.Message
) -> tuple[Tone | None, str]:
    """The message's tone, and its text without whatever called the bot."""
    text, me = message.content.strip(), client.user
    own_roles = [role.id for role in message.role_mentions if role.tags and me and role.tags.bot_id == me.id]
    calls = [rf"<@!?{me and me.id}>", *(f"<@&{role}>" for role in own_roles), re.escape(f"@{me and me.name}")]
    tone = Tone.DIRECT if message.guild is None or (own_roles and not text) else None
    if call := re.search(f"(?:{'|'.join(calls)})[,:]?", text, re.IGNORECASE):
        before, after = text[: call.start()], text[call.end() :]
        if not before or Said(before, addressed=True).meaning is Meaning.GREET:
            tone, text = Tone.DIRECT, (after if after.strip(" .!?") or not before else before).strip()
        else:
            tone, text = (
                tone or (Tone.SPOKEN_OF if after.strip(" .!?") else Tone.IN_PASSING),
                f"{before} {after}".strip(),
            )
    prefix = settings.command_prefix
    if (tone or settings.message_content) and text.lower().startswith(prefix.lower()):
        return tone if tone is Tone.DIRECT else Tone.PREFIXED, text[len(prefix) :].strip()
    return tone, text


def _reply_to(client: discord.Client, message: discord.Message) -> Reply | None:
    target = (
        message.reference.resolved
        if message.type is discord.MessageType.reply and message.reference
        else None
    )
    if not isinstance(target, discord.Message) or target.author != client.user:
        return None
    ids = (CustomId.parse(getattr(part, "custom_id", None) or "") for part in _parts(target.components))
    return Reply(target.id, target.created_at.timestamp(), tuple(filter(None, ids)))


def _forwarded(message: discord.Message) -> str:
    """A forwarded message's text, or the row on a forwarded board."""
    for snapshot in message.message_snapshots:
        texts = (
            part.content for part in _parts(snapshot.components) if isinstance(part, discord.TextDisplay)
        )
        row = _OUR_ROW.search("\n".join(texts))
        return row[0] if row else snapshot.content
    return ""


def _parts(components: Iterable[object]) -> Iterator[object]:
    for component in components:
        yield component
        yield from _parts(getattr(component, "children", ()))
