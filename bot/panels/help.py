"""The one screen of help, with examples that work where it is asked for."""

from bot.app.requests import Caller
from bot.ui.pieces import BACK
from bot.ui.scenes import Row
from bot.ui.screens import Screen, start_button

_GAMES = (
    (
        start_button("Sandwich", "sandwich", style="primary"),
        start_button("Assistant", "assistant", style="primary"),
        start_button("Magician", "magician", style="primary"),
    ),
    (
        start_button("Sandwich for everyone", "sandwich", "everyone"),
        start_button("Show", "show"),
        start_button("Challenge", "challenge"),
    ),
    (start_button("Learn", "learn", style="success"), start_button("Practice", "practice", style="success")),
)
_HAND, _ROW = "3C 7C KS 3D 8H", "3C 8H KS 3D"


def help_screen(caller: Caller) -> Screen:
    lines = (
        "### Fifth Card",
        "- **Sandwich:** think of a card, and I find it. New here? Start with this.",
        "- **Assistant:** five cards in, four out, in an order that tells the fifth.",
        "- **Magician:** tell me those four, and I name the fifth.",
        "- **For a group:** I read every mind at once, stage a **Show**, or set a **Challenge**.",
        "- **Learn** the secrets, then **Practice** them.",
        "\nOr give me cards, a size or a harder trick:",
        f"`/assistant cards:{_HAND}`",
        f"`/magician cards:{_ROW}`",
        "`/sandwich size:27 position:20` · `/challenge trick:coin`",
        *_typing(caller),
        "-# Also `/convention`, `/stats`, `/leaderboard` and `/forget`.",
    )
    return Screen("\n".join(lines), rows=_GAMES)


def _typing(caller: Caller) -> list[str]:
    if caller.lead is None:
        return []
    if caller.lead.startswith("<@"):  # a mention works only outside inline code
        return [f"You can also mention me: {caller.lead}magician {_ROW}"]
    bare = f", or just cards: `{_ROW}`" if caller.bare_cards else ""
    return [f"You can also type `{caller.lead}sandwich` or `{caller.lead}assistant {_HAND}`{bare}"]


def welcome_screen() -> Screen:
    return Screen(
        "### Welcome to Fifth Card\nThis is the real bot, in a pretend Discord channel. "
        "Press **Sandwich**, think of a card, and I will find it.",
        Row(tuple(_ROW.split()), (BACK,)),
        f"Or type `{_ROW}` below, and I name the fifth card. `!assistant {_HAND}` and `!help` work too. "
        "To play in a group, change seats with **Viewing as**, at the top.",
        _GAMES,
    )
