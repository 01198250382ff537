"""Tells the numbers of a numbered list from ranks."""

import re
from collections.abc import Sequence

from engine.notation.scanner import KEYCAP
from engine.notation.tokens import Token

_LIST_MARK = re.compile(r"[*_`]*(?:[.):\]]| - )")


def without_list_numbers(tokens: Sequence[Token], *, bare: bool) -> list[Token]:
    """Drops the 1 and 2 of "1. AS 2. KD". With `bare`, also those of "1 AS" and "2 KD", one a line."""
    labels: list[int] = []
    for place, token in enumerate(tokens[:-1]):
        word = token.word
        starts_line = place == 0 or "\n" in word.before
        # Markdown numbers the lines of "1. 1. 1." by itself.
        is_next = word.text == str(len(labels) + 1) or (word.text == "1" and starts_line)
        stands_out = bare and (starts_line or "#" in word.before or KEYCAP in word.typed)
        is_marked = "\n" not in word.after and (stands_out or _LIST_MARK.match(word.after))
        if is_next and is_marked and labels[-1:] != [place - 1]:
            labels.append(place)
    # Ahead of a whole row, a single "1." may be what is left of a card.
    is_list = len(labels) > 1 or (len(tokens) == 2 and _LIST_MARK.match(tokens[0].after))
    dropped = set(labels) if is_list else set()
    return [token for place, token in enumerate(tokens) if place not in dropped]
