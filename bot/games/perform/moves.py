"""Joining a show, and the host's say in it."""

from dataclasses import replace

from bot.commands.phrases import Meaning
from bot.games import rules
from bot.games.common import BRING_BACK, stopping
from bot.games.game import Move, Outcome, Turn
from bot.games.hearing import saying
from bot.games.perform import notes, pacing
from bot.games.perform.state import Performance
from bot.games.state import OPEN, Phase
from bot.ui.screens import Screen
from bot.ui.translation import N_, _

WAS_STOPPED = N_("This game was stopped.")

_PARTS: tuple[Phase, ...] = ("sandwich", "liar", "marvel", "finale")


def _join(state: Performance, turn: Turn) -> Outcome:
    """The board is their receipt, unless it has shown them in already."""
    joined = state.attended_by(turn.user)
    if joined is state:
        return Outcome(state, Screen(_("You are in!")))
    return Outcome(pacing.wound(joined, turn.now) if state.stage == "joining" else joined, paced=True)


def _start(state: Performance, turn: Turn) -> Outcome:
    """A host with an audience may only be speaking, and so is not waited for until they play."""
    return pacing.next_part(state if state.audience else state.attended_by(turn.user), turn)


def _may_go_on(state: Performance, turn: Turn) -> None:
    """Where there is no clock, the audience is never left waiting for a host who has gone."""
    if state.timed or turn.now < state.deadline:
        rules.host_or_moderator(state, turn)


def _next(state: Performance, turn: Turn) -> Outcome:
    return pacing.go_on(state.still_here(turn.user), turn)


def _pause(state: Performance, turn: Turn) -> Outcome:
    return Outcome(pacing.wound(replace(state, paused=state.timed), turn.now))


def _resume(state: Performance, turn: Turn) -> Outcome:
    state = replace(state, paused=False)
    return pacing.go_on(state, turn) if pacing.is_answered(state) else Outcome(pacing.wound(state, turn.now))


def _stop(state: Performance, turn: Turn) -> Outcome:
    """Its button is only on private messages."""
    receipt = None if turn.typed else Screen(WAS_STOPPED())
    return replace(pacing.stop(state, turn), reply=receipt, replaces=not turn.typed)


def _notes(state: Performance, turn: Turn) -> Outcome:
    return Outcome(state, notes.screen(state), replaces=bool(turn.arg))


def _keep_or_tell(state: Performance, turn: Turn) -> Outcome:
    choice, _dot, in_the_notes = turn.arg.partition(".")
    state = replace(state, keeps_the_secret=choice == notes.KEEP)
    return Outcome(state, notes.screen(state), replaces=True) if in_the_notes else Outcome(state)


JOIN = Move("join", apply=_join, by=rules.anyone, phases=OPEN, any_step=True)
START = Move("start", apply=_start, by=rules.host_or_moderator, phases=["joining"])
NEXT = Move("next", apply=_next, by=_may_go_on, phases=_PARTS, hears=saying(Meaning.NEXT))
SKIP = Move("skip", apply=pacing.next_part, by=rules.host_or_moderator, phases=_PARTS)
PAUSE = Move("pause", apply=_pause, by=rules.host_or_moderator, phases=_PARTS, any_step=True)
RESUME = Move("resume", apply=_resume, by=rules.host_or_moderator, phases=_PARTS, any_step=True)
STOP = stopping(_stop, by=rules.host_or_moderator)
NOTES = Move(notes.OPEN.name, apply=_notes, by=notes.only_for_the_host, phases=OPEN, any_step=True)
SECRET = Move(notes.SECRET.name, apply=_keep_or_tell, by=rules.host, phases=notes.UNTOLD, any_step=True)
MOVES = (JOIN, START, NEXT, SKIP, PAUSE, RESUME, STOP, NOTES, SECRET, BRING_BACK)
