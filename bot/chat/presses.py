"""Buttons, selects and forms, all routed by their id."""

from typing import Any

import discord

from bot.chat import render
from bot.chat.usher import Usher
from bot.chat.visits import InteractionVisit
from bot.commands import posts_in_public
from bot.desk import Desk, UnknownButton
from bot.exchange import Press, Response
from bot.games import GAMES
from bot.screens import START, Address


async def on_press(
    interaction: discord.Interaction[Any], visit: InteractionVisit, desk: Desk, usher: Usher
) -> None:
    data: Any = interaction.data
    address = Address.parse(data["custom_id"])

    async def work() -> Response:
        if address is None:
            raise UnknownButton
        press = Press(address, render.submitted_text(data), visit.source, visit.source_is_ephemeral)
        response = await desk.press(visit.visitor, press)
        if interaction.type is discord.InteractionType.modal_submit:
            usher.keep_draft(visit, address.owner, press.text if response.rejected else "")
        return response

    await usher.serve(visit, work, posts=address is not None and _posts(address))


def _posts(address: Address) -> bool:
    """Steps are not counted, as a game has only so many. Whatever can be repeated at will is."""
    kind = address.owner.kind
    if kind == START:
        return posts_in_public(address.action)
    return kind in GAMES and not GAMES[kind].private and address.action in ("next", "share", "board")
