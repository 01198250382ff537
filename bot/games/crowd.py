"""The pile trick for a whole channel: the same deals for all, and a card for each."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import Literal, Self

from bot import commands
from bot.games import rules
from bot.games.common import BRING_BACK, explaining, how_button, stop_button
from bot.games.game import Game, Move, Outcome, Stale, Turn
from bot.games.sandwich import PileGame, pile_number
from bot.games.state import OPEN, StoredCards
from bot.tricks.piles import explain_crowd, pile_lines
from bot.tricks.teaching import Explanation
from bot.tricks.trick import deal_cards
from bot.ui.custom_ids import Action
from bot.ui.formatting import code, heading, lines, listed, mention, named, roll_call, sentences, spoken
from bot.ui.scenes import Gallery, Piles, Row
from bot.ui.screens import Button, Refusal, Screen
from bot.ui.translation import _, ngettext
from engine import Card, PileTrick
from engine.piles import crossing, crowd_deals

MISSING = "-"
NAMES_AT_REVEAL = 100  # with 27 headings, this many mentions fit Discord's 4,000 characters


@dataclass(frozen=True, kw_only=True)
class Crowd(PileGame):
    kind = "crowd"

    deals: tuple[tuple[StoredCards, ...], ...]
    dealt: int = 1
    answers: dict[int, str] = field(default_factory=dict)  # for each deal, its pile from 0, or MISSING
    phase: Literal["asking", "revealed", "stopped"] = "asking"

    @property
    def command(self) -> commands.Sandwich:
        return commands.Sandwich(everyone=True, size=sum(map(len, self.deals[0])))

    @property
    def paged(self) -> bool:
        return True

    @property
    def players(self) -> set[int]:
        return {self.host, *self.answers}

    def without(self, user: int) -> Self:
        return replace(self, answers={other: given for other, given in self.answers.items() if other != user})

    def given_by(self, user: int) -> str:
        return self.answers.get(user, MISSING * len(self.deals))

    def card_for(self, given: str) -> Card | None:
        return None if MISSING in given else crossing(self.deals, list(map(int, given)))


def start(host: int, size: int, now: float, rng: Random) -> Crowd:
    cards = deal_cards(rng, PileTrick(size).size)
    # In dealing order, the piles would show the grid that the trick rests on.
    deals = tuple(tuple(tuple(rng.sample(pile, len(pile))) for pile in piles) for piles in crowd_deals(cards))
    return Crowd(host=host, deals=deals, asked_at=now)


def _pile_buttons(action: Action, deal: int) -> list[Button]:
    return [
        Button(_("Pile {number}", number=pile), action, f"{pile}.{deal}", "primary", lasting=True)
        for pile in "123"
    ]


def _answer(state: Crowd, turn: Turn) -> Outcome:
    if state.phase == "revealed":
        return _my_card(state, turn)
    pile, _dot, which = turn.arg.partition(".")
    deal, given = int(which) if which else _deal_asked_of(state, turn.user), list(state.given_by(turn.user))
    given[deal] = str(pile_number(pile))
    state = replace(state, answers={**state.answers, turn.user: "".join(given)})
    return Outcome(state, _receipt(state, turn.user, deal))


def _amend(state: Crowd, turn: Turn) -> Outcome:
    return replace(_answer(state, turn), replaces=not state.over)


def _deal_asked_of(state: Crowd, user: int) -> int:
    """For a typed answer: the newest deal, or after that the missing one that their receipt showed."""
    given, newest = state.given_by(user), state.dealt - 1
    missed = given.find(MISSING, 0, newest)
    return missed if missed >= 0 and given[newest] != MISSING else newest


def _receipt(state: Crowd, user: int, deal: int) -> Screen:
    given = state.given_by(user)
    noted = _("Got it: pile {pile} in deal {deal}.", pile=int(given[deal]) + 1, deal=deal + 1)
    missed = given.find(MISSING, 0, state.dealt)
    if missed < 0:
        return Screen(
            sentences(noted, _("Keep thinking of your card. To change an answer, press another pile."))
        )
    asking = _("Your answer for **deal {deal}** is missing. Here it is:", deal=missed + 1)
    return Screen(
        lines(sentences(noted, asking), pile_lines(state.deals[missed])),
        Piles(state.deals[missed]),
        _("Which pile holds your card?"),
        [_pile_buttons(AMEND, missed)],
    )


def _deal_again(state: Crowd, turn: Turn) -> Outcome:
    if state.dealt == len(state.deals):
        raise Stale
    return Outcome(replace(state, dealt=state.dealt + 1, asked_at=turn.now).next_step())


def _reveal(state: Crowd, turn: Turn) -> Outcome:
    return Outcome(replace(state, phase="revealed").next_step())


def _stop(state: Crowd, turn: Turn) -> Outcome:
    return Outcome(replace(state, phase="stopped").next_step())


def _my_card(state: Crowd, turn: Turn) -> Outcome:
    given = state.given_by(turn.user)
    if missed := [str(deal) for deal, pile in enumerate(given, 1) if pile == MISSING]:
        raise Refusal(
            _(
                "It is over, and I have no answer from you for deal {deals}. I never guess.",
                deals=listed(missed),
            ),
            commands.Sandwich().button(_("Play my own"), "primary"),
        )
    card = state.card_for(given)
    if card is None:
        raise Refusal(_("Your answers fit no card: none lay in all of those piles. Did you change cards?"))
    return Outcome(state, Screen(_("You were thinking of {card}.", card=named([card])), Row((card,))))


def _explain(state: Crowd) -> Explanation:
    cards = map(state.card_for, (state.given_by(state.host), *state.answers.values()))
    return explain_crowd(state.deals, next(filter(None, cards), state.deals[0][0][0]))


ANSWER = Move("pile", apply=_answer, by=rules.anyone, phases=["asking", "revealed"], any_step=True)
AMEND = Move("amend", apply=_amend, by=rules.anyone, phases=["asking", "revealed"], any_step=True)
DEAL_AGAIN = Move("deal", apply=_deal_again, by=rules.host, phases=["asking"])
REVEAL = Move("reveal", apply=_reveal, by=rules.host, phases=["asking"])
STOP = Move("stop", apply=_stop, by=rules.host_or_moderator, phases=OPEN, any_step=True)
MY_CARD = Move("mine", apply=_my_card, by=rules.anyone, phases=["revealed"])
HOW, SHARE = explaining(_explain, by=rules.keeper_of_the_secret)


def _board(state: Crowd) -> Screen:
    if state.phase == "stopped":
        return Screen(lines(heading(_("The sandwich, for everyone")), _("This game was stopped.")))
    return _revealed(state) if state.over else _question(state)


def _question(state: Crowd) -> Screen:
    deal, last = state.dealt - 1, state.dealt == len(state.deals)
    title = _(
        "The sandwich, for everyone: deal {number} of {count}", number=state.dealt, count=len(state.deals)
    )
    opening = (
        _("The same cards, dealt again. Keep your card.")
        if deal
        else _("Each of you, think of any one card.")
    )
    onward = (
        Button(_("Reveal"), REVEAL, style="success")
        if last
        else Button(_("Deal again"), DEAL_AGAIN, style="success")
    )
    answered = sum(given[deal] != MISSING for given in state.answers.values())
    prompt = lines(
        _(
            "**Everyone:** press the pile that holds your card. Then {host} presses **{button}**.",
            host=mention(state.host),
            button=onward.label,
        ),
        ngettext("{count} answer so far.", "{count} answers so far.", answered),
    )
    text = lines(heading(title), opening, pile_lines(state.deals[deal]))
    return Screen(
        text, Piles(state.deals[deal]), prompt, [_pile_buttons(ANSWER, deal), [onward, stop_button(STOP)]]
    )


def _revealed(state: Crowd) -> Screen:
    cards, card_for = tuple(sorted(card for pile in state.deals[0] for card in pile)), cache(state.card_for)
    groups: dict[Card | str | None, list[int]] = defaultdict(list)
    for user, given in state.answers.items():
        groups[MISSING if MISSING in given else card_for(given)].append(user)
    titles: dict[Card | str | None, str] = {card: f"{code(card)} {spoken(card)}" for card in cards}
    titles |= {None: _("Answers that fit no card"), MISSING: _("Missed a deal, so I will not guess")}
    most = _names_per_group([len(group) for group in groups.values()])
    results = [f"{title}: {roll_call(groups[key], most)}" for key, title in titles.items() if key in groups]
    return Screen(
        lines(heading(_("I can see what you are all thinking")), *(results or [_("…but nobody answered.")])),
        Gallery(cards, tuple(len(groups[card]) for card in cards)),
        _("**Everyone:** press **My card** to see your own."),
        [
            [
                Button(_("My card"), MY_CARD, style="primary"),
                how_button(HOW),
                state.command.button(_("Play again")),
            ]
        ],
    )


def _names_per_group(sizes: list[int]) -> int:
    """Small groups are named in full, and large ones share what room is left."""
    caps = range(NAMES_AT_REVEAL, 0, -1)
    return next(cap for cap in caps if sum(min(cap, size) for size in sizes) <= NAMES_AT_REVEAL)


GAME = Game(Crowd, _board, [ANSWER, AMEND, DEAL_AGAIN, REVEAL, STOP, MY_CARD, HOW, SHARE, BRING_BACK])
