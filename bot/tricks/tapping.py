"""Entering a whole hand or row by buttons, a piece at a time."""

from dataclasses import replace

from bot.tricks import Trick
from bot.tricks.menus import Menu, choice, menu, pick_card, presses
from bot.tricks.typed import Pick
from bot.ui.formatting import ordinal, sentences
from bot.ui.pieces import BACK, Piece, Pieces
from bot.ui.translation import _
from engine.cards import SUITS, TOSSES, require_distinct


def next_piece(trick: Trick, like: Pieces, pieces: Pieces, path: str) -> Menu | Pieces:
    """The menu for the piece after these, or these with the one that `path` picks. `like` has their kinds."""
    kind = like[len(pieces)]
    pick = _picker(trick, kind, may_be_down=BACK in like)
    picked = pick(path)
    if not isinstance(picked, Menu):
        require_distinct([piece for piece in (*pieces, *picked) if piece is not BACK])
        return (*pieces, *picked)
    which = "" if kind in TOSSES else _("The {place} card.", place=ordinal(len(pieces) + 1))
    return replace(_without(pieces, picked, pick), prompt=sentences(which, picked.prompt))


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
