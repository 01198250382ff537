"""Five of the numbers 1 to 124, in words."""

from random import Random

from bot.tricks.berlekamp import Berlekamp
from bot.tricks.protocol import Laid, Menu, Page, Quiz, menu, presses
from bot.ui.pieces import BACK, Piece, Pieces
from bot.ui.scenes import Row
from engine import BigDeckTrick, Layout
from engine.bigdeck import Reading
from engine.notation import parse_numbers


def _numbers(pieces: Pieces) -> list[int]:
    return list(map(int, pieces))


class Big(Berlekamp):
    key = "124"
    title = "The deck of 124"
    hand_words = "five numbers from 1 to 124"
    row_words = "four numbers"
    secret_words = "the fifth number"
    example = ("23", "27", "59", "87", "93")
    props = "numbered slips of paper"
    numbering = "Take 1 from each, to count from 0"
    engine = BigDeckTrick()
    deck = range(1, engine.deck_size + 1)

    def deal(self, rng: Random) -> Pieces:
        return tuple(map(str, rng.sample(self.deck, 5)))

    def parse_hand(self, text: str) -> Pieces:
        return tuple(map(str, parse_numbers(text)))

    parse_row = parse_hand

    def arrange(self, hand: Pieces) -> Laid:
        row, hidden = self.engine.arrange(_numbers(hand))
        return Layout(tuple(map(str, row)), (str(hidden),))

    def identify(self, row: Pieces) -> Pieces:
        return (str(self.engine.identify(_numbers(row))),)

    def pick(self, path: str) -> Menu | Pieces:
        spans = [self.deck[start : start + 20] for start in range(0, len(self.deck), 20)]
        match presses(path):
            case []:
                return menu("Which range?", path, (f"{span[0]}–{span[-1]}" for span in spans))
            case [span]:
                return menu("Which number?", path, map(str, spans[span]))
            case pressed:
                return (str(spans[pressed[0]][pressed[1]]),)

    def value(self, piece: Piece) -> int:
        return int(piece) - 1

    def read(self, row: Pieces) -> Reading:
        return self.engine.read(_numbers(row))

    def lesson(self) -> tuple[Page, ...]:
        limit = Page(
            "Why 124",
            "An assistant has 5 cards to choose from for hiding, and 24 orders for the rest: 120 messages. "
            "Four cards are showing, so the deck can hold 120 + 4. No method does better, and Elwyn "
            "Berlekamp's, which Michael Kleber wrote up, does exactly this well.",
            Row(self.arrange(self.example).shown, (BACK,)),
            Quiz(
                "With a hand of four, and three laid, how large can the deck be?",
                ("24", "27", "28", "52"),
                "27",
                "4 cards to hide, times 6 orders, plus the 3 that show.",
            ),
        )
        return (limit, *self.method_pages(("10", "20", "40", "30")))
