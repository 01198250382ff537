"""What a person's input can get wrong. Every message is plain text, fit to show them."""

QUOTE_LIMIT = 24
_QUOTE_MARKS = str.maketrans("“”`", '""\'')


def N_(template: str) -> str:
    """Marks a sentence for gettext's tools to extract. Whoever shows the error translates it."""
    return template


class TrickError(ValueError):
    """The base of every error that a person's input can cause.

    `str(error)` is English, and equals `template.format(**facts)`: translate the template to say the same
    in another language. A fact is a card, a number, or typed text that has been through `quote`.
    """

    def __init__(self, *args: object, **facts: object) -> None:
        super().__init__(*((str(args[0]).format(**facts),) if facts else args))
        # With no facts the message is plain text, in which a brace is only a brace.
        self.template = str(args[0]) if facts else str(self).replace("{", "{{").replace("}", "}}")
        self.facts = facts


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
