"""Taking, leaving and handing over a show's seats."""

from dataclasses import replace
from typing import cast

from bot.games import rules
from bot.games.game import Move, Outcome, Rule, Turn
from bot.games.hidden_card import flow
from bot.games.hidden_card.modes import ROLES, Role
from bot.games.hidden_card.state import TURN_OF, HiddenCard
from bot.ui.formatting import mention
from bot.ui.screens import Refusal
from bot.ui.translation import _


def holder_of(role: Role) -> Rule[HiddenCard]:
    def rule(game: HiddenCard, turn: Turn) -> None:
        if role not in game.seats:
            raise Refusal(ROLES[role].held_by_bot())
        if game.seats[role] != turn.user:
            raise Refusal(ROLES[role].held_by_another(holder=mention(game.seats[role])))

    return rule


def _seated(game: HiddenCard, turn: Turn) -> None:
    if turn.user not in game.seats.values():
        raise Refusal(_("You have no seat to leave. Press a role to take one."))


def _sit(game: HiddenCard, turn: Turn) -> Outcome:
    role = cast(Role, turn.arg)
    holder = game.seats.get(role, turn.user)
    if holder != turn.user:
        raise Refusal(
            _("{holder} has that seat. Take a free one, or guess from the audience.", holder=mention(holder))
        )
    return Outcome(replace(game, seats={**game.seats_without(turn.user), role: turn.user}))


def _stand(game: HiddenCard, turn: Turn) -> Outcome:
    return Outcome(replace(game, seats=game.seats_without(turn.user)))


def _begin(game: HiddenCard, turn: Turn) -> Outcome:
    lead = game.seats.get("magician", game.seats.get("assistant"))
    if lead is None:
        raise Refusal(
            _(
                "Someone must press **Assistant** or **Magician** first. If I do both, where is the marvel? "
                "You need not know the trick: I guide you in private."
            )
        )
    game = replace(game, convention=turn.conventions[lead])
    return flow.next_turn(flow.to_volunteer(game, turn.now, turn.rng))


def _hand_over(game: HiddenCard, turn: Turn) -> Outcome:
    absent = TURN_OF[game.phase]
    game = replace(game, seats={role: user for role, user in game.seats.items() if role != absent})
    if absent == "volunteer":
        game = flow.to_volunteer(game, turn.now, turn.rng)
    elif absent == "assistant":
        game = flow.to_assistant(game, game.hand, turn.now)
    return flow.next_turn(game, handed_over=absent)


SIT = Move("sit", apply=_sit, by=rules.anyone, phases=["seating"])
STAND = Move("stand", apply=_stand, by=_seated, phases=["seating"])
BEGIN = Move("begin", apply=_begin, by=rules.host_or_moderator, phases=["seating"], needs_conventions=True)
HAND_OVER = Move("absent", apply=_hand_over, by=rules.host_or_moderator, phases=TURN_OF)
MOVES = (SIT, STAND, BEGIN, HAND_OVER)
