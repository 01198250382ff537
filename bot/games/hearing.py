"""Which messages a move hears, and what a game makes of them."""

from collections.abc import Callable
from contextlib import suppress

from bot.commands.speech import Said
from bot.commands.vocabulary import Intent
from bot.games.game import Turn
from bot.games.state import State
from bot.tricks import Trick
from bot.tricks.typed import (
    Pick,
    parse_guess,
    parse_pieces,
    path_laying,
    path_naming,
    trick_of_hand,
    trick_of_row,
)
from bot.ui.formatting import code
from bot.ui.pieces import Pieces
from bot.ui.screens import Refusal
from bot.ui.translation import _
from engine import TrickError


def saying(*intents: Intent) -> Callable[[State, Said], bool]:
    return lambda state, said: said.intent in intents


def has_pieces(said: Said, trick: Trick) -> bool:
    return said.has_cards or (said.has_numbers and isinstance(trick.example[0], int))


def is_a_guess(said: Said, pick: Pick) -> bool:
    """One secret that this menu could name, or a slip for one. A longer row is a question for the bot."""
    if said.questions_a_card or said.intent is Intent.HOW:
        return False
    try:
        return path_naming(pick, parse_guess(said.text)) is not None
    except TrickError:
        return said.addressed and said.has_cards and not said.looks_like_a_row


def is_a_dispute(said: Said, pick: Pick, was_asked: bool = False) -> bool:
    """“That's not my card”, or the card that it was."""
    may_be_theirs = (said.has_cards and said.addressed) or was_asked
    return said.intent is Intent.NOT_MY_CARD or (may_be_theirs and is_a_guess(said, pick))


def path_of_a_claim(turn: Turn, pick: Pick) -> str:
    """What they say that their card was, if they say. Otherwise the menu will ask."""
    if not turn.typed:
        return turn.arg
    words = turn.text.split()
    for skipped in range(min(3, len(words))):  # the parser refuses a “no” or a “wrong” before a card
        with suppress(TrickError):
            return guessed_path(" ".join(words[skipped:]), pick)
    return ""


def is_a_fresh_start(said: Said) -> bool:
    return bool(trick_of_row(said.text) or trick_of_hand(said.text))


def guessed_path(text: str, pick: Pick, path: str = "") -> str:
    return path_naming(pick, parse_guess(text), path) or ""


def laid_path(text: str, trick: Trick, hand: Pieces, path: str) -> str:
    laid = path_laying(trick, hand, parse_pieces(text), path)
    if laid is None:
        raise Refusal(_("Type a row from your hand, or just its next card: {hand}", hand=code(*hand)))
    return laid
