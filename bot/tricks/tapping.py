"""Entering a whole hand or row by buttons, a piece at a time."""

from dataclasses import replace

from bot.tricks import Trick
from bot.tricks.menus import Menu, choice, menu, pick_card, presses
from bot.tricks.typed import Pick
from bot.ui.formatting import ordinal, sentences
from bot.ui.pieces import BACK, Piece, Pieces
from bot.ui.translation import _
from engine.cards import SUITS, TOSSES


def tap_hand(trick: Trick, path: str) -> Menu | Pieces:
    return _tap(trick, trick.example, path)


def tap_row(trick: Trick, path: str) -> Menu | Pieces:
    return _tap(trick, trick.arrange(trick.example).shown, path)


def _tap(trick: Trick, example: Pieces, path: str) -> Menu | Pieces:
    """The next menu, with the pieces so far, or all of them. They are of the example's kinds."""
    pieces: Pieces = ()
    for place, like in enumerate(example, 1):
        pick, taken = _picker(trick, like, may_be_down=BACK in example), 0
        while isinstance(picked := pick(path[:taken]), Menu) and taken < len(path):
            taken += 1
        if isinstance(picked, Menu):
            which = "" if like in TOSSES else _("The {place} card.", place=ordinal(place))
            return replace(
                _without(pieces, picked, pick), prompt=sentences(which, picked.prompt), laid=pieces
            )
        pieces, path = (*pieces, *picked), path[taken:]
    return pieces


def _picker(trick: Trick, like: Piece, may_be_down: bool) -> Pick:
    if like in TOSSES:
        return _pick_toss
    if isinstance(like, int):
        return trick.pick
    return _pick_card_or_back if may_be_down else pick_card


def _pick_toss(path: str) -> Menu | Pieces:
    return (TOSSES[presses(path)[0]],) if path else menu(_("And the coin?"), path, (_("Heads"), _("Tails")))


def _pick_card_or_back(path: str) -> Menu | Pieces:
    if presses(path) == [len(SUITS)]:
        return (BACK,)
    picked = pick_card(path)
    if isinstance(picked, Menu) and not path:
        return replace(picked, rows=((*picked.rows[0], choice(_("Face down"), path, len(SUITS))),))
    return picked


def _without(taken: Pieces, shown: Menu, pick: Pick) -> Menu:
    spent = [(piece,) for piece in taken if piece != BACK]
    rows = tuple(tuple(replace(each, spent=pick(each.path) in spent) for each in line) for line in shown.rows)
    return replace(shown, rows=rows)
