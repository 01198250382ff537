"""Adjustments to SimCord. They use its private parts, which is why its version is pinned."""

import asyncio
import re
import time
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

import simcord
from simcord.preview._server import PreviewServer

_TICK = 0.1
_SCRIPTS = ("follow.js", "menus.js")


class _ScriptedServer(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/app.js":
            for script in _SCRIPTS:
                response.text += files(__package__).joinpath(script).read_text(encoding="utf-8")
        return response


def with_scripts(preview: simcord.Preview, port: int) -> simcord.Preview:
    """Each script says what it mends in the page."""
    preview._server = _ScriptedServer(preview, port)
    return preview


def mend_actions(preview: simcord.Preview, seats: Sequence[simcord.MemberActor]) -> None:
    prepare = preview._prepare_action

    def mended(page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        if kind != "browse_candidates":  # or a channel picker goes on showing what it held when opened
            page.candidate_queries.clear()
        if kind == "refresh":  # how menus.js says that a form was cancelled
            page.modal = page.modal_handle = None
        if isinstance(text := body.get("content"), str):
            body = {**body, "content": _with_mentions(text, seats)}
        return prepare(page, kind, body)

    preview._prepare_action = mended  # type: ignore[method-assign]


def _with_mentions(text: str, seats: Sequence[simcord.MemberActor]) -> str:
    """Discord's own app turns a typed @name into a mention. The preview sends it as text."""
    for seat in seats:
        name = r"\s*".join(map(re.escape, seat.name.split()))
        text = re.sub(rf"@{name}\b", seat.mention, text, flags=re.IGNORECASE)
    return text


def catch_up(env: simcord.Env) -> None:
    env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))


async def keep_time(env: simcord.Env) -> None:
    """SimCord's clock stands still, but answers are timed and limits must wear off."""
    while True:
        catch_up(env)
        await asyncio.sleep(_TICK)
