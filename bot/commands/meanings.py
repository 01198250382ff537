"""What a message in everyday words means: exactly, if it is a plain phrase, or by its nearest examples."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple, TypeVar, get_args

from bot.commands.nearest_examples import Index
from bot.commands.phrases import (
    LONGEST_REMARK,
    Meaning,
    Phrases,
    TrickCommand,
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
_Key = TypeVar("_Key")

_CHARACTERS_READ = 160
# Degrees of likeness, chosen with benchmarks/meanings.py.
_ALIKE = 0.02
_NEAR = 0.2
_NEARER = 0.04  # than the next meaning, or the next language
_FAR_NEARER = 0.13  # than the reader's language and English

# These lose a player's answers, so they are not plain in a question (“stop?”), an outburst (“omg stop”)
# or a language that is not the reader's (“quite” is too like the French “quitte”).
_DRASTIC = (Meaning.STOP, Meaning.UNDO, Meaning.START_OVER)
_BETWEEN_GAMES: dict[Meaning, Meaning | None] = {
    **dict.fromkeys([Meaning.SHOW_AGAIN, Meaning.REVEAL, Meaning.HINT]),
    Meaning.STOP: Meaning.OTHER,  # or “I don't want to play” would be nearest to “I want to play”
    Meaning.WAIT: Meaning.OTHER,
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
    likeness = _index().likeness(_with_emoji(text))
    plain = dict(_plain_readings(text, language))
    nearness = dict.fromkeys(languages_for(language), 0.0) | dict.fromkeys(plain, 1.0)
    for (code, _meaning), score in likeness.items():
        nearness[code] = max(nearness[code], score)
    familiar = max(nearness.get(language, 0), nearness[ENGLISH])
    heard = {language, ENGLISH, *(code for code in nearness if nearness[code] >= familiar + _FAR_NEARER)}

    readings = [(meaning, score) for (code, meaning), score in likeness.items() if code in heard]
    readings += [(meaning, 1.0) for meaning in plain.values()][:1]
    scores: dict[Meaning, float] = {}
    for like, score in readings:
        if (meaning := _INSTEAD[moment].get(like, like)) and score > scores.get(meaning, _ALIKE):
            scores[meaning] = score
    spoken = _clear_winner(nearness) if _words(text) else None  # emoji are in no language
    return Understood(
        meanings=tuple(sorted(scores, key=scores.__getitem__, reverse=True)),
        is_clear=_clear_winner(scores) is not None,
        language=spoken if spoken in heard else None,
    )


def plain_meaning(text: str, language: str) -> Meaning | None:
    """Of a message that is nothing but a plain phrase and courtesies."""
    meaning = next((meaning for _code, meaning in _plain_readings(text, language)), None)
    return None if meaning is Meaning.OTHER else meaning


def trick_asked_for(text: str, language: str) -> str:
    """The command as it would be typed, or "" if the message names neither a trick nor everyone."""
    spoken = understand(text, language, "nothing").language
    files = [file for code, file in phrases().items() if code in (language, ENGLISH, spoken)]
    words = f" {_words(text)} "

    def has(names: Iterable[str]) -> bool:
        return any(f" {name} " in words for name in _forms(names))

    commands = get_args(TrickCommand)
    command = next((each for each in commands if any(has(file.tricks.get(each, ())) for file in files)), "")
    if not command.startswith("assistant") and any(has(file.everyone) for file in files):
        return f"{command or 'sandwich'} everyone"
    return command


def asks_why(text: str, language: str) -> bool:
    """As “why 7H?” and “but why 7H?” do, which are then no guess at that card."""
    words = f"{_words(text)} "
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

    def meaning_of(self, words: str, is_doubtful: bool) -> Meaning | None:
        parts = split_into(self._known, words)
        # “Wow, again!” asks for another, but “ok, wow” is praise.
        core = [part for part in parts if part not in self._padding]
        core = core or [part for part in parts if part in self._meanings][-1:]
        meanings = {self._meanings.get(part) for part in core}
        meaning = meanings.pop() if len(meanings) == 1 else None
        is_hedged = is_doubtful or not self._exclamations.isdisjoint(parts)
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


def _plain_readings(text: str, language: str) -> Iterator[tuple[str, Meaning]]:
    """The reader's own comes first."""
    if len(text) <= LONGEST_REMARK:
        words, is_a_question = _words(text), bool(_QUESTION.search(text))
        for code in languages_for(language):
            is_doubtful = is_a_question or code not in (language, ENGLISH)
            if meaning := _plain_phrases(code).meaning_of(words, is_doubtful):
                yield code, meaning


def _clear_winner(scores: dict[_Key, float]) -> _Key | None:
    first, second, *_rest = sorted([*scores.values(), 0, 0], reverse=True)
    return max(scores, key=scores.__getitem__) if first >= max(_NEAR, second + _NEARER) else None


def _forms(texts: Iterable[str]) -> set[str]:
    return {_words(text) for text in spellings(texts)}


def _words(text: str) -> str:
    """With no letter twice running, so that “heyyy” is “hey”."""
    plain = plain_words(_SERVER_EMOJI.sub(" ", text)[:_CHARACTERS_READ])[:_CHARACTERS_READ]
    return _REPEATED_LETTER.sub(r"\1", " ".join(_WORD.findall(plain)))


def _with_emoji(text: str) -> str:
    emoji = dict.fromkeys(char for char in text[:_CHARACTERS_READ] if unicodedata.category(char) == "So")
    return " ".join([*_words(text).split(), *emoji])
