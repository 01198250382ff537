"""Typed pieces: which trick they belong to, and which presses in a menu they stand for."""

import re
from collections.abc import Callable
from os.path import commonprefix

from bot.tricks import TRICKS, Classic, Trick, trick_for
from bot.tricks.menus import Menu, endings
from bot.ui.pieces import BACK, Pieces
from engine import Card, TrickError
from engine.cards import TOSSES
from engine.notation import TypedCards, read_cards

Pick = Callable[[str], Menu | Pieces]


def readings_of(typed: TypedCards) -> tuple[Pieces, ...]:
    return tuple(tuple(BACK if item is None else item for item in each) for each in typed.readings)


def parse_pieces(text: str) -> Pieces:
    """For where nobody can be asked: what is unsure is refused."""
    typed = read_cards(text)
    if fault := typed.slip or typed.doubt:
        raise fault
    return next(iter(readings_of(typed)), ())


def row_length(trick: Trick) -> int:
    return len(trick.example_row)


def is_row(trick: Trick, pieces: Pieces) -> bool:
    return _passes(trick.check_row, pieces)


def is_hand(trick: Trick, pieces: Pieces) -> bool:
    return _passes(trick.check_hand, pieces)


def _passes(check: Callable[[Pieces], None], pieces: Pieces) -> bool:
    try:
        check(pieces)
    except TrickError:
        return False
    return True


def likeliest_trick(pieces: Pieces) -> type[Trick]:
    """Plain cards are the classic trick's, as too few of them are likelier a slip than another trick."""
    kinds = set(map(type, pieces)) - {Card}
    for key, trick in TRICKS.items():
        if kinds & set(map(type, (*trick.example, *trick_for(key).example_row))):
            return trick
    return Classic


def is_a_fresh_start(pieces: Pieces) -> bool:
    """A whole row or hand, of the trick that such pieces belong to."""
    trick = trick_for(likeliest_trick(pieces).key)
    return is_row(trick, pieces) or is_hand(trick, pieces) or bool(hands_and_rows(pieces))


def trick_named_in(text: str) -> type[Trick] | None:
    """The word "coin" can stand beside cards. The other tricks' names are themselves cards or numbers."""
    return TRICKS["coin"] if re.search(r"\bcoin\b", text, re.IGNORECASE) else None


def hands_and_rows(pieces: Pieces) -> list[tuple[type[Trick], Pieces, Pieces]]:
    """The ways to take these as a hand and a row that was laid from it, given in either order."""
    toss = tuple(piece for piece in pieces if piece in TOSSES)
    rest, found = tuple(piece for piece in pieces if piece not in TOSSES), {}
    for trick in map(trick_for, TRICKS):
        length = row_length(trick)
        for hand, row in ((rest[:-length] + toss, rest[-length:]), (rest[length:] + toss, rest[:length])):
            if is_hand(trick, hand) and is_row(trick, row) and set(row) - {BACK} <= set(hand):
                found[row] = type(trick), hand, row
    return list(found.values())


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
