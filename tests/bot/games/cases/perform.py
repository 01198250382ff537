from dataclasses import replace
from random import Random

from bot.games import perform
from tests.bot.games.playing import (
    ANYONE,
    GUESSER,
    HOST,
    MAGICIAN,
    STOPPERS,
    VOLUNTEER,
    Case,
    play,
)

PARTS = ("sandwich", "liar", "marvel", "finale")
OPEN = ("joining", *PARTS)


def _show(key):
    state = perform.start(HOST, 0, Random(1))
    for person in (VOLUNTEER, MAGICIAN, GUESSER):
        state = play(state, "join", person)
    yield state
    yield play(state, "stop")
    yield (state := play(play(state, "start"), "sandwich_pile", GUESSER, "1.0"))
    yield (state := play(play(state, "skip"), "liar_pile", GUESSER, "1.0"))
    state = play(state, "skip")
    state = replace(state, marvel=replace(state.marvel, seats={"volunteer": VOLUNTEER}))
    state = play(state, "marvel_deal", VOLUNTEER)
    seats = {"volunteer": VOLUNTEER, "magician": MAGICIAN}
    yield (state := replace(state, marvel=replace(state.marvel, seats=seats)))
    yield (state := play(state, "skip"))
    yield play(state, "skip")


def _other_secret(state):
    """A hand and a hidden card that the row does not fit, as no screen may look at them."""
    if state.phase not in ("marvel", "finale"):
        return None
    hand = state.game.trick.deal(Random(9))
    return state.playing(replace(state.game, hand=hand, secret=hand[:1]))


def _usual_input(state, move):
    return "1.0" if move.endswith(("_pile", "_amend")) else "", ""


def _pile_trick(stage):
    return {
        **{f"{stage}_{move}": {stage: ANYONE} for move in ("pile", "amend", "late")},
        **{f"{stage}_{move}": {stage: "guesser"} for move in ("undo", "over")},
        **{
            f"{stage}_{move}": dict.fromkeys((*OPEN, "curtain", "stopped"), ANYONE)
            for move in ("mine", "wrong")
        },
    }


WHO_MAY = {
    "join": dict.fromkeys(OPEN, ANYONE),
    "start": {"joining": STOPPERS},
    **{move: dict.fromkeys(PARTS, STOPPERS) for move in ("next", "skip", "pause", "resume")},
    "stop": dict.fromkeys(OPEN, STOPPERS),
    **{move: dict.fromkeys(OPEN, "host") for move in ("notes", "board")},
    "secret": dict.fromkeys(OPEN[:-1], "host"),
    **_pile_trick("sandwich"),
    **_pile_trick("liar"),
    **{f"marvel_{move}": {"marvel": "volunteer"} for move in ("choose", "chosen", "tap_hand", "deal")},
    **{f"marvel_{move}": {"marvel": "magician"} for move in ("guide", "guess", "pick", "type")},
    **{f"finale_{move}": {"finale": ANYONE} for move in ("guide", "guess", "pick", "type")},
}
CASES = {"perform": Case(_show, WHO_MAY, _usual_input, _other_secret, telling="next")}
