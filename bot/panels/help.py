"""The front door: four choices, what lies behind them, and More for the rest."""

from typing import NamedTuple

from bot import commands
from bot.panels import privacy
from bot.tricks import TRICKS, Classic
from bot.tricks.topics import TOPICS
from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import heading, lines, ordinal, small_print
from bot.ui.pieces import BACK
from bot.ui.scenes import Row
from bot.ui.screens import Button, Screen, wrapped
from bot.ui.translation import N_, _
from engine import parse_cards

_SCOPE = Scope("help")
FRONT = Action("front", _SCOPE)
FIVE_CARDS = Action("five", _SCOPE)
FOR_THE_CHANNEL = Action("channel", _SCOPE)
MORE = Action("more", _SCOPE)

# Translators: write the suits as symbols.
_HAND, _ROW = N_("3C 7C KS 3D 8H"), N_("3C 8H KS 3D")


class Typing(NamedTuple):
    """What the bot reads in a channel."""

    prefix: str  # what a typed command starts with: perhaps a mention, or in a DM nothing
    bare_cards: bool


def doors(*extras: Button) -> list[list[Button]]:
    """Two to a line, which fits a phone. `extras` go beside More."""
    return [
        [
            commands.Sandwich().button(_("Read my mind"), "primary"),
            Button(_("The five-card trick"), FIVE_CARDS),
        ],
        [Button(_("For this channel"), FOR_THE_CHANNEL), commands.Daily().button(_("Daily puzzle"))],
        [Button(_("More"), MORE), *extras],
    ]


def _invitation() -> str:
    return _("Press **Read my mind**, think of a card, and I will find it.")


def _back() -> Button:
    return Button(_("Back"), FRONT)


def help_screen(typing: Typing | None) -> Screen:
    typed = _what_to_type(typing) if typing else _("Or try `/magician cards:{row}`", row=_ROW())
    return Screen(lines(heading("Fifth Card"), _invitation(), typed), controls=doors())


def five_card_door() -> Screen:
    text = lines(
        heading(_("The five-card trick")),
        _("I lay four cards, and **you** name the fifth, unseen. Never learned how? I will guide you."),
        _("With **Real cards**, you lay four from your own deck, and I name it."),
    )
    controls = [
        [
            commands.Assistant().button(_("You name the card"), "primary"),
            commands.Magician().button(_("Real cards")),
        ],
        [
            commands.Crack().button(_("Crack the code")),
            commands.Learn(TOPICS[Classic.key]).button(_("Learn")),
        ],
        [_back()],
    ]
    return Screen(text, controls=controls)


def channel_door(is_alone: bool) -> Screen:
    text = lines(
        heading(_("For this channel")),
        _(
            "**Perform:** my whole act, in under ten minutes. I read every mind, and then one of you "
            "amazes the rest."
        ),
        _("Or pick one game. In a **Show** you take the roles, and a **Challenge** is a race."),
        _("The more minds, the better! In a server I can read them all at once.") if is_alone else "",
    )
    controls = [
        [commands.Perform().button(_("Perform"), "primary")],
        [
            commands.Sandwich(everyone=True).button(_("Sandwich for everyone")),
            commands.Liar(everyone=True).button(_("The liar, for everyone")),
        ],
        [
            commands.Show().button(_("Show")),
            commands.Challenge().button(_("Challenge")),
            commands.Crack(everyone=True).button(_("Crack the code")),
        ],
        [_back()],
    ]
    return Screen(text, controls=controls)


def more_tricks() -> Screen:
    text = lines(
        heading(_("More tricks")),
        _("- **The liar:** you may lie to me once, and I still find your card."),
        _(
            "- **Any place you like:** {example} brings your card out 20th.",
            example="`/sandwich size:27 position:20`",
        ),
        _(
            "- **Harder codes** than the five cards. Any game plays them, as in {example}.",
            example="`/challenge trick:coin`",
        ),
        _("- **Convention:** if you learned the five-card trick another way, I play it yours."),
        small_print(
            _("Also `/class` for teachers, `/setup` for managers, `/stats`, `/leaderboard` and `/forget`.")
        ),
    )
    harder = [
        commands.Assistant(trick=trick).button(trick.title())
        for trick in TRICKS.values()
        if trick is not Classic
    ]
    controls = [
        [
            commands.Liar().button(_("The liar"), "primary"),
            commands.Sandwich(size=27, position=20).button(
                _("{place} of {size}", place=ordinal(20), size=27)
            ),
        ],
        *wrapped(harder),
        [
            commands.Learn().button(_("Learn a trick")),
            commands.Practice().button(_("Practice")),
            commands.EditConvention().button(_("Convention")),
        ],
        [_back(), Button(_("Privacy"), privacy.POLICY)],
    ]
    return Screen(text, controls=controls)


def _what_to_type(typing: Typing) -> str:
    if typing.prefix.startswith("<@"):  # a mention works only outside inline code
        return _("You can also mention me: {mention}magician {row}", mention=typing.prefix, row=_ROW())
    one, other = f"`{typing.prefix}sandwich`", f"`{typing.prefix}assistant {_HAND()}`"
    if typing.bare_cards:
        return _(
            "You can also type {one} or {other}, or just cards: `{row}`", one=one, other=other, row=_ROW()
        )
    return _("You can also type {one} or {other}", one=one, other=other)


def welcome_screen() -> Screen:
    how_to_type = _(
        "Or type `{row}` below, and I name the fifth card. Commands start with `!`, as in `!liar`. To "
        "play in a group, change seats with **Viewing as**, at the top.",
        row=_ROW(),
    )
    return Screen(
        lines(heading(_("Welcome to Fifth Card")), _("This is the real bot, in a pretend Discord channel.")),
        Row(parse_cards(_ROW()), (BACK,)),
        lines(_invitation(), how_to_type),
        doors(),
    )
