from dataclasses import replace
from random import Random

from bot import commands
from bot.games.piles import crowd, solo
from tests.bot.games.playing import (
    ANYONE,
    GUESSER,
    HOST,
    STOPPERS,
    Case,
    play,
)


def _sandwich(key):
    yield (state := solo.start(HOST, commands.Sandwich(), Random(1)))
    yield play(state, "stop")
    yield play(play(state, "pile", arg="1"), "pile", arg="2")


def _liar(key):
    yield (state := solo.start(HOST, commands.Liar(52), Random(1)))
    for pile in "12341":
        state = play(state, "pile", arg=pile)
    yield state


def _crowd(key):
    state = play(crowd.start(HOST, commands.Sandwich(), Random(1)), "pile", GUESSER, "1.0")
    yield (state := play(play(state, "deal"), "pile", GUESSER, "2.1"))
    yield play(state, "stop")
    yield play(state, "reveal")


def _other_answers(state):
    return replace(state, answers={GUESSER: "20"})


def _usual_input(state, move):
    return "1.0" if move in ("pile", "amend") else "", ""


SHARED = {"how": {"revealed": "host"}, "share": {"revealed": "host"}, "stop": {"asking": STOPPERS}}
SOLO = SHARED | {
    "wrong": {"revealed": "host"},
    "pile": {"asking": "host"},
    "undo": {"asking": "host", "revealed": "host"},
    "over": {"asking": "host"},
    "again": {"revealed": "host", "stopped": "host"},
}
CROWD = SHARED | {
    "pile": {"asking": ANYONE, "revealed": ANYONE},
    "amend": {"asking": ANYONE, "revealed": ANYONE},
    "undo": {"asking": "guesser"},
    "over": {"asking": "guesser"},
    "late": {"asking": ANYONE},
    "wrong": {"revealed": ANYONE},
    "deal": {"asking": STOPPERS},
    "reveal": {"asking": STOPPERS},
    "mine": {"revealed": ANYONE},
    "board": {"asking": "host"},
}
CASES = {
    "sandwich": Case(_sandwich, SOLO, _usual_input),
    "liar": Case(_liar, SOLO, _usual_input),
    "crowd": Case(_crowd, CROWD, _usual_input, _other_answers, may_know="guesser"),
}
