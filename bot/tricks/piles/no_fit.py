"""Why a set of pile answers leaves no card."""

from collections.abc import Sequence

from bot.tricks.lesson import Explanation
from bot.ui.formatting import code
from bot.ui.scenes import Piles
from bot.ui.translation import _
from engine import Card
from engine.piles import Deal


def explain_nothing_fits(deals: Sequence[Deal[Card]], answers: Sequence[int]) -> Explanation:
    steps, left = [], deals[0][answers[0]]
    for number, (piles, named) in enumerate(zip(deals, answers, strict=True), 1):
        left = tuple(card for card in left if card in piles[named])
        if not left:
            break
        steps.append(
            _(
                "**Deal {number}.** Saying pile {pile} leaves {cards}.",
                number=number,
                pile=named + 1,
                cards=code(*left),
            )
        )
    steps.append(
        _(
            "**Deal {number}.** Pile {pile} holds none of those, so no card is left.",
            number=number,
            pile=named + 1,
        )
    )
    return Explanation(tuple(steps), Piles(piles))
