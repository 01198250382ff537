"""The topics of /learn: one for each trick, and the two pile lessons."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.tricks import TRICKS, Trick, piles, trick_for
from bot.tricks.lesson import Page
from bot.tricks.liar import lesson as liar_lesson
from bot.ui.translation import N_, Message
from engine import Convention

_TRICK_ALIASES = {
    "classic": ("five", "5", "five-card", "cheney"),
    "four": ("4", "four-card"),
    "coin": ("toss",),
    "124": ("big", "numbers"),
}


@dataclass(frozen=True)
class Topic:
    key: str
    title: Message
    pages: Callable[[Convention], tuple[Page, ...]]
    aliases: tuple[str, ...] = ()  # what else people type for it, in lower case


def _topic_of(trick: type[Trick]) -> Topic:
    aliases = _TRICK_ALIASES.get(trick.key, ())
    return Topic(
        trick.key, trick.title, lambda convention: trick_for(trick.key, convention).lesson(), aliases
    )


SANDWICH = Topic("sandwich", N_("The sandwich"), lambda _: piles.sandwich_lesson(), ("nine", "9"))
ANY_PLACE = Topic(
    "piles",
    N_("Any place among 27"),
    lambda _: piles.position_lesson(),
    ("27", "21", "twenty-seven", "twenty-one", "position"),
)
LIAR = Topic("liar", N_("The liar"), lambda _: liar_lesson.pages(), ("lie", "liars", "hamming"))
TOPICS = {topic.key: topic for topic in (*map(_topic_of, TRICKS.values()), SANDWICH, ANY_PLACE, LIAR)}
