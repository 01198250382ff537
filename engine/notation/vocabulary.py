"""What each word means, and which languages a message is in."""

import re
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise, product
from operator import itemgetter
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
    PUNCTUATION = auto()  # a question mark that is no back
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
_NO_MATCH = (0, UNKNOWN)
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
_LONGEST_PHRASE = 5  # words
_SHORTEST_STEM = 3  # letters
_LONGEST_CARD = 24  # letters


def is_code(text: str) -> bool:
    """Whether two letters spell a card in English, whatever else they spell."""
    return len(text) == 2 and {CODES.get(letter, UNKNOWN).kind for letter in text} == set(HALVES)


def shortenings(word: str) -> Iterator[str]:
    """Two words share one of these if a letter added, dropped, changed or moved makes them the same."""
    yield word
    if 2 < len(word) <= _LONGEST_CARD:
        yield from (word[:place] + word[place + 1 :] for place in range(len(word)))


class Vocabulary:
    """One language's words, indexed."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.also_english = frozenset(fold(language.also_english).split())
        self.phrases: dict[tuple[str, ...], Meaning] = {}
        self.spellings: dict[str, str] = {}  # of each rank and suit, with its accents
        self._stems: dict[str, dict[str, Meaning]] = {}  # by their first letters
        for meaning, entries in _lists(language):
            for entry, phrase in _phrases(entries, meaning):
                if entry.endswith("*"):
                    self._stems.setdefault(phrase[0][:_SHORTEST_STEM], {})[phrase[0][:-1]] = meaning
                else:
                    self.phrases.setdefault(phrase, meaning)
                if meaning.kind in HALVES:
                    self.spellings[phrase[0]] = entry
        self._openers = {phrase[0] for phrase in self.phrases}
        self.names = {name: self.phrases[name,] for name in self.spellings}
        self.ranks, self.suits = (
            [name for name in self.names if self.names[name].kind is kind] for kind in HALVES
        )
        self._near_names = {near: name for name in reversed(self.names) for near in shortenings(name)}

    def nearest_name(self, key: str) -> str | None:
        """The rank or suit that a word is one slip from."""
        return next(filter(None, map(self._near_names.get, shortenings(key))), None) if len(key) > 2 else None

    def look_up(self, keys: tuple[str, ...], place: int) -> tuple[int, Meaning]:
        """The longest phrase that starts at this place, as its length and meaning. Length 0 if none does."""
        key = keys[place]
        if key in self._openers:
            for length in range(_LONGEST_PHRASE, 0, -1):
                phrase = keys[place : place + length]
                if meaning := self.phrases.get(phrase):
                    return len(phrase), meaning
        if stems := self._stems.get(key[:_SHORTEST_STEM]):
            return next(((1, stems[stem]) for stem in stems if key.startswith(stem)), _NO_MATCH)
        return _NO_MATCH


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
_PAUSE = re.compile(r"[,;.:!\n]")


def vocabularies_of(words: Sequence[Word], languages: Collection[str]) -> list[Vocabulary]:
    """The languages that the author uses or the words show, the likeliest first, and then English."""
    keys = tuple(word.key for word in words)
    spoken = {re.split("[-_]", code.lower())[0] for code in languages}
    spelt = [place for place, key in enumerate(keys) if key.replace("'", "").isalpha() and key not in CODES]
    english = {place for place in spelt if ENGLISH.look_up(keys, place)[0] or is_code(words[place].text)}
    scores = {}
    for vocabulary in _OTHERS:
        found: dict[int, Kind] = {}
        for place in spelt:
            length, meaning = vocabulary.look_up(keys, place)
            if length > 1 or (length and place not in english):
                found |= dict.fromkeys(range(place, place + length), meaning.kind)
        rest = [keys[place] for place in spelt if place not in found]
        is_spoken = vocabulary.language.code in spoken
        if is_spoken or _is_shown(vocabulary, words, found, rest):
            opens_well = found.get(0) is Kind.JOINER  # as the Portuguese "o" does, and not the Spanish "or"
            scores[vocabulary] = (len(found), is_spoken, opens_well)
    return [*sorted(scores, key=scores.__getitem__, reverse=True), ENGLISH]


def _is_shown(
    vocabulary: Vocabulary, words: Sequence[Word], found: dict[int, Kind], rest: Sequence[str]
) -> bool:
    """A short word, or one that is also English, shows a language only in a row or with no other talk."""
    if vocabulary.language.code == "ru":
        return any(re.search("[а-я]", word.key) for word in words)
    own = {words[place].text for place in found} - vocabulary.also_english
    if any(len(text) > 3 or not text.isascii() for text in own):
        return True
    conjunction = vocabulary.language.joiners.split()[0]
    if any(word.typed == conjunction and word.after == " " for word in words[1:]):  # "V♣ et 7♦"
        return True
    names_a_card = len({Kind.RANK, Kind.LINK, Kind.SUIT}.intersection(found.values())) > 1
    talk = [key for key in rest if not is_code(key)]
    return names_a_card or (bool(found) and all(map(vocabulary.nearest_name, talk)))


def phrases_of(words: Sequence[Word], vocabularies: Sequence[Vocabulary]) -> Iterator[tuple[Word, Meaning]]:
    """Each phrase as one word. None runs over a pause, so "lay, down" stays two."""
    ends = [place for place, word in enumerate(words, 1) if _PAUSE.search(word.after)]
    for start, end in pairwise([0, *ends, len(words)]):
        keys = tuple(word.key for word in words[start:end])
        place = 0
        while place < len(keys):
            length, meaning = _best_match(keys, place, vocabularies)
            phrase = words[start + place : start + place + max(length, 1)]
            yield _as_one(phrase), meaning
            place += len(phrase)


def _best_match(keys: tuple[str, ...], place: int, vocabularies: Sequence[Vocabulary]) -> tuple[int, Meaning]:
    """The longest phrase wins, and then the likeliest language. An English warning counts in all of them."""
    if not keys[place][0].isalnum():  # a sign means the same in every language
        return ENGLISH.look_up(keys, place)
    matches = [vocabulary.look_up(keys, place) for vocabulary in vocabularies]
    if matches[-1][1].kind in WARNINGS:
        matches.reverse()
    return max(matches, key=itemgetter(0))


def _as_one(phrase: Sequence[Word]) -> Word:
    if len(phrase) == 1:
        return phrase[0]
    key, typed = " ".join(word.key for word in phrase), " ".join(word.typed for word in phrase)
    return Word(key, key, typed, phrase[0].before, phrase[-1].after)
