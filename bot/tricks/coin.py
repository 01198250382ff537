"""Five cards and a coin, in words. The toss is the last piece of the hand and of the secret."""

from random import Random
from typing import cast

from bot.tricks.berlekamp import Berlekamp, method_pages
from bot.tricks.lesson import Page, Quiz, example_cards
from bot.tricks.menus import Menu, menu, pick_card, presses
from bot.tricks.trick import Laid, Words, deal_cards
from bot.ui.formatting import code
from bot.ui.pieces import BACK, Cover, Piece, Pieces, cards_of
from bot.ui.scenes import Row
from bot.ui.translation import N_, _
from engine import Card, CoinTrick, Layout, TrickError
from engine.bigdeck import TAILS_OFFSET, BigDeckWorking
from engine.cards import DECK, TOSSES, Toss

WORDS = Words(
    slash_choice=N_("coin: five cards and a coin"),
    practice_as_magician=N_("Practice as magician: five cards and a coin"),
    practice_as_assistant=N_("Practice as assistant: five cards and a coin"),
    hand_needed=N_("First I need five cards and a toss, chosen in secret."),
    hand_label=N_("Any five cards and a toss"),
    how_to_tell=N_(
        "Have your assistant take five cards and a toss and lay out a row. Keep the fifth card and the toss "
        "in your pocket, and tell me only four cards, in order."
    ),
    bot_lays=N_("I lay this row, and it tells a magician the fifth card and the toss."),
    person_laid=N_("{assistant} laid this row, and it tells a magician the fifth card and the toss."),
    name_it=N_("Name the fifth card and the toss."),
    astonish_a_friend=N_(
        "**Astonish a friend with a real deck.** They do all the typing. Let them choose five cards and a "
        "toss. Lay your row, and leave the fifth card and the toss with them. They type the row into "
        "`/magician trick:coin`, and I name what they hold. Or swap: they type their hand into `/assistant "
        "trick:coin`, read you my row, and you name it."
    ),
)

# In reading its row, the total grows past a number that began above it.
_LESSON_HAND: Pieces = (*example_cards("3C 3D 6S 7C KD"), "tails")


class Coin(Berlekamp):
    key = "coin"
    title = N_("Five cards and a coin")
    words = WORDS
    example = (*example_cards("3C 7C KS 3D 8H"), "tails")
    covered = (BACK, Cover.COIN)
    numbering = N_(
        "**Number them.** A card is 4 × (rank − 1), plus 0, 1, 2 or 3 for clubs, diamonds, hearts or "
        "spades. Ranks run from ace, 1, to king, 13."
    )
    orders = TAILS_OFFSET
    numbers_per_rank = 4
    engine = CoinTrick()

    def deal(self, rng: Random) -> Pieces:
        return (*deal_cards(rng, 5), rng.choice(TOSSES))

    def check_hand(self, hand: Pieces) -> None:
        if set(hand).isdisjoint(TOSSES):
            raise TrickError(_("Toss a coin too, and add “heads” or “tails” to your five cards."))
        super().check_hand(hand)

    def check_row(self, row: Pieces) -> None:
        if not set(row).isdisjoint(TOSSES):
            raise TrickError(_("Keep the toss to yourself! Tell me only the four cards, and I will name it."))
        super().check_row(row)

    def arrange(self, hand: Pieces) -> Laid:
        row, secret = self.engine.arrange(cards_of(hand[:-1]), cast(Toss, hand[-1]))
        return Layout(row, secret)

    def identify(self, row: Pieces) -> Pieces:
        return self.engine.identify(cards_of(row))

    def pick(self, path: str) -> Menu | Pieces:
        card = pick_card(path[:2])
        if isinstance(card, Menu):
            return card
        if len(path) == 2:
            return menu(_("{card}, and the coin?", card=code(*card)), path, (_("Heads"), _("Tails")))
        return (*card, TOSSES[presses(path)[2]])

    def value(self, piece: Piece) -> int:
        return cast(Card, piece).index

    def read(self, row: Pieces) -> BigDeckWorking:
        return self.engine.read(cards_of(row))

    def secret(self, number: int, ordering: int) -> Pieces:
        return (DECK[number], TOSSES[ordering // TAILS_OFFSET]) if 0 <= number < len(DECK) else ()

    def naming(self, number: int) -> str:
        return _(
            "**Name it.** {number} ÷ 4 is {fours}, remainder {left}. Add the 1 back to {fours} for the rank, "
            "and the remainder gives the suit: {hidden}.",
            number=number,
            fours=number // 4,
            left=number % 4,
            hidden=code(DECK[number]),
        )

    def toss_read(self, reading: BigDeckWorking) -> str:
        if reading.ordering < TAILS_OFFSET:
            return _("An order below 12 means heads.")
        return _(
            "12 or more means tails: take off the 12, and go on with an order of **{block}**.",
            block=reading.block,
        )

    def toss_laid(self, reading: BigDeckWorking) -> str:
        return _("Heads adds nothing.") if reading.ordering < TAILS_OFFSET else _("Tails adds 12.")

    def lesson(self) -> tuple[Page, ...]:
        room = Page(
            _("Room for a coin"),
            _(
                "Five cards could serve a deck of 124, so with 52 there is room to spare. Naming the card "
                "takes only 10 of the 24 orders of four cards. Orders 0 to 9 mean heads. For tails, add 12."
            ),
            Row(self.arrange(_LESSON_HAND).shown, self.covered),
            Quiz(
                _("The card needs order 7, and the coin fell tails. Which order do you lay?"),
                ("7", "12", "14", "19"),
                "19",
                _("Tails adds 12."),
            ),
        )
        asked_hand = (*example_cards("AD 2S 4C 6H 9C"), TOSSES[1])
        return (room, *method_pages(self, _LESSON_HAND, example_cards("AC 5C KC 9C"), asked_hand))
