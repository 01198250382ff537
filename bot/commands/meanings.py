"""What a message in everyday words means: exactly, if it is a plain phrase, or by its nearest examples."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from bot.commands.likeness import Index
from bot.commands.phrases import (
    LONGEST_REMARK,
    Meaning,
    Phrases,
    languages_for,
    phrases,
    plain_words,
    spellings,
    split_into,
)
from bot.ui.translation import ENGLISH

__all__ = [
    *("Meaning", "Moment", "Understood"),
    *("asks_why", "plain_meaning", "plain_words", "prepare", "trick_asked_for", "understand"),
]

Moment = Literal["nothing", "playing", "finished"]  # what is in front of a message's author

_CHARACTERS_READ = 200
_ALIKE = 0.05
_CLEAR = 0.35
_CLEARLY_NEARER = 0.15  # by which a language must beat the others

# These lose a player's answers, so a question or an outburst (“stop?”, “omg stop”) is not plainly one.
_DRASTIC = (Meaning.STOP, Meaning.UNDO, Meaning.START_OVER)
_ONLY_IN_A_GAME = (Meaning.SHOW_AGAIN, Meaning.WAIT, Meaning.STOP, Meaning.REVEAL, Meaning.HINT)
_BETWEEN_GAMES: dict[Meaning, Meaning | None] = {
    **dict.fromkeys(_ONLY_IN_A_GAME),
    Meaning.WHAT_NOW: Meaning.HELP,
    Meaning.START_OVER: Meaning.AGAIN,
    Meaning.NEXT: Meaning.AGAIN,
    Meaning.MAY_I_LIE: Meaning.START,
}
# What does not fit each moment, and what such words mean then, if anything.
_INSTEAD: dict[Moment, dict[Meaning, Meaning | None]] = {
    "nothing": _BETWEEN_GAMES | {Meaning.UNDO: None, Meaning.NOT_MY_CARD: None},
    "playing": {Meaning.NOT_MY_CARD: None},
    "finished": _BETWEEN_GAMES,
}

_QUESTION = re.compile("[?¿？❓❔⁉🤔]")
_SERVER_EMOJI = re.compile(r"<a?:\w+:\d+>")
_WORD = re.compile(r"~~|\w+")  # what is struck out is not said
_REPEATED_LETTER = re.compile(r"([^\W\d])\1+")


class Understood(NamedTuple):
    meanings: tuple[Meaning, ...]  # all that fit the moment and are at all alike, likeliest first
    is_clear: bool  # the first is near enough to be answered as if it were meant
    language: str | None  # that it is clearly in, if any


def prepare() -> None:
    """Reads the files and builds the indexes, so that no message waits for that."""
    _index()
    for code in phrases():
        _plain_phrases(code)


def understand(text: str, language: str, moment: Moment) -> Understood:
    likeness = _index().likeness(_with_emoji(text[:_CHARACTERS_READ]))
    for code in phrases():
        if plain := _plain_phrases(code).meaning_of(text):
            likeness[code, plain] = 1
    spoken = _clear_language(likeness, language)
    scores: dict[Meaning, float] = {}
    for (code, like), score in likeness.items():
        meaning = _INSTEAD[moment].get(like, like)
        if meaning and code in (language, ENGLISH, spoken) and score > scores.get(meaning, _ALIKE):
            scores[meaning] = score
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return Understood(tuple(ranked), bool(ranked) and scores[ranked[0]] >= _CLEAR, spoken)


def plain_meaning(text: str, language: str) -> Meaning | None:
    """Of a message that is nothing but a plain phrase and courtesies."""
    return next(
        filter(None, (_plain_phrases(code).meaning_of(text) for code in languages_for(language))), None
    )


def trick_asked_for(text: str, language: str) -> str:
    """The command as it would be typed, or "" if the message names neither a trick nor everyone."""
    spoken = understand(text, language, "nothing").language
    files = [file for code, file in phrases().items() if code in (language, ENGLISH, spoken)]
    words = f" {_words(text[:_CHARACTERS_READ])} "

    def has(names: Iterable[str]) -> bool:
        return any(f" {name} " in words for name in _forms(names))

    commands = phrases()[ENGLISH].tricks
    command = next((each for each in commands if any(has(file.tricks.get(each, ())) for file in files)), "")
    if not command.startswith("assistant") and any(has(file.everyone) for file in files):
        return f"{command or 'sandwich'} everyone"
    return command


def asks_why(text: str, language: str) -> bool:
    """As “why 7H?” and “but why 7H?” do, which are then no guess at that card."""
    words = f"{_words(text[:_CHARACTERS_READ])} "
    return any(
        opening.startswith(_plain_phrases(code).why)
        for code in languages_for(language)
        for opening in (words, words.partition(" ")[2])
    )


class _PlainPhrases:
    def __init__(self, file: Phrases) -> None:
        self.why = tuple(f"{form} " for form in _forms(file.why))
        self._meanings = {form: each for each, its in file.meanings.items() for form in _forms(its.plain)}
        self._exclamations = _forms(file.exclamations)
        self._padding = _forms(file.courtesies) | self._exclamations
        self._known = self._padding.union(self._meanings)

    def meaning_of(self, text: str) -> Meaning | None:
        if len(text) > LONGEST_REMARK:
            return None
        parts = split_into(self._known, _words(text))
        # “Wow, again!” asks for another, and “ok, wow” is praise.
        core = [part for part in parts if part not in self._padding]
        meanings = {
            self._meanings.get(part) for part in core or [p for p in parts if p in self._meanings][-1:]
        }
        meaning = meanings.pop() if len(meanings) == 1 else None
        is_hedged = _QUESTION.search(text) or not self._exclamations.isdisjoint(parts)
        return None if is_hedged and meaning in _DRASTIC else meaning


@cache
def _plain_phrases(language: str) -> _PlainPhrases:
    return _PlainPhrases(phrases()[language])


@cache
def _index() -> Index[tuple[str, Meaning]]:
    return Index(
        {
            (code, meaning): [_with_emoji(text) for text in (*wordings.plain, *wordings.examples)]
            for code, file in phrases().items()
            for meaning, wordings in file.meanings.items()
        }
    )


def _clear_language(likeness: dict[tuple[str, Meaning], float], reader: str) -> str | None:
    nearest = dict.fromkeys(phrases(), 0.0)
    for (code, _meaning), score in likeness.items():
        nearest[code] = max(nearest[code], score)
    best = max(nearest, key=nearest.__getitem__)
    rivals = [nearest[code] for code in (reader, ENGLISH) if code != best and code in nearest]
    return best if nearest[best] >= max(_CLEAR, max(rivals, default=0) + _CLEARLY_NEARER) else None


def _forms(texts: Iterable[str]) -> set[str]:
    return {_words(text) for text in spellings(texts)}


def _words(text: str) -> str:
    """With no letter twice running, so that “heyyy” is “hey”."""
    return _REPEATED_LETTER.sub(r"\1", " ".join(_WORD.findall(plain_words(_SERVER_EMOJI.sub(" ", text)))))


def _with_emoji(text: str) -> str:
    emoji = dict.fromkeys(char for char in text if unicodedata.category(char) == "So")
    return " ".join([*_words(text).split(), *emoji])
