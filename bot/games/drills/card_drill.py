"""Private drills, as magician or assistant, on one message."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from bot import commands
from bot.commands import Performer
from bot.commands.speech import Said
from bot.games.common import SHOW_GAME, convention_note, how_button
from bot.games.drills.common import HINT, HOW, STOP, Drill, choosing, farewell, hint_button, moving_on, praise
from bot.games.drills.exercise import Exercise, question
from bot.games.game import Game, Outcome, Turn
from bot.games.hearing import guessed_path, has_pieces, is_a_guess, laid_path
from bot.games.state import Phase, StoredPieces
from bot.tricks import Trick, trick_for
from bot.tricks.menus import Menu
from bot.ui.formatting import code, heading, lines, named, seconds, sentences, small_print
from bot.ui.pieces import Pieces
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _
from engine import Convention
from engine.errors import ImpossibleRowError

_OTHER_ROLE: dict[Performer, Performer] = {"magician": "assistant", "assistant": "magician"}
_SWITCH_TO = {"magician": N_("Practise as magician"), "assistant": N_("Practise as assistant")}


@dataclass(frozen=True, kw_only=True)
class CardDrill(Drill):
    kind = "practice"

    convention: Convention
    role: Performer
    hand: StoredPieces = ()
    row: StoredPieces = ()
    outdated: bool = False  # the host changed their convention while this question was open

    @property
    def scored_role(self) -> str:
        return self.role

    @property
    def trick(self) -> Trick:
        return trick_for(self.trick_key, self.convention)

    @property
    def phase(self) -> Phase:
        if self.stopped:
            return "stopped"
        return "asking" if isinstance(self.task.attempt(self.trick), Menu) else "answered"

    @property
    def command(self) -> commands.Practice:
        return commands.Practice(self.role, type(self.trick))

    @property
    def task(self) -> Exercise:
        pieces = self.hand if self.role == "assistant" else self.row
        return Exercise(self.step, self.role, pieces, self.asked_at, self.path, self.hints)

    def trick_that_laid(self, row: Pieces) -> Trick | None:
        return self.trick if row == self.row else None


def start(
    host: int, command: commands.Practice, convention: Convention, now: float, rng: Random
) -> CardDrill:
    state = CardDrill(host=host, trick_key=command.trick.key, convention=convention, role=command.role)
    return _dealt(state, now, rng)


def _dealt(state: CardDrill, now: float, rng: Random) -> CardDrill:
    hand = state.trick.deal(rng)
    row = rng.choice(state.trick.layouts(hand)).shown
    return replace(state, hand=hand, row=row, outdated=False).asked(now)


def _choose(state: CardDrill, turn: Turn) -> Outcome:
    state = replace(state, path=_typed_path(state, turn.pieces) if turn.pieces else turn.arg)
    if state.phase == "asking":
        return Outcome(state)
    current, is_right = (
        replace(state, convention=turn.conventions[state.host]),
        state.task.is_right(state.trick),
    )
    # An answer that is right in a convention taken up since the deal is right too.
    with suppress(ImpossibleRowError):
        if not is_right and current.task.is_right(current.trick):
            return current.marked(True, turn.now)
    state = replace(state, outdated=current.trick.house_rules != state.trick.house_rules)
    return state.marked(is_right, turn.now)


def _typed_path(state: CardDrill, pieces: Pieces) -> str:
    if state.role == "assistant":
        return laid_path(pieces, state.trick, state.hand, state.path)
    return guessed_path(pieces, state.trick.pick, state.path)


def _hears_an_answer(state: CardDrill, said: Said) -> bool:
    if state.role == "assistant":
        return said.addressed and not said.meaning and has_pieces(said, state.trick)
    return said.addressed and is_a_guess(said, state.trick.pick)


def _next(state: CardDrill, turn: Turn) -> Outcome:
    role = state.role if turn.arg in ("", state.role) else _OTHER_ROLE[state.role]
    state = replace(state, role=role, convention=turn.conventions[state.host])
    return Outcome(_dealt(state, turn.now, turn.rng))


CHOOSE = replace(choosing(_choose, _hears_an_answer), needs_conventions=True)
NEXT = replace(moving_on(_next), needs_conventions=True)


def _board(state: CardDrill) -> Screen:
    if state.stopped:
        return farewell(state)
    task, trick = state.task, state.trick
    title = heading(
        trick.words.practice_as_assistant()
        if state.role == "assistant"
        else trick.words.practice_as_magician()
    )
    if state.phase == "asking":
        return question(task, trick, title, CHOOSE, hint_button(state, len(task.working(trick))))
    return _verdict(state, title)


def _verdict(state: CardDrill, title: str) -> Screen:
    task, trick, other = state.task, state.trick, _OTHER_ROLE[state.role]
    answer = task.answer(trick)
    onward = [Button(_("Next"), NEXT, state.role, "primary"), Button(_SWITCH_TO[other](), NEXT, other)]
    if task.is_right(trick):
        said = lines(_("It hides ||{secret}.||", secret=named(answer.hidden)), praise(state))
        working = trick.explain_row(answer.shown).steps if state.explained else ()
    else:
        had = _(
            "You had it hiding {secret}, in {time}.", secret=code(*answer.hidden), time=seconds(state.seconds)
        )
        said, working = lines(had, task.correction(trick)), task.working(trick)
    text = lines(title, code(*answer.shown), "" if state.outdated else convention_note(trick))
    said = lines(said, _old_rules(trick) if state.outdated else "")
    if state.explained:
        scene = trick.explain_row(task.solution(trick).shown).scene
        return Screen(lines(text, said), scene, lines(*working), [onward])
    return Screen(lines(text, *working), task.reveal(trick), said, [[*onward, how_button(HOW)]])


def _old_rules(trick: Trick) -> str:
    change = _("I dealt this before you changed your convention, and **Next** takes up the new one.")
    return small_print(sentences(change, _("These were its rules."), trick.house_rules))


GAME = Game(CardDrill, _board, [CHOOSE, HINT, NEXT, HOW, STOP, SHOW_GAME], STOP, private=True)
