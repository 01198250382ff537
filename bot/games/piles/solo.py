"""A pile game for one player, on one message that changes."""

from dataclasses import dataclass, replace
from random import Random

from bot import commands
from bot.commands.phrases import Meaning
from bot.games import rules
from bot.games.common import explaining, how_button, stop_button, stopping
from bot.games.game import Game, Move, Outcome, Turn
from bot.games.hearing import is_a_dispute, saying
from bot.games.piles.dispute import dispute
from bot.games.piles.methods import Liar, Method, MethodName, PileCommand, Sandwich
from bot.games.piles.question import hears_a_pile, pile_buttons, pile_meant
from bot.games.piles.verdict import verdict
from bot.games.state import OVER, Phase, State, StoredCards
from bot.tricks.lesson import Explanation
from bot.tricks.menus import pick_card
from bot.tricks.piles import pile_lines
from bot.tricks.trick import deal_cards
from bot.ui.formatting import heading, lines, mention
from bot.ui.scenes import Piles
from bot.ui.screens import Button, Refusal, Screen
from bot.ui.translation import _
from engine import LiarTrick, PileTrick


@dataclass(frozen=True, kw_only=True)
class Solo(State):
    kind = "sandwich"

    method_name: MethodName = "sandwich"
    cards: StoredCards
    position: int | None = None
    answers: tuple[int, ...] = ()
    stopped: bool = False
    disputed: bool = False  # they have been asked which card it really was

    @property
    def method(self) -> Method:
        return Liar(self.cards) if self.method_name == "liar" else Sandwich(self.cards, self.position)

    @property
    def phase(self) -> Phase:
        if self.stopped:
            return "stopped"
        return "revealed" if len(self.answers) == self.method.rounds else "asking"

    @property
    def command(self) -> PileCommand:
        return self.method.command(everyone=False)


def start(host: int, command: PileCommand, rng: Random) -> Solo:
    if isinstance(command, commands.Liar):
        return Solo(host=host, method_name="liar", cards=deal_cards(rng, LiarTrick(command.size).size))
    cards = deal_cards(rng, PileTrick(command.size, command.position).size)
    return Solo(host=host, cards=cards, position=command.position)


def _answer(state: Solo, turn: Turn) -> Outcome:
    pile = pile_meant(turn, state.method.deals(state.answers)[-1])
    return Outcome(replace(state, answers=(*state.answers, pile)).next_step())


def _undo(state: Solo, turn: Turn) -> Outcome:
    if not state.answers:
        raise Refusal(_("There is nothing to undo yet."))
    return Outcome(replace(state, answers=state.answers[:-1], disputed=False).next_step())


def _play_again(state: Solo, turn: Turn) -> Outcome:
    cards = deal_cards(turn.rng, len(state.cards))
    return Outcome(replace(state, cards=cards, answers=(), stopped=False, disputed=False).next_step())


def _dispute(state: Solo, turn: Turn) -> Outcome:
    reply = dispute(turn, DISPUTE, state.method, state.answers)
    return Outcome(
        replace(state, disputed=bool(reply.controls)), reply, replaces=bool(turn.arg), same_board=True
    )


def _stop(state: Solo, turn: Turn) -> Outcome:
    return Outcome(replace(state, stopped=True).next_step())


def _explain(state: Solo) -> Explanation:
    return state.method.explain(state.answers)


ANSWER = Move("pile", apply=_answer, by=rules.player, phases=["asking"], hears=hears_a_pile)
PLAY_AGAIN = Move("again", apply=_play_again, by=rules.player, phases=OVER)
UNDO = Move("undo", apply=_undo, by=rules.player, phases=["asking", "revealed"], hears=saying(Meaning.UNDO))
START_OVER = Move(
    "over", apply=_play_again, by=rules.player, phases=["asking"], hears=saying(Meaning.START_OVER)
)
STOP = stopping(_stop, by=rules.player_or_moderator)
DISPUTE = Move(
    "wrong",
    apply=_dispute,
    by=rules.player,
    phases=["revealed"],
    hears=lambda state, said: is_a_dispute(said, pick_card, state.disputed),
)
HOW, SHARE = explaining(_explain, by=rules.player)


def _board(state: Solo) -> Screen:
    method, player = state.method, mention(state.host)
    if not state.over:
        return _question(state, method)
    title, again = heading(method.words.title()), Button(_("Play again"), PLAY_AGAIN)
    if state.stopped:
        return Screen(
            lines(title, _("The game for {player} was stopped.", player=player)), controls=[[again]]
        )
    result = verdict(state, method, state.answers, DISPUTE)
    onward = [method.harder(everyone=False), again] if result.scene else [replace(again, style="primary")]
    controls = [onward, [how_button(HOW), *result.buttons, Button(_("Undo"), UNDO)]]
    return replace(result, text=lines(title, f"{player} {result.text}"), controls=controls)


def _question(state: Solo, method: Method) -> Screen:
    dealt, player = method.deals(state.answers)[-1], mention(state.host)
    title = method.words.question(number=len(state.answers) + 1, count=method.rounds)
    if state.answers:
        opening = lines(state.say(method.words.dealing_again), method.reminder())
        question = _("{player}, which pile is your card in now?", player=player)
    else:
        opening, question = method.opening(), _("{player}, which pile is your card in?", player=player)
    second_thoughts = [Button(_("Undo"), UNDO), Button(_("Start over"), START_OVER)] if state.answers else []
    return Screen(
        lines(heading(title), pile_lines(dealt)),
        Piles(dealt),
        lines(opening, question),
        [pile_buttons(dealt, ANSWER), [*second_thoughts, stop_button(STOP)]],
    )


GAME = Game(Solo, _board, [ANSWER, UNDO, START_OVER, PLAY_AGAIN, STOP, DISPUTE, HOW, SHARE], STOP)
