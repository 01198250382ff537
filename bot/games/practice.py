"""Private drills, as magician or assistant, on one message."""

from random import Random

from bot.games.protocol import Game, Move, Outcome, State, menu_rows, require_host
from bot.games.scores import Score
from bot.tricks import trick_for
from bot.tricks.protocol import Laid, Menu, Trick
from bot.ui.pieces import Pieces, code, named
from bot.ui.scenes import Row
from bot.ui.screens import Button, Screen
from engine import Convention, Layout

ROLES = ("magician", "assistant")


class Practice(State):
    kind = "practice"

    trick_key: str
    convention: Convention
    role: str
    hand: Pieces = ()
    row: Pieces = ()
    asked_at: float = 0
    path: str = ""
    hints: int = 0
    seconds: float = 0
    streak: int = 0

    @property
    def trick(self) -> Trick:
        return trick_for(self.trick_key, self.convention)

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
            return self.trick.explain_hand(self.hand)
        return self.trick.explain_row(self.row).steps


def start(host: int, role: str, trick: str, convention: Convention, now: float, rng: Random) -> Practice:
    return _dealt(Practice(host=host, trick_key=trick, convention=convention, role=role), now, rng)


def _dealt(state: Practice, now: float, rng: Random) -> Practice:
    hand = state.trick.deal(rng)
    row = rng.choice(state.trick.layouts(hand)).shown
    return state.next(hand=hand, row=row, asked_at=now, path="", hints=0)


def _press(state: Practice, move: Move) -> Outcome:
    require_host(state, move)
    state = state.changed(path=move.arg)
    attempt = state.attempt
    if isinstance(attempt, Menu):
        return Outcome(state)
    correct, seconds = attempt in state.trick.layouts(state.hand), max(0, move.now - state.asked_at)
    score = Score(state.host, state.trick_key, state.role, correct, state.hints > 0, seconds)
    streak = state.streak + (not state.hints) if correct else 0
    return Outcome(state.next(seconds=seconds, streak=streak), scores=(score,))


def _hint(state: Practice, move: Move) -> Outcome:
    require_host(state, move)
    return Outcome(state.changed(hints=int(move.arg)))


def _next(state: Practice, move: Move) -> Outcome:
    require_host(state, move)
    if move.arg != state.role:
        state = state.changed(role=move.arg, streak=0)
    return Outcome(_dealt(state, move.now, move.rng))


def _board(state: Practice) -> Screen:
    attempt = state.attempt
    title = f"### Practice as {state.role}: {state.trick.title.lower()}"
    return _question(state, title, attempt) if isinstance(attempt, Menu) else _verdict(state, title, attempt)


def _question(state: Practice, title: str, menu: Menu) -> Screen:
    if state.role == "assistant":
        task, scene = (
            f"Lay a row from this hand.\n{code(*state.hand)}",
            Row(state.hand, captions=menu.captions),
        )
    else:
        task, scene = (
            f"Name {state.trick.secret_words}.\n{code(*state.row)}",
            Row(state.row, state.trick.covered),
        )
    working = state.working
    hint = Button("Hint", "hint", str(state.hints + 1), disabled=state.hints >= len(working))
    so_far = [f"Your row so far: {code(*menu.laid)}"] if menu.laid else []
    prompt = "\n".join((*working[: state.hints], *so_far, menu.prompt))
    return Screen(f"{title}\n{task}", scene, prompt, menu_rows(menu, "press", state.path, hint))


def _verdict(state: Practice, title: str, attempt: Laid) -> Screen:
    trick, [other] = state.trick, set(ROLES) - {state.role}
    onward = [[Button("Next", "next", state.role, "primary"), Button(f"Practise as {other}", "next", other)]]
    answer = f"{code(*attempt.shown)}\nhiding {named(attempt.hidden)}"
    if attempt in trick.layouts(state.hand):
        record = "With a hint, so no record." if state.hints else f"{state.streak} in a row."
        return Screen(
            f"{title}\n{answer}", Row(*attempt), f"✅ **Right**, in {state.seconds:.1f} s. {record}", onward
        )
    if state.role == "assistant":
        diagnosis, row = trick.diagnose_row(state.hand, attempt), trick.arrange(state.hand).shown
    else:
        diagnosis, row = trick.diagnose_answer(state.row, attempt.hidden), state.row
    said = f"{code(*attempt.shown)}\nYou had it hiding {code(*attempt.hidden)}, in {state.seconds:.1f} s."
    text = f"{title}\n{said}\n❌ **Not quite.** {diagnosis}"
    return Screen(text, trick.explain_row(row).scene, "\n".join(state.working), onward)


GAME = Game(Practice, _board, {"press": _press, "hint": _hint, "next": _next}, private=True)
