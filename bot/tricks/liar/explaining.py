"""How a set of answers gave away a card and a lie."""

from collections.abc import Sequence

from bot.tricks.lesson import Explanation
from bot.tricks.piles import pattern_of
from bot.ui.formatting import code
from bot.ui.scenes import Chart
from bot.ui.translation import _, ngettext
from engine import Card
from engine.piles import Deal

_NEAREST = 5


def written(pattern: Sequence[int]) -> str:
    return " ".join(str(pile + 1) for pile in pattern)


def differences(one: Sequence[int], other: Sequence[int]) -> int:
    return sum(first != second for first, second in zip(one, other, strict=True))


def explain(deals: Sequence[Deal[Card]], answers: Sequence[int]) -> Explanation:
    patterns = {card: pattern_of(card, deals) for pile in deals[0] for card in pile}
    nearest = sorted(patterns, key=lambda card: (differences(patterns[card], answers), card))[:_NEAREST]
    lies, rival_lies = (differences(patterns[card], answers) for card in nearest[:2])
    steps = [
        _(
            "**The patterns.** Each card lies in its own pattern of piles, and any two patterns differ in "
            "at least three questions."
        ),
        _("**The answers** were piles {answers}.", answers=written(answers)),
        _closest(nearest[0], patterns[nearest[0]], answers),
    ]
    if lies <= 1:
        steps.append(
            ngettext(
                "**The others.** Any other card would take at least {count} lie, so it could only be {card}.",
                "**The others.** Any other card would take at least {count} lies, so it could only be "
                "{card}.",
                rival_lies,
                card=code(nearest[0]),
            )
        )
    rows = tuple(
        ((card,), written(patterns[card]), str(differences(patterns[card], answers))) for card in nearest
    )
    title = _("The answers were {answers}", answers=written(answers))
    return Explanation(
        tuple(steps),
        Chart(title, (_("Card"), _("Its piles"), _("Lies needed")), rows, 0 if lies <= 1 else None),
    )


def _closest(card: Card, pattern: Sequence[int], answers: Sequence[int]) -> str:
    untrue = [
        number for number, (said, true) in enumerate(zip(answers, pattern, strict=True), 1) if said != true
    ]
    facts = {"card": code(card), "pattern": written(pattern)}
    if not untrue:
        return _("**The match.** {card} lay in piles {pattern}: just the same, so there was no lie.", **facts)
    if len(untrue) == 1:
        return _(
            "**The match.** {card} lay in piles {pattern}. Only question {number} differs, so that was the "
            "lie.",
            number=untrue[0],
            **facts,
        )
    return _(
        "**No match.** Even the closest card, {card}, lay in piles {pattern}. That takes more than one lie.",
        **facts,
    )
