"""Everything that uses SimCord's private API: presses that its actors refuse to make, and the wire."""

import json
from functools import partialmethod
from unittest.mock import patch

from simcord import Env, InteractionResult
from simcord.backend import serializers
from simcord.interactions import base_payload

COMMAND, COMPONENT = 2, 3
SHORT_SLEEP = 5


def poll_quickly(monkeypatch):
    """SimCord polls for quiet every 50 ms, which would be most of every test."""
    monkeypatch.setattr(Env, "_settle_internal", partialmethod(Env._settle_internal, idle=0.002))


def skip_sleeps(monkeypatch):
    """SimCord sits out a short sleep, such as a paced count's, before it moves its clock on by as much."""
    schedule = Env._schedule_timer

    def schedule_sooner(env, record, callback, args, context):
        schedule(env, record, callback, args, context)
        is_sleep = getattr(callback, "__name__", "") == "_set_result_unless_cancelled"
        if is_sleep and record.real_handle and record.when - env._virtual_time < SHORT_SLEEP:
            wake = record.real_handle._callback
            record.real_handle.cancel()
            record.real_handle = env._runtime.call_at(0, wake, context=context)

    monkeypatch.setattr(Env, "_schedule_timer", schedule_sooner)


def snapshot(env, message):
    """A message as a client holds it now, to press later, when it may be stale or deleted."""
    stored = env.backend.get_message(message.channel.id, message.id)
    return json.loads(json.dumps(serializers.message_payload(env.backend, stored)))


def emit_press(env, person, held, custom_id):
    """Does not wait for the bot, so that several can be in flight at once."""
    channel = int(held["channel_id"])
    record, payload = base_payload(
        env.backend,
        type=COMPONENT,
        channel_id=channel,
        guild_id=env.backend.get_channel(channel).guild_id,
        user_id=person.id,
        data={"custom_id": custom_id, "component_type": 2},
    )
    record.source_message_id = int(held["id"])
    env.backend.emit("INTERACTION_CREATE", {**payload, "message": held})
    return InteractionResult(env, record)


def emit_unknown_command(env, person, channel, name):
    data = {"id": "1", "name": name, "type": 1}
    record, payload = base_payload(
        env.backend, type=COMMAND, channel_id=channel.id, guild_id=env.guild.id, user_id=person.id, data=data
    )
    env.backend.emit("INTERACTION_CREATE", payload)
    return InteractionResult(env, record)


def remove_bot(env, guild):
    """To the bot, this is also how a server looks when it is installed only to a person's account."""
    env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})


def member_with_id(env, guild, user):
    with patch.object(env.backend, "snowflake", return_value=user):
        created = env.create_user(f"player{user}")
    return guild.add_member(created)


def create_bot_role(env, guild):
    role = guild.create_role("Fifth Card")
    payload = {**serializers.role_payload(role._role), "tags": {"bot_id": str(env.bot.user.id)}}
    env.backend.emit("GUILD_ROLE_UPDATE", {"guild_id": str(guild.id), "role": payload})
    return role


def public_events(env):
    """Every version of every public message, as a bystander's client would receive it."""
    return [
        payload
        for source, event, payload in env.backend.transcript
        if source == "GATEWAY"
        and event in ("MESSAGE_CREATE", "MESSAGE_UPDATE")
        and not payload.get("flags", 0) & 64
    ]


def set_locales(env, by_user):
    """SimCord's people all have Discord in English."""
    emit = env.backend.emit

    def emit_with_locale(event, payload, *args, **kwargs):
        if event == "INTERACTION_CREATE":
            user = int(payload.get("member", payload)["user"]["id"])
            payload = {**payload, "locale": by_user.get(user, "en-US")}
        return emit(event, payload, *args, **kwargs)

    env.backend.emit = emit_with_locale


def clear_errors(env):
    env.backend.faults.clear()


def registered_commands(env):
    return next(entry.json for entry in env.http_requests if entry.method == "PUT")


def pings(env):
    """Whom the bot's sends and edits were allowed to notify, in order."""
    bodies = [
        entry.json.get("data", entry.json) for entry in env.http_requests if isinstance(entry.json, dict)
    ]
    policies = [body["allowed_mentions"] for body in bodies if body.get("content") or "flags" in body]
    assert policies
    assert not any(policy["parse"] or policy.get("replied_user") for policy in policies)
    return [int(user) for policy in policies for user in policy.get("users", ())]


def expire_attachments(env):
    env.backend.cdn.get = lambda url: None


def dm_attachments(env, user, files):
    """Unlike a member's `send`, `send_dm` takes only files that are uploaded already."""
    return env.backend.store_attachments(user.dm_channel.id, files)
