"""An act's public screens. Nothing here touches the hand or the secret until the reveal."""

from bot.games.hidden_card.flow import RANDOM_ROW, TRY_SANDWICH, another
from bot.games.hidden_card.state import ROLES, Act
from bot.games.protocol import HOW, STOP
from bot.ui.pieces import BACK, code, named
from bot.ui.scenes import Row
from bot.ui.screens import Button, Screen, counted, mention, roll_call

MOST_NAMED = 60

_LOOK = Button("My hand", "look")
_GUESS = Button("Guess", "guess", style="primary")
_REVEAL = Button("Reveal", "reveal", style="success")
_HAND_OVER = Button("Hand seat to bot", "absent")
_DUTIES = {"volunteer": "chooses the hand", "assistant": "lays the row", "magician": "names what is hidden"}


def board(act: Act) -> Screen:
    match act.phase:
        case "seating":
            return _seating(act)
        case "choosing":
            return _choosing(act)
        case "laying":
            return _laying(act)
        case "telling":
            return _telling(act)
        case "naming":
            return _naming(act)
        case "named":
            return _named(act)
        case "revealed":
            return _revealed(act)
        case "stopped":
            return Screen(f"{_title(act)}\nThis game was stopped.")


def _title(act: Act, stage: str = "") -> str:
    billing = "Challenge: " if act.billing == "challenge" else ""
    return f"### {billing}{act.trick.title}{f': {stage}' if stage else ''}"


def _holder(act: Act, role: str) -> str:
    return mention(act.seats[role]) if role in act.seats else "I"


def _backs(act: Act) -> Row:
    return Row((BACK,) * len(act.trick.arrange(act.trick.example).shown), act.trick.covered)


def _if_absent(act: Act) -> str:
    return "" if act.awaited == act.host else "\n-# If they are away, the host can press Hand seat to bot."


def _seating(act: Act) -> Screen:
    seats = (
        f"**{role.title()}** {_DUTIES[role]}: {mention(act.seats[role]) if role in act.seats else 'free'}"
        for role in ROLES
    )
    return Screen(
        "\n".join((_title(act, "take your seats"), *seats)),
        _backs(act),
        "**Anyone:** press a seat to take it. I fill the free ones, but a person must be assistant or "
        f"magician. Then {mention(act.host)} presses **Start**.",
        [
            [Button(role.title(), "sit", role, "primary") for role in ROLES],
            [Button("Start", "begin", style="success"), Button("Leave seat", "stand"), STOP],
        ],
    )


def _choosing(act: Act) -> Screen:
    return Screen(
        f"{_title(act, 'the volunteer')}\nFirst I need {act.trick.hand_words}, chosen in secret.",
        prompt=f"{_holder(act, 'volunteer')}, press **Pick cards**, or **Deal for me**.{_if_absent(act)}",
        rows=[
            [Button("Pick cards", "choose", style="primary"), Button("Deal for me", "deal")],
            [_HAND_OVER, STOP],
        ],
    )


def _laying(act: Act) -> Screen:
    return Screen(
        f"{_title(act, 'the assistant')}\nThe hand is chosen, and the magician has not seen it.",
        prompt=f"{_holder(act, 'assistant')}, press **My hand** and lay your row.{_if_absent(act)}",
        rows=[[Button("My hand", "look", style="primary")], [_HAND_OVER, STOP]],
    )


def _telling(act: Act) -> Screen:
    trick = act.trick
    return Screen(
        f"{_title(act)}\nHave your assistant take {trick.hand_words} and lay out a row. Keep "
        f"{trick.secret_words} in your pocket, and tell me only {trick.row_words}, in order.",
        _backs(act),
        f"{mention(act.host)}, press **Tell me the row** when it is laid.",
        [[Button("Tell me the row", "tell", style="primary"), TRY_SANDWICH]],
    )


def _naming(act: Act) -> Screen:
    trick, host = act.trick, mention(act.host)
    layer = f"{_holder(act, 'assistant')} laid" if "assistant" in act.seats else "I lay"
    rules = f"\n-# {trick.house_rules}" if act.billing == "challenge" and trick.house_rules else ""
    title = _title(act, "the magician" if act.billing == "show" else "")
    text = (
        f"{title}\n{layer} this row, and it tells a magician {trick.secret_words}.\n{code(*act.row)}{rules}"
    )
    scene = Row(act.row, trick.covered)
    if act.hand_is_public:
        return Screen(text, scene, f"{host}, show a magician the row, then press **Reveal**.", [[_REVEAL]])
    tally = f"\n{counted(len(act.guesses), 'guess', 'guesses')} so far."
    if act.awaited is not None:
        prompt = f"{mention(act.awaited)}, press **Name it**. The audience may **Guess** too.{tally}"
        rows = [[Button("Name it", "name", style="success"), _GUESS, _LOOK], [_HAND_OVER, STOP]]
        return Screen(text, scene, prompt + _if_absent(act), rows)
    invitation, buttons = {
        "assistant": ("**Anyone** who has not seen it: press **Guess**.", [_LOOK]),
        "challenge": ("**Everyone:** the clock is running! Press **Guess**: one try each.", [STOP]),
        "show": ("I am the magician, and I see only this row. **Audience:** press **Guess**.", [_LOOK, STOP]),
    }[act.billing]
    return Screen(
        text, scene, f"{invitation} Then {host} presses **Reveal**.{tally}", [[_GUESS, _REVEAL, *buttons]]
    )


def _named(act: Act) -> Screen:
    return Screen(
        f"{_title(act, 'the moment of truth')}\n{code(*act.row)}\n"
        f"{_holder(act, 'magician')} names {named(act.named)}.",
        Row(act.row, act.trick.covered),
        f"{mention(act.host)}, press **Reveal** to turn it over.",
        [[_REVEAL, STOP]],
    )


def _revealed(act: Act) -> Screen:
    scene = Row(act.row, act.secret)
    heading = f"{_title(act)}\n{code(*act.row)}"
    if act.billing == "magician":
        verdict = f"I see it now. You are hiding {named(act.secret)}.\n-# Not so? {RANDOM_ROW}"
        return Screen(heading, scene, verdict, [[HOW, TRY_SANDWICH]])
    lines = [
        *_magicians_word(act),
        f"Turned over, it is {named(act.secret)}.",
        *_verdict(act),
        *_solvers(act),
    ]
    onward = []
    if act.billing != "challenge":
        onward.append(another(act, "New show" if act.paged else "Deal another"))
    elif not act.followed:
        onward.append(Button("Next", "next", style="primary"))
        lines.append(f"{mention(act.host)}, press **Next** for another.")
    if act.row_says != act.secret:
        onward.append(Button("What should I have laid?", "correction"))
    return Screen(heading, scene, "\n".join(lines), [[*onward, HOW]])


def _magicians_word(act: Act) -> list[str]:
    if act.billing != "show":
        return []
    if act.named:
        return [f"{_holder(act, 'magician')} named {code(*act.named)}."]
    return [
        f"I name {code(*act.row_says)}." if act.row_says else "That row points nowhere, so I name nothing."
    ]


def _verdict(act: Act) -> list[str]:
    if act.billing != "show":
        return []
    if (act.named or act.row_says) == act.secret:
        return ["The magician is right. Applause, please!"]
    return ["Not this time!" if act.row_says == act.secret else "Not this time: the row was mislaid."]


def _solvers(act: Act) -> list[str]:
    times = {user: guess.seconds for user, guess in act.guesses.items() if guess.secret == act.secret}
    solvers, guesses = sorted(times, key=times.__getitem__), counted(len(act.guesses), "guess", "guesses")
    if not solvers:
        return [f"{guesses}, and nobody had it."] if act.guesses else []
    if act.billing != "challenge":
        return [f"Right, out of {guesses}: {roll_call(solvers, MOST_NAMED)}."]
    places = [f"{place}. {mention(user)} in {times[user]:.1f} s" for place, user in enumerate(solvers, 1)]
    more = [f"…and {len(places) - MOST_NAMED} more."] if len(places) > MOST_NAMED else []
    return [f"Right, out of {guesses}:", *places[:MOST_NAMED], *more, ""]
