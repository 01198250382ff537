"""What the bot needs of its application in the developer portal, judged from `GET /applications/@me`."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple

import discord

from bot.chat.client import LEAST_PERMISSIONS

Json = dict[str, Any]

_GUILD, _USER = "0", "1"
_SCOPES = {_GUILD: ("applications.commands", "bot"), _USER: ("applications.commands",)}
_PERMISSIONS = {_GUILD: LEAST_PERMISSIONS.value, _USER: 0}
_PERMISSION_NAMES = {"read_messages": "view_channel"}  # as the portal has them
_SETTABLE_FLAGS = discord.ApplicationFlags(
    gateway_presence_limited=True, gateway_guild_members_limited=True, gateway_message_content_limited=True
)


class Finding(NamedTuple):
    verdict: Literal["ok", "fixed", "warning", "FAULT", "skipped"]
    text: str
    patch: Json | None = None  # the body of a `PATCH /applications/@me` that corrects it


def requirements(message_content: bool) -> dict[str, Callable[[Json], Finding]]:
    return {
        "Guild Install": partial(_install_type, _GUILD),
        "User Install": partial(_install_type, _USER),
        "Default Install Settings": _default_install,
        "OAuth2 Code Grant": _code_grant,
        "Message Content Intent": partial(_intent, message_content),
        "Interactions Endpoint": _endpoint,
        "Privacy Policy": _privacy_policy,
    }


def install_links(application: int) -> dict[str, str]:
    server = discord.utils.oauth_url(application, permissions=LEAST_PERMISSIONS)
    account = discord.utils.oauth_url(application, scopes=_SCOPES[_USER])
    return {"a server": f"{server}&integration_type=0", "your account": f"{account}&integration_type=1"}


def _installs(application: Json) -> Json:
    """Without the field, an application can be added to servers only."""
    configs = application.get("integration_types_config") or {_GUILD: {}}
    return {kind: config or {} for kind, config in configs.items()}


def _uses_defaults(application: Json) -> bool:
    """Discord refuses default settings for a private bot, and a custom link brings its own.

    With Install Link None, the application has no default settings of any kind.
    """
    has_link = application.get("install_params") or any(
        config.get("oauth2_install_params") for config in _installs(application).values()
    )
    return bool(application["bot_public"] and has_link and not application.get("custom_install_url"))


def _granted(config: Json) -> tuple[set[str], int]:
    params = config.get("oauth2_install_params") or {}
    return set(params.get("scopes") or ()), int(params.get("permissions") or 0)


def _sufficient(kind: str, config: Json) -> Json:
    """Adds what the bot needs, and keeps what the host added."""
    scopes, permissions = _granted(config)
    params = {
        "scopes": sorted({*scopes, *_SCOPES[kind]}),
        "permissions": str(permissions | _PERMISSIONS[kind]),
    }
    return config | {"oauth2_install_params": params}


def _install_type(kind: str, application: Json) -> Finding:
    installs = _installs(application)
    if kind in installs:
        return Finding("ok", "on.")
    added = _sufficient(kind, {}) if _uses_defaults(application) else {}
    return Finding(
        "FAULT",
        "off, so the commands cannot be registered. Tick it under Installation.",
        {"integration_types_config": installs | {kind: added}},
    )


def _missing(kind: str, config: Json) -> list[str]:
    scopes, granted = _granted(config)
    lacking = 0 if discord.Permissions(granted).administrator else _PERMISSIONS[kind] & ~granted
    names = [_PERMISSION_NAMES.get(name, name) for name, needed in discord.Permissions(lacking) if needed]
    return [
        *(f"the {scope} scope" for scope in _SCOPES[kind] if scope not in scopes),
        *(name.replace("_", " ").title() for name in names),
    ]


def _default_install(application: Json) -> Finding:
    if not _uses_defaults(application):
        return Finding("ok", "not used, as the bot is private, or its Install Link is None or custom.")
    installs = _installs(application)
    lacking = {kind: _missing(kind, installs[kind]) for kind in _SCOPES if kind in installs}
    gaps = [
        f"{'Guild' if kind == _GUILD else 'User'} Install lacks {', '.join(missing)}"
        for kind, missing in lacking.items()
        if missing
    ]
    if not gaps:
        return Finding("ok", "Add App gives the bot all that it needs.")
    return Finding(
        "FAULT",
        f"{'; '.join(gaps)}. Add them under Installation, with Discord Provided Link chosen.",
        {
            "integration_types_config": installs
            | {kind: _sufficient(kind, installs[kind]) for kind in lacking}
        },
    )


def _code_grant(application: Json) -> Finding:
    if application["bot_require_code_grant"]:
        return Finding("FAULT", "required, so no install link can work. Switch it off under Bot.")
    return Finding("ok", "not required.")


def _intent(needed: bool, application: Json) -> Finding:
    flags = discord.ApplicationFlags()
    flags.value = application.get("flags") or 0
    if flags.gateway_message_content or flags.gateway_message_content_limited:
        return Finding("ok", "on." if needed else "on, and unused while MESSAGE_CONTENT is false.")
    if not needed:
        return Finding("ok", "off, and not needed while MESSAGE_CONTENT is false.")
    flags.gateway_message_content_limited = True
    return Finding(
        "FAULT",
        "off. Switch it on under Bot (from 10,000 users, Discord must review it), "
        "or set MESSAGE_CONTENT=false.",
        {"flags": (flags & _SETTABLE_FLAGS).value},
    )


def _endpoint(application: Json) -> Finding:
    if not application.get("interactions_endpoint_url"):
        return Finding("ok", "none, so commands and presses reach the bot.")
    return Finding(
        "FAULT",
        "set, so every command and press goes there instead. Empty its URL under General Information.",
        {"interactions_endpoint_url": None},
    )


def _privacy_policy(application: Json) -> Finding:
    if application.get("privacy_policy_url"):
        return Finding("ok", "linked.")
    return Finding(
        "warning",
        "none, though Discord's terms ask for one. Publish docs/privacy.md, "
        "and put its address under General Information.",
    )
