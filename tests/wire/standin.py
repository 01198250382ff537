"""A Discord stand-in on loopback, for what only a socket shows: signals, resumes, retries and load.

async with StandIn() as discord, running(discord, tmp_path) as bot:
    await bot.ready()
    board = (await discord.slash("sandwich").answered()).message
    discord.fail("POST", "/callback", 429)
    reply = await discord.press(board, "Pile 2").answered()
"""

import asyncio
import json
import re
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

from aiohttp import web

from tests.wire import payloads
from tests.wire.gateway import TOKEN, Exchange, Gateway, Session
from tests.wire.payloads import ALICE, BOT_ID, EPHEMERAL, LOADING, TABLE, Channel, Json, Message, User

__all__ = ["TOKEN", "Exchange", "Fault", "Session", "StandIn", "until"]

Uploads = dict[str, int]


async def until(condition: Callable[[], object], within: float = 30) -> None:
    """Wait for something that is not a first response: a follow-up, an edit, a log line."""
    async with asyncio.timeout(within):
        while not condition():  # noqa: ASYNC110 - any condition at all, so there is no event to wait on
            await asyncio.sleep(0.005)


@dataclass
class Fault:
    method: str
    path: str
    left: int
    delay: float = 0
    status: int = 0
    body: Json = field(default_factory=dict)
    cut: bool = False
    released: asyncio.Event | None = None


class ApiError(Exception):
    """Its arguments are an HTTP status, a Discord error code and a message."""


class StandIn(Gateway):
    """The guilds are those of `channels`. Actions return at once, so that many can be in flight."""

    def __init__(self, *, shards: int = 1, channels: Iterable[Channel] = (TABLE,)) -> None:
        super().__init__(channels)
        self.shards = shards
        self.syncs: list[list[Json]] = []  # every bulk PUT of commands
        self.requests: deque[tuple[str, str, int]] = deque(maxlen=5000)  # method, path, status
        self.messages: dict[int, Message] = {}
        self._exchanges: dict[int, Exchange] = {}
        self._last_said: dict[int, int] = {}
        self._faults: list[Fault] = []

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 << 20)
        app.add_routes([web.get("/gateway", self._gateway), web.route("*", "/api/v10/{path:.*}", self._rest)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port: int = self._runner.addresses[0][1]
        self._url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_: object) -> None:
        for session in self.sessions:
            session.drop()
        await self._runner.cleanup()

    # What people do

    def slash(self, name: str, /, user: User = ALICE, channel: Channel = TABLE, **options: Any) -> Exchange:
        return self._interact(2, payloads.command(name, options), user, channel)

    def press(
        self, on: Message, name: str, user: User = ALICE, values: Iterable[str] = (), *, stale: bool = False
    ) -> Exchange:
        """Press by label or custom id. A `stale` id is sent even though the message does not show it."""
        kind = {"component_type": 3, "values": list(values)} if values else {"component_type": 2}
        data = {"custom_id": name if stale else on.custom_id(name), **kind}
        return self._interact(3, data, user, on.channel, on)

    def submit(self, form: Exchange, *answers: str | list[str]) -> Exchange:
        """Fill in, field by field, the form that answered an exchange."""
        return self._interact(5, payloads.filled(form.body, answers), form.user, form.channel, form.source)

    def say(self, text: str, user: User = ALICE, channel: Channel = TABLE, mention: bool = False) -> Exchange:
        """Type a message. The bot's reply to it, or else its next post in the channel, is the response."""
        message = Message(channel, user, f"<@{BOT_ID}> {text}" if mention else text)
        self._last_said[channel.id] = message.id
        event = payloads.message_create(message, self.session(channel).intents)
        return self._send("MESSAGE_CREATE", event, Exchange(message.id, user, channel))

    def _interact(
        self, kind: int, data: Json, user: User, where: Channel, on: Message | None = None
    ) -> Exchange:
        if on:
            self.messages[on.id] = on  # it may have been forgotten
        key = payloads.snowflake()
        event = payloads.interaction(key, kind, data, user, where, on)
        return self._send("INTERACTION_CREATE", event, Exchange(key, user, where, on))

    def _send(self, name: str, event: Json, exchange: Exchange) -> Exchange:
        self.channels.setdefault(exchange.channel.id, exchange.channel)
        self._exchanges[exchange.id] = exchange
        exchange.sent = time.perf_counter()
        self.session(exchange.channel).dispatch(name, event, exchange)
        return exchange

    # What goes wrong

    def fail(
        self, method: str, path: str, status: int, code: int = 0, times: int = 1, retry_after: float = 0.05
    ) -> Fault:
        """Fail the next requests whose path holds the pattern. Set the fault's `left` to 0 to end it."""
        body = {"code": code, "message": "Injected"} | ({"retry_after": retry_after} if status == 429 else {})
        self._faults.append(Fault(method, path, times, status=status, body=body))
        return self._faults[-1]

    def delay(self, method: str, path: str, seconds: float, times: int = 1) -> Fault:
        """Hold the next matching requests before they take effect, so that later ones can overtake them."""
        self._faults.append(Fault(method, path, times, delay=seconds))
        return self._faults[-1]

    def hold(self, method: str, path: str, times: int = 1) -> Fault:
        """Hold the next matching requests until the fault's `released` is set."""
        self._faults.append(Fault(method, path, times, released=asyncio.Event()))
        return self._faults[-1]

    def cut(self, method: str, path: str, times: int = 1) -> Fault:
        """Drop the connection of the next matching requests, with no reply."""
        self._faults.append(Fault(method, path, times, status=500, cut=True))
        return self._faults[-1]

    def mend(self) -> None:
        """End every fault."""
        self._faults.clear()

    def delete(self, message: Message) -> None:
        message.deleted = True

    def forget(self, keep: int = 1000) -> None:
        """Keep only the latest exchanges and their messages, so that a long run does not grow."""
        recent = list(self._exchanges.values())[max(0, len(self._exchanges) - keep) :]
        self._exchanges = {exchange.id: exchange for exchange in recent}
        self.messages = {m.id: m for e in recent for m in (e.source, e.message, *e.followups) if m}

    # The REST API

    async def _rest(self, request: web.Request) -> web.Response:
        method, path = request.method, "/" + request.match_info["path"]
        try:
            raw = await request.read()
        except ConnectionError:  # the bot was killed in mid-upload
            return web.Response(status=400)
        fault = next(
            (f for f in self._faults if f.left and f.method == method and re.search(f.path, path)), None
        )
        if fault:
            fault.left -= 1
            await (fault.released.wait() if fault.released else asyncio.sleep(fault.delay))
            if fault.cut and request.transport:
                request.transport.abort()
        try:
            if fault and fault.status:
                status, reply = fault.status, fault.body
            else:
                status, reply = 200, self._route(request, raw)
        except ApiError as error:
            status, reply = error.args[0], {"code": error.args[1], "message": error.args[2]}
        self.requests.append((method, path, status))
        # discord.py wants exactly this content type, and takes a 429 with no Via for a ban.
        headers = {"Content-Type": "application/json", "Via": "1.1 google"}
        return web.Response(status=status, body=json.dumps(reply).encode(), headers=headers)

    def _route(self, request: web.Request, raw: bytes) -> Any:
        received = time.perf_counter()
        body, uploads = payloads.read_body(request.headers.get("Content-Type", ""), raw)
        match request.method, *request.match_info["path"].split("/"):
            case "POST", "interactions", _, token, "callback":
                exchange = self._exchange(token, ApiError(404, 10062, "Unknown interaction"))
                return self._callback(exchange, body["type"], body.get("data") or {}, uploads, received)
            case method, "webhooks", _, token, *rest:
                exchange = self._exchange(token, ApiError(401, 50027, "Invalid Webhook Token"))
                if not exchange.done.is_set():
                    raise ApiError(404, 10015, "Unknown Webhook")
                if not rest:
                    return self._follow_up(exchange, body, uploads).payload()
                message = exchange.message if rest[1] == "@original" else self.messages.get(int(rest[1]))
                return _change(message, method, body, uploads).payload()
            case _ if request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise ApiError(401, 0, "401: Unauthorized")
            case "GET", "users", "@me":
                return payloads.BOT.payload()
            case "GET", "oauth2", "applications", "@me":
                return payloads.APPLICATION
            case "GET", "gateway", "bot":
                return payloads.gateway(self._url, self.shards)
            case "PUT", "applications", *_, "commands":
                self.syncs.append(body)
                return [{"id": "1", "application_id": str(BOT_ID), "description": "", **c} for c in body]
            case "POST", "channels", channel, "messages" if int(channel) in self.channels:
                return self._post(self.channels[int(channel)], body, uploads, received).payload()
            case method, "channels", _, "messages", key:
                message = self.messages.get(int(key))
                public = message if message and not message.ephemeral else None
                return _change(public, method, body, uploads).payload()
        raise ApiError(404, 0, "404: Not Found")

    def _exchange(self, token: str, unknown: ApiError) -> Exchange:
        with suppress(KeyError, ValueError):
            return self._exchanges[int(token.removeprefix("token-"))]
        raise unknown

    def _callback(self, exchange: Exchange, kind: int, body: Json, uploads: Uploads, received: float) -> Json:
        if exchange.done.is_set():
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if kind in (4, 5):
            exchange.message = self._create(exchange.channel, body, uploads)
            exchange.message.flags |= LOADING if kind == 5 else 0
        elif kind in (6, 7):
            exchange.message = (
                _change(exchange.source, "PATCH", body, uploads) if kind == 7 else exchange.source
            )
        exchange.type, exchange.body, exchange.latency = kind, body, received - exchange.sent
        exchange.done.set()
        return payloads.callback(exchange.id, kind, None if kind == 6 else exchange.message)

    def _follow_up(self, exchange: Exchange, body: Json, uploads: Uploads) -> Message:
        if exchange.message and exchange.message.flags & LOADING:  # it takes the place of "thinking…"
            exchange.followups.append(exchange.message.write(body, uploads))
        else:
            exchange.followups.append(self._create(exchange.channel, body, uploads))
        return exchange.followups[-1]

    def _post(self, channel: Channel, body: Json, uploads: Uploads, received: float) -> Message:
        message = self._create(channel, body, uploads)
        asked = body.get("message_reference", {}).get("message_id") or self._last_said.get(channel.id, 0)
        if (exchange := self._exchanges.get(int(asked))) and exchange.done.is_set():
            exchange.followups.append(message)
        elif exchange:
            exchange.message, exchange.body, exchange.latency = message, body, received - exchange.sent
            exchange.done.set()
        return message

    def _create(self, channel: Channel, body: Json, uploads: Uploads) -> Message:
        message = Message(channel, flags=body.get("flags", 0) & EPHEMERAL).write(body, uploads)
        self.messages[message.id] = message
        return message


def _change(message: Message | None, method: str, body: Json, uploads: Uploads) -> Message:
    if message is None or message.deleted:
        raise ApiError(404, 10008, "Unknown Message")
    message.deleted = method == "DELETE"
    return message.write(body, uploads) if method == "PATCH" else message
