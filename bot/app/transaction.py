"""One game between a load and a save: plays moves on it, and works out what each must show."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from bot.app.requests import Caller
from bot.app.responses import Board, Response, board_screen, scoped
from bot.games import GAMES
from bot.games.game import Move, Outcome, Stale, Turn
from bot.games.scores import Score
from bot.games.state import State
from bot.store.games import Change, Record
from bot.ui.screens import Button, Screen, refusal_screen
from bot.ui.translation import _
from engine import Convention, TrickError


@dataclass(frozen=True)
class Play:
    caller: Caller
    move: Move[Any]
    arg: str = ""
    text: str = ""
    step: int | None = None  # of the button; None if no button was pressed
    pressed: int | None = None  # the public message that the button is on


@dataclass(frozen=True)
class BoardPosted:
    page: int
    message: int


@dataclass(frozen=True)
class ForgetPlayer:
    user: int


Event = Play | BoardPosted | ForgetPlayer


def state_of(record: Record) -> State:
    state: State = GAMES[record.kind].state.from_json(record.state)
    return state


class Transaction:
    def __init__(self, record: Record, state: State, rng: Random) -> None:
        self.state = state
        self.conventions: Mapping[int, Convention] = {}
        self._private = GAMES[record.kind].private
        self._record = record
        self._loaded = state
        self._rng = rng
        self._message = record.message
        self._touched = record.touched
        self._scores: list[Score] = []
        self._sequels: list[Transaction] = []
        self._boards: dict[int, Board] = {}

    @classmethod
    def new(cls, state: State, caller: Caller, rng: Random) -> Self:
        # A random id is never reused, so an old button can never reach a new game.
        game, place = rng.getrandbits(60), (caller.guild, caller.channel)
        return cls(
            Record(game, state.kind, *place, state.host, None, True, None, caller.now, 0, ""), state, rng
        )

    def opening(self) -> Response:
        return Response(self._screen()) if self._private else Response(board=self._board(self.state))

    def apply(self, event: Event) -> Response:
        match event:
            case Play():
                return self._play(event)
            case BoardPosted(page, message) if page == self.state.page:
                self._message = message
            case ForgetPlayer(user):
                self.state = self.state.without(user)
        return Response()

    def changes(self) -> list[Change]:
        sequels = [change for sequel in self._sequels for change in sequel.changes()]
        record, state = self._record, self.state
        if record.version and state is self._loaded and self._message == record.message:
            return sequels
        before, after = self._loaded.players if record.version else set(), state.players
        record = record._replace(
            message=self._message,
            open=not state.over,
            guarded_row=state.guarded_row,
            touched=self._touched,
            version=record.version + 1,
            state=state.to_json(),
        )
        return [Change(record, after - before, before - after, self._scores), *sequels]

    def _play(self, play: Play) -> Response:
        caller, on_step = play.caller, play.step in (None, self.state.step)
        if self._message is None and (on_step or not self.state.paged):
            self._message = play.pressed  # posted, but the bot stopped before it could note where
        if not (on_step or play.move.any_step):
            return self._stale(play)
        turn = Turn(
            caller.user,
            caller.now,
            self._rng,
            play.arg,
            play.text,
            caller.moderator,
            self._record.guild,
            self.conventions,
        )
        try:
            return self._take(play.move.play(self.state, turn), caller)
        except Stale:
            return self._stale(play)
        except TrickError as error:
            again = [Button(_("Try again"), play.move.form, style="primary")] if play.move.form else []
            return Response(
                scoped(refusal_screen(error, *again), self._record.id, self.state), rejected=bool(again)
            )

    def _take(self, outcome: Outcome, caller: Caller) -> Response:
        before, self.state = self.state, outcome.state
        self._scores += outcome.scores
        self._touched = caller.now
        if self._private:
            return Response(self._screen(), replaces=True)
        board, earlier = None, None
        if self.state.page != before.page:
            earlier = self._retire(before)
        # A board that failed to post is posted by whatever move comes next.
        if self._message is None or (self.state is not before and not outcome.same_board):
            board = self._board(self.state)
            board.notify += outcome.notify
        if outcome.sequel:
            self._sequels.append(Transaction.new(outcome.sequel, caller, self._rng))
            board, earlier = self._sequels[-1].opening().board, board
        reply = scoped(outcome.reply, self._record.id, self.state) if outcome.reply else None
        return Response(reply, outcome.replaces, outcome.announcement, board, earlier)

    def _stale(self, play: Play) -> Response:
        """Redraw, as the press may have come from a board whose last edit was lost."""
        if self._private:
            return Response(self._screen(), replaces=True)
        on_board = play.pressed is not None and play.pressed == self._message
        moved_on = Screen(_("That moment has passed. The game's newest message shows where it stands."))
        return Response(None if on_board else moved_on, board=self._board(self.state))

    def _board(self, state: State) -> Board:
        """One `Board` for each page, however many moves touch it, showing the last of them."""
        board = self._boards.setdefault(state.page, Board(self._record.id, state, None))
        board.state, board.message = state, self._message
        return board

    def _retire(self, before: State) -> Board:
        board = self._board(before)
        board.followed_by, self._message = self.state, None
        return board

    def _screen(self) -> Screen:
        return board_screen(self._record.id, self.state)
