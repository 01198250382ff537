"""How cards, people, numbers and lists are written in chat."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Literal

from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from bot.ui.pieces import Cover, Piece, spelling
from bot.ui.translation import N_, _, locale, ngettext
from engine.cards import SUIT_SYMBOLS, Card, Toss
from engine.errors import quote

# Without this selector the black suits are drawn as emoji, and vanish on the dark theme.
AS_TEXT = "\ufe0e"

SUIT_TITLES = {"C": N_("Clubs"), "D": N_("Diamonds"), "H": N_("Hearts"), "S": N_("Spades")}
TOSS_NAMES = {"heads": N_("heads"), "tails": N_("tails")}

_SUIT_NAMES = {"C": N_("clubs"), "D": N_("diamonds"), "H": N_("hearts"), "S": N_("spades")}
# A name for each rank, as its article and the suit's form depend on it in other languages.
_CARD_NAMES = (
    N_("the ace of {suit}"),
    N_("the two of {suit}"),
    N_("the three of {suit}"),
    N_("the four of {suit}"),
    N_("the five of {suit}"),
    N_("the six of {suit}"),
    N_("the seven of {suit}"),
    N_("the eight of {suit}"),
    N_("the nine of {suit}"),
    N_("the ten of {suit}"),
    N_("the jack of {suit}"),
    N_("the queen of {suit}"),
    N_("the king of {suit}"),
)
# By CLDR's classes of ordinal.
_ORDINALS = {
    "one": N_("{number}st"),
    "two": N_("{number}nd"),
    "few": N_("{number}rd"),
    "other": N_("{number}th"),
}
_COVER_NAMES = {Cover.BACK: N_("a face-down card"), Cover.COIN: N_("a covered coin")}
_QUOTE_OR_CARD = re.compile(r"“([^”]*)”|((?:10|[2-9AJQK])[♣♦♥♠])")
_BARE_SUIT = re.compile(f"(?<=[♣♦♥♠])(?![{AS_TEXT}\ufe0f])")


def with_suits_as_text(text: str) -> str:
    """The selector is invisible, so a translator cannot be asked to type it."""
    return _BARE_SUIT.sub(AS_TEXT, text)


def suit_symbol(suit: str) -> str:
    return SUIT_SYMBOLS[suit] + AS_TEXT


def suit_name(suit: str) -> str:
    return _SUIT_NAMES[suit]()


def toss_name(toss: Toss) -> str:
    return TOSS_NAMES[toss]()


def label(piece: Piece) -> str:
    if isinstance(piece, Card):
        return f"{piece}{AS_TEXT}"
    return toss_name(piece) if isinstance(piece, str) else spelling(piece)


def written(pieces: Iterable[Piece]) -> str:
    """For a button or a form. With its suits as symbols, it reads the same in every language."""
    return " ".join(map(label, pieces))


def code(*pieces: Piece) -> str:
    return " ".join(f"`{label(piece)}`" for piece in pieces)


def spoken(piece: Piece) -> str:
    match piece:
        case Card():
            return _CARD_NAMES[piece.rank - 1](suit=suit_name(piece.suit))
        case Cover():
            return _COVER_NAMES[piece]()
        case int():
            return _("number {number}", number=piece)
        case _:
            return toss_name(piece)


def named(secret: Sequence[Piece]) -> str:
    """A revealed secret. A card is spelled out and in code, which would say a number or a toss twice."""
    return listed(map(_revealed, secret))


def _revealed(piece: Piece) -> str:
    if isinstance(piece, Card):
        return f"**{spoken(piece)}** {code(piece)}"
    words = _("number {number}", number=code(piece)) if isinstance(piece, int) else code(piece)
    return f"**{words}**"


def listed(words: Iterable[str]) -> str:
    return format_list(list(words), locale=locale())


def ordinal(number: int) -> str:
    """Always of a card or its place, which settles its gender."""
    return _ORDINALS.get(locale().ordinal_form(number), _ORDINALS["other"])(number=number)


def seconds(time: float) -> str:
    return _("{number} s", number=format_decimal(time, "0.0", locale=locale()))


def percentage(share: float) -> str:
    return format_percent(share, locale=locale())


def decimal(number: float) -> str:
    return format_decimal(number, "0.#", locale=locale())


def timestamp(time: float, style: Literal["t", "R"]) -> str:
    """Discord shows it in its reader's time zone: “t” as a time of day, and “R” as a countdown."""
    return f"<t:{int(time)}:{style}>"


def countdown(time: float) -> str:
    """Discord shows it as “in 5 minutes”, and keeps it running."""
    return timestamp(time, "R")


def weekday_and_date(day: date) -> str:
    return format_date(day, "cccc yyyy-MM-dd", locale=locale())


def channel_mention(channel: int) -> str:
    return f"<#{channel}>"


def mention(user: int) -> str:
    return f"<@{user}>" if user else _("someone who has left")


def roll_call(users: Sequence[int], most: int) -> str:
    if not most:
        return ngettext("{count} person", "{count} people", len(users))
    names = ", ".join(map(mention, users[:most]))
    return _("{names} and {count} more", names=names, count=len(users) - most) if users[most:] else names


def heading(title: str) -> str:
    return f"### {title}"


def small_print(text: str) -> str:
    return f"-# {text}"


def lines(*parts: str) -> str:
    """Those that are not empty, one under another."""
    return "\n".join(filter(None, parts))


def sentences(*parts: str) -> str:
    """Those that are not empty, as one paragraph. Each is a whole sentence."""
    return " ".join(filter(None, parts))


def marked_up(plain: str) -> str:
    """An error's message for chat. Inline code keeps what a person typed from being rendered."""
    return _QUOTE_OR_CARD.sub(
        lambda found: f"`{found[2]}{AS_TEXT}`" if found[2] else f"`{found[1] or ' '}`", plain
    )


def quoted(typed: str) -> str:
    """A person's text, cut short and in inline code."""
    return marked_up(quote(typed))
