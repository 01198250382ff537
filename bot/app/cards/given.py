"""Cards as someone gave them, and how a button carries them while the bot waits for a press."""

import secrets
from typing import NamedTuple, Self, cast

from bot.app.context import Context
from bot.panels.unsure import Role
from bot.tricks import TRICKS, Trick
from bot.ui.pieces import Pieces, from_spelling, spelled_row
from bot.ui.screens import Refusal
from bot.ui.translation import _

THE_BOT = 0  # as an author
_HELD = "#"


class Given(NamedTuple):
    author: int
    pieces: Pieces = ()
    role: Role | None = None  # this and the trick are None if the cards are to tell
    trick: type[Trick] | None = None
    partner: int | None = None
    is_public: bool = False  # the channel has seen them

    def packed(self, context: Context) -> str:
        pieces = carried(context, self.pieces, is_secret=self.role != "row" and not self.is_public)
        trick = self.trick.key if self.trick else ""
        return f"{self.author:x}.{self.role or ''}.{trick}.{self.partner or 0:x}.{self.is_public:d}.{pieces}"

    @classmethod
    def unpacked(cls, context: Context, arg: str) -> Self:
        author, role, trick, partner, is_public, pieces = arg.split(".")
        return cls(
            int(author, 16),
            fetched(context, pieces),
            cast(Role, role) or None,
            TRICKS.get(trick),
            int(partner, 16) or None,
            is_public == "1",
        )


def carried(context: Context, pieces: Pieces, is_secret: bool) -> str:
    """A button's id holds no secret, so a hand waits in memory, and the id has only its key."""
    if not is_secret:
        return spelled_row(pieces)
    key = _HELD + secrets.token_hex(8)
    context.memory.hands[key] = pieces
    return key


def fetched(context: Context, carried: str) -> Pieces:
    if not carried.startswith(_HELD):
        return tuple(map(from_spelling, carried.split()))
    if carried not in context.memory.hands:
        raise Refusal(_("I hold a secret hand for only a few minutes. Please give me those cards again."))
    return context.memory.hands[carried]
