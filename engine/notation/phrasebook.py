"""One language's words, indexed for looking up, whatever the accents."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from engine.cards import RANK_NAMES, SUIT_NAMES
from engine.notation import lexicon
from engine.notation.languages import LANGUAGES
from engine.notation.languages.language import Language
from engine.notation.scanner import Role

_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue"}
_SPELT_OUT = str.maketrans(_UMLAUTS)
_EITHER_WAY = str.maketrans({umlaut: f"{letters}?" for umlaut, letters in _UMLAUTS.items()})
_SIGN = f"[{''.join(lexicon.SUIT_SIGNS)}]"


class Meaning(NamedTuple):
    """What `length` words stand for in English. With no `text`, they keep their own."""

    role: Role
    text: str = ""
    length: int = 1


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.casefold().replace("œ", "oe"))
    return "".join(char for char in letters if not unicodedata.combining(char))


class Phrasebook:
    def __init__(self, language: Language) -> None:
        ranks, suits = _index(RANK_NAMES, language.ranks), _index(_suits(language), language.suits.values())
        self._spellings = {key: word for key, (word, _) in (ranks | suits).items()}
        self.ranks = {key: english for key, (_, english) in ranks.items()}
        self.suits = {key: english for key, (_, english) in suits.items()}
        self.names = self.ranks | self.suits
        self.letters = {letter: RANK_NAMES[rank - 1] for letter, rank in language.letters.items()}
        self.links = language.links.split()
        self.is_cyrillic = "т" in language.letters
        self.suit_first = language.suit_first
        self.also_english = frozenset(fold(language.also_english).split())
        self._refused = {
            **dict.fromkeys(_index([""], [language.other_decks]), Meaning(Role.OTHER_DECK)),
            **dict.fromkeys(fold(language.jokers).split(), Meaning(Role.SLIP, "joker")),
        }
        phrases = _phrases(language)
        self._meanings = [meaning for meaning, _ in phrases]
        groups = "|".join(f"({fold(pattern.translate(_EITHER_WAY))})" for _, pattern in phrases)
        self._phrase = re.compile(rf"(?<!\S)(?:{groups})(?!\S)")
        self._parts = self.names | dict.fromkeys(self.links, "of")
        parts = "|".join(sorted(self._parts, key=len, reverse=True))
        self._any_part = re.compile(parts)
        self._part = re.compile(rf"{parts}|10|.")
        self._near_names = {near: name for name in self.names for near in _shortenings(name)}
        pairs = [] if self.is_cyrillic else list(product(self.ranks, self.suits))
        usual = [suit + rank if self.suit_first else rank + self.links[0] + suit for rank, suit in pairs]
        self._cards = {*usual, *map("".join, pairs)}
        self._near_cards = {near for card in usual for near in _shortenings(card)}

    def meanings(self, keys: Sequence[str], line: str) -> dict[int, Meaning]:
        """By the place of their first word. `line` holds the keys, one white space apart."""
        found = {
            place: meaning
            for place, key in enumerate(keys)
            if (meaning := self._refused.get(key) or self._card_word(key))
        }
        for match in self._phrase.finditer(line):
            meaning = self._meanings[(match.lastindex or 0) - 1]
            found[len(line[: match.start()].split())] = meaning._replace(length=len(match[0].split()))
        return dict.fromkeys(self._cut_badly(keys), Meaning(Role.SLIP)) | found

    def _cut_badly(self, keys: Sequence[str]) -> Iterator[int]:
        """The pieces of a card whose space is out of place, as in "dame depique"."""
        for start, length in product(range(len(keys)), (2, 3)):
            pieces = keys[start : start + length]
            if len(pieces) == length and self._is_one_card("".join(pieces)):
                yield from (place for place, piece in enumerate(pieces, start) if piece not in self._parts)

    def _is_one_card(self, key: str) -> bool:
        if self.is_cyrillic and not key.isascii():
            parts = self._part.findall(key)
            return len(parts) == 2 and all(part in self.names for part in parts)
        return key in self._cards

    def _card_word(self, key: str) -> Meaning | None:
        english = self.names.get(key) or self._run_together(key)
        return Meaning(Role.CONTENT, english) if english else None

    def _run_together(self, key: str) -> str | None:
        """As in "herzdame" and "d♥". A letter joins only a symbol, or "piqued" would be a queen."""
        has_sign = not lexicon.SUIT_SIGNS.keys().isdisjoint(key)
        if len(key) < 2 or not (has_sign or self._any_part.search(key)):
            return None
        known = self._parts | self.letters if has_sign else self._parts
        parts = self._part.findall(key)
        own = [part for part in parts if part in known]
        others = "".join(part for part in parts if part not in known)
        if not own or not re.fullmatch(rf"(?:\d|{_SIGN})*|[\datjqk]*(?:{_SIGN}[\datjqk]*)+", others):
            return None
        english = [known.get(part, part) for part in parts]
        shape = "".join(
            "s" if part in lexicon.SUIT_SPELLINGS else "o" if part == "of" else "r" for part in english
        )
        in_order = self.suit_first or parts[0] not in self.suits
        has_ending = shape == "ro" and not key.isascii()  # "10ка"
        return "".join(english) if has_ending or (in_order and re.fullmatch("(?:ro?s|sr)+", shape)) else None

    def one_slip_from(self, key: str) -> str | None:
        """The name that it would be with one letter added, dropped, changed or moved."""
        return next((self._near_names[near] for near in _shortenings(key) if near in self._near_names), None)

    def nearest_name(self, key: str) -> str | None:
        held = (name for name in self.names if len(name) > 2 and (key.startswith(name) or key.endswith(name)))
        close = get_close_matches(key, self.names, n=1, cutoff=0.78)
        return next(iter(close), None) or self.one_slip_from(key) or next(held, None)

    def is_misspelt_card(self, key: str) -> bool:
        """A whole card in one word, as in "herzdme" and "asdepcas"."""
        if self.is_cyrillic:  # too many forms to list, and `nearest_name` finds a half that is intact
            swaps = (key[:cut] + key[cut : cut + 2][::-1] + key[cut + 2 :] for cut in range(len(key)))
            return not key.isascii() and any(map(self._run_together, swaps))
        return key not in self.also_english and not self._near_cards.isdisjoint(_shortenings(key))

    def is_card_less_a_letter(self, key: str) -> bool:
        return key not in self.also_english and key in self._near_cards

    def spelling(self, name: str) -> str:
        return self._spellings[name]


@cache
def phrasebooks() -> tuple[Phrasebook, ...]:
    """Built on first use, so that plain cards never pay for them."""
    return tuple(map(Phrasebook, LANGUAGES))


def _suits(language: Language) -> list[str]:
    return [SUIT_NAMES[suit] for suit in language.suits]


def _index(english: Iterable[str], lists: Iterable[str]) -> dict[str, tuple[str, str]]:
    return {
        fold(form): (word, meaning)
        for meaning, words in zip(english, lists, strict=True)
        for word in words.split()
        for form in (word, word.translate(_SPELT_OUT))
    }


def _phrases(language: Language) -> list[tuple[Meaning, str]]:
    return [
        (Meaning(Role.SLIP), language.numbers),
        (Meaning(Role.PROSE), language.set_phrases),
        (Meaning(Role.FACE_DOWN, "face down"), language.face_down),
        (Meaning(Role.CHANGE), language.changes),
        (Meaning(Role.CONVENTION), language.conventions),
        *((Meaning(_role(english), english), words) for english, words in language.glossary.items()),
        (Meaning(Role.PROSE), language.talk),
    ]


def _role(english: str) -> Role:
    if english in lexicon.TOSS_WORDS:
        return Role.CONTENT
    return Role.FILLER if english in lexicon.FILLERS else Role.PROSE


def _shortenings(word: str) -> Iterator[str]:
    yield word
    if len(word) > 2:
        yield from (word[:place] + word[place + 1 :] for place in range(len(word)))
