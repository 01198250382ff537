"""Playing the pure games directly, with a person of every kind."""

from collections import defaultdict
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from bot.games import GAMES
from bot.games.game import Turn
from bot.tricks import STANDARD
from bot.tricks.typed import endings
from bot.ui.formatting import label

PEOPLE = {
    "host": 1,
    "volunteer": 2,
    "assistant": 3,
    "magician": 4,
    "guesser": 5,
    "moderator": 6,
    "stranger": 7,
}
HOST, VOLUNTEER, ASSISTANT, MAGICIAN, GUESSER, MODERATOR, STRANGER = PEOPLE.values()
ANYONE = " ".join(PEOPLE)
STOPPERS = "host moderator"


class Case(NamedTuple):
    script: Callable  # given a trick's key, plays the game and yields it in each phase
    who_may: dict  # for each move and each phase that has it; in any other phase it is too late for all
    usual_input: Callable  # given a state and a move, an argument and a text that would be in order
    other_secret: Callable = lambda state: None  # the state with only its secret changed, if it has one
    may_know: str = ""  # the kinds of people who may see that secret
    telling: str = ""  # moves whose very purpose is to tell it, at a price that other tests hold

    def states(self, key="classic"):
        return {state.phase: state for state in self.script(key)}


def turn(user, arg="", text="", now=10.0):
    conventions = defaultdict(lambda: STANDARD)
    return Turn(
        user, now, Random(3), arg, text, moderator=user == MODERATOR, guild=99, conventions=conventions
    )


def outcome(state, move, user=HOST, arg="", text="", now=10.0):
    return GAMES[state.kind].by_name[move].play(state, turn(user, arg, text, now))


def play(state, move, user=HOST, arg="", text="", now=10.0):
    return outcome(state, move, user, arg, text, now).state


def board(state):
    return GAMES[state.kind].board(state)


def path_to(step, wanted):
    """The presses that lead through a menu to this result."""
    return next(way for way, result in endings(step) if result == wanted)


def typed(pieces):
    return " ".join(map(label, pieces))
