"""The topics of /learn: one for each trick, and the two pile lessons."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.tricks import TRICKS, Trick, piles, trick_for
from bot.tricks.teaching import Page
from bot.ui.translation import N_, Message
from engine import Convention


@dataclass(frozen=True)
class Topic:
    key: str
    title: Message
    pages: Callable[[Convention], tuple[Page, ...]]


def _topic_of(trick: type[Trick]) -> Topic:
    return Topic(trick.key, trick.title, lambda convention: trick_for(trick.key, convention).lesson())


SANDWICH = Topic("sandwich", N_("The sandwich"), lambda _: piles.sandwich_lesson())
ANY_PLACE = Topic("piles", N_("Any place among 27"), lambda _: piles.position_lesson())
TOPICS = {topic.key: topic for topic in (*map(_topic_of, TRICKS.values()), SANDWICH, ANY_PLACE)}
