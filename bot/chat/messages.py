"""Plain messages: which are meant for the bot, and what they ask."""

import re
from enum import Enum, auto
from functools import partial

import discord

from bot.app.requests import Caller, Response
from bot.app.router import Router, command_for_cards
from bot.chat.dispatcher import Dispatcher, Work
from bot.chat.responder import MessageResponder, is_table
from bot.commands import OPTIONS, PRIVATE, Command, command_name, parse_command, parse_pile, trick_implied_by
from bot.settings import Settings
from bot.ui.screens import Refusal, Screen, start_button
from engine import TrickError
from engine.notation import looks_like_cards

_HINT_OF_A_CARD = re.compile(
    r"[0-9♠-♧🂠-🃞]|\b(?:club|diamond|heart|spade)s?\b|\b[ajqkt][cdhs]\b", re.IGNORECASE
)
_SPOKEN_TO = (discord.MessageType.default, discord.MessageType.reply)


class Tone(Enum):
    """How sure it is that a message is for the bot."""

    DIRECT = auto()  # a DM or a leading mention: always answered
    NEARBY = auto()  # the prefix, which other bots share: answered if it names a command
    OVERHEARD = auto()  # a table channel, a reply or a mention in passing: only cards and pile answers


def addressed(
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
        in_passing = Tone.NEARBY if is_last and _is_only_a_command(text) else Tone.OVERHEARD
        tone = tone or (in_passing if call.start() else Tone.DIRECT)
    prefix = settings.command_prefix
    if (tone or settings.message_content) and text.lower().startswith(prefix.lower()):
        return tone if tone is Tone.DIRECT else Tone.NEARBY, text[len(prefix) :].strip()
    return tone, text


def _is_only_a_command(text: str) -> bool:
    """True of “sandwich 21”, but not of “show your friends” or “forget it”."""
    try:
        command = parse_command(text)
    except TrickError:
        return False
    if command is None or command.cards:
        return command is not None and bool(_HINT_OF_A_CARD.search(command.cards))
    return bool(OPTIONS[command.name]) or " " not in text.strip(" .!?")


async def on_message(
    client: discord.Client,
    settings: Settings,
    message: discord.Message,
    router: Router,
    dispatcher: Dispatcher,
) -> None:
    if message.author.bot or message.type not in _SPOKEN_TO:
        return
    if message.guild and not (message.content or message.role_mentions):
        return
    tone, text = addressed(client, settings, message)
    if tone is None and (is_table(settings, message.channel) or client.user in message.mentions):
        tone = Tone.NEARBY if text.startswith("/") else Tone.OVERHEARD
    if tone is None:
        return
    responder = MessageResponder(client, settings, message)
    if responder.can_send and (work := _work_for(router, responder.caller, tone, text, message)):
        await dispatcher.serve(responder, work, posts=True, warn=tone is Tone.DIRECT or not parse_pile(text))


def _work_for(router: Router, caller: Caller, tone: Tone, text: str, message: discord.Message) -> Work | None:
    if pile := parse_pile(text):
        return partial(_answer_pile, router, caller, pile, tone)
    if (tone is not Tone.OVERHEARD and command_name(text)) or looks_like_cards(text):
        return partial(_run, router, caller, text)
    if tone is not Tone.DIRECT:
        return None
    if message.guild and not message.content:
        return _role_hint
    return partial(_run, router, caller, text if _HINT_OF_A_CARD.search(text) else "help")


async def _run(router: Router, caller: Caller, text: str) -> Response:
    command = parse_command(text, typed=True) or command_for_cards(text)
    if command.name in PRIVATE and caller.guild:
        button = start_button("Open", command.name, command.options, "primary")
        return Response(
            public=Screen("That one is private. Press **Open**, and only you will see it.", rows=[[button]])
        )
    return await router.command(caller, command)


async def _answer_pile(router: Router, caller: Caller, pile: str, tone: Tone) -> Response | None:
    response = await router.answer_pile(caller, pile, overheard=tone is Tone.OVERHEARD)
    if response is None and tone is Tone.DIRECT:
        raise Refusal("No pile question is waiting for you here.", start_button("Sandwich", "sandwich"))
    return response


async def _role_hint() -> Response:
    text = "That was my role, so Discord hid your words from me. Mention my name instead, or use `/help`."
    return Response(public=Screen(text))


def command_in(client: discord.Client, settings: Settings, message: discord.Message) -> Command:
    """What the context menu makes of a person's message: its cards, as a row in its author's convention."""
    text = addressed(client, settings, message)[1].removeprefix(settings.command_prefix)
    command = parse_command(text) or Command("magician", text, trick_implied_by(text))
    if not command.cards:
        raise Refusal("I see no cards in that message. Try me on a row of four, like `3C 8H KS 3D`.")
    return Command("magician", command.cards, command.trick, command.partner or message.author.id)
