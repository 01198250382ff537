"""Each release leaves a database with a game of every kind in play. Every later one must finish them.

To add this release's: RECORD_RELEASE=1 pytest tests/e2e/test_releases.py
"""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

from bot.games import GAMES
from bot.tricks import TRICKS, trick_for
from engine.cards import BY_CODE
from tests.e2e import raw
from tests.e2e.stage import buttons, pile_of, piles, row, shown, text

RELEASES = Path(__file__).parents[1] / "data/releases"


async def leave_games_in_play(stage):
    """Each ending is a posted button, the labels to press after it, and what must then be said."""
    endings, host = [], stage.host

    def ending(person, label, then, said):
        message = next(each for each in reversed(stage.seen_by(person)) if label in buttons(each))
        endings.append({"user": person.id, "button": buttons(message)[label], "then": then, "said": said})

    await stage.slash(host, "sandwich")
    card = piles(stage.board)[0][0]
    await stage.press(host, "Pile 1")
    ending(host, pile_of(card, stage.board), [], f"`{shown(card)}`.")

    await stage.slash(host, "sandwich", everyone=True)
    card = piles(stage.board)[1][0]
    await stage.press(stage.ann, "Pile 2")
    await stage.press(host, "Deal again")
    await stage.press(stage.ann, pile_of(card, stage.board))
    ending(host, "Reveal", [], f"{BY_CODE[card].name}: {stage.ann.mention}")

    for key in TRICKS:
        await stage.slash(host, "challenge", trick=key)
        await stage.guess(stage.ann, *trick_for(key).identify(tuple(row(stage.board))))
        ending(host, "Reveal", [], f"1. {stage.ann.mention} in 6.0 s" if key != "coin" else "in 8.0 s")

    await stage.slash(host, "assistant", cards="3C 7C KS 3D 8H")
    ending(stage.bob, "Guess", ["♣ Clubs", "7♣"], "Your guess is in")
    ending(host, "Reveal", [], f"1 guess: {stage.bob.mention}")

    await stage.slash(host, "show")
    await stage.press(host, "Assistant")
    await stage.press(stage.bob, "Volunteer")
    await stage.press(host, "Start")
    await stage.bob.submit_modal(await stage.press(stage.bob, "Pick cards"), {"text": "3C 7C KS 3D 8H"})
    await stage.press(host, "My hand")
    await stage.press(host, "3♣")
    ending(host, "8♥", ["K♠", "3♦", "Reveal"], "magician is right")

    await stage.slash(stage.cat, "practice")
    await stage.pick(stage.cat, *trick_for("classic").identify(tuple(row(stage.last(stage.cat)))))
    await stage.press(stage.cat, "Next")
    ending(stage.cat, "♠ Spades", ["2♠"], "Practice as magician")
    await stage.learn_convention(stage.cat, direction="down")
    endings.append({"user": stage.cat.id, "button": "1:start:0:0:stats:", "then": [], "said": "best 4.0 s"})
    endings.append(
        {"user": stage.cat.id, "button": "1:start:0:0:convention:", "then": [], "said": "down from"}
    )
    return endings


async def finish(stage, endings):
    people = {user: raw.member_with_id(stage.env, stage.guild, user) for user in {e["user"] for e in endings}}
    for ending in endings:
        person = people[ending["user"]]
        stage.channel = stage.guild.create_text_channel("later")
        await stage.slash(person, "help")  # any message will do to carry the old button
        raw.emit_press(stage.env, person, raw.snapshot(stage.env, stage.last(person)), ending["button"])
        await stage.env.settle()
        for label in ending["then"]:
            await stage.press(person, label)
        assert ending["said"] in "\n".join(map(text, stage.seen_by(person))), ending


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as database:
        database.execute("VACUUM INTO ?", [str(target)])
        return {kind for (kind,) in database.execute("SELECT kind FROM games WHERE open")}


async def test_this_release_can_leave_a_game_of_every_kind(stage, tmp_path):
    folder = RELEASES / version("fifthcard") if os.environ.get("RECORD_RELEASE") else tmp_path / "release"
    folder.mkdir()
    endings = await leave_games_in_play(stage)
    (folder / "endings.json").write_text(json.dumps(endings, indent=1) + "\n")
    assert copy_database(stage.database.removeprefix("sqlite:///"), folder / "games.sqlite3") == set(GAMES)


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
async def test_a_released_database_opens_and_its_games_finish(stage, tmp_path, release):
    stage.database = f"sqlite:///{shutil.copy(release / 'games.sqlite3', tmp_path)}"
    await stage.restart()
    await finish(stage, json.loads((release / "endings.json").read_text()))
