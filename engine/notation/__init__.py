"""Reads cards as people type them. A word is understood, is a known filler, or is named in an error."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from engine.cards import DECK, SUIT_SYMBOLS, Card, Toss, require_distinct
from engine.errors import NotationError, quote
from engine.notation.diagnostics import is_mistyped_card, not_a_card, not_a_number
from engine.notation.lexicon import CARD_BACK, QUESTION_WORDS, TOSS_WORDS
from engine.notation.parser import STRAYS, Kind, Token, read
from engine.notation.scanner import Role, scan_numbers, without_list_numbers

MAX_LENGTH = 500

_WHOLE_NUMBER = re.compile("[0-9]+")
_CLOSING_MARKS = "*_`|!)\"”'"


def _plain_spellings(card: Card) -> set[str]:
    symbol = SUIT_SYMBOLS[card.suit]
    return {
        cased(spelling) + comma
        for rank in ((card.code[:-1], "T") if card.rank == 10 else (card.code[:-1],))
        for suit in (card.suit, symbol, symbol + "\ufe0e", symbol + "\ufe0f")
        for spelling in (rank + suit, suit + rank)
        for cased in (str.upper, str.lower, str.capitalize)
        for comma in ("", ",")
    }


_PLAIN = {spelling: card for card in DECK for spelling in _plain_spellings(card)}


def parse_cards(text: str) -> tuple[Card, ...]:
    """The cards in typed order, however many."""
    if len(text) <= MAX_LENGTH:
        # The fast path, inline because a call would be a tenth of its cost.
        cards = []
        indexes = set()
        for word in text.split():
            card = _PLAIN.get(word)
            if card is None or card.index in indexes:
                break
            cards.append(card)
            indexes.add(card.index)
        else:
            return tuple(cards)
    return _distinct_cards(_read_strictly(text))


def parse_row(text: str) -> tuple[Card | None, ...]:
    """The cards in typed order, with None for each that lies face down."""
    tokens = _read_strictly(text, allowed=Kind.FACE_DOWN)
    _distinct_cards(tokens)
    return tuple(
        token.card if token.kind is Kind.CARD else None
        for token in _without_punctuation(tokens)
        if token.kind is not Kind.FILLER
    )


def parse_cards_and_toss(text: str) -> tuple[tuple[Card, ...], Toss | None]:
    """The cards in typed order, and the toss if there is one anywhere among them."""
    tokens = _read_strictly(text, allowed=Kind.TOSS)
    tosses = [token.word for token in tokens if token.kind is Kind.TOSS]
    if len(tosses) > 1:
        raise NotationError(
            f"{quote(tosses[0].typed)} and {quote(tosses[1].typed)} make two tosses, and there is one coin. "
            "Type “heads” or “tails” once."
        )
    return _distinct_cards(tokens), TOSS_WORDS[tosses[0].text] if tosses else None


def parse_numbers(text: str) -> tuple[int, ...]:
    """Whole numbers in typed order. Their range is for the trick to check."""
    _require_short(text)
    numbers = []
    for word in without_list_numbers(scan_numbers(text), bare=False):
        if word.role is Role.CONTENT and _WHOLE_NUMBER.fullmatch(word.text):
            numbers.append(int(word.text))
        elif word.role is not Role.FILLER and word.text != "?":
            raise not_a_number(word)
    require_distinct(numbers)
    return tuple(numbers)


def looks_like_cards(text: str) -> bool:
    """Whether a message was meant as cards, even if mistyped, and is not ordinary chat."""
    if len(text) > MAX_LENGTH:
        return False
    tokens = read(text)
    cards = [token for token in tokens if token.kind is Kind.CARD]
    if len(cards) < 3 or _are_only_noises(cards):
        return False
    strays = [token for token in tokens if token.kind in STRAYS]
    if len(strays) == 1 and len(cards) > 3:
        return True
    return len(strays) <= 2 and all(map(is_mistyped_card, strays))


def _are_only_noises(cards: Sequence[Token]) -> bool:
    """Aces spell "ha ha ha" and "asadah". Typed as cards they differ, and capitals or spaces part them."""
    if not all(re.fullmatch("(?:a[cdhs]|[cdhs]a)+", token.word.text) for token in cards):
        return False
    run_together = any(len(token.word.text) > 2 and token.word.typed[1:].islower() for token in cards)
    return run_together or len({token.suit for token in cards}) < 3


def _require_short(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise NotationError(f"That is over {MAX_LENGTH} characters, too long for me. Type only the cards.")


def _read_strictly(text: str, allowed: Kind = Kind.CARD) -> list[Token]:
    _require_short(text)
    tokens = read(text)
    understood = (Kind.CARD, Kind.FILLER, Kind.QUESTION_MARK, allowed)
    if faults := [token for token in tokens if token.kind not in understood]:
        # In "nine of spads" the nine lacks a suit only because of the word after it.
        raise not_a_card(min(faults, key=lambda token: token.kind in (Kind.RANK, Kind.SUIT)))
    return tokens


def _distinct_cards(tokens: Sequence[Token]) -> tuple[Card, ...]:
    cards = tuple(token.card for token in tokens if token.kind is Kind.CARD)
    require_distinct(cards)
    return cards


def _without_punctuation(tokens: Sequence[Token]) -> Iterator[Token]:
    """Drops the question marks that end a sentence. The rest are face-down cards."""
    after_word = False
    for token in tokens[:-1] if _ends_in_question(tokens) else tokens:
        if token.kind is not Kind.QUESTION_MARK:
            after_word = token.kind is not Kind.CARD and token.word.text != CARD_BACK
        elif after_word and not token.word.before.strip(_CLOSING_MARKS):
            continue
        else:
            after_word = False
        yield token


def _ends_in_question(tokens: Sequence[Token]) -> bool:
    """As in "what is it ?", where the mark stands apart."""
    if not tokens or tokens[-1].kind is not Kind.QUESTION_MARK:
        return False
    sentence = takewhile(lambda token: token.kind is Kind.FILLER, reversed(tokens[:-1]))
    return any(token.word.text.startswith(QUESTION_WORDS) for token in sentence)
