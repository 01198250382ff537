"""Buttons, selects and forms, all routed by their id."""

from typing import Any

import discord

from bot.app.requests import Press, Response
from bot.app.router import Router, UnknownButton
from bot.chat import render
from bot.chat.dispatcher import Dispatcher
from bot.chat.responder import InteractionResponder
from bot.commands import posts_in_public
from bot.games import GAMES
from bot.ui.screens import START, CustomId


async def on_press(
    interaction: discord.Interaction[Any],
    responder: InteractionResponder,
    router: Router,
    dispatcher: Dispatcher,
) -> None:
    data: Any = interaction.data
    address = CustomId.parse(data["custom_id"])

    async def work() -> Response:
        if address is None:
            raise UnknownButton
        press = Press(address, render.submitted_text(data), responder.source, responder.source_is_ephemeral)
        response = await router.press(responder.caller, press)
        if interaction.type is discord.InteractionType.modal_submit:
            dispatcher.keep_draft(responder, address.owner, press.text if response.rejected else "")
        return response

    await dispatcher.serve(responder, work, posts=address is not None and _posts(address))


def _posts(address: CustomId) -> bool:
    """Steps are not counted, as a game has only so many. Whatever can be repeated at will is."""
    kind = address.owner.kind
    if kind == START:
        return posts_in_public(address.action)
    return kind in GAMES and not GAMES[kind].private and address.action in ("next", "share", "board")
