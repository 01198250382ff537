from engine.cards import Card


def codes(items):
    """A reading as text: "3C ? 5D", "59 87" or "3C 8H tails"."""
    return " ".join(
        item.code if isinstance(item, Card) else "?" if item is None else str(item) for item in items
    )
