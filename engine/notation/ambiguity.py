"""Cards with two readings: those that are also words, and letters that another language uses otherwise."""

import re
from collections.abc import Iterator, Mapping, Sequence

from engine.cards import BY_CODE, RANKS, SUITS, Card
from engine.errors import N_
from engine.notation.doubts import Doubt
from engine.notation.message import FULL_ROW, Message, Reading
from engine.notation.tokens import PROSE, Token, at, places_of
from engine.notation.vocabulary import ENGLISH, Kind

_WORD_OR_ACE = N_(
    "{typed} could be a word or an ace. Type the ace in capitals, like “AS”, or leave the word out."
)
_WORD_OR_CARD = N_("{typed} could be a word or a card. Type the card like “7♣”, or leave the word out.")
_TAG_OR_CARD = N_("{typed} could be a card or the code block's language. Type the cards without the block.")
_TEN_OR_ACE = N_(
    "{typed} could be a ten or an ace, as T is one in English and the other in Russian. Type “10♠” or “A♠”."
)
_FALSE_FRIEND = N_("{typed} is one card in English and another in your language. Type it like “7♣” or “Q♥”.")

# "ah", "da", "ts" and "dj", and runs such as "asks", "cats" and "casa".
_ALSO_A_WORD = re.compile("a[cdhs]|ts|[cdhs][atjqk]|(?=.*a)[a-z]{4}|(?:a[cdhs]|[cdhs]a)+|pikas?")
_BEFORE_A_CARD = re.compile("got|have|has|had|hold|holding|drew|me|hey|hi|ok|so|tengo|tenho|j'ai|habe?")


def is_also_a_word(token: Token) -> bool:
    word, (_, rank, suit, _) = token.word, token.spelling
    if token.second_half is None:
        return bool(_ALSO_A_WORD.fullmatch(word.key))
    # "a club", or "as ❤"
    is_short_word = word.key == rank and rank.isalpha() and rank in ("a", "as", "ass", "b", "r", "v", "one")
    return is_short_word and not token.is_linked and word.typed.islower() and suit not in tuple("cdhs")


def words_or_cards(message: Message) -> Iterator[Doubt]:
    tokens = message.tokens
    cards = places_of(tokens, Kind.CARD)
    suspects = [place for place in cards if is_also_a_word(tokens[place])]
    plain = [tokens[place] for place in set(cards) - set(suspects)]
    styles = {_style(token) for token in plain}
    in_capitals = bool(plain) and all(token.word.typed.isupper() for token in plain)
    for place in cards[:1]:
        word = tokens[place].word
        if word.typed in ("js", "ts") and word.before.endswith("```") and word.after.startswith("\n"):
            yield Doubt(tokens[place], _TAG_OR_CARD, readings=[message.reading(without=[place])])
    for place in suspects:
        token = tokens[place]
        fits = _style(token) in styles and (token.word.typed.isupper() or not in_capitals)
        in_prose = _is_in_prose(tokens, place, fits)
        if token.word.typed.isupper():
            is_doubtful = (
                not plain and len(cards) == 1 and (token.spelling.suit_first or _talks_on(tokens, place))
            )
        elif plain:
            # Even in the row's own style, an "ah" that opens or ends a whole row may be a sigh.
            is_sigh = token.word.key in ("ah", "ha") and not message.is_among_cards(place)
            is_doubtful = not fits or (is_sigh and len(cards) > FULL_ROW)
        else:
            is_doubtful = len(cards) < FULL_ROW and not token.second_half
        if in_prose or is_doubtful:
            same_word = {each for each in cards if tokens[each].word is token.word}
            template = _WORD_OR_ACE if token.card.rank == 1 and len(same_word) == 1 else _WORD_OR_CARD
            is_row_without = len(message.row) - len(same_word) >= FULL_ROW
            yield Doubt(token, template, in_prose, [message.reading(without=same_word)], is_row_without)
            if in_prose:
                return


def _style(token: Token) -> tuple[bool, bool, bool]:
    spelling = token.spelling
    return spelling.suit in tuple("cdhs"), spelling.suit_first, token.second_half is not None


def _talks_on(tokens: Sequence[Token], place: int) -> bool:
    following = at(tokens, place + 1)
    if following.kind is Kind.JOINER and following.word.key != "my":
        return False
    is_courtesy = following.word.key in ("?", "please", "pls", "plz", "thanks")
    return following.kind in PROSE and following.kind is not Kind.ASKING and not is_courtesy


def _is_in_prose(tokens: Sequence[Token], place: int, fits: bool) -> bool:
    """As in "laid out as 3c" and "3d ha gotcha"."""
    word, previous = tokens[place].word, at(tokens, place - 1)
    beside = [each.word.typed for each in (previous, at(tokens, place + 1)) if each.kind in PROSE]
    if word.typed.isupper() and not any(len(typed) > 2 and typed.isupper() for typed in beside):
        return False
    if word.typed.istitle() and word.before and not re.search("[.!\n]", word.before) and len(word.key) == 2:
        return False
    if tokens[place].second_half:
        return (
            previous.kind in PROSE
            and not fits
            and tokens[place].spelling.suit in ("club", "heart", "spade", "diamond", "♥", "pique", "trefle")
        )
    leads_in = previous.kind in (Kind.JOINER, Kind.COPULA, Kind.PLACE) or _BEFORE_A_CARD.fullmatch(
        previous.word.key
    )
    follows_talk = previous.kind in PROSE and not leads_in and not re.search(r"[:\[(`]", word.before)
    return follows_talk or _talks_on(tokens, place)


def false_friends(message: Message) -> Iterator[Doubt]:
    """A Spaniard's C is often hearts, and a Russian's T an ace, unless other letters show English."""
    cards = [token for token in message.tokens if token.kind is Kind.CARD]
    for vocabulary in message.vocabularies:
        language = vocabulary.language
        doubted = [token for token in cards if _other_cards(token, language.false_friends)]
        letters = {half for token in cards if token not in doubted[:1] for half in token.spelling[1:3]}
        if doubted and letters.isdisjoint(language.settled_by):
            is_ten = doubted[0].spelling.rank == "t" and language.code == "ru"
            readings = [_reread(message, language.false_friends, choice) for choice in (0, -1)]
            yield Doubt(doubted[0], _TEN_OR_ACE if is_ten else _FALSE_FRIEND, is_ten, readings, True)
    if any(token.spelling.rank in ("a", "j", "q") for token in cards):
        for token in [token for token in cards if token.spelling.rank == "т"][:1]:
            yield Doubt(token, _TEN_OR_ACE, readings=[_reread(message, {"т": "10"}, 0)])


def _other_cards(token: Token, friends: Mapping[str, str]) -> list[Card]:
    card, rank, suit, suit_first = token.spelling
    if whole := friends.get(suit + rank if suit_first else rank + suit):
        return [BY_CODE[code] for code in whole.split()]
    if suit in ENGLISH.names or not (rank in friends or suit in friends):
        return []
    ranks, suits = friends.get(rank, RANKS[card.rank - 1]), friends.get(suit, card.suit)
    return [BY_CODE[ranks + each] for each in suits.split() if each in SUITS]


def _reread(message: Message, friends: Mapping[str, str], choice: int) -> Reading:
    reading = list(message.reading())
    for index, place in enumerate(message.row):
        if others := _other_cards(message.tokens[place], friends):
            reading[index] = others[choice]
    return tuple(reading)
