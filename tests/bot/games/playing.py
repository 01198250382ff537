"""Playing the pure games directly, with a person of every kind."""

import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

import pytest

from bot.commands.speech import Said
from bot.games import GAMES
from bot.games.game import Turn
from bot.tricks import STANDARD
from bot.tricks.menus import endings
from bot.tricks.typed import parse_pieces
from bot.ui.formatting import label, lines
from bot.ui.pieces import BACK, from_spelling
from bot.ui.screens import Refusal, Screen, refusal_screen
from engine import TrickError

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
        user,
        now,
        Random(3),
        arg,
        pieces=parse_pieces(text),
        moderator=user == MODERATOR,
        guild=99,
        conventions=conventions,
    )


def outcome(state, move, user=HOST, arg="", text="", now=10.0):
    """As in the bot, a tap that completes a hand or a row comes with its pieces."""
    move, given = moves_of(state.kind)[move], turn(user, arg, text, now)
    if move.tapped:
        move.check(state, given)
        given = replace(given, pieces=move.tapped(state, arg) or ())
    return move.play(state, given)


def play(state, move, user=HOST, arg="", text="", now=10.0):
    return outcome(state, move, user, arg, text, now).state


def board(state):
    return GAMES[state.kind].board(state)


def path_to(step, wanted):
    """The presses that lead through a menu to this result."""
    return next(way for way, result in endings(step) if result == wanted)


def typed(pieces):
    return " ".join(map(label, pieces))


def pieces(spelled):
    return tuple(map(from_spelling, spelled.split()))


def typed_turn(user, text):
    said = Said(text, addressed=True)
    return replace(turn(user), said=said, pieces=next(iter(said.readings), ()))


def say(state, move, user, text, guild=99):
    """The outcome of a move that came in a message."""
    return moves_of(state.kind)[move].play(state, replace(typed_turn(user, text), guild=guild))


def refusal(state, move, user=HOST, arg="", text=""):
    with pytest.raises(Refusal) as refused:
        outcome(state, move, user, arg, text)
    return refusal_screen(refused.value)


def facts(shown):
    """The mentions, pieces and numbers in a screen or a text, in order, without the words around them."""
    words = lines(shown.text, shown.prompt) if isinstance(shown, Screen) else shown
    return [_fact(found) for found in re.findall(r"<[^>]+>|`[^`]+`|\d+(?:\.\d+)?", words)]


def _fact(found):
    if found == "`?`":
        return BACK
    with suppress(TrickError):
        if found[0] == "`":
            return next(iter(parse_pieces(found)), found)
    return float(found) if found[0].isdigit() else found


def offers(screen):
    """What its buttons do."""
    return [f"{button.action.name} {button.arg}".strip() for button in screen.buttons]


def press(state, screen, caption, user=HOST, now=10.0):
    [button] = [button for button in screen.buttons if button.label == caption and not button.disabled]
    return outcome(state, button.action.name, user, button.arg, now=now)


def moves_of(kind):
    return {move.name: move for move in GAMES[kind].moves}
