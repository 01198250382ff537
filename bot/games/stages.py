"""A programme, such as a class or a show, goes through stages, and in some of them it plays another game.

That game's moves and screens become the programme's own, under longer names.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from bot.commands.speech import Said
from bot.games.game import Move, Outcome, Turn
from bot.games.state import OPEN, OVER, Phase, State
from bot.ui.custom_ids import Action
from bot.ui.pieces import Pieces
from bot.ui.screens import Button, Form, Screen


@dataclass(frozen=True, kw_only=True)
class Programme(State):
    """It keeps each game that it plays in a field with that stage's name."""

    stopped: bool = False

    if TYPE_CHECKING:  # each programme stores one of its own stages

        @property
        def stage(self) -> Phase: ...

    @property
    def phase(self) -> Phase:
        return "stopped" if self.stopped else self.stage

    @property
    def paged(self) -> bool:
        return True

    @property
    def page(self) -> int:
        """Not the step, as a game within it may take many on one message."""
        return self.reposts

    def playing(self, game: State, stage: Phase | None = None) -> Self:
        """With the game of that stage changed, or else of this one."""
        changes: dict[str, Any] = {stage or self.stage: game}
        return replace(self, **changes)

    def next_page(self) -> Self:
        return self.moved_down().next_step()

    def moved_down(self) -> Self:
        """On a new message, though menus that are open still count."""
        return replace(self, reposts=self.reposts + 1)


P = TypeVar("P", bound=Programme)
G = TypeVar("G", bound=State)


@dataclass(frozen=True, kw_only=True)
class Part(Generic[P, G]):
    """A game as one stage of a programme."""

    stage: Phase
    offers: Sequence[Move[G]]  # the game's other buttons are left off its screens
    unlisted: Collection[Move[G]] = ()  # offered, but only where the programme puts their buttons
    unheard: Collection[Move[G]] = ()  # offered, but never made by a message
    lasting: Collection[Move[G]] = ()  # offered for good, on a board that others have followed
    admit: Callable[[P, Move[G], Turn], None] | None = None  # a rule, ahead of the move's own
    after: Callable[[P, Move[G], Turn, Outcome], Outcome] | None = None  # given the state before the move

    @cached_property
    def moves(self) -> dict[str, Move[P]]:
        """The programme's, by the names that the game has for them."""
        return {move.name: self._adopted(move) for move in self.offers}

    def game(self, state: P) -> G:
        game: G = getattr(state, self.stage)
        return replace(game, patter=state.patter)

    def button(self, label: str, move: Action, arg: str = "") -> Button:
        return Button(label, self.moves[move.name], arg)

    def screen(self, screen: Screen) -> Screen:
        """One of the game's, with the programme's buttons."""
        listed = self.moves.keys() - {move.name for move in self.unlisted}
        lasting = {move.name for move in self.lasting}

        def kept(line: Sequence[Button]) -> list[Button]:
            return [
                replace(button, action=self.moves[name], lasting=name in lasting)
                for button in line
                if button.action.scope is None and (name := button.action.name) in listed
            ]

        controls = (kept(line) for line in screen.controls if isinstance(line, Sequence))
        return replace(screen, controls=list(filter(None, controls)))

    def apply(self, move: Callable[[G, Turn], Outcome], state: P, turn: Turn) -> Outcome:
        """The programme takes a step, or a new message, whenever the game does."""
        before = self.game(state)
        outcome = move(before, turn)
        after = outcome.state
        assert isinstance(after, type(before))
        if after.step != before.step:
            state = state.next_page() if after.page != before.page else state.next_step()
        return replace(
            outcome,
            state=state if after is before else state.playing(after, self.stage),
            reply=self._reply(outcome.reply),
            announcement=outcome.announcement and self.screen(outcome.announcement),
        )

    def _reply(self, reply: Screen | Form | None) -> Screen | Form | None:
        if isinstance(reply, Form):
            return replace(reply, action=self.moves[reply.action.name])
        return reply and self.screen(reply)

    def _adopted(self, move: Move[G]) -> Move[P]:
        def apply(state: P, turn: Turn) -> Outcome:
            outcome = self.apply(move.play, state, turn)
            return self.after(state, move, turn, outcome) if self.after else outcome

        def by(state: P, turn: Turn) -> None:
            if self.admit:
                self.admit(state, move, turn)
            move.by(self.game(state), turn)

        def hears(state: P, said: Said) -> bool:
            game = self.game(state)
            return bool(move.hears and game.phase in move.phases and move.hears(game, said))

        def in_public(state: P) -> Screen:
            assert move.in_public
            return self.screen(move.in_public(self.game(state)))

        def tapped(state: P, arg: str) -> Pieces | None:
            assert move.tapped
            return move.tapped(self.game(state), arg)

        adopted: Move[Any] = move
        return replace(
            adopted,
            name=f"{self.stage}_{move.name}",
            apply=apply,
            by=by,
            phases=(*OPEN, *OVER) if move in self.lasting else [self.stage],
            any_step=move.any_step or move in self.lasting,
            hears=None if move in self.unheard else hears,
            in_public=in_public if move.in_public else None,
            tapped=tapped if move.tapped else None,
            form=self._adopted(move.form) if isinstance(move.form, Move) else None,
        )
