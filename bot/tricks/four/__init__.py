"""Four cards, of which three are laid, some face down."""

from bot.tricks.four.trick import Four

__all__ = ["Four"]
