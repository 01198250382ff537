"""A photo in, cards out. Reading needs the `photos` extra, and importing this does not."""

from dataclasses import dataclass
from importlib.util import find_spec

from bot.photos.decoding import MOST_BYTES, MOST_PIXELS, PhotoError, check_size, decode
from engine.cards import Card

__all__ = [
    "HOW_TO_INSTALL",
    "MOST_BYTES",
    "MOST_PIXELS",
    "PhotoError",
    "Sighting",
    "check_size",
    "is_installed",
    "read_photo",
]

HOW_TO_INSTALL = 'Photos are not read here. To add that, run: pip install ".[photos]"'


@dataclass(frozen=True)
class Sighting:
    """What a photo shows. Every field is empty if it shows no card's face."""

    rows: tuple[tuple[Card, ...], ...]  # top to bottom, each left to right; a column is one row
    cards: tuple[Card, ...]  # the same, taken as one row
    marked: bytes  # a small JPEG of the cards, each labelled with what was read


def is_installed() -> bool:
    return all(find_spec(package) for package in ("numpy", "onnxruntime"))


def read_photo(data: bytes) -> Sighting:
    """Blocks for up to a second, and is safe from any thread. Raises `PhotoError`."""
    photo = decode(data)
    # Only now, to spare the memory of a bot that is never sent a photo.
    from bot.photos.cards import gather_cards
    from bot.photos.marking import mark
    from bot.photos.networks import read_indices
    from bot.photos.rows import arrange_rows, as_one_line

    cards = gather_cards(read_indices(photo))
    if not cards:
        return Sighting((), (), b"")
    rows = arrange_rows(cards)
    *read, line = (tuple(seen.card for seen in row) for row in (*rows, as_one_line(rows)))
    return Sighting(tuple(read), line, mark(photo, cards))
