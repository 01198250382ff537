"""Help: one button to start with, the other games under it, and the harder tricks one press further in."""

from typing import NamedTuple

from bot import commands
from bot.panels import privacy
from bot.tricks import TRICKS, Classic
from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import heading, lines, small_print
from bot.ui.pieces import BACK
from bot.ui.scenes import Row
from bot.ui.screens import Button, Screen, wrapped
from bot.ui.translation import _
from engine import parse_cards

MORE = Action("more", Scope("help"))

_HAND, _ROW = "3C 7C KS 3D 8H", "3C 8H KS 3D"


class Typing(NamedTuple):
    """What the bot reads in a channel."""

    prefix: str  # what a typed command starts with: perhaps a mention, or in a DM nothing
    bare_cards: bool


def _first_trick() -> Button:
    return commands.Sandwich().button(_("Sandwich"), "primary")


def help_screen(typing: Typing | None) -> Screen:
    text = lines(
        heading("Fifth Card"),
        _("**New here? Press Sandwich**, think of a card, and I find it. Each trick leads to a harder one."),
        _("- **Assistant:** five cards in, four out, in an order that tells the fifth."),
        _("- **Magician:** tell me those four, and I name the fifth."),
        _("- **For a group:** I read every mind at once, stage a **Show**, or set a **Challenge**."),
        _("- **Learn** the secrets, then **Practice** them.") + "\n",
        _what_to_type(typing) if typing else _("Or try {example}", example=f"`/magician cards:{_ROW}`"),
    )
    controls = [
        [_first_trick()],
        [
            commands.Assistant().button(_("Assistant")),
            commands.Magician().button(_("Magician")),
            commands.Learn().button(_("Learn")),
            commands.Practice().button(_("Practice")),
        ],
        [
            commands.Sandwich(everyone=True).button(_("Sandwich for everyone")),
            commands.Show().button(_("Show")),
            commands.Challenge().button(_("Challenge")),
        ],
        [Button(_("More tricks"), MORE), Button(_("Privacy"), privacy.POLICY)],
    ]
    return Screen(text, controls=controls)


def more_tricks() -> Screen:
    text = lines(
        heading(_("More tricks")),
        _("- **The liar:** you may lie to me once, and I still find your card."),
        _(
            "- **Harder codes** than the five cards. Any game plays them, as in {example}.",
            example="`/challenge trick:coin`",
        ),
        _(
            "- **Any place you like:** {example} brings your card out 20th.",
            example="`/sandwich size:27 position:20`",
        ),
        _("- **Convention:** if you learned the five-card trick another way, I play it yours."),
        small_print(_("Also `/stats`, `/leaderboard` and `/forget`.")),
    )
    harder = [
        commands.Assistant(trick=trick).button(trick.title())
        for trick in TRICKS.values()
        if trick is not Classic
    ]
    liars = [
        commands.Liar().button(_("The liar"), "primary"),
        commands.Liar(everyone=True).button(_("The liar, for everyone")),
    ]
    return Screen(
        text, controls=[liars, *wrapped(harder), [commands.EditConvention().button(_("Convention"))]]
    )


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
            "Or type `{row}` below, and I name the fifth card. To play in a group, change seats with "
            "**Viewing as**, at the top.",
            row=_ROW,
        ),
        [[_first_trick(), commands.Help().button(_("Help")), Button(_("More tricks"), MORE)]],
    )
