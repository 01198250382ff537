"""A picture that is shown as it is, and not drawn."""

from dataclasses import dataclass, field

from bot.ui.pieces import Cards
from bot.ui.scenes.boards import recited
from bot.ui.translation import _


@dataclass(frozen=True)
class Snapshot:
    """A small copy of someone's photo, with the cards marked."""

    jpeg: bytes = field(repr=False)
    cards: Cards

    @property
    def alt(self) -> str:
        return _("Your photo, with these cards marked: {cards}.", cards=recited(self.cards))
