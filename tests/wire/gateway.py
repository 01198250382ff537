"""The stand-in's gateway: sessions that identify, drop and resume, and the events sent over them."""

import asyncio
import json
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from aiohttp import web

from tests.wire import payloads
from tests.wire.payloads import TABLE, Channel, Json, Message, User

TOKEN = "stand-in.bot.token"


@dataclass
class Exchange:
    """One thing a person did, and what the bot said to it."""

    id: int
    user: User
    channel: Channel
    source: Message | None = None  # the message pressed
    type: int | None = None  # the callback's; None for the answer to a typed message
    body: Json = field(default_factory=dict)
    message: Message | None = None
    followups: list[Message] = field(default_factory=list)
    sent: float = 0  # perf_counter() as the event went out
    latency: float = 0  # seconds from then until the first response was fully received
    done: asyncio.Event = field(default_factory=asyncio.Event)

    async def answered(self, within: float = 30) -> Self:
        async with asyncio.timeout(within):
            await self.done.wait()
        return self


@dataclass
class Session:
    """One IDENTIFY. It outlives its socket, so that a RESUME gets what was missed."""

    shard: int
    count: int
    intents: int
    id: str = field(default_factory=lambda: str(payloads.snowflake()))
    resumes: int = 0
    sequence: int = 0
    log: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=5000), repr=False)
    outbox: asyncio.Queue[tuple[str, Exchange | None]] | None = None
    transport: asyncio.Transport | None = None

    def dispatch(self, name: str, data: Json, exchange: Exchange | None = None) -> None:
        self.sequence += 1
        frame = json.dumps({"op": 0, "s": self.sequence, "t": name, "d": data})
        self.log.append((self.sequence, frame))
        if self.outbox:
            self.outbox.put_nowait((frame, exchange))

    def drop(self) -> None:
        """Cut the socket with no close frame, as a network does."""
        if self.transport:
            self.transport.abort()
        self.outbox = self.transport = None


class Gateway:
    _url: str

    def __init__(self, channels: Iterable[Channel]) -> None:
        self.channels = {channel.id: channel for channel in channels}
        self.unavailable: set[int] = set()  # guilds in an outage: READY lists them, and no more follows
        self.close_code: int | None = None  # set it to refuse every IDENTIFY, as with 4004 or 4014
        self.sessions: list[Session] = []  # every IDENTIFY, refused ones too

    def join(self, channel: Channel) -> None:
        """Add the running bot to this channel's guild."""
        self.channels[channel.id] = channel
        guild = payloads.guild_create(channel.guild or 0, [channel])
        del guild["unavailable"]  # its absence is what tells a join
        self.session(channel).dispatch("GUILD_CREATE", guild)

    def kick(self, channel: Channel) -> None:
        """Remove the bot from this channel's guild. A bot that is offline is never told."""
        self.channels = {key: kept for key, kept in self.channels.items() if kept.guild != channel.guild}
        self.session(channel).dispatch("GUILD_DELETE", {"id": str(channel.guild)})

    def session(self, channel: Channel = TABLE) -> Session:
        """The latest session of the shard that serves a channel."""
        for session in reversed(self.sessions):
            if channel.shard(session.count) == session.shard:
                return session
        raise LookupError(f"no shard has identified for {channel}")

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        outbox: asyncio.Queue[tuple[str, Exchange | None]] = asyncio.Queue()
        writer = asyncio.create_task(_write(socket, outbox))
        try:
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                match json.loads(frame.data) if frame.type is web.WSMsgType.TEXT else None:
                    case {"op": 1}:  # an instant ack beats discord.py's own timestamp, and it warns of lag
                        asyncio.get_running_loop().call_later(0.05, outbox.put_nowait, ('{"op": 11}', None))
                    case {"op": 2, "d": data}:
                        shard = data.get("shard", [0, 1])
                        self.sessions.append(session := Session(shard[0], shard[1], data["intents"]))
                        if code := self.close_code if data["token"] == TOKEN else 4004:
                            await socket.close(code=code)
                            break
                        session.outbox, session.transport = outbox, request.transport
                        self._greet(session)
                    case {"op": 6, "d": {"session_id": key, "seq": seen}}:
                        known = next((s for s in self.sessions if s.id == key), None)
                        if not known or seen is None or known.sequence - seen > len(known.log):
                            outbox.put_nowait(('{"op": 9, "d": false}', None))
                            continue
                        known.outbox, known.transport = outbox, request.transport
                        for missed in (text for number, text in known.log if number > seen):
                            outbox.put_nowait((missed, None))
                        known.resumes += 1
                        known.dispatch("RESUMED", {})
        finally:
            writer.cancel()
        return socket

    def _greet(self, session: Session) -> None:
        shard = [session.shard, session.count]
        for name, data in payloads.greeting(self._url, session.id, shard, self.channels.values()):
            if name == "READY" or int(data["id"]) not in self.unavailable:
                session.dispatch(name, data)


async def _write(socket: web.WebSocketResponse, outbox: asyncio.Queue[tuple[str, Exchange | None]]) -> None:
    with suppress(ConnectionError):  # what a dead socket loses is still in the session's log
        while True:
            frame, exchange = await outbox.get()
            if exchange:
                exchange.sent = time.perf_counter()
            await socket.send_str(frame)
