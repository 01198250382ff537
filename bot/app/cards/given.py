"""Cards as someone gave them, and how a button carries them while the bot waits for a press."""

import secrets
from collections.abc import Callable
from typing import NamedTuple, Self, cast

from bot import commands
from bot.app.context import Context
from bot.app.requests import Press
from bot.panels.unsure import Role
from bot.tricks import TRICKS, Trick
from bot.ui.formatting import mention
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

    def packer(self, context: Context) -> Callable[[Role, Pieces], str]:
        """Packs any one reading of these cards."""
        return lambda role, pieces: self._replace(role=role, pieces=pieces).packed(context)

    @classmethod
    def pressed(cls, context: Context, press: Press, arg: str) -> Self:
        """On a message that all can see, only their author may go on with them."""
        given = cls.unpacked(context, arg)
        if given.is_public and not press.in_private and given.author != context.caller.user:
            text = _("Only {author} can say what those cards were.", author=mention(given.author))
            raise Refusal(text, commands.Magician().button(_("Play my own"), "primary"))
        return given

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
    if not (is_secret and pieces):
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
