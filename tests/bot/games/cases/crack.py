from dataclasses import replace
from random import Random

from bot.games import crack
from bot.games.attempts import Attempt
from bot.games.crack import daily
from bot.tricks.menus import pick_card
from engine import Card
from tests.bot.games.playing import ANYONE, GUESSER, HOST, STOPPERS, Case, path_to, play

SUNDAY = 20002


def guess(state, card, user=HOST):
    return play(state, "pick", user, f"{state.turned}.{path_to(pick_card, (card,))}")


def _cracked(state):
    while not state.over:
        state = guess(state, *state.secret)
    return state


def _alone(key):
    yield (state := crack.start(HOST, False, Random(1)))
    yield play(state, "stop")
    yield _cracked(state)


def _together(key):
    yield (state := guess(crack.start(HOST, True, Random(1)), Card(1, "C"), GUESSER))
    yield play(state, "stop")


def _daily(key):
    yield (state := daily.start(HOST, daily.draw(SUNDAY, Random(1)), Attempt(SUNDAY)))
    yield _cracked(state)


def _other_rows_to_come(state):
    return replace(state, asked=state.asked[:1] + state.asked[:0:-1])


def _usual_input(state, move):
    return {"pick": (f"{state.turned}.a", ""), "chosen": ("", "2H 5H 9C JD KS")}.get(move, ("", ""))


def _while_asking(**people):
    return {move: {"asking": who} for move, who in people.items()}


_PRIVATE = _while_asking(guess="host", pick="host", type="host") | {
    "table": {"asking": "host", "revealed": "host"},
    "show": dict.fromkeys(("asking", "revealed", "stopped"), "host"),
}
_OWN_HAND = _while_asking(own="host", chosen="host", tap_hand="host")
_YET_TO_GUESS = ANYONE.replace("guesser", "")

ALONE = _PRIVATE | _OWN_HAND | _while_asking(clue="host", stop="host")
TOGETHER = _OWN_HAND | _while_asking(
    guess=_YET_TO_GUESS,
    pick=_YET_TO_GUESS,
    type=ANYONE,
    table=ANYONE,
    clue=STOPPERS,
    reveal=STOPPERS,
    stop=STOPPERS,
)
DAILY = _PRIVATE | _while_asking(clue="", stop="") | {"share": {"revealed": "host"}}

CASES = {
    "crack": Case(_alone, ALONE, _usual_input),
    "crack_together": Case(_together, TOGETHER, _usual_input),
    "daily": Case(_daily, DAILY, _usual_input, _other_rows_to_come),
}
