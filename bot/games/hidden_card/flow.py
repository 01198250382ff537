"""The cards' one journey: chosen, laid, named. The bot takes each turn that no person holds."""

from dataclasses import replace
from random import Random

from bot.games.game import Outcome
from bot.games.hidden_card.modes import Mode, Role
from bot.games.hidden_card.state import HiddenCard
from bot.games.tapping import Taps
from bot.tricks.trick import Laid
from bot.ui.pieces import Pieces
from bot.ui.screens import Screen
from engine import Convention


def new_game(host: int, mode: Mode, trick_key: str, convention: Convention) -> HiddenCard:
    game = HiddenCard(host=host, mode=mode, trick_key=trick_key, convention=convention, phase="seating")
    return replace(game, phase="telling") if mode.row_is_told else game


def to_volunteer(game: HiddenCard, now: float, rng: Random) -> HiddenCard:
    if "volunteer" in game.seats:
        return replace(game, phase="choosing")
    return to_assistant(game, game.trick.deal(rng), now)


def to_assistant(game: HiddenCard, hand: Pieces, now: float) -> HiddenCard:
    laid = game.trick.arrange(hand)  # also refuses a hand that cannot be played
    game = replace(game, hand=hand, taps=Taps())
    return replace(game, phase="laying") if "assistant" in game.seats else to_magician(game, laid, now)


def to_magician(game: HiddenCard, laid: Laid, now: float) -> HiddenCard:
    return replace(game, phase="naming", row=laid.shown, secret=laid.hidden, laid_at=now, draft="")


def next_turn(
    game: HiddenCard, reply: Screen | None = None, replaces: bool = False, handed_over: Role | None = None
) -> Outcome:
    """Move on to a new board, which pings whoever's turn has come."""
    return Outcome(
        replace(game, handed_over=handed_over).next_step(),
        reply,
        replaces,
        notify=(game.awaited,) if game.awaited else (),
    )
