"""The menu for tapping in a hand or a row, a piece at a time."""

from dataclasses import dataclass
from typing import Self

from bot.games.common import menu_controls
from bot.games.state import StoredPieces
from bot.tricks import Trick
from bot.tricks.menus import Menu
from bot.tricks.tapping import next_piece
from bot.ui.custom_ids import Action
from bot.ui.formatting import code, heading, lines
from bot.ui.pieces import Pieces
from bot.ui.screens import Button, Screen
from bot.ui.translation import _


@dataclass(frozen=True)
class Taps:
    """What each menu has shown as entered so far.

    A button's argument is DRAFT/PATH: which of these it adds to, and the presses towards the next piece.
    So an older menu still means what it shows, and no id holds a hand.
    """

    drafts: tuple[StoredPieces, ...] = ((),)
    newest: int = 0

    def entered(self, arg: str, trick: Trick, like: Pieces) -> Pieces | None:
        """All the pieces, if this press gives the last."""
        pieces, _path = self._after(arg, trick, like)
        return pieces if len(pieces) == len(like) else None

    def menu(self, arg: str, trick: Trick, like: Pieces, title: str, action: Action) -> tuple[Self, Screen]:
        """For a press that leaves more to enter."""
        pieces, path = self._after(arg, trick, like)
        drafts = tuple(dict.fromkeys((*self.drafts, pieces)))
        menu, newest = next_piece(trick, like, pieces, path), drafts.index(pieces)
        assert isinstance(menu, Menu)
        undo = [Button(_("Undo"), action, f"{drafts.index(pieces[:-1])}/")] if pieces and not path else []
        so_far = _("So far: {cards}", cards=code(*pieces)) if pieces else ""
        controls = menu_controls(menu, action, path, *undo, prefix=f"{newest}/")
        return type(self)(drafts, newest), Screen(lines(heading(title), so_far), None, menu.prompt, controls)

    def _after(self, arg: str, trick: Trick, like: Pieces) -> tuple[Pieces, str]:
        """With no argument, go on as before."""
        draft, is_a_tap, path = arg.partition("/")
        pieces = self.drafts[int(draft) if is_a_tap else self.newest]
        picked = next_piece(trick, like, pieces, path)
        return (pieces, path) if isinstance(picked, Menu) else (picked, "")


def tap_button(action: Action) -> Button:
    return Button(_("Tap them in"), action)
