"""What a person's input can get wrong. Every message is plain text, fit to show them."""

QUOTE_LIMIT = 24
_QUOTE_MARKS = str.maketrans("“”`", '""\'')


class TrickError(ValueError):
    """The base of every error that a person's input can cause.

    `str(error)` is English. `template` and `facts` let a caller say the same in another language.
    """

    def __init__(self, *args: object, **facts: object) -> None:
        self.template = str(args[0]) if args else ""
        self.facts = facts
        super().__init__(*((self.template.format(**facts),) if facts else args))


class NotationError(TrickError):
    """The text does not read as cards."""


class RepeatError(TrickError):
    """A card appears twice."""


class CountError(TrickError):
    """There are too few or too many cards."""


class ImpossibleRowError(TrickError):
    """No assistant would lay this row."""


def quote(typed: str) -> str:
    """A person's text for a message: short, on one line, and unable to close its own quotes."""
    shown = "".join(char for char in " ".join(typed.split()) if char.isprintable())
    if len(shown) > QUOTE_LIMIT:
        shown = shown[: QUOTE_LIMIT - 1] + "…"
    return f"“{shown.translate(_QUOTE_MARKS)}”"
