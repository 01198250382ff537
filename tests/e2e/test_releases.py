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
from bot.tricks import TRICKS
from engine.cards import BY_CODE
from tests.e2e import raw
from tests.e2e.simulation import buttons, pile_of, piles, row, secret_of, shown, text

RELEASES = Path(__file__).parents[1] / "data/releases"


async def leave_games_in_play(sim):
    """Each ending is a posted button, the labels to press after it, and what must then be said."""
    endings, host = [], sim.host

    def ending(person, label, then, said):
        message = next(each for each in reversed(sim.seen_by(person)) if label in buttons(each))
        endings.append({"user": person.id, "button": buttons(message)[label], "then": then, "said": said})

    await sim.slash(host, "sandwich")
    card = piles(sim.board)[0][0]
    await sim.press(host, "Pile 1")
    ending(host, pile_of(card, sim.board), [], f"`{shown(card)}`.")

    await sim.slash(host, "sandwich", everyone=True)
    card = piles(sim.board)[1][0]
    await sim.press(sim.ann, "Pile 2")
    await sim.press(host, "Deal again")
    await sim.press(sim.ann, pile_of(card, sim.board))
    ending(host, "Reveal", [], f"{BY_CODE[card].name}: {sim.ann.mention}")

    for key in TRICKS:
        await sim.slash(host, "challenge", trick=key)
        await sim.guess(sim.ann, *secret_of(row(sim.board), key))
        ending(host, "Reveal", [], f"1. {sim.ann.mention} in 6.0 s" if key != "coin" else "in 8.0 s")

    await sim.slash(host, "assistant", cards="3C 7C KS 3D 8H")
    ending(sim.bob, "Guess", ["♣ Clubs", "7♣"], "Your guess is in")
    ending(host, "Reveal", [], f"1 guess: {sim.bob.mention}")

    await sim.slash(host, "show")
    await sim.press(host, "Assistant")
    await sim.press(sim.bob, "Volunteer")
    await sim.press(host, "Start")
    await sim.bob.submit_modal(await sim.press(sim.bob, "Pick cards"), {"text": "2S 3S 4H 5H 9D"})
    await sim.press(host, "My hand")
    await sim.press(host, "2♠")
    ending(host, "4♥", ["5♥", "9♦", "Reveal"], "magician is right")

    await sim.slash(sim.ann, "crack")
    ending(sim.ann, "Guess", ["♠ Spades", "2♠"], "\n5. ")
    await sim.slash(sim.ann, "daily")
    ending(sim.ann, "Guess", ["♠ Spades", "2♠"], "Row 2 of 12")
    await sim.slash(host, "crack", everyone=True)
    await sim.guess(sim.ann, *secret_of(row(sim.board)))
    ending(host, "Reveal", [], f"Right: {sim.ann.mention}")

    await sim.slash(sim.bob, "liar")
    card = piles(sim.board)[0][0]
    await sim.press(sim.bob, "Pile 2")
    for _ in range(2):
        await sim.press(sim.bob, pile_of(card, sim.board))
    ending(sim.bob, pile_of(card, sim.board), [], "lied on **question 1**")

    await sim.slash(host, "practice", partner=sim.bob)
    ending(sim.bob, "Accept", ["My turn"], "You are the assistant")
    await sim.slash(host, "class")
    await sim.press(sim.bob, "Join")
    ending(host, "Teacher's view", [], sim.bob.mention)

    await sim.slash(host, "perform")
    await sim.press(sim.bob, "Join")
    ending(host, "Start", [], f"Yet to answer: {sim.bob.mention}")

    await sim.slash(sim.cat, "practice")
    await sim.pick(sim.cat, *secret_of(row(sim.last(sim.cat))))
    await sim.press(sim.cat, "Next")
    ending(sim.cat, "♠ Spades", ["2♠"], "Practice as magician")
    await sim.slash(sim.cat, "practice", trick="piles")
    await sim.press(sim.cat, "Top")
    ending(sim.cat, "Middle", ["Bottom"], "You said top, middle, bottom")
    await sim.learn_convention(sim.cat, direction="down")
    endings.append({"user": sim.cat.id, "button": "1:start:0:0:stats:", "then": [], "said": "best 4.0 s"})
    endings.append({"user": sim.cat.id, "button": "1:start:0:0:convention:", "then": [], "said": "down from"})
    return endings


async def finish(sim, endings):
    people = {user: raw.member_with_id(sim.env, sim.guild, user) for user in {e["user"] for e in endings}}
    for ending in endings:
        person = people[ending["user"]]
        sim.channel = sim.guild.create_text_channel("later")
        await sim.slash(person, "help")  # any message will do to carry the old button
        raw.emit_press(sim.env, person, raw.snapshot(sim.env, sim.last(person)), ending["button"])
        await sim.env.settle()
        for label in ending["then"]:
            await sim.press(person, label)
        assert ending["said"] in "\n".join(map(text, sim.seen_by(person))), ending


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as database:
        database.execute("VACUUM INTO ?", [str(target)])
        return {kind for (kind,) in database.execute("SELECT kind FROM games WHERE open")}


async def test_this_release_can_leave_a_game_of_every_kind(sim, tmp_path):
    folder = RELEASES / version("fifthcard") if os.environ.get("RECORD_RELEASE") else tmp_path / "release"
    folder.mkdir()
    endings = await leave_games_in_play(sim)
    (folder / "endings.json").write_text(json.dumps(endings, indent=1) + "\n")
    assert copy_database(sim.database.removeprefix("sqlite:///"), folder / "games.sqlite3") == set(GAMES)


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
async def test_a_released_database_opens_and_its_games_finish(sim, tmp_path, release):
    sim.database = f"sqlite:///{shutil.copy(release / 'games.sqlite3', tmp_path)}"
    await sim.restart()
    await finish(sim, json.loads((release / "endings.json").read_text()))
