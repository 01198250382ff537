"""Taking a turn. Each person works on one private message, so the channel gains none."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.commands.phrases import Meaning
from bot.commands.speech import Said
from bot.games.drills.exercise import Exercise, question
from bot.games.game import Outcome, Turn
from bot.games.hearing import is_a_guess
from bot.games.pairs.pair import Pair
from bot.games.scores import Score
from bot.games.state import State
from bot.tricks import Trick
from bot.tricks.menus import Menu
from bot.ui.custom_ids import Action
from bot.ui.formatting import code, heading, lines, mention, named, sentences
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _

TAKE_TURN = Action("turn")  # each game has a move of this name
IN_PLACE = "next"  # its argument on a private message, which the answer replaces

POINTS_TO = N_("As laid, it points to ||{secret}.||")
WHERE_IT_POINTS = N_("Where the row points")

_TITLES = {"assistant": N_("You are the assistant"), "magician": N_("You are the magician")}


class Progress(NamedTuple):
    pair: Pair
    screen: Screen
    finished: Exercise | None = None  # by this very press
    score: Score | None = None

    def outcome(self, state: State, turn: Turn) -> Outcome:
        scores = (self.score,) if self.score else ()
        return Outcome(state, self.screen, bool(turn.arg), same_board=not scores, scores=scores)


def take_turn(pair: Pair, trick: Trick, turn: Turn, *while_waiting: Button, test: str = "") -> Progress:
    """A `test` has that title, and no hints."""
    if again := verdict_again(pair, trick, turn):
        return Progress(pair, again)
    if turn.user != pair.awaited:
        text = _(
            "It is {partner}'s turn. Press **My turn** again in a moment.", partner=mention(pair.awaited)
        )
        return Progress(pair, Screen(text, controls=[[turn_button(TAKE_TURN, IN_PLACE), *while_waiting]]))
    task = _pressed(pair.task or pair.new_task(trick, turn.now, turn.rng), turn.arg)
    note = _("Your partner went on without you, so now you play with me.") if pair.deserted else ""
    pair = replace(pair, active_at=turn.now, deserted=False)
    if isinstance(task.attempt(trick), Menu):
        screen = _question(task, trick, heading(test or _TITLES[task.role]()), with_hints=not test)
        return Progress(replace(pair, task=task), screen.noted(note))
    taken = max(0, turn.now - task.asked_at)
    score = Score(turn.user, trick.key, task.role, task.is_right(trick), task.hints > 0, taken)
    return Progress(pair.after(task), _verdict(task, trick), task, score)


def verdict_again(pair: Pair, trick: Trick, turn: Turn) -> Screen | None:
    """For a second press on a menu that has had its answer."""
    number = turn.arg.partition(".")[0]
    task = pair.finished(int(number)) if number.isdecimal() else None
    return _verdict(task, trick) if task else None


def _question(task: Exercise, trick: Trick, title: str, with_hints: bool) -> Screen:
    """Each button's argument is NUMBER.HINTS.PATH: the task as that press leaves it."""
    hinted, is_spent = f"{task.number}.{task.hints + 1}.{task.path}", task.hints >= len(task.working(trick))
    hint = [Button(_("Hint"), TAKE_TURN, hinted, disabled=is_spent)] if with_hints else []
    return question(task, trick, title, TAKE_TURN, *hint, prefix=f"{task.number}.{task.hints}.")


def _verdict(task: Exercise, trick: Trick) -> Screen:
    """A magician hears where the row points, which claims nothing of the hand and tells on no classmate."""
    (row, secret), is_laid = task.answer(trick), task.role == "assistant"
    if task.is_right(trick):
        meaning = N_("It hides ||{secret}.||") if is_laid else POINTS_TO
        said, working = sentences(_("✅ **Right.**"), meaning(secret=named(secret))), ""
    else:
        said = lines(_("You had it hiding {secret}.", secret=code(*secret)), task.correction(trick))
        working = lines(*task.working(trick))
    scene = replace(task.reveal(trick), caption="" if is_laid else WHERE_IT_POINTS())
    # Not called Next, which in a class is the teacher's.
    onward = Button(_("Continue"), TAKE_TURN, IN_PLACE, "primary")
    return Screen(lines(code(*row), working), scene, said, [[onward]])


def _pressed(task: Exercise, arg: str) -> Exercise:
    match arg.split("."):
        case [number, hints, path] if int(number) == task.number:
            return replace(task, hints=max(task.hints, int(hints)), path=path)
    return task


def turn_button(action: Action, arg: str = "") -> Button:
    return Button(_("My turn"), action, arg, "primary")


def hears_an_answer(pairs: Iterable[Pair], trick: Trick, said: Said) -> bool:
    """One card, a call for a hint, or cards that somebody is working on. Others are not for this game."""
    if said.meaning is Meaning.HINT or is_a_guess(said, trick.pick):
        return True
    typed = set(said.readings[0] if said.readings and (said.is_row or said.cards.sure) else ())
    return bool(typed) and any(pair.task and typed <= set(pair.task.pieces) for pair in pairs)


def point_to_the_button(state: State) -> Screen:
    text = _("Not out loud! Press **My turn**, where nobody can watch you work.")
    return Screen(text, controls=[[turn_button(TAKE_TURN)]])


def whose_turn(pair: Pair) -> str:
    if pair.has_the_bot:
        return _("**{player}** plays with me.", player=mention(pair.awaited))
    if pair.role == "assistant":
        sentence = N_("**{assistant}** lays a row for {magician}.")
    elif pair.finished(pair.turns - 1):
        sentence = N_("**{magician}** reads the row that {assistant} laid.")
    else:  # the row was there before its assistant took the seat
        sentence = N_("**{magician}** reads a row, and then lays one for {assistant}.")
    return sentence(assistant=mention(pair.assistant), magician=mention(pair.magician))
