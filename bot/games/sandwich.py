"""The pile trick for one player, on one message that changes."""

from random import Random

from bot.games.protocol import (
    HOW,
    STOP,
    Game,
    Move,
    Outcome,
    State,
    expect,
    explained,
    require_host,
    require_stopper,
)
from bot.tricks import piles
from bot.tricks.protocol import deal_cards
from bot.ui.pieces import BACK, Pieces, code, named, ordinal
from bot.ui.scenes import Lineup, Piles
from bot.ui.screens import Button, Refusal, Screen, mention, start_button
from engine import PileTrick


class PileGame(State):
    asked_at: float  # a typed answer goes to the newest question


class Sandwich(PileGame):
    kind = "sandwich"

    cards: Pieces
    position: int | None = None
    answers: tuple[int, ...] = ()
    stopped: bool = False

    @property
    def trick(self) -> PileTrick:
        return PileTrick(len(self.cards), self.position)

    @property
    def over(self) -> bool:
        return self.stopped or len(self.answers) == self.trick.rounds


def start(host: int, size: int, position: int | None, now: float, rng: Random) -> Sandwich:
    trick = PileTrick(size, position)
    return Sandwich(host=host, cards=deal_cards(rng, trick.size), position=position, asked_at=now)


def pile_number(arg: str) -> int:
    """From 0."""
    if arg not in ("1", "2", "3"):
        raise Refusal("There are three piles: answer 1, 2 or 3.")
    return int(arg) - 1


def _own_game(state: Sandwich) -> Button:
    return start_button("Play my own", "sandwich", f"size:{len(state.cards)}", "primary")


def _answer(state: Sandwich, move: Move) -> Outcome:
    require_host(state, move, _own_game(state))
    expect(not state.over)
    return Outcome(state.next(answers=(*state.answers, pile_number(move.arg)), asked_at=move.now))


def _play_again(state: Sandwich, move: Move) -> Outcome:
    require_host(state, move, _own_game(state))
    cards = deal_cards(move.rng, len(state.cards))
    return Outcome(state.next(cards=cards, answers=(), asked_at=move.now, stopped=False))


def _stop(state: Sandwich, move: Move) -> Outcome:
    require_stopper(state, move, _own_game(state))
    return Outcome(state.next(stopped=True))


def _how(state: Sandwich, move: Move) -> Outcome:
    require_host(state, move, _own_game(state))
    return explained(state, move, piles.explain(state.trick, state.cards, state.answers))


def _board(state: Sandwich) -> Screen:
    trick, player = state.trick, mention(state.host)
    again = Button("Play again", "again", style="primary")
    if state.stopped:
        return Screen(f"### The sandwich\nThe game for {player} was stopped.", rows=[[again]])
    if not state.over:
        return _question(state, trick)
    card = trick.find(state.cards, state.answers)
    lineup = (card if place == trick.position else BACK for place in range(1, trick.size + 1))
    return Screen(
        f"### The sandwich\nI lay out all {trick.size}, and turn over the {ordinal(trick.position)}.\n"
        f"{code(*lineup)}",
        Lineup(trick.size, trick.position, card),
        f"{player}, you were thinking of {named([card])}.",
        [[again, HOW]],
    )


def _question(state: Sandwich, trick: PileTrick) -> Screen:
    dealt, asked = trick.piles(state.cards, state.answers), len(state.answers)
    promise = f" It will end up {ordinal(trick.position)}, as you asked." if state.position else ""
    opening = f"Think of any one card, and keep it to yourself.{promise}"
    return Screen(
        f"### The sandwich: question {asked + 1} of {trick.rounds}\n"
        f"{'I gather the piles and deal again. Keep the same card.' if asked else opening}\n"
        f"{piles.pile_lines(dealt)}",
        Piles(dealt),
        f"{mention(state.host)}, which pile is your card in{' now' if asked else ''}?",
        [[*(Button(f"Pile {number}", "pile", number, "primary") for number in "123"), STOP]],
    )


GAME = Game(
    Sandwich,
    _board,
    {"pile": _answer, "again": _play_again, "stop": _stop, "how": _how, "share": _how},
    any_step=frozenset({"stop"}),
)
