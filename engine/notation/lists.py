"""Tells the numbers of a numbered list from ranks."""

import re
from collections.abc import Sequence

from engine.notation.scanner import KEYCAP, Role, Word

_LIST_MARK = re.compile(r"[*_`]*(?:[.):\]]| [-–—] )")


def without_list_numbers(words: Sequence[Word], *, bare: bool) -> list[Word]:
    """Drops the 1 and 2 of "1. AS 2. KD". With `bare`, also those of "1 AS" and "2 KD", one a line."""
    content = [place for place, word in enumerate(words) if word.role not in (Role.FILLER, Role.PROSE)]
    labels = [place for place in content[:-1] if _may_be_label(words[place], place == 0, bare)]
    dropped = max(_down_the_page(words, labels), _counting_from_one(words, labels, content), key=len)
    return [word for place, word in enumerate(words) if place not in dropped]


def _may_be_label(word: Word, first: bool, bare: bool) -> bool:
    if not word.text.isdecimal() or "\n" in word.after:
        return False
    stands_out = first or "\n" in word.before or "#" in word.before or KEYCAP in word.typed
    return bool(_LIST_MARK.match(word.after)) or (bare and stands_out)


def _down_the_page(words: Sequence[Word], labels: Sequence[int]) -> list[int]:
    """Labels that start lines may repeat, as Markdown numbers "1. 1. 1." by itself, but may not go back."""
    starts = [place for place in labels if place == 0 or "\n" in words[place].before]
    marked = [place for place in starts if _LIST_MARK.match(words[place].after) and place + 1 not in labels]
    numbers = [int(words[place].text) for place in marked]
    return marked if len(marked) > 1 and numbers[0] <= 1 and numbers == sorted(numbers) else []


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
