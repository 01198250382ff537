import sqlite3
from contextlib import closing

import pytest

from bot.app.running.runner import GameRunner
from bot.store import Store
from tests.e2e import raw
from tests.e2e.simulation import buttons, row, text, verdict


def dump(sim):
    with closing(sqlite3.connect(sim.database.removeprefix("sqlite:///"))) as database:
        return "\n".join(database.iterdump())


async def take_part_in_everything(sim, person):
    await sim.learn_convention(person, ace="high")
    await sim.slash(person, "practice")
    await sim.pick(person, "2C")
    await sim.say(person, f"{sim.me} my cards are 3C 8H KS 3D please")
    await sim.slash(sim.host, "challenge")
    await sim.guess(person, row(sim.board)[0])
    await sim.press(sim.host, "Reveal")
    await sim.slash(sim.host, "sandwich", everyone=True)
    await sim.press(sim.bob, "Pile 1")
    await sim.press(person, "Pile 1")
    await sim.slash(sim.host, "show")
    await sim.press(person, "Assistant")
    await sim.press(sim.host, "Start")
    await sim.press(person, "My hand")


async def test_forget_asks_first_then_leaves_no_trace_and_others_games_go_on(sim, tmp_path):
    await take_part_in_everything(sim, sim.ann)
    assert not any(word in dump(sim) for word in (sim.ann.name, "please"))
    await sim.slash(sim.ann, "forget")
    await sim.press(sim.ann, "Cancel")
    assert str(sim.ann.id) in dump(sim)
    await sim.slash(sim.ann, "forget")
    assert "Forget me" not in buttons(await sim.shown_to(sim.ann, "Forget me"))
    assert str(sim.ann.id) not in dump(sim)
    assert not any(str(sim.ann.id).encode() in file.read_bytes() for file in tmp_path.iterdir())
    await sim.press(sim.host, "Hand seat to bot")
    await sim.press(sim.host, "Reveal")
    assert verdict(sim.board)
    await sim.press(sim.host, "Deal again")
    await sim.press(sim.host, "Reveal")
    assert sim.bob.mention in text(sim.board)
    assert sim.ann.mention not in text(sim.board)


async def test_a_servers_rows_go_when_the_bot_leaves_it(sim):
    await take_part_in_everything(sim, sim.ann)
    assert str(sim.guild.id) in dump(sim)
    raw.remove_bot(sim.env, sim.guild)
    await sim.env.settle()
    assert not any(str(place.id) in dump(sim) for place in (sim.guild, sim.channel))
    assert "'magician'" in dump(sim)  # practice belongs to the person


@pytest.mark.parametrize("label", ["Pile 1", "Deal again"])
async def test_a_forget_in_another_process_is_not_undone(sim, label):
    await sim.slash(sim.host, "sandwich", everyone=True)
    await sim.press(sim.ann, "Pile 1")
    elsewhere = Store(sim.database)
    await elsewhere.open()
    await GameRunner(elsewhere, sim.rng).forget(sim.ann.id)
    await sim.press(sim.host, label)
    assert str(sim.ann.id) not in dump(sim)
    await GameRunner(elsewhere, sim.rng).forget(sim.host.id)
    assert "packed away" in await sim.told(sim.bob, "Stop")
    await elsewhere.close()
