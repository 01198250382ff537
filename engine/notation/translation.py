"""Puts the words of another language into English, one by one, so that one parser reads them all."""

import re
from collections.abc import Iterator, Sequence

from engine.notation import lexicon
from engine.notation.detection import LanguageMatch, is_emoticon, keys_of, readings
from engine.notation.phrasebook import Meaning, Phrasebook, fold
from engine.notation.scanner import Role, Word, mark_doubts
from engine.notation.slips import is_ordinary

_NOTHING = Word("", "", Role.PROSE, "", "")
# Words such as "da", "casa" and "acha", which spell aces.
_SPELLS_ACES = re.compile("[cdhs]a|(?:[cdhs]a|a[cdhs]){2,}")
_LETTERS = re.compile("[a-z]+(?:'[a-z]+)*|[а-я]+")
_SIGN = "[♣♦♥♠]"
_LATIN_TEN = re.compile(rf"t|.*(?:t{_SIGN}|{_SIGN}t).*")
_CYRILLIC_ACE = re.compile(rf"т|.*(?:т{_SIGN}|{_SIGN}т).*")
_ENGLISH_COURT = re.compile(rf"[ajq][cdhs]?|.*(?:[ajq]{_SIGN}|{_SIGN}[ajq]).*")


def translate(words: Sequence[Word], *, spare_suit: bool = False) -> list[Word] | None:
    """None for a message in English. Each word keeps what was typed, for an error to quote."""
    found = readings(words, spare_suit=spare_suit)
    if not found:
        return None
    books = [reading.book for reading in found]
    english = list(_look_up(words, found))
    names_suits = any(key in book.suits for key in keys_of(words) for book in books)
    english = [_rank_letter(*near, books, spare_suit) for near in _with_neighbours(english)]
    english = [_leftover(word, books) for word in english]
    english = [_link(*near, books) for near in _with_neighbours(english)]
    english = [_ace(*near, names_suits) for near in _with_neighbours(english)]
    english = [_weigh(*near) for near in _with_neighbours(english)]
    if any(book.is_cyrillic for book in books):
        english = _doubt_tens(english)
    return mark_doubts([_singular(word) for word in english])


def _with_neighbours(words: Sequence[Word]) -> Iterator[tuple[Word, Word, Word]]:
    return zip([_NOTHING, *words], words, [*words[1:], _NOTHING], strict=False)


def _look_up(words: Sequence[Word], found: Sequence[LanguageMatch]) -> Iterator[Word]:
    place = 0
    while place < len(words):
        meaning = next((meanings[place] for _, meanings in found if place in meanings), None)
        phrase = words[place : place + (meaning.length if meaning else 1)]
        if meaning and all(word.role in (Role.CONTENT, Role.FILLER) for word in phrase):
            yield _as_meant(phrase, meaning)
        else:
            yield from phrase
        place += len(phrase)


def _as_meant(phrase: Sequence[Word], meaning: Meaning) -> Word:
    first = phrase[0]
    if len(phrase) == 1 and first.text == "as":  # a whole card, until its neighbours say otherwise
        return first
    typed = " ".join(word.typed for word in phrase)
    return Word(meaning.text or fold(typed), typed, meaning.role, first.before, phrase[-1].after)


def _is_translated(word: Word) -> bool:
    return word.text != word.typed.lower()


def _is_suit(word: Word) -> bool:
    return word.text in lexicon.SUIT_WORDS or word.text in lexicon.SUIT_SIGNS


def _is_talk(word: Word) -> bool:
    is_unlisted = word.role is Role.CONTENT and len(word.text) > 1 and is_ordinary(word.text)
    return is_unlisted or (word is not _NOTHING and word.role in (Role.FILLER, Role.PROSE))


def _rank_letter(
    before: Word, word: Word, after: Word, books: Sequence[Phrasebook], spare_suit: bool
) -> Word:
    """A letter such as the Russian "в" is also a word, which it stays in lower case after a suit."""
    letter = word.typed.lower()
    rank = next((book.letters[letter] for book in books if letter in book.letters), None)
    if rank is None or word.role is Role.STRUCK_OUT or is_emoticon(word):
        return word
    beside = [after] if _is_talk(word) and word.typed.islower() and _is_talk(after) else [before, after]
    by_symbol = (spare_suit or letter != "d") and any(each.text in lexicon.SUIT_SIGNS for each in beside)
    by_word = word.text != "and" and any(each.text in lexicon.SUIT_WORDS for each in beside)
    by_link = any(after.text in book.links for book in books)
    return word._replace(text=rank, role=Role.CONTENT) if by_symbol or by_word or by_link else word


def _leftover(word: Word, books: Sequence[Phrasebook]) -> Word:
    """A word that no list holds is talk, unless it is near a card in any of the message's languages."""
    key = fold(word.text)
    is_card_word = key in lexicon.RANK_SPELLINGS or key in lexicon.SUIT_SPELLINGS or key in lexicon.TOSS_WORDS
    if word.role is not Role.CONTENT or is_card_word or not _LETTERS.fullmatch(key):
        return word
    if _SPELLS_ACES.fullmatch(key) and not word.typed.isupper():
        return word._replace(role=Role.SLIP)
    is_english = key in lexicon.WORDS_NEAR_CARDS or any(key in book.links for book in books)
    if is_english or (
        word.text.isascii() and (len(key) == 2 or _is_translated(word)) and not is_ordinary(key)
    ):
        return word
    for book in books:
        if name := book.nearest_name(key):
            return word._replace(text=book.names[name], role=Role.SLIP, meant=book.spelling(name))
    is_shorthand = len(key) == 2 or (len(key) == 3 and any(key[0] in book.letters for book in books))
    is_lone_letter = len(key) == 1 and not key.isascii()
    if is_shorthand or is_lone_letter or any(book.is_misspelt_card(key) for book in books):
        return word._replace(role=Role.SLIP)
    return (
        word._replace(role=Role.PROSE)
        if not word.text.isascii() and (not key.isascii() or is_ordinary(key))
        else word
    )


def _link(before: Word, word: Word, after: Word, books: Sequence[Phrasebook]) -> Word:
    if word.role is not Role.CONTENT or not any(word.text in book.links for book in books):
        return word
    follows_rank = before.text in lexicon.RANK_SPELLINGS or before.text == "as"
    if follows_rank or _is_suit(after):
        return word._replace(text="of", role=Role.FILLER)
    return word._replace(role=Role.PROSE)


def _ace(before: Word, word: Word, after: Word, names_suits: bool) -> Word:
    """Where suits are spelt out, "as" is an ace that needs one, and "a" before a rank is no article."""
    if word.role is not Role.CONTENT:
        return word
    if word.text == "as":
        by_suit = after.text == "of" or _is_suit(after) or (_is_suit(before) and not word.before.strip(" -"))
        in_words = names_suits and (word.typed != "AS" or after.typed.lower() == "d")
        is_rank = after.text == "of" or in_words or (by_suit and (names_suits or word.typed != "AS"))
        return word._replace(text="ace") if is_rank else word
    is_rank = word.text == "a" and after.text in lexicon.RANK_WORDS and _is_translated(after)
    return word._replace(text="ace") if is_rank else word


def _weigh(before: Word, word: Word, after: Word) -> Word:
    if word.text in ("11", "12", "13") and (after.text == "of" or _is_suit(after) or _is_suit(before)):
        return word._replace(role=Role.SLIP)  # the Spanish deck's 12 is a king
    if word.text == "is" and before.role is Role.FILLER:
        return word._replace(role=Role.FILLER)
    key = fold(word.typed).replace("\ufe0f", "")
    is_near_card = word.role is Role.PROSE and len(key) < 4 and key.isascii() and not is_ordinary(key)
    if is_near_card and not (_is_talk(before) or _is_talk(after)):
        return word._replace(text=key, role=Role.SLIP)
    return word


def _doubt_tens(words: Sequence[Word]) -> list[Word]:
    """The Latin T is a ten and the Cyrillic Т an ace, so each is doubted in the other's company."""
    has_english = any(
        word.role is Role.CONTENT and _ENGLISH_COURT.fullmatch(word.typed.lower()) for word in words
    )
    return [
        word._replace(role=Role.TEN_OR_ACE)
        if _LATIN_TEN.fullmatch(word.typed.lower())
        or (has_english and _CYRILLIC_ACE.fullmatch(word.typed.lower()))
        else word
        for word in words
    ]


def _singular(word: Word) -> Word:
    """So that the French "on a trèfle" is doubted, as "and a club" is."""
    is_named = word.text in lexicon.SUIT_WORDS and _is_translated(word)
    return word._replace(text=word.text.removesuffix("s")) if is_named else word
