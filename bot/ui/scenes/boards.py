"""Pictures of a game in play."""

from dataclasses import dataclass, field

from bot.ui.formatting import listed, sentences, spoken
from bot.ui.pieces import Cards, Pieces
from bot.ui.translation import _
from engine.cards import Card


def recited(pieces: Pieces) -> str:
    return listed(map(spoken, pieces))


def abbreviated(pieces: Pieces) -> str:
    return " ".join(map(str, pieces))


@dataclass(frozen=True)
class Row:
    """Up to six pieces in a line. `aside` lies apart on the right: the secret, covered or turned."""

    pieces: Pieces
    aside: Pieces = ()
    captions: tuple[str, ...] = ()  # one under each of `pieces`, or none

    @property
    def alt(self) -> str:
        apart = _("Set apart: {pieces}.", pieces=recited(self.aside)) if self.aside else ""
        return sentences(_("From left to right: {pieces}.", pieces=recited(self.pieces)), apart)


@dataclass(frozen=True)
class Piles:
    """Numbered piles, all face up: three of 3, 7 or 9 cards, or the whole deck in four of 13."""

    piles: tuple[Cards, ...]

    @property
    def by_suit(self) -> bool:
        """Among 52, each suit has a band of its own across the piles, so that only 13 need searching."""
        return len(self.piles) == 4

    @property
    def in_columns(self) -> bool:
        """Whether the piles stand side by side. Otherwise they lie across, one under another."""
        return self.by_suit or len(self.piles[0]) <= 3

    @property
    def alt(self) -> str:
        # Spelled out, 52 cards would not fit in Discord's 1,024 characters.
        told = abbreviated if self.by_suit else recited
        return sentences(
            *(
                _("Pile {number}: {cards}.", number=number, cards=told(pile))
                for number, pile in enumerate(self.piles, 1)
            )
        )


@dataclass(frozen=True)
class Lineup:
    """9, 21 or 27 places, counted from 1, all face down but the card at `position`."""

    size: int
    position: int
    card: Card

    @property
    def alt(self) -> str:
        return _(
            "{size} cards laid out. Only card {position} is face up: {card}.",
            size=self.size,
            position=self.position,
            card=spoken(self.card),
        )


@dataclass(frozen=True)
class CurtainCall:
    """A fan of five cards between red curtains, over what the show came to."""

    title: str
    cards: Pieces
    tallies: tuple[tuple[str, int], ...]  # up to three, each with what it counts

    @property
    def alt(self) -> str:
        stage = _("On a stage, between red curtains: {pieces}.", pieces=recited(self.cards))
        return sentences(stage, *(f"{name}: {count}." for name, count in self.tallies))


@dataclass(frozen=True)
class Snapshot:
    """A small copy of someone's photo, with the cards marked."""

    jpeg: bytes = field(repr=False)
    cards: Cards

    @property
    def alt(self) -> str:
        return _("Your photo, with these cards marked: {cards}.", cards=recited(self.cards))
