"""What each button of an act does."""

from collections.abc import Callable

from bot.games.hidden_card import flow, private
from bot.games.hidden_card.state import TURN_OF, Act, Guess
from bot.games.protocol import Move, Outcome, bring_back, expect, explained, require_host, require_stopper
from bot.games.scores import CHALLENGE, Score
from bot.tricks.protocol import Menu
from bot.ui.pieces import code, named
from bot.ui.screens import Button, Refusal, Screen, mention


def _stepped(act: Act, reply: Screen | None = None, replaces: bool = False) -> Outcome:
    """Move on to a new board, which calls whoever's turn has come."""
    return Outcome(act.next(), reply, replaces, calls=(act.awaited,) if act.awaited else ())


def _require_seat(act: Act, move: Move, role: str) -> None:
    if role not in act.seats:
        raise Refusal(f"I am the {role} now.")
    if act.seats[role] != move.user:
        raise Refusal(f"That button is for the {role}, {mention(act.seats[role])}.")


def _own_act(act: Act) -> Button:
    return flow.another(act, "Play my own")


def _sit(act: Act, move: Move) -> Outcome:
    holder = act.seats.get(move.arg)
    if holder not in (None, move.user):
        raise Refusal(f"{mention(holder)} has that seat. Take a free one, or guess from the audience.")
    return Outcome(act.changed(seats={**act.seats_without(move.user), move.arg: move.user}))


def _stand(act: Act, move: Move) -> Outcome:
    if move.user not in act.seats.values():
        raise Refusal("You have no seat to leave. Press a role to take one.")
    return Outcome(act.changed(seats=act.seats_without(move.user)))


def _begin(act: Act, move: Move) -> Outcome:
    require_host(act, move)
    lead = act.seats.get("magician", act.seats.get("assistant"))
    if lead is None:
        raise Refusal(
            "Someone must press **Assistant** or **Magician** first. If I do both, where is the marvel?"
        )
    return _stepped(flow.to_volunteer(act.changed(convention=move.convention_of(lead)), move.now, move.rng))


def _open_hand_form(act: Act, move: Move) -> Outcome:
    expect(act.phase == "choosing")
    _require_seat(act, move, "volunteer")
    return Outcome(act, private.hand_form(act))


def _choose(act: Act, move: Move) -> Outcome:
    expect(act.phase == "choosing")
    _require_seat(act, move, "volunteer")
    hand = act.trick.deal(move.rng) if move.action == "deal" else act.trick.parse_hand(move.text)
    act = flow.to_assistant(act.changed(seen=act.seen | {move.user}), hand, move.now)
    return _stepped(act, private.hand(act))


def _look(act: Act, move: Move) -> Outcome:
    if act.billing != "show":
        require_host(act, move, _own_act(act))
    elif move.user not in (act.seats.get("volunteer"), act.seats.get("assistant")):
        raise Refusal("No peeking! Only the volunteer and the assistant see the hand.")
    expect(act.hand and act.phase != "stopped")
    act = act if move.user in act.seen else act.changed(seen=act.seen | {move.user})
    if act.phase == "laying" and move.user == act.awaited:
        return Outcome(act, private.laying(act, move.convention_of(move.user)), backstage=True)
    return Outcome(act, private.hand(act), backstage=True)


def _lay(act: Act, move: Move) -> Outcome:
    expect(act.phase == "laying")
    _require_seat(act, move, "assistant")
    laid = act.trick.lay(act.hand, move.arg)
    if isinstance(laid, Menu):
        act = act.changed(draft=move.arg)
        return Outcome(act, private.laying(act, move.convention_of(move.user)), replaces=True, backstage=True)
    act = flow.to_magician(act, laid, move.now)
    return _stepped(act, private.hand(act), replaces=True)


def _hand_over(act: Act, move: Move) -> Outcome:
    require_host(act, move)
    absent = TURN_OF[act.phase]
    act = act.changed(seats={role: user for role, user in act.seats.items() if role != absent})
    if absent == "volunteer":
        return _stepped(flow.to_volunteer(act, move.now, move.rng))
    return _stepped(flow.to_assistant(act, act.hand, move.now) if absent == "assistant" else act)


def _guess(act: Act, move: Move) -> Outcome:
    """Guess and Name it open the menu; its own buttons are `pick`."""
    expect(act.phase == "naming")
    if move.action == "name":
        _require_seat(act, move, "magician")
    if move.user in act.seen:
        raise Refusal("You have seen it, so no guessing! Enjoy the others' efforts.")
    if move.user in act.guesses:
        raise Refusal(f"One guess each, and yours is in: {code(*act.guesses[move.user].secret)}.")
    picked = act.trick.pick(move.arg)
    if isinstance(picked, Menu):
        return Outcome(act, private.picking(act, picked, move.arg), replaces=move.action == "pick")
    if move.user == act.awaited:
        return _stepped(act.changed(phase="named", named=picked), Screen(f"You name {named(picked)}."), True)
    guesses = {**act.guesses, move.user: Guess(picked, max(0, move.now - act.laid_at))}
    receipt = Screen(f"Your guess is in: {code(*picked)}. Now wait for the reveal.")
    return Outcome(act.changed(guesses=guesses), receipt, replaces=True)


def _reveal(act: Act, move: Move) -> Outcome:
    require_host(act, move, _own_act(act))
    scores = (
        Score(user, act.trick_key, CHALLENGE, guess.secret == act.secret, False, guess.seconds)
        for user, guess in act.guesses.items()
    )
    return Outcome(act.next(phase="revealed"), scores=tuple(scores) if act.billing == "challenge" else ())


def _next(act: Act, move: Move) -> Outcome:
    require_host(act, move, _own_act(act))
    if act.followed:
        another = flow.another(act, "Deal another", "secondary")
        raise Refusal("The next one is dealt already. If it never arrived, I can deal another.", another)
    sequel = flow.open_act(act.host, act.billing, act.trick_key, act.convention)
    return Outcome(act.changed(followed=True), sequel=flow.to_volunteer(sequel, move.now, move.rng))


def _open_row_form(act: Act, move: Move) -> Outcome:
    require_host(act, move, _own_act(act))
    return Outcome(act, private.row_form(act))


def _tell(act: Act, move: Move) -> Outcome:
    require_host(act, move)
    return Outcome(flow.told(act, act.trick.parse_row(move.text)).next())


def _consult(act: Act, move: Move) -> Outcome:
    """Someone asks the bot to read this act's own row."""
    if act.paged and act.guarded_row:
        raise Refusal(flow.GUARDED)
    if not act.row or act.phase == "stopped":
        raise Refusal("There is no row on that message for me to read.")
    reading = flow.told(flow.open_act(move.user, "magician", act.trick_key, act.convention), act.row)
    if act.over or act.hand_is_public:
        return Outcome(act, sequel=reading)
    return Outcome(act.changed(seen=act.seen | {move.user}), private.aside(reading), backstage=True)


def _stop(act: Act, move: Move) -> Outcome:
    require_stopper(act, move)
    return Outcome(act.next(phase="stopped"))


def _how(act: Act, move: Move) -> Outcome:
    return explained(act, move, private.explanation(act))


def _correction(act: Act, move: Move) -> Outcome:
    _require_seat(act, move, "assistant")
    return Outcome(act, private.correction(act))


MOVES: dict[str, Callable[[Act, Move], Outcome]] = {
    "sit": _sit,
    "stand": _stand,
    "begin": _begin,
    "choose": _open_hand_form,
    "chosen": _choose,
    "deal": _choose,
    "look": _look,
    "lay": _lay,
    "absent": _hand_over,
    "guess": _guess,
    "name": _guess,
    "pick": _guess,
    "reveal": _reveal,
    "next": _next,
    "tell": _open_row_form,
    "told": _tell,
    "consult": _consult,
    "stop": _stop,
    "how": _how,
    "share": _how,
    "correction": _correction,
    "board": bring_back,
}
ANY_STEP = frozenset({"choose", "chosen", "look", "lay", "guess", "pick", "stop", "board"})
NEEDS_CONVENTIONS = frozenset({"begin", "look", "lay"})
FORMS = {"chosen": "choose", "told": "tell"}
