"""The files that people send. Only Discord's own attachments are ever fetched, never a link."""

import asyncio
from collections.abc import Iterable
from typing import Any

import discord

from bot.chat import errors
from bot.commands.options import Upload

_PATIENCE = 20  # seconds


def upload_among(attachments: Iterable[discord.Attachment]) -> Upload | None:
    """The first that is said to be a picture. That can be wrong, so or else the first of all."""
    first = min(
        attachments, key=lambda each: not (each.content_type or "").startswith("image/"), default=None
    )
    return Upload(first.url, first.size) if first else None


def upload_in(message: discord.Message) -> Upload | None:
    forwarded = (each for snapshot in message.message_snapshots for each in snapshot.attachments)
    return upload_among([*message.attachments, *forwarded])


def upload_in_form(data: Any) -> Upload | None:
    files = data.get("resolved", {}).get("attachments", {}).values()
    return next((Upload(file["url"], file["size"]) for file in files), None)


async def download(client: discord.Client, upload: Upload) -> bytes | None:
    with errors.reported():
        async with asyncio.timeout(_PATIENCE):
            return await client.http.get_from_cdn(upload.url)
    return None
