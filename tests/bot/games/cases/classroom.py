from dataclasses import replace
from random import Random

from bot.games import classroom, pairs
from bot.tricks import STANDARD
from tests.bot.games.playing import (
    ANYONE,
    ASSISTANT,
    GUESSER,
    HOST,
    MAGICIAN,
    STOPPERS,
    Case,
    path_to,
    play,
)


def _laid_right(state, person, pair):
    hand = pair.task.pieces
    path = path_to(lambda way: state.trick.lay(hand, way), state.trick.layouts(hand)[0])
    return play(state, "turn", person, f"{pair.task.number}.0.{path}")


def _partners(key):
    yield (state := pairs.start(HOST, ASSISTANT, "magician", key, STANDARD))
    yield play(state, "stop")
    yield (state := play(play(state, "accept", ASSISTANT), "turn", ASSISTANT))
    yield _laid_right(state, ASSISTANT, state.pair)


def _other_hand(state):
    if state.phase != "laying":
        return None
    task = replace(state.pair.task, pieces=state.trick.deal(Random(9)))
    return replace(state, pair=replace(state.pair, task=task))


def _class(key):
    state = classroom.start(HOST, STANDARD, Random(1))
    for pupil in (ASSISTANT, MAGICIAN, GUESSER):
        state = play(state, "join", pupil)
    yield play(state, "stop")
    while not state.over:
        yield play(state, "liar_pile", GUESSER, "1.0") if state.phase == "liar" else state
        state = play(state, "skip", arg="sure")
    yield state


def _other_results(state):
    """Only the teacher may know how a pupil did."""
    return replace(state, marks={GUESSER: ("tie", "right")}, check_marks={GUESSER: ()})


def _usual_input(state, move):
    return {"quiz": "1", "liar_pile": "1.0", "liar_amend": "1.0"}.get(move, ""), ""


SEATED, PUPILS = "host assistant", "assistant magician guesser"
STAGES = ("joining", "liar", "crack", "lesson", "pairs", "check")
PARTNERS = {
    "accept": {"seating": "assistant"},
    "turn": {"laying": SEATED, "naming": SEATED},
    "stop": dict.fromkeys(("seating", "laying", "naming"), f"{SEATED} moderator"),
}
CLASS = {
    "join": dict.fromkeys(STAGES, ANYONE.replace("host", "")),
    "next": dict.fromkeys(STAGES, STOPPERS),
    "skip": dict.fromkeys(STAGES, STOPPERS),
    "stop": dict.fromkeys(STAGES, STOPPERS),
    "board": dict.fromkeys(STAGES, "host"),
    "view": dict.fromkeys((*STAGES, "dismissed", "stopped"), "host"),
    "quiz": {"lesson": PUPILS},
    "turn": dict.fromkeys(("pairs", "check", "dismissed"), PUPILS),
    "alone": {"pairs": PUPILS},
    **{f"liar_{move}": {"liar": f"host {PUPILS}"} for move in ("pile", "amend", "late")},
    **{f"liar_{move}": {"liar": "guesser"} for move in ("undo", "over")},
    **{f"liar_{move}": {"liar": ANYONE} for move in ("mine", "wrong")},
    **{f"liar_{move}": {"liar": STOPPERS} for move in ("deal", "reveal")},
    **{f"liar_{move}": {"liar": "host"} for move in ("how", "share")},
    **{f"crack_{move}": {"crack": f"host {PUPILS}"} for move in ("guess", "pick")},
    **{f"crack_{move}": {"crack": ANYONE} for move in ("type", "table")},
    **{f"crack_{move}": {"crack": STOPPERS} for move in ("clue", "reveal")},
    **{f"crack_{move}": {"crack": "host"} for move in ("own", "chosen")},
}
CASES = {
    "pair": Case(_partners, PARTNERS, lambda state, move: ("", ""), _other_hand, may_know="assistant"),
    "class": Case(_class, CLASS, _usual_input, _other_results, may_know="host guesser"),
}
