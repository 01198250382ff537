import pytest
from sqlalchemy import insert

from bot.store.tables import standings
from tests.e2e import raw, servers
from tests.e2e.servers import choose, manager_of, panel, set_prefix
from tests.e2e.simulation import buttons, components, text
from tests.e2e.test_privacy import dump

ROW = "3C 8H KS 3D"


async def test_it_is_private_and_only_for_managers(sim):
    [command] = [command for command in await sim.env.bot.tree.fetch_commands() if command.name == "setup"]
    for person in (sim.ann, sim.moderator()):
        sim.guild.set_command_permissions(command, {person: True})  # as a server may, under Integrations
        assert "Manage Server" in await panel(sim, person)
    assert "Daily puzzle" in text(sim.last(await manager_of(sim)))
    assert sim.public() == []


async def test_every_control_checks_the_permission_again(sim):
    manager = await manager_of(sim)
    await choose(sim, manager, "channel", sim.channel)
    await set_prefix(sim, manager, "?")
    screen, form = sim.last(manager), await sim.press(manager, "Change prefix")
    await panel(sim, manager)
    await sim.press(manager, "Reset leaderboard")
    confirmation, before = sim.last(manager), dump(sim)
    servers.demote(sim, manager)
    for message in (screen, confirmation):
        for label in buttons(message):
            assert "Manage Server" in await sim.told(manager, label, message)
    for picker in ("channel", "tables"):
        await sim.pause()
        result = await manager.select(screen, [], custom_id=f"1:setup:0:0:{picker}:")
        assert "Manage Server" in text(result.response.message)
    assert "Manage Server" in text((await manager.submit_modal(form, {"text": "$"})).response.message)
    assert dump(sim) == before


async def test_a_dm_and_a_user_install_are_refused(sim):
    assert "server that I have joined" in text(await sim.dm(sim.env.create_user("loner"), "setup"))
    manager = await manager_of(sim)
    raw.remove_bot(sim.env, sim.guild)
    assert "server that I have joined" in await sim.told(manager, "Change prefix")
    assert "server that I have joined" in await panel(sim, manager)


async def test_a_server_has_its_own_tables_and_prefix_until_it_goes_back(sim):
    other = sim.env.create_guild("Other")
    theirs, den = other.create_text_channel("theirs"), sim.guild.create_text_channel("den")
    stranger = other.add_member(sim.env.create_user("stranger"))
    await sim.restart(message_content=True, table_channels=[sim.channel.id, theirs.id])
    manager = await manager_of(sim)
    shown = sim.last(manager)
    assert sim.channel.mention in text(shown)
    assert str(theirs.id) not in f"{text(shown)}{components(shown)}"
    assert "intent" not in text(shown)

    async def heard():
        tries = [(ROW, sim.channel), (ROW, den), ("!help", den), ("fc?help", den)]
        return [bool(await sim.say(sim.ann, words, channel)) for words, channel in tries]

    await choose(sim, manager, "tables", den)
    await set_prefix(sim, manager, " FC? ")
    assert await heard() == [False, True, False, True]
    await sim.restart()
    assert await heard() == [False, True, False, True]
    assert "`FC?sandwich`" in text(sim.last(sim.ann, den))
    assert await sim.say(stranger, ROW, theirs)
    assert await sim.say(stranger, "!help", theirs)
    await choose(sim, manager, "tables")
    assert await heard() == [False, False, False, True]
    await sim.press(manager, "Default tables and prefix")
    assert await heard() == [True, False, True, False]


async def test_without_the_intent_the_panel_says_so(sim):
    assert "Message Content" in text(sim.last(await manager_of(sim)))


@pytest.mark.parametrize("prefix", [" ", "k", "3", "a b!", "`", "<@1>", "@here!", "!" * 9, "\u200b"])
async def test_a_prefix_that_would_misread_or_break_out_is_refused(sim, prefix):
    manager = await manager_of(sim)
    assert "ends in a symbol" in await set_prefix(sim, manager, prefix)
    assert "`!sandwich`" in await panel(sim, manager)


async def fill_leaderboards(sim, *guilds):
    rows = [
        {"guild": guild, "week": 0, "person": person, "solved": 1, "best": 2}
        for guild in guilds
        for person in range(1, 1201)
    ]
    await sim.env.bot.store.execute(insert(standings), rows)


async def leaders(sim, guild):
    return await sim.env.bot.store.standings.leaders(guild, 1)


async def test_the_leaderboard_is_reset_after_a_confirmation(sim):
    manager = await manager_of(sim)
    await fill_leaderboards(sim, sim.guild.id, 5)
    await sim.press(manager, "Reset leaderboard")
    await sim.press(manager, "Cancel")
    assert await leaders(sim, sim.guild.id)
    await sim.press(manager, "Reset leaderboard")
    await sim.press(manager, "Reset")
    await sim.pause()
    assert not await leaders(sim, sim.guild.id)
    assert await leaders(sim, 5)
    await fill_leaderboards(sim, sim.guild.id)
    await sim.restart()
    assert await leaders(sim, sim.guild.id)


async def test_a_reset_that_was_cut_short_is_finished_after_a_restart(sim):
    await fill_leaderboards(sim, sim.guild.id)
    await sim.env.settle()
    await sim.env.bot.store.servers.ask_for_reset(sim.guild.id)
    assert await leaders(sim, sim.guild.id)
    await sim.restart()
    assert not await leaders(sim, sim.guild.id)


async def test_leaving_deletes_the_settings(at_table):
    sim, manager = at_table, await manager_of(at_table)
    await choose(sim, manager, "channel", sim.channel)
    await set_prefix(sim, manager, "?")
    raw.remove_bot(sim.env, sim.guild)
    await sim.env.settle()
    assert str(sim.guild.id) not in dump(sim)
    await servers.arrive(sim, as_a_join=True)
    assert "`!sandwich`" in await panel(sim, manager)


async def test_it_says_hello_once_with_a_trick_and_setup(sim):
    await servers.arrive(sim, as_a_join=True)
    await servers.arrive(sim, as_a_join=True)
    await sim.restart()
    [hello] = sim.public()
    assert "Manage Server" in await sim.told(sim.ann, "Setup", hello)
    assert "Daily puzzle" in await sim.told(await manager_of(sim), "Setup", hello)
    await sim.press(sim.ann, "Read my mind", hello)
    assert "Pile 1" in buttons(sim.board)


async def test_an_upgrade_and_the_end_of_an_outage_greet_nobody(sim):
    await sim.restart()  # to a database that has never heard of this server
    for as_a_join in (False, True):
        await servers.begin_outage(sim)
        await servers.arrive(sim, as_a_join)
    assert sim.public() == []


@pytest.mark.parametrize("closed", range(4))
async def test_the_hello_goes_to_the_best_channel_that_is_open_to_it(sim, closed):
    notices, general, system = sim.channel, *map(sim.guild.create_text_channel, ("general", "system"))
    servers.shut(sim, notices, target=sim.guild.id)
    servers.allow(sim, notices)
    servers.set_system_channel(sim, system)
    channels = [system, general, notices]
    for channel in channels[:closed]:
        servers.shut(sim, channel)
    await servers.arrive(sim, as_a_join=True)
    assert [len(sim.public(channel)) for channel in channels] == [closed == n for n in range(3)]


@pytest.mark.parametrize("permission", ["view_channel", "send_messages"])
async def test_the_panel_warns_of_channels_that_were_shut_after_they_were_chosen(at_table, permission):
    sim, den = at_table, at_table.guild.create_text_channel("den")
    manager = await manager_of(sim)
    await choose(sim, manager, "channel", den)
    assert "⚠" not in await choose(sim, manager, "tables", den, sim.channel)
    servers.shut(sim, den, permission)
    lines = [line for line in (await panel(sim, manager)).splitlines() if den.mention in line]
    assert ["⚠" in line for line in lines] == [True, True]
    assert not any(sim.channel.mention in line for line in lines)
