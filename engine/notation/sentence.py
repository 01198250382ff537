"""Decides which words around the cards are only talk. Any that is in doubt becomes unknown, to be named."""

import re
from collections.abc import Container, Sequence

from engine.notation import lexicon
from engine.notation.parser import TALK, Kind, Token
from engine.notation.scanner import Word

# "as", "ah", "ad" and "ha", a few abbreviations, and runs such as "asks" and "cats".
_ALSO_A_WORD = re.compile("(?!ac$)[cdhjkqst]*a[acdhjkqst]*|dj|st|ts|js")
_SUIT_LETTER_FIRST = re.compile(r"[cdhs](?:\d+|[atjqk])")


def weigh_words(tokens: Sequence[Token], items: Container[Kind] = (Kind.CARD,)) -> list[Token]:
    """Leaves as prose only ordinary words that come before the first item or after the last."""
    tokens = doubt_cards_in_prose(tokens)
    places = [place for place, token in enumerate(tokens) if token.kind in items]
    among = range(places[0], places[-1]) if places else range(len(tokens))
    weighed = []
    for place, token in enumerate(tokens):
        if token.kind is Kind.PROSE and (place in among or _may_be_a_slip(tokens, place)):
            token = token._replace(kind=Kind.UNKNOWN)
        elif place not in among and _is_rank_in_passing(tokens, place):
            token = token._replace(kind=Kind.PROSE)
        elif _is_idiom(tokens, place):
            token = token._replace(kind=Kind.UNKNOWN)
        weighed.append(token)
    return weighed


def doubt_cards_in_prose(tokens: Sequence[Token]) -> list[Token]:
    """The first or last card may be a word of the sentence: "laid out as 3c…", "…3d ha gotcha"."""
    cards = [token.word for token in tokens if token.kind is Kind.CARD]
    doubted = [word for word in cards[:1] + cards[-1:] if _stands_in_prose(word, tokens)]
    return [
        token._replace(kind=Kind.UNKNOWN) if any(token.word is word for word in doubted) else token
        for token in tokens
    ]


def is_also_a_word(word: Word) -> bool:
    return bool(_ALSO_A_WORD.fullmatch(word.text))


def _stands_in_prose(word: Word, tokens: Sequence[Token]) -> bool:
    places = [place for place, token in enumerate(tokens) if token.word is word]
    if not is_also_a_word(word) or tokens[places[0]].second_half:
        return False
    before, after = _talk(tokens[: places[0]][::-1]), _talk(tokens[places[-1] + 1 :])
    if _is_typed_as_a_card(word, before, after):
        return False
    odd_one_out = word.text[0] in "cdhs" and not _has_suit_letter_first(tokens, besides=word)
    if odd_one_out and any(token.word.text not in lexicon.JOINING_WORDS for token in (*before, *after)):
        return True
    return _continues_a_sentence(word, before) or _opens_a_sentence(after)


def _talk(tokens: Sequence[Token]) -> Sequence[Token]:
    """The unbroken run of words that these start with."""
    end = next((place for place, token in enumerate(tokens) if not _is_talk(token)), len(tokens))
    return tokens[:end]


def _is_talk(token: Token) -> bool:
    return token.kind in TALK or (token.kind is Kind.RANK and token.word.text in ("a", "one"))


def _is_typed_as_a_card(word: Word, before: Sequence[Token], after: Sequence[Token]) -> bool:
    if word.typed.isupper():
        prose = [token.word.typed for token in (*before, *after) if _is_plain_prose(token)]
        return not (len(prose) > 1 and all(map(str.isupper, prose)))
    opens_sentence = not word.before or any(mark in word.before for mark in ".!\n")
    return not (word.typed.islower() or opens_sentence)


def _continues_a_sentence(word: Word, before: Sequence[Token]) -> bool:
    if not before or re.search(r"[:\[(`]", word.before):
        return False
    previous = before[0].word.text.split()[-1]
    if word.text == "as" and word.before == " " and previous in lexicon.BEFORE_AS:
        return True
    prose = [token for token in before if _is_plain_prose(token)]
    if word.text != "ah":
        prose = [token for token in prose if token.word.text not in lexicon.INTERJECTIONS]
    return bool(prose) and previous not in lexicon.BEFORE_A_CARD


def _opens_a_sentence(after: Sequence[Token]) -> bool:
    return any(map(_is_plain_prose, after)) and after[0].word.text not in lexicon.ASKING_WORDS


def _is_plain_prose(token: Token) -> bool:
    return token.kind is Kind.PROSE and token.word.text not in (*lexicon.ASKING_WORDS, "is", "it")


def _has_suit_letter_first(tokens: Sequence[Token], besides: Word) -> bool:
    return any(
        token.kind is Kind.CARD
        and token.word is not besides
        and _SUIT_LETTER_FIRST.fullmatch(token.word.text)
        for token in tokens
    )


def _neighbours(tokens: Sequence[Token], place: int) -> list[Token]:
    return [*tokens[max(place - 1, 0) : place], *tokens[place + 1 : place + 2]]


def _may_be_a_slip(tokens: Sequence[Token], place: int) -> bool:
    """A word like "is" is one letter from "KS", so it counts as a word only in the company of others."""
    word, neighbours = tokens[place].word, _neighbours(tokens, place)
    if _is_beside_of(tokens, place):
        return True
    short_and_odd = len(word.text) == 1 or (len(word.text) == 2 and word.typed.isupper())
    if word.text not in lexicon.WORDS_NEAR_CARDS and not short_and_odd:
        return False
    if word.text in lexicon.HESITATIONS and any(token.kind is Kind.CARD for token in neighbours):
        return True
    company = [each.word for each in neighbours if _is_talk(each) and each.word.text not in ("and", "then")]
    if word.typed.isupper() and word.text not in ("i", "ok"):
        return not any(each.typed.isupper() for each in company)
    stands_alone = word.text in lexicon.INTERJECTIONS and not _has_suit_letter_first(tokens, besides=word)
    return not (company or stands_alone)


def _is_beside_of(tokens: Sequence[Token], place: int) -> bool:
    """As in "ate of spades", and in "for of parts", where dictation has misheard both halves."""
    for start in (place, place - 2):
        match tokens[max(start, 0) : start + 3]:
            case [left, link, right] if link.word.text == "of":
                return left.kind in (Kind.PROSE, Kind.RANK) and right.kind in (Kind.PROSE, Kind.SUIT)
    return False


def _is_rank_in_passing(tokens: Sequence[Token], place: int) -> bool:
    """The "a" of "here is a row", and the "one" of "try this one"."""
    token, following = tokens[place], tokens[place + 1 : place + 2]
    if token.kind is not Kind.RANK or any(each.word.text == "of" for each in following):
        return False
    company = [each for each in _neighbours(tokens, place) if each.kind in TALK]
    company = [each for each in company if each.word.text not in lexicon.JOINING_WORDS]
    if token.word.text == "a":
        is_article = token.word.after == " " and (token.word.typed == "a" or place == 0)
        return is_article and any(each is following[0] for each in company if following)
    return token.word.text == "one" and bool(company)


def _is_idiom(tokens: Sequence[Token], place: int) -> bool:
    """The "down" of "calm down" is no card, and the "head" of "in my head" is no toss."""
    token, previous = tokens[place], tokens[max(place - 1, 0) : place]
    if token.word.text == "down":
        return token.word.before == " " and any(map(_is_plain_prose, previous))
    return token.word.text in ("head", "tail") and any(
        each.kind is Kind.PROSE or each.word.text in ("my", "your") for each in _neighbours(tokens, place)
    )
