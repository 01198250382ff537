"""Answering a deal, catching up on a missed one, and moving the crowd on."""

from dataclasses import replace

from bot.commands.phrases import Meaning
from bot.games import rules
from bot.games.common import BRING_BACK, explaining, stopping
from bot.games.game import Move, Outcome, Stale, Turn
from bot.games.hearing import is_a_dispute, saying
from bot.games.piles.crowd.state import MISSING, Crowd
from bot.games.piles.dispute import dispute
from bot.games.piles.question import hears_a_pile, pile_buttons, pile_meant
from bot.games.piles.verdict import verdict
from bot.tricks.lesson import Explanation
from bot.tricks.menus import pick_card
from bot.tricks.piles import pattern_of, pile_lines
from bot.ui.formatting import lines, listed, sentences
from bot.ui.scenes import Piles
from bot.ui.screens import Button, Refusal, Screen
from bot.ui.translation import _, ngettext

_ON_THE_BOARD = "board"  # as the argument of Undo


def _record(state: Crowd, turn: Turn, deal: int) -> Crowd:
    given = list(state.given_by(turn.user))
    given[deal] = str(pile_meant(turn, state.deals[deal]))
    return replace(state, answers={**state.answers, turn.user: "".join(given)})


def _answer(state: Crowd, turn: Turn) -> Outcome:
    if state.phase == "revealed":
        return _my_card(state, turn)
    _pile, _dot, which = turn.arg.partition(".")
    deal = int(which) if which else state.catching_up.get(turn.user, state.dealt - 1)
    is_their_first, state = turn.user not in state.answers, _record(state, turn, deal)
    was_catching_up = state.catching_up.get(turn.user) == deal
    if turn.typed and turn.guild:  # any reply would be public
        # No count moves for a missed deal, so unless told they would say it again.
        return Outcome(state, _caught_up(state, turn.user, deal) if turn.user in state.catching_up else None)
    if is_their_first or (turn.typed and was_catching_up):
        return _ask_next(state, turn.user, _receipt(state, turn.user, deal))
    # One private message is all that they get unasked. From then on the board is their receipt.
    return Outcome(state.showing(turn.user, None) if was_catching_up else state, paced=True)


def _caught_up(state: Crowd, user: int, deal: int) -> Screen:
    more = [] if state.missed_by(user) is None else [[catch_up_button()]]
    return Screen(_noted(state, user, deal), controls=more)


def _amend(state: Crowd, turn: Turn) -> Outcome:
    """An answer on their private message, which it replaces."""
    if state.over:
        return _my_card(state, turn)
    deal = int(turn.arg.partition(".")[2])
    state = _record(state, turn, deal)
    return replace(_ask_next(state, turn.user, _receipt(state, turn.user, deal)), replaces=True)


def _catch_up(state: Crowd, turn: Turn) -> Outcome:
    done = Screen(_("I have every answer that I need from you."), controls=[second_thoughts()])
    return replace(_ask_next(state, turn.user, done), same_board=True)


def _undo(state: Crowd, turn: Turn) -> Outcome:
    """Their latest answer goes, and they are asked for it again."""
    return _keeping(state, turn, state.given_by(turn.user).rstrip(MISSING)[:-1])


def _start_over(state: Crowd, turn: Turn) -> Outcome:
    """The deals are everyone's, so they think of a new card and catch up."""
    return _keeping(state, turn, "")


def _keeping(state: Crowd, turn: Turn, given: str) -> Outcome:
    state = replace(state, answers={**state.answers, turn.user: given.ljust(len(state.deals), MISSING)})
    is_on_the_board = turn.arg == _ON_THE_BOARD
    if is_on_the_board and state.missed_by(turn.user) == state.dealt - 1:  # which the board is asking
        return Outcome(state.showing(turn.user, None), paced=True)
    return replace(_catch_up(state, turn), same_board=False, replaces=not (turn.typed or is_on_the_board))


def _has_answered(state: Crowd, turn: Turn) -> None:
    if not state.given_by(turn.user).strip(MISSING):
        raise Refusal(_("There is nothing to undo yet."))


def second_thoughts() -> list[Button]:
    return [Button(_("Undo"), UNDO), Button(_("Start over"), START_OVER)]


def undo_button() -> Button:
    return Button(_("Undo"), UNDO, _ON_THE_BOARD)


def catch_up_button() -> Button:
    return Button(_("Catch up"), CATCH_UP, style="primary")


def _ask_next(state: Crowd, user: int, otherwise: Screen) -> Outcome:
    """Show them the first deal that they missed, if there is one."""
    missed = state.missed_by(user)
    state = state.showing(user, missed)
    if missed is None:
        return Outcome(state, otherwise)
    piles = state.deals[missed]
    text = lines(
        _("Your answer for **deal {deal}** is missing. Here it is:", deal=missed + 1), pile_lines(piles)
    )
    controls = [pile_buttons(piles, AMEND, f".{missed}"), *([second_thoughts()] if missed else [])]
    return Outcome(state, Screen(text, Piles(piles), _("Which pile holds your card?"), controls))


def _noted(state: Crowd, user: int, deal: int) -> str:
    return _("Got it: pile {pile} in deal {deal}.", pile=int(state.given_by(user)[deal]) + 1, deal=deal + 1)


def _receipt(state: Crowd, user: int, deal: int) -> Screen:
    if deal == state.dealt - 1:  # it names no pile, as it would not follow a change
        text = _(
            "Got it. Keep thinking of your card. To change an answer, press another pile: your last press "
            "counts, though I send no new message. The board shows who has yet to answer."
        )
        return Screen(text, controls=[second_thoughts()])
    noted = _noted(state, user, deal)
    # The nearest other buttons are the newest deal's, so this one brings its own.
    text = lines(
        sentences(noted, _("To change this answer, press another pile here.")), pile_lines(state.deals[deal])
    )
    return Screen(text, controls=[pile_buttons(state.deals[deal], AMEND, f".{deal}"), second_thoughts()])


def _dispute(state: Crowd, turn: Turn) -> Outcome:
    reply = dispute(turn, DISPUTE, state.method, _all_answers(state, turn.user))
    return Outcome(state, reply, replaces=bool(turn.arg))


def _all_answers(state: Crowd, user: int) -> list[int]:
    given = state.given_by(user)
    if missed := [str(deal) for deal, pile in enumerate(given, 1) if pile == MISSING]:
        raise Refusal(
            ngettext(
                "It is over, and I have no answer from you for deal {deals}. I never guess.",
                "It is over, and I have no answer from you for deals {deals}. I never guess.",
                len(missed),
                deals=listed(missed),
            ),
            state.method.command(everyone=False).button(_("Play my own"), "primary"),
        )
    return list(map(int, given))


def _deal_again(state: Crowd, turn: Turn) -> Outcome:
    if state.is_last_deal:
        raise Stale
    return Outcome(replace(state, dealt=state.dealt + 1, catching_up={}).next_step())


def _reveal(state: Crowd, turn: Turn) -> Outcome:
    return Outcome(replace(state, phase="revealed").next_step())


def go_on(state: Crowd, turn: Turn) -> Outcome:
    """For a programme, which has one way to move the crowd on."""
    return _reveal(state, turn) if state.is_last_deal else _deal_again(state, turn)


def _stop(state: Crowd, turn: Turn) -> Outcome:
    return Outcome(replace(state, phase="stopped").next_step())


def _my_card(state: Crowd, turn: Turn) -> Outcome:
    return Outcome(state, verdict(state, state.method, _all_answers(state, turn.user), DISPUTE))


def _explain(state: Crowd) -> Explanation:
    """The host's own answers, or else anyone's, or else the first card's."""
    whole = (given for given in (state.given_by(state.host), *state.answers.values()) if MISSING not in given)
    honest = pattern_of(state.deals[0][0][0], state.deals)
    return state.method.explain(list(map(int, next(whole, honest))))


ANSWER = Move(
    "pile", apply=_answer, by=rules.anyone, phases=["asking", "revealed"], any_step=True, hears=hears_a_pile
)
AMEND = Move("amend", apply=_amend, by=rules.anyone, phases=["asking", "revealed"], any_step=True)
CATCH_UP = Move("late", apply=_catch_up, by=rules.anyone, phases=["asking"], any_step=True)
UNDO = Move(
    "undo", apply=_undo, by=_has_answered, phases=["asking"], any_step=True, hears=saying(Meaning.UNDO)
)
START_OVER = Move(
    "over",
    apply=_start_over,
    by=_has_answered,
    phases=["asking"],
    any_step=True,
    hears=saying(Meaning.START_OVER),
)
DEAL_AGAIN = Move(
    "deal",
    apply=_deal_again,
    by=rules.host_or_moderator,
    phases=["asking"],
    hears=lambda state, said: said.meaning is Meaning.NEXT and not state.is_last_deal,
)
REVEAL = Move(
    "reveal",
    apply=_reveal,
    by=rules.host_or_moderator,
    phases=["asking"],
    hears=lambda state, said: said.meaning in (Meaning.REVEAL, Meaning.NEXT) and state.is_last_deal,
)
STOP = stopping(_stop, by=rules.host_or_moderator)
MY_CARD = Move("mine", apply=_my_card, by=rules.anyone, phases=["revealed"])
DISPUTE = Move(
    "wrong",
    apply=_dispute,
    by=rules.anyone,
    phases=["revealed"],
    hears=lambda state, said: is_a_dispute(said, pick_card),
)
HOW, SHARE = explaining(_explain, by=rules.keeper_of_the_secret)
MOVES = (
    ANSWER,
    AMEND,
    CATCH_UP,
    UNDO,
    START_OVER,
    DEAL_AGAIN,
    REVEAL,
    STOP,
    MY_CARD,
    DISPUTE,
    HOW,
    SHARE,
    BRING_BACK,
)
