"""Tells which other languages a message is in. English is assumed until a word shows otherwise."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.notation import lexicon
from engine.notation.phrasebook import Meaning, Phrasebook, fold, phrasebooks
from engine.notation.scanner import Role, Word
from engine.notation.slips import is_ordinary

_PAUSE = re.compile(r"[,;.:!\n]")
_SUIT_LETTER_FIRST = re.compile(r"[cdhs](?:\d+|[atjqk])")
_CYRILLIC = re.compile("[а-я]+")
_EMOTICON_EYES = (" :", " ;", " =", ":-")


class LanguageMatch(NamedTuple):
    book: Phrasebook
    meanings: dict[int, Meaning]


def keys_of(words: Sequence[Word]) -> list[str]:
    return ["_".join(fold(word.text).split()) or "_" for word in words]


def readings(words: Sequence[Word], *, spare_suit: bool) -> list[LanguageMatch]:
    """The likeliest first. With `spare_suit`, a suit has found no rank in English."""
    keys = keys_of(words)
    gaps = ["\n" if _PAUSE.search(word.after) else " " for word in words]
    line = "".join(key + gap for key, gap in zip(keys, gaps, strict=True))
    every = [LanguageMatch(book, book.meanings(keys, line)) for book in phrasebooks()]
    shown = [reading for reading in every if _is_shown(reading, words, keys, spare_suit)]
    for _, meanings in shown:
        meanings.update(
            dict.fromkeys(_mismatched_ranks(keys, [book for book, _ in shown]), Meaning(Role.SLIP))
        )
    return sorted(shown, key=lambda reading: -sum(meaning.length for meaning in reading.meanings.values()))


def _mismatched_ranks(keys: Sequence[str], books: Sequence[Phrasebook]) -> Iterator[int]:
    """The Portuguese king in "Kreuz rei" is a slip for "drei"."""
    for place, key in enumerate(keys):
        own = [book for book in books if key in book.ranks and key != "as"]
        beside, near = keys[max(place - 1, 0) : place + 2], keys[max(place - 1, 0) : place + 3]
        has_own_suit = any(each in book.suits for book in own for each in near)
        if own and not has_own_suit and any(each in book.suits for book in books for each in beside):
            yield place


def is_emoticon(word: Word) -> bool:
    return (
        word.text.startswith("d") and f" {word.before}".endswith(_EMOTICON_EYES) and word.before[-1:] != " "
    )


def _is_shown(reading: LanguageMatch, words: Sequence[Word], keys: Sequence[str], spare_suit: bool) -> bool:
    book, meanings = reading
    return (
        any(
            _is_telling(book, meaning, words[place : place + meaning.length])
            for place, meaning in meanings.items()
        )
        or (book.is_cyrillic and any(map(_CYRILLIC.fullmatch, keys)))
        or any(_is_misspelt_card(book, key) for key in keys if len(key) > 4)
        or (bool(meanings) and any(_names_a_card(book, keys[place:][:3]) for place in range(len(keys) - 1)))
        or any(_joins_cards(meanings, words, place) for place in meanings)
        or _stands_among_cards(reading, words, keys, spare_suit)
    )


def _is_telling(book: Phrasebook, meaning: Meaning, words: Sequence[Word]) -> bool:
    if meaning.role is Role.CONTENT and any(sign in words[0].text for sign in lexicon.SUIT_SIGNS):
        return not (is_emoticon(words[0]) or _is_english_run(words[0].text))
    is_talk = meaning.role in (Role.FILLER, Role.PROSE)
    shortest = 4 if is_talk else 3
    return (len(words) > 1 and not is_talk) or any(
        not word.text.isascii()
        or (len(word.text) >= shortest and word.role is Role.CONTENT and word.text not in book.also_english)
        for word in words
    )


def _is_english_run(text: str) -> bool:
    """The D of "7d♥8" is a suit, and the "as" of "as♥" may be a whole card."""
    return bool(re.fullmatch(r"(?:(?:10|[\datjqk])[cdhs♣♦♥♠]|[cdhs♣♦♥♠](?:10|[\datjqk]))+|as.|.as", text))


def _is_misspelt_card(book: Phrasebook, key: str) -> bool:
    """Too many short English words, such as "picks", are one letter from "pikas"."""
    return book.is_misspelt_card(key) if len(key) > 5 else book.is_card_less_a_letter(key)


def _names_a_card(book: Phrasebook, keys: Sequence[str]) -> bool:
    """Both halves may be English words, as in "dame de pique", and one may be mistyped."""
    first, second, *rest = keys
    is_rank = first in book.ranks or first in lexicon.RANK_WORDS
    is_linked = second in book.links or (is_rank and len(second) == 1 and second != "a")
    if is_linked and rest and rest[0] in book.suits:
        return True
    return any(
        (suit in book.suits and (rank.isdecimal() or (rank in book.ranks and rank != "as")))
        or (rank in book.ranks and rank != "as" and _is_mistyped_suit(book, suit))
        for rank, suit in ((first, second), (second, first))
    )


def _is_mistyped_suit(book: Phrasebook, key: str) -> bool:
    is_english = key in book.also_english or key in lexicon.FILLERS or key in lexicon.SUIT_WORDS
    return not is_english and book.one_slip_from(key) in book.suits


def _joins_cards(meanings: dict[int, Meaning], words: Sequence[Word], place: int) -> bool:
    """As in "KS y 3D". Where suit letters come first, "et" may be a slip for "ST"."""
    if meanings[place].text != "and" or not words[place].typed.islower() or not 0 < place < len(words) - 1:
        return False
    article = meanings.get(place + 1, Meaning(Role.PROSE)).text == "the"
    beside = [words[place - 1], *words[place + 1 + article :][:1]]
    return not any(map(_is_talk, beside)) and not any(
        _SUIT_LETTER_FIRST.fullmatch(word.text) for word in words
    )


def _stands_among_cards(
    reading: LanguageMatch, words: Sequence[Word], keys: Sequence[str], spare_suit: bool
) -> bool:
    """With no English around them, "pile" is a toss and "dame ♥" is a card. In "kick ass ♥" there is none."""
    book, meanings = reading
    if not (meanings or spare_suit):
        return False
    halves = [
        place
        for place, key in enumerate(keys)
        if spare_suit and key in book.letters and not is_emoticon(words[place])
    ]
    beside_suit = any(
        key in lexicon.SUIT_SIGNS for place in halves for key in keys[max(place - 1, 0) : place + 2]
    )
    is_named = any(
        meaning.role is Role.CONTENT and keys[place] != "as" and keys[place].isalpha()
        for place, meaning in meanings.items()
    )
    return (beside_suit or (is_named and "a" not in keys)) and not any(
        _is_talk(word) for place, word in enumerate(words) if place not in (*meanings, *halves)
    )


def _is_talk(word: Word) -> bool:
    return word.role is not Role.CONTENT or (
        is_ordinary(word.text) and word.text not in lexicon.RANK_SPELLINGS
    )
