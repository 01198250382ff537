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
_BEFORE_A_CARD = re.compile(
    "got|have|has|had|i hold|holding|drew|me|hey|hi|ok|so|well|tengo|tenho|j'ai|habe?"
)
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
        token = tokens[place]
        # Where suits are spelt out, "as" is an ace that lacks its own.
        lacks_suit = is_translated and token.word.key == "as" and not token.second_half
        in_sentence = _is_in_a_sentence(tokens, place)
        if in_sentence or lacks_suit or _is_odd(message, place, plain):
            same_word = [each for each in cards if tokens[each].word is token.word]
            template = _WORD_OR_ACE if token.card.rank == 1 and len(same_word) == 1 else _WORD_OR_CARD
            is_word = not token.word.typed.isupper() and (is_translated or _is_interjected(tokens, place))
            leaves_a_row = len(message.row) - len(same_word) >= FULL_ROW
            yield Doubt(
                token,
                template,
                in_sentence or (bool(plain) and is_word),
                [message.without(*same_word)],
                leaves_a_row,
            )


def _is_odd(message: Message, place: int, plain: Sequence[Token]) -> bool:
    card, count = message.tokens[place], len(message.row)
    typed = card.word.typed
    if typed.isupper():
        return count == 1 and (card.spelling.suit_first or _talks_on(message.tokens, place))
    if not plain:
        return count < FULL_ROW and not card.second_half
    alike = [each.word.typed for each in plain if _style(each) == _style(card)]
    if typed.istitle() and any(each.istitle() and each.isalpha() for each in alike):
        return False  # poker's "Ah Td"
    # Even in the row's own style, it may be a word if the others make a whole row without it.
    is_spare = count > FULL_ROW and not message.is_inside_row(place)
    may_be_talk = card.word.key in ("ah", "ha") or (
        card.word.key == "as" and _has_talk_beside(message.tokens, place)
    )
    return (is_spare and may_be_talk) or all(map(str.isupper, alike))


def _has_talk_beside(tokens: Sequence[Token], place: int) -> bool:
    return any(at(tokens, place + step).kind in _PLAIN_TALK for step in (-1, 1))


def _is_interjected(tokens: Sequence[Token], place: int) -> bool:
    """As in "ok, ah, 3c" and "hey dj 3c"."""
    token = tokens[place]
    return (token.word.key == "ah" or token.spelling.suit_first) and at(tokens, place - 1).kind is Kind.ASIDE


def _style(card: Token) -> tuple[bool, bool, bool]:
    return card.spelling.has_suit_letter, card.spelling.suit_first, card.second_half is not None


def _is_in_a_sentence(tokens: Sequence[Token], place: int) -> bool:
    """As in "laid out as 3c" and "3d ha gotcha"."""
    word, previous, following = tokens[place].word, at(tokens, place - 1), at(tokens, place + 1)
    if tokens[place].second_half:  # "and a heart", but not "a spade, k diamond"
        return previous.kind in PROSE and not tokens[place].spelling.suit.endswith(("s", "♣", "♦", "♠"))
    if word.typed.isupper():
        if not any(each.kind in PROSE and each.word.typed.isupper() for each in (previous, following)):
            return False
    elif word.typed.istitle() and word.before and not re.search("[.!\n]", word.before):
        return False
    is_led_in = _BEFORE_A_CARD.fullmatch(previous.word.key) or re.search(r"[:\[(`]", word.before)
    return (previous.kind in _PLAIN_TALK and not is_led_in) or _talks_on(tokens, place)


def _talks_on(tokens: Sequence[Token], place: int) -> bool:
    following = at(tokens, place + 1)
    is_talk = following.kind in PROSE and following.kind not in (Kind.ASKING, Kind.JOINER, Kind.PLACE)
    return is_talk and following.word.key not in _AFTER_A_CARD


def code_block_tags(message: Message) -> Iterator[Doubt]:
    for place in message.row[:1]:
        word = message.tokens[place].word
        if word.typed in ("js", "ts") and word.before.endswith("```") and word.after.startswith("\n"):
            yield Doubt(message.tokens[place], _TAG_OR_CARD, True, [message.without(place)])


def own_letters(message: Message) -> Iterator[Doubt]:
    """A Spaniard's C is often hearts, and a Russian's T an ace, unless other letters show English."""
    cards = [token for token in message.tokens if token.kind is Kind.CARD]
    foreign = [card for card in cards if not card.spelling.is_english]
    for language in (vocabulary.language for vocabulary in message.vocabularies[:-1]):
        doubted = foreign or [card for card in cards if own_cards(card.spelling, language) != [card.card]]
        others = [card.spelling for card in cards if doubted and card is not doubted[0]]
        is_settled = any(
            half in tuple(language.settled_by) for each in others for half in (each.rank, each.suit)
        )
        if foreign or (doubted and not is_settled):
            is_ten = language.letters.get(doubted[0].spelling.rank) == 1 and not foreign
            readings = [_in_own_letters(message, language, choice) for choice in (0, -1)]
            yield Doubt(
                doubted[0], _TEN_OR_ACE if is_ten else _OWN_LETTERS, is_ten or bool(foreign), readings, True
            )
        if foreign:
            return
    # Among the English A, J and Q, the Cyrillic Т may be their ten.
    if any(card.spelling.rank in ("a", "j", "q") for card in cards):
        for card in [card for card in cards if card.spelling.rank == "т"][:1]:
            as_ten = ENGLISH.language._replace(letters={"т": 10})
            yield Doubt(card, _TEN_OR_ACE, True, [_in_own_letters(message, as_ten, 0)])


def _in_own_letters(message: Message, language: Language, choice: int) -> Reading:
    tokens = [
        token._replace(spelling=token.spelling._replace(card=own_cards(token.spelling, language)[choice]))
        if token.kind is Kind.CARD
        else token
        for token in message.tokens
    ]
    return message._replace(tokens=tokens).reading()
