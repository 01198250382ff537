"""Whether a message was meant as cards at all."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.notation import lexicon
from engine.notation.hands import MAX_LENGTH, without_punctuation
from engine.notation.parser import STRAYS, TALK, Kind, Token, read
from engine.notation.scanner import Role
from engine.notation.sentence import doubt_cards_in_prose, is_also_a_word
from engine.notation.slips import is_near_card, nearest_name

_MISTYPED_CODE = re.compile(r"(?=.*[\d♣♦♥♠]).{1,4}|[🂠-🃟]")
_CLEARLY_MISTYPED = re.compile(
    r"(?:10|[2-9])[a-jln-zбднкпстч]|(?:\d+|[1il]o|[2-9atjqk]{2,})[cdhs♣♦♥♠]|(?:10|[2-9])[cdhs][a-z]|[♣♦♥♠][\datjqk]+"
    r"|.*(?:(?:10|[2-9atjqk])[cdhs♣♦♥♠].*){3}"
)
_DURATION = re.compile(r"\b\d+h \d+m\b|\b\d+m \d+s\b")
_MEASURE = re.compile(
    r"\b(?:in|for|like|about|every|took) \d+[dhs]\b|\b\d+[dhs] (?:ago|left|later)\b|\b[23]d print"
)
_ASKS_FOR_THE_CARD = re.compile(lexicon.ASKING_PHRASES)
_COURTESIES = (*lexicon.ASKING_WORDS, *lexicon.INTERJECTIONS, "is", "it")
_BACKS = (Kind.FACE_DOWN, Kind.QUESTION_MARK)


def looks_like_cards(text: str) -> bool:
    """Whether overheard chat is a hand or a row, even a mistyped one, and not just talk about cards."""
    if len(text) > MAX_LENGTH or _DURATION.search(text):
        return False
    tokens = read(text)
    cards = [token for token in tokens if token.kind is Kind.CARD]
    slips, others = _count_slips(tokens), [token for token in tokens if _is_other_word(token)]
    if slips > 2 or _are_only_noises(cards):
        return False
    if _is_row_with_backs(tokens, len(cards) + slips):
        return not others or _asks_for_the_card(tokens)
    if len(cards) < 2 or (len(cards) == 2 and not any(map(_is_garbled, tokens))):
        return False
    if len(cards) > 3 and len(others) + slips <= 1:
        return True
    return not others or (len(cards) + slips > 3 and _asks_for_the_card(tokens))


def tries_cards(text: str) -> bool:
    """Whether a message to the bot holds an attempt at a card, right or mistyped, and is not just talk."""
    tokens = doubt_cards_in_prose(read(_MEASURE.sub(" ", text[:MAX_LENGTH])))
    cards = [token for token in tokens if token.kind is Kind.CARD]
    if not all(is_also_a_word(card.word) for card in cards) or _names_a_card_badly(tokens):
        return True
    if cards and not _are_only_noises(cards):
        in_capitals = any(card.word.typed.isupper() for card in cards)
        is_one_word = all(token.word is cards[0].word for token in tokens) and not cards[0].second_half
        return in_capitals or not (
            any(map(_is_left_over, tokens)) or (is_one_word and cards[0].word.text not in ("as", "ad"))
        )
    has_back = any(token.word.text == lexicon.CARD_BACK for token in tokens)
    return has_back or sum(map(_is_clearly_mistyped, tokens)) > any(map(_is_other_word, tokens))


def _is_mistyped(token: Token) -> bool:
    text = token.word.text
    if token.word.role in (Role.OTHER_DECK, Role.TEN_OR_ACE):
        return True
    if token.kind is Kind.UNKNOWN and token.word.role not in (Role.CHANGE, Role.CONVENTION):
        return bool(
            _MISTYPED_CODE.fullmatch(text) or is_near_card(text) or nearest_name(text)
        ) or _is_clearly_mistyped(token)
    return token.kind in (Kind.RANK, Kind.SUIT)


def _is_garbled(token: Token) -> bool:
    return token.kind is Kind.UNKNOWN and _is_mistyped(token)


def _is_clearly_mistyped(token: Token) -> bool:
    word = token.word
    in_capitals = word.typed.isupper() and len(word.text) == 2 and is_near_card(word.text)
    return token.kind is Kind.UNKNOWN and bool(in_capitals or _CLEARLY_MISTYPED.fullmatch(word.text))


def _is_left_over(token: Token) -> bool:
    return token.kind in STRAYS and token.word.text not in _COURTESIES


def _is_other_word(token: Token) -> bool:
    return _is_left_over(token) and not _is_mistyped(token)


def _count_slips(tokens: Sequence[Token]) -> int:
    """The two halves of "kign of spades" are one slip."""
    joined = sum(
        _is_mistyped(left) and link.word.text == "of" and _is_mistyped(right)
        for left, link, right in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )
    return sum(map(_is_mistyped, tokens)) - joined


def _names_a_card_badly(tokens: Sequence[Token]) -> bool:
    """As in "queen of harts", "kign spades" and "7 of cups"."""
    for left, link, right in zip(tokens, tokens[1:], tokens[2:], strict=False):
        is_ranked = left.kind is Kind.RANK and left.word.text not in ("one", "1") and right.kind is Kind.PROSE
        is_suited = left.kind is Kind.PROSE and right.word.text in lexicon.SUIT_WORDS
        if link.word.text == "of" and (is_suited or (is_ranked and len(tokens) == 3)):
            return True
    halves = [token for token in tokens if token.word.text != "of"]
    return any(
        _is_mistyped(left) and _is_mistyped(right) and _is_surely_a_card(left, right)
        for left, right in pairwise(halves)
        if left.word.text != "a"
    )


def _is_surely_a_card(left: Token, right: Token) -> bool:
    is_of_another_deck = Role.OTHER_DECK in (left.word.role, right.word.role)
    return is_of_another_deck or nearest_name(right.word.text) in lexicon.SUIT_WORDS


def _is_row_with_backs(tokens: Sequence[Token], faces: int) -> bool:
    """Three places of the four-card trick. In "2h??" and "? ? ?" the marks are only puzzlement."""
    row = [token for token in without_punctuation(tokens) if token.kind in (Kind.CARD, *_BACKS)]
    backs = [token for token in row if token.kind in _BACKS]
    if not backs or faces + len(backs) != 3:
        return False
    if all(back.word.text == lexicon.CARD_BACK for back in backs):
        return True
    ends_in_question = row[-1].kind is Kind.QUESTION_MARK and not row[-1].word.before
    return len(row) > len(backs) and not (ends_in_question and row[0].kind is Kind.CARD)


def _asks_for_the_card(tokens: Sequence[Token]) -> bool:
    places = [place for place, token in enumerate(tokens) if token.kind is Kind.CARD]
    if not places or any(map(_is_other_word, tokens[places[0] : places[-1]])):
        return False
    talk = [token.word.text for token in tokens if token.kind in (*TALK, Kind.RANK)]
    return bool(_ASKS_FOR_THE_CARD.search(" ".join(talk)))


def _are_only_noises(cards: Sequence[Token]) -> bool:
    """Aces spell "ha ha ha" and "asadah". Typed as cards they differ, and capitals or spaces part them."""
    if not all(re.fullmatch("(?:a[cdhs]|[cdhs]a)+", token.word.text) for token in cards):
        return False
    run_together = any(len(token.word.text) > 2 and token.word.typed[1:].islower() for token in cards)
    return run_together or len({token.suit for token in cards}) < len(cards[:3])
