"""What to tell a person about a word that could not be read."""

import re

from engine.errors import N_, NotationError, quote
from engine.notation import lexicon
from engine.notation.parser import Kind, Token
from engine.notation.scanner import Role, Word
from engine.notation.slips import nearest_name

_RANK = "(?:10|[2-9atjqk])"
_SUIT = "[cdhs♣♦♥♠]"

_BY_ROLE = {
    Role.CHANGE: N_(
        "{typed} may change the cards or their order, and I won't guess. Type only the cards, left to right."
    ),
    Role.CONVENTION: N_(
        "{typed} sounds like a convention, which I can't take from a sentence. Type only the cards."
    ),
    Role.STRUCK_OUT: N_(
        "{typed} is crossed out, so I can't tell whether it counts. Delete it, or type it without the “~~”."
    ),
    Role.TAG_OR_CARD: N_(
        "{typed} could be a card or the code block's language. Type the cards without the block."
    ),
    Role.OTHER_DECK: N_("{typed} belongs to another deck. Mine has ♣ ♦ ♥ ♠, with jacks, queens and kings."),
    Role.TEN_OR_ACE: N_(
        "{typed} could be a ten or an ace, as T is one in English and the other in Russian. Type “10♠” or "
        "“A♠”."
    ),
}
_FACE_DOWN = N_(
    "{typed} is a face-down card, and here I need to see every face. "
    "Type cards like “7C”, “10♥” or “queen of spades”."
)
_BY_KIND = {
    Kind.RANK: N_("{typed} has no suit. Give each card its own, like “7C” or “seven of clubs”."),
    Kind.SUIT: N_("{typed} has no rank. Give each card its own, like “7C” or “seven of clubs”."),
    Kind.FACE_DOWN: _FACE_DOWN,
    Kind.QUESTION_MARK: _FACE_DOWN,
    Kind.TOSS: N_(
        "{typed} is a coin toss, and here I need only cards. "
        "Type cards like “7C”, “10♥” or “queen of spades”."
    ),
}
# The first pattern that fits the whole word gives the message.
_BY_SPELLING = {
    f".*(?:{'|'.join(lexicon.JOKERS)}).*": N_(
        "{typed} holds a joker, and my deck has none. Pick one of the 52."
    ),
    f".*(?:{'|'.join(lexicon.KNIGHTS)}).*": N_(
        "{typed} holds a knight, and my deck has none. For a jack, type “JS”."
    ),
    "an?": N_(
        "{typed} could be a word or an ace. Type an ace with its suit, like “AS”, or leave the word out."
    ),
    "a[dhs]|ha": N_(
        "{typed} could be a word or an ace. Type the ace in capitals, like “AS”, or leave the word out."
    ),
    f"[1il]o{_SUIT}?|{_SUIT}[1il]o": N_(
        "{typed} has a letter where a digit belongs. Type a ten like “10H” or “TH”."
    ),
    f"0{_SUIT}|{_SUIT}0": N_("{typed} has a zero for its rank. Type a ten like “10H” or “TH”."),
    rf"\d+{_SUIT}?|{_SUIT}\d+": N_("{typed} has no rank that I know. Use A, 2 to 10, J, Q or K, like “7C”."),
    f"{_RANK}{{2,}}{_SUIT}|{_SUIT}{_RANK}{{2,}}": N_(
        "{typed} has ranks sharing a suit. Give each its own: “AS KS”."
    ),
    ".*🖤.*": N_(
        "{typed} has a black heart, which could be either suit. Type “H” for hearts or “S” for spades."
    ),
    "(?![а-яё]{2,}$).*[\u0370-\u04ff].*": N_(
        "{typed} has a letter from another alphabet. Type cards like “7C”, “10♥” or “queen of spades”."
    ),
    f"{_RANK}[a-z]": N_("{typed} has no suit that I know. Use C, D, H or S, like “7C”."),
}
_MISSPELT = N_(
    "{typed} is not a card that I know. "
    "Did you mean {name}? Type cards like “7C”, “10♥” or “queen of spades”."
)
_UNKNOWN = N_("{typed} is not a card that I know. Type cards like “7C”, “10♥” or “queen of spades”.")
_NOT_WHOLE = N_("{typed} is not a whole number. Type numbers in digits, like “7 23 101”.")
_UNSHOWABLE_CARD = N_(
    "A symbol that I can't show is not a card that I know. Type cards like “7C”, “10♥” or “queen of spades”."
)
_UNSHOWABLE_NUMBER = N_(
    "A symbol that I can't show is not a whole number. Type numbers in digits, like “7 23 101”."
)


def not_a_card(token: Token) -> NotationError:
    word = token.word
    if not _can_show(word):
        return NotationError(_UNSHOWABLE_CARD)
    if template := _BY_ROLE.get(word.role) or _known_fault(token):
        return NotationError(template, typed=quote(word.typed))
    if name := word.meant or nearest_name(word.text):
        return NotationError(_MISSPELT, typed=quote(word.typed), name=quote(name))
    return NotationError(_UNKNOWN, typed=quote(word.typed))


def not_a_number(word: Word) -> NotationError:
    if not _can_show(word):
        return NotationError(_UNSHOWABLE_NUMBER)
    return NotationError(_BY_ROLE.get(word.role, _NOT_WHOLE), typed=quote(word.typed))


def _can_show(word: Word) -> bool:
    return any(map(str.isprintable, word.typed))


def _known_fault(token: Token) -> str | None:
    text = token.word.text
    if token.kind in _BY_KIND and text != "a":
        return _BY_KIND[token.kind]
    return next((template for pattern, template in _BY_SPELLING.items() if re.fullmatch(pattern, text)), None)
