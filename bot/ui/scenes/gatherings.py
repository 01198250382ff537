"""Animations of piles being gathered and dealt again."""

from dataclasses import dataclass

from bot.ui.formatting import sentences, spoken
from bot.ui.pieces import Cards
from bot.ui.translation import _
from engine.cards import Card
from engine.piles import gather


@dataclass(frozen=True)
class Gathering:
    """Three piles go into a packet, with `above` of them on top of the named one, and are dealt across."""

    piles: tuple[Cards, ...]
    named: int  # from 0
    above: int
    follow: Card | None = None

    @property
    def packet(self) -> Cards:
        return gather(self.piles, self.named, self.above)

    @property
    def alt(self) -> str:
        gathered = _(
            "Three piles are gathered into a packet and dealt across again. "
            "Pile {pile} goes in place {place} from the top.",
            pile=self.named + 1,
            place=self.above + 1,
        )
        return sentences(gathered, self.whereabouts)

    @property
    def whereabouts(self) -> str:
        if self.follow is None:
            return ""
        position = self.packet.index(self.follow) + 1
        return _("Card {position} of the packet is {card}.", position=position, card=spoken(self.follow))


@dataclass(frozen=True)
class Replay:
    """A whole pile trick, one gathering after another, which ends on the card's place in the last packet."""

    deals: tuple[tuple[Cards, ...], ...]
    answers: tuple[int, ...]  # the named pile of each deal, from 0
    above: tuple[int, ...]
    card: Card

    @property
    def gatherings(self) -> list[Gathering]:
        rounds = zip(self.deals, self.answers, self.above, strict=True)
        return [Gathering(piles, named, above, self.card) for piles, named, above in rounds]

    @property
    def alt(self) -> str:
        return sentences(_("Each deal is gathered in turn."), self.gatherings[-1].whereabouts)
