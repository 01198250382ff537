"""Tells a mistyped card from an ordinary word, and says what is wrong with it."""

import re
from collections.abc import Iterator, Sequence

from engine.errors import N_, NotationError, quote
from engine.notation.tokens import IN_ROW, PROSE, Token, at, neighbours, places_of
from engine.notation.vocabulary import ENGLISH, HALVES, VOCABULARIES, Kind, Vocabulary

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
_MEASURE = re.compile(r"\d+[kmx]|[hs]\d+")  # "4k", "5m"
_LONGEST_NAME = 24

_UNKNOWN = N_("{typed} is not a card that I know. Type cards like “7C”, “10♥” or “queen of spades”.")
_MISSPELT = N_(
    "{typed} is not a card that I know. "
    "Did you mean {name}? Type cards like “7C”, “10♥” or “queen of spades”."
)
_UNSHOWABLE = N_(
    "A symbol that I can't show is not a card that I know. Type cards like “7C”, “10♥” or “queen of spades”."
)
_NO_SUCH_RANK = N_("{typed} has no rank that I know. Use A, 2 to 10, J, Q or K, like “7C”.")
_BY_KIND = {
    Kind.RANK: N_("{typed} has no suit. Give each card its own, like “7C” or “seven of clubs”."),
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


def _shortenings(word: str) -> Iterator[str]:
    """Two words share one of these if a letter added, dropped, changed or moved makes them the same."""
    yield word
    if 2 < len(word) <= _LONGEST_NAME:
        yield from (word[:place] + word[place + 1 :] for place in range(len(word)))


_NEAR_NAMES = {
    vocabulary: {near: name for name in reversed(vocabulary.names) for near in _shortenings(name)}
    for vocabulary in VOCABULARIES
}
_HALF_OF_A_CARD = re.compile(
    "^(?:{0})|(?:{0})$".format(
        "|".join(name for each in VOCABULARIES for name in each.names if len(name) > 3 or name == "pik")
    )
)


def nearest_name(token: Token, vocabularies: Sequence[Vocabulary]) -> tuple[Kind, str]:
    """The rank or suit that an unknown word is one slip from, and its spelling."""
    key = token.word.key
    if token.kind is Kind.UNKNOWN and len(key) > 2:
        for vocabulary in (*vocabularies[1:], ENGLISH):
            for near in _shortenings(key):
                if name := _NEAR_NAMES[vocabulary].get(near):
                    return vocabulary.names[name].kind, vocabulary.spellings[name]
    return Kind.UNKNOWN, ""


def is_near_code(token: Token) -> bool:
    return bool(_NEAR_CODE.fullmatch(token.word.key))


def may_be_a_card(token: Token, vocabularies: Sequence[Vocabulary]) -> bool:
    """Whether an unknown word is too like a card for `parse_cards` to skip it."""
    key = token.word.key
    if not key.replace("'", "").isalpha() or len(key) == 1 or (len(key) == 2 and token.word.typed.isupper()):
        return True
    # The first letter is seldom the slip, and sparing it keeps "right" and "even" as words.
    name = nearest_name(token, vocabularies)[1]
    return name[:1] == key[0] or is_near_code(token) or _is_misspelt_card(key)


def _is_misspelt_card(key: str) -> bool:
    """As in "kingofspads" and "Herzdme": one half is whole, and the rest is nearly the other."""
    match = len(key) <= _LONGEST_NAME and _HALF_OF_A_CARD.search(key)
    if not match:
        return False
    rest = re.sub("^(?:of|de)|(?:of|de)$", "", key.replace(match[0], "", 1))
    return any(near in names for near in _shortenings(rest) for names in _NEAR_NAMES.values())


def find_slips(tokens: Sequence[Token], vocabularies: Sequence[Vocabulary]) -> list[int]:
    """The places of what was surely meant as a card and is none. What only may be is a doubt."""
    halves = [_half_meant(token, vocabularies) for token in tokens]
    cards = places_of(tokens, *IN_ROW)
    strangers = sum(token.kind is Kind.UNKNOWN and not _is_garbled(token) for token in tokens)
    is_bare = all(token.kind not in PROSE or _is_garbled(token) for token in tokens)
    slips = set(_misnamed(tokens, halves, has_cards=bool(cards)))
    for place, token in enumerate(tokens):
        if token.kind is Kind.CARD and _has_spanish_rank(token):
            slips.add(place)
        elif token.kind in (Kind.UNKNOWN, Kind.JOKER, Kind.OTHER_DECK, *HALVES) and cards:
            sides = [_is_cardlike(each) for each in neighbours(tokens, place)]
            is_alone = all(_is_cardlike(each) or not each.word.text for each in neighbours(tokens, place))
            if _is_garbled(token) or token.kind is Kind.JOKER:
                is_slip = any(sides)
            else:
                # At the edge of a whole row it is more likely a word. Elsewhere the row has a gap for it.
                fills_gap = cards[0] < place < cards[-1] or (1 < len(cards) < 4 or token.word.key.isdecimal())
                fills_gap = fills_gap and (len(cards) < 4 or cards[0] < place < cards[-1])
                is_like = token.kind is not Kind.UNKNOWN or (is_near_code(token) and len(token.word.key) == 2)
                is_slip = is_alone and ((fills_gap and is_like) or _is_misspelt_card(token.word.key))
            if is_slip:
                slips.add(place)
        elif _is_garbled(token) or token.kind is Kind.JOKER:
            is_word = token.word.key.isalpha() or _MEASURE.fullmatch(token.word.typed)
            if not strangers and (is_bare or not is_word):
                slips.add(place)
    # In "nine of spads" the nine lacks a suit only because of the word after it.
    return sorted(slips, key=lambda place: (tokens[place].kind in HALVES, place))


def _is_garbled(token: Token) -> bool:
    word = token.word
    in_capitals = word.typed[:2].isupper() and len(word.key) < 4 and is_near_code(token)
    return token.kind is Kind.UNKNOWN and bool(in_capitals or _GARBLED.fullmatch(word.key))


def _is_cardlike(token: Token) -> bool:
    return token.kind in (*IN_ROW, *HALVES) or _is_garbled(token)


def _has_spanish_rank(card: Token) -> bool:
    """The Spanish deck's 12 is a king, and its 11 a knight."""
    _, rank, suit, _ = card.spelling
    return rank in ("11", "12", "13") and len(suit) > 1 and suit not in ENGLISH.names


def _half_meant(token: Token, vocabularies: Sequence[Vocabulary]) -> Kind:
    if token.kind is Kind.UNKNOWN and token.word.key.isdecimal():
        return Kind.RANK
    if token.kind is Kind.CARD and token.word.key == "as" and not token.second_half:
        return Kind.RANK
    return nearest_name(token, vocabularies)[0] if token.kind is Kind.UNKNOWN else token.kind


def _misnamed(tokens: Sequence[Token], halves: Sequence[Kind], has_cards: bool) -> Iterator[int]:
    """The wrong half of "kign of spades", "Herz Dmae" or "5 de bastos"."""
    for left in range(len(tokens) - 1):
        is_linked = tokens[left + 1].kind is Kind.LINK and left + 2 < len(tokens)
        right = left + 1 + is_linked
        kinds = {halves[left], halves[right]}
        wrong = [place for place in (left, right) if tokens[place].kind in (Kind.UNKNOWN, Kind.OTHER_DECK)]
        is_all = right - left + 1 == len(tokens)
        if kinds == set(HALVES):
            is_card = has_cards or is_all or (is_linked and halves[left] is Kind.RANK)
        elif Kind.OTHER_DECK in kinds:
            is_card = kinds <= {Kind.OTHER_DECK, *HALVES}
        else:  # "ate of clubs", and "queen of parts" beside other cards
            beside_card = Kind.CARD in (neighbours(tokens, left)[0].kind, neighbours(tokens, right)[1].kind)
            has_half = halves[right] is Kind.SUIT or (beside_card and halves[left] is Kind.RANK)
            is_card = at(tokens, left + 1).word.key in ("of", "de") and has_half and (beside_card or is_all)
        if is_card:
            yield from wrong[:1]


def not_a_card(token: Token, vocabularies: Sequence[Vocabulary]) -> NotationError:
    word = token.word
    if not any(map(str.isprintable, word.typed)):
        return NotationError(_UNSHOWABLE)
    spelt = (template for pattern, template in _BY_SPELLING.items() if pattern.fullmatch(word.key))
    if template := next(spelt, None) or _BY_KIND.get(token.kind):
        return NotationError(template, typed=quote(word.typed))
    if name := nearest_name(token, vocabularies)[1]:
        return NotationError(_MISSPELT, typed=quote(word.typed), name=quote(name))
    return NotationError(_UNKNOWN, typed=quote(word.typed))
