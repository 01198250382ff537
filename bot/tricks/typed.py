"""Typed pieces: which trick they belong to, and which presses in a menu they stand for."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from os.path import commonprefix
from typing import TypeVar

from bot.tricks import TRICKS, Classic, Trick, trick_for
from bot.tricks.menus import Menu
from bot.ui.pieces import BACK, Pieces
from engine import Card, TrickError
from engine.notation import parse_cards_and_toss, parse_numbers, parse_row

T = TypeVar("T")
Pick = Callable[[str], Menu | Pieces]


def row_length(trick: Trick) -> int:
    return len(trick.arrange(trick.example).shown)


def as_row(trick: Trick, text: str) -> Pieces | None:
    """The text as a whole row of this trick, if it is one."""
    with suppress(TrickError):
        if len(row := trick.parse_row(text)) == row_length(trick):
            return row
    return None


def as_hand(trick: Trick, text: str) -> Pieces | None:
    with suppress(TrickError):
        if len(hand := trick.parse_hand(text)) == len(trick.example):
            return hand
    return None


def trick_of_row(text: str) -> type[Trick] | None:
    return _only_fit(text, as_row)


def trick_of_hand(text: str) -> type[Trick] | None:
    return _only_fit(text, as_hand)


def _only_fit(text: str, read: Callable[[Trick, str], Pieces | None]) -> type[Trick] | None:
    """Plain cards are the classic trick's, as too few of them are likelier a slip than another trick."""
    if (named := _trick_named_in(text)) and read(trick_for(named.key), text):
        return named
    for key, trick in TRICKS.items():
        pieces = read(trick_for(key), text)
        if pieces and (trick is Classic or not all(isinstance(piece, Card) for piece in pieces)):
            return trick
    return None


def likeliest_trick(text: str) -> type[Trick]:
    """For text that fits no trick: the one whose complaint will make the most sense."""
    with suppress(TrickError):
        kinds = set(map(type, parse_pieces(text))) - {Card}
        for key, trick in TRICKS.items():
            if kinds & set(map(type, (*trick.example, *trick_for(key).arrange(trick.example).shown))):
                return trick
    return _trick_named_in(text) or Classic


def _trick_named_in(text: str) -> type[Trick] | None:
    """The card parser skips the word "coin". The other tricks' names are cards or numbers."""
    return TRICKS["coin"] if "coin" in text.lower().replace(",", " ").replace(":", " ").split() else None


def parse_pieces(text: str) -> Pieces:
    """However many, of whatever trick."""
    with suppress(TrickError):
        return tuple(card or BACK for card in parse_row(text))
    with suppress(TrickError):
        return tuple(parse_numbers(text))
    cards, toss = parse_cards_and_toss(text)
    return (*cards, toss) if toss else cards


def endings(step: Callable[[str], Menu | T], path: str = "") -> Iterator[tuple[str, T]]:
    """Every way through a menu from here, and what it leads to."""
    result = step(path)
    if not isinstance(result, Menu):
        yield path, result
        return
    for choice in (choice for line in result.rows for choice in line if not choice.spent):
        yield from endings(step, choice.path)


def path_naming(pick: Pick, pieces: Pieces, path: str = "") -> str | None:
    """The presses that name these pieces, as far as they go: a card alone leaves its toss to be asked."""
    for start in (path, ""):
        if paths := [way for way, secret in endings(pick, start) if pieces and set(pieces) <= set(secret)]:
            return commonprefix(paths)  # noqa: RUF071  # of presses, not of folders
    return None


def path_laying(trick: Trick, hand: Pieces, pieces: Pieces, path: str) -> str | None:
    """The presses that lay this whole row, or these pieces after those laid so far."""
    start = "" if len(pieces) == row_length(trick) else path
    ways = [
        (way, laid)
        for way, laid in endings(lambda way: trick.lay(hand, way), start)
        if pieces and laid.shown[len(start) :][: len(pieces)] == pieces
    ]
    # A typed row does not say which cards lie face down, so it gets the benefit of the doubt.
    ways.sort(key=lambda found: found[1] not in trick.layouts(hand))
    return ways[0][0][: len(start) + len(pieces)] if ways else None
