"""Every row and hand passes through `admit`, by whatever route it came, and so means the same by each."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot import commands
from bot.app.cards import spoilers
from bot.app.cards.given import THE_BOT, Given
from bot.app.context import Context
from bot.app.responses import Response
from bot.app.running.transaction import state_of
from bot.games.hidden_card import aftermath, flow, modes, reading
from bot.games.hidden_card.laying import hand_screen
from bot.panels import unsure
from bot.panels.unsure import Role
from bot.tricks import TRICKS, Classic, Trick, trick_for
from bot.tricks.typed import is_row, likeliest_trick, row_length
from bot.ui.formatting import written
from bot.ui.pieces import BACK, Pieces, spelling
from bot.ui.screens import Refusal, Screen
from bot.ui.translation import _
from engine import TrickError
from engine.cards import TOSSES


class Settled(NamedTuple):
    role: Role
    trick: Trick
    hand: Pieces = ()
    row: Pieces = ()


async def admit(context: Context, given: Given, has_agreed: bool = False) -> Settled | Response:
    """What the cards are. Or, if they would give away an open round, what to show in their place.

    That is their answer in private, once the person `has_agreed` to guess no more in that round.
    """
    cards = await settle(context, given)
    rounds = await spoilers.at_risk(context, cards.row, cards.hand)
    if not (rounds or has_agreed):
        return cards
    given = given._replace(role=cards.role, trick=type(cards.trick) if given.trick else None)
    may_still_guess = any(each.round.is_open_to(context.caller.user) for each in rounds)
    if context.is_overheard or (may_still_guess and not has_agreed):
        return Response(unsure.in_play(given.packed(context)))
    answer = in_private(context, cards)
    return Response(answer, replaces=True, others=await spoilers.sit_out(context, rounds))


def in_private(context: Context, cards: Settled) -> Screen:
    trick, caller = cards.trick, context.caller
    if cards.role == "review":
        return aftermath.review(trick, cards.row, cards.hand)
    game = flow.new_game(caller.user, modes.ASSISTANT, trick.key, trick.convention)
    if cards.role == "hand":
        return hand_screen(flow.to_assistant(game, cards.hand, caller.now))
    return reading.private_reading(reading.read(game, cards.row))


async def settle(context: Context, given: Given) -> Settled:
    """Raises a `TrickError` that names the cause, if they are no row and no hand."""
    pieces = given.pieces
    if given.role in (None, "row") and not given.partner:
        laid_in = await trick_that_laid(context, given)
        if laid_in and given.trick in (None, type(laid_in)):
            return Settled("row", laid_in, row=pieces)
    convention = await context.store.people.convention(given.partner or given.author)
    trick = trick_for((given.trick or likeliest_trick(pieces)).key, convention)
    role = given.role or _role_of(pieces, trick)
    length = {"hand": 0, "row": len(pieces), "review": row_length(trick)}[role]
    hand, row = pieces[: len(pieces) - length], pieces[len(pieces) - length :]
    if role != "row":
        trick.check_hand(hand)
    if role != "hand":
        trick.check_row(row)
    return Settled(role, trick, hand, row)


async def playable(context: Context, given: Given, readings: Sequence[Pieces]) -> list[tuple[Role, Pieces]]:
    """Those of a message's readings that are a row or a hand. If none is, the first one's fault is raised."""
    found = []
    for pieces in readings:
        with suppress(TrickError):
            found.append(((await settle(context, given._replace(pieces=pieces))).role, pieces))
    if not found:
        await settle(context, given._replace(pieces=readings[0]))
    return found


async def trick_that_laid(context: Context, given: Given) -> Trick | None:
    """That of the game which lately showed this row in the caller's channel."""
    caller = context.caller
    since = 0 if given.author == THE_BOT else caller.now - spoilers.IN_MIND_FOR
    recent = await context.store.games.holding(caller.channel, map(spelling, given.pieces[:4]), since)
    return next(filter(None, (state_of(record).trick_that_laid(given.pieces) for record in recent)), None)


def _role_of(pieces: Pieces, trick: Trick) -> Role:
    count = sum(piece not in TOSSES for piece in pieces)
    if isinstance(trick, Classic) and count not in (row_length(trick), len(trick.example)):
        others = (other for key, other in TRICKS.items() if is_row(trick_for(key), pieces))
        raise Refusal(
            _(
                "I count {count}. Give me five cards to lay out, or a row of four and I name the fifth.",
                count=count,
            ),
            *(commands.Magician(written(pieces), other).button(other.title()) for other in others),
        )
    return "row" if count <= row_length(trick) or BACK in pieces else "hand"
