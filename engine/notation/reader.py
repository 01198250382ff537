"""Reads a whole message, and says how sure the reading is."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.cards import DECK, SUIT_SYMBOLS, Card, require_distinct
from engine.errors import N_, NotationError, quote
from engine.notation import ambiguity, doubts
from engine.notation.doubts import Doubt
from engine.notation.message import FULL_ROW, SHORT_ROW, Message, Reading, is_attached, understand
from engine.notation.slips import not_a_card
from engine.notation.tokens import IN_ROW, PROSE, at, places_of
from engine.notation.vocabulary import HARMLESS, Kind

MAX_LENGTH = 500
MAX_READINGS = 4

_TOO_LONG = N_("That is over {limit} characters, too long for me. Type only the cards.")
_TWO_TOSSES = N_("{first} and {second} make two tosses, and there is one coin. Type “heads” or “tails” once.")
_NOT_WHOLE = N_("{typed} is not a whole number. Type numbers in digits, like “7 23 101”.")
_TOSS = N_(
    "{typed} is a coin toss, and here I need only cards. Type cards like “7C”, “10♥” or “queen of spades”."
)

# The first doubt found is the one that is named, so the most telling come first.
_CHECKS = (
    doubts.warning_words,
    doubts.struck_out,
    ambiguity.words_or_cards,
    ambiguity.false_friends,
    doubts.other_words,
    doubts.shared_suits,
    doubts.place_words,
    doubts.marks,
    doubts.backs,
    doubts.tosses,
)
_BIG_DECK = range(1, 125)
_FRACTION_OR_NEGATIVE = re.compile(r"(?<![\w.])(?:\d+\.\d+(?![.\d])|(?<![^ ])[-−.]\d+)")
_MEASURE = re.compile(
    r"\b(?:in|for|like|about|every|took|took me) \d+[dhs]\b|\b\d+[dhs] (?:ago|left|later|print|\d+m\b)|\b\d+m \d+s\b"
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
    if not message.slips and _is_only_talk(message, text):
        return TypedCards()
    if slip := _slip(message, text):
        return TypedCards(slip=slip, is_row=_is_row(message))
    found = list(_doubts(message))
    likelier = [reading for doubt in found if doubt.prefers_them for reading in doubt.readings]
    others = [reading for doubt in found for reading in doubt.readings]
    readings = [reading for reading in dict.fromkeys((*likelier[:1], message.reading(), *others)) if reading]
    doubt = found[0].error(message) if found else None
    return TypedCards(tuple(readings[:MAX_READINGS]), doubt, is_row=_is_row(message))


def _doubts(message: Message) -> Iterator[Doubt]:
    return (doubt for check in _CHECKS for doubt in check(message))


def _slip(message: Message, text: str) -> NotationError | None:
    tokens = message.tokens
    if message.slips:
        return not_a_card(tokens[message.slips[0]], message.vocabularies)
    tosses = [quote(tokens[place].word.typed) for place in places_of(tokens, Kind.TOSS)]
    if len(tosses) > 1:
        return NotationError(_TWO_TOSSES, first=tosses[0], second=tosses[1])
    if places_of(tokens, Kind.NUMBER):
        mixed = (
            each.word.typed for each in tokens if each.kind is Kind.UNKNOWN and each.word.key[0].isdigit()
        )
        if typed := next(iter(_FRACTION_OR_NEGATIVE.findall(text)), None) or next(mixed, None):
            return NotationError(_NOT_WHOLE, typed=quote(typed))
    return None


def _is_only_talk(message: Message, text: str) -> bool:
    """Numbers, backs, tosses and a few cards are also everyday words, so among other words they are no attempt."""
    tokens, row = message.tokens, message.row
    cards = [tokens[place] for place in places_of(tokens, Kind.CARD)]
    has_strangers = any(token.kind in (Kind.UNKNOWN, Kind.RANK, Kind.SUIT) for token in tokens)
    following = at(tokens, row[-1] + 1).kind if row else Kind.EDGE
    talks_on = following in PROSE and following is not Kind.ASKING and at(tokens, row[-1] + 1).word.key != "?"
    if cards:
        if all(ambiguity.is_also_a_word(card) and not card.word.typed.isupper() for card in cards):
            is_noise = len({card.card for card in cards}) < len(cards)
            return is_noise or (len(row) < SHORT_ROW and (has_strangers or talks_on))
        return len(cards) < SHORT_ROW and len(_MEASURE.findall(text)) * 2 > len(cards) - 1 > -1
    if places_of(tokens, Kind.NUMBER):
        is_fraction = len(row) < SHORT_ROW and bool(re.search(r"\d[./:]\d", text))
        is_amount = talks_on and following is not Kind.ASIDE
        return len(row) < SHORT_ROW and (has_strangers or is_amount or is_fraction)
    if row:
        return len(row) != SHORT_ROW and not any(tokens[place].word.key == "🂠" for place in row)
    tosses = places_of(tokens, Kind.TOSS)
    return len(tosses) != 1 or any(token.kind not in (*HARMLESS, Kind.TOSS) for token in tokens)


def _is_row(message: Message) -> bool:
    tokens = message.tokens
    places = sorted({*message.row, *message.slips})
    run = max(_runs(message, places), key=len)
    items = [tokens[place] for place in run]
    is_bare = not any(token.kind is Kind.UNKNOWN for place, token in enumerate(tokens) if place not in places)
    asks = any(token.kind is Kind.ASKING for token in tokens)
    if numbers := [int(token.word.text) for token in items if token.kind is Kind.NUMBER]:
        is_deal = len(set(numbers)) in (FULL_ROW, FULL_ROW + 1) and all(each in _BIG_DECK for each in numbers)
        return is_deal and max(numbers) - min(numbers) > FULL_ROW and (is_bare or asks)
    if sum(token.kind in IN_ROW for token in items) < 2:
        return False
    if len(run) == SHORT_ROW:
        last = items[-1]
        is_puzzled = last.word.key == "?" and is_attached(last)
        return not is_puzzled and (is_bare or (asks and any(token.kind is Kind.BACK for token in items)))
    return len(run) > SHORT_ROW or len(places) in (FULL_ROW, FULL_ROW + 1) and is_bare


def _runs(message: Message, places: Sequence[int]) -> Iterator[list[int]]:
    """The stretches of cards that no talk breaks."""
    run = list(places[:1])
    for previous, place in pairwise(places):
        between = message.tokens[previous + 1 : place]
        if sum(token.kind in (Kind.UNKNOWN, Kind.TALK, Kind.CHANGE) for token in between) > (
            len(between) == 1 and between[0].kind is not Kind.CHANGE
        ):
            yield run
            run = []
        run.append(place)
    yield run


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
    tokens = message.tokens
    faces = places_of(tokens, Kind.CARD)
    if message.slips:
        raise not_a_card(tokens[message.slips[0]], message.vocabularies)
    for doubt in _doubts(message):
        if doubt.is_grave:
            raise doubt.error(message)
    for place, token in enumerate(tokens):
        is_among_faces = bool(faces) and faces[0] < place < faces[-1] and " " in token.word.before
        if token.kind is Kind.NUMBER:
            raise not_a_card(token._replace(kind=Kind.RANK), message.vocabularies)
        if token.kind is Kind.TOSS or (token.kind is Kind.BACK and (token.word.key != "?" or is_among_faces)):
            raise NotationError(
                _TOSS if token.kind is Kind.TOSS else doubts.FACE_DOWN, typed=quote(token.word.typed)
            )
    cards = tuple(tokens[place].card for place in faces)
    require_distinct(cards)
    return cards
