"""The lessons of the Sandwich, and of sending a card to any position."""

from bot.tricks.piles.explaining import in_base_three, pile_lines
from bot.tricks.teaching import Page, Quiz, example_cards
from bot.ui.formatting import code, lines, ordinal
from bot.ui.scenes import Chart, Lineup, Matrices, Piles
from bot.ui.translation import _
from engine import PileTrick
from engine.cards import BY_CODE

_NINE = example_cards("AC 2H 3S 4D 5C 6H 7S 8D 9C")


def _case(start: int) -> tuple[str, ...]:
    trick, places, answers, cells = PileTrick(), range(1, 10), list[int](), [str(start)]
    for _round in range(trick.rounds):
        answers.append(trick.stack(places, answers).index(start) % 3)
        cells += [str(answers[-1] + 1), str(trick.stack(places, answers).index(start) + 1)]
    return tuple(cells)


def sandwich_lesson() -> tuple[Page, ...]:
    trick = PileTrick()
    first, second = trick.piles(_NINE), trick.piles(_NINE, [1])
    piles = tuple(_("Pile {number}", number=number) for number in (1, 2, 3))
    proof = Chart(
        _("Every start ends fifth"),
        (_("Starts at"), _("In pile"), _("Then at"), _("In pile"), _("Ends at")),
        tuple(map(_case, range(1, 10))),
        marked_column=4,
    )
    return (
        Page(
            _("Deal across"),
            lines(
                _(
                    "Deal nine cards face up, left to right, into three piles. Ask which pile holds their "
                    "card."
                ),
                pile_lines(first),
            ),
            Piles(first),
            Quiz(
                _("Where does the 8th card dealt land?"),
                piles,
                piles[1],
                _("Find {card}.", card=code(BY_CODE["8D"])),
            ),
        ),
        Page(
            _("Make a sandwich"),
            lines(
                _(
                    "Gather the piles with theirs **between** the other two, keeping each pile in order. "
                    "Then deal across again. After pile 2 is named, that gives:"
                ),
                pile_lines(second),
            ),
            Piles(second),
            Quiz(
                _("Just after the gather, where among the nine can their card be?"),
                (_("1st to 3rd"), _("4th to 6th"), _("7th to 9th")),
                _("4th to 6th"),
                _("One pile of three lies above theirs."),
            ),
        ),
        Page(
            _("A column becomes a row"),
            _(
                "See the piles as the columns of a grid. The 4th to 6th cards are dealt as its middle row, "
                "so their card is now the middle one of its pile. Ask again, and sandwich again."
            ),
            Matrices((first, second), (1, 2), trick.find(_NINE, (1, 2))),
            Quiz(
                _("It is the middle card of the middle pile. Which card is that?"),
                tuple(map(ordinal, (3, 4, 5, 6))),
                ordinal(5),
                _("Three cards lie above its pile, and one more above it."),
            ),
        ),
        Page(
            _("The proof, by cases"),
            _(
                "Cards 1 to 3 go to place 4, cards 4 to 6 to place 5, and cards 7 to 9 to place 6. The "
                "second round sends all of those to **5**. Either outer pile may go on top each time, so "
                "there are 9 × 2 × 2 = 36 cases, and all end on the fifth card.\n\n"
                "**Astonish a friend.** Do it with nine cards from a real deck, and count to five slowly. "
                "Then let them type `/sandwich` themselves, and watch me do it without touching a card."
            ),
            proof,
        ),
    )


def position_lesson() -> tuple[Page, ...]:
    trick = PileTrick(27, 16)
    places = Chart(
        _("Each digit places their pile"),
        (_("Digit"), _("Piles above theirs"), _("So it goes")),
        tuple(
            (str(digit), str(digit), place)
            for digit, place in enumerate((_("on top"), _("in the middle"), _("at the bottom")))
        ),
    )
    return (
        Page(
            _("Thirds of thirds"),
            _(
                "Each answer leaves a third as many places for their card. So three sandwiches handle 21 "
                "cards, ending on the 11th, or 27, ending in the middle too."
            ),
            Lineup(21, 11, BY_CODE["QH"]),
            Quiz(
                _("Where is the middle of 27?"),
                tuple(map(ordinal, (13, 14, 15))),
                ordinal(14),
                _("13 lie on each side of it."),
            ),
        ),
        Page(
            _("Any place they like"),
            lines(_("Let them name a place among 27. Say they choose the 16th."), in_base_three(trick)),
            places,
            Quiz(
                _("For the 6th place, 5 is 012 in base 3. Where does their pile go first?"),
                (_("On top"), _("In the middle"), _("At the bottom")),
                _("At the bottom"),
                _("Use the lowest digit first, which is 2."),
            ),
        ),
        Page(
            _("You have it"),
            _(
                "Nine cards take two digits. 21 take three or four, after scaling: How? shows the "
                "working.\n\n"
                "**Astonish a friend.** With 27 cards from a real deck, ask for their favourite number "
                "first. Or let them type `/sandwich size:27 position:16`, and leave the work to me."
            ),
            Lineup(27, 16, BY_CODE["7D"]),
        ),
    )
