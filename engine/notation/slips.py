"""Tells a mistyped card from an ordinary word, and says what is wrong with it."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from engine.errors import N_, NotationError, quote
from engine.notation.letters import is_own_code
from engine.notation.parser import spell
from engine.notation.scanner import fold
from engine.notation.tokens import FULL_ROW, PROSE, SHORT_ROW, Token, at, neighbours, places_of
from engine.notation.vocabulary import HALVES, VOCABULARIES, Kind, Vocabulary, shortenings

_RANK, _SUIT = "(?:10|[2-9atjqk])", "[cdhs♣♦♥♠]"
_CODE = _RANK + _SUIT

# A card in letters, either way round, with one letter changed or added, alone or run together with others.
_NEAR_CODE = re.compile(
    "|".join(
        f"{first}.|.{second}|.{first}{second}|{first}.{second}|{first}{second}."
        for first, second in ((_RANK, _SUIT), (_SUIT, _RANK))
    )
    + f"|[il]o{_SUIT}?|(?!.*[eiouy])(?:(?:{_CODE})+.{{0,2}}(?:{_CODE}){{0,4}}|.{{1,2}}(?:{_CODE})+)"
)
# No word looks like these.
_GARBLED = re.compile(
    rf"(?:10|[2-9])[^\W\d]|\d+{_SUIT}|1o{_SUIT}?|{_SUIT}\d+|(?=.*\d)(?:{_RANK}+{_SUIT}.?|.{_CODE})"
    rf"|(?=.*\w).*[♣♦♥♠🖤].*|(?=.*\d)(?:.{{0,3}}{_CODE}){{2}}.*"
)
_MOST_TRIED = 20  # unknown words. It keeps reading quick, and the rest are still doubts.
_ODD_WORD = re.compile(r".|.*[\d♣♦♥♠🖤].*|[cdhs](?:ace|jack|queen|king)")
_NO_WORD = re.compile(f"..|[^aeiouy]{{3}}|{_RANK}{_CODE}|{_CODE}{_SUIT}")  # "KX" and "QHH", but not "SAD"
_WORD_OR_MEASURE = re.compile(r"(?![jqk].$)[a-z]+|\d+[kmpч]|\d+[05][dhs]|[hs]\d+")  # "5m", "30s"

_UNKNOWN = N_("{typed} is not a card that I know. Type cards like “7C”, “10♥” or “queen of spades”.")
_MISSPELT = N_(
    "{typed} is not a card that I know. "
    "Did you mean {name}? Type cards like “7C”, “10♥” or “queen of spades”."
)
_UNSHOWABLE = N_(
    "A symbol that I can't show is not a card that I know. Type cards like “7C”, “10♥” or “queen of spades”."
)
_NO_SUIT = N_("{typed} has no suit. Give each card its own, like “7C” or “seven of clubs”.")
_NO_SUCH_RANK = N_("{typed} has no rank that I know. Use A, 2 to 10, J, Q or K, like “7C”.")
_BY_KIND = {
    Kind.RANK: _NO_SUIT,
    Kind.NUMBER: _NO_SUIT,
    Kind.SUIT: N_("{typed} has no rank. Give each card its own, like “7C” or “seven of clubs”."),
    Kind.CARD: _NO_SUCH_RANK,
    Kind.OTHER_DECK: N_("{typed} belongs to another deck. Mine has ♣ ♦ ♥ ♠, with jacks, queens and kings."),
    Kind.JOKER: N_("{typed} holds a joker, and my deck has none. Pick one of the 52."),
}
# The first pattern that fits the whole word gives the message.
_BY_SPELLING = {
    re.compile(pattern): template
    for pattern, template in {
        "knight|[🂬🂼🃌🃜]": N_("{typed} holds a knight, and my deck has none. For a jack, type “JS”."),
        "an?": N_(
            "{typed} could be a word or an ace. Type an ace with its suit, like “AS”, or leave the word out."
        ),
        f"[1il]o{_SUIT}?|{_SUIT}[1il]o": N_(
            "{typed} has a letter where a digit belongs. Type a ten like “10H” or “TH”."
        ),
        f"0{_SUIT}|{_SUIT}0": N_("{typed} has a zero for its rank. Type a ten like “10H” or “TH”."),
        rf"(?!(?:1[0-3]|0?[1-9])$)\d+{_SUIT}?|{_SUIT}\d+": _NO_SUCH_RANK,
        f"{_RANK}{{2,}}{_SUIT}|{_SUIT}{_RANK}{{2,}}": N_(
            "{typed} has ranks sharing a suit. Give each its own: “AS KS”."
        ),
        ".*🖤.*": N_(
            "{typed} has a black heart, which could be either suit. Type “H” for hearts or “S” for spades."
        ),
        "(?![а-я]+$).*[\u0370-\u04ff].*": N_(
            "{typed} has a letter from another alphabet. Type cards like “7C”, “10♥” or “queen of spades”."
        ),
        f"{_RANK}[a-z]": N_("{typed} has no suit that I know. Use C, D, H or S, like “7C”."),
    }.items()
}


def _one_word_cards(vocabulary: Vocabulary) -> Iterator[str]:
    """In the usual forms, which are the first in each list. Russian has a hundred of each half."""
    language = vocabulary.language
    ranks, suits = (
        [fold(name) for names in lists for name in names.split()[:3]]
        for lists in (language.ranks, language.suits)
    )
    for rank, suit in product(ranks, suits):
        if language.suit_first:
            yield from (suit + rank, rank + suit)
        else:
            yield rank + language.links.split()[0] + suit


_NEAR_CARDS = {near for each in VOCABULARIES for card in _one_word_cards(each) for near in shortenings(card)}


def is_near_code(token: Token) -> bool:
    return bool(_NEAR_CODE.fullmatch(token.word.text))


def may_be_a_card(token: Token, vocabularies: Sequence[Vocabulary]) -> bool:
    """Whether an unknown word is too like a card for `parse_cards` to skip it."""
    key = token.word.key
    if _ODD_WORD.fullmatch(key) or (len(key) == 2 and token.word.typed.isupper()):
        return True
    # The first letter is seldom the slip, and sparing it keeps "right" and "even" as words.
    _, name = _nearest_name(token, vocabularies)
    is_another_word = len(key) == len(name) < 5 and sorted(key) != sorted(name)  # "kind", "nice"
    if name[:1] == key[0] and not is_another_word:
        return True
    return is_near_code(token) or is_own_code(key, vocabularies) or _is_misspelt_card(token)


def find_slips(tokens: Sequence[Token], vocabularies: Sequence[Vocabulary]) -> list[int]:
    """The places of what was surely meant as a card and is none. What only may be is a doubt."""
    cards = places_of(tokens, Kind.CARD)
    slips = {
        *_misnamed(tokens, vocabularies),
        *_badly_spaced(tokens),
        *(_slips_in_row(tokens, cards) if cards else _slips_alone(tokens)),
        *(place for place in cards if _has_spanish_rank(tokens[place])),
    }
    # In "nine of spads" the nine lacks a suit only because of the word after it.
    return sorted(slips, key=lambda place: (tokens[place].kind in HALVES, place))


def _slips_in_row(tokens: Sequence[Token], cards: Sequence[int]) -> Iterator[int]:
    for place in places_of(tokens, Kind.UNKNOWN, Kind.JOKER, Kind.OTHER_DECK, *HALVES):
        token = tokens[place]
        # At the edge of a whole row, "kx" or "9" is as likely talk. Elsewhere the row has a gap for it.
        fills_gap = cards[0] < place < cards[-1] or 1 < len(cards) < FULL_ROW
        is_near = token.kind is not Kind.UNKNOWN or (len(token.word.key) == 2 and is_near_code(token))
        if _is_garbled(token):
            if any(map(_is_cardlike, neighbours(tokens, place))):
                yield place
        elif (fills_gap and is_near) or _is_misspelt_card(token):
            beside = neighbours(tokens, place)
            if all(_is_cardlike(each) or each.kind is Kind.EDGE for each in beside):
                yield place


def _slips_alone(tokens: Sequence[Token]) -> list[int]:
    """With no card to go by, "7X" is a slip among harmless words, and "TV" or "4k" only among other slips."""
    garbled = [place for place, token in enumerate(tokens) if _is_garbled(token)]
    others = {token.kind for token in tokens if not _is_garbled(token)}
    if others.isdisjoint(PROSE) and len(garbled) > 1:
        return garbled
    if Kind.UNKNOWN in others and len(garbled) < SHORT_ROW:
        return []
    return [place for place in garbled if not _WORD_OR_MEASURE.fullmatch(tokens[place].word.key)]


def _misnamed(tokens: Sequence[Token], vocabularies: Sequence[Vocabulary]) -> Iterator[int]:
    """The wrong half of "kign of spades", "Herz Dmae" or "5 de bastos"."""
    meant = [_kind_meant(token, vocabularies) for token in tokens]
    for left in range(len(tokens) - 1):
        is_linked = tokens[left + 1].kind is Kind.LINK and left + 2 < len(tokens)
        right = left + 1 + is_linked
        wrong = [place for place in (left, right) if tokens[place].kind in (Kind.UNKNOWN, Kind.OTHER_DECK)]
        if not wrong or meant[left] is meant[right] is Kind.UNKNOWN:
            continue
        kinds = {meant[left], meant[right]}
        in_row = Kind.CARD in (neighbours(tokens, left)[0].kind, neighbours(tokens, right)[1].kind)
        is_whole_message = right - left + 1 == len(tokens)
        if Kind.OTHER_DECK in kinds:
            is_card = kinds <= {Kind.OTHER_DECK, *HALVES}
        elif kinds == set(HALVES):
            is_card = in_row or is_whole_message or (is_linked and meant[left] is Kind.RANK)
        elif meant[right] is Kind.SUIT:  # "ate of clubs"
            is_card = is_linked and (in_row or is_whole_message)
        else:  # "queen of parts", but not "king of the hill"
            is_card = in_row and meant[left] is Kind.RANK and tokens[left + 1].word.key in ("of", "de")
        if is_card:
            yield wrong[0]


def _badly_spaced(tokens: Sequence[Token]) -> Iterator[int]:
    """As in "rey depicas"."""
    for place in places_of(tokens, Kind.UNKNOWN)[:_MOST_TRIED]:
        for start, end in ((-2, 1), (-1, 1), (-1, 2), (0, 2), (0, 3)):
            word = "".join(at(tokens, place + step).word.key for step in range(start, end))
            if word.isalpha() and [len(card.suit) > 2 for card in spell(word, True)] == [True]:
                yield place


def _kind_meant(token: Token, vocabularies: Sequence[Vocabulary]) -> Kind:
    if token.word.key.isdecimal() or token.word.key == "as":
        return token.kind if token.second_half else Kind.RANK
    return _nearest_name(token, vocabularies)[0]


def _nearest_name(token: Token, vocabularies: Sequence[Vocabulary]) -> tuple[Kind, str]:
    key = token.word.key.replace("'", "")
    for vocabulary in vocabularies if token.kind is Kind.UNKNOWN and len(key) > 2 else ():
        if name := vocabulary.nearest_name(key):
            return vocabulary.names[name].kind, vocabulary.spellings[name]
    return token.kind, ""


def _is_misspelt_card(token: Token) -> bool:
    """As in "kingofspads" and "Herzdme". Too many short words, such as "picks", are one slip from "pikas"."""
    key = token.word.key
    return len(key) > 4 and not _NEAR_CARDS.isdisjoint(shortenings(key) if len(key) > 5 else [key])


def _is_garbled(token: Token) -> bool:
    if token.kind is not Kind.UNKNOWN:
        return token.kind is Kind.JOKER
    word = token.word
    if len(word.key) == 1:
        return False
    in_capitals = word.typed[:2].isupper() and is_near_code(token) and _NO_WORD.fullmatch(word.key)
    return bool(in_capitals or _GARBLED.fullmatch(word.key))


def _is_cardlike(token: Token) -> bool:
    return token.kind in (Kind.CARD, *HALVES) or token.word.key in ("?", "🂠") or _is_garbled(token)


def _has_spanish_rank(card: Token) -> bool:
    """The Spanish deck's 12 is a king, and its 11 a knight."""
    return card.spelling.rank in ("11", "12", "13") and card.spelling.has_foreign_suit


def not_a_card(token: Token, vocabularies: Sequence[Vocabulary]) -> NotationError:
    word = token.word
    if not any(map(str.isprintable, word.typed)):
        return NotationError(_UNSHOWABLE)
    _, name = _nearest_name(token, vocabularies)
    if name and word.key.isalpha() and not _is_garbled(token):
        return NotationError(_MISSPELT, typed=quote(word.typed), name=quote(name))
    fitting = (template for pattern, template in _BY_SPELLING.items() if pattern.fullmatch(word.key))
    return NotationError(next(fitting, None) or _BY_KIND.get(token.kind, _UNKNOWN), typed=quote(word.typed))
