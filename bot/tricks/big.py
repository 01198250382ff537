"""Five of the numbers 1 to 124, in words."""

from random import Random
from typing import cast

from bot.tricks.berlekamp import Berlekamp, method_pages
from bot.tricks.lesson import Page, Quiz
from bot.tricks.menus import Menu, menu, presses
from bot.tricks.trick import Laid, Words
from bot.ui.formatting import code, lines
from bot.ui.pieces import BACK, Piece, Pieces
from bot.ui.scenes import Row
from bot.ui.translation import N_, _
from engine import BigDeckTrick, Layout
from engine.bigdeck import BigDeckWorking

WORDS = Words(
    slash_choice=N_("124: the deck of 124"),
    practice_as_magician=N_("Practice as magician: the deck of 124"),
    practice_as_assistant=N_("Practice as assistant: the deck of 124"),
    hand_needed=N_("First I need five numbers from 1 to 124, chosen in secret."),
    hand_label=N_("Any five numbers from 1 to 124"),
    how_to_tell=N_(
        "Have your assistant take five numbers from 1 to 124 and lay out a row. Keep the fifth number in "
        "your pocket, and tell me only four numbers, in order."
    ),
    bot_lays=N_("I lay this row, and it tells a magician the fifth number."),
    person_laid=N_("{assistant} laid this row, and it tells a magician the fifth number."),
    name_it=N_("Name the fifth number."),
    astonish_a_friend=N_(
        "**Astonish a friend with numbered slips of paper.** They do all the typing. Let them choose five "
        "numbers from 1 to 124. Lay your row, and leave the fifth number with them. They type the row into "
        "`/magician trick:124`, and I name what they hold. Or swap: they type their hand into `/assistant "
        "trick:124`, read you my row, and you name it."
    ),
)

# In reading its row, the total grows past a number that began above it.
_LESSON_HAND = (23, 27, 60, 91, 93)


def _numbers(pieces: Pieces) -> tuple[int, ...]:
    return cast(tuple[int, ...], pieces)


class Big(Berlekamp):
    key = "124"
    title = N_("The deck of 124")
    words = WORDS
    example = (23, 27, 59, 87, 93)
    numbering = N_("**Number them.** Take 1 from each, to count from 0.")
    orders = 24
    numbers_per_rank = 1
    engine = BigDeckTrick()
    deck = range(1, engine.deck_size + 1)

    def deal(self, rng: Random) -> Pieces:
        return tuple(rng.sample(self.deck, 5))

    def arrange(self, hand: Pieces) -> Laid:
        row, hidden = self.engine.arrange(_numbers(hand))
        return Layout(row, (hidden,))

    def identify(self, row: Pieces) -> Pieces:
        return (self.engine.identify(_numbers(row)),)

    def pick(self, path: str) -> Menu | Pieces:
        spans = [self.deck[start : start + 20] for start in range(0, len(self.deck), 20)]
        match presses(path):
            case []:
                return menu(_("Which range?"), path, (f"{span[0]}–{span[-1]}" for span in spans))
            case [span]:
                return menu(_("Which number?"), path, map(str, spans[span]))
            case pressed:
                return (spans[pressed[0]][pressed[1]],)

    def value(self, piece: Piece) -> int:
        return cast(int, piece) - 1

    def read(self, row: Pieces) -> BigDeckWorking:
        return self.engine.read(_numbers(row))

    def secret(self, number: int, ordering: int) -> Pieces:
        return (number + 1,)

    def naming(self, number: int) -> str:
        return _(
            "**Name it.** Add the 1 back: {number} + 1 is {hidden}.", number=number, hidden=code(number + 1)
        )

    def lesson(self) -> tuple[Page, ...]:
        limit = Page(
            _("Why 124"),
            lines(
                _(
                    "An assistant has 5 cards to choose from for hiding, and 24 orders for the rest: 120 "
                    "messages. Four cards are showing, so the deck can hold 120 + 4. No method does better, "
                    "and "
                    "Elwyn Berlekamp's, which Michael Kleber wrote up, does exactly this well."
                ),
                _(
                    "My deck runs from 1 to 124. Some sources number it from 0 to 123, and so does the "
                    "arithmetic: take 1 off every number first, and add 1 back to the answer."
                ),
            ),
            Row(self.arrange(_LESSON_HAND).shown, (BACK,)),
            Quiz(
                _("With a hand of four, and three laid, how large can the deck be?"),
                ("24", "27", "28", "52"),
                "27",
                _("4 cards to hide, times 6 orders, plus the 3 that show."),
            ),
        )
        return (limit, *method_pages(self, _LESSON_HAND, (4, 20, 40, 30), (3, 12, 21, 37, 50)))
