"""Five cards and a coin, in words. The toss is the last piece of the hand and of the secret."""

from random import Random
from typing import cast

from bot.tricks.berlekamp import Berlekamp
from bot.tricks.protocol import (
    Laid,
    Menu,
    Page,
    Quiz,
    cards_of,
    deal_cards,
    menu,
    pick_card,
    pieces_of,
    presses,
)
from bot.ui.pieces import BACK, COVERED_COIN, Piece, Pieces, code
from bot.ui.scenes import Row
from engine import CoinTrick, Layout, TrickError
from engine.bigdeck import TAILS_OFFSET, Reading
from engine.cards import BY_CODE, TOSSES, Toss
from engine.notation import parse_cards_and_toss


class Coin(Berlekamp):
    key = "coin"
    title = "Five cards and a coin"
    hand_words = "five cards and a toss"
    row_words = "four cards"
    secret_words = "the fifth card and the toss"
    example = ("3C", "7C", "KS", "3D", "8H", "tails")
    covered = (BACK, COVERED_COIN)
    numbering = "A card is 4 × (rank − 1), plus 0, 1, 2 or 3 for clubs, diamonds, hearts or spades"
    engine = CoinTrick()

    def deal(self, rng: Random) -> Pieces:
        return (*deal_cards(rng, 5), rng.choice(TOSSES))

    def parse_hand(self, text: str) -> Pieces:
        cards, toss = parse_cards_and_toss(text)
        if toss is None:
            raise TrickError("Toss a coin too, and add “heads” or “tails” to your five cards.")
        return (*pieces_of(cards), toss)

    def parse_row(self, text: str) -> Pieces:
        cards, toss = parse_cards_and_toss(text)
        if toss:
            raise TrickError("Keep the toss to yourself! Tell me only the four cards, and I will name it.")
        return pieces_of(cards)

    def arrange(self, hand: Pieces) -> Laid:
        row, (card, toss) = self.engine.arrange(cards_of(hand[:-1]), cast(Toss, hand[-1]))
        return Layout(pieces_of(row), (card.code, toss))

    def identify(self, row: Pieces) -> Pieces:
        card, toss = self.engine.identify(cards_of(row))
        return (card.code, toss)

    def pick(self, path: str) -> Menu | Pieces:
        card = pick_card(path[:2])
        if isinstance(card, Menu):
            return card
        if len(path) == 2:
            return menu(f"{code(*card)}, and the coin?", path, map(str.title, TOSSES))
        return (*card, TOSSES[presses(path)[2]])

    def value(self, piece: Piece) -> int:
        return BY_CODE[piece].index

    def read(self, row: Pieces) -> Reading:
        return self.engine.read(cards_of(row))

    def block_note(self, reading: Reading) -> str:
        if reading.ordering < TAILS_OFFSET:
            return f" An order below {TAILS_OFFSET} means heads."
        return f" That is {reading.block}, plus {TAILS_OFFSET} for tails."

    def lesson(self) -> tuple[Page, ...]:
        room = Page(
            "Room for a coin",
            "Five cards could serve a deck of 124, so with 52 there is room to spare. Naming the card takes "
            "only 10 of the 24 orders of four cards. Orders 0 to 9 mean heads. For tails, add 12.",
            Row(self.arrange(self.example).shown, self.covered),
            Quiz(
                "The card needs order 7, and the coin fell tails. Which order do you lay?",
                ("7", "12", "14", "19"),
                "19",
                "Tails adds 12.",
            ),
        )
        return (room, *self.method_pages(("2C", "5C", "KC", "9C")))
