"""Adjustments to SimCord. They use its private parts, which is why its version is pinned."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

import simcord
from simcord.components import walk_components
from simcord.preview._server import PreviewServer

# Ours, added to the end of the preview's own. Each says what it mends in the page.
_SCRIPTS = {"/app.js": ("follow.js", "menus.js", "updates.js"), "/text.js": ("times.js",)}


def mend(preview: simcord.Preview, port: int, turn: asyncio.Lock) -> None:
    server = preview._server = _Server(preview, port, turn)
    preview._action = server.act  # type: ignore[method-assign]
    # Or a press would hold up every window until the bot had sat out its pauses, as for a paced count.
    preview.env._advancing = True


class _Server(PreviewServer):
    """SimCord redraws a window only after its own press. This one does whenever the bot has done anything."""

    def __init__(self, preview: simcord.Preview, port: int, turn: asyncio.Lock) -> None:
        super().__init__(preview, port)
        self._turn = turn
        self._act = preview._action
        self._requests_shown: dict[str, int] = {}  # by page

    async def act(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            page = self.preview._get_page(context_id)
            self._bring_up_to_date(page)
            if body.get("kind") != "browse_candidates":  # or a channel picker keeps what it held when opened
                page.candidate_queries.clear()
            if body.get("kind") == "refresh":  # how menus.js says that a form was cancelled
                page.modal = page.modal_handle = None
            if isinstance(text := body.get("content"), str):
                body = {**body, "content": _with_mentions(text, self.preview.viewers)}
            receipt = await self._act(context_id, _as_of(page.snapshot, body))
            if receipt["settlement"] == "settled":  # which has redrawn the page
                self._requests_shown[page.id] = len(self.preview.env.http_requests)
            return receipt

    async def _state(self, request: Any) -> Any:
        """Each window asks for this twice a second."""
        async with self._turn:
            if page := self.preview._pages.get(request.headers.get("X-Simcord-Context")):
                self._bring_up_to_date(page)
            return await super()._state(request)

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        for script in _SCRIPTS.get(request.path, ()):
            response.text += files(__package__).joinpath(script).read_text(encoding="utf-8")
        return response

    def _bring_up_to_date(self, page: Any) -> None:
        requests = len(self.preview.env.http_requests)
        if self._requests_shown.get(page.id) != requests:
            self._requests_shown[page.id] = requests
            self.preview._publish(page, reason="refresh")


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
