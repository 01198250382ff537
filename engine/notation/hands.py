"""A whole message as a hand or a row, or else an error that names the word at fault."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from engine.cards import DECK, SUIT_SYMBOLS, Card, Toss, require_distinct
from engine.errors import N_, NotationError, quote
from engine.notation.diagnostics import not_a_card, not_a_number
from engine.notation.lexicon import CARD_BACK, QUESTION_WORDS, TOSS_WORDS
from engine.notation.parser import Kind, Token, read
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
            N_("{first} and {second} make two tosses, and there is one coin. Type “heads” or “tails” once."),
            first=quote(tosses[0].typed),
            second=quote(tosses[1].typed),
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


def _require_short(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise NotationError(
            N_("That is over {limit} characters, too long for me. Type only the cards."), limit=MAX_LENGTH
        )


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
