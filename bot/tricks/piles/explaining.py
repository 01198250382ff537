"""How the piles gave a card away."""

from collections.abc import Iterator, Sequence

from bot.tricks.lesson import Explanation
from bot.ui.formatting import code, lines, listed, ordinal, sentences
from bot.ui.pieces import Cards
from bot.ui.scenes import Chart, Piles, Replay, cell_of
from bot.ui.translation import N_, _
from engine import Card, PileTrick
from engine.piles import Deal

# By how many piles went above the named one.
_GATHERED = (
    N_("**Deal {number}.** You named pile {pile}, and I gathered it on top."),
    N_("**Deal {number}.** You named pile {pile}, and I gathered it in the middle."),
    N_("**Deal {number}.** You named pile {pile}, and I gathered it at the bottom."),
)
# Where a pile goes, by how many go above it.
PILE_PLACES = (N_("On top"), N_("In the middle"), N_("At the bottom"))


def pile_lines(piles: Sequence[Cards]) -> str:
    return lines(
        *(
            _("Pile {number}: {cards}", number=number, cards=code(*pile))
            for number, pile in enumerate(piles, 1)
        )
    )


def explain(trick: PileTrick, cards: Cards, answers: Sequence[int]) -> Explanation:
    card = trick.find(cards, answers)
    steps = [] if set(trick.above) == {1} else [in_base_three(trick)]
    first, last = 0, trick.size - 1
    for number, (named, above) in enumerate(zip(answers, trick.above, strict=True), 1):
        first, last = (above * trick.size // 3 + place // 3 for place in (first, last))
        steps.append(
            sentences(_GATHERED[above](number=number, pile=named + 1), _whereabouts(first + 1, last + 1))
        )
    steps.append(
        _(
            "**Why.** The piles are the columns of a grid. Gathering moves your column, and dealing again "
            "turns that column into rows, so each answer leaves a third as many places. Only {card} was "
            "left.",
            card=code(card),
        )
    )
    return Explanation(tuple(steps), replay(trick, cards, answers))


def replay(trick: PileTrick, cards: Cards, answers: Sequence[int]) -> Replay:
    deals = tuple(trick.piles(cards, answers[:count]) for count in range(trick.rounds))
    return Replay(deals, tuple(answers), trick.above, trick.find(cards, answers))


def _whereabouts(first: int, last: int) -> str:
    if first < last:
        return _(
            "Wherever your card began, it now had to be in places {first} to {last}.", first=first, last=last
        )
    return _("Wherever your card began, it now had to be **{place}**.", place=ordinal(first))


def in_base_three(trick: PileTrick) -> str:
    number = sum(digit * 3**place for place, digit in enumerate(trick.above))
    span = 3**trick.rounds
    scaled = _(
        "Scaled by {span}/{size} and rounded up, that is {number}.", span=span, size=trick.size, number=number
    )
    return sentences(
        _(
            "**Base 3.** To be {place}, the card needs {above} above it.",
            place=ordinal(trick.position),
            above=trick.position - 1,
        ),
        "" if span == trick.size else scaled,
        _(
            "Divide by 3 again and again, and note each remainder: {divisions}.",
            divisions="; ".join(_division(number // 3**place) for place in range(trick.rounds)),
        ),
        _(
            "In base 3, {number} is {numeral}. Its digits, lowest first, are those remainders, and say how "
            "many piles go above the named one at each gather: {digits}.",
            number=number,
            numeral="".join(map(str, reversed(trick.above))),
            digits=listed(map(str, trick.above)),
        ),
    )


def _division(number: int) -> str:
    return _(
        "{number} ÷ 3 = {threes}, remainder **{left}**", number=number, threes=number // 3, left=number % 3
    )


def pattern_of(card: Card, deals: Sequence[Deal[Card]]) -> tuple[int, ...]:
    """Its pile in each deal, from 0."""
    return tuple(number for piles in deals for number, pile in enumerate(piles) if card in pile)


def explain_crowd(deals: Sequence[Deal[Card]], card: Card) -> Explanation:
    answers = pattern_of(card, deals)
    return Explanation(
        (*_narrowing(deals, answers), _why_a_crowd_works(len(deals))), _crossing(deals, answers)
    )


def explain_nothing_fits(deals: Sequence[Deal[Card]], answers: Sequence[int]) -> Explanation:
    steps = tuple(_narrowing(deals, answers))
    return Explanation(steps, Piles(deals[len(steps) - 1]))


def _narrowing(deals: Sequence[Deal[Card]], answers: Sequence[int]) -> Iterator[str]:
    """What each answer leaves, until one leaves nothing."""
    left = deals[0][answers[0]]
    for number, (piles, named) in enumerate(zip(deals, answers, strict=True), 1):
        left = tuple(card for card in left if card in piles[named])
        said = {"number": number, "pile": named + 1}
        if not left:
            yield _("**Deal {number}.** Pile {pile} holds none of those, so no card is left.", **said)
            return
        yield _("**Deal {number}.** Saying pile {pile} leaves {cards}.", cards=code(*left), **said)


def _why_a_crowd_works(deals: int) -> str:
    return sentences(
        _(
            "**Why.** I gather the same way whatever anyone says, and each deal splits every earlier pile "
            "three ways."
        ),
        _(
            "The first answer is a row of this grid and the second a column, and the third picks within the "
            "cell."
        )
        if deals > 2
        else _("The first answer is a row of this grid and the second a column."),
        _("Everyone's answers cross at their own card. I shuffle each pile to hide the grid."),
    )


def _crossing(deals: Sequence[Deal[Card]], answers: Sequence[int]) -> Chart:
    rows = tuple(
        (
            _("Deal 1: pile {number}", number=number),
            *(cell_of(each for each in pile if each in across) for across in deals[1]),
        )
        for number, pile in enumerate(deals[0], 1)
    )
    header = (_("Deal 2:"), *(_("pile {number}", number=number) for number in (1, 2, 3)))
    return Chart(_("Where the answers cross"), header, rows, answers[0], answers[1] + 1)
