"""One game between a load and a save: plays moves on it, and works out what each must show."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import Self, TypeVar

from bot.app.requests import Board, Caller, Press, Response
from bot.games import GAMES
from bot.games.protocol import Move, Outcome, Stale, State
from bot.games.scores import Score
from bot.store.games import Change, Record
from bot.ui.screens import Button, Form, Scope, Screen, refusal_screen
from engine import Convention, TrickError

Shown = TypeVar("Shown", bound=Screen | Form)

MOVED_ON = "That moment has passed. The game's newest message shows where it stands."


def state_of(record: Record) -> State:
    state: State = GAMES[record.kind].state.model_validate_json(record.state)
    return state


def _page(state: State) -> int:
    return state.step if state.paged else 0


class Transaction:
    def __init__(self, record: Record, state: State, rng: Random) -> None:
        self.game = GAMES[record.kind]
        self.state = state
        self.conventions: Mapping[int, Convention] = {}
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
        return (
            Response(private=self._screen(self.state))
            if self.game.private
            else Response(board=self._board(self.state))
        )

    def press(self, caller: Caller, press: Press) -> Response:
        owner, action, arg = press.address
        on_step = owner.step == self.state.step
        if self._message is None and not press.in_private and (on_step or not self.state.paged):
            self._message = press.message  # posted, but the bot stopped before it could note where
        if action not in self.game.moves or not (on_step or action in self.game.any_step):
            return self._stale(press.message)
        return self.play(caller, action, arg, press.text, press.message)

    def play(
        self, caller: Caller, action: str, arg: str = "", text: str = "", on: int | None = None
    ) -> Response:
        move = Move(caller.user, action, arg, caller.now, self._rng, text, caller.moderator, self.conventions)
        try:
            outcome = self.game.moves[action](self.state, move)
        except Stale:
            return self._stale(on)
        except TrickError as error:
            return self._refusal(error, retry=self.game.forms.get(action))
        return self._apply(outcome, caller)

    def posted(self, page: int, message: int) -> None:
        if page == _page(self.state):
            self._message = message

    def forget(self, user: int) -> None:
        self.state = self.state.without(user)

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
            state=state.model_dump_json(),
        )
        return [Change(record, after - before, before - after, self._scores), *sequels]

    def _apply(self, outcome: Outcome, caller: Caller) -> Response:
        before, self.state = self.state, outcome.state
        self._scores += outcome.scores
        self._touched = caller.now
        if self.game.private:
            return Response(self._screen(self.state), replaces=True)
        board, earlier = None, None
        if _page(self.state) != _page(before):
            earlier = self._retire(before)
        # A board that failed to post is posted by whatever move comes next.
        if self._message is None or (self.state is not before and not outcome.backstage):
            board = self._board(self.state)
            board.calls += outcome.calls
        if outcome.sequel:
            self._sequels.append(Transaction.new(outcome.sequel, caller, self._rng))
            board, earlier = self._sequels[-1].opening().board, board
        reply = self._bound(outcome.reply, self.state) if outcome.reply else None
        return Response(reply, outcome.replaces, outcome.announcement, board, earlier)

    def _stale(self, pressed: int | None) -> Response:
        """Redraw, as the press may have come from a board whose last edit was lost."""
        if self.game.private:
            return Response(self._screen(self.state), replaces=True)
        on_board = pressed is not None and pressed == self._message
        return Response(None if on_board else Screen(MOVED_ON), board=self._board(self.state))

    def _refusal(self, error: TrickError, retry: str | None) -> Response:
        again = [Button("Try again", retry, style="primary")] if retry else []
        return Response(self._bound(refusal_screen(error, *again), self.state), rejected=bool(retry))

    def _board(self, state: State) -> Board:
        """One `Board` for each page, however many moves touch it, showing the last of them."""
        page, render = _page(state), partial(self._screen, state)
        board = self._boards.setdefault(page, Board(self._record.id, page, None, render))
        board.message, board.render = self._message, render
        return board

    def _retire(self, before: State) -> Board:
        board, still_open = self._board(before), not self.state.over
        board.render, board.current = lambda: self._screen(before).retired(still_open), False
        self._message = None
        return board

    def _screen(self, state: State) -> Screen:
        return self._bound(self.game.board(state), state)

    def _bound(self, shown: Shown, state: State) -> Shown:
        return replace(shown, owner=Scope(state.kind, self._record.id, state.step))
