"""The pile tricks in words: their explanations and lessons."""

from collections.abc import Sequence

from bot.tricks.protocol import Explanation, Page, Quiz
from bot.ui.pieces import Piece, Pieces, code, listed, ordinal
from bot.ui.scenes import Chart, Lineup, Matrices, Piles
from engine import PileTrick
from engine.piles import Deal

_PLACES = ("on top", "in the middle", "at the bottom")
_NINE = ("AC", "2H", "3S", "4D", "5C", "6H", "7S", "8D", "9C")
_PILE_CHOICES = ("Pile 1", "Pile 2", "Pile 3")


def pile_lines(piles: Sequence[Pieces]) -> str:
    return "\n".join(f"Pile {number}: {code(*pile)}" for number, pile in enumerate(piles, 1))


def explain(trick: PileTrick, cards: Pieces, answers: Sequence[int]) -> Explanation:
    card = trick.find(cards, answers)
    steps = [] if set(trick.above) == {1} else [_digits(trick)]
    first, last = 0, trick.size - 1
    for number, (named, above) in enumerate(zip(answers, trick.above, strict=True), 1):
        first, last = (above * trick.size // 3 + place // 3 for place in (first, last))
        where = f"in places {first + 1} to {last + 1}" if first < last else f"**{ordinal(first + 1)}**"
        steps.append(
            f"**Deal {number}.** You named pile {named + 1}, and I gathered it {_PLACES[above]}. "
            f"Wherever your card began, it now had to be {where}."
        )
    steps.append(
        "**Why.** The piles are the columns of a grid. Gathering moves your column, and dealing again turns "
        f"that column into rows, so each answer leaves a third as many places. Only {code(card)} was left."
    )
    deals = tuple(trick.piles(cards, answers[:count]) for count in range(trick.rounds))
    return Explanation(tuple(steps), Matrices(deals, tuple(answers), card))


def _digits(trick: PileTrick) -> str:
    number = sum(digit * 3**place for place, digit in enumerate(trick.above))
    span = 3**trick.rounds
    scaled = "" if span == trick.size else f" Scaled by {span}/{trick.size} and rounded up, that is {number}."
    return (
        f"**Base 3.** To be {ordinal(trick.position)}, your card needs {trick.position - 1} above it."
        f"{scaled} In base 3, {number} is {''.join(map(str, reversed(trick.above)))}. Its digits, "
        f"lowest first, say how many piles go above yours: {listed(map(str, trick.above))}."
    )


def explain_crowd(deals: Sequence[Deal[Piece]], card: Piece) -> Explanation:
    answers = [next(number for number, pile in enumerate(piles) if card in pile) for piles in deals]
    steps, left = [], deals[0][answers[0]]
    for number, (piles, named) in enumerate(zip(deals, answers, strict=True), 1):
        left = tuple(each for each in left if each in piles[named])
        steps.append(f"**Deal {number}.** Saying pile {named + 1} leaves {code(*left)}.")
    steps.append(
        "**Why.** I gather the same way whatever anyone says, and each deal splits every earlier pile three "
        "ways. The first answer is a row of this grid and the second a column"
        f"{', and the third picks within the cell' if len(deals) > 2 else ''}. "
        "Everyone's answers cross at their own card. I shuffle each pile to hide the grid."
    )
    rows = tuple(
        (
            f"Deal 1: pile {number}",
            *(" ".join(each for each in pile if each in across) for across in deals[1]),
        )
        for number, pile in enumerate(deals[0], 1)
    )
    header = ("Deal 2:", "pile 1", "pile 2", "pile 3")
    return Explanation(
        tuple(steps), Chart("Where the answers cross", header, rows, answers[0], answers[1] + 1)
    )


def _case(start: int) -> tuple[str, ...]:
    trick, places, answers, cells = PileTrick(), range(1, 10), list[int](), [str(start)]
    for _ in range(trick.rounds):
        answers.append(trick.stack(places, answers).index(start) % 3)
        cells += [str(answers[-1] + 1), str(trick.stack(places, answers).index(start) + 1)]
    return tuple(cells)


def sandwich_lesson() -> tuple[Page, ...]:
    trick = PileTrick()
    first, second = trick.piles(_NINE), trick.piles(_NINE, [1])
    proof = Chart(
        "Every start ends fifth",
        ("Starts at", "In pile", "Then at", "In pile", "Ends at"),
        tuple(map(_case, range(1, 10))),
        marked_column=4,
    )
    return (
        Page(
            "Deal across",
            f"Deal nine cards face up, left to right, into three piles. Ask which pile holds their card.\n"
            f"{pile_lines(first)}",
            Piles(first),
            Quiz("Where does the 8th card dealt land?", _PILE_CHOICES, "Pile 2", f"Find {code('8D')}."),
        ),
        Page(
            "Make a sandwich",
            "Gather the piles with theirs **between** the other two, keeping each pile in order. Then deal "
            f"across again. After pile 2 is named, that gives:\n{pile_lines(second)}",
            Piles(second),
            Quiz(
                "Just after the gather, where among the nine can their card be?",
                ("1st to 3rd", "4th to 6th", "7th to 9th"),
                "4th to 6th",
                "One pile of three lies above theirs.",
            ),
        ),
        Page(
            "A column becomes a row",
            "See the piles as the columns of a grid. The 4th to 6th cards are dealt as its middle row, so "
            "their card is now the middle one of its pile. Ask again, and sandwich again.",
            Matrices((first, second), (1, 2), trick.find(_NINE, (1, 2))),
            Quiz(
                "It is the middle card of the middle pile. Which card is that?",
                ("3rd", "4th", "5th", "6th"),
                "5th",
                "Three cards lie above its pile, and one more above it.",
            ),
        ),
        Page(
            "The proof, by cases",
            "Cards 1 to 3 go to place 4, cards 4 to 6 to place 5, and cards 7 to 9 to place 6. The second "
            "round sends all of those to **5**. Either outer pile may go on top each time, so there are "
            "9 × 2 × 2 = 36 cases, and all end on the fifth card.\n\n"
            "**Astonish a friend.** Do it with nine cards from a real deck, and count to five slowly. Then "
            "let them type `/sandwich` themselves, and watch me do it without touching a card.",
            proof,
        ),
    )


def position_lesson() -> tuple[Page, ...]:
    trick = PileTrick(27, 16)
    places = Chart(
        "Each digit places their pile",
        ("Digit", "Piles above theirs", "So it goes"),
        tuple((str(digit), str(digit), place) for digit, place in enumerate(_PLACES)),
    )
    return (
        Page(
            "Thirds of thirds",
            "Each answer leaves a third as many places for their card. So three sandwiches handle 21 cards, "
            "ending on the 11th, or 27, ending in the middle too.",
            Lineup(21, 11, "QH"),
            Quiz(
                "Where is the middle of 27?", ("13th", "14th", "15th"), "14th", "13 lie on each side of it."
            ),
        ),
        Page(
            "Any place they like",
            f"Let them name a place among 27. Say they choose the 16th.\n{_digits(trick)}",
            places,
            Quiz(
                "For the 6th place, 5 is 012 in base 3. Where does their pile go first?",
                tuple(place.capitalize() for place in _PLACES),
                "At the bottom",
                "Use the lowest digit first, which is 2.",
            ),
        ),
        Page(
            "You have it",
            "Nine cards take two digits. 21 take three or four, after scaling: How? shows the working.\n\n"
            "**Astonish a friend.** With 27 cards from a real deck, ask for their favourite number first. "
            "Or let them type `/sandwich size:27 position:16`, and leave the work to me.",
            Lineup(27, 16, "7D"),
        ),
    )
