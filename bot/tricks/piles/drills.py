"""Questions for practising the pile tricks. Each is about one performance: its cards and the piles named."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.tricks.piles.explaining import in_base_three, pile_lines
from bot.tricks.slips import causes_of, one_of
from bot.ui.formatting import code, label, lines, ordinal
from bot.ui.pieces import Cards
from bot.ui.scenes import Lineup, Piles, Scene
from bot.ui.translation import _, pgettext
from engine import PileTrick

Answer = tuple[int, ...]  # for each prompt, which choice


@dataclass(frozen=True)
class Question:
    text: str
    scene: Scene
    prompts: tuple[str, ...]  # one for each press
    choices: tuple[str, ...]  # on the buttons
    names: tuple[str, ...]  # the same choices, within a sentence
    right: Answer
    working: tuple[str, ...]  # each step gives away a little more, so they also serve as hints
    slips: Sequence[tuple[Answer, str]]  # the answer that each known mistake gives, and the words for it

    def written(self, answer: Answer) -> str:
        return ", ".join(self.names[choice] for choice in answer)

    def diagnose(self, answer: Answer) -> str:
        return one_of(causes_of(answer, self.slips))


def sandwich_question(cards: Cards, answers: Sequence[int]) -> Question:
    """Follow both answers to the card, seeing only the first deal."""
    trick, (first, second) = PileTrick(), answers
    piles, card = trick.piles(cards), trick.find(cards, answers)
    asked = _(
        "They name pile {first}. You sandwich it and deal again, and they name pile {second}.",
        first=first + 1,
        second=second + 1,
    )
    working = (
        _("**The gather.** Their pile becomes the 4th to 6th cards: {cards}.", cards=code(*piles[first])),
        _("**The deal.** Those three go to piles 1, 2 and 3, in that order."),
        _("**The card.** Pile {number} gets {card}.", number=second + 1, card=code(card)),
    )
    elsewhere = _("You looked in the wrong pile: they named pile {number} first.", number=first + 1)
    slips = [
        (piles[second][first], _("You swapped their two answers.")),
        (piles[first][2 - second], _("You turned their pile's order round. A gather keeps it.")),
        *((each, elsewhere) for each in cards if each not in piles[first]),
    ]
    return Question(
        lines(pile_lines(piles), asked),
        Piles(piles),
        prompts=(_("Which card is theirs?"),),
        choices=tuple(map(label, cards)),
        names=tuple(map(code, cards)),
        right=(cards.index(card),),
        working=working,
        slips=[((cards.index(result),), cause) for result, cause in slips],
    )


def position_question(cards: Cards, answers: Sequence[int], place: int) -> Question:
    """Plan the three gathers that send a card to a place among 27."""
    trick = PileTrick(27, place)
    plan = trick.above
    names = (pgettext("pile", "top"), pgettext("pile", "middle"), pgettext("pile", "bottom"))
    slips = [
        (plan[::-1], _("You began with the highest digit. The first remainder is for the first gather.")),
        (PileTrick(27, place % 27 + 1).above, _("You divided the place itself. Take 1 from it first.")),
        (tuple(2 - digit for digit in plan), _("You counted from the bottom of the face-down packet.")),
    ]
    working = (
        _("**The start.** Take 1 from the place, and write what is left in base 3."),
        in_base_three(trick),
        _("**The gathers.** So their pile goes: {plan}.", plan=", ".join(names[above] for above in plan)),
    )
    return Question(
        _("They want their card **{place}** of 27, with the packet face down.", place=ordinal(place)),
        Lineup(27, place, trick.find(cards, answers)),
        prompts=(
            _("Where does their pile go at the first gather?"),
            _("Where does it go at the second gather?"),
            _("And at the third gather?"),
        ),
        choices=(pgettext("pile", "Top"), pgettext("pile", "Middle"), pgettext("pile", "Bottom")),
        names=names,
        right=plan,
        working=working,
        slips=slips,
    )
