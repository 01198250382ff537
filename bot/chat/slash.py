"""A command's slash form, made from its definition."""

from collections.abc import Awaitable, Callable
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands

from bot.app.requests import SlashCommand
from bot.chat.uploads import upload_among
from bot.commands import Command
from bot.commands.options import CardText, Choice, Flag, Number, Option, Person, Photo
from bot.ui.translation import ENGLISH, Message, _, language_of, speaking
from engine.notation import MAX_LENGTH

Interaction = discord.Interaction[Any]

_TYPES: dict[type[Option], object] = {
    CardText: app_commands.Range[str, 1, MAX_LENGTH],
    Choice: str,
    Flag: bool,
    Number: int,
    Person: discord.User,
    Photo: discord.Attachment,
}


def slash_command(
    command: type[Command], handle: Callable[[Interaction, SlashCommand], Awaitable[None]]
) -> app_commands.Command[Any, ..., None]:
    options = command.options()

    async def callback(interaction: Interaction, **given: Any) -> None:
        values = {name: _value(options[name], value) for name, value in given.items() if value is not None}
        bots = frozenset(value.id for value in given.values() if getattr(value, "bot", False))
        await handle(interaction, SlashCommand(command(**values), bots))

    # discord.py reads a command's options from its callback's signature.
    parameters = (
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=_type_of(option))
        for name, option in options.items()
    )
    callback.__signature__ = Signature([Parameter("interaction", Parameter.POSITIONAL_ONLY), *parameters])  # type: ignore[attr-defined]
    app_commands.describe(**{name: _translatable(option.description) for name, option in options.items()})(
        callback
    )
    app_commands.choices(
        **{name: listed for name, option in options.items() if (listed := _choices(option))}
    )(callback)
    if command.for_managers:
        app_commands.default_permissions(manage_guild=True)(callback)
        app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(callback)
        app_commands.allowed_installs(guilds=True, users=False)(callback)
    return app_commands.Command(
        name=command.name, description=_translatable(command.description), callback=callback
    )


def _translatable(message: Message) -> app_commands.locale_str:
    return app_commands.locale_str(message.english, is_marked=True)


class Descriptions(app_commands.Translator):
    """Names stay English, and so does whatever else was not marked."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        code = language_of(locale.value)
        with speaking(code):
            return _(string.message) if string.extras and code != ENGLISH else None


def _type_of(option: Option) -> object:
    if isinstance(option, Number) and option.limits:
        return app_commands.Range.__class_getitem__((int, *option.limits))  # type: ignore[attr-defined]
    return _TYPES[type(option)]


def _choices(option: Option) -> list[app_commands.Choice[Any]]:
    if isinstance(option, Choice):
        titles = {
            word: _translatable(option.titles[word]) if option.titles else word for word in option.words
        }
        return [app_commands.Choice(name=title, value=word) for word, title in titles.items()]
    numbers = option.choices if isinstance(option, Number) else ()
    return [app_commands.Choice(name=str(number), value=number) for number in numbers]


def _value(option: Option, given: Any) -> Any:
    match option:
        case CardText():
            return given.strip()
        case Choice():
            return option.words[given]
        case Person():
            return given.id
        case Photo():
            return upload_among([given])
    return given
