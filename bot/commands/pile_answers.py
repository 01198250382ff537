"""Typed answers to a pile question."""

import re
import unicodedata

from engine.notation import MAX_LENGTH

_PILES = {"one": "1", "first": "1", "1st": "1", "two": "2", "second": "2", "2nd": "2"}
_PILES |= {"three": "3", "third": "3", "3rd": "3", "1": "1", "2": "2", "3": "3"}
# Markdown, quotes and a keycap's frame. Other marks make chat of a digit: +1, <3.
_DECORATION = re.compile(r"[*_`|#,\"'’“”\ufe0f\u20e3]|(?<=pile)[:=-]")
_PILE_ANSWER = re.compile(
    r"(?:(?:it s|its|it is|mine is|my card is) )?(?:in )?(?:the )?(?:pile ?(?:number )?)?"
    r"(\w+)(?: pile| one)?(?: please)?"
)


def parse_pile(text: str) -> str | None:
    """The digit in `2`, `pile 2` or `second`, or None if this is no answer to a pile question."""
    plain = unicodedata.normalize("NFKC", text[: MAX_LENGTH + 1]).lower().rstrip(".!? ")
    words = " ".join(_DECORATION.sub(" ", plain).split())
    found = _PILE_ANSWER.fullmatch(words)
    if not found:
        return None
    return _PILES.get(found[1], found[1] if "pile" in words and found[1].isdecimal() else None)
