"""The pile tricks in words."""

from bot.tricks.piles.drills import Question, position_question, sandwich_question
from bot.tricks.piles.explaining import (
    explain,
    explain_crowd,
    explain_nothing_fits,
    pattern_of,
    pile_lines,
    replay,
)
from bot.tricks.piles.lessons import position_lesson, sandwich_lesson

__all__ = [
    "Question",
    "explain",
    "explain_crowd",
    "explain_nothing_fits",
    "pattern_of",
    "pile_lines",
    "position_lesson",
    "position_question",
    "replay",
    "sandwich_lesson",
    "sandwich_question",
]
