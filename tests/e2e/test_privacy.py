import sqlite3
from contextlib import closing

import pytest

from bot.store import Store
from bot.table import Table
from tests.e2e import raw
from tests.e2e.stage import row, text


def dump(stage):
    with closing(sqlite3.connect(stage.database.removeprefix("sqlite:///"))) as database:
        return "\n".join(database.iterdump())


async def take_part_in_everything(stage, person):
    await stage.learn_convention(person, ace="high")
    await stage.slash(person, "practice")
    await stage.pick(person, "2C")
    await stage.say(person, f"{stage.me} my cards are 3C 8H KS 3D please")
    await stage.slash(stage.host, "challenge")
    await stage.guess(person, row(stage.board)[0])
    await stage.press(stage.host, "Reveal")
    await stage.slash(stage.host, "sandwich", everyone=True)
    await stage.press(stage.bob, "Pile 1")
    await stage.press(person, "Pile 1")
    await stage.slash(stage.host, "show")
    await stage.press(person, "Assistant")
    await stage.press(stage.host, "Start")
    await stage.press(person, "My hand")


async def test_forget_asks_first_then_leaves_no_trace_and_others_games_go_on(stage, tmp_path):
    await take_part_in_everything(stage, stage.ann)
    assert not any(word in dump(stage) for word in (stage.ann.name, "please"))
    await stage.slash(stage.ann, "forget")
    await stage.press(stage.ann, "Cancel")
    assert str(stage.ann.id) in dump(stage)
    await stage.slash(stage.ann, "forget")
    assert "gone" in await stage.told(stage.ann, "Forget me")
    assert str(stage.ann.id) not in dump(stage)
    assert not any(str(stage.ann.id).encode() in file.read_bytes() for file in tmp_path.iterdir())
    await stage.press(stage.host, "Hand seat to bot")
    await stage.press(stage.host, "Reveal")
    assert "magician is right" in text(stage.board)
    await stage.press(stage.host, "Deal again")
    await stage.press(stage.host, "Reveal")
    assert stage.bob.mention in text(stage.board)
    assert stage.ann.mention not in text(stage.board)


async def test_a_servers_rows_go_when_the_bot_leaves_it(stage):
    await take_part_in_everything(stage, stage.ann)
    assert str(stage.guild.id) in dump(stage)
    raw.remove_bot(stage.env, stage.guild)
    await stage.env.settle()
    assert not any(str(place.id) in dump(stage) for place in (stage.guild, stage.channel))
    assert "'magician'" in dump(stage)  # practice belongs to the person


@pytest.mark.parametrize("label", ["Pile 1", "Deal again"])
async def test_a_forget_in_another_process_is_not_undone(stage, label):
    await stage.slash(stage.host, "sandwich", everyone=True)
    await stage.press(stage.ann, "Pile 1")
    elsewhere = Store(stage.database)
    await elsewhere.open()
    await Table(elsewhere, stage.rng).forget(stage.ann.id)
    await stage.press(stage.host, label)
    assert str(stage.ann.id) not in dump(stage)
    await Table(elsewhere, stage.rng).forget(stage.host.id)
    assert "packed away" in await stage.told(stage.bob, "Stop")
    await elsewhere.close()
