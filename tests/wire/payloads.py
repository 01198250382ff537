"""Discord's JSON shapes, cut down to what discord.py reads."""

import itertools
import json
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]

BOT_ID = 900_000_000_000_000_001  # also the application's id, as on Discord
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
PERMISSIONS = 274878008320  # what the invitation asks for
LONG_AGO = "2025-01-01T00:00:00+00:00"

_serial = itertools.count()


def snowflake() -> int:
    """A fresh id. discord.py reads an interaction's age from it, so it carries the current time."""
    return (int(time.time() * 1000) - 1420070400000) << 22 | next(_serial) % (1 << 22)


@dataclass(frozen=True)
class User:
    id: int
    name: str = "player"
    locale: str = "en-US"

    def payload(self) -> Json:
        names = {"username": self.name, "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), "avatar": None, "bot": self.id == BOT_ID, **names}

    def member(self) -> Json:
        held = {"roles": [], "permissions": str(PERMISSIONS)}
        return {"user": self.payload(), "joined_at": LONG_AGO, "flags": 0, **held}


@dataclass(frozen=True)
class Channel:
    """A text channel, or a DM if it has no guild. Guild `n << 22` is on shard `n % count`."""

    id: int
    guild: int | None = None
    permissions: int = PERMISSIONS  # the bot's, as interactions report them
    joined: bool = True  # False where the bot is only installed to a person's account
    parent: int | None = None  # makes it a thread
    private: bool = False  # a private thread, which the bot has not joined
    forces_private: bool = False  # the server lets no response be public

    def shard(self, count: int) -> int:
        return ((self.guild or 0) >> 22) % count

    def payload(self) -> Json:
        if self.guild is None:
            return {"id": str(self.id), "type": 1}
        text = {"id": str(self.id), "type": 0, "name": "table", "position": 0, "guild_id": str(self.guild)}
        if self.parent is None:
            return text
        about = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": LONG_AGO}
        thread = {
            "type": 12 if self.private else 11,
            "parent_id": str(self.parent),
            "owner_id": "1",
            "thread_metadata": about,
        }
        return text | thread | {"message_count": 0, "member_count": 2}


BOT = User(BOT_ID, "Fifth Card")
ALICE = User(900_000_000_000_000_002, "Alice")
TABLE = Channel(900_000_000_000_000_003, guild=200_000_000_000 << 22)
DM = Channel(900_000_000_000_000_004)

APPLICATION = {
    "id": str(BOT_ID),
    "name": BOT.name,
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": ALICE.payload(),
    "verify_key": "",
    "flags": 0,
}


@dataclass(frozen=True)
class Upload:
    id: int
    url: str
    size: int

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "filename": "photo.jpg",
            "size": self.size,
            "url": self.url,
            "proxy_url": self.url,
        }


def walk(components: Iterable[Json]) -> Iterator[Json]:
    """Every component of a tree, in reading order."""
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk(component[key] for key in ("accessory", "component") if key in component)


@dataclass
class Message:
    """A message as it stands now: edits change it in place."""

    channel: Channel
    author: User = BOT
    content: str = ""
    id: int = field(default_factory=snowflake)
    flags: int = 0
    components: list[Json] = field(default_factory=list)
    attachments: list[Json] = field(default_factory=list)
    deleted: bool = False
    edited: str | None = None

    @property
    def ephemeral(self) -> bool:
        return bool(self.flags & EPHEMERAL)

    @property
    def text(self) -> str:
        shown = [part["content"] for part in walk(self.components) if part["type"] == 10]
        return "\n".join(filter(None, [self.content, *shown]))

    @property
    def sizes(self) -> dict[str, int]:
        return {file["filename"]: file["size"] for file in self.attachments}

    def custom_id(self, name: str) -> str:
        """The id of the button or select with this label, placeholder or id."""
        controls = [part for part in walk(self.components) if "custom_id" in part]
        for control in controls:
            if name in (control.get("label"), control.get("placeholder"), control["custom_id"]):
                return str(control["custom_id"])
        raise LookupError(f"no {name!r} among {[part.get('label', part['custom_id']) for part in controls]}")

    def write(self, body: Json, uploads: Mapping[str, int]) -> "Message":
        """Apply a send or an edit. What the body leaves out stays, and so does who can see it."""
        self.content = body.get("content", self.content) or ""
        self.components = body.get("components", self.components) or []
        self.flags = self.flags & (EPHEMERAL | COMPONENTS_V2) | body.get("flags", 0) & ~EPHEMERAL
        if "attachments" in body:
            old = {file["id"]: file for file in self.attachments}
            self.attachments = [old.get(str(f["id"])) or _attachment(f, uploads) for f in body["attachments"]]
        return self

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "type": 0,
            "channel_id": str(self.channel.id),
            "author": self.author.payload(),
            "content": self.content,
            "flags": self.flags,
            "components": self.components,
            "attachments": self.attachments,
            "embeds": [],
            "mentions": [BOT.payload()] if f"<@{BOT_ID}>" in self.content else [],
            "mention_roles": [],
            "timestamp": LONG_AGO,
            "edited_timestamp": self.edited,
        }


def _attachment(listed: Json, uploads: Mapping[str, int]) -> Json:
    url = f"attachment://{listed['filename']}"
    size = uploads[f"files[{listed['id']}]"]
    return {**listed, "id": str(snowflake()), "size": size, "url": url, "proxy_url": url}


def read_body(content_type: str, raw: bytes) -> tuple[Any, dict[str, int]]:
    """A request's JSON and the size of each upload. One split costs far less than a streaming parser."""
    if not content_type.startswith("multipart/"):
        return json.loads(raw or "{}"), {}
    boundary = content_type.partition("boundary=")[2].strip('"')
    parts = {}
    for part in raw.split(f"--{boundary}".encode())[1:-1]:
        head, _, value = part.partition(b"\r\n\r\n")
        parts[head.split(b' name="')[1].partition(b'"')[0].decode()] = value[:-2]
    return json.loads(parts.pop("payload_json")), {name: len(value) for name, value in parts.items()}


def gateway(url: str, shards: int) -> Json:
    limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": url, "shards": shards, "session_start_limit": limit}


def greeting(url: str, session: str, shard: list[int], channels: Iterable[Channel]) -> list[tuple[str, Json]]:
    """The events that answer an IDENTIFY: READY, then each of the shard's guilds."""
    guilds: dict[int, list[Channel]] = {}
    for channel in channels:
        if channel.guild and channel.joined and channel.shard(shard[1]) == shard[0]:
            guilds.setdefault(channel.guild, []).append(channel)
    ready = {
        "user": BOT.payload(),
        "application": APPLICATION,
        "session_id": session,
        "resume_gateway_url": url,
        "shard": shard,
        "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
    }
    return [("READY", ready), *(("GUILD_CREATE", guild_create(*entry)) for entry in guilds.items())]


def guild_create(guild: int, channels: list[Channel]) -> Json:
    return {
        "id": str(guild),
        "name": "Magic Circle",
        "unavailable": False,
        "member_count": 2,
        "roles": [{"id": str(guild), "name": "@everyone", "permissions": str(PERMISSIONS)}],
        "members": [BOT.member()],
        "channels": [channel.payload() for channel in channels if not channel.parent],
        "threads": [channel.payload() for channel in channels if channel.parent and not channel.private],
    }


def message_create(message: Message, intents: int) -> Json:
    event = message.payload()
    if message.channel.guild:
        event |= {"guild_id": str(message.channel.guild), "member": message.author.member()}
        if not event["mentions"] and not intents & 1 << 15:  # the message-content intent
            event["content"] = ""
    return event


def interaction(key: int, kind: int, data: Json, user: User, channel: Channel, on: Message | None) -> Json:
    event = {
        "id": str(key),
        "token": f"token-{key}",
        "type": kind,
        "data": data,
        "version": 1,
        "locale": user.locale,
        "application_id": str(BOT_ID),
        "attachment_size_limit": 10 << 20,
        "app_permissions": str(channel.permissions),
        "authorizing_integration_owners": {"0": str(channel.guild or 0)},
        "channel_id": str(channel.id),
        "channel": channel.payload(),
    }
    if on:
        event["message"] = on.payload()
    if channel.guild:
        return event | {"context": 0, "guild_id": str(channel.guild), "member": user.member()}
    return event | {"context": 1, "user": user.payload()}


def command(name: str, values: Mapping[str, str | int | User | Upload]) -> Json:
    """A slash command's data. Types come from the values, so this works after a failed sync too."""
    kinds = {str: 3, int: 4, bool: 5, User: 6, Upload: 11}
    options: list[Json] = [
        {
            "name": key,
            "type": kinds[type(value)],
            "value": str(value.id) if isinstance(value, User | Upload) else value,
        }
        for key, value in values.items()
    ]
    top, *nested = name.split()
    for kind, word in enumerate(reversed(nested), start=1):  # a subcommand, then its group
        options = [{"name": word, "type": kind, "options": options}]
    users = {str(value.id): value.payload() for value in values.values() if isinstance(value, User)}
    files = {str(value.id): value.payload() for value in values.values() if isinstance(value, Upload)}
    resolved = {"users": users, "attachments": files}
    return {"id": "1", "type": 1, "name": top, "options": options, "resolved": resolved}


def filled(form: Json, answers: Iterable[str | list[str]]) -> Json:
    """A form's data with its fields answered in order: text for a box, a list for a select."""
    rows = []
    fields = [row for row in form["components"] if row["type"] in (1, 18)]
    fields = [row for row in fields if row.get("component", {}).get("type") != 19]  # no file is uploaded
    for row, answer in zip(fields, answers, strict=True):
        asked = row.get("component") or row["components"][0]
        key = "value" if isinstance(answer, str) else "values"
        given = {"type": asked["type"], "custom_id": asked["custom_id"], key: answer}
        rows.append({"type": 1, "components": [given]} if row["type"] == 1 else {**row, "component": given})
    return {"custom_id": form["custom_id"], "components": rows}


def callback(key: int, kind: int, message: Message | None) -> Json:
    if message is None:
        return {"interaction": {"id": str(key)}, "resource": {"type": kind}}
    about = {
        "id": str(key),
        "response_message_id": str(message.id),
        "response_message_loading": bool(message.flags & LOADING),
        "response_message_ephemeral": message.ephemeral,
    }
    return {"interaction": about, "resource": {"type": kind, "message": message.payload()}}
