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
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Self

from aiohttp import web

from tests.wire import payloads
from tests.wire.faults import DEADLINE, Conditions, Fault, Faults
from tests.wire.gateway import TOKEN, Exchange, Gateway, Session
from tests.wire.payloads import ALICE, BOT_ID, EPHEMERAL, LOADING, TABLE, Channel, Json, Message, User

__all__ = ["TOKEN", "Exchange", "Fault", "Session", "StandIn", "until"]

Uploads = dict[str, int]


async def until(condition: Callable[[], object], within: float = 30) -> None:
    """Wait for something that is not a first response: a follow-up, an edit, a log line."""
    async with asyncio.timeout(within):
        while not condition():  # noqa: ASYNC110 - any condition at all, so there is no event to wait on
            await asyncio.sleep(0.005)


class ApiError(Exception):
    """Its arguments are an HTTP status, a Discord error code and a message."""


class StandIn(Gateway, Faults):
    """The guilds are those of `channels`. Actions return at once, so that many can be in flight.

    If it is `realistic`, it has latency, the deadline for a first response, and channels' rate limits.
    """

    def __init__(
        self, *, shards: int = 1, channels: Iterable[Channel] = (TABLE,), realistic: bool = False
    ) -> None:
        Gateway.__init__(self, channels)
        Faults.__init__(self)
        self._conditions = Conditions() if realistic else None
        self.requests_about: Counter[int | None] = Counter()  # by channel
        self.shards = shards
        self.syncs: list[list[Json]] = []  # every bulk PUT of commands
        self.requests: deque[tuple[str, str, int]] = deque(maxlen=5000)  # method, path, status
        self.messages: dict[int, Message] = {}
        self.history: defaultdict[int, list[Message]] = defaultdict(list)  # the bot's, by channel
        self._exchanges: dict[int, Exchange] = {}
        self._last_said: dict[int, int] = {}
        self.nonces: dict[str, Message] = {}  # Discord forgets them after a few minutes
        self._global_limit_ends = 0.0
        self._files: dict[str, bytes] = {}

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 << 20)
        app.add_routes([web.get("/gateway", self._gateway), web.route("*", "/api/v10/{path:.*}", self._rest)])
        app.add_routes([web.get("/attachments/{id}", self._attachment)])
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

    def upload(self, data: bytes) -> payloads.Upload:
        key = payloads.snowflake()
        self._files[str(key)] = data
        return payloads.Upload(key, f"http://127.0.0.1:{self.port}/attachments/{key}", len(data))

    async def _attachment(self, request: web.Request) -> web.Response:
        return web.Response(body=self._files[request.match_info["id"]])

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

    def delete(self, message: Message) -> None:
        message.deleted = True

    def limit_globally(self, seconds: float) -> None:
        """Answer every request about a channel with a global 429. Interactions are exempt."""
        self._global_limit_ends = time.monotonic() + seconds

    def forget(self, keep: int = 1000) -> None:
        """Keep only the latest exchanges and their messages, so that a long run does not grow."""
        recent = list(self._exchanges.values())[max(0, len(self._exchanges) - keep) :]
        self.nonces.clear()
        self.history.clear()
        self._exchanges = {exchange.id: exchange for exchange in recent}
        self.messages = {m.id: m for e in recent for m in (e.source, e.message, *e.followups) if m}

    # The REST API

    async def _rest(self, request: web.Request) -> web.Response:
        method, path = request.method, "/" + request.match_info["path"]
        try:
            raw = await request.read()
        except ConnectionError:  # the bot was killed in mid-upload
            return web.Response(status=400)
        channel, has_upload = self._channel_of(path), request.content_type.startswith("multipart/")
        self.requests_about[channel] += 1
        fault = next((f for f in self._faults if f.strikes(method, path, channel, has_upload)), None)
        if self._conditions:
            await self._conditions.travel()
        if fault:
            await (fault.released.wait() if fault.released else asyncio.sleep(fault.delay))
        wait, headers = 0.0, {}
        if self._conditions and channel and path.startswith("/channels/"):
            wait, headers = self._conditions.spend(method, channel)
        global_wait = self._global_limit_ends - time.monotonic()
        if fault and fault.status:
            status, reply = fault.status, fault.body
        elif global_wait > 0 and path.startswith("/channels/"):
            status, reply = 429, {"code": 0, "message": "Global", "retry_after": global_wait, "global": True}
        elif wait:
            status, reply = 429, {"code": 0, "message": "You are being rate limited.", "retry_after": wait}
        else:
            status, reply = self._answer(request, raw)
        self.requests.append((method, path, status))
        if self._conditions:
            await self._conditions.travel()
        if fault and fault.cut and request.transport:
            request.transport.abort()
        # discord.py wants exactly this content type, and takes a 429 with no Via for a ban.
        headers |= {"Content-Type": "application/json", "Via": "1.1 google"}
        return web.Response(status=status, body=json.dumps(reply).encode(), headers=headers)

    def _channel_of(self, path: str) -> int | None:
        if found := re.match(r"/channels/(\d+)", path):
            return int(found[1])
        exchange = (found := re.search(r"/token-(\d+)", path)) and self._exchanges.get(int(found[1]))
        return exchange.channel.id if exchange else None

    def _answer(self, request: web.Request, raw: bytes) -> tuple[int, Any]:
        try:
            return 200, self._route(request, raw)
        except ApiError as error:
            return error.args[0], {"code": error.args[1], "message": error.args[2]}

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
            case _, "channels", channel, *_ if (
                int(channel) in self.channels and self.channels[int(channel)].private
            ):
                raise ApiError(403, 50001, "Missing Access")
            case "POST", "channels", channel, "messages" if int(channel) in self.channels:
                return self._post(self.channels[int(channel)], body, uploads, received).payload()
            case "GET", "channels", channel, "messages":
                return self._listing(
                    int(channel), int(request.query.get("after", 0)), int(request.query["limit"])
                )
            case method, "channels", _, "messages", key:
                message = self.messages.get(int(key))
                public = message if message and not message.ephemeral else None
                return _change(public, method, body, uploads).payload()
        raise ApiError(404, 0, "404: Not Found")

    def _listing(self, channel: int, after: int, most: int) -> list[Json]:
        seen = [m for m in self.history[channel] if m.id > after and not (m.ephemeral or m.deleted)]
        return [message.payload() for message in reversed(seen[:most] if after else seen[-most:])]

    def _exchange(self, token: str, unknown: ApiError) -> Exchange:
        with suppress(KeyError, ValueError):
            return self._exchanges[int(token.removeprefix("token-"))]
        raise unknown

    def _callback(self, exchange: Exchange, kind: int, body: Json, uploads: Uploads, received: float) -> Json:
        if exchange.done.is_set():
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if self._conditions and received - exchange.sent > DEADLINE:
            raise ApiError(404, 10062, "Unknown interaction")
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
        if body.get("enforce_nonce") and body["nonce"] in self.nonces:
            return self.nonces[body["nonce"]]
        message = self.nonces[body.get("nonce", "")] = self._create(channel, body, uploads)
        asked = body.get("message_reference", {}).get("message_id") or self._last_said.get(channel.id, 0)
        if (exchange := self._exchanges.get(int(asked))) and exchange.done.is_set():
            exchange.followups.append(message)
        elif exchange:
            exchange.message, exchange.body, exchange.latency = message, body, received - exchange.sent
            exchange.done.set()
        return message

    def _create(self, channel: Channel, body: Json, uploads: Uploads) -> Message:
        flags = EPHEMERAL if channel.forces_private else body.get("flags", 0) & EPHEMERAL
        message = Message(channel, flags=flags).write(body, uploads)
        self.messages[message.id] = message
        self.history[channel.id].append(message)
        return message


def _change(message: Message | None, method: str, body: Json, uploads: Uploads) -> Message:
    if message is None or message.deleted:
        raise ApiError(404, 10008, "Unknown Message")
    message.deleted = method == "DELETE"
    if method == "PATCH":
        message.edited = datetime.now(UTC).isoformat()
    return message.write(body, uploads) if method == "PATCH" else message
