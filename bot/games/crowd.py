"""The pile trick for a whole channel: the same deals for all, and a card for each."""

from collections import defaultdict
from random import Random
from typing import Literal, Self

from bot.games.protocol import (
    HOW,
    STOP,
    Game,
    Move,
    Outcome,
    bring_back,
    expect,
    explained,
    require_host,
    require_stopper,
)
from bot.games.sandwich import PileGame, pile_number
from bot.tricks.piles import explain_crowd, pile_lines
from bot.tricks.protocol import cards_of, deal_cards, pieces_of
from bot.ui.pieces import Piece, Pieces, code, listed, named, spoken
from bot.ui.scenes import Gallery, Piles, Row
from bot.ui.screens import Button, Refusal, Screen, counted, mention, roll_call, start_button
from engine import PileTrick
from engine.piles import crossing, crowd_deals

MISSING = "-"
NAMES_AT_REVEAL = 100  # with 27 headings, this many mentions fit Discord's 4,000 characters
_TITLE = "### The sandwich, for everyone"


class Crowd(PileGame):
    kind = "crowd"

    deals: tuple[tuple[Pieces, ...], ...]
    dealt: int = 1
    answers: dict[int, str] = {}  # noqa: RUF012  # a character for each deal: its pile from 0, or MISSING
    phase: Literal["asking", "revealed", "stopped"] = "asking"

    @property
    def over(self) -> bool:
        return self.phase != "asking"

    @property
    def paged(self) -> bool:
        return True

    @property
    def players(self) -> set[int]:
        return {self.host, *self.answers}

    def without(self, user: int) -> Self:
        return self.changed(answers={other: given for other, given in self.answers.items() if other != user})

    def given_by(self, user: int) -> str:
        return self.answers.get(user, MISSING * len(self.deals))

    def card_for(self, given: str) -> Piece | None:
        return None if MISSING in given else crossing(self.deals, list(map(int, given)))


def start(host: int, size: int, now: float, rng: Random) -> Crowd:
    cards = deal_cards(rng, PileTrick(size).size)
    # In dealing order, the piles would show the grid that the trick rests on.
    deals = tuple(tuple(tuple(rng.sample(pile, len(pile))) for pile in piles) for piles in crowd_deals(cards))
    return Crowd(host=host, deals=deals, asked_at=now)


def _pile_buttons(action: str, deal: int) -> list[Button]:
    return [Button(f"Pile {pile}", action, f"{pile}.{deal}", "primary", lasting=True) for pile in "123"]


def _answer(state: Crowd, move: Move) -> Outcome:
    if state.phase == "revealed":
        return _my_card(state, move)
    expect(not state.over)
    pile, _, which = move.arg.partition(".")
    deal, given = int(which) if which else _deal_asked_of(state, move.user), list(state.given_by(move.user))
    given[deal] = str(pile_number(pile))
    state = state.changed(answers={**state.answers, move.user: "".join(given)})
    return Outcome(state, _receipt(state, move.user, deal), replaces=move.action == "amend")


def _deal_asked_of(state: Crowd, user: int) -> int:
    """For a typed answer: the newest deal, or after that the missing one that their receipt showed."""
    given, newest = state.given_by(user), state.dealt - 1
    missed = given.find(MISSING, 0, newest)
    return missed if missed >= 0 and given[newest] != MISSING else newest


def _receipt(state: Crowd, user: int, deal: int) -> Screen:
    given = state.given_by(user)
    noted = f"Got it: pile {int(given[deal]) + 1} in deal {deal + 1}."
    missed = given.find(MISSING, 0, state.dealt)
    if missed < 0:
        return Screen(f"{noted} Keep thinking of your card. To change an answer, press another pile.")
    return Screen(
        f"{noted} Your answer for **deal {missed + 1}** is missing. Here it is:\n"
        f"{pile_lines(state.deals[missed])}",
        Piles(state.deals[missed]),
        "Which pile holds your card?",
        [_pile_buttons("amend", missed)],
    )


def _deal_again(state: Crowd, move: Move) -> Outcome:
    require_host(state, move)
    return Outcome(state.next(dealt=state.dealt + 1, asked_at=move.now))


def _reveal(state: Crowd, move: Move) -> Outcome:
    require_host(state, move)
    return Outcome(state.next(phase="revealed"))


def _stop(state: Crowd, move: Move) -> Outcome:
    require_stopper(state, move)
    return Outcome(state.next(phase="stopped"))


def _my_card(state: Crowd, move: Move) -> Outcome:
    given = state.given_by(move.user)
    if missed := [str(deal) for deal, pile in enumerate(given, 1) if pile == MISSING]:
        raise Refusal(
            f"It is over, and I have no answer from you for deal {listed(missed)}. I never guess.",
            start_button("Play my own", "sandwich", style="primary"),
        )
    card = state.card_for(given)
    if card is None:
        raise Refusal("Your answers fit no card: none lay in all of those piles. Did you change cards?")
    return Outcome(state, Screen(f"You were thinking of {named([card])}.", Row((card,))))


def _how(state: Crowd, move: Move) -> Outcome:
    cards = map(state.card_for, (state.given_by(state.host), *state.answers.values()))
    return explained(state, move, explain_crowd(state.deals, next(filter(None, cards), state.deals[0][0][0])))


def _board(state: Crowd) -> Screen:
    if state.phase == "stopped":
        return Screen(f"{_TITLE}\nThis game was stopped.")
    return _revealed(state) if state.over else _question(state)


def _question(state: Crowd) -> Screen:
    deal, last = state.dealt - 1, state.dealt == len(state.deals)
    answered = sum(given[deal] != MISSING for given in state.answers.values())
    onward = (
        Button("Reveal", "reveal", style="success") if last else Button("Deal again", "deal", style="success")
    )
    opening = (
        "The same cards, dealt again. Keep your card." if deal else "Each of you, think of any one card."
    )
    return Screen(
        f"{_TITLE}: deal {state.dealt} of {len(state.deals)}\n{opening}\n{pile_lines(state.deals[deal])}",
        Piles(state.deals[deal]),
        f"**Everyone:** press the pile that holds your card. Then {mention(state.host)} presses "
        f"**{onward.label}**.\n{counted(answered, 'answer', 'answers')} so far.",
        [_pile_buttons("pile", deal), [onward, STOP]],
    )


def _revealed(state: Crowd) -> Screen:
    cards = pieces_of(sorted(cards_of(card for pile in state.deals[0] for card in pile)))
    groups: dict[str, list[int]] = defaultdict(list)
    for user, given in state.answers.items():
        groups[MISSING if MISSING in given else state.card_for(given) or ""].append(user)
    headings = {card: f"{code(card)} {spoken(card)}" for card in cards}
    headings |= {"": "Answers that fit no card", MISSING: "Missed a deal, so I will not guess"}
    most = _names_per_group([len(group) for group in groups.values()])
    lines = [
        f"{heading}: {roll_call(groups[key], most)}" for key, heading in headings.items() if key in groups
    ]
    size = f"everyone size:{len(cards)}"
    return Screen(
        "\n".join(("### I can see what you are all thinking", *(lines or ["…but nobody answered."]))),
        Gallery(cards, tuple(len(groups[card]) for card in cards)),
        "**Everyone:** press **My card** to see your own.",
        [[Button("My card", "mine", style="primary"), HOW, start_button("Play again", "sandwich", size)]],
    )


def _names_per_group(sizes: list[int]) -> int:
    """Small groups are named in full, and large ones share what room is left."""
    caps = range(NAMES_AT_REVEAL, 0, -1)
    return next(cap for cap in caps if sum(min(cap, size) for size in sizes) <= NAMES_AT_REVEAL)


GAME = Game(
    Crowd,
    _board,
    {
        "pile": _answer,
        "amend": _answer,
        "deal": _deal_again,
        "reveal": _reveal,
        "stop": _stop,
        "mine": _my_card,
        "how": _how,
        "share": _how,
        "board": bring_back,
    },
    any_step=frozenset({"pile", "amend", "stop", "board"}),
)
