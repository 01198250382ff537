"""The former entry points, until the bot has moved to `read_cards`."""

from engine.cards import Card, Toss, require_distinct
from engine.notation.reader import read_cards
from engine.notation.tokens import Item


def _items(text: str) -> tuple[Item, ...]:
    typed = read_cards(text)
    if error := typed.slip or typed.doubt:
        raise error
    items = typed.readings[0] if typed.readings else ()
    require_distinct([item for item in items if item is not None])
    return items


def parse_row(text: str) -> tuple[Card | None, ...]:
    return tuple(item for item in _items(text) if item is None or isinstance(item, Card))


def parse_numbers(text: str) -> tuple[int, ...]:
    return tuple(item for item in _items(text) if isinstance(item, int))


def parse_cards_and_toss(text: str) -> tuple[tuple[Card, ...], Toss | None]:
    items = _items(text)
    toss = next((item for item in items if isinstance(item, str)), None)
    return tuple(item for item in items if isinstance(item, Card)), toss


def looks_like_cards(text: str) -> bool:
    return read_cards(text).is_row


def tries_cards(text: str) -> bool:
    typed = read_cards(text)
    return bool(typed.slip) or any(isinstance(item, Card) for each in typed.readings for item in each)
