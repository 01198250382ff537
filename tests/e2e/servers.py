"""What managers do, and what happens to servers. The second half uses SimCord's private API."""

import discord
from simcord.backend import serializers
from simcord.backend.models import Overwrite

from tests.e2e.simulation import text


async def manager_of(sim):
    """Someone with Manage Server and nothing more, who has the panel open."""
    role = sim.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    manager = sim.guild.add_member(sim.env.create_user("manager"), roles=[role])
    await sim.slash(manager, "setup")
    return manager


async def choose(sim, person, picker, *channels):
    await sim.pause()
    await person.select(sim.last(person), list(channels), custom_id=f"1:setup:0:0:{picker}:")
    return text(sim.last(person))


async def panel(sim, person):
    await sim.slash(person, "setup")
    return text(sim.last(person))


async def set_prefix(sim, person, prefix):
    await person.submit_modal(await sim.press(person, "Change prefix"), {"text": prefix})
    return text(sim.last(person))


def demote(sim, person):
    sim.env.backend.get_member(sim.guild.id, person.id).role_ids.clear()


def shut(sim, channel, permission="send_messages", target=None):
    denied = discord.Permissions(**{permission: True}).value
    overwrite = Overwrite(target or sim.env.bot.user.id, 0 if target else 1, 0, denied)
    sim.env.backend.set_overwrite(channel.id, overwrite)


def allow(sim, channel):
    allowed = discord.Permissions(send_messages=True).value
    sim.env.backend.set_overwrite(channel.id, Overwrite(sim.env.bot.user.id, 1, allowed, 0))


def delete(sim, channel):
    sim.env.backend.delete_channel(channel.id)


def set_system_channel(sim, channel):
    sim.env.backend.edit_guild(sim.guild.id, {"system_channel_id": channel.id})


async def begin_outage(sim):
    sim.env.backend.emit("GUILD_DELETE", {"id": str(sim.guild.id), "unavailable": True})
    await sim.env.settle()


async def arrive(sim, as_a_join):
    """SimCord announces every server as available again. Discord leaves that field out of a join."""
    backend = sim.env.backend
    payload = dict(serializers.guild_create_payload(backend, backend.get_guild(sim.guild.id)))
    if as_a_join:
        del payload["unavailable"]
    backend.emit("GUILD_CREATE", payload)
    await sim.env.settle()
