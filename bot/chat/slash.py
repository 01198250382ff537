"""The slash commands and the context menu. Each only gathers its options and passes them on."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, choices, describe

from bot.commands import Command
from bot.panels.learn import TOPICS
from bot.tricks import TRICKS, trick_for
from engine.notation import MAX_LENGTH

Interaction = discord.Interaction[Any]
Cards = Range[str, 1, MAX_LENGTH]

_TRICKS = [Choice(name=f"{key}: {trick_for(key).title.lower()}", value=key) for key in TRICKS]
_TOPICS = [Choice(name=title, value=key) for key, title in TOPICS.items()]
_TRICK = "Which trick; the classic five cards if left out"
_PARTNER = "Play in this person's convention, not your own"
_WITHOUT_OPTIONS = {
    "stats": "Your accuracy, streaks and times",
    "leaderboard": "Who has solved the most challenges in this server",
    "convention": "See or change the way that you play the five-card trick",
    "forget": "Delete everything that I have stored about you",
    "help": "What I can do, with a button for each game",
}

Run = Callable[[Interaction, Command], Awaitable[None]]


def add_commands(
    tree: app_commands.CommandTree[Any],
    run: Run,
    read_message: Callable[[Interaction, discord.Message], Awaitable[None]],
) -> None:
    @tree.command(description="Five cards in, four out, in an order that tells the fifth")
    @describe(
        cards="Your hand, like 3C 7C KS 3D 8H; dealt at random if left out", trick=_TRICK, partner=_PARTNER
    )
    @choices(trick=_TRICKS)
    async def assistant(
        interaction: Interaction,
        cards: Cards | None = None,
        trick: str = "classic",
        partner: discord.User | None = None,
    ) -> None:
        await run(interaction, _with_cards("assistant", cards, trick, partner))

    @tree.command(description="Tell me four cards that an assistant laid, and I name the fifth")
    @describe(cards="The row, in order, like 3C 8H KS 3D", trick=_TRICK, partner=_PARTNER)
    @choices(trick=_TRICKS)
    async def magician(
        interaction: Interaction,
        cards: Cards | None = None,
        trick: str = "classic",
        partner: discord.User | None = None,
    ) -> None:
        await run(interaction, _with_cards("magician", cards, trick, partner))

    @tree.command(description="Think of a card, say which pile it is in, and I find it")
    @describe(
        everyone="Let the whole channel play at once",
        size="How many cards; 9 if left out",
        position="The place where your card will turn up; the middle if left out",
    )
    async def sandwich(
        interaction: Interaction,
        everyone: bool = False,
        size: Literal[9, 21, 27] = 9,
        position: int | None = None,
    ) -> None:
        await run(interaction, Command("sandwich", everyone=everyone, size=size, position=position))

    @tree.command(description="Stage the trick with people as volunteer, assistant and magician")
    @describe(trick=_TRICK)
    @choices(trick=_TRICKS)
    async def show(interaction: Interaction, trick: str = "classic") -> None:
        await run(interaction, Command("show", trick=trick))

    @tree.command(description="I lay a row, and the channel races to name what it hides")
    @describe(trick=_TRICK)
    @choices(trick=_TRICKS)
    async def challenge(interaction: Interaction, trick: str = "classic") -> None:
        await run(interaction, Command("challenge", trick=trick))

    @tree.command(description="Private, timed drills, with hints")
    @describe(role="Magician if left out", trick=_TRICK)
    @choices(trick=_TRICKS)
    async def practice(
        interaction: Interaction, role: Literal["magician", "assistant"] = "magician", trick: str = "classic"
    ) -> None:
        await run(interaction, Command("practice", role=role, trick=trick))

    @tree.command(description="A short private lesson in how a trick works")
    @describe(topic="Which trick")
    @choices(topic=_TOPICS)
    async def learn(interaction: Interaction, topic: str | None = None) -> None:
        await run(interaction, Command("learn", topic=topic))

    @tree.context_menu(name="Name the fifth card")
    async def name_the_fifth_card(interaction: Interaction, message: discord.Message) -> None:
        await read_message(interaction, message)

    for name, description in _WITHOUT_OPTIONS.items():
        _add_without_options(tree, run, name, description)


def _with_cards(name: str, cards: str | None, trick: str, partner: discord.User | None) -> Command:
    return Command(name, (cards or "").strip(), trick, partner.id if partner else None)


def _add_without_options(tree: app_commands.CommandTree[Any], run: Run, name: str, description: str) -> None:
    @tree.command(name=name, description=description)
    async def command(interaction: Interaction) -> None:
        await run(interaction, Command(name))
