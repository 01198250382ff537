"""Cuts a message into words, each in a standard form and as the person typed it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from engine.notation import lexicon


class Role(Enum):
    CONTENT = auto()
    FILLER = auto()
    FACE_DOWN = auto()
    STRUCK_OUT = auto()
    TAG_OR_CARD = auto()


class Word(NamedTuple):
    """`before` and `after` are the separators on either side."""

    text: str
    typed: str
    role: Role
    before: str
    after: str


_UNKNOWN_EMOJI = "\ufffd"
_KEYCAP = "\u20e3"
_EMOJI = re.compile(r"<a?:(?P<custom>\w+):\d+>|:(?P<standard>\w+):", re.ASCII | re.IGNORECASE)
_LETTER = rf"(?:[^\s?{lexicon.CARD_BACK}{re.escape(lexicon.SEPARATORS)}]|(?<=[a-z0-9])'(?=[a-z]))"


def _word_pattern(word: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?P<filler>{'|'.join(lexicon.FILLER_PHRASES)})(?!{_LETTER})"
        rf"|(?P<face_down>{lexicon.FACE_DOWN_PHRASE}(?!{_LETTER})|{lexicon.CARD_BACK})"
        rf"|\?|<3(?![\w>,]| *[♣♦♥♠\d])|{word}"
    )


_CARD_WORD = _word_pattern(f"{_LETTER}+")
# Among numbers a minus sign and a decimal point belong to the word, so that it can be refused.
_NUMBER_WORD = _word_pattern(rf"(?:(?<![\w.-])[-−–.](?=\d))?(?:{_LETTER}|(?<=\d)\.(?=\d))+")


def scan_cards(text: str) -> list[Word]:
    return _scan(text, _CARD_WORD)


def scan_numbers(text: str) -> list[Word]:
    return _scan(text, _NUMBER_WORD)


def _scan(typed: str, pattern: re.Pattern[str]) -> list[Word]:
    text, origins = _standardise(typed)
    matches = list(pattern.finditer(text))
    edges = [0, *(edge for match in matches for edge in match.span()), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    words = [
        Word(match[0], typed[origins[match.start()] : origins[match.end()]], _role(match), before, after)
        for match, before, after in zip(matches, gaps, gaps[1:], strict=False)
    ]
    return _mark_struck_out(_mark_dangling(_mark_language_tags(words)))


def _standardise(typed: str) -> tuple[str, list[int]]:
    """The standard form of the text, and for each of its characters a place in what was typed."""
    text = ""
    origins: list[int] = []
    for place, standard in _standard_pieces(typed):
        if standard != " " or not text.endswith(" "):
            text += standard
            origins += [place] * len(standard)
    return text, [*origins, len(typed)]


def _standard_pieces(typed: str) -> Iterator[tuple[int, str]]:
    place = 0
    while place < len(typed):
        emoji = _EMOJI.match(typed, place) if typed[place] in "<:" else None
        if emoji and (meaning := _emoji_meaning(emoji)):
            yield place, meaning
            place = emoji.end()
        else:
            yield place, _standard_character(typed[place])
            place += 1


def _emoji_meaning(emoji: re.Match[str]) -> str | None:
    name = (emoji["custom"] or emoji["standard"]).lower()
    if name in lexicon.SHORTCODES:
        return lexicon.SHORTCODES[name]
    if emoji["custom"]:
        return lexicon.CARD_EMOJI.get(name.replace("_", ""), _UNKNOWN_EMOJI)
    # ":two_hearts:" is no card, but the colons in "AS:KD:7C" are only separators.
    return _UNKNOWN_EMOJI if re.search("[a-z]{2}_[a-z]{2}", name) else None


def _standard_character(char: str) -> str:
    if char.isspace():
        return "\n" if char in "\n\r\u2028\u2029" else " "
    if char.isascii() and char.isprintable():
        return char.lower()
    if char in lexicon.LOOK_ALIKES:
        return lexicon.LOOK_ALIKES[char]
    if char == _KEYCAP or "\ufe00" <= char <= "\ufe0f" or unicodedata.category(char) in ("Cc", "Cf"):
        return ""
    plain = unicodedata.normalize("NFKC", char).lower()
    # "7²" is not 72, and a ligature that unfolds into a whole phrase is no card.
    return char if unicodedata.category(char) == "No" or len(plain) > len("...") else plain


def _role(match: re.Match[str]) -> Role:
    if match["face_down"]:
        return Role.FACE_DOWN
    return Role.FILLER if match["filler"] or match[0] in lexicon.FILLERS else Role.CONTENT


def _mark_language_tags(words: list[Word]) -> list[Word]:
    return [
        word._replace(role=_tag_role(word, words[place + 1 :]))
        if word.text in lexicon.LANGUAGES and word.before.endswith("```") and word.after.startswith("\n")
        else word
        for place, word in enumerate(words)
    ]


def _tag_role(tag: Word, block: Sequence[Word]) -> Role:
    """Two languages, "js" and "ts", are also cards. They are tags if unlike the cards that follow."""
    if tag.text not in ("js", "ts"):
        return Role.FILLER
    if not tag.typed.islower():
        return Role.CONTENT
    alike = all(word.typed == word.typed.lower() and "\n" in word.before for word in block)
    return Role.TAG_OR_CARD if alike else Role.FILLER


def _mark_dangling(words: list[Word]) -> list[Word]:
    """An "AND" or a "THE" that joins nothing is more likely a slip for "AD" or "TH"."""
    if words and words[-1].text in ("and", "the"):
        words = [*words[:-1], words[-1]._replace(role=Role.CONTENT)]
    if len(words) > 1 and words[0].text == "and" and words[1].role is not Role.FILLER:
        words = [words[0]._replace(role=Role.CONTENT), *words[1:]]
    return words


def _mark_struck_out(words: list[Word]) -> list[Word]:
    """A line through everything is decoration. A line through a part may be a correction."""
    marked = []
    strokes = 0
    for word in words:
        strokes += word.before.count("~~")
        struck = strokes % 2 and word.role is not Role.FILLER
        marked.append(word._replace(role=Role.STRUCK_OUT) if struck else word)
    return marked if any(word.role is Role.CONTENT for word in marked) else words


_LIST_MARK = re.compile(r"[*_`]*(?:[.):\]]| [-–—] )")


def without_list_numbers(words: Sequence[Word], *, bare: bool) -> list[Word]:
    """Drops the 1 and 2 of "1. AS 2. KD". With `bare`, also those of "1 AS" and "2 KD", one a line."""
    content = [place for place, word in enumerate(words) if word.role is not Role.FILLER]
    labels = [place for place in content[:-1] if _may_be_label(words[place], place == 0, bare)]
    dropped = max(_down_the_page(words, labels), _counting_from_one(words, labels, content), key=len)
    return [word for place, word in enumerate(words) if place not in dropped]


def _may_be_label(word: Word, first: bool, bare: bool) -> bool:
    if not word.text.isdecimal() or "\n" in word.after:
        return False
    stands_out = first or "\n" in word.before or "#" in word.before or _KEYCAP in word.typed
    return bool(_LIST_MARK.match(word.after)) or (bare and stands_out)


def _down_the_page(words: Sequence[Word], labels: Sequence[int]) -> list[int]:
    """Labels that start lines need not count up: Markdown numbers "1. 1. 1." by itself."""
    starts = [place for place in labels if place == 0 or "\n" in words[place].before]
    marked = [place for place in starts if _LIST_MARK.match(words[place].after) and place + 1 not in labels]
    return marked if len(marked) > 1 and words[marked[0]].text in ("0", "1") else []


def _counting_from_one(words: Sequence[Word], labels: Sequence[int], content: Sequence[int]) -> list[int]:
    counted: list[int] = []
    for place in labels:
        if words[place].text == str(len(counted) + 1) and place + 1 not in labels:
            counted.append(place)
    if not counted or counted[0] != content[0]:
        return []
    # Ahead of a whole row, a single "1." may be what is left of a card.
    is_list = len(counted) > 1 or (len(content) == 2 and _LIST_MARK.match(words[counted[0]].after))
    return counted if is_list else []
