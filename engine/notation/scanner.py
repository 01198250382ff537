"""Cuts a message into words, each in a standard form and as the person typed it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.cards import DECK, RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SYMBOLS, Card


class Word(NamedTuple):
    """A run of letters, or one sign. `before` and `after` are the separators on either side."""

    text: str
    key: str  # the text without its accents
    typed: str
    before: str
    after: str


def _picture(card: Card) -> str:
    # Unicode gives each suit a row of 16, with a knight between the jack and the queen.
    return chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + card.rank + (card.rank > 11))


PICTURES = {_picture(card): card for card in DECK}
KEYCAP = "\u20e3"
UNKNOWN_EMOJI = "\ufffd"

# The black heart is left out: it stands in for a spade as readily as for a heart.
_LOOK_ALIKES = {
    **dict.fromkeys("♧", "♣"),
    **dict.fromkeys("♢◆◇💎", "♦"),
    **dict.fromkeys("♡❤🧡💛💚💙💜🤎🤍🩷🩵🩶", "♥"),
    **dict.fromkeys("♤", "♠"),
    **dict.fromkeys("❓❔", "?"),
    **dict.fromkeys("‘’ʼ´‚", "'"),
    **dict.fromkeys("“”„«»「」", '"'),
    **dict.fromkeys("‐‒–—―−", "-"),
    **dict.fromkeys("→⇒➡➜➔⟶›", ">"),
    **dict.fromkeys("·◦‣▪●・", "•"),
    **dict.fromkeys("\u2800\u3164", " "),  # blanks that Unicode does not class as spaces
    **dict.fromkeys("\n\r\u2028\u2029", "\n"),
    **dict.fromkeys("🤔🧐🤨😀😃😄😁😆😂🤣🙂😊☺😉😎😏😈😇🤓🤩🥳😍😮😲🤯👀👍👏🙏👋🤞🤷✨🎉🔥🎩🪄🔮🧙🎴", " "),
    **dict.fromkeys("🏻🏼🏽🏾🏿♂♀" + KEYCAP, ""),
    **{"…": "...", "🔟": "10", "🅰": "a", "‹": "<", "、": ",", "。": ".", "【": "[", "】": "]"},
}
_DIRECTION_OVERRIDES = "\u202b\u202e\u2067"  # invisible, but they show the cards in another order

_HEART_COLOURS = ("red", "orange", "yellow", "green", "blue", "purple", "brown", "white", "pink", "grey")
# By name, without underscores. A server's own emoji may picture a suit or a whole card.
_SHORTCODES = {
    **{
        name: SUIT_SYMBOLS[suit]
        for suit, plural in SUIT_NAMES.items()
        for name in (plural, plural[:-1], f"{plural}suit", f"{plural[:-1]}suit")
    },
    **{f"{colour}heart": "♥" for colour in (*_HEART_COLOURS, "lightblue")},
    **{name: str(digit) for digit, name in enumerate(("zero", "one", *RANK_NAMES[1:10]))},
    **{f"regionalindicator{letter}": letter for letter in "atjqkcdhs"},
    **{"keycapten": "10", "gem": "♦", "question": "?", "greyquestion": "?"},
}
_CARD_EMOJI = {
    prefix + name.lower(): picture
    for picture, card in PICTURES.items()
    for rank in (
        RANKS[card.rank - 1],
        "A23456789TJQK"[card.rank - 1],
        str(card.rank),
        f"{card.rank:02}",
        RANK_NAMES[card.rank - 1],
    )
    for suit in (card.suit, SUIT_NAMES[card.suit], SUIT_NAMES[card.suit][:-1])
    for name in (rank + suit, f"{rank}of{suit}", suit + rank)
    for prefix in ("", "card")
    if len(rank) < 3 or len(suit) > 1  # "eighth" is no card
}

_PIECE = re.compile(
    r"<a?:(?P<custom>\w+):\d+>|:(?P<standard>\w+):"
    r"|(?<!\S)(?P<smiley>[:;=]-?[)DPp]+|<3|\^_?\^)(?=\s*$|\s+[^\s♣♦♥♠\d])|.",
    re.ASCII | re.DOTALL,
)
_ACCENTS = "\u0300-\u030c\u0327"
_ACCENT = re.compile(f"[{_ACCENTS}]")
_LETTER = rf"[^\W_]|[♣♦♥♠🖤{_ACCENTS}]"
_WORD = re.compile(rf"""(?:{_LETTER}|(?<=[a-z0-9])'(?=[a-z]))+|[^\s,;:.!¡¿/\\|+&=#*_~`'"()\[\]{{}}<>•-]""")


def scan(typed: str) -> list[Word]:
    pieces = [(place, char) for place, standard in _standard_pieces(typed) for char in standard]
    text = "".join(char for _, char in pieces)
    origins = [*(place for place, _ in pieces), len(typed)]
    gaps = _WORD.split(text)
    return [
        Word(match[0], fold(match[0]), typed[origins[match.start()] : origins[match.end()]], before, after)
        for match, before, after in zip(_WORD.finditer(text), gaps, gaps[1:], strict=False)
    ]


def fold(text: str) -> str:
    if text.isascii():
        return text
    return _ACCENT.sub("", unicodedata.normalize("NFD", text.casefold().replace("œ", "oe"))) or text


def _standard_pieces(typed: str) -> Iterator[tuple[int, str]]:
    place = 0
    while match := _PIECE.match(typed, place):
        meaning = _picture_meaning(match) if match.lastgroup else None
        yield place, meaning or _standard_character(typed[place])
        place = match.end() if meaning else place + 1


def _picture_meaning(match: re.Match[str]) -> str | None:
    if match["smiley"]:
        return " "
    name = (match["custom"] or match["standard"]).lower()
    if meaning := _SHORTCODES.get(name.replace("_", "")):
        return meaning
    if match["custom"] or "_of_" in name:
        return _CARD_EMOJI.get(name.replace("_", ""), UNKNOWN_EMOJI)
    # ":two_hearts:" is no card, but the colons in "AS:KD:7C" are only separators.
    return UNKNOWN_EMOJI if re.search("[a-z]{2}_[a-z]{2}", name) else None


@lru_cache(maxsize=1024)
def _standard_character(char: str) -> str:
    if char in _LOOK_ALIKES:
        return _LOOK_ALIKES[char]
    if char.isspace():
        return " "
    category = unicodedata.category(char)
    if "\ufe00" <= char <= "\ufe0f" or (category in ("Cc", "Cf") and char not in _DIRECTION_OVERRIDES):
        return ""
    plain = unicodedata.normalize("NFKC", char).lower()
    # "7²" is not 72, and a sign that unfolds into several letters is no card.
    return char if category == "No" or len(plain) > 1 else plain
