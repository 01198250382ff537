"""The games that a show is made of. None of them offers How?, as the host's notes do its work."""

from dataclasses import replace
from typing import Any

from bot.games.game import Move, Outcome, Turn
from bot.games.hidden_card import guessing, guiding, laying
from bot.games.hidden_card.seating import holder_of
from bot.games.hidden_card.state import HiddenCard
from bot.games.perform import pacing
from bot.games.perform.state import Performance
from bot.games.piles.crowd import moves as crowd
from bot.games.piles.crowd.state import Crowd
from bot.games.stages import Part
from bot.games.state import Phase

_ASKING = (crowd.ANSWER, crowd.AMEND, crowd.CATCH_UP, crowd.UNDO, crowd.START_OVER)
_AFTERWARDS = (crowd.MY_CARD, crowd.DISPUTE)
_CHOOSING = (laying.OPEN_FORM, laying.CHOOSE, laying.TAP, laying.DEAL)
_NAMING = (guiding.GUIDE, guessing.GUESS, guessing.PICK, guessing.TYPE)


def _after(before: Performance, move: Move[Any], turn: Turn, outcome: Outcome) -> Outcome:
    if move in _AFTERWARDS:
        return replace(outcome, state=before.still_here(turn.user))
    return pacing.after_a_press(before, turn, outcome)


def _only_the_magician_names(state: Performance, move: Move[Any], turn: Turn) -> None:
    """Or the guide would tell the audience the method."""
    if move in _NAMING and state.marvel.phase == "naming":
        holder_of("magician")(state.marvel, turn)


def _pile_trick(stage: Phase) -> Part[Performance, Crowd]:
    return Part(
        stage=stage,
        offers=(*_ASKING, *_AFTERWARDS),
        unheard=(crowd.DISPUTE,),  # a beat is no time for a menu in public
        lasting=_AFTERWARDS,
        after=_after,
    )


PILE_TRICKS = {part.stage: part for part in (_pile_trick("sandwich"), _pile_trick("liar"))}
MARVEL = Part[Performance, HiddenCard](
    stage="marvel", offers=(*_CHOOSING, *_NAMING), admit=_only_the_magician_names, after=_after
)
FINALE = Part[Performance, HiddenCard](stage="finale", offers=_NAMING, after=_after)

_PARTS: tuple[Part[Performance, Any], ...] = (*PILE_TRICKS.values(), MARVEL, FINALE)
MOVES = [move for part in _PARTS for move in part.moves.values()]
