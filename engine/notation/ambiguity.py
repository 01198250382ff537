"""Cards with two readings: those that are also words, and letters that another language uses otherwise."""

import re
from collections.abc import Iterator, Sequence

from engine.errors import N_
from engine.notation.doubts import Doubt
from engine.notation.languages.language import Language
from engine.notation.letters import own_cards
from engine.notation.message import Message, Reading
from engine.notation.tokens import FULL_ROW, PROSE, Token, at, places_of
from engine.notation.vocabulary import ENGLISH, Kind

_WORD_OR_ACE = N_(
    "{typed} could be a word or an ace. Type the ace in capitals, like “AS”, or leave the word out."
)
_TAG_OR_CARD = N_("{typed} could be a card or the code block's language. Type the cards without the block.")
_TEN_OR_ACE = N_(
    "{typed} could be a ten or an ace, as T is one in English and the other in Russian. Type “10♠” or “A♠”."
)
_OWN_LETTERS = N_("{typed} is not the same card in every language. Type suits as symbols, like “7♣” or “Q♥”.")
_WORD_OR_CARD = N_("{typed} could be a word or a card. Type the card like “7♣”, or leave the word out.")

# "ah", "da", "ts" and "dj", and runs such as "asks", "cats" and "casa".
_ALSO_A_WORD = re.compile("a[cdhs]|ts|[cdhs][atjqk]|(?=.*a)[a-z]{4}|(?:a[cdhs]|[cdhs]a)+")
_RANK_AND_WORD = ("a", "as", "ass", "one", "b", "r", "v")  # "a club", "as ❤"
_TWO_WORDS = re.compile("(?:a|one) [a-z]*[^s♣♦♠]|.* ♥")
_COMMON_WORDS = ("as", "ah", "ad", "ha", "da", "ts")
_BEFORE_A_CARD = re.compile("got|have|has|had|i hold|holding|drew|hey|hi|ok|so|well|tengo|tenho|j'ai|habe?")
_PLAIN_TALK = (Kind.TALK, Kind.ASIDE, Kind.NOUN, Kind.LINK, Kind.UNKNOWN)
_AFTER_A_CARD = ("please", "pls", "plz", "thanks")
_MOST_WEIGHED = 20  # keeps reading linear. No trick takes so many cards.


def is_also_a_word(card: Token) -> bool:
    if card.second_half:
        is_spelt = not (card.is_linked or card.spelling.has_suit_letter)
        return is_spelt and card.word.typed in _RANK_AND_WORD
    return card.spelling.is_english and bool(_ALSO_A_WORD.fullmatch(card.word.key))


def words_or_cards(message: Message) -> Iterator[Doubt]:
    """Such a word is a card only if it is typed like the other cards, and is no part of a sentence."""
    tokens = message.tokens
    cards = places_of(tokens, Kind.CARD)
    plain = [tokens[place] for place in cards if not is_also_a_word(tokens[place])]
    is_translated = any(tokens[place].spelling.has_foreign_suit for place in cards)
    for place in [place for place in cards if is_also_a_word(tokens[place])][:_MOST_WEIGHED]:
        card = tokens[place]
        # Where suits are spelt out, "as" is an ace that lacks its own.
        lacks_suit = is_translated and card.word.key == "as" and not card.second_half
        is_odd = lacks_suit or not _is_in_style(card, plain, len(message.row))
        in_sentence = (is_odd or _is_common(card, plain)) and _is_in_a_sentence(tokens, place)
        if is_odd or in_sentence or _may_be_spare(message, place, plain):
            same_word = [each for each in cards if tokens[each].word is card.word]
            template = _WORD_OR_ACE if card.card.rank == 1 and len(same_word) == 1 else _WORD_OR_CARD
            is_interjection = at(tokens, place - 1).kind is Kind.ASIDE and card.word.key in ("ah", "ha", "dj")
            is_word = card.word.typed.islower() and (is_translated or is_interjection)
            is_grave = in_sentence or (bool(plain) and is_word)
            leaves_a_row = len(message.row) - len(same_word) >= FULL_ROW
            yield Doubt(card, template, is_grave, [message.without(*same_word)], leaves_a_row)


def _is_in_style(card: Token, plain: Sequence[Token], count: int) -> bool:
    in_capitals = card.word.typed.isupper()
    if plain:
        alike = (each for each in plain if _style(each) == _style(card))
        return any(in_capitals or not each.word.typed.isupper() for each in alike)
    if in_capitals:
        return count > 1 or not card.spelling.suit_first  # "HA"
    return count >= FULL_ROW or card.second_half is not None


def _style(card: Token) -> tuple[bool, ...]:
    spelling, is_two_words = card.spelling, card.second_half is not None
    is_in_a_run = len(card.word.key) > len(spelling.rank + spelling.suit)
    return spelling.has_suit_letter, spelling.suit_first, is_two_words, is_in_a_run


def _is_common(card: Token, plain: Sequence[Token]) -> bool:
    """Whether it is a word often enough to be doubted even in the style of the other cards."""
    if card.second_half:
        return not plain or card.spelling.suit != "♥"
    return card.word.key in _COMMON_WORDS or len(card.word.key) > 2


def _may_be_spare(message: Message, place: int, plain: Sequence[Token]) -> bool:
    """The "ah" of "ah 3c 8h ks 3d" may be a sigh, and the "AC" of "the AC is on" is no guess."""
    word = message.tokens[place].word
    if word.typed.isupper():
        return len(message.row) == 1 and _talks_on(message.tokens, place)
    is_poker = word.typed.istitle() and any(
        each.word.typed[0] in "TJQK" and each.word.typed.istitle() for each in plain
    )
    is_spare = len(message.row) > FULL_ROW and not message.is_inside_row(place)
    return word.key in ("ah", "ha") and is_spare and not is_poker


def _is_in_a_sentence(tokens: Sequence[Token], place: int) -> bool:
    """As in "laid out as 3c" and "3d ha gotcha"."""
    word, previous, following = tokens[place].word, at(tokens, place - 1), at(tokens, place + 1)
    if tokens[place].second_half:  # "and a heart", but not "a spade, k diamond"
        phrase = f"{word.key} {tokens[place].spelling.suit}"
        return previous.kind in PROSE and bool(_TWO_WORDS.fullmatch(phrase))
    is_shouted = any(each.kind in PROSE and each.word.typed.isupper() for each in (previous, following))
    opens_sentence = not word.before or re.search("[.!\n]", word.before)
    if (word.typed.isupper() and not is_shouted) or (word.typed.istitle() and not opens_sentence):
        return False
    is_led_in = _BEFORE_A_CARD.fullmatch(previous.word.key) or re.search(r"[:\[(`]", word.before)
    return (previous.kind in _PLAIN_TALK and not is_led_in) or _talks_on(tokens, place)


def _talks_on(tokens: Sequence[Token], place: int) -> bool:
    following = at(tokens, place + 1)
    return following.kind in (*_PLAIN_TALK, Kind.COPULA) and following.word.key not in _AFTER_A_CARD


def code_block_tags(message: Message) -> Iterator[Doubt]:
    for place in message.row[:1]:
        word = message.tokens[place].word
        if word.typed in ("js", "ts") and word.before.endswith("```") and word.after.startswith("\n"):
            yield Doubt(message.tokens[place], _TAG_OR_CARD, True, [message.without(place)])


def own_letters(message: Message) -> Iterator[Doubt]:
    """A Spaniard's C is often hearts, and a Russian's T an ace, unless other letters show English."""
    cards = {token.spelling: token for token in message.tokens if token.kind is Kind.CARD}
    foreign = [spelling for spelling in cards if not spelling.is_english]
    for language in (vocabulary.language for vocabulary in message.vocabularies[:-1]):
        doubted = foreign or [each for each in cards if own_cards(each, language) != [each.card]]
        letters = {half for each in cards if each not in doubted[:1] for half in (each.rank, each.suit)}
        if foreign or (doubted and letters.isdisjoint(language.settled_by)):
            is_ten = not foreign and language.letters.get(doubted[0].rank) == 1
            template = _TEN_OR_ACE if is_ten else _OWN_LETTERS
            readings = _in_letters_of(language, message)
            yield Doubt(cards[doubted[0]], template, is_ten or bool(foreign), readings, is_likelier=True)
        if foreign:
            return


def cyrillic_tens(message: Message) -> Iterator[Doubt]:
    """Among the English A, J and Q, the Cyrillic Т may be their ten."""
    by_rank = {token.spelling.rank: token for token in message.tokens if token.kind is Kind.CARD}
    if "т" in by_rank and not by_rank.keys().isdisjoint("ajq"):
        readings = _in_letters_of(ENGLISH.language._replace(letters={"т": 10}), message)
        yield Doubt(by_rank["т"], _TEN_OR_ACE, True, readings)


def _in_letters_of(language: Language, message: Message) -> list[Reading]:
    """Two readings, as a letter may stand for two suits: the French C is for cœur and for carreau."""
    tokens = [message.tokens[place] for place in message.row]
    meant = {each: own_cards(each, language) for each in {token.spelling for token in tokens}}
    toss = message.reading(row=())
    return [
        (*(meant[token.spelling][choice] if token.kind is Kind.CARD else None for token in tokens), *toss)
        for choice in (0, -1)
    ]
