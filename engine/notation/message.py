"""A message as tokens: which are its cards, numbers and backs, and which question marks only end a question."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.cards import TOSSES
from engine.notation.lists import without_list_numbers
from engine.notation.parser import join_cards, tokenise
from engine.notation.scanner import Word, scan
from engine.notation.slips import find_slips
from engine.notation.tokens import IN_ROW, PROSE, Item, Token, at, places_of
from engine.notation.vocabulary import Kind, Vocabulary, vocabularies_of

FULL_ROW, SHORT_ROW = 4, 3  # of the five-card and the four-card trick

Reading = tuple[Item, ...]

_DIGITS = re.compile("[0-9]+")
_CLOSING_MARKS = "*_`|!)\"'"


class Message(NamedTuple):
    words: Sequence[Word]
    tokens: Sequence[Token]
    vocabularies: Sequence[Vocabulary]
    row: Sequence[int]  # the places of its cards, numbers and backs
    slips: Sequence[int]

    def reading(self, without: Collection[int] = ()) -> Reading:
        """The row as typed, and then the toss."""
        places = (*self.row, *places_of(self.tokens, Kind.TOSS)[:1])
        return tuple(_item(self.tokens[place]) for place in places if place not in without)

    def is_among_cards(self, place: int) -> bool:
        return bool(self.row) and self.row[0] < place < self.row[-1]


def understand(text: str, languages: Collection[str]) -> Message:
    words = scan(text)
    vocabularies = vocabularies_of(words, languages)
    unpaired = tokenise(words, vocabularies)
    tokens = join_cards(unpaired)
    slips = find_slips([_hide_back(token) for token in tokens], vocabularies)
    numbers = [token for token in tokens if _DIGITS.fullmatch(token.word.text)]
    if numbers and not places_of(tokens, Kind.CARD) and len(slips) < len(numbers):
        tokens, slips = _with_numbers(tokens), []
    tokens = _settle_backs(tokens)
    return Message(words, tokens, vocabularies, places_of(tokens, *IN_ROW), slips)


def _hide_back(token: Token) -> Token:
    """A back that is a word, such as "down", is no sign that the words beside it are cards."""
    return token._replace(kind=Kind.TALK) if token.kind is Kind.BACK and token.word.key.isalpha() else token


def _item(token: Token) -> Item:
    if token.kind is Kind.TOSS:
        return TOSSES[token.value - 1]
    if token.kind is Kind.NUMBER:
        return int(token.word.text)
    return token.card if token.kind is Kind.CARD else None


def _with_numbers(tokens: Sequence[Token]) -> list[Token]:
    """Numbers come with no toss and no back, so the "pile" of "pile 2" is only a word."""
    kinds = {Kind.TOSS: Kind.UNKNOWN, Kind.BACK: Kind.UNKNOWN, Kind.QUESTION_MARK: Kind.ASIDE}
    return [
        token._replace(
            kind=Kind.NUMBER if _DIGITS.fullmatch(token.word.text) else kinds.get(token.kind, token.kind)
        )
        for token in without_list_numbers(tokens, bare=False)
    ]


def _settle_backs(tokens: Sequence[Token]) -> list[Token]:
    """Makes each question mark a back or an aside, and drops the back that stands for a row's hidden card."""
    faces, backs = places_of(tokens, Kind.CARD), places_of(tokens, Kind.BACK)
    marks = _marks_for_backs(tokens, faces, len(backs))
    settled = [
        token._replace(kind=Kind.BACK if place in marks else Kind.ASIDE)
        if token.kind is Kind.QUESTION_MARK
        else token
        for place, token in enumerate(tokens)
    ]
    if len(faces) == FULL_ROW and len(backs) == 1 and backs[0] > faces[-1]:
        back = tokens[backs[0]]  # a bare "down" may be the direction of counting
        settled[backs[0]] = back._replace(kind=Kind.CONVENTION if back.word.key == "down" else Kind.ASIDE)
    return settled


def _marks_for_backs(tokens: Sequence[Token], faces: Sequence[int], backs: int) -> set[int]:
    marks: list[int] = []
    ends_sentence = False
    for place in places_of(tokens, Kind.QUESTION_MARK):
        previous = at(tokens, place - 1)
        if previous.kind is Kind.QUESTION_MARK:
            ends_sentence = ends_sentence and is_attached(tokens[place])
        else:
            is_last = place == len(tokens) - 1 and previous.kind is not Kind.JOINER
            ends_sentence = previous.kind in (*PROSE, Kind.TOSS) and (is_attached(tokens[place]) or is_last)
        if not ends_sentence:
            marks.append(place)
    spare = len(faces) + backs + len(marks) - SHORT_ROW
    if spare == 1 and marks[-1:] == [len(tokens) - 1] and len(faces) != 0 and marks[0] < faces[-1]:
        return set(marks[:-1])  # "3C ? 5D?"
    if spare == 0 and not (
        len(faces) == 1
        and faces[0] > 0
        and is_attached(at(tokens, len(tokens) - 1))
        and marks
        and marks[0] > faces[0]
        and not backs
    ):
        return set(marks)
    return {
        place
        for place in marks
        if faces and faces[0] < place < faces[-1] and " " in tokens[place].word.before
    }


def is_attached(token: Token) -> bool:
    return not token.word.before.strip(_CLOSING_MARKS)
