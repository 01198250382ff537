"""The pile trick for one player, on one message that changes."""

from dataclasses import dataclass, replace
from random import Random

from bot import commands
from bot.games import rules
from bot.games.common import explaining, how_button, stop_button
from bot.games.game import Game, Move, Outcome, Turn
from bot.games.state import OPEN, OVER, Phase, State, StoredCards
from bot.tricks import piles
from bot.tricks.teaching import Explanation
from bot.tricks.trick import deal_cards
from bot.ui.formatting import code, heading, lines, mention, named, ordinal, sentences
from bot.ui.pieces import BACK
from bot.ui.scenes import Lineup, Piles
from bot.ui.screens import Button, Refusal, Screen
from bot.ui.translation import _
from engine import PileTrick


@dataclass(frozen=True, kw_only=True)
class PileGame(State):
    asked_at: float  # a typed answer goes to the newest question


@dataclass(frozen=True, kw_only=True)
class Sandwich(PileGame):
    kind = "sandwich"

    cards: StoredCards
    position: int | None = None
    answers: tuple[int, ...] = ()
    stopped: bool = False

    @property
    def trick(self) -> PileTrick:
        return PileTrick(len(self.cards), self.position)

    @property
    def phase(self) -> Phase:
        if self.stopped:
            return "stopped"
        return "revealed" if len(self.answers) == self.trick.rounds else "asking"

    @property
    def command(self) -> commands.Sandwich:
        return commands.Sandwich(size=len(self.cards))


def start(host: int, size: int, position: int | None, now: float, rng: Random) -> Sandwich:
    trick = PileTrick(size, position)
    return Sandwich(host=host, cards=deal_cards(rng, trick.size), position=position, asked_at=now)


def pile_number(arg: str) -> int:
    """From 0."""
    if arg not in ("1", "2", "3"):
        raise Refusal(_("There are three piles: answer 1, 2 or 3."))
    return int(arg) - 1


def _answer(state: Sandwich, turn: Turn) -> Outcome:
    answers = (*state.answers, pile_number(turn.arg))
    return Outcome(replace(state, answers=answers, asked_at=turn.now).next_step())


def _play_again(state: Sandwich, turn: Turn) -> Outcome:
    cards = deal_cards(turn.rng, len(state.cards))
    return Outcome(replace(state, cards=cards, answers=(), asked_at=turn.now, stopped=False).next_step())


def _stop(state: Sandwich, turn: Turn) -> Outcome:
    return Outcome(replace(state, stopped=True).next_step())


def _explain(state: Sandwich) -> Explanation:
    return piles.explain(state.trick, state.cards, state.answers)


ANSWER = Move("pile", apply=_answer, by=rules.player, phases=["asking"])
PLAY_AGAIN = Move("again", apply=_play_again, by=rules.player, phases=OVER)
STOP = Move("stop", apply=_stop, by=rules.player_or_moderator, phases=OPEN, any_step=True)
HOW, SHARE = explaining(_explain, by=rules.player)


def _board(state: Sandwich) -> Screen:
    if not state.over:
        return _question(state)
    trick, player, title = state.trick, mention(state.host), heading(_("The sandwich"))
    again = Button(_("Play again"), PLAY_AGAIN, style="primary")
    if state.stopped:
        return Screen(
            lines(title, _("The game for {player} was stopped.", player=player)), controls=[[again]]
        )
    card = trick.find(state.cards, state.answers)
    lineup = (card if place == trick.position else BACK for place in range(1, trick.size + 1))
    turning = _(
        "I lay out all {size}, and turn over the {place}.", size=trick.size, place=ordinal(trick.position)
    )
    return Screen(
        lines(title, turning, code(*lineup)),
        Lineup(trick.size, trick.position, card),
        _("{player}, you were thinking of {card}.", player=player, card=named([card])),
        [[again, how_button(HOW)]],
    )


def _question(state: Sandwich) -> Screen:
    trick, player = state.trick, mention(state.host)
    dealt, number = trick.piles(state.cards, state.answers), len(state.answers) + 1
    title = _("The sandwich: question {number} of {count}", number=number, count=trick.rounds)
    if state.answers:
        opening = _("I gather the piles and deal again. Keep the same card.")
        prompt = _("{player}, which pile is your card in now?", player=player)
    else:
        promise = _("It will end up {place}, as you asked.", place=ordinal(trick.position))
        opening = sentences(
            _("Think of any one card, and keep it to yourself."), promise if state.position else ""
        )
        prompt = _("{player}, which pile is your card in?", player=player)
    answers = [Button(_("Pile {number}", number=pile), ANSWER, pile, "primary") for pile in "123"]
    text = lines(heading(title), opening, piles.pile_lines(dealt))
    return Screen(text, Piles(dealt), prompt, [[*answers, stop_button(STOP)]])


GAME = Game(Sandwich, _board, [ANSWER, PLAY_AGAIN, STOP, HOW, SHARE])
