"""One game between a load and a save: plays moves on it, and works out what each must show."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Self

from bot.app.requests import Caller
from bot.app.responses import Board, Response, Shown, board_screen, scoped
from bot.app.running.events import AskAgain, BoardShown, Event, ForgetPlayer, InView, Play, SitOut, TimeUp
from bot.games import GAMES
from bot.games.game import Outcome, Stale, Turn
from bot.games.scores import Result
from bot.games.state import State
from bot.store.games import Change, Record
from bot.ui.screens import Button, Screen
from bot.ui.translation import _, speaking
from engine import Convention, TrickError


def state_of(record: Record) -> State:
    state: State = GAMES[record.kind].state.from_json(record.state)
    return state


class Transaction:
    def __init__(self, record: Record, state: State, rng: Random, *scores: Result) -> None:
        self.state = state
        self.conventions: Mapping[int, Convention] = {}
        self._game = GAMES[record.kind]
        self._record = record
        self._loaded = state
        self._rng = rng
        self._message = record.message
        self._touched = record.touched
        self._scores = list(scores)
        self._sequels: list[Transaction] = []
        self._boards: dict[int, Board] = {}

    @classmethod
    def new(cls, state: State, caller: Caller, rng: Random, *scores: Result) -> Self:
        # A random id is never reused, so an old button can never reach a new game.
        game, place = rng.getrandbits(60), (caller.guild, caller.channel)
        state = replace(
            state,
            patter=game % 1000,
            language=caller.public_language,
            shown_at=None,
        )
        return cls(
            Record(game, state.kind, *place, state.host, None, True, None, caller.now, 0, ""),
            state,
            rng,
            *scores,
        )

    def opening(self) -> Response:
        return self._question() if self._game.private else Response(board=self._board(self.state))

    def apply(self, event: Event) -> Response:
        match event:
            case Play():
                # What a message gets back is public, and so in the game's language.
                is_public = event.typed and not self._game.private
                with speaking(self.state.language if is_public else event.caller.language):
                    return self._play(event)
            case BoardShown(page, step, message, now):
                if page == self.state.page:
                    self._note_board(message, now, is_current=step == self.state.step)
                return Response()
            case InView(step, since):
                if step == self.state.step and (since is None) != (self.state.shown_at is None):
                    self.state = replace(self.state, shown_at=since)
                return Response()
            case AskAgain(note, offers):
                return self._ask_again(note, *offers)
            case SitOut(user, row):
                before, self.state = self._screen(), self.state.sitting_out(user, row)
                return Response(others=() if self._screen() == before else (self._board(self.state),))
            case TimeUp(now, can_post):
                return self._time_up(now, can_post)
            case ForgetPlayer(user):
                return self._forget(user)

    def changes(self) -> list[Change]:
        sequels = [change for sequel in self._sequels for change in sequel.changes()]
        record, state = self._record, self.state
        if record.version and state is self._loaded and self._message == record.message:
            return sequels
        before, after = self._loaded.mentioned if record.version else set(), state.mentioned
        record = record._replace(
            message=self._message,
            open=not state.over,
            guarded_row=state.guarded_row,
            touched=self._touched,
            version=record.version + 1,
            state=state.to_json(),
            due=state.due,
        )
        return [Change(record, after - before, before - after, self._scores), *sequels]

    def _note_board(self, message: int, now: float, is_current: bool) -> None:
        if is_current and (self.state.shown_at is None or message != self._message):
            self.state = self.state.shown(message, now)
        self._message = message

    def _is_due(self, now: float) -> bool:
        return self.state.due is not None and self.state.due <= now

    def _time_up(self, now: float, can_post: bool) -> Response:
        """A game stays due until its new board has been shown, so this may come more than once."""
        if not self._is_due(now):
            return Response()
        if not can_post:
            self._do_without_the_clock(now)
            return Response()
        before, notify = self.state, self._run_out(now)
        is_on_a_new_page = self.state.page != before.page
        earlier = [self._retire(before)] if is_on_a_new_page else self._earlier_boards(but=self._message)
        board = self._board(self.state)
        board.notify += notify
        return Response(board=board, others=tuple(earlier))

    def _run_out(self, now: float) -> tuple[int, ...]:
        """Returns whom the next board pings."""
        before = self.state
        if before.over or not self._game.time_up:
            return ()
        # A game ends when it was due, but one that goes on has its time from now.
        at = now if self._game.by_hand else before.due or now
        outcome = self._game.time_up(before, Turn(before.host, at, self._rng, guild=self._record.guild))
        self.state = outcome.state
        self._scores += outcome.scores
        if self.state.step != before.step:
            self._touched = now
        return outcome.notify

    def _do_without_the_clock(self, now: float) -> None:
        if self._game.by_hand:
            self.state = self._game.by_hand(self.state)
        else:
            self._close_in_place(now)
            self.state = replace(self.state, shown_at=now)  # the result is left to the next press

    def _close_in_place(self, now: float) -> None:
        """Without a new message the result takes the board's place, so any press on it shows the result."""
        step = self.state.step
        self._run_out(now)
        self.state = replace(self.state, step=step)

    def _play(self, play: Play) -> Response:
        has_ended = self._is_due(play.caller.now) and not self._game.by_hand
        if has_ended and not self.state.over:  # the clock has not come round yet
            self._close_in_place(play.caller.now)
        caller, on_step = play.caller, play.step in (None, self.state.step)
        if play.pressed and self._message is None and on_step and not self._game.private:
            self._note_board(play.pressed, caller.now, True)  # the bot stopped before it could note where
        if not (on_step or play.move.any_step):
            return self._stale(play)
        if self._answers_an_unseen_board(play):
            return self._ask_again(
                _("That was not counted, as this question was not in front of you. Answer it now.")
            )
        try:
            return self._take(play.move.play(self.state, self._turn(play)), play)
        except Stale:
            return self._stale(play)
        except TrickError as error:
            return Response(self._scoped(play.move.refused(error)), rejected=True)

    def _turn(self, play: Play) -> Turn:
        return Turn(
            play.caller.user,
            play.caller.now,
            self._rng,
            arg=play.arg,
            said=play.said,
            pieces=play.pieces,
            trick=play.trick,
            moderator=play.caller.moderator,
            guild=self._record.guild,
            conventions=self.conventions,
        )

    def _answers_an_unseen_board(self, play: Play) -> bool:
        if play.seen_at is None or self.state.over:
            return False
        return self.state.shown_at is None or play.seen_at < self.state.shown_at

    def _ask_again(self, note: str, *offers: Button) -> Response:
        if self._game.private:
            return self._question(note)
        if self.state.paged:  # or each late member of a crowd would get a message of their own
            return Response(board=self._board(self.state), paced=self._message is not None)
        earlier = [self._move_down(self.state)] if self._message else []
        board = self._board(self.state)
        board.note, board.offers = note, offers
        return Response(board=board, others=tuple(earlier))

    def _take(self, outcome: Outcome, play: Play) -> Response:
        before, self.state = self.state, outcome.state
        self._scores += outcome.scores
        self._touched = play.caller.now
        if self._game.private:
            return Response(
                self._scoped(outcome.reply or self._screen()), True, outcome.announcement, asks=True
            )
        on_board = play.pressed is not None and play.pressed == self._message
        board, others = None, self._leave_behind(before, on_board)
        # A board that failed to post is posted by whatever move comes next.
        if self._message is None or (self.state is not before and not outcome.same_board):
            board = self._board(self.state)
            board.notify += outcome.notify
        if outcome.sequel:
            self._sequels.append(
                Transaction.new(
                    outcome.sequel, replace(play.caller, server_language=self.state.language), self._rng
                )
            )
            board, others = self._sequels[-1].opening().board, [board] if board else []
        reply, replaces = outcome.reply, outcome.replaces
        if play.move.form and not (on_board or play.typed):  # a second try, opened from its error
            reply, replaces = reply or Screen(_("I have them. See below!")), True
        return Response(
            self._scoped(reply) if reply else None,
            replaces,
            self._scoped(outcome.announcement) if outcome.announcement else None,
            board,
            paced=bool(board and board.message and (reply or outcome.paced or not on_board)),
            others=tuple(others),
        )

    def _leave_behind(self, before: State, on_board: bool) -> list[Board]:
        """A new step appears where its player is looking: on the board that they pressed, or else below."""
        if self.state.page != before.page:
            retired = self._retire(before)
            return [retired, *self._finished_boards(but=retired.message)]
        return [self._move_down(before)] if self.state.step != before.step and not on_board else []

    def _finished_boards(self, but: int | None) -> list[Board]:
        return self._earlier_boards(but) if self.state.phase == "stopped" else []

    def _earlier_boards(self, but: int | None) -> list[Board]:
        return [
            Board(self._record.id, self._record.channel, state, message, followed_by=self.state)
            for message, state in self.state.earlier_boards().items()
            if message != but
        ]

    def _stale(self, play: Play) -> Response:
        """Redraw, as the press may have come from a board whose last edit was lost."""
        if self._game.private and play.caller.user == self.state.host:
            return replace(self._question(), replaces=True)
        moved_on = Screen(_("That moment has passed. The game's newest message shows where it stands."))
        if self._game.private:
            return Response(moved_on)
        if play.pressed is not None and play.pressed == self._message:
            return Response(board=self._board(self.state))
        was_private = play.pressed is None and not play.typed
        return Response(moved_on, was_private, board=self._board(self.state), paced=self._message is not None)

    def _forget(self, user: int) -> Response:
        """A host's game is about to be deleted, so it is stopped, and its board is left saying so."""
        was_open, is_host = not self.state.over, user == self.state.host
        self.state = self.state.without(user)
        if not was_open or self._game.private:
            return Response()
        if not is_host:
            return Response(others=(self._board(self.state),))
        outcome = self._game.stop.apply(
            self.state, Turn(user, self._touched, self._rng, guild=self._record.guild)
        )
        self.state = replace(outcome.state, step=self.state.step)
        self._scores += outcome.scores
        board = self._board(replace(self.state, host=0))
        board.game_is_deleted = True
        return Response(others=(board, *self._finished_boards(but=board.message)))

    def _board(self, state: State) -> Board:
        """One `Board` for each page, however many moves touch it, showing the last of them."""
        board = self._boards.setdefault(state.page, Board(self._record.id, self._record.channel, state, None))
        board.state, board.message = state, self._message
        return board

    def _retire(self, before: State) -> Board:
        board = self._board(before)
        board.followed_by, self._message = self.state, None
        return board

    def _move_down(self, before: State) -> Board:
        self.state = replace(self.state, reposts=self.state.reposts + 1, shown_at=None)
        return self._retire(before)

    def _scoped(self, shown: Shown) -> Shown:
        return scoped(shown, self._record.id, self.state)

    def _question(self, note: str = "") -> Response:
        return Response(self._screen().noted(note), asks=True)

    def _screen(self) -> Screen:
        return board_screen(self._record.id, self.state)
