"""The picture that ends a show."""

from dataclasses import dataclass

from bot.ui.formatting import sentences
from bot.ui.pieces import Pieces
from bot.ui.scenes.boards import recited
from bot.ui.translation import _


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
