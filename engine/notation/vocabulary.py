"""What each word means, and which languages a message is in."""

import re
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from engine.cards import RANKS, SUIT_SYMBOLS, SUITS
from engine.notation.languages import LANGUAGES
from engine.notation.languages.language import Language
from engine.notation.scanner import Word, fold


class Kind(Enum):
    CARD = auto()
    NUMBER = auto()
    BACK = auto()
    QUESTION_MARK = auto()
    TOSS = auto()
    RANK = auto()
    SUIT = auto()
    LINK = auto()
    OTHER_DECK = auto()
    JOKER = auto()
    PLACE = auto()
    JOINER = auto()
    NOUN = auto()
    COPULA = auto()
    ASKING = auto()
    ASIDE = auto()
    TALK = auto()
    REVERSAL = auto()
    CHANGE = auto()
    CONVENTION = auto()
    UNKNOWN = auto()
    EDGE = auto()  # what lies beyond the first and last word


HALVES = (Kind.RANK, Kind.SUIT)
HARMLESS = (Kind.LINK, Kind.JOINER, Kind.NOUN, Kind.COPULA, Kind.ASKING, Kind.ASIDE, Kind.TALK)
WARNINGS = (Kind.REVERSAL, Kind.CHANGE, Kind.CONVENTION)
LAST, HIDDEN = 6, 7  # the places that follow first to fifth


class Meaning(NamedTuple):
    kind: Kind
    value: int = 0  # which rank, suit, toss or place, counting from 1


UNKNOWN = Meaning(Kind.UNKNOWN)
CODES = {
    **{code.lower(): Meaning(Kind.RANK, rank) for rank, code in enumerate(RANKS, 1)},
    **{code: Meaning(Kind.RANK, rank) for rank in range(1, 14) for code in (str(rank), f"{rank:02}")},
    "t": Meaning(Kind.RANK, 10),
    **{
        code: Meaning(Kind.SUIT, value)
        for value, suit in enumerate(SUITS, 1)
        for code in (suit.lower(), SUIT_SYMBOLS[suit])
    },
}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_LONGEST_PHRASE = 5


class Vocabulary:
    """One language's words, indexed."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.also_english = frozenset(fold(language.also_english).split())
        self.phrases: dict[tuple[str, ...], Meaning] = {}
        self.spellings: dict[str, str] = {}  # of each rank and suit, with its accents
        stems: dict[Meaning, list[str]] = {}
        for meaning, entries in _lists(language):
            for entry, phrase in _phrases(entries, meaning):
                if entry.endswith("*"):
                    stems.setdefault(meaning, []).append(phrase[0][:-1])
                else:
                    self.phrases.setdefault(phrase, meaning)
                if meaning.kind in HALVES:
                    self.spellings[phrase[0]] = entry
        self._stems = {meaning: tuple(each) for meaning, each in stems.items()}
        self._openers = {phrase[0] for phrase in self.phrases if len(phrase) > 1}
        self.names = {name: self.phrases[name,] for name in self.spellings}

    def look_up(self, keys: tuple[str, ...], place: int) -> tuple[int, Meaning]:
        """The longest phrase that starts at this place, as its length and meaning. Length 0 if none does."""
        for length in range(_LONGEST_PHRASE if keys[place] in self._openers else 1, 0, -1):
            phrase = keys[place : place + length]
            if meaning := self.phrases.get(phrase):
                return len(phrase), meaning
        for meaning, stems in self._stems.items():
            if keys[place].startswith(stems):
                return 1, meaning
        return 0, UNKNOWN


def _lists(language: Language) -> Iterator[tuple[Meaning, str]]:
    """The first list to hold a word decides its meaning, so those that warn precede the harmless ones."""
    for kind, lists in (
        (Kind.RANK, language.ranks),
        (Kind.SUIT, language.suits),
        (Kind.TOSS, language.tosses),
        (Kind.PLACE, language.places),
    ):
        yield from ((Meaning(kind, value), entries) for value, entries in enumerate(lists, 1))
    for kind, entries in (
        (Kind.BACK, language.backs),
        (Kind.OTHER_DECK, language.other_decks),
        (Kind.JOKER, language.jokers),
        (Kind.REVERSAL, language.reversals),
        (Kind.CHANGE, language.changes),
        (Kind.CONVENTION, language.conventions),
        (Kind.LINK, language.links),
        (Kind.JOINER, language.joiners),
        (Kind.NOUN, language.nouns),
        (Kind.COPULA, language.copulas),
        (Kind.ASKING, language.asking),
        (Kind.ASIDE, language.asides),
        (Kind.TALK, language.talk),
    ):
        yield Meaning(kind), entries


def _phrases(entries: str, meaning: Meaning) -> Iterator[tuple[str, tuple[str, ...]]]:
    for entry in entries.split():
        # Without its apostrophe, the French "l'as" would be the Spanish "las".
        bare = entry if meaning.kind in HALVES else entry.replace("'", "")
        for form in {entry, entry.translate(_UMLAUTS), bare}:
            for phrase in product(*(choices.split("/") for choices in fold(form).split("_"))):
                yield entry, phrase


VOCABULARIES = tuple(map(Vocabulary, LANGUAGES))
ENGLISH, *_OTHERS = VOCABULARIES
_CYRILLIC = re.compile("[а-я]")
_PAUSE = re.compile(r"[,;.:!\n]")


class Phrase(NamedTuple):
    word: Word  # all its words as one
    meaning: Meaning


def vocabularies_of(words: Sequence[Word], languages: Collection[str]) -> list[Vocabulary]:
    """English, then the languages that the author uses or the words show, the likeliest first."""
    keys = tuple(word.key for word in words)
    spoken = {code.lower().replace("_", "-").partition("-")[0] for code in languages}
    spelt = [place for place, key in enumerate(keys) if key.replace("'", "").isalpha() and key not in CODES]
    english = {place for place in spelt if ENGLISH.look_up(keys, place)[0]}
    scores = {}
    for vocabulary in _OTHERS:
        found: dict[int, Meaning] = {}
        for place in range(len(keys)):
            length, meaning = vocabulary.look_up(keys, place)
            if length > 1 or (length and place not in english and words[place].text != "as"):
                found |= dict.fromkeys(range(place, place + length), meaning)
        rest = [keys[place] for place in spelt if place not in found]
        is_spoken = vocabulary.language.code in spoken
        if is_spoken or _is_shown(vocabulary, words, found, rest):
            scores[vocabulary] = (len(found), is_spoken)
    return [ENGLISH, *sorted(scores, key=scores.__getitem__, reverse=True)]


def _is_shown(
    vocabulary: Vocabulary, words: Sequence[Word], found: dict[int, Meaning], rest: Sequence[str]
) -> bool:
    """A short word, or one that is also English, shows a language only if no other talk stands around it."""
    if vocabulary.language.code == "ru":
        return any(_CYRILLIC.search(word.key) for word in words)
    kinds = {meaning.kind for meaning in found.values()}
    return bool(found) and (
        any(len(words[place].key) > 3 and words[place].text not in vocabulary.also_english for place in found)
        or any(not words[place].text.isascii() for place in found)
        or kinds >= {Kind.RANK, Kind.SUIT}
        or kinds >= {Kind.LINK, Kind.SUIT}
        or all(len(key) == 2 and set(key) <= CODES.keys() for key in rest)
    )


def phrases_of(words: Sequence[Word], vocabularies: Sequence[Vocabulary]) -> Iterator[Phrase]:
    # No phrase runs over a pause, so "no, wait" and "lay, down" stay two words.
    clause: list[Word] = []
    for word in words:
        clause.append(word)
        if _PAUSE.search(word.after) or word is words[-1]:
            yield from _phrases_in(clause, vocabularies)
            clause = []


def _phrases_in(words: Sequence[Word], vocabularies: Sequence[Vocabulary]) -> Iterator[Phrase]:
    keys = tuple(word.key for word in words)
    place = 0
    while place < len(words):
        length, meaning = max(
            (each.look_up(keys, place) for each in vocabularies), key=lambda found: found[0]
        )
        word, *others = words[place : place + max(length, 1)]
        if others:
            typed = " ".join(each.typed for each in (word, *others))
            key = " ".join(keys[place : place + length])
            word = Word(key, key, typed, word.before, others[-1].after)
        yield Phrase(word, meaning)
        place += 1 + len(others)
