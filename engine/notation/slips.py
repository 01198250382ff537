"""Tells, by spelling alone, an ordinary word from what could be a mistyped card."""

import re
from difflib import get_close_matches
from functools import lru_cache

from engine.notation import lexicon

_NAMES = (*lexicon.SUIT_WORDS, *lexicon.RANK_WORDS)
_RANK, _SUIT = "[atjqk]", "[cdhs]"
_CODE = _RANK + _SUIT

# A card in letters, either way round, with one letter changed or added.
_NEAR_CODE = re.compile(
    "|".join(
        f"{first}.|.{second}|.{first}{second}|{first}.{second}|{first}{second}."
        for first, second in ((_RANK, _SUIT), (_SUIT, _RANK))
    )
    + "|[il]o[cdhs]?"
)
# Cards run together, with one of them mistyped. A vowel other than the ace makes it a word.
_NEAR_RUN = re.compile(rf"(?!.*[eiouy])(?:(?:{_CODE})+.{{0,2}}(?:{_CODE})*|.{{1,2}}(?:{_CODE})+)")
_HOLDS_A_NAME = re.compile(
    rf"^(?:{'|'.join(lexicon.RANK_WORDS)})|{'|'.join(lexicon.SUIT_SINGULARS)}|joker|knight|{lexicon.NUMBER_WORDS}"
)
_SPELLING = re.compile("[a-z]+(?:'[a-z]+)?")


@lru_cache(maxsize=1024)
def is_ordinary(text: str) -> bool:
    if text in lexicon.WORDS_NEAR_CARDS:
        return True
    if not _SPELLING.fullmatch(text) or is_near_card(text):
        return False
    return not get_close_matches(text, lexicon.REVERSALS, cutoff=0.8)


def is_near_card(text: str) -> bool:
    return bool(
        _NEAR_CODE.fullmatch(text)
        or _NEAR_RUN.fullmatch(text)
        or _HOLDS_A_NAME.search(text)
        or _is_misspelt_name(text)
    )


def nearest_name(text: str) -> str | None:
    jumbled = [name for name in _NAMES if name[0] == text[:1] and sorted(name) == sorted(text)]
    return next(iter(get_close_matches(text, _NAMES, n=1, cutoff=0.78) + jumbled), None)


def _is_misspelt_name(text: str) -> bool:
    """The first letter is seldom the slip, and sparing it keeps "right", "even" and "done" as words."""
    name = nearest_name(text) if len(text) > 2 else None
    return name is not None and name[0] == text[0]
