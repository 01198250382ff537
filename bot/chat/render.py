"""A screen or a form as discord.py's objects. Only this module knows Components V2."""

from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot import pictures
from bot.ui.screens import Button, CustomId, Form, Row, Scope, Screen, Select
from engine.notation import MAX_LENGTH

PICTURE = "cards.png"  # one name for all, as file names reach every client
ALT_LIMIT = 1024
PLAIN_LIMIT = 2000


def as_new(screen: Screen, can_attach: bool) -> dict[str, Any]:
    """Keyword arguments for sending."""
    view, files = _layout(screen, can_attach)
    return {"view": view, "files": files}


def as_remark(screen: Screen, can_attach: bool) -> dict[str, Any]:
    """Words alone go as plain text, which reaches notifications. Such a message cannot be redrawn."""
    if screen.scene or screen.rows or screen.prompt or len(screen.text) > PLAIN_LIMIT:
        return as_new(screen, can_attach)
    return {"content": screen.text}


def as_edit(screen: Screen, can_attach: bool) -> dict[str, Any]:
    view, files = _layout(screen, can_attach)
    # An edit parses mentions again, and discord.py sends the client's policy only along with `content`.
    return {"view": view, "attachments": files, "allowed_mentions": discord.AllowedMentions.none()}


def as_modal(form: Form, draft: str) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=str(CustomId(form.owner, form.action)))
    field = ui.TextInput[Any](
        custom_id="text",
        placeholder=f"For example: {form.placeholder}",
        default=draft or None,
        max_length=MAX_LENGTH,
    )
    modal.add_item(ui.Label(text=form.label, component=field))
    modal.stop()
    return modal


def submitted_text(data: Any) -> str:
    """What was chosen in a select or typed in a form."""
    if "components" in data:
        return str(data["components"][0]["component"]["value"])
    return "".join(data.get("values", ()))


def _layout(screen: Screen, can_attach: bool) -> tuple[ui.LayoutView, list[discord.File]]:
    view, files = ui.LayoutView(timeout=None), []
    view.add_item(ui.TextDisplay(screen.text))
    if screen.scene and can_attach:
        alt = screen.scene.alt[:ALT_LIMIT]
        files.append(discord.File(BytesIO(pictures.draw(screen.scene)), PICTURE, description=alt))
        view.add_item(ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{PICTURE}", description=alt)))
    if screen.prompt:
        view.add_item(ui.TextDisplay(screen.prompt))
    for row in screen.rows:
        view.add_item(ui.ActionRow(*_controls(row, screen.owner)))
    # A stopped view is never registered, so the library's dispatch, which loses presses, stays out of it.
    view.stop()
    return view, files


def _controls(row: Row, owner: Scope) -> list[ui.Item[Any]]:
    if not isinstance(row, Select):
        return [_button(button, owner) for button in row]
    options = [
        discord.SelectOption(label=label, value=value, default=value == row.chosen)
        for value, label in row.options.items()
    ]
    return [ui.Select(custom_id=str(CustomId(owner, row.action, row.arg)), options=options)]


def _button(button: Button, owner: Scope) -> ui.Button[Any]:
    return ui.Button(
        label=button.label,
        style=discord.ButtonStyle[button.style],
        custom_id=str(CustomId(button.owner or owner, button.action, button.arg)),
        disabled=button.disabled,
    )
