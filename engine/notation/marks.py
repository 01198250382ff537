"""Why the signs between words leave a reading unsure. Only plain punctuation is harmless."""

import re
from collections.abc import Iterator
from itertools import pairwise

from engine.errors import N_
from engine.notation.doubts import Doubt, corrected
from engine.notation.message import Message
from engine.notation.tokens import Token
from engine.notation.vocabulary import Kind

_MARK = N_("The mark beside {typed} may change the row, and I won't guess. Type only the cards.")
_STRUCK_OUT = N_(
    "{typed} is crossed out, so I can't tell whether it counts. Delete it, or type it without the “~~”."
)
_SHARED_SUIT = N_("{typed} could belong to the suit before it or after it. Give each card its own: “AS 4S”.")

_MARKDOWN = re.compile(r"\|\||\n *(?:\*|>+) ")  # spoilers, bullets and quotes
_PUNCTUATION = re.compile(r"""[\s,;:.!¡¿&+#_`'"()\[\]{}•*-]""")
_SEPARATOR = re.compile(r"[=>/|\\(]|\.\.")
_NEGATION = re.compile(r"!=|(?:^|\s)!$")
_EMPHASIS = re.compile(r"(\*+)(?=[^\s*])[^*]*[^\s*]\1")
_BACK_ARROW = re.compile("<[-=]+(?![-=>])")


def separators(message: Message) -> Iterator[Doubt]:
    """An arrow or a slash must part every card from the next. In one place, as in "3D -> 3H", it corrects."""
    gaps = {place: _MARKDOWN.sub("", message.tokens[place].word.before) for place in message.row[1:]}
    parted = [place for place, gap in gaps.items() if _SEPARATOR.search(gap)]
    if parted and (
        len(parted) < len(gaps) or len(gaps) == 1 or len({gaps[each].strip() for each in parted}) > 1
    ):
        yield Doubt(message.tokens[parted[-1]], _MARK, False, corrected(message, parted[-1]))


def other_signs(message: Message) -> Iterator[Doubt]:
    in_row = {id(message.tokens[place].word) for place in message.row}
    gaps = [(word, word.before, id(word) in in_row) for word in message.words]
    gaps += [(word, word.after, False) for word in message.words[-1:]]
    for word, gap, leads_to_card in gaps:
        signs = _PUNCTUATION.sub("", _MARKDOWN.sub("", "\n" + gap))
        if (signs.strip("=>/|\\") or _NEGATION.search(gap)) if leads_to_card else signs:
            others = [message.reading(message.row[::-1])] if "<" in signs else []
            yield Doubt(Token(Kind.UNKNOWN, word), _MARK, bool(_BACK_ARROW.search(gap)), others)
            return


def asterisks(message: Message) -> Iterator[Doubt]:
    """Chat corrects itself with a lone one: "3D *3H". Those of bold and italics open and close."""
    words = message.words
    gaps = [_MARKDOWN.sub(" ", "\n" + word.before) for word in words[:1]]
    gaps += [_MARKDOWN.sub(" ", word.after) for word in words]
    if "*" not in _EMPHASIS.sub("", "x".join(gaps)):
        return
    starred = [
        place
        for place in message.row
        if "*" in (message.tokens[place].word.before[-1:], message.tokens[place].after[:1])
    ]
    for place in starred[-1:] or message.row[-1:]:
        is_grave = bool(starred) and len(message.row) > 2 and "".join(gaps).count("*") == 1
        yield Doubt(message.tokens[place], _MARK, is_grave, corrected(message, place) if starred else [])


def struck_out(message: Message) -> Iterator[Doubt]:
    """`parse_cards` takes a line through every card as decoration."""
    struck, strokes = set(), 0
    for word in message.words:
        strokes += word.before.count("~~")
        if strokes % 2:
            struck.add(id(word))
    if places := [place for place in message.row if id(message.tokens[place].word) in struck]:
        is_partial = len(places) < len(message.row)
        others = [message.without(*places)] if is_partial else []
        yield Doubt(message.tokens[places[0]], _STRUCK_OUT, is_partial, others, is_likelier=True)


def shared_suits(message: Message) -> Iterator[Doubt]:
    """In a bridge hand such as "♠ A 4 ♥ - ♦ 9", the 4 is a spade, and there are no hearts."""
    cards = [token for token in message.tokens if token.kind is Kind.CARD]
    suits = "".join(token.card.suit for token in cards)
    if len(set(suits)) < len(suits):  # a bridge hand lists each suit once
        return
    for previous, card in pairwise(cards):
        turns = previous.spelling.suit_first and not card.spelling.suit_first and not card.is_linked
        if turns and (card.second_half or card.word is previous.word):
            is_void = ("-" in card.after or ":" in card.after) and "-" not in card.word.before
            is_parted = "\n" in card.word.after and "\n" not in card.word.before
            is_even = card.word is previous.word or card.word.before == card.word.after
            if is_void or is_parted or is_even:
                yield Doubt(card, _SHARED_SUIT, is_void or is_parted or suits in ("SHDC", "CDHS"))
