"""Private drills, as magician or assistant, on one message."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from bot import commands
from bot.commands import Performer
from bot.commands.speech import Said
from bot.games.common import convention_note, how_button, menu_controls
from bot.games.drill import HINT, HOW, STOP, Drill, choosing, farewell, hint_button, moving_on, praise
from bot.games.game import Game, Outcome, Turn
from bot.games.hearing import guessed_path, has_pieces, is_a_guess, laid_path
from bot.games.state import Phase, StoredPieces
from bot.tricks import Trick, trick_for
from bot.tricks.menus import Menu
from bot.tricks.trick import Laid
from bot.ui.formatting import code, heading, lines, named, seconds, sentences, small_print
from bot.ui.scenes import Reveal, Row
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _
from engine import Convention, Layout
from engine.errors import ImpossibleRowError

_OTHER_ROLE: dict[Performer, Performer] = {"magician": "assistant", "assistant": "magician"}
_SWITCH_TO = {"magician": N_("Practise as magician"), "assistant": N_("Practise as assistant")}


@dataclass(frozen=True, kw_only=True)
class Practice(Drill):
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
        return "asking" if isinstance(self.attempt, Menu) else "answered"

    @property
    def command(self) -> commands.Practice:
        return commands.Practice(self.role, type(self.trick))

    @property
    def attempt(self) -> Menu | Laid:
        """The next menu, or the answer as the layout that it amounts to."""
        if self.role == "assistant":
            return self.trick.lay(self.hand, self.path)
        picked = self.trick.pick(self.path)
        return picked if isinstance(picked, Menu) else Layout(self.row, picked)

    @property
    def is_right(self) -> bool:
        return self.attempt in self.trick.layouts(self.hand)

    @property
    def working(self) -> tuple[str, ...]:
        if self.role == "assistant":
            attempt = self.attempt
            done = (attempt.laid, attempt.held) if isinstance(attempt, Menu) else attempt
            return self.trick.explain_hand(self.hand, *done)
        return self.trick.explain_row(self.row).steps


def start(host: int, command: commands.Practice, convention: Convention, now: float, rng: Random) -> Practice:
    state = Practice(host=host, trick_key=command.trick.key, convention=convention, role=command.role)
    return _dealt(state, now, rng)


def _dealt(state: Practice, now: float, rng: Random) -> Practice:
    hand = state.trick.deal(rng)
    row = rng.choice(state.trick.layouts(hand)).shown
    return replace(state, hand=hand, row=row, outdated=False).asked(now)


def _choose(state: Practice, turn: Turn) -> Outcome:
    state = replace(state, path=_typed_path(state, turn.text) if turn.typed else turn.arg)
    if isinstance(state.attempt, Menu):
        return Outcome(state)
    # An answer that is right in a convention taken up since the deal is right too.
    current = _in_convention(state, turn.conventions[state.host])
    if not state.is_right and current.is_right:
        return current.marked(True, turn.now)
    state = replace(state, outdated=current.trick.house_rules != state.trick.house_rules)
    return state.marked(state.is_right, turn.now)


def _in_convention(state: Practice, convention: Convention) -> Practice:
    """The same question, though its row may now hide another card."""
    changed = replace(state, convention=convention)
    if state.role == "magician" and changed.trick.house_rules != state.trick.house_rules:
        with suppress(ImpossibleRowError):
            return replace(changed, hand=state.row + changed.trick.identify(state.row))
    return changed


def _typed_path(state: Practice, text: str) -> str:
    if state.role == "assistant":
        return laid_path(text, state.trick, state.hand, state.path)
    return guessed_path(text, state.trick.pick, state.path)


def _hears_an_answer(state: Practice, said: Said) -> bool:
    if state.role == "assistant":
        return said.addressed and has_pieces(said, state.trick)
    return said.addressed and is_a_guess(said, state.trick.pick)


def _next(state: Practice, turn: Turn) -> Outcome:
    role = state.role if turn.arg in ("", state.role) else _OTHER_ROLE[state.role]
    state = replace(state, role=role, convention=turn.conventions[state.host])
    return Outcome(_dealt(state, turn.now, turn.rng))


CHOOSE = replace(choosing(_choose, _hears_an_answer), needs_conventions=True)
NEXT = replace(moving_on(_next), needs_conventions=True)


def _board(state: Practice) -> Screen:
    if state.stopped:
        return farewell(state)
    attempt, words = state.attempt, state.trick.words
    title = heading(
        words.practice_as_assistant() if state.role == "assistant" else words.practice_as_magician()
    )
    return _question(state, title, attempt) if isinstance(attempt, Menu) else _verdict(state, title, attempt)


def _question(state: Practice, title: str, menu: Menu) -> Screen:
    if state.role == "assistant":
        task, scene = _("Lay a row from this hand."), Row(state.hand, captions=menu.captions)
    else:
        task, scene = state.trick.words.name_it(), Row(state.row, state.trick.covered)
    working = state.working
    hint = hint_button(state, len(working))
    so_far = _("Your row so far: {row}", row=code(*menu.laid)) if menu.laid else ""
    prompt = lines(*working[: state.hints], so_far, menu.prompt)
    text = lines(title, task, code(*scene.pieces), convention_note(state.trick))
    return Screen(text, scene, prompt, menu_controls(menu, CHOOSE, state.path, hint))


def _verdict(state: Practice, title: str, attempt: Laid) -> Screen:
    trick, other, time = state.trick, _OTHER_ROLE[state.role], seconds(state.seconds)
    onward = [Button(_("Next"), NEXT, state.role, "primary"), Button(_SWITCH_TO[other](), NEXT, other)]
    if state.is_right:
        right, scene = attempt, Reveal(attempt.hidden, attempt.shown, verdict="hit")
        said = lines(_("It hides ||{secret}.||", secret=named(attempt.hidden)), praise(state))
        working: tuple[str, ...] = trick.explain_row(right.shown).steps if state.explained else ()
    else:
        right, diagnosis = _correction(state, attempt)
        scene = Reveal(right.hidden, right.shown, attempt.hidden, "miss")
        had = _("You had it hiding {secret}, in {time}.", secret=code(*attempt.hidden), time=time)
        said, working = lines(had, sentences(_("❌ **Not quite.**"), diagnosis)), state.working
    text = lines(title, code(*attempt.shown), said, _marked_in(state))
    if state.explained:
        return Screen(text, trick.explain_row(right.shown).scene, lines(*working), [onward])
    return Screen(text, scene, lines(*working), [[*onward, how_button(HOW)]])


def _marked_in(state: Practice) -> str:
    if not state.outdated:
        return convention_note(state.trick)
    change = _("I dealt this before you changed your convention, and **Next** takes up the new one.")
    return small_print(sentences(change, _("These were its rules."), state.trick.house_rules))


def _correction(state: Practice, attempt: Laid) -> tuple[Laid, str]:
    trick = state.trick
    if state.role == "assistant":
        return trick.closest_layout(state.hand, *attempt), trick.diagnose_row(state.hand, attempt)
    return Layout(state.row, trick.identify(state.row)), trick.diagnose_answer(state.row, attempt.hidden)


GAME = Game(Practice, _board, [CHOOSE, HINT, NEXT, HOW, STOP], STOP, private=True)
