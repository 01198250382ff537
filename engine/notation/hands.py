"""A whole message as a hand or a row, or else an error that names the word at fault."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from engine.cards import DECK, SUIT_SYMBOLS, Card, Toss, require_distinct
from engine.errors import N_, NotationError, quote
from engine.notation.diagnostics import not_a_card, not_a_number
from engine.notation.lexicon import CARD_BACK, QUESTION_WORDS, TOSS_WORDS
from engine.notation.order import require_no_marks_of_change, require_no_shared_suit, require_places_in_order
from engine.notation.parser import TALK, Kind, Token, read, read_numbers
from engine.notation.scanner import Role
from engine.notation.sentence import weigh_words

MAX_LENGTH = 500

_ROW_ITEMS = (Kind.CARD, Kind.FACE_DOWN, Kind.QUESTION_MARK)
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
    return _distinct_cards(_read_faces(text))


def parse_row(text: str) -> tuple[Card | None, ...]:
    """The cards in typed order, with None for each that lies face down."""
    _require_short(text)
    tokens = _understand(list(without_punctuation(read(text))), _ROW_ITEMS)
    _distinct_cards(tokens)
    return tuple(
        token.card if token.kind is Kind.CARD else None for token in tokens if token.kind in _ROW_ITEMS
    )


def parse_cards_and_toss(text: str) -> tuple[tuple[Card, ...], Toss | None]:
    """The cards in typed order, and the toss if there is one anywhere among them."""
    tokens = _read_faces(text, Kind.TOSS)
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
    tokens = weigh_words(read_numbers(text))
    if fault := _first_fault(tokens, (Kind.CARD, Kind.QUESTION_MARK)):
        raise not_a_number(fault.word)
    require_no_marks_of_change(tokens)
    require_places_in_order(tokens, (Kind.CARD,))
    numbers = tuple(int(token.word.text) for token in tokens if token.kind is Kind.CARD)
    require_distinct(numbers)
    return numbers


def _require_short(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise NotationError(
            N_("That is over {limit} characters, too long for me. Type only the cards."), limit=MAX_LENGTH
        )


def _read_faces(text: str, *allowed: Kind) -> list[Token]:
    _require_short(text)
    return _understand(_without_placeholders(read(text)), (Kind.CARD,), *allowed)


def _understand(tokens: Sequence[Token], items: tuple[Kind, ...], *allowed: Kind) -> list[Token]:
    weighed = weigh_words(tokens, items)
    if fault := _first_fault(weighed, (*items, *allowed)):
        raise not_a_card(fault)
    require_no_shared_suit(weighed)
    require_no_marks_of_change(weighed)
    require_places_in_order(weighed, items)
    return weighed


def _first_fault(tokens: Sequence[Token], understood: Sequence[Kind]) -> Token | None:
    faults = [token for token in tokens if token.kind not in (*understood, *TALK)]
    return min(faults, key=_vagueness, default=None)


def _vagueness(fault: Token) -> int:
    """In "nine of spads" the nine lacks a suit only because of the word after it."""
    if fault.word.role in (Role.CHANGE, Role.CONVENTION, Role.OTHER_DECK):
        return 0
    if fault.kind not in (Kind.RANK, Kind.SUIT):
        return 1
    return 3 if fault.word.text == "a" else 2


def _without_placeholders(tokens: Sequence[Token]) -> list[Token]:
    """Skips a back that follows a row of four, for its hidden card, and any "?" but one alone among cards."""
    cards = [place for place, token in enumerate(tokens) if token.kind is Kind.CARD]
    backs = [place for place, token in enumerate(tokens) if token.kind is Kind.FACE_DOWN]
    # A bare "down" may be the direction of counting.
    trailing = (
        len(cards) == 4 and len(backs) == 1 and backs[0] > cards[-1] and tokens[backs[0]].word.text != "down"
    )
    among = range(cards[0], cards[-1]) if cards else range(0)
    kept = []
    for place, token in enumerate(tokens):
        is_punctuation = token.kind is Kind.QUESTION_MARK and not (
            place in among and " " in token.word.before
        )
        kept.append(
            token._replace(kind=Kind.FILLER) if is_punctuation or (trailing and place in backs) else token
        )
    return kept


def _distinct_cards(tokens: Sequence[Token]) -> tuple[Card, ...]:
    cards = tuple(token.card for token in tokens if token.kind is Kind.CARD)
    require_distinct(cards)
    return cards


def without_punctuation(tokens: Sequence[Token]) -> Iterator[Token]:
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
    sentence = takewhile(lambda token: token.kind in (*TALK, Kind.RANK), reversed(tokens[:-1]))
    return any(token.word.text in QUESTION_WORDS for token in sentence)
