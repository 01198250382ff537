"""The lessons of the Sandwich, and of sending a card to any position."""

from bot.tricks.lesson import Page, Quiz, example_cards
from bot.tricks.piles.explaining import PILE_PLACES, in_base_three, pile_lines, replay
from bot.ui.formatting import code, lines, ordinal, sentences
from bot.ui.scenes import Chart, Gathering, Lineup, Matrices, Piles
from bot.ui.translation import N_, _
from engine import PileTrick
from engine.cards import BY_CODE, DECK

_NINE = example_cards("AC 2H 3S 4D 5C 6H 7S 8D 9C")

_TAKE = N_("Take {count} cards, and have a friend think of one.")
# With real cards, only this handling keeps each pile in the order dealt, and counts from the right end.
_DEAL = N_(
    "**Deal.** Hold the packet **face down**. Deal from its top, left to right, into three piles, turning "
    "each card face up onto the one before. Ask which pile holds their card."
)
_GATHER = N_(
    "**Gather.** Turn each whole pile **face down**, without changing its order, and stack the three."
)


def _case(start: int) -> tuple[str, ...]:
    trick, places, answers, cells = PileTrick(), range(1, 10), list[int](), [str(start)]
    for _round in range(trick.rounds):
        answers.append(trick.stack(places, answers).index(start) % 3)
        cells += [str(answers[-1] + 1), str(trick.stack(places, answers).index(start) + 1)]
    return tuple(cells)


def sandwich_lesson() -> tuple[Page, ...]:
    trick = PileTrick()
    first, second = trick.piles(_NINE), trick.piles(_NINE, [1])
    followed = trick.find(_NINE, (1, 2))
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
                _TAKE(count=9),
                _DEAL(),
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
                sentences(_GATHER(), _("Theirs goes **between** the other two.")),
                _(
                    "Then deal again. If they think of {card} and name pile 2, that gives:",
                    card=code(followed),
                ),
                pile_lines(second),
            ),
            Gathering(first, 1, 1, followed),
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
            Matrices((first, second), (1, 2), followed),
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
                "**Astonish a friend.** Do it with nine real cards, and count slowly to the fifth from the "
                "top of the face-down packet. Then let them type `/sandwich` themselves, and watch me do it "
                "without touching a card."
            ),
            proof,
        ),
    )


def position_lesson() -> tuple[Page, ...]:
    trick = PileTrick(27, 16)
    return (_thirds(), _any_place(trick), _three_gathers(trick), _finish(trick))


def _thirds() -> Page:
    piles = PileTrick(27).piles(DECK[:27])
    return Page(
        _("Thirds of thirds"),
        lines(
            _TAKE(count=27),
            _DEAL(),
            sentences(_GATHER(), _("Theirs goes **between** the other two.")),
            _(
                "Each answer leaves a third as many places for their card, so three such sandwiches bring it "
                "to the middle. That works for 21 cards too, where the middle is the 11th."
            ),
        ),
        Gathering(piles, 2, 1, piles[2][1]),
        Quiz(
            _("Where is the middle of 27?"),
            tuple(map(ordinal, (13, 14, 15))),
            ordinal(14),
            _("13 lie on each side of it."),
        ),
    )


def _any_place(trick: PileTrick) -> Page:
    places = tuple(place() for place in PILE_PLACES)
    return Page(
        _("Any place they like"),
        lines(_("Let them name a place among 27. Say they choose the 16th."), in_base_three(trick)),
        Chart(
            _("Each digit places their pile"),
            (_("Digit"), _("Piles above theirs"), _("So it goes")),
            tuple((str(digit), str(digit), place) for digit, place in enumerate(places)),
        ),
        Quiz(
            _("They choose the 6th place. Where does their pile go at the first gather?"),
            places,
            places[2],
            in_base_three(PileTrick(27, 6)),
        ),
    )


def _three_gathers(trick: PileTrick) -> Page:
    cards, named, places = DECK[:27], (1, 0, 2), tuple(place() for place in PILE_PLACES)
    return Page(
        _("Three deals, three gathers"),
        lines(
            _(
                "Deal, ask and gather three times. For the 16th place, their pile goes on top, then at the "
                "bottom, then in the middle. The picture follows {card} through all three.",
                card=code(trick.find(cards, named)),
            ),
            _(
                "**Top** always means the top of the **face-down** packet. After the third gather, count "
                "down from there to their place. Hold it face up instead, and the 16th card lands 12th."
            ),
        ),
        replay(trick, cards, named),
        Quiz(
            _("They choose the 12th place. Where does their pile go at the second gather?"),
            places,
            places[0],
            in_base_three(PileTrick(27, 12)),
        ),
    )


def _finish(trick: PileTrick) -> Page:
    return Page(
        _("You have it"),
        _(
            "Nine cards take two digits. 21 take three or four, after scaling: How? shows the working.\n\n"
            "**Astonish a friend.** With 27 cards from a real deck, ask for their favourite number "
            "first. Or let them type `/sandwich size:27 position:16`, and leave the work to me."
        ),
        Lineup(trick.size, trick.position, BY_CODE["7D"]),
    )
