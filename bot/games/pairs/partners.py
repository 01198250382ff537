"""`/practice partner:`. Its step changes only when it stops, which keeps it on one message."""

from dataclasses import dataclass, replace
from typing import Self

from bot import commands
from bot.commands.phrases import Meaning
from bot.games.common import convention_note, stop_button, stopping
from bot.games.drills.exercise import Exercise
from bot.games.game import Game, Move, Outcome, Turn
from bot.games.pairs import turns
from bot.games.pairs.pair import BOT, Pair
from bot.games.state import Phase, Round, State
from bot.tricks import Trick, trick_for
from bot.ui.formatting import code, heading, lines, mention, named
from bot.ui.pieces import Pieces
from bot.ui.scenes import Reveal, Row
from bot.ui.screens import Button, Refusal, Screen
from bot.ui.translation import N_, _
from engine import Convention

_PUT_RIGHT = N_("❌ {player} laid a row that pointed nowhere, so I put it right.")
_READ = {True: N_("✅ {player} read it right: {answer}."), False: N_("❌ {player} misread it as {answer}.")}


@dataclass(frozen=True, kw_only=True)
class Partners(State):
    kind = "pair"

    trick_key: str
    convention: Convention  # the host's
    pair: Pair
    accepted: bool = False
    stopped: bool = False

    @property
    def trick(self) -> Trick:
        return trick_for(self.trick_key, self.convention)

    @property
    def partner(self) -> int:
        return min(self.pair.people - {self.host}, default=BOT)

    @property
    def phase(self) -> Phase:
        if self.stopped:
            return "stopped"
        if not self.accepted:
            return "seating"
        return "laying" if self.pair.role == "assistant" else "naming"

    @property
    def command(self) -> commands.Practice:
        return commands.Practice(
            trick=type(self.trick), partner=None if self.partner == BOT else self.partner
        )

    @property
    def players(self) -> set[int]:
        return {self.host, *self.pair.people}

    @property
    def open_rounds(self) -> tuple[Round, ...]:
        return () if self.over else self.pair.open_rounds(self.trick)

    @property
    def row_on_show(self) -> Pieces:
        laid = self.pair.laid
        return laid.readable_row(self.trick) if laid and not self.over else ()

    def trick_that_laid(self, row: Pieces) -> Trick | None:
        return self.trick if row == self.row_on_show else None

    def sitting_out(self, user: int, row: Pieces) -> Self:
        return replace(self, pair=self.pair.sitting_out(user, row, self.trick))

    def without(self, user: int) -> Self:
        return replace(self, pair=Pair(self.host, BOT), stopped=True) if user in self.pair.people else self


def start(
    host: int, partner: int, role: commands.Performer, trick_key: str, convention: Convention
) -> Partners:
    """`role` is the host's first."""
    pair = Pair(host, partner) if role == "assistant" else Pair(partner, host)
    return Partners(host=host, trick_key=trick_key, convention=convention, pair=pair)


def _invited(state: Partners, turn: Turn) -> None:
    if turn.user != state.partner:
        raise Refusal(_("That invitation is for {partner}.", partner=mention(state.partner)))


def _seated(state: Partners, turn: Turn) -> None:
    if turn.user not in state.pair.people:
        raise Refusal(_("Both seats are taken. For a pair of your own, use `/practice partner:`."))


def _seated_or_moderator(state: Partners, turn: Turn) -> None:
    if not turn.moderator:
        _seated(state, turn)


def _accept(state: Partners, turn: Turn) -> Outcome:
    return Outcome(replace(state, accepted=True))


def _take_turn(state: Partners, turn: Turn) -> Outcome:
    progress = turns.take_turn(state.pair, state.trick, turn)
    return progress.outcome(replace(state, pair=progress.pair), turn)


def _stop(state: Partners, turn: Turn) -> Outcome:
    return Outcome(replace(state, stopped=True).next_step())


ACCEPT = Move("accept", apply=_accept, by=_invited, phases=["seating"])
TAKE_TURN = Move(
    turns.TAKE_TURN.name,
    apply=_take_turn,
    by=_seated,
    phases=["laying", "naming"],
    hears=lambda state, said: (
        said.meaning is Meaning.NEXT or turns.hears_an_answer([state.pair], state.trick, said)
    ),
    in_public=turns.point_to_the_button,
)
STOP = stopping(_stop, by=_seated_or_moderator)


def _board(state: Partners) -> Screen:
    title = heading(_("Practice in pairs: {trick}", trick=state.trick.title()))
    if state.stopped:
        return Screen(
            lines(title, _("Practice is over. Well done!") if state.accepted else _("Another time, then."))
        )
    if state.accepted:
        return _table(state, title)
    invitation = _(
        "{partner}, will you practise with {host}? One lays a row, the other names what it hides, and you "
        "swap. "
        "Each is scored for their own half, here for all to see.",
        partner=mention(state.partner),
        host=mention(state.host),
    )
    answers = [Button(_("Accept"), ACCEPT, style="success"), Button(_("Decline"), STOP)]
    return Screen(lines(title, invitation, convention_note(state.trick)), controls=[answers])


def _table(state: Partners, title: str) -> Screen:
    pair, trick = state.pair, state.trick
    shown = Screen("")
    if pair.laid and pair.role == "magician":
        row = pair.laid.readable_row(trick)
        note = _PUT_RIGHT(player=mention(pair.assistant)) if row != pair.laid.answer(trick).shown else ""
        shown = Screen(code(*row), Row(row, trick.covered), note)
    elif pair.laid and pair.named:
        shown = _result(pair, trick, pair.laid, pair.named)
    controls = [[turns.turn_button(TAKE_TURN), stop_button(STOP)]]
    prompt = lines(shown.prompt, turns.whose_turn(pair))
    return Screen(lines(title, shown.text, convention_note(trick)), shown.scene, prompt, controls)


def _result(pair: Pair, trick: Trick, laid: Exercise, read: Exercise) -> Screen:
    """Of the round just played, since when the seats have been swapped."""
    (row, secret), said = read.solution(trick), read.answer(trick).hidden
    meant, assistant = laid.answer(trick), mention(pair.magician)
    meaning, caption = N_("It hides ||{secret}.||"), ""
    if laid.is_right(trick):
        laying = _("✅ {player} laid it right.", player=assistant)
    elif row != meant.shown:
        laying = _PUT_RIGHT(player=assistant)
    else:
        meaning, caption = turns.POINTS_TO, turns.WHERE_IT_POINTS()
        laying = _(
            "❌ {player} mislaid it, meaning to hide {secret}.", player=assistant, secret=code(*meant.hidden)
        )
    reading = _READ[read.is_right(trick)](player=mention(pair.assistant), answer=code(*said))
    scene = Reveal(secret, row, said, "hit" if said == secret else "miss", caption)
    return Screen(code(*row), scene, lines(meaning(secret=named(secret)), laying, reading))


GAME = Game(Partners, _board, [ACCEPT, TAKE_TURN, STOP], STOP)
