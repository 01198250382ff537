"""Turns words into cards. Whatever does not make a card is kept, so that it can be named."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from engine.cards import DECK, SUITS, Card
from engine.notation import lexicon
from engine.notation.lists import without_list_numbers
from engine.notation.scanner import Role, Word, scan_cards, scan_numbers
from engine.notation.slips import is_ordinary
from engine.notation.translation import translate


class Kind(Enum):
    CARD = auto()  # or, among numbers, a number
    FACE_DOWN = auto()
    QUESTION_MARK = auto()
    TOSS = auto()
    FILLER = auto()
    PROSE = auto()  # an ordinary word, which may be skipped around the cards
    RANK = auto()
    SUIT = auto()
    UNKNOWN = auto()


class Token(NamedTuple):
    kind: Kind
    word: Word
    rank: int = 0
    suit: str = ""
    in_words: bool = False
    with_of: bool = False
    suit_first: bool = False
    second_half: Word | None = None  # of a card typed as two words

    @property
    def card(self) -> Card:
        return DECK[(self.rank - 1) * 4 + SUITS.index(self.suit)]


STRAYS = (Kind.RANK, Kind.SUIT, Kind.UNKNOWN, Kind.PROSE)
TALK = (Kind.FILLER, Kind.PROSE)

_HALVES = {Kind.RANK, Kind.SUIT}
_NAMES = sorted([*lexicon.RANK_WORDS, *lexicon.SUIT_WORDS], key=len, reverse=True)
_PART = re.compile(rf"{'|'.join(_NAMES)}|of(?:the)?|\d+|.")
_WHOLE_NUMBER = re.compile("[0-9]+")
_PADDED_RANK = re.compile("0[1-9]")
_LAUGHTER = re.compile("(?:ha){2,}|(?:ah){2,}")
_BRACKET_OR_LINE = re.compile(r"[\n()\[\]{}]")
_PAUSE = re.compile(r"[,;./|>]\S* ")


def read(text: str) -> list[Token]:
    words = scan_cards(text)
    tokens = _read_list(words)
    translated = translate(words, spare_suit=any(token.kind is Kind.SUIT for token in tokens))
    return _read_list(translated) if translated else tokens


def _read_list(scanned: Sequence[Word]) -> list[Token]:
    words = _mark_prose(scanned)
    tokens = _read_words(words)
    if not _count_strays(tokens):
        return tokens
    # A list's numbers are ranks without suits, so text that reads cleanly was never a list.
    return min(tokens, _read_words(without_list_numbers(words, bare=True)), key=_count_strays)


def read_numbers(text: str) -> list[Token]:
    tokens = []
    words = scan_numbers(text)
    for word in without_list_numbers(_mark_prose(translate(words) or words), bare=False):
        token = _classify(word)[0]
        if word.role is Role.CONTENT and _WHOLE_NUMBER.fullmatch(word.text):
            token = Token(Kind.CARD, word)
        elif token.kind is Kind.CARD:
            token = Token(Kind.UNKNOWN, word)
        tokens.append(token)
    return tokens


def _mark_prose(words: Sequence[Word]) -> list[Word]:
    return [word._replace(role=Role.PROSE) if _is_prose(word) else word for word in words]


def _is_prose(word: Word) -> bool:
    if word.role is not Role.CONTENT or _LAUGHTER.fullmatch(word.text):
        return False
    return is_ordinary(word.text) and _classify(word)[0].kind is Kind.UNKNOWN


def _count_strays(tokens: Sequence[Token]) -> int:
    return sum(token.kind in STRAYS and token.kind is not Kind.PROSE for token in tokens)


def _read_words(words: Sequence[Word]) -> list[Token]:
    tokens = [token for word in words for token in _classify(word)]
    return _skip_articles(list(_pair(_doubt_english(tokens))))


def _classify(word: Word) -> list[Token]:
    if word.role in (Role.FILLER, Role.PROSE, Role.FACE_DOWN):
        return [Token(Kind[word.role.name], word)]
    if word.role is not Role.CONTENT or (_LAUGHTER.fullmatch(word.text) and not word.typed.isupper()):
        return [Token(Kind.UNKNOWN, word)]
    if word.text == "?":
        return [Token(Kind.QUESTION_MARK, word)]
    if word.text in lexicon.TOSS_WORDS:
        return [Token(Kind.TOSS, word)]
    if word.text in lexicon.RANK_PLURALS:
        return [Token(Kind.RANK, word, lexicon.RANK_PLURALS[word.text])]
    if _PADDED_RANK.fullmatch(word.text):
        return [Token(Kind.RANK, word, int(word.text))]
    return _take_apart(word)


def _take_apart(word: Word) -> list[Token]:
    """A word is half a card or a run of whole ones. It is never partly understood."""
    parts = [_part(word._replace(text=text, after="")) for text in _PART.findall(word.text)]
    meaningful = [part for part in parts if part.kind is not Kind.FILLER]
    if len(meaningful) == 1 and meaningful[0].kind in _HALVES and (len(parts) == 1 or "of" in word.text):
        return [meaningful[0]._replace(word=word)]
    cards = list(_pair(parts))
    if all(card.kind is Kind.CARD for card in cards) and not _is_rank_with_ending(parts):
        return [card._replace(word=word, second_half=None) for card in cards]
    return [Token(Kind.UNKNOWN, word)]


def _is_rank_with_ending(parts: Sequence[Token]) -> bool:
    """As in "eighth" and "aced", which are not the eight of hearts and the ace of diamonds."""
    texts = [part.word.text for part in parts]
    return any(
        texts[place - 1] in lexicon.RANK_WORDS and texts[place] in lexicon.SUIT_LETTERS
        for place in range(1, len(texts))
    )


def _part(word: Word) -> Token:
    if word.text in lexicon.RANK_SPELLINGS:
        return Token(Kind.RANK, word, rank=lexicon.RANK_SPELLINGS[word.text])
    if word.text in lexicon.SUIT_SPELLINGS:
        return Token(Kind.SUIT, word, suit=lexicon.SUIT_SPELLINGS[word.text])
    if card := lexicon.CARD_PICTURES.get(word.text):
        return Token(Kind.CARD, word, card.rank, card.suit)
    if word.text in ("of", "ofthe"):
        return Token(Kind.FILLER, word._replace(text="of"))
    return Token(Kind.UNKNOWN, word)


def _doubt_english(tokens: Sequence[Token]) -> list[Token]:
    return [
        token._replace(kind=Kind.UNKNOWN) if _may_be_english(tokens, place) else token
        for place, token in enumerate(tokens)
    ]


def _may_be_english(tokens: Sequence[Token], place: int) -> bool:
    """The aces in "ah, my cards are…", "… as my hand" and "… and a spade"."""
    word = tokens[place].word
    if word.text not in ("a", "ah", "as") or word.typed.isupper():
        return False
    following = tokens[place + 1 : place + 3]
    if word.text == "a":
        in_sentence = place > 0 and tokens[place - 1].kind in TALK
        return in_sentence and bool(following) and following[0].word.text in lexicon.SUIT_SINGULARS
    if word.text == "ah":
        opens = all(token.kind in TALK for token in tokens[:place])
        cards_follow = any(token.rank for token in tokens[place + 1 :])
        return opens and cards_follow and _starts_sentence(following)
    return word.after == " " and _starts_sentence(following)


def _starts_sentence(tokens: Sequence[Token]) -> bool:
    for token in tokens:
        if token.word.text not in lexicon.JOINING_WORDS:
            return token.kind in TALK and token.word.text not in lexicon.QUESTION_WORDS
    return False


def _pair(tokens: Sequence[Token]) -> Iterator[Token]:
    place = 0
    while place < len(tokens):
        partner = _partner(tokens, place)
        if partner is None or _is_claimed(tokens, place, partner):
            yield tokens[place]
            place += 1
        else:
            yield _join(tokens[place], tokens[partner], with_of=partner > place + 1)
            place = partner + 1


def _partner(tokens: Sequence[Token], place: int) -> int | None:
    """The place of the other half of a card that starts here."""
    if tokens[place].kind not in _HALVES:
        return None
    other = place + 1
    if tokens[place].kind is Kind.RANK:
        for link in ("of", "the"):
            if other == len(tokens) or tokens[other].word.text != link:
                break
            other += 1
    return other if other < len(tokens) and {tokens[place].kind, tokens[other].kind} == _HALVES else None


def _is_claimed(tokens: Sequence[Token], place: int, partner: int) -> bool:
    """In "hearts, 7 clubs, 9" the 7 belongs to the clubs."""
    rival = _partner(tokens, partner)
    return rival is not None and _distance(tokens, partner, rival) < _distance(tokens, place, partner)


def _distance(tokens: Sequence[Token], left: int, right: int) -> int:
    if right > left + 1:  # "of" binds tightest
        return 0
    gap = tokens[left].word.after
    return 3 if _BRACKET_OR_LINE.search(gap) else 2 if _PAUSE.search(gap) else 1


def _join(first: Token, second: Token, *, with_of: bool) -> Token:
    in_words = second.word.text in lexicon.SUIT_WORDS and (with_of or first.word.text in lexicon.RANK_WORDS)
    rank, suit = first.rank or second.rank, first.suit or second.suit
    return Token(Kind.CARD, first.word, rank, suit, in_words, with_of, first.kind is Kind.SUIT, second.word)


def _skip_articles(tokens: list[Token]) -> list[Token]:
    """The "a" of "a KD 7C" may be an ace that lost its suit, so it is skipped only in clear prose."""
    cards = [token for token in tokens if token.kind is Kind.CARD]
    articles = {
        place
        for place, token in enumerate(tokens[:-1])
        if token.kind in STRAYS
        and token.word.text in ("a", "an")
        and token.word.after.strip("*_`|") == " "
        and tokens[place + 1].kind is Kind.CARD
    }
    if len(articles) == len(cards) or all(card.in_words for card in cards):
        return [token for place, token in enumerate(tokens) if place not in articles]
    return tokens
