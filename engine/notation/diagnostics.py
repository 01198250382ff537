"""What to tell a person about a word that could not be read."""

import re
from difflib import get_close_matches

from engine.errors import NotationError, quote
from engine.notation import lexicon
from engine.notation.parser import Kind, Token
from engine.notation.scanner import Role, Word

_EXAMPLE = "Type cards like “7C”, “10♥” or “queen of spades”."
_NAMES = (*lexicon.SUIT_WORDS, *lexicon.RANK_WORDS)
_RANK = "(?:10|[2-9atjqk])"
_SUIT = "[cdhs♣♦♥♠]"

# The first pattern that fits the whole word gives the message.
_DIAGNOSES = (
    (f".*(?:{'|'.join(lexicon.JOKERS)}).*", "holds a joker, and my deck has none. Pick one of the 52."),
    (f".*(?:{'|'.join(lexicon.KNIGHTS)}).*", "holds a knight, and my deck has none. For a jack, type “JS”."),
    ("an?", "could be a word or an ace. Type an ace with its suit, like “AS”, or leave the word out."),
    ("a[sh]", "could be a word or an ace. Type the ace in capitals, like “AS”, or leave the word out."),
    (f"[1il]o{_SUIT}?|{_SUIT}[1il]o", "has a letter where a digit belongs. Type a ten like “10H” or “TH”."),
    (f"0{_SUIT}|{_SUIT}0", "has a zero for its rank. Type a ten like “10H” or “TH”."),
    (rf"\d+{_SUIT}?|{_SUIT}\d+", "has no rank that I know. Use A, 2 to 10, J, Q or K, like “7C”."),
    (f"{_RANK}{{2,}}{_SUIT}|{_SUIT}{_RANK}{{2,}}", "has ranks sharing a suit. Give each its own: “AS KS”."),
    (".*🖤.*", "has a black heart, which could be either suit. Type “H” for hearts or “S” for spades."),
    (".*[\u0370-\u04ff].*", f"has a letter from another alphabet. {_EXAMPLE}"),
    (f"{_RANK}[a-z]", "has no suit that I know. Use C, D, H or S, like “7C”."),
)
_NEAR_CARD = re.compile(
    r"(?=.*[\d♣♦♥♠]).{1,4}|[atjqk].|.[cdhs]|[atjqk]{2}[cdhs]|[atjqk][cdhs]{2}|jokers?|[🂠-🃟]"
)


def not_a_card(token: Token) -> NotationError:
    return NotationError(f"{_subject(token.word)} {_markdown_fault(token.word) or _card_fault(token)}")


def not_a_number(word: Word) -> NotationError:
    fault = _markdown_fault(word) or "is not a whole number. Type numbers in digits, like “7 23 101”."
    return NotationError(f"{_subject(word)} {fault}")


def is_mistyped_card(token: Token) -> bool:
    if token.kind in (Kind.RANK, Kind.SUIT):
        return True
    return bool(_NEAR_CARD.fullmatch(token.word.text) or _nearest_name(token.word))


def _subject(word: Word) -> str:
    return quote(word.typed) if any(map(str.isprintable, word.typed)) else "A symbol that I can't show"


def _markdown_fault(word: Word) -> str | None:
    if word.role is Role.STRUCK_OUT:
        return "is crossed out, so I can't tell whether it counts. Delete it, or type it without the “~~”."
    if word.role is Role.TAG_OR_CARD:
        return "could be a card or the code block's language. Type the cards without the block."
    return None


def _card_fault(token: Token) -> str:
    if token.kind is Kind.RANK and token.word.text != "a":
        return "has no suit. Give each card its own, like “7C” or “seven of clubs”."
    if token.kind is Kind.SUIT:
        return "has no rank. Give each card its own, like “7C” or “seven of clubs”."
    if token.kind is Kind.FACE_DOWN:
        return f"is a face-down card, and here I need to see every face. {_EXAMPLE}"
    if token.kind is Kind.TOSS:
        return f"is a coin toss, and here I need only cards. {_EXAMPLE}"
    for pattern, fault in _DIAGNOSES:
        if re.fullmatch(pattern, token.word.text):
            return fault
    if name := _nearest_name(token.word):
        return f"is not a card that I know. Did you mean “{name}”? {_EXAMPLE}"
    return f"is not a card that I know. {_EXAMPLE}"


def _nearest_name(word: Word) -> str | None:
    return next(iter(get_close_matches(word.text, _NAMES, n=1, cutoff=0.78)), None)
