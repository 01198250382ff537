"""Recognising a post that reached Discord though its reply never came back."""

from typing import NamedTuple

import discord
from discord import ui

from bot.ui.custom_ids import CustomId
from bot.ui.formatting import with_suits_as_text
from bot.ui.screens import Screen


def is_copy(message: discord.Message, screen: Screen) -> bool:
    """Told by its buttons, which name a game's step or a day, and by its heading. A count may differ."""
    items = list(ui.LayoutView.from_message(message, timeout=None).walk_children())
    text = next((item.content for item in items if isinstance(item, ui.TextDisplay)), "")
    shown = [item.custom_id for item in items if isinstance(item, ui.Button)]
    wanted = [str(CustomId.of(button.action, screen.scope, button.arg)) for button in screen.buttons]
    heading = with_suits_as_text(screen.text).partition("\n")[0]
    return bool(wanted) and shown == wanted and text.startswith(heading)


class Resent(NamedTuple):
    """A follow-up that may have arrived more than once, as it takes no nonce."""

    interaction: int
    message: int  # the one that the bot heard of
    screen: Screen

    def is_doubled_by(self, other: discord.Message) -> bool:
        """A later copy from another interaction is the board itself, moved down the channel."""
        source = other.interaction_metadata
        is_stray = self.interaction < other.id < self.message or (
            source is not None and source.id == self.interaction
        )
        return is_stray and other.id != self.message and is_copy(other, self.screen)
