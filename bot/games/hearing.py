"""Which messages a move hears, and what a game makes of the cards in them."""

from collections.abc import Callable, Iterable

from bot.commands.phrases import Meaning
from bot.commands.speech import Said
from bot.games.game import Turn
from bot.games.state import State
from bot.tricks import Trick
from bot.tricks.typed import Pick, path_laying, path_naming
from bot.ui.custom_ids import Action
from bot.ui.formatting import code, written
from bot.ui.pieces import Pieces, spelled_row
from bot.ui.screens import Button, Refusal
from bot.ui.translation import N_, _

GIVEN = "="  # starts the argument of a button that gives a move its cards
NOT_COUNTED = N_("I was not sure that was your answer, so I have not counted it.")


def saying(*meanings: Meaning) -> Callable[[State, Said], bool]:
    return lambda state, said: said.meaning in meanings


def has_pieces(said: Said, trick: Trick) -> bool:
    return said.has_cards or (said.has_numbers and isinstance(trick.example[0], int))


def is_a_guess(said: Said, pick: Pick) -> bool:
    """It may be one secret that this menu could name, or a slip for one. A row is a question for the bot."""
    is_for_the_bot = said.addressed or said.has_cards or said.text.strip(" .!?").isdecimal()
    if said.is_row or said.meaning or not is_for_the_bot:
        return False
    return bool(said.cards.slip) or any(path_naming(pick, each) is not None for each in said.readings)


def is_a_dispute(said: Said, pick: Pick, was_asked: bool = False) -> bool:
    """“That's not my card”, or the card that it was."""
    may_be_theirs = was_asked or (said.addressed and said.has_cards and said.cards.sure)
    return said.meaning is Meaning.NOT_MY_CARD or (may_be_theirs and is_a_guess(said, pick))


def path_of_a_claim(turn: Turn, pick: Pick) -> str:
    """What they say that their card was, if that is plain. Otherwise the menu will ask."""
    if turn.said is None:
        return turn.arg
    return guessed_path(turn.said.readings[0], pick) if len(turn.said.readings) == 1 else ""


def guessed_path(guess: Pieces, pick: Pick, path: str = "") -> str:
    return path_naming(pick, guess, path) or ""


def laid_path(pieces: Pieces, trick: Trick, hand: Pieces, path: str) -> str:
    laid = path_laying(trick, hand, pieces, path)
    if laid is None:
        raise Refusal(_("Type a row from your hand, or just its next card: {hand}", hand=code(*hand)))
    return laid


def confirming(move: Action, readings: Iterable[Pieces]) -> list[Button]:
    """A button for each answer that a message may have been."""
    return [
        Button(_("I mean {cards}", cards=written(each)), move, GIVEN + spelled_row(each), "success")
        for each in readings
    ]
