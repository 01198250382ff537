"""Every word that a picture draws without being given it by its scene."""

from enum import Enum

from bot.ui.formatting import TOSS_NAMES
from bot.ui.translation import N_


class Word(Enum):
    PILE = N_("Pile")
    NUMBERED_PILE = N_("Pile {number}")
    NUMBERED_DEAL = N_("Deal {number}")
    PILES = N_("Piles")
    PACKET = N_("Packet")
    TOP = N_("top")
    DEALT_AGAIN = N_("Dealt again")
    BASE = N_("base")
    HIDDEN = N_("hidden")
    NAMED = N_("named")
    SUITS = N_("Suits")
    LOW_TO_HIGH = N_("low to high")
    STEPS = N_("Steps")
    HEIGHTS = N_("Low, Middle, High")
    COUNT_UP = N_("count\nup")
    COUNT_DOWN = N_("count\ndown")

    def __call__(self, **values: object) -> str:
        return self.value(**values)


_ALL = (*(word.value for word in Word), *TOSS_NAMES.values())


def wording() -> tuple[str, ...]:
    """All of them as this reader has them. A picture can be reused only for a reader with the same."""
    return tuple(message(number=0) for message in _ALL)
