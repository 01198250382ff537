"""The baseline: a discord.py bot that answers at once and does no work.

Any slash command posts its board. "Pile 1" to "Pile 3" redraw it, with the PNG that IDLE_PICTURE names;
if it names several, as PATH does, each pile has its own. "Whisper" gets a short private text.
"""

import io
import os
from itertools import cycle
from pathlib import Path

import discord
from discord import ui

BUTTONS = {"Pile 1": "board:1", "Pile 2": "board:2", "Pile 3": "board:3", "Whisper": "text"}


def board() -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay("Which pile holds your card?"))
    view.add_item(ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png")))
    view.add_item(ui.ActionRow(*(ui.Button(label=label, custom_id=key) for label, key in BUTTONS.items())))
    view.stop()  # keeps it out of the library's view store, as the real bot does
    return view


class IdleBot(discord.AutoShardedClient):
    def __init__(self, pictures: list[bytes]) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.pictures = dict(zip(BUTTONS.values(), cycle(pictures)))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        pressed = str(dict(interaction.data or {}).get("custom_id", ""))
        if pressed == "text":
            await interaction.response.send_message("Noted.", ephemeral=True)
            return
        file = discord.File(io.BytesIO(self.pictures[pressed or "board:1"]), "board.png")
        if pressed:
            await interaction.response.edit_message(view=board(), attachments=[file])
        else:
            await interaction.response.send_message(view=board(), file=file)


def main() -> None:
    pictures = [Path(name).read_bytes() for name in os.environ["IDLE_PICTURE"].split(os.pathsep)]
    IdleBot(pictures).run(os.environ["DISCORD_TOKEN"])
