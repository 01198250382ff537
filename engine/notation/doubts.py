"""Why a message's words leave its reading unsure. A word is a doubt unless it is known to be harmless."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.errors import N_, NotationError, quote
from engine.notation.message import Message, Reading
from engine.notation.slips import is_near_code, may_be_a_card, not_a_card
from engine.notation.tokens import FULL_ROW, IN_ROW, PROSE, SHORT_ROW, Token, at, neighbours, places_of
from engine.notation.vocabulary import HALVES, HARMLESS, HIDDEN, LAST, WARNINGS, Kind

MAY_CHANGE = N_(
    "{typed} may change the cards or their order, and I won't guess. Type only the cards, left to right."
)
_CONVENTION = N_("{typed} sounds like a convention, which I can't take from a sentence. Type only the cards.")
_PLACE = N_("{typed} may change the order, and I won't guess. Type the row from left to right.")

_SIGN = re.compile(r"[^\w🖤]")
_FACE_EMOJI = re.compile("(?!🙃)[😀-🙏🤐-🤯🥰-🥺🫠-🫨]")
_SHORT_WORD = re.compile("(?=.*[aeiouy])[a-z]{2,3}|[a-z]")
_PAUSE = re.compile(r"[,;.\n]")
_LABELLING = (Kind.NOUN, Kind.COPULA, Kind.JOINER)  # as in "first card is the"


class Doubt(NamedTuple):
    token: Token
    template: str | None  # None if the word may be a mistyped card
    is_grave: bool  # `parse_cards` refuses these, and skips the rest
    readings: Sequence[Reading] = ()  # what else may be meant
    is_likelier: bool = False  # than the reading as typed

    def error(self, message: Message) -> NotationError:
        if self.template is None:
            return not_a_card(self.token, message.vocabularies)
        return NotationError(self.template, typed=quote(self.token.word.typed))


def warning_words(message: Message) -> Iterator[Doubt]:
    """The first of each kind."""
    for kind in dict.fromkeys(token.kind for token in message.tokens if token.kind in WARNINGS):
        place = places_of(message.tokens, kind)[0]
        if kind is Kind.CONVENTION:
            yield Doubt(message.tokens[place], _CONVENTION, True)
        else:
            others = (
                [message.reading(message.row[::-1])] if kind is Kind.REVERSAL else corrected(message, place)
            )
            yield Doubt(message.tokens[place], MAY_CHANGE, True, others)


def corrected(message: Message, place: int) -> list[Reading]:
    """What follows this place may replace the card before it, or all that came before."""
    before = [each for each in message.row if each < place]
    after = message.row[len(before) :]
    if not (before and after):
        return []
    if len(after) == len(before):
        return [message.reading(after)]
    return [message.without(before[-1])] if len(message.row) > FULL_ROW else []


def unknown_words(message: Message) -> Iterator[Doubt]:
    """This check makes a reading safe. The others only catch harmless words that combine."""
    tokens = message.tokens
    for place in places_of(tokens, Kind.UNKNOWN, Kind.OTHER_DECK, Kind.JOKER, *HALVES):
        token = tokens[place]
        if token.kind is not Kind.UNKNOWN or not token.word.typed.isprintable():
            yield Doubt(token, None, True)
        elif _SIGN.fullmatch(token.word.text):
            yield Doubt(token, MAY_CHANGE, not _FACE_EMOJI.fullmatch(token.word.text))
        elif may_be_a_card(token, message.vocabularies) and not _is_small_talk(tokens, place):
            yield Doubt(token, None, True)
        else:
            yield Doubt(token, MAY_CHANGE, message.is_inside_row(place))


def _is_small_talk(tokens: Sequence[Token], place: int) -> bool:
    """Among other words "cat" is no slip for "CA". A word of two letters must also be away from the cards."""
    word, beside = tokens[place].word, [each.kind for each in neighbours(tokens, place)]
    if len(word.key) == 2 and any(kind in IN_ROW for kind in beside):
        return False
    return bool(_SHORT_WORD.fullmatch(word.typed)) and any(kind in PROSE for kind in beside)


def misplaced_words(message: Message) -> Iterator[Doubt]:
    """Harmless words are so only in their place: few between cards, and few beside a guess."""
    tokens, row = message.tokens, message.row
    for place in places_of(tokens, *HARMLESS) if row else ():
        token = tokens[place]
        if _may_be_a_slip(message, place):
            yield Doubt(token, None, True)
        elif message.is_inside_row(place):
            follows_label = Kind.PLACE in (at(tokens, place - 1).kind, at(tokens, place - 2).kind)
            if token.kind not in (_LABELLING if follows_label else (Kind.JOINER, Kind.NOUN)):
                yield Doubt(token, MAY_CHANGE, True)
        elif token.kind is Kind.JOINER and place == row[-1] + 1 == len(tokens) - 1:
            yield Doubt(token, None, is_near_code(token))  # cut short, or "and" is a slip for "AD"
        elif token.kind in (Kind.TALK, Kind.ASKING) and len(row) < SHORT_ROW:
            yield Doubt(token, MAY_CHANGE, False)


def _may_be_a_slip(message: Message, place: int) -> bool:
    """With no other word beside it, "is" may be a slip for "KS"."""
    token, style = message.tokens[place], message.tokens[message.row[0]].spelling
    key, typed = token.word.key, token.word.typed
    is_near = re.fullmatch("[cdhs].|.[atjqk]" if style.suit_first else "[atjqk].|.[cdhs]", token.word.text)
    if key == "an" or not (is_near and style.has_suit_letter and len(message.row) > 1):
        return False
    company = [each.word.typed for each in neighbours(message.tokens, place) if each.kind in PROSE]
    if typed.isupper() and key not in ("ok", "xd"):
        return not any(map(str.isupper, company))
    return not company and (token.kind is not Kind.ASIDE or style.suit_first)


def place_words(message: Message) -> Iterator[Doubt]:
    """Words such as "second" and "last" must agree with the typed order, or ask for the hidden card."""
    tokens, row = message.tokens, message.row
    for place in places_of(tokens, Kind.PLACE):
        token = tokens[place]
        if len(row) < 2:
            if token.value < FULL_ROW:
                yield Doubt(token, _PLACE, False)
        elif message.is_inside_row(place):
            if (len(row) if token.value == LAST else token.value) != _place_labelled(message, place):
                yield Doubt(token, _PLACE, token.value != HIDDEN)
        elif place < row[0]:
            tail = [each.kind for each in tokens[place + 1 : row[0]]]
            is_label = all(kind in _LABELLING for kind in tail)
            is_question = _asks_for_hidden(message, place) and not (is_label and Kind.COPULA in tail)
            if not (is_question or (is_label and token.value == 1)):
                yield Doubt(token, _PLACE, (is_label or Kind.PLACE in tail) and token.value != HIDDEN)
        else:
            labels_last = token.value in (LAST, len(row)) and place == row[-1] + 1 == len(tokens) - 1
            if not (labels_last or _asks_for_hidden(message, place)):
                yield Doubt(token, _PLACE, token.value < len(row))


def _asks_for_hidden(message: Message, place: int) -> bool:
    """As in "what is the last", "tell me the fifth" and "the fifth card?"."""
    tokens = message.tokens
    if tokens[place].value <= min(len(message.row), FULL_ROW):
        return False
    lead = (at(tokens, place - distance).kind for distance in range(1, 5))
    opener = next((kind for kind in lead if kind is Kind.ASKING or kind not in HARMLESS), None)
    ending = [each.word.key for each in tokens[place + 1 : place + 3] if each.kind is not Kind.NOUN]
    return opener is Kind.ASKING or ending == ["?"]


def _place_labelled(message: Message, place: int) -> int:
    """Between two cards, a label belongs to the one that no pause parts it from, or else to the next."""
    tokens, row = message.tokens, message.row
    passed = bisect(row, place)
    behind, ahead = (
        any(_PAUSE.search(token.word.before) or token.word.key in ("and", "then") for token in stretch)
        for stretch in (tokens[row[passed - 1] + 1 : place + 1], tokens[place + 1 : row[passed] + 1])
    )
    if behind != ahead:
        return passed + behind
    labels_follow_cards = tokens[-1].kind is Kind.PLACE and tokens[row[0] + 1].kind is Kind.PLACE
    return passed if labels_follow_cards and tokens[row[0] + 1].value == 1 else passed + 1


def doubtful_backs(message: Message) -> Iterator[Doubt]:
    """A back belongs in a row of three. The marks of "7C??" may be puzzlement, and "calm down" is talk."""
    tokens = message.tokens
    backs = places_of(tokens, Kind.BACK)
    for place in backs:
        token, previous = tokens[place], at(tokens, place - 1)
        ends_word = place > 0 and token.is_attached and (token.after or place == len(tokens) - 1)
        is_idiom = token.word.key == "down" and previous.kind is Kind.TALK and token.word.before == " "
        if (token.word.key == "?" and ends_word) or is_idiom or len(message.row) != SHORT_ROW:
            is_likelier = len(message.row) - len(backs) in (1, FULL_ROW)
            yield Doubt(token, MAY_CHANGE, False, [message.without(*backs)], is_likelier)
            return


def doubtful_tosses(message: Message) -> Iterator[Doubt]:
    """The "head" of "in my head" is no toss, nor the "cara," with which a Brazilian opens a sentence."""
    for place in places_of(message.tokens, Kind.TOSS)[:1]:
        word, (before, after) = message.tokens[place].word, neighbours(message.tokens, place)
        is_call = word.key == "cara" and place == 0 and "," in word.after
        in_talk = before.kind in (Kind.TALK, Kind.ASIDE, Kind.LINK) or after.kind is Kind.TALK
        if word.key not in ("heads", "tails") and (is_call or in_talk):
            yield Doubt(message.tokens[place], MAY_CHANGE, False, [message.reading()[:-1]])
