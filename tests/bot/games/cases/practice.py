from dataclasses import replace
from random import Random

from bot import commands
from bot.games.drills import card_drill
from bot.tricks import STANDARD, TRICKS
from tests.bot.games.playing import (
    HOST,
    Case,
    path_to,
    play,
)


def _practice(key):
    yield (state := card_drill.start(HOST, commands.Practice(trick=TRICKS[key]), STANDARD, 0, Random(1)))
    yield play(state, "stop")
    yield play(state, "press", arg=path_to(state.trick.pick, state.trick.identify(state.row)))


def _other_hand(state):
    return replace(state, hand=state.trick.deal(Random(9)))


def _usual_input(state, move):
    return {"hint": "1", "next": "magician"}.get(move, ""), ""


WHO_MAY = {
    "press": {"asking": "host"},
    "hint": {"asking": "host"},
    "next": {"answered": "host"},
    "how": {"answered": "host"},
    "show": dict.fromkeys(("asking", "answered", "stopped"), "host"),
    "stop": {"asking": "host", "answered": "host"},
}
CASES = {"practice": Case(_practice, WHO_MAY, _usual_input, _other_hand, telling="hint")}
