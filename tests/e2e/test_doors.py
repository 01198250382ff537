"""/help's four doors, wherever they are opened."""

import pytest

from bot import commands
from bot.panels import help, setup
from bot.tricks import TRICKS
from tests.e2e import raw
from tests.e2e.simulation import buttons, row, text

DOORS = ["Read my mind", "The five-card trick", "For this channel", "Daily puzzle", "More"]
PANELS = ["The five-card trick", "For this channel", "More"]


def test_the_welcome_and_the_hello_open_the_same_doors_as_help():
    front = help.help_screen(None).buttons
    assert [button.label for button in front] == DOORS
    assert help.welcome_screen().buttons == front
    assert setup.hello().buttons == [*front, commands.Setup().button("Setup")]


def test_every_game_is_within_two_presses():
    screens = (help.help_screen(None), help.five_card_door(), help.channel_door(False), help.more_tricks())
    offered = {(button.action, button.arg) for screen in screens for button in screen.buttons}
    games = [
        *(
            kind(everyone=everyone)
            for kind in (commands.Sandwich, commands.Liar, commands.Crack)
            for everyone in (False, True)
        ),
        *(commands.Assistant(trick=trick) for key, trick in TRICKS.items() if key != "classic"),
        *(commands.COMMANDS[name]() for name in ("assistant", "magician", "perform", "show", "challenge")),
        *(commands.COMMANDS[name]() for name in ("daily", "learn", "practice", "convention")),
    ]
    assert {(button.action, button.arg) for button in (game.button("") for game in games)} <= offered


@pytest.mark.parametrize("is_member", [True, False], ids=["in the server", "on an account"])
@pytest.mark.parametrize("door", PANELS)
async def test_a_private_door_opens_in_place_and_all_behind_it_starts(sim, door, is_member):
    if not is_member:
        raw.remove_bot(sim.env, sim.guild)
        await sim.env.settle()
    front = (await sim.slash(sim.host, "help")).response
    words = text(front)
    await sim.press(sim.host, door)
    [opened] = sim.seen_by(sim.host)
    assert opened.id == front.id
    for label in (label for label in buttons(opened) if label != "Back"):
        await sim.env.advance_time(10)  # within the limit on posts
        started = await sim.press(sim.host, label, opened)
        assert text(started.response).startswith("###"), label
    await sim.press(sim.host, "Back", opened)
    assert text(sim.seen_by(sim.host)[0]) == words


@pytest.mark.parametrize("door", PANELS)
async def test_a_public_door_answers_in_private_and_stays_for_the_next_person(sim, door):
    [front] = await sim.say(sim.host, f"{sim.me} help")
    for person in (sim.ann, sim.bob):
        assert "Back" in buttons(await sim.shown_to(person, door, front))
    assert [list(buttons(message)) for message in sim.public()] == [DOORS]


async def test_in_a_dm_a_door_can_be_pressed_or_typed(sim):
    user = sim.env.create_user("alone")
    front = await sim.dm(user, "help")
    await sim.press(user, "For this channel", front)
    assert "In a server" in text(sim.last(user, user.dm_channel))
    assert "`sandwich`" in text(await sim.dm(user, "back"))
    assert "Real cards" in buttons(await sim.dm(user, "the five-card trick"))
    assert len(row(await sim.dm(user, "you name the card"))) == 4
