"""Refuses a text that means its cards in another order, or other suits, than they read from left to right."""

import re
from collections.abc import Container, Sequence
from itertools import pairwise

from engine.errors import N_, NotationError, quote
from engine.notation import lexicon
from engine.notation.parser import Kind, Token

_PAUSE = re.compile(r"[,;.\n]")
_DASH = re.compile("[-‐‒–—―−]")
_BACK_ARROW = re.compile("<[-=]+(?![-=>])")
_LABEL_TAIL = re.compile("(?:(?:card|number|one|is|was|the) ?)*")


def require_places_in_order(tokens: Sequence[Token], items: Container[Kind]) -> None:
    """Words such as "second" and "last" are skipped only where they agree with the typed order."""
    spots = [spot for spot, token in enumerate(tokens) if token.kind in items]
    labels = [spot for spot, token in enumerate(tokens) if _place_named(token)]
    for spot in labels if len(spots) > 1 else ():
        if not _agrees(tokens, spot, spots, labels):
            raise NotationError(
                N_("{typed} may change the order, and I won't guess. Type the row from left to right."),
                typed=quote(tokens[spot].word.typed),
            )


def _place_named(token: Token) -> int | None:
    return next((lexicon.PLACES[word] for word in token.word.text.split() if word in lexicon.PLACES), None)


def _agrees(tokens: Sequence[Token], spot: int, spots: Sequence[int], labels: Sequence[int]) -> bool:
    named = _place_named(tokens[spot])
    place = len(spots) if named == lexicon.PLACES["last"] else named or 0
    passed = sum(each < spot for each in spots)
    if passed == len(spots):  # the last card, or a question about the hidden one
        return place >= len(spots)
    if passed == 0:
        alone = sum(each < spots[0] for each in labels) == 1
        return (
            place in (1, 5) or place > len(spots) or (alone and not _labels_first(tokens[: spots[0]], spot))
        )
    behind, ahead = tokens[spots[passed - 1] : spot + 1], tokens[spot : spots[passed] + 1]
    if _is_broken(behind) == _is_broken(ahead):
        labels_follow_cards = labels[-1] > spots[-1] and labels[0] > spots[0]
        return place == passed + 1 or (labels_follow_cards and place == passed)
    return place == passed + _is_broken(behind)


def _labels_first(lead: Sequence[Token], spot: int) -> bool:
    """True of "the last card is", but not of "last night I got" or "guess the last card:"."""
    asks = any(token.word.text in lexicon.ASKING_WORDS for token in lead[:spot])
    return not asks and bool(_LABEL_TAIL.fullmatch(" ".join(token.word.text for token in lead[spot + 1 :])))


def _is_broken(tokens: Sequence[Token]) -> bool:
    return any(_PAUSE.search(token.word.before) or token.word.text in ("and", "then") for token in tokens[1:])


def require_no_marks_of_change(tokens: Sequence[Token]) -> None:
    """Arrows that point back, and the lone asterisk with which chat corrects itself: "3D *3H"."""
    words = [token.word for token in tokens if token.kind is Kind.CARD]
    marks = "".join(token.word.before for token in tokens) + "".join(
        token.word.after for token in tokens[-1:]
    )
    for word in words[1:]:
        starred = word.before.endswith("*") or word.after.startswith("*")
        if _BACK_ARROW.search(word.before) or (starred and marks.count("*") == 1 and len(words) > 2):
            raise NotationError(
                N_("The mark beside {typed} may change the row, and I won't guess. Type only the cards."),
                typed=quote(word.typed),
            )


def require_no_shared_suit(tokens: Sequence[Token]) -> None:
    """In a bridge hand such as "♠ A 4 ♥ - ♦ 9", the 4 is a spade, and there are no hearts."""
    cards = [token for token in tokens if token.kind is Kind.CARD]
    suits = "".join(card.suit for card in cards)
    if len(set(suits)) < len(suits):  # a bridge hand lists each suit once
        return
    for previous, card in pairwise(cards):
        if previous.suit_first and not card.suit_first and _may_precede_a_void(previous, card, suits):
            raise NotationError(
                N_(
                    "{typed} could belong to the suit before it or after it. Give each card its own: “AS 4S”."
                ),
                typed=quote(card.word.typed),
            )


def _may_precede_a_void(previous: Token, card: Token, suits: str) -> bool:
    if card.word is previous.word:
        return bool(_DASH.search(card.word.after)) or suits == "SHDC"
    suit = card.second_half
    if suit is None or card.with_of or _DASH.search(card.word.before):
        return False
    marked = _DASH.search(suit.after) or ":" in suit.after
    parted = "\n" in suit.before and "\n" not in card.word.before
    return bool(marked or parted or (suits in ("SHDC", "CDHS") and card.word.before == suit.before))
