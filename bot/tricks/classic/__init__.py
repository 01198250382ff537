"""Fitch Cheney's five cards."""

from bot.tricks.classic.trick import Classic

__all__ = ["Classic"]
