"""A message as tokens: which are its cards, numbers and backs, and which question marks are only that."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from engine.cards import TOSSES
from engine.notation.letters import with_own_letters
from engine.notation.lists import without_list_numbers
from engine.notation.parser import join_cards, tokenise
from engine.notation.scanner import Word, scan
from engine.notation.slips import find_slips
from engine.notation.tokens import FULL_ROW, IN_ROW, SHORT_ROW, Item, Token, at, places_of
from engine.notation.vocabulary import Kind, Vocabulary, vocabularies_of

Reading = tuple[Item, ...]

_DIGITS = re.compile("[0-9]+")


class Message(NamedTuple):
    words: Sequence[Word]
    tokens: Sequence[Token]
    vocabularies: Sequence[Vocabulary]
    row: Sequence[int]  # the places of its cards, numbers and backs
    slips: Sequence[int]

    def reading(self, row: Sequence[int] | None = None) -> Reading:
        """The row as typed, or as given, and then the toss."""
        places = (*(self.row if row is None else row), *places_of(self.tokens, Kind.TOSS)[:1])
        return tuple(_item(self.tokens[place]) for place in places)

    def without(self, *places: int) -> Reading:
        dropped = set(places)
        return self.reading([place for place in self.row if place not in dropped])

    def is_inside_row(self, place: int) -> bool:
        return bool(self.row) and self.row[0] < place < self.row[-1]


def understand(text: str, languages: Collection[str]) -> Message:
    words = scan(text)
    vocabularies = vocabularies_of(words, languages)
    tokens = with_own_letters(join_cards(tokenise(words, vocabularies)), vocabularies)
    slips = find_slips(tokens, vocabularies)
    numbers = sum(bool(_DIGITS.fullmatch(token.word.text)) for token in tokens)
    if numbers > len(slips) and not places_of(tokens, Kind.CARD):
        tokens, slips = _with_numbers(tokens), []
    tokens = _with_backs(tokens, faces=sorted({*places_of(tokens, Kind.CARD), *slips}))
    return Message(words, tokens, vocabularies, places_of(tokens, *IN_ROW), slips)


def _item(token: Token) -> Item:
    if token.kind is Kind.TOSS:
        return TOSSES[token.value - 1]
    if token.kind is Kind.NUMBER:
        return int(token.word.text)
    return token.card if token.kind is Kind.CARD else None


def _with_numbers(tokens: Sequence[Token]) -> list[Token]:
    """Numbers come with no toss and no back, so the "pile" of "pile 2" is only a word."""
    kinds = {Kind.TOSS: Kind.UNKNOWN, Kind.BACK: Kind.UNKNOWN, Kind.QUESTION_MARK: Kind.PUNCTUATION}
    return [
        Token(Kind.NUMBER, token.word)
        if _DIGITS.fullmatch(token.word.text)
        else token._replace(kind=kinds.get(token.kind, token.kind))
        for token in without_list_numbers(tokens, bare=False)
    ]


def _with_backs(tokens: Sequence[Token], faces: Sequence[int]) -> list[Token]:
    """A question mark is a back where it completes a row of three, or stands alone between cards."""
    backs, marks = places_of(tokens, Kind.BACK), list(_free_marks(tokens))
    spare = len(faces) + len(backs) + len(marks) - SHORT_ROW
    if spare == 1 and len(marks) > 1 and faces and marks[0] < faces[-1] < marks[-1]:
        marks.pop()  # "3C ? 5D?"
    elif spare or _is_a_guess(tokens, faces, marks):
        marks = [
            mark for mark in marks if faces and faces[0] < mark < faces[-1] and not tokens[mark].is_attached
        ]
    kinds = dict.fromkeys(places_of(tokens, Kind.QUESTION_MARK), Kind.PUNCTUATION)
    kinds |= dict.fromkeys(marks, Kind.BACK)
    if len(faces) == FULL_ROW and len(backs) == 1 and backs[0] > faces[-1]:
        # It stands for the hidden card, unless it is a bare "down", which may be the direction of counting.
        kinds[backs[0]] = Kind.CONVENTION if tokens[backs[0]].word.key == "down" else Kind.PUNCTUATION
    return [
        token._replace(kind=kinds[place]) if place in kinds else token for place, token in enumerate(tokens)
    ]


def _is_a_guess(tokens: Sequence[Token], faces: Sequence[int], marks: Sequence[int]) -> bool:
    """As in "is it 7C??"."""
    follows_talk = len(faces) == 1 and at(tokens, faces[0] - 1).kind in (Kind.ASIDE, Kind.COPULA, Kind.JOINER)
    return follows_talk and list(marks) == [faces[0] + 1, faces[0] + 2] and tokens[marks[1]].is_attached


def _free_marks(tokens: Sequence[Token]) -> Iterator[int]:
    """The question marks that end no sentence."""
    ends_sentence = False
    for place in places_of(tokens, Kind.QUESTION_MARK):
        previous, is_attached = at(tokens, place - 1), tokens[place].is_attached
        if previous.kind is Kind.QUESTION_MARK:
            ends_sentence = ends_sentence and is_attached
        elif previous.kind in (Kind.CARD, Kind.EDGE) or previous.word.key == "🂠":
            ends_sentence = False
        else:
            ends_sentence = is_attached or (place == len(tokens) - 1 and previous.kind is not Kind.JOINER)
        if not ends_sentence:
            yield place
