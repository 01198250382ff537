"""A pile question's buttons, and which pile an answer means."""

from collections.abc import Sequence

from bot.commands.pile_answers import Line, Side
from bot.commands.speech import Said
from bot.games.game import Turn
from bot.games.state import State
from bot.ui.custom_ids import Action
from bot.ui.pieces import Cards
from bot.ui.scenes import Piles
from bot.ui.screens import Button, Refusal
from bot.ui.translation import _


def pile_buttons(
    piles: Sequence[Cards], action: Action, suffix: str = "", lasting: bool = False
) -> list[Button]:
    return [
        Button(_("Pile {number}", number=number), action, f"{number}{suffix}", "primary", lasting=lasting)
        for number in range(1, len(piles) + 1)
    ]


def hears_a_pile(state: State, said: Said) -> bool:
    """Overheard, a bare 4 is more likely chat than a pile that is not there."""
    if said.pile is None or state.over:
        return False
    return said.addressed or said.pile.line is not None or said.pile.place != 4


def pile_meant(turn: Turn, piles: tuple[Cards, ...]) -> int:
    """From 0."""
    answer = turn.said.pile if turn.said else None
    if answer is None:
        return int(turn.arg.partition(".")[0]) - 1
    places = _places(len(piles), Piles(piles).in_columns)
    across = Line.ROW if Piles(piles).in_columns else Line.COLUMN
    if answer.line is across or answer.place not in places:
        raise Refusal(_how_to_answer(piles))
    return places[answer.place]


def _places(count: int, in_columns: bool) -> dict[int | Side, int]:
    first, last = (Side.LEFT, Side.RIGHT) if in_columns else (Side.TOP, Side.BOTTOM)
    places: dict[int | Side, int] = {first: 0, last: count - 1, Side.LAST: count - 1}
    places.update((pile + 1, pile) for pile in range(count))
    return places | {Side.MIDDLE: count // 2} if count % 2 else places


def _how_to_answer(piles: tuple[Cards, ...]) -> str:
    if Piles(piles).in_columns:
        return _(
            "My piles stand side by side, as columns. Say which: 1 to {count}, from the left.",
            count=len(piles),
        )
    return _(
        "My piles lie one under another, as rows. Say which: 1 to {count}, from the top.", count=len(piles)
    )
