from dataclasses import replace
from random import Random

from bot.games.hidden_card import flow, modes
from bot.tricks import STANDARD, trick_for
from tests.bot.games.playing import (
    ANYONE,
    ASSISTANT,
    GUESSER,
    HOST,
    MAGICIAN,
    PEOPLE,
    STOPPERS,
    VOLUNTEER,
    Case,
    path_to,
    play,
    typed,
)


def guess(state, user, secret=None, now=10.0):
    return play(state, "pick", user, path_to(state.trick.pick, secret or state.secret), now=now)


def lay(state, laid=None):
    laid = laid or state.trick.arrange(state.hand)
    return play(state, "lay", ASSISTANT, path_to(lambda path: state.trick.lay(state.hand, path), laid))


def dealt(mode, key="classic"):
    return flow.to_assistant(flow.new_game(HOST, mode, key, STANDARD), trick_for(key).example, 0)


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


def _other_secret(state):
    """Nothing else changes, so the row need not fit it."""
    if not state.hand:
        return None
    hand = state.trick.deal(Random(9))
    secret = state.trick.arrange(hand).hidden if state.secret else ()
    assert secret != state.secret or not secret
    return replace(state, hand=hand, secret=secret)


def _usual_input(state, move):
    row, secret = state.trick.arrange(state.trick.example)
    texts = {"told": row, "type": secret, "chosen": state.trick.example}
    args = {"sit": "magician", "review": "aaa"[: len(secret) + 1]}
    return args.get(move, ""), typed(texts.get(move, ()))


def _case(script, who_may, may_know=""):
    return Case(script, WHO_MAY | who_may, _usual_input, _other_secret, may_know)


SEATED = "volunteer assistant magician"
NOT_GUESSED = ANYONE.replace("guesser", "")
NOT_SEEN = "host magician moderator stranger"
WHO_MAY = {
    "sit": {"seating": ANYONE},
    "stand": {"seating": SEATED},
    "begin": {"seating": STOPPERS},
    "absent": dict.fromkeys(("choosing", "laying", "naming"), STOPPERS),
    "choose": {"choosing": "volunteer"},
    "chosen": {"choosing": "volunteer"},
    "deal": {"choosing": "volunteer"},
    "look": dict.fromkeys(("naming", "revealed"), "host"),
    "lay": {"laying": "assistant"},
    "guess": {"naming": NOT_GUESSED},
    "pick": {"naming": NOT_GUESSED},
    "guide": {"naming": NOT_GUESSED},
    "rules": {"naming": ANYONE},
    "name": {"naming": ""},
    "type": {"naming": ANYONE},
    "wrong": {"revealed": "host"},
    "review": {"revealed": "host"},
    "tap_hand": {"choosing": "volunteer"},
    "tap_row": {"telling": "host"},
    "tell": {"telling": "host"},
    "told": {"telling": "host"},
    "reveal": {"naming": "host", "named": "host"},
    "stop": dict.fromkeys(("seating", "choosing", "laying", "telling", "naming", "named"), STOPPERS),
    "board": dict.fromkeys(("seating", "choosing", "laying", "telling", "naming", "named"), "host"),
    "next": {"revealed": "host"},
    "correction": {"revealed": ""},
    "how": {"revealed": "host"},
    "share": {"revealed": "host"},
}
CASES = {
    "assistant": _case(_assistant, {}, may_know="host"),
    "typed_hand": _case(
        _typed_hand,
        {move: {"naming": ANYONE.replace("host", "")} for move in ("guess", "pick", "guide")},
        may_know="host",
    ),
    "magician": _case(_magician, {}),
    "challenge": _case(
        _challenge,
        {"look": {"naming": "", "revealed": ""}, "guide": {"naming": ""}, "reveal": {"naming": STOPPERS}},
    ),
    "show": _case(
        _show,
        {
            "look": dict.fromkeys(("laying", "naming", "named", "revealed"), "volunteer assistant"),
            "guess": {"naming": NOT_SEEN},
            "pick": {"naming": NOT_SEEN},
            "guide": {"laying": "assistant", "naming": NOT_SEEN},
            "name": {"naming": "magician"},
            "reveal": {"naming": STOPPERS, "named": f"{STOPPERS} {SEATED}"},
            "correction": {"revealed": "assistant"},
        },
        may_know="volunteer assistant",
    ),
}
