"""Private drills, as magician or assistant, on one message."""

from dataclasses import dataclass, replace
from random import Random

from bot import commands
from bot.commands import Performer
from bot.commands.speech import Said
from bot.commands.vocabulary import Intent
from bot.games import rules
from bot.games.common import convention_note, how_button, menu_controls, stopping
from bot.games.game import Game, Move, Outcome, Turn
from bot.games.hearing import guessed_path, has_pieces, is_a_guess, laid_path, saying
from bot.games.scores import Score
from bot.games.state import Phase, State, StoredPieces
from bot.tricks import Trick, trick_for
from bot.tricks.menus import Menu
from bot.tricks.trick import Laid
from bot.ui.formatting import code, heading, lines, named, seconds, sentences
from bot.ui.scenes import Reveal, Row
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _
from engine import Convention, Layout

_OTHER_ROLE: dict[Performer, Performer] = {"magician": "assistant", "assistant": "magician"}
_PRAISE = (N_("Smooth!"), N_("You are a natural."), N_("I could not have done it better."))
_SWITCH_TO = {"magician": N_("Practise as magician"), "assistant": N_("Practise as assistant")}


@dataclass(frozen=True, kw_only=True)
class Practice(State):
    kind = "practice"

    trick_key: str
    convention: Convention
    role: Performer
    hand: StoredPieces = ()
    row: StoredPieces = ()
    asked_at: float = 0
    path: str = ""
    hints: int = 0
    seconds: float = 0
    streak: int = 0
    stopped: bool = False
    explained: bool = False  # the working has taken the place of the reveal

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
    return replace(state, hand=hand, row=row, asked_at=now, path="", hints=0, explained=False).next_step()


def _choose(state: Practice, turn: Turn) -> Outcome:
    state = replace(state, path=_typed_path(state, turn.text) if turn.typed else turn.arg)
    attempt = state.attempt
    if isinstance(attempt, Menu):
        return Outcome(state)
    correct, taken = attempt in state.trick.layouts(state.hand), max(0, turn.now - state.asked_at)
    score = Score(state.host, state.trick_key, state.role, correct, state.hints > 0, taken)
    streak = state.streak + (not state.hints) if correct else 0
    return Outcome(replace(state, seconds=taken, streak=streak).next_step(), scores=(score,))


def _typed_path(state: Practice, text: str) -> str:
    if state.role == "assistant":
        return laid_path(text, state.trick, state.hand, state.path)
    return guessed_path(text, state.trick.pick, state.path)


def _hears_an_answer(state: Practice, said: Said) -> bool:
    if state.role == "assistant":
        return said.addressed and has_pieces(said, state.trick)
    return said.addressed and is_a_guess(said, state.trick.pick)


def _is_private(state: Practice) -> Screen:
    return Screen(_("Your drill is private, so answer it with its own buttons."))


def _stop(state: Practice, turn: Turn) -> Outcome:
    return Outcome(replace(state, stopped=True).next_step())


def _hint(state: Practice, turn: Turn) -> Outcome:
    return Outcome(replace(state, hints=state.hints + 1 if turn.typed else int(turn.arg)))


def _explain(state: Practice, turn: Turn) -> Outcome:
    return Outcome(replace(state, explained=True))


def _next(state: Practice, turn: Turn) -> Outcome:
    if turn.arg not in ("", state.role):
        state = replace(state, role=_OTHER_ROLE[state.role], streak=0)
    return Outcome(_dealt(state, turn.now, turn.rng))


CHOOSE = Move(
    "press", apply=_choose, by=rules.host, phases=["asking"], hears=_hears_an_answer, in_public=_is_private
)
HINT = Move(
    "hint",
    apply=_hint,
    by=rules.host,
    phases=["asking"],
    hears=saying(Intent.HINT, Intent.HOW),
    in_public=_is_private,
)
NEXT = Move(
    "next",
    apply=_next,
    by=rules.host,
    phases=["answered"],
    hears=saying(Intent.AGAIN, Intent.NEXT),
    in_public=_is_private,
)
HOW = Move(
    "how", apply=_explain, by=rules.host, phases=["answered"], hears=saying(Intent.HOW), in_public=_is_private
)
STOP = stopping(_stop, by=rules.host)


def _board(state: Practice) -> Screen:
    if state.stopped:
        return Screen(_("Practice is over. Well done!"), controls=[[state.command.button(_("Practice"))]])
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
    hint = Button(_("Hint"), HINT, str(state.hints + 1), disabled=state.hints >= len(working))
    so_far = _("Your row so far: {row}", row=code(*menu.laid)) if menu.laid else ""
    prompt = lines(*working[: state.hints], so_far, menu.prompt)
    text = lines(title, task, code(*scene.pieces), convention_note(state.trick))
    return Screen(text, scene, prompt, menu_controls(menu, CHOOSE, state.path, hint))


def _verdict(state: Practice, title: str, attempt: Laid) -> Screen:
    trick, other, time = state.trick, _OTHER_ROLE[state.role], seconds(state.seconds)
    onward = [Button(_("Next"), NEXT, state.role, "primary"), Button(_SWITCH_TO[other](), NEXT, other)]
    if attempt in trick.layouts(state.hand):
        right, scene = attempt, Reveal(attempt.hidden, attempt.shown, verdict="hit")
        record = (
            _("With a hint, so no record.") if state.hints else _("{count} in a row.", count=state.streak)
        )
        hiding = _("It hides ||{secret}.||", secret=named(attempt.hidden))
        said = lines(hiding, sentences(_("✅ **Right**, in {time}.", time=time), record, state.say(_PRAISE)))
        working: tuple[str, ...] = trick.explain_row(right.shown).steps if state.explained else ()
    else:
        right, diagnosis = _correction(state, attempt)
        scene = Reveal(right.hidden, right.shown, attempt.hidden, "miss")
        had = _("You had it hiding {secret}, in {time}.", secret=code(*attempt.hidden), time=time)
        said, working = lines(had, sentences(_("❌ **Not quite.**"), diagnosis)), state.working
    text = lines(title, code(*attempt.shown), said)
    if state.explained:
        return Screen(text, trick.explain_row(right.shown).scene, lines(*working), [onward])
    return Screen(text, scene, lines(*working), [[*onward, how_button(HOW)]])


def _correction(state: Practice, attempt: Laid) -> tuple[Laid, str]:
    trick = state.trick
    if state.role == "assistant":
        return trick.closest_layout(state.hand, *attempt), trick.diagnose_row(state.hand, attempt)
    return Layout(state.row, trick.identify(state.row)), trick.diagnose_answer(state.row, attempt.hidden)


GAME = Game(Practice, _board, [CHOOSE, HINT, NEXT, HOW, STOP], STOP, private=True)
