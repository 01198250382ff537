"""Why three differences catch one lie, on nine cards."""

from bot.tricks.lesson import Page, Quiz, example_cards
from bot.tricks.liar.explaining import written
from bot.tricks.piles import pattern_of
from bot.ui.formatting import code, label, lines
from bot.ui.scenes import Chart
from bot.ui.translation import _
from engine import Card, LiarTrick

_CARDS = example_cards("AC 2H 3S 4D 5C 6H 7S 8D 9C")
_DEALS = LiarTrick().deals(_CARDS)


def _pattern(card: Card) -> str:
    return written(pattern_of(card, _DEALS))


def _chart(*cards: Card) -> Chart:
    header = (_("Card"), *(_("Q{number}", number=number) for number in range(1, len(_DEALS) + 1)))
    return Chart(
        _("Each card's pile, in each question"),
        header,
        tuple(((card,), *_pattern(card).split()) for card in cards),
    )


def _all_patterns() -> str:
    return " · ".join(f"{code(card)} {_pattern(card)}" for card in _CARDS)


def _with_a_lie(card: Card, question: int) -> str:
    return written([(pile + (asked == question)) % 3 for asked, pile in enumerate(pattern_of(card, _DEALS))])


def pages() -> tuple[Page, ...]:
    return _patterns(), _three_apart(), _catching(), _performing()


def _patterns() -> Page:
    explanation = _(
        "Give each of nine cards a pattern: the pile that it will lie in for each of four questions. Honest "
        "answers simply spell out a card's pattern."
    )
    return Page(
        _("A pattern for each card"),
        lines(explanation, _all_patterns()),
        _chart(*_CARDS),
        Quiz(
            _("An honest friend answers {answers}. Which is their card?", answers=_pattern(_CARDS[5])),
            tuple(map(label, _CARDS[3:7])),
            label(_CARDS[5]),
            _("Find the card whose piles are those four, in that order."),
        ),
    )


def _three_apart() -> Page:
    one, other = _CARDS[:2]
    return Page(
        _("Three differences"),
        _(
            "Any two patterns differ in **three** questions: compare {one}, {first}, with {other}, "
            "{second}. A lie changes just one answer, so it moves one step from the true card, and cannot "
            "get far enough to be mistaken for another.",
            one=code(one),
            first=_pattern(one),
            other=code(other),
            second=_pattern(other),
        ),
        _chart(one, other),
        Quiz(
            _(
                "After one lie, in at least how many questions do the answers still differ from every other "
                "card?"
            ),
            tuple("0123"),
            "2",
            _("There were three differences, and one lie can remove only one of them."),
        ),
    )


def _catching() -> Page:
    explanation = _(
        "So only the true card is within one answer of what you hear, and the answer that differs is the "
        "lie. With only two differences between patterns, a lie could land halfway between two cards."
    )
    return Page(
        _("Catch the lie"),
        lines(explanation, _all_patterns()),
        _chart(*_CARDS),
        Quiz(
            _("They answer {answers}. On which question did they lie?", answers=_with_a_lie(_CARDS[7], 2)),
            tuple("1234"),
            "3",
            _("Find the card that agrees with three of those four answers."),
        ),
    )


def _performing() -> Page:
    explanation = _(
        "This is a Hamming code, the kind that lets a computer mend a damaged message. Two lies beat it: "
        "among nine cards they always point at a wrong one. With four piles and five questions, it covers a "
        "whole deck."
    )
    with_a_friend = _(
        "**Astonish a friend.** Take these nine cards from a real deck, and for each question lay them in "
        "the piles that this table gives. Or let them type `/liar`, and leave the bookkeeping to me."
    )
    return Page(_("You have it"), lines(explanation + "\n", with_a_friend, _all_patterns()), _chart(*_CARDS))
