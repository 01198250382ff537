"""The one screen of help, with examples that work where it is asked for."""

from typing import NamedTuple

from bot import commands
from bot.ui.formatting import heading, lines, small_print
from bot.ui.pieces import BACK
from bot.ui.scenes import Row
from bot.ui.screens import Button, Screen
from bot.ui.translation import _
from engine import parse_cards

_HAND, _ROW = "3C 7C KS 3D 8H", "3C 8H KS 3D"


class Typing(NamedTuple):
    """What the bot reads in a channel."""

    prefix: str  # what a typed command starts with: perhaps a mention, or in a DM nothing
    bare_cards: bool


def _games() -> list[list[Button]]:
    return [
        [
            commands.Sandwich().button(_("Sandwich"), "primary"),
            commands.Assistant().button(_("Assistant"), "primary"),
            commands.Magician().button(_("Magician"), "primary"),
        ],
        [
            commands.Sandwich(everyone=True).button(_("Sandwich for everyone")),
            commands.Show().button(_("Show")),
            commands.Challenge().button(_("Challenge")),
        ],
        [
            commands.Learn().button(_("Learn"), "success"),
            commands.Practice().button(_("Practice"), "success"),
        ],
    ]


def help_screen(typing: Typing | None) -> Screen:
    text = lines(
        heading("Fifth Card"),
        _("- **Sandwich:** think of a card, and I find it. New here? Start with this."),
        _("- **Assistant:** five cards in, four out, in an order that tells the fifth."),
        _("- **Magician:** tell me those four, and I name the fifth."),
        _("- **For a group:** I read every mind at once, stage a **Show**, or set a **Challenge**."),
        _("- **Learn** the secrets, then **Practice** them.") + "\n",
        _("Or give me cards, a size or a harder trick:"),
        f"`/assistant cards:{_HAND}`",
        f"`/magician cards:{_ROW}`",
        "`/sandwich size:27 position:20` · `/challenge trick:coin`",
        _what_to_type(typing) if typing else "",
        small_print(_("Also `/convention`, `/stats`, `/leaderboard` and `/forget`.")),
    )
    return Screen(text, controls=_games())


def _what_to_type(typing: Typing) -> str:
    if typing.prefix.startswith("<@"):  # a mention works only outside inline code
        return _("You can also mention me: {example}", example=f"{typing.prefix}magician {_ROW}")
    one, other = f"`{typing.prefix}sandwich`", f"`{typing.prefix}assistant {_HAND}`"
    if typing.bare_cards:
        return _("You can also type {one} or {other}, or just cards: `{row}`", one=one, other=other, row=_ROW)
    return _("You can also type {one} or {other}", one=one, other=other)


def welcome_screen() -> Screen:
    return Screen(
        lines(
            heading(_("Welcome to Fifth Card")),
            _(
                "This is the real bot, in a pretend Discord channel. Press **Sandwich**, think of a card, "
                "and I will find it."
            ),
        ),
        Row(parse_cards(_ROW), (BACK,)),
        _(
            "Or type `{row}` below, and I name the fifth card. `!assistant {hand}` and `!help` work too. "
            "To play in a group, change seats with **Viewing as**, at the top.",
            row=_ROW,
            hand=_HAND,
        ),
        _games(),
    )
