"""The day's puzzle: what is secret in it, how it is stored, and an attempt at it."""

from dataclasses import dataclass, replace
from random import Random

from pydantic import TypeAdapter

from bot.games.attempts import HIT, MOST_ROWS, SUIT, Attempt, date_of
from bot.games.crack.state import DailyCrack
from bot.games.state import StoredCards
from engine import Card, Convention
from engine.cards import SUITS
from engine.puzzle import Setting, draw_puzzle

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


def start(host: int, stored: str, so_far: Attempt, rng: Random) -> DailyCrack:
    """An attempt outlives its game, which goes with its server, so its marks are played again."""
    puzzle = _JSON.validate_json(stored)
    state = DailyCrack(
        host=host,
        day=so_far.day,
        convention=puzzle.convention,
        solved=puzzle.solved,
        row=puzzle.asked[0],
        asked=puzzle.asked,
    )
    for mark in so_far.marks:
        state = replace(state, guesses={host: (_guess_earning(mark, *state.secret),)}).turned_over(rng)
    return replace(state, news="", last_guesses={})


def _guess_earning(mark: str, card: Card) -> Card:
    if mark == HIT:
        return card
    return Card(card.rank % 13 + 1, card.suit if mark == SUIT else SUITS[SUITS.index(card.suit) - 1])
