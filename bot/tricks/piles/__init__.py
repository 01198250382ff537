"""The pile tricks in words."""

from bot.tricks.piles.explaining import explain, explain_crowd, pile_lines
from bot.tricks.piles.lessons import position_lesson, sandwich_lesson

__all__ = ["explain", "explain_crowd", "pile_lines", "position_lesson", "sandwich_lesson"]
