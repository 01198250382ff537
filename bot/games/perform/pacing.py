"""How a show moves on: when all have answered, when the time is up, or when the host says so."""

from dataclasses import replace

from bot.games.game import Outcome, Turn
from bot.games.hidden_card import flow
from bot.games.hidden_card.state import HiddenCard
from bot.games.perform import casting
from bot.games.perform.state import DOORS_OPEN_FOR, Performance
from bot.games.piles.crowd import moves as crowd_moves
from bot.games.piles.crowd.state import Crowd
from bot.games.state import Phase

# In seconds. If every one of these runs out, the show takes nine and a half minutes.
_ALLOWED: dict[tuple[Phase, Phase], int] = {
    ("sandwich", "asking"): 25,
    ("sandwich", "revealed"): 12,
    ("liar", "asking"): 25,
    ("liar", "revealed"): 18,
    ("marvel", "choosing"): 80,
    ("marvel", "naming"): 120,
    ("marvel", "named"): 5,
    ("marvel", "revealed"): 18,
    ("finale", "naming"): 120,
    ("finale", "revealed"): 12,
}
_TO_THINK_OF_A_CARD = 5  # more, for a first deal
_TO_COME_ON_STAGE = 30
_SPARE_IN_THE_FINALE = 30  # given only while someone is still pressing
_BETWEEN_PRESSES = 45  # of someone who is on stage
_LEAST_FOR_AN_UNDERSTUDY = 40
_LONGEST_PAUSE = 10 * 60  # as the host may have gone


def wound(state: Performance, now: float) -> Performance:
    """With the whole of this step's time ahead."""
    closes = now + _allowed(state)
    is_replaceable = _is_a_seats_turn(state) and not state.paused and _can_be_replaced(state)
    spare = _SPARE_IN_THE_FINALE if state.phase == "finale" and state.is_asking and not state.paused else 0
    deadline = now + _TO_COME_ON_STAGE if is_replaceable else closes - spare
    return replace(state, began=now, deadline=deadline, closes=closes)


def _allowed(state: Performance) -> int:
    if not state.is_playing:
        return DOORS_OPEN_FOR
    if state.paused:
        return _LONGEST_PAUSE
    game = state.game
    is_a_first_deal = isinstance(game, Crowd) and game.dealt == 1
    return _ALLOWED[state.stage, game.phase] + (_TO_THINK_OF_A_CARD if is_a_first_deal else 0)


def _is_a_seats_turn(state: Performance) -> bool:
    return state.phase == "marvel" and state.is_asking


def _can_be_replaced(state: Performance) -> bool:
    """I am a good enough volunteer, but as magician I am no marvel."""
    return state.marvel.phase == "choosing" or bool(casting.understudies(state))


def _new_board(state: Performance, now: float) -> Outcome:
    """It pings whoever is called to the stage."""
    called = tuple(filter(None, state.awaited)) if _is_a_seats_turn(state) else ()
    return Outcome(wound(state.next_page(), now), notify=called)


def next_part(state: Performance, turn: Turn) -> Outcome:
    state = replace(state, stage=state.next_stage)
    if state.stage == "marvel":
        state = replace(state, marvel=casting.with_a_volunteer(state, turn))
    elif state.stage == "finale":
        state = replace(state, finale=flow.to_volunteer(state.finale, turn.now, turn.rng))
    return _new_board(state, turn.now)


def go_on(state: Performance, turn: Turn) -> Outcome:
    """One step, without whoever has not answered."""
    if state.game.over:
        return next_part(state, turn)
    late, game = set(state.awaited), state.game
    silent = {user for user in late if not (isinstance(game, Crowd) and game.has_answered_the_deal(user))}
    audience = {user: missed + (user in silent) for user, missed in state.audience.items()}
    state = replace(state, audience=audience)
    if isinstance(game, Crowd):
        return _new_board(state.playing(crowd_moves.go_on(game, turn).state), turn.now)
    if _is_a_seats_turn(state):
        return _replace_the_absent(replace(state, passed_over=state.passed_over | late), turn)
    return _new_board(state.playing(replace(game, phase="revealed")), turn.now)


def _replace_the_absent(state: Performance, turn: Turn) -> Outcome:
    """An understudy gets only what is left of the time, or the show could go on for ever."""
    is_running = state.timed and not state.paused
    has_time = not is_running or state.closes - turn.now >= _LEAST_FOR_AN_UNDERSTUDY
    game = _recast(state, turn, has_time)
    outcome = _new_board(replace(state, marvel=game), turn.now)
    after = outcome.state
    assert isinstance(after, Performance)
    if is_running and game.phase == state.marvel.phase:
        after = replace(after, deadline=min(after.deadline, state.closes), closes=state.closes)
    return replace(outcome, state=after)


def _recast(state: Performance, turn: Turn, has_time: bool) -> HiddenCard:
    if state.marvel.phase == "choosing":
        return (casting.with_a_volunteer if has_time else casting.with_dealt_cards)(state, turn)
    if has_time and casting.understudies(state):
        return casting.with_a_magician(state, turn)
    return casting.named_by_the_bot(state.marvel)


def after_a_press(before: Performance, turn: Turn, outcome: Outcome) -> Outcome:
    """To press a button in a part is to be in the audience, and may be all that the show was waiting for."""
    state = outcome.state
    assert isinstance(state, Performance)
    state = state.attended_by(turn.user)
    if state.step != before.step:  # the cards were chosen, or named
        if state.marvel.phase == "naming":
            state = replace(state, marvel=casting.with_a_magician(state, turn))
        onward = _new_board(state, turn.now)
    elif is_answered(state):
        onward = go_on(state, turn)
    else:
        state = _with_more_patience(state, turn)
        return replace(outcome, state=state, same_board=outcome.same_board and state is outcome.state)
    return replace(outcome, state=onward.state, notify=onward.notify, same_board=False)


def is_answered(state: Performance) -> bool:
    return state.is_asking and not state.paused and bool(state.present) and not state.awaited


def _with_more_patience(state: Performance, turn: Turn) -> Performance:
    deadline = min(turn.now + _BETWEEN_PRESSES, state.closes)
    is_on_stage = state.phase in ("marvel", "finale") and turn.user in state.awaited
    return replace(state, deadline=deadline) if is_on_stage and deadline > state.deadline else state


def time_up(state: Performance, turn: Turn) -> Outcome:
    if state.shown_at is None:  # its board is still owed, and nobody has had their time
        return Outcome(wound(state, turn.now))
    if state.paused:
        return _new_board(replace(state, paused=False), turn.now)
    if state.stage == "joining":
        return stop(replace(state, deserted=True), turn)
    outcome = go_on(state, turn)
    after = outcome.state
    assert isinstance(after, Performance)
    # A reveal is owed to anyone who answered, even if they have gone.
    return stop(replace(state, deserted=True), turn) if after.is_asking and not after.present else outcome


def stop(state: Performance, turn: Turn) -> Outcome:
    return _new_board(replace(state, stopped=True), turn.now)


def by_hand(state: Performance) -> Performance:
    return replace(state, timed=False, paused=False)
