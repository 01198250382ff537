"""Reads a whole message, and says how sure the reading is."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from engine.cards import DECK, SUIT_SYMBOLS, Card, require_distinct
from engine.errors import N_, NotationError, quote
from engine.notation import ambiguity, doubts, marks
from engine.notation.intent import holds_a_row, is_only_talk
from engine.notation.message import Message, Reading, understand
from engine.notation.slips import not_a_card
from engine.notation.tokens import places_of
from engine.notation.vocabulary import Kind

MAX_LENGTH = 500
MAX_READINGS = 4

_TOO_LONG = N_("That is over {limit} characters, too long for me. Type only the cards.")
_TWO_TOSSES = N_("{first} and {second} make two tosses, and there is one coin. Type “heads” or “tails” once.")
_NOT_WHOLE = N_("{typed} is not a whole number. Type numbers in digits, like “7 23 101”.")
_TOSS = N_(
    "{typed} is a coin toss, and here I need only cards. Type cards like “7C”, “10♥” or “queen of spades”."
)

_FACE_DOWN = N_(
    "{typed} is a face-down card, and here I need to see every face. "
    "Type cards like “7C”, “10♥” or “queen of spades”."
)
_NOT_WHOLE_NUMBER = re.compile(
    r"(?<![\w.])(?:\d+\.\d+(?![.\d])|(?<![^ ])[-−.]\d+|\d+(?!st|nd|rd|th)[^\W\d_]\b)"
)

# The first doubt found is the one that is named, so the most telling come first.
_CHECKS = (
    doubts.warning_words,
    marks.struck_out,
    ambiguity.code_block_tags,
    ambiguity.words_or_cards,
    ambiguity.own_letters,
    ambiguity.cyrillic_tens,
    doubts.unknown_words,
    doubts.misplaced_words,
    doubts.place_words,
    marks.shared_suits,
    marks.asterisks,
    marks.other_signs,
    marks.separators,
    doubts.doubtful_backs,
    doubts.doubtful_tosses,
)


@dataclass(frozen=True)
class TypedCards:
    """What a message says. With no attempt at a card, it has no readings and no slip."""

    readings: tuple[Reading, ...] = ()  # each in typed order with any toss last, and the likeliest first
    doubt: NotationError | None = None  # why it is not sure
    slip: NotationError | None = None  # why it cannot be read
    is_row: bool = False  # it holds a whole row or hand, so it deserves an answer when merely overheard

    @property
    def sure(self) -> bool:
        return len(self.readings) == 1 and self.doubt is None and self.slip is None


def read_cards(text: str, languages: Collection[str] = ()) -> TypedCards:
    """Never raises. `languages` are the codes that the author is known to use, such as "es"."""
    if len(text) > MAX_LENGTH:
        return TypedCards(slip=NotationError(_TOO_LONG, limit=MAX_LENGTH))
    message = understand(text, languages)
    if not message.slips and is_only_talk(message):
        return TypedCards()
    if slip := _slip(message, text):
        return TypedCards(slip=slip, is_row=holds_a_row(message))
    found = list(_doubts(message))
    likelier = [reading for doubt in found if doubt.is_likelier for reading in doubt.readings]
    others = [reading for doubt in found for reading in doubt.readings]
    readings = tuple(filter(None, dict.fromkeys((*likelier[:1], message.reading(), *others))))
    doubt = found[0].error(message) if found else None
    return TypedCards(readings[:MAX_READINGS], doubt, is_row=holds_a_row(message))


def _doubts(message: Message) -> Iterator[doubts.Doubt]:
    return (doubt for check in _CHECKS for doubt in check(message))


def _slip(message: Message, text: str) -> NotationError | None:
    tokens = message.tokens
    if message.slips:
        return not_a_card(tokens[message.slips[0]], message.vocabularies)
    tosses = [quote(tokens[place].word.typed) for place in places_of(tokens, Kind.TOSS)]
    if len(tosses) > 1:
        return NotationError(_TWO_TOSSES, first=tosses[0], second=tosses[1])
    if places_of(tokens, Kind.NUMBER) and (match := _NOT_WHOLE_NUMBER.search(text)):
        return NotationError(_NOT_WHOLE, typed=quote(match[0]))
    return None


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
    """The cards in typed order, however many. It skips ordinary words around them, known or not."""
    if len(text) > MAX_LENGTH:
        raise NotationError(_TOO_LONG, limit=MAX_LENGTH)
    # The fast path, inline because a call would be a tenth of its cost.
    cards = []
    indexes = set()
    for word in text.split():
        card = _PLAIN.get(word)
        if card is None or card.index in indexes:
            return _parse_sentence(text)
        cards.append(card)
        indexes.add(card.index)
    return tuple(cards)


def _parse_sentence(text: str) -> tuple[Card, ...]:
    message = understand(text, ())
    tokens, faces = message.tokens, places_of(message.tokens, Kind.CARD)
    if message.slips:
        raise not_a_card(tokens[message.slips[0]], message.vocabularies)
    for doubt in _doubts(message):
        if doubt.is_grave:
            raise doubt.error(message)
    for place, token in enumerate(tokens):
        if token.word.key == "?" and not (faces and faces[0] < place < faces[-1] and not token.is_attached):
            continue
        if template := {Kind.TOSS: _TOSS, Kind.BACK: _FACE_DOWN}.get(token.kind):
            raise NotationError(template, typed=quote(token.word.typed))
        if not faces and token.kind in (Kind.NUMBER, Kind.UNKNOWN, Kind.TALK):
            raise not_a_card(token, message.vocabularies)
    cards = tuple(tokens[place].card for place in faces)
    require_distinct(cards)
    return cards
