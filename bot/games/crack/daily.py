"""The day's puzzle: what is secret in it, how it is stored, and an attempt at it."""

from dataclasses import dataclass
from random import Random

from pydantic import TypeAdapter

from bot.games.attempts import HIT, MOST_ROWS, Attempt, date_of
from bot.games.crack.state import MOST_SOLVED, DailyCrack
from bot.games.state import StoredCards
from bot.ui.custom_ids import Action, Scope
from bot.ui.screens import Button, Style
from bot.ui.translation import _
from engine import Convention
from engine.puzzle import Setting, draw_puzzle

PLAY = Action("play", Scope("puzzle"))

_FROM_MONDAY: tuple[tuple[Setting, ...], ...] = (
    ("base_slot",),
    ("base_slot", "direction"),
    ("base_slot", "direction", "order"),
    ("steps",),
    ("steps", "base_slot"),
    ("steps", "base_slot", "direction"),
    ("steps", "base_slot", "direction", "order"),
)


@dataclass(frozen=True)
class _Stored:
    """As with a state, a field may be added with a default."""

    convention: Convention
    solved: tuple[StoredCards, ...]
    asked: tuple[StoredCards, ...]


_JSON = TypeAdapter(_Stored)


def secret_on(day: int) -> tuple[Setting, ...]:
    return _FROM_MONDAY[date_of(day).weekday()]


def draw(day: int, rng: Random) -> str:
    """A new puzzle, as it is stored."""
    convention, *parts = draw_puzzle(secret_on(day), MOST_ROWS, rng)
    solved, asked = (tuple(row.shown for row in rows) for rows in parts)
    return _JSON.dump_json(_Stored(convention, solved, asked)).decode()


def start(host: int, stored: str, so_far: Attempt) -> DailyCrack:
    """An attempt outlives its game, which goes with its server, so it goes on from its marks."""
    puzzle, marks = _JSON.validate_json(stored), so_far.marks
    turned = len(marks)
    return DailyCrack(
        host=host,
        day=so_far.day,
        phase="revealed" if so_far.finished else "asking",
        convention=puzzle.convention,
        solved=(*puzzle.solved, *puzzle.asked[:turned])[-MOST_SOLVED:],
        row=puzzle.asked[turned - 1 if so_far.finished else turned],
        asked=puzzle.asked,
        turned=turned,
        marks=marks,
        runs={host: turned - len(marks.rstrip(HIT))} if marks else {},
        cracked=(host,) if so_far.cracked else (),
    )


def play_button(day: int, style: Style = "secondary") -> Button:
    """For a post, which stays in its channel long after its day."""
    return Button(_("Play"), PLAY, str(day), style)
