"""Cuts a message into words, each in a standard form and as the person typed it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from engine.notation import lexicon
from engine.notation.slips import is_ordinary


class Role(Enum):
    CONTENT = auto()
    FILLER = auto()
    PROSE = auto()
    CHANGE = auto()
    CONVENTION = auto()
    FACE_DOWN = auto()
    STRUCK_OUT = auto()
    TAG_OR_CARD = auto()
    SLIP = auto()
    OTHER_DECK = auto()
    TEN_OR_ACE = auto()


class Word(NamedTuple):
    """`before` and `after` are the separators on either side."""

    text: str
    typed: str
    role: Role
    before: str
    after: str
    meant: str = ""  # the likely spelling of a slip in another language


_UNKNOWN_EMOJI = "\ufffd"
KEYCAP = "\u20e3"
_EMOJI = re.compile(r"<a?:(?P<custom>\w+):\d+>|:(?P<standard>\w+):", re.ASCII | re.IGNORECASE)
_LETTER = rf"(?:[^\s?{lexicon.CARD_BACK}{re.escape(lexicon.SEPARATORS)}]|(?<=[a-z0-9])'(?=[a-z]))"


def _word_pattern(word: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?:(?P<FILLER>{'|'.join(lexicon.FILLER_PHRASES)})"
        rf"|(?P<CHANGE>{'|'.join(lexicon.CHANGE_PHRASES)})"
        rf"|(?P<CONVENTION>{'|'.join(lexicon.CONVENTION_PHRASES)})"
        rf"|(?P<PROSE>{lexicon.PROSE_PHRASE}))(?!{_LETTER})"
        rf"|(?P<FACE_DOWN>{lexicon.FACE_DOWN_PHRASE}(?!{_LETTER})|{lexicon.CARD_BACK})"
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
    return mark_doubts(_mark_language_tags(words))


def mark_doubts(words: list[Word]) -> list[Word]:
    return _mark_struck_out(_mark_dangling(words))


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
    if emoji["custom"] or "_of_" in name:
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
    if char == KEYCAP or "\ufe00" <= char <= "\ufe0f" or unicodedata.category(char) in ("Cc", "Cf"):
        return ""
    if re.search(lexicon.MOOD_EMOJI, unicodedata.name(char, "")):
        return " "
    plain = unicodedata.normalize("NFKC", char).lower()
    # "7²" is not 72, and a ligature that unfolds into a whole phrase is no card.
    return char if unicodedata.category(char) == "No" or len(plain) > len("...") else plain


def _role(match: re.Match[str]) -> Role:
    if match.lastgroup:
        return Role[match.lastgroup]
    return Role.FILLER if match[0] in lexicon.FILLERS else Role.CONTENT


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
    if len(words) > 1 and words[0].text == "and" and not _is_talk(words[1]):
        words = [words[0]._replace(role=Role.CONTENT), *words[1:]]
    return words


def _is_talk(word: Word) -> bool:
    return word.role in (Role.FILLER, Role.PROSE) or is_ordinary(word.text)


def _mark_struck_out(words: list[Word]) -> list[Word]:
    """A line through everything is decoration. A line through a part may be a correction."""
    marked = []
    strokes = 0
    for word in words:
        strokes += word.before.count("~~")
        struck = strokes % 2 and not _is_talk(word)
        marked.append(word._replace(role=Role.STRUCK_OUT) if struck else word)
    return marked if any(word.role is Role.CONTENT and not _is_talk(word) for word in marked) else words
