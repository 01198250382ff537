"""Each language's own letters: the Spanish "RP" is the king of spades, and "7C" the seven of hearts."""

from collections.abc import Sequence

from engine.cards import BY_CODE, RANKS, Card
from engine.notation.languages.language import Language
from engine.notation.tokens import SHORT_ROW, Spelling, Token, places_of
from engine.notation.vocabulary import CODES, VOCABULARIES, Kind, Vocabulary


def _own_codes(language: Language) -> dict[str, Spelling]:
    ranks = {
        code: meaning.value for code, meaning in CODES.items() if meaning.kind is Kind.RANK and code != "t"
    }
    return {
        code: Spelling(Card(value, suits[0]), rank, suit, is_english=False)
        for rank, value in (ranks | dict(language.letters)).items()
        for suit, suits in language.suit_letters.items()
        for code in (rank + suit, *([suit + rank] if language.suit_first else []))
    }


_OWN_CODES = {vocabulary: _own_codes(vocabulary.language) for vocabulary in VOCABULARIES}


def is_own_code(key: str, vocabularies: Sequence[Vocabulary]) -> bool:
    return any(key in _OWN_CODES[vocabulary] for vocabulary in vocabularies)


def with_own_letters(tokens: list[Token], vocabularies: Sequence[Vocabulary]) -> list[Token]:
    """Reads unknown words in a language's own letters, if that makes a row of them."""
    cards = [tokens[place] for place in places_of(tokens, Kind.CARD)]
    for vocabulary in vocabularies:
        codes = _OWN_CODES[vocabulary]
        own = {place for place in places_of(tokens, Kind.UNKNOWN) if tokens[place].word.text in codes}
        if own and len(own) + len(cards) >= SHORT_ROW and _uses_letters_of(vocabulary.language, cards):
            # Beside them, the French "AT" and the Portuguese "ao" are cards too.
            row = {*own, *places_of(tokens, Kind.CARD)}
            beside = (place for place in places_of(tokens, Kind.TALK) if place - 1 in row or place + 1 in row)
            own.update(place for place in beside if tokens[place].word.text in codes)
            return [
                Token(Kind.CARD, token.word, spelling=codes[token.word.text]) if place in own else token
                for place, token in enumerate(tokens)
            ]
    return tokens


def _uses_letters_of(language: Language, cards: Sequence[Token]) -> bool:
    return all(card.spelling.suit in language.suit_letters for card in cards)


def own_cards(spelling: Spelling, language: Language) -> list[Card]:
    """What a speaker of the language may mean by it, the likeliest first."""
    rank, suit = spelling.rank, spelling.suit
    # The halves may change roles: "DT" is the dame de trèfle, and "KD" the Karo Dame.
    may_swap = spelling.is_english and (spelling.suit_first or language.suit_first)
    if may_swap and suit in language.letters and rank in language.suit_letters:
        rank, suit = suit, rank
    value = language.letters.get(rank, spelling.card.rank)
    return [BY_CODE[RANKS[value - 1] + each] for each in language.suit_letters.get(suit, spelling.card.suit)]
