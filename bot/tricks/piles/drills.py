"""Questions for practising the pile tricks."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from bot.tricks.piles.explaining import in_base_three, pile_lines
from bot.tricks.trick import deal_cards
from bot.ui.formatting import code, label, lines, ordinal
from bot.ui.scenes import Lineup, Piles, Scene
from bot.ui.translation import _, pgettext
from engine import PileTrick

_PLANS_OFFERED = 5


@dataclass(frozen=True)
class Question:
    text: str
    scene: Scene
    choices: tuple[str, ...]
    right: str
    working: tuple[str, ...]  # each step gives away a little more, so they also serve as hints


def sandwich_question(rng: Random) -> Question:
    """Follow both answers to the card, seeing only the first deal."""
    trick, cards = PileTrick(), deal_cards(rng, 9)
    first, second = rng.randrange(3), rng.randrange(3)
    piles, card = trick.piles(cards), trick.find(cards, (first, second))
    asked = _(
        "They name pile {first}. You sandwich it and deal again, and they name pile {second}. Which card is "
        "theirs?",
        first=first + 1,
        second=second + 1,
    )
    working = (
        _("**The gather.** Their pile becomes the 4th to 6th cards: {cards}.", cards=code(*piles[first])),
        _("**The deal.** Those three go to piles 1, 2 and 3, in that order."),
        _("**The card.** Pile {number} gets {card}.", number=second + 1, card=code(card)),
    )
    return Question(
        lines(pile_lines(piles), asked), Piles(piles), tuple(map(label, cards)), label(card), working
    )


def position_question(rng: Random) -> Question:
    """Plan the three gathers that send a card to a place among 27."""
    trick = PileTrick(27, rng.randint(1, 27))
    plan, place = trick.above, trick.position
    # Highest digit first, the packet face up, and the place itself in base 3. Then any others.
    tempting = [plan[::-1], tuple(2 - digit for digit in plan), PileTrick(27, place % 27 + 1).above]
    others = rng.sample(list(product(range(3), repeat=3)), _PLANS_OFFERED)
    offered = sorted(list(dict.fromkeys((plan, *tempting, *others)))[:_PLANS_OFFERED])
    return Question(
        _(
            "They want their card {place} of 27, with the packet face down. Where does their pile go at each "
            "of the three gathers?",
            place=ordinal(place),
        ),
        Lineup(27, place, *deal_cards(rng, 1)),
        tuple(map(_plan_label, offered)),
        _plan_label(plan),
        (in_base_three(trick), _("**The gathers.** So their pile goes: {plan}.", plan=_plan_label(plan))),
    )


def _plan_label(plan: Sequence[int]) -> str:
    places = (pgettext("pile", "top"), pgettext("pile", "middle"), pgettext("pile", "bottom"))
    return ", ".join(places[above] for above in plan)
