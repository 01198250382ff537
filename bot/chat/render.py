"""A screen or a form as discord.py's objects. Only this module knows Components V2."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot import photos, pictures
from bot.ui.custom_ids import CustomId, Scope
from bot.ui.formatting import with_suits_as_text
from bot.ui.handouts import NOT_ATTACHED, Handout
from bot.ui.scenes import Scene, Snapshot
from bot.ui.screens import Button, ChannelPicker, ControlLine, Form, Screen, Select
from bot.ui.translation import _, speaking
from engine.notation import MAX_LENGTH

ALT_LIMIT = 1024
PLAIN_LIMIT = 2000

# One, so that drawing leaves the event loop its share of the interpreter.
_DRAWING_THREAD = ThreadPoolExecutor(1, "drawing")


async def picture(screen: Screen) -> bytes | None:
    """Most stills are drawn in less time than a thread would take to hand them back."""
    if screen.scene is None:
        return None
    with speaking(screen.language):
        if pictures.is_slow(screen.scene):
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(
                _DRAWING_THREAD, copy_context().run, pictures.draw, screen.scene
            )
        return pictures.draw(screen.scene)


def as_new(screen: Screen, picture: bytes | None, notify: tuple[int, ...] = ()) -> dict[str, Any]:
    """Keyword arguments for sending."""
    view, files = _layout(screen, picture)
    people = [discord.Object(user) for user in notify]
    pings = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=people or False)
    return {"view": view, "files": files, "allowed_mentions": pings}


def as_remark(screen: Screen, picture: bytes | None) -> dict[str, Any]:
    """Words alone go as plain text, which reaches notifications. Such a message cannot be redrawn."""
    text = with_suits_as_text(screen.text)
    if screen.scene or screen.controls or screen.prompt or len(text) > PLAIN_LIMIT:
        return as_new(screen, picture)
    return {"content": text}


def as_edit(screen: Screen, picture: bytes | None) -> dict[str, Any]:
    view, files = _layout(screen, picture)
    # An edit parses mentions again, and discord.py sends the client's policy only along with `content`.
    return {"view": view, "attachments": files, "allowed_mentions": discord.AllowedMentions.none()}


def as_modal(form: Form, draft: str) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=str(CustomId.of(form.action, form.scope, form.arg)))
    with speaking(form.language):
        example = _("For example: {example}", example=form.example)
        photo = _("Or a photo of the cards")
    has_upload = form.takes_a_photo and photos.is_installed()
    field = ui.TextInput[Any](
        custom_id="text",
        placeholder=example,
        default=draft or None,
        max_length=MAX_LENGTH,
        required=not has_upload,
    )
    modal.add_item(ui.Label(text=form.label, component=field))
    if has_upload:
        modal.add_item(ui.Label(text=photo, component=ui.FileUpload(custom_id="photo", required=False)))
    modal.stop()
    return modal


def submitted_text(data: Any) -> str:
    """What was chosen in a select or typed in a form."""
    if "components" in data:
        return str(data["components"][0]["component"].get("value") or "").strip()
    return " ".join(data.get("values", ()))


def _layout(screen: Screen, picture: bytes | None) -> tuple[ui.LayoutView, list[discord.File]]:
    view, files = ui.LayoutView(timeout=None), []
    view.add_item(ui.TextDisplay(with_suits_as_text(screen.text)))
    if screen.scene and picture:
        item, file = _attached(screen.scene, picture, screen.language)
        view.add_item(item)
        files.append(file)
    elif isinstance(screen.scene, Handout):
        with speaking(screen.language):
            view.clear_items().add_item(ui.TextDisplay(NOT_ATTACHED()))
    if screen.prompt:
        view.add_item(ui.TextDisplay(with_suits_as_text(screen.prompt)))
    for line in screen.controls:
        view.add_item(ui.ActionRow(*_controls(line, screen.scope)))
    # A stopped view is never registered, so the library's dispatch, which loses presses, stays out of it.
    view.stop()
    return view, files


def _attached(
    scene: Scene | Snapshot | Handout, content: bytes, language: str
) -> tuple[ui.Item[Any], discord.File]:
    name = pictures.file_name(scene)
    if isinstance(scene, Handout):
        return ui.File(f"attachment://{name}"), discord.File(BytesIO(content), name)
    with speaking(language):
        alt = scene.alt[:ALT_LIMIT]
    gallery = ui.MediaGallery[Any](discord.MediaGalleryItem(f"attachment://{name}", description=alt))
    return gallery, discord.File(BytesIO(content), name, description=alt)


def _controls(line: ControlLine, scope: Scope) -> list[ui.Item[Any]]:
    if isinstance(line, ChannelPicker):
        return [_channel_picker(line, scope)]
    if not isinstance(line, Select):
        return [_button(button, scope) for button in line]
    options = [
        discord.SelectOption(label=label, value=value, default=value == line.chosen)
        for value, label in line.options.items()
    ]
    return [ui.Select(custom_id=str(CustomId.of(line.action, scope, line.arg)), options=options)]


def _channel_picker(picker: ChannelPicker, scope: Scope) -> ui.ChannelSelect[Any]:
    return ui.ChannelSelect(
        custom_id=str(CustomId.of(picker.action, scope)),
        channel_types=[discord.ChannelType.text, discord.ChannelType.news],
        placeholder=picker.placeholder,
        min_values=0,
        required=False,
        max_values=picker.most,
        default_values=[discord.Object(channel) for channel in picker.chosen],
    )


def _button(button: Button, scope: Scope) -> ui.Button[Any]:
    return ui.Button(
        label=button.label,
        style=discord.ButtonStyle[button.style],
        custom_id=str(CustomId.of(button.action, scope, button.arg)),
        disabled=button.disabled,
    )
