"""Every game in every phase, reached by playing it, with a person of every kind."""

from collections import defaultdict
from dataclasses import replace
from random import Random

from bot import commands
from bot.games import GAMES, practice
from bot.games.game import Turn
from bot.games.hidden_card import flow, modes
from bot.games.piles import crowd, solo
from bot.tricks import STANDARD, TRICKS, trick_for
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


def guess(state, user, secret=None, now=10.0):
    return play(state, "pick", user, path_to(state.trick.pick, secret or state.secret), now=now)


def lay(state, laid=None):
    laid = laid or state.trick.arrange(state.hand)
    return play(state, "lay", ASSISTANT, path_to(lambda path: state.trick.lay(state.hand, path), laid))


def dealt(mode, key="classic"):
    return flow.to_assistant(flow.new_game(HOST, mode, key, STANDARD), trick_for(key).example, 0)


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


def _practice(key):
    yield (state := practice.start(HOST, commands.Practice(trick=TRICKS[key]), STANDARD, 0, Random(1)))
    yield play(state, "stop")
    yield play(state, "press", arg=path_to(state.trick.pick, state.trick.identify(state.row)))


def _assistant(key):
    yield play(state := dealt(modes.ASSISTANT, key), "stop")
    yield (state := guess(state, GUESSER))
    yield play(state, "reveal")


def _typed_hand(key):
    yield (state := replace(dealt(modes.ASSISTANT, key).seen_by(HOST), hand_is_public=True))
    yield play(state, "reveal")


def _magician(key):
    yield (state := flow.new_game(HOST, modes.MAGICIAN, key, STANDARD))
    yield play(state, "stop")
    yield play(state, "told", text=typed(dealt(modes.ASSISTANT, key).row))


def _challenge(key):
    yield play(state := dealt(modes.CHALLENGE, key), "stop")
    yield (state := guess(state, GUESSER))
    yield play(state, "reveal")


def _show(key):
    state = flow.new_game(HOST, modes.SHOW, key, STANDARD)
    for role in modes.ROLES:
        state = play(state, "sit", PEOPLE[role], role)
    yield state
    yield (state := play(state, "begin"))
    yield (state := play(state, "chosen", VOLUNTEER, text=typed(state.trick.example)))
    yield play(state := lay(play(state, "look", ASSISTANT)), "stop")
    yield (state := guess(state, GUESSER))
    yield (state := guess(state, MAGICIAN))
    yield play(state, "reveal")


_SCRIPTS = (_sandwich, _liar, _crowd, _practice, _assistant, _typed_hand, _magician, _challenge, _show)


def samples(key="classic"):
    """By name, then by phase."""
    return {script.__name__[1:]: {state.phase: state for state in script(key)} for script in _SCRIPTS}


def usual_input(state, move):
    """An argument and a text with which the move would be in order."""
    if move == "told":
        return "", typed(state.trick.arrange(state.trick.example).shown)
    if move == "type":
        return "", typed(state.trick.arrange(state.trick.example).hidden)
    if move == "chosen":
        return "", typed(state.trick.example)
    return {
        "pile": "1",
        "amend": "1",
        "sit": "magician",
        "hint": "1",
        "review": "aaa" if move == "review" and state.trick_key == "coin" else "aa",
        "next": "magician",
    }.get(move, ""), ""
