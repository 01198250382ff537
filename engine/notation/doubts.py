"""Every reason not to be sure of a reading. A word or sign is a doubt unless it is known to be harmless."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.errors import N_, NotationError, quote
from engine.notation.message import SHORT_ROW, Message, Reading, is_attached
from engine.notation.slips import is_near_code, may_be_a_card, not_a_card
from engine.notation.tokens import IN_ROW, PROSE, Token, at, neighbours, places_of
from engine.notation.vocabulary import HARMLESS, HIDDEN, LAST, Kind

MAY_CHANGE = N_(
    "{typed} may change the cards or their order, and I won't guess. Type only the cards, left to right."
)
FACE_DOWN = N_(
    "{typed} is a face-down card, and here I need to see every face. "
    "Type cards like “7C”, “10♥” or “queen of spades”."
)
_CONVENTION = N_("{typed} sounds like a convention, which I can't take from a sentence. Type only the cards.")
_PLACE = N_("{typed} may change the order, and I won't guess. Type the row from left to right.")
_MARK = N_("The mark beside {typed} may change the row, and I won't guess. Type only the cards.")
_STRUCK_OUT = N_(
    "{typed} is crossed out, so I can't tell whether it counts. Delete it, or type it without the “~~”."
)
_SHARED_SUIT = N_("{typed} could belong to the suit before it or after it. Give each card its own: “AS 4S”.")

_FACE_EMOJI = re.compile("(?!🙃)[😀-🙏🤐-🤯🥰-🥺🫠-🫨]")
_PAUSE = re.compile(r"[,;.\n]")
_BULLET_OR_QUOTE = re.compile(r"^ *(?:\*|>+) ", re.MULTILINE)
_PLAIN_GAP = re.compile(r"""[\s,;:.!¡¿&+#_`'"()\[\]{}•*-]*""")
_LINKING_GAP = re.compile(r"""[\s,;_`'"()\[\]*]*(?:[-=]*>|[/|\\])[\s_`'"()\[\]*]*""")
_NEGATION = re.compile(r"(?:^|\s)[!-]$")
_BACK_ARROW = re.compile("<[-=]+(?![-=>])")


class Doubt(NamedTuple):
    token: Token
    template: str | None  # None if the word may be a mistyped card
    is_grave: bool = True  # `parse_cards` skips the others
    readings: Sequence[Reading] = ()  # what else may be meant
    prefers_them: bool = False

    def error(self, message: Message) -> NotationError:
        if self.template is None:
            return not_a_card(self.token, message.vocabularies)
        return NotationError(self.template, typed=quote(self.token.word.typed))


def warning_words(message: Message) -> Iterator[Doubt]:
    reading, count = message.reading(), len(message.row)
    for place in places_of(message.tokens, Kind.REVERSAL, Kind.CHANGE, Kind.CONVENTION):
        token = message.tokens[place]
        if token.kind is Kind.REVERSAL:
            yield Doubt(token, MAY_CHANGE, readings=[reading[:count][::-1] + reading[count:]])
        elif token.kind is Kind.CONVENTION:
            yield Doubt(token, _CONVENTION)
        elif count > SHORT_ROW and message.row[-2] < place < message.row[-1]:  # "3D no wait 3H"
            yield Doubt(token, MAY_CHANGE, readings=[reading[: count - 2] + reading[count - 1 :]])
        else:
            yield Doubt(token, MAY_CHANGE)


def other_words(message: Message) -> Iterator[Doubt]:
    tokens = message.tokens
    for place, token in enumerate(tokens):
        if token.kind in (Kind.RANK, Kind.SUIT, Kind.OTHER_DECK, Kind.JOKER):
            yield Doubt(token, None)
        elif token.kind is Kind.UNKNOWN:
            if _FACE_EMOJI.fullmatch(token.word.text):
                yield Doubt(token, MAY_CHANGE, is_grave=False)
            elif may_be_a_card(token, message.vocabularies) and not _is_inside_talk(tokens, place):
                yield Doubt(token, None if token.word.key.isalnum() else MAY_CHANGE)
            else:
                yield Doubt(token, MAY_CHANGE, is_grave=message.is_among_cards(place) or not message.row)
        elif token.kind in HARMLESS and token.word.key != "?":
            if message.is_among_cards(place) and not _may_part_cards(tokens, place):
                yield Doubt(token, MAY_CHANGE)
            elif _stands_for_a_card(message, place):
                yield Doubt(token, None)


def _is_inside_talk(tokens: Sequence[Token], place: int) -> bool:
    """Away from the cards, the "cat" of "my cat drew" is a word."""
    word = tokens[place].word
    is_word = (
        word.typed.islower() and word.key.isalpha() and len(word.key) < 4 and re.search("[aeiouy]", word.key)
    )
    return bool(is_word) and not any(each.kind in IN_ROW for each in neighbours(tokens, place))


def _may_part_cards(tokens: Sequence[Token], place: int) -> bool:
    if tokens[place].kind is Kind.COPULA:
        return at(tokens, place - 1).kind in (Kind.PLACE, Kind.NOUN)
    return tokens[place].kind in (Kind.JOINER, Kind.NOUN)


def _stands_for_a_card(message: Message, place: int) -> bool:
    """Alone beside a row, "is" may be a slip for "KS", and a final "AND" for "AD"."""
    tokens, token = message.tokens, message.tokens[place]
    if len(message.row) < 2 or tokens[message.row[0]].kind is Kind.NUMBER or not is_near_code(token):
        return False
    if token.kind is Kind.JOINER:
        is_dangling = place == len(tokens) - 1 or (place == 0 and token.word.key == "and")
        return is_dangling and Kind.CARD in (at(tokens, place - 1).kind, at(tokens, place + 1).kind)
    if token.word.typed.isupper() and token.word.key not in ("ok", "xd"):
        return not any(each.kind in PROSE and each.word.typed.isupper() for each in neighbours(tokens, place))
    in_letters = any(tokens[each].spelling.suit in tuple("cdhs") for each in message.row)
    has_company = any(each.kind in PROSE for each in neighbours(tokens, place))
    return in_letters and len(token.word.key) == 2 and token.kind is not Kind.ASIDE and not has_company


def place_words(message: Message) -> Iterator[Doubt]:
    """Words such as "second" and "last" must agree with the typed order, or ask for the hidden card."""
    tokens, row = message.tokens, message.row
    labels = places_of(tokens, Kind.PLACE)
    for place in labels:
        if len(row) < 2:
            if tokens[place].value < len(("first", "second", "third", "fourth")):
                yield Doubt(tokens[place], _PLACE, is_grave=False)
        elif not _agrees(message, place, labels):
            # "last night I got", or "3C 8H KS 3D, I hid the fifth"
            names_hidden = tokens[place].value > len(row) and place > row[-1]
            in_passing = (
                place < row[0] and not _is_label(tokens[place + 1 : row[0]]) and labels[:2] == [place]
            )
            is_mild = names_hidden or in_passing or tokens[place].value == HIDDEN
            yield Doubt(tokens[place], _PLACE, is_grave=not is_mild)


def _is_label(tail: Sequence[Token]) -> bool:
    return all(token.kind in (Kind.NOUN, Kind.COPULA, Kind.JOINER) for token in tail)


def _agrees(message: Message, place: int, labels: Sequence[int]) -> bool:
    tokens, row = message.tokens, message.row
    value = tokens[place].value
    named = len(row) if value == LAST else value
    if place > row[-1]:
        is_last_label = named == len(row) and place == row[-1] + 1 and place == len(tokens) - 1
        return is_last_label or (value > len(row) and _is_asked_for(tokens, place))
    if place < row[0]:
        tail = tokens[place + 1 : row[0]]
        if value == 1:
            return _is_label(tail)
        is_statement = _is_label(tail) and any(token.kind is Kind.COPULA for token in tail)
        return value > len(row) and _is_asked_for(tokens, place) and not is_statement
    passed = sum(each < place for each in row)
    behind, ahead = tokens[row[passed - 1] + 1 : place + 1], tokens[place + 1 : row[passed] + 1]
    if _is_broken(behind) == _is_broken(ahead):
        labels_follow_cards = labels[-1] > row[-1] and labels[0] > row[0]
        return named == passed + (not labels_follow_cards)
    return named == passed + _is_broken(behind)


def _is_asked_for(tokens: Sequence[Token], place: int) -> bool:
    """As in "what is the last" and "tell me the fifth"."""
    for token in reversed(tokens[max(place - 4, 0) : place]):
        if token.kind is Kind.ASKING or token.kind not in HARMLESS:
            return token.kind is Kind.ASKING
    return at(tokens, place + 1).word.key == "?" or at(tokens, place + 2).word.key == "?"


def _is_broken(tokens: Sequence[Token]) -> bool:
    return any(_PAUSE.search(token.word.before) or token.word.key in ("and", "then") for token in tokens)


def marks(message: Message) -> Iterator[Doubt]:
    """Punctuation is harmless. An arrow or a slash is so only if it parts every card from the next."""
    words, tokens, row = message.words, message.tokens, message.row
    if not row:
        return
    gaps = [_BULLET_OR_QUOTE.sub("", gap).replace("||", "") for gap in ("\n" + words[0].before,)]
    gaps += [_BULLET_OR_QUOTE.sub("", "." + word.after)[1:].replace("||", "") for word in words]
    starts = {id(tokens[place].word) for place in row[1:]}
    links = [gap for word, gap in zip(words, gaps, strict=False) if id(word) in starts]
    is_chain = len(links) > 1 and all(map(_LINKING_GAP.fullmatch, links))
    stars = [len(run) for gap in gaps for run in re.findall(r"\*+", gap)]
    has_lone_star = stars[::2] != stars[1::2] or (len(row) > 1 and stars == [1, 1] and not _wraps(gaps))
    for word, gap in zip((*words, words[-1]), gaps, strict=True):
        is_link = is_chain and id(word) in starts and _LINKING_GAP.fullmatch(gap)
        is_starred = has_lone_star and "*" in gap
        if is_starred or not (is_link or _PLAIN_GAP.fullmatch(gap)) or _is_negation(gap):
            is_grave = len(row) > 1 and bool(_BACK_ARROW.search(gap) or (is_starred and stars == [1]))
            reading, count = message.reading(), len(row)
            if "<" in gap:
                others = [reading[:count][::-1] + reading[count:]]
            else:
                others = [reading[: count - 2] + reading[count - 1 :]] if is_starred and count > 4 else []
            yield Doubt(Token(Kind.UNKNOWN, word), _MARK, is_grave, others)
            if is_grave:
                return


def _wraps(gaps: Sequence[str]) -> bool:
    """Whether two asterisks are italics, and not two corrections."""
    opening, closing = ([gap for gap in gaps if "*" in gap] * 2)[:2]
    return opening.endswith("*") and closing.startswith("*")


def _is_negation(gap: str) -> bool:
    return gap.endswith((" !", "\n!"))


def struck_out(message: Message) -> Iterator[Doubt]:
    """`parse_cards` takes a line through everything as decoration."""
    struck, strokes = set(), 0
    for word in message.words:
        strokes += word.before.count("~~")
        if strokes % 2:
            struck.add(id(word))
    places = {place for place in message.row if id(message.tokens[place].word) in struck}
    if places:
        is_partial = len(places) < len(message.row)
        others = [message.reading(without=places)] if is_partial else []
        yield Doubt(message.tokens[min(places)], _STRUCK_OUT, is_partial, others, prefers_them=True)


def backs(message: Message) -> Iterator[Doubt]:
    """A back belongs in a row of three, and the marks of "7C??" and "???" may be only puzzlement."""
    tokens = message.tokens
    places = places_of(tokens, Kind.BACK)
    for place in places:
        token, previous = tokens[place], at(tokens, place - 1)
        is_mark = token.word.key == "?"
        ends_word = is_mark and is_attached(token) and place > 0 and (token.after or place == len(tokens) - 1)
        is_idiom = token.word.key == "down" and previous.kind is Kind.TALK and token.word.before == " "
        if ends_word or is_idiom or len(message.row) != SHORT_ROW:
            yield Doubt(token, MAY_CHANGE, False, [message.reading(without=places)], len(places) > 1)
            return


def tosses(message: Message) -> Iterator[Doubt]:
    """The "head" of "in my head" is no toss, nor the Brazilian's "cara," which opens a sentence."""
    tokens = message.tokens
    for place in places_of(tokens, Kind.TOSS)[:1]:
        token, before, after = tokens[place], at(tokens, place - 1), at(tokens, place + 1)
        is_called = place == 0 and token.word.key == "cara" and "," in token.after
        in_talk = before.kind is Kind.TALK or before.word.key == "my" or after.kind is Kind.TALK
        if token.word.key not in ("heads", "tails") and (is_called or in_talk):
            yield Doubt(token, MAY_CHANGE, False, [message.reading(without=[place])])


def shared_suits(message: Message) -> Iterator[Doubt]:
    """In a bridge hand such as "♠ A 4 ♥ - ♦ 9", the 4 is a spade, and there are no hearts."""
    cards = [token for token in message.tokens if token.kind is Kind.CARD]
    suits = "".join(token.card.suit for token in cards)
    if len(set(suits)) < len(suits):  # a bridge hand lists each suit once
        return
    for previous, card in pairwise(cards):
        turns = previous.spelling.suit_first and not card.spelling.suit_first and not card.is_linked
        if turns and (card.second_half or card.word is previous.word):
            is_void = ("-" in card.after or ":" in card.after) and "-" not in card.word.before
            is_parted = "\n" in card.word.after and "\n" not in card.word.before
            is_even = card.word is previous.word or card.word.before == card.word.after
            yield Doubt(card, _SHARED_SUIT, is_void or is_parted or (is_even and suits in ("SHDC", "CDHS")))
