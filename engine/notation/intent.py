"""Whether a message was meant as cards at all, and whether it holds a whole row."""

import re
from itertools import pairwise

from engine.notation.ambiguity import is_also_a_word
from engine.notation.message import Message
from engine.notation.tokens import FULL_ROW, PROSE, SHORT_ROW, at, places_of
from engine.notation.vocabulary import HALVES, HARMLESS, WARNINGS, Kind

_BIG_DECK = range(1, 125)
_DURATION = re.compile(r"(?:in|for|like|every|took) \d+[dhs] .*|.* \d+[dhs] (?:ago|left|later|print)")
_STRANGERS = (Kind.UNKNOWN, *HALVES)


def is_only_talk(message: Message) -> bool:
    """Numbers, backs, tosses and a few cards are everyday words too, so among others they are no attempt."""
    tokens, row = message.tokens, message.row
    kinds = {token.kind for token in tokens}
    if not row:
        is_toss = len(places_of(tokens, Kind.TOSS)) == 1
        return not (is_toss and kinds <= {*HARMLESS, Kind.TOSS, Kind.PUNCTUATION})
    cards = places_of(tokens, Kind.CARD)
    is_wordy = all(
        is_also_a_word(tokens[place]) and not tokens[place].word.typed.isupper() for place in cards
    )
    if cards and is_wordy and len({tokens[place].card for place in cards}) < len(cards):
        return True  # "ha ha ha"
    if len(row) >= SHORT_ROW:
        return not cards and Kind.BACK in kinds and len(row) > SHORT_ROW
    if Kind.NUMBER in kinds:
        is_score = any(tokens[place].after in ("/", ":", ".") for place in row[:-1])
        return is_score or not kinds.isdisjoint((*_STRANGERS, Kind.TALK, Kind.LINK))
    if not is_wordy:
        return any(_DURATION.fullmatch(_in_context(message, place)) for place in cards[:1])
    talks_on = at(tokens, row[-1] + 1).kind in PROSE
    return not cards or talks_on or not kinds.isdisjoint((*_STRANGERS, Kind.TALK))


def _in_context(message: Message, place: int) -> str:
    return " ".join(at(message.tokens, place + step).word.typed for step in (-1, 0, 1))


def holds_a_row(message: Message) -> bool:
    tokens = message.tokens
    places = sorted({*message.row, *message.slips})
    strangers = len({*places_of(tokens, Kind.UNKNOWN, *WARNINGS)} - set(places))
    asks = bool(places_of(tokens, Kind.ASKING))
    if numbers := {int(tokens[place].word.text) for place in places_of(tokens, Kind.NUMBER)}:
        is_deal = len(numbers) in (FULL_ROW, FULL_ROW + 1) and all(each in _BIG_DECK for each in numbers)
        is_counting = max(numbers) - min(numbers) < len(numbers)
        return is_deal and not is_counting and (asks or not strangers)
    if len(message.row) < 2 or len(places) < SHORT_ROW:
        return False
    if len(places) > SHORT_ROW:
        return strangers <= 1 or _has_unbroken_row(message, places)
    last = tokens[places[-1]]
    is_puzzled = last.word.key == "?" and last.is_attached  # "2h 3h?"
    has_a_back = bool(places_of(tokens, Kind.BACK))
    is_a_remark = not (asks or has_a_back) and bool(places_of(tokens, Kind.ASIDE))  # "I had AS KD 7C lol"
    return not (is_puzzled or is_a_remark) and (not strangers or (asks and has_a_back))


def _has_unbroken_row(message: Message, places: list[int]) -> bool:
    run = 1
    for previous, place in pairwise(places):
        is_broken = any(token.kind is Kind.UNKNOWN for token in message.tokens[previous + 1 : place])
        run = 1 if is_broken else run + 1
        if run == FULL_ROW:
            return True
    return False
