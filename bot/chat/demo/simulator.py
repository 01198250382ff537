"""Adjustments to SimCord. They use its private parts, which is why its version is pinned."""

import re
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

import simcord
from simcord.components import walk_components
from simcord.preview._server import PreviewServer

from bot.chat.demo.live import LiveChannel

# Each of the preview's own scripts, and ours that are added to its end.
_SCRIPTS = {"/app.js": ("follow.js", "menus.js", "updates.js"), "/text.js": ("times.js",)}


class _ScriptedServer(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        for script in _SCRIPTS.get(request.path, ()):
            response.text += files(__package__).joinpath(script).read_text(encoding="utf-8")
        return response


def with_scripts(preview: simcord.Preview, port: int) -> simcord.Preview:
    """Each script says what it mends in the page."""
    preview._server = _ScriptedServer(preview, port)
    return preview


def never_wait_for_timers(env: simcord.Env) -> None:
    """Or a press would hold up every window until the bot had finished its pauses, as for a paced count."""
    env._advancing = True


def mend_actions(preview: simcord.Preview, live: LiveChannel, seats: Sequence[simcord.MemberActor]) -> None:
    act = preview._action

    async def mended(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with live.turn():
            page = preview._get_page(context_id)
            if body.get("kind") != "browse_candidates":  # or a channel picker keeps what it held when opened
                page.candidate_queries.clear()
            if body.get("kind") == "refresh":  # how menus.js says that a form was cancelled
                page.modal = page.modal_handle = None
            if isinstance(text := body.get("content"), str):
                body = {**body, "content": _with_mentions(text, seats)}
            return await act(context_id, _as_of(page.snapshot, body))

    preview._action = mended  # type: ignore[method-assign]


def _as_of(snapshot: Mapping[str, Any], body: Mapping[str, Any]) -> Mapping[str, Any]:
    """The preview refuses a window that is an update behind. Refuse only a press on a button that is gone."""
    body = {**body, "published_revision": snapshot["publishedRevision"]}
    if pressed := body.get("custom_id"):  # from updates.js
        parts = walk_components(snapshot["messages"].get(body["target_id"], {}).get("components", []))
        same = (part["control_key"] for part in parts if part.get("custom_id") == pressed)
        return {**body, "control_key": next(same, None)}
    return body


def _with_mentions(text: str, seats: Sequence[simcord.MemberActor]) -> str:
    """Discord's own app turns a typed @name into a mention. The preview sends it as text."""
    for seat in seats:
        name = r"\s*".join(map(re.escape, seat.name.split()))
        text = re.sub(rf"@{name}\b", seat.mention, text, flags=re.IGNORECASE)
    return text
