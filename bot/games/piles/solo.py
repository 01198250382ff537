"""The pile trick for one player, on one message that changes."""

from dataclasses import dataclass, replace
from random import Random

from bot import commands
from bot.games import rules
from bot.games.common import explaining, how_button, stop_button, stopping
from bot.games.game import Game, Move, Outcome, Turn
from bot.games.piles.dispute import dispute, is_a_dispute
from bot.games.piles.question import hears_a_pile, pile_buttons, pile_meant
from bot.games.state import OVER, Phase, State, StoredCards
from bot.tricks import piles
from bot.tricks.piles.no_fit import explain_nothing_fits
from bot.tricks.teaching import Explanation
from bot.tricks.trick import deal_cards
from bot.ui.formatting import code, heading, lines, mention, named, ordinal, sentences
from bot.ui.pieces import BACK
from bot.ui.scenes import Lineup, Piles
from bot.ui.screens import Button, Screen
from bot.ui.translation import _
from engine import Card, PileTrick
from engine.piles import Deal, crossing


@dataclass(frozen=True, kw_only=True)
class Solo(State):
    kind = "sandwich"

    cards: StoredCards
    position: int | None = None
    answers: tuple[int, ...] = ()
    stopped: bool = False
    disputed: bool = False  # they have been asked which card it really was

    @property
    def trick(self) -> PileTrick:
        return PileTrick(len(self.cards), self.position)

    @property
    def deals(self) -> tuple[Deal[Card], ...]:
        """Each that has been shown."""
        trick = self.trick
        return tuple(
            trick.piles(self.cards, self.answers[:asked])
            for asked in range(min(len(self.answers) + 1, trick.rounds))
        )

    @property
    def phase(self) -> Phase:
        if self.stopped:
            return "stopped"
        return "revealed" if len(self.answers) == self.trick.rounds else "asking"

    @property
    def command(self) -> commands.Sandwich:
        return commands.Sandwich(size=len(self.cards), position=self.position)


def start(host: int, size: int, position: int | None, rng: Random) -> Solo:
    trick = PileTrick(size, position)
    return Solo(host=host, cards=deal_cards(rng, trick.size), position=position)


def _answer(state: Solo, turn: Turn) -> Outcome:
    return Outcome(replace(state, answers=(*state.answers, pile_meant(turn, state.deals[-1]))).next_step())


def _play_again(state: Solo, turn: Turn) -> Outcome:
    cards = deal_cards(turn.rng, len(state.cards))
    return Outcome(replace(state, cards=cards, answers=(), stopped=False, disputed=False).next_step())


def _dispute(state: Solo, turn: Turn) -> Outcome:
    reply = dispute(turn, DISPUTE, state.deals, state.answers)
    return Outcome(
        replace(state, disputed=bool(reply.controls)), reply, replaces=bool(turn.arg), same_board=True
    )


def _stop(state: Solo, turn: Turn) -> Outcome:
    return Outcome(replace(state, stopped=True).next_step())


def _explain(state: Solo) -> Explanation:
    if crossing(state.deals, state.answers) is None:
        return explain_nothing_fits(state.deals, state.answers)
    return piles.explain(state.trick, state.cards, state.answers)


ANSWER = Move("pile", apply=_answer, by=rules.player, phases=["asking"], hears=hears_a_pile)
PLAY_AGAIN = Move("again", apply=_play_again, by=rules.player, phases=OVER)
STOP = stopping(_stop, by=rules.player_or_moderator)
DISPUTE = Move(
    "wrong",
    apply=_dispute,
    by=rules.player,
    phases=["revealed"],
    hears=lambda state, said: is_a_dispute(said, state.disputed),
)
HOW, SHARE = explaining(_explain, by=rules.player)


def _board(state: Solo) -> Screen:
    if not state.over:
        return _question(state)
    trick, player, title = state.trick, mention(state.host), heading(_("The sandwich"))
    again = Button(_("Play again"), PLAY_AGAIN, style="primary")
    if state.stopped:
        return Screen(
            lines(title, _("The game for {player} was stopped.", player=player)), controls=[[again]]
        )
    card, not_mine = crossing(state.deals, state.answers), Button(_("Not my card"), DISPUTE)
    if card is None:
        verdict = _(
            "{player}, your answers fit no card: none lay in all of those piles. Did you change cards?",
            player=player,
        )
        return Screen(
            lines(title, verdict),
            controls=[[again, replace(not_mine, label=_("Check my answers")), how_button(HOW)]],
        )
    lineup = (card if place == trick.position else BACK for place in range(1, trick.size + 1))
    turning = _(
        "I lay out all {size}, and turn over the {place}.", size=trick.size, place=ordinal(trick.position)
    )
    return Screen(
        lines(title, turning, code(*lineup)),
        Lineup(trick.size, trick.position, card),
        _("{player}, you were thinking of {card}.", player=player, card=named([card])),
        [[again, how_button(HOW), not_mine]],
    )


def _question(state: Solo) -> Screen:
    trick, player = state.trick, mention(state.host)
    dealt, number = trick.piles(state.cards, state.answers), len(state.answers) + 1
    title = _("The sandwich: question {number} of {count}", number=number, count=trick.rounds)
    if state.answers:
        opening = _("I gather the piles and deal again. Keep the same card.")
        prompt = _("{player}, which pile is your card in now?", player=player)
    else:
        promise = _("It will end up {place}, as you asked.", place=ordinal(trick.position))
        opening = sentences(
            _("Think of one of these cards, and keep it to yourself."), promise if state.position else ""
        )
        prompt = _("{player}, which pile is your card in?", player=player)
    text = lines(heading(title), opening, piles.pile_lines(dealt))
    return Screen(text, Piles(dealt), prompt, [[*pile_buttons(dealt, ANSWER), stop_button(STOP)]])


GAME = Game(Solo, _board, [ANSWER, PLAY_AGAIN, STOP, DISPUTE, HOW, SHARE], STOP)
