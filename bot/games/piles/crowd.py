"""The pile trick for a whole channel: the same deals for all, and a card for each."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import Literal, Self

from bot import commands
from bot.commands.vocabulary import Intent
from bot.games import rules
from bot.games.common import BRING_BACK, explaining, how_button, stop_button, stopping
from bot.games.game import Game, Move, Outcome, Stale, Turn
from bot.games.piles.dispute import dispute, is_a_dispute
from bot.games.piles.question import hears_a_pile, pile_buttons, pile_meant
from bot.games.state import State, StoredCards
from bot.tricks.piles import explain_crowd, pile_lines
from bot.tricks.teaching import Explanation
from bot.tricks.trick import deal_cards
from bot.ui.formatting import code, heading, lines, listed, mention, named, roll_call, sentences, spoken
from bot.ui.scenes import Gallery, Piles, Row
from bot.ui.screens import Button, Refusal, Screen
from bot.ui.translation import _, ngettext
from engine import Card, PileTrick
from engine.piles import crossing, crowd_deals

MISSING = "-"
NAMES_AT_REVEAL = 100  # with 27 headings, this many mentions fit Discord's 4,000 characters


@dataclass(frozen=True, kw_only=True)
class Crowd(State):
    kind = "crowd"

    deals: tuple[tuple[StoredCards, ...], ...]
    dealt: int = 1
    answers: dict[int, str] = field(default_factory=dict)  # for each deal, its pile from 0, or MISSING
    phase: Literal["asking", "revealed", "stopped"] = "asking"
    catching_up: dict[int, int] = field(default_factory=dict)  # who is looking at which missed deal
    latecomers_called: bool = False  # since this deal began
    boards: dict[int, tuple[int, int]] = field(default_factory=dict)  # by message, its step and deal

    @property
    def command(self) -> commands.Sandwich:
        return commands.Sandwich(everyone=True, size=sum(map(len, self.deals[0])))

    @property
    def paged(self) -> bool:
        return True

    @property
    def players(self) -> set[int]:
        return {self.host, *self.answers, *self.catching_up}

    def without(self, user: int) -> Self:
        answers = {other: given for other, given in self.answers.items() if other != user}
        catching_up = {other: deal for other, deal in self.catching_up.items() if other != user}
        return replace(self, answers=answers, catching_up=catching_up)

    def shown(self, message: int, now: float) -> Self:
        boards = self.boards if self.over else {**self.boards, message: (self.step, self.dealt)}
        return replace(self, shown_at=now, boards=boards)

    def earlier_boards(self) -> dict[int, Self]:
        return {
            message: replace(self, step=step, dealt=dealt, phase="asking")
            for message, (step, dealt) in self.boards.items()
        }

    @property
    def is_last_deal(self) -> bool:
        return self.dealt == len(self.deals)

    def missed_by(self, user: int) -> int | None:
        """The first deal so far that they have not answered."""
        missed = self.given_by(user).find(MISSING, 0, self.dealt)
        return None if missed < 0 else missed

    def given_by(self, user: int) -> str:
        return self.answers.get(user, MISSING * len(self.deals))

    def card_for(self, given: str) -> Card | None:
        return None if MISSING in given else crossing(self.deals, list(map(int, given)))


def start(host: int, size: int, rng: Random) -> Crowd:
    cards = deal_cards(rng, PileTrick(size).size)
    # In dealing order, the piles would show the grid that the trick rests on.
    deals = tuple(tuple(tuple(rng.sample(pile, len(pile))) for pile in piles) for piles in crowd_deals(cards))
    return Crowd(host=host, deals=deals)


def _record(state: Crowd, turn: Turn, deal: int) -> Crowd:
    given = list(state.given_by(turn.user))
    given[deal] = str(pile_meant(turn, state.deals[deal]))
    return replace(state, answers={**state.answers, turn.user: "".join(given)})


def _answer(state: Crowd, turn: Turn) -> Outcome:
    if state.phase == "revealed":
        return _my_card(state, turn)
    _pile, _dot, which = turn.arg.partition(".")
    deal = int(which) if which else state.catching_up.get(turn.user, state.dealt - 1)
    state = _record(state, turn, deal)
    if not turn.typed:
        return _ask_next(state, turn.user, _receipt(state, turn.user, deal))
    # Typed answers are public, so the board's count is their receipt, and latecomers share one message.
    state = _shown_privately(state, turn.user, None)
    if state.missed_by(turn.user) is None or state.latecomers_called:
        return Outcome(state)
    call = _(
        "Came in late? I am missing your answer to an earlier deal. Press **Catch up**, and I will show it "
        "to you."
    )
    return Outcome(
        replace(state, latecomers_called=True),
        announcement=Screen(call, controls=[[Button(_("Catch up"), CATCH_UP, style="primary")]]),
    )


def _amend(state: Crowd, turn: Turn) -> Outcome:
    return replace(_answer(state, turn), replaces=not state.over)


def _catch_up(state: Crowd, turn: Turn) -> Outcome:
    return replace(
        _ask_next(state, turn.user, Screen(_("I have every answer that I need from you."))), same_board=True
    )


def _ask_next(state: Crowd, user: int, otherwise: Screen) -> Outcome:
    """Show them the first deal that they missed, if there is one."""
    missed = state.missed_by(user)
    state = _shown_privately(state, user, missed)
    if missed is None:
        return Outcome(state, otherwise)
    piles = state.deals[missed]
    text = lines(
        _("Your answer for **deal {deal}** is missing. Here it is:", deal=missed + 1), pile_lines(piles)
    )
    return Outcome(
        state,
        Screen(
            text, Piles(piles), _("Which pile holds your card?"), [pile_buttons(piles, AMEND, f".{missed}")]
        ),
    )


def _shown_privately(state: Crowd, user: int, deal: int | None) -> Crowd:
    if state.catching_up.get(user) == deal:
        return state
    others = {other: shown for other, shown in state.catching_up.items() if other != user}
    return replace(state, catching_up=others if deal is None else {**others, user: deal})


def _receipt(state: Crowd, user: int, deal: int) -> Screen:
    noted = _("Got it: pile {pile} in deal {deal}.", pile=int(state.given_by(user)[deal]) + 1, deal=deal + 1)
    if deal == state.dealt - 1:
        return Screen(
            sentences(
                noted,
                _("Keep thinking of your card. To change this answer, press another pile on that deal."),
            )
        )
    # The nearest other buttons are the newest deal's, so this one brings its own.
    text = lines(
        sentences(noted, _("To change this answer, press another pile here.")), pile_lines(state.deals[deal])
    )
    return Screen(text, controls=[pile_buttons(state.deals[deal], AMEND, f".{deal}")])


def _dispute(state: Crowd, turn: Turn) -> Outcome:
    reply = dispute(turn, DISPUTE, state.deals, list(map(int, _all_answers(state, turn.user))))
    return Outcome(state, reply, replaces=bool(turn.arg))


def _all_answers(state: Crowd, user: int) -> str:
    given = state.given_by(user)
    if missed := [str(deal) for deal, pile in enumerate(given, 1) if pile == MISSING]:
        raise Refusal(
            _(
                "It is over, and I have no answer from you for deal {deals}. I never guess.",
                deals=listed(missed),
            ),
            replace(state.command, everyone=False).button(_("Play my own"), "primary"),
        )
    return given


def _deal_again(state: Crowd, turn: Turn) -> Outcome:
    if state.is_last_deal:
        raise Stale
    return Outcome(replace(state, dealt=state.dealt + 1, catching_up={}, latecomers_called=False).next_step())


def _reveal(state: Crowd, turn: Turn) -> Outcome:
    return Outcome(replace(state, phase="revealed").next_step())


def _stop(state: Crowd, turn: Turn) -> Outcome:
    return Outcome(replace(state, phase="stopped").next_step())


def _my_card(state: Crowd, turn: Turn) -> Outcome:
    card = state.card_for(_all_answers(state, turn.user))
    if card is None:
        verdict = _("Your answers fit no card: none lay in all of those piles. Did you change cards?")
        return Outcome(state, Screen(verdict, controls=[[Button(_("Check my answers"), DISPUTE)]]))
    verdict = _("You were thinking of {card}.", card=named([card]))
    return Outcome(state, Screen(verdict, Row((card,)), controls=[[Button(_("Not my card"), DISPUTE)]]))


def _explain(state: Crowd) -> Explanation:
    cards = map(state.card_for, (state.given_by(state.host), *state.answers.values()))
    return explain_crowd(state.deals, next(filter(None, cards), state.deals[0][0][0]))


ANSWER = Move(
    "pile", apply=_answer, by=rules.anyone, phases=["asking", "revealed"], any_step=True, hears=hears_a_pile
)
AMEND = Move("amend", apply=_amend, by=rules.anyone, phases=["asking", "revealed"], any_step=True)
CATCH_UP = Move("late", apply=_catch_up, by=rules.anyone, phases=["asking"], any_step=True)
DEAL_AGAIN = Move(
    "deal",
    apply=_deal_again,
    by=rules.host_or_moderator,
    phases=["asking"],
    hears=lambda state, said: said.intent is Intent.NEXT and not state.is_last_deal,
)
REVEAL = Move(
    "reveal",
    apply=_reveal,
    by=rules.host_or_moderator,
    phases=["asking"],
    hears=lambda state, said: said.intent in (Intent.REVEAL, Intent.NEXT) and state.is_last_deal,
)
STOP = stopping(_stop, by=rules.host_or_moderator)
MY_CARD = Move("mine", apply=_my_card, by=rules.anyone, phases=["revealed"])
DISPUTE = Move(
    "wrong",
    apply=_dispute,
    by=rules.anyone,
    phases=["revealed"],
    hears=lambda state, said: is_a_dispute(said),
)
HOW, SHARE = explaining(_explain, by=rules.keeper_of_the_secret)


def _board(state: Crowd) -> Screen:
    if state.phase == "stopped":
        return Screen(lines(heading(_("The sandwich, for everyone")), _("This game was stopped.")))
    return _revealed(state) if state.over else _question(state)


def _question(state: Crowd) -> Screen:
    deal, last = state.dealt - 1, state.is_last_deal
    title = _(
        "The sandwich, for everyone: deal {number} of {count}", number=state.dealt, count=len(state.deals)
    )
    opening = (
        _("The same cards, dealt again. Keep your card.")
        if deal
        else _("Each of you, think of one of these cards.")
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
        text,
        Piles(state.deals[deal]),
        prompt,
        [pile_buttons(state.deals[deal], ANSWER, f".{deal}", lasting=True), [onward, stop_button(STOP)]],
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


GAME = Game(
    Crowd,
    _board,
    [ANSWER, AMEND, CATCH_UP, DEAL_AGAIN, REVEAL, STOP, MY_CARD, DISPUTE, HOW, SHARE, BRING_BACK],
    STOP,
)
