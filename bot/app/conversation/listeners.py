"""Which games are in front of a person, in the order that they get to hear a message."""

from typing import NamedTuple

from bot.app.requests import Caller, ChatMessage, Reply
from bot.app.running.transaction import state_of
from bot.games import GAMES
from bot.games.state import State
from bot.store.games import Games, Record

# How long a game stays in mind: after this an open one is idle, and a finished one is forgotten.
LIVE_FOR = 15 * 60


class Listener(NamedTuple):
    record: Record
    state: State

    def is_live(self, now: float) -> bool:
        return now - self.record.touched < LIVE_FOR


async def listeners(games: Games, caller: Caller, reply: Reply | None) -> list[Listener]:
    """The board that they replied to. Or else their own games, then the channel's, with idle ones last."""
    if reply and (record := await _replied_to(games, reply)):
        return _newest_first([record])
    mentioning = _newest_first(await games.played_in(caller.channel, caller.user))
    own = _own([each for each in mentioning if caller.user in each.state.players], caller)
    public_kinds = [kind for kind, game in GAMES.items() if not game.private]
    in_channel = _newest_first(await games.open_in(caller.channel, public_kinds))
    shared = [each for each in in_channel if each.state.is_for_anyone and each not in own]
    return sorted(own + shared, key=lambda each: not each.is_live(caller.now))


def open_question(in_front: list[Listener], caller: Caller, message: ChatMessage) -> Listener | None:
    """The game that they are in the middle of: the newest that they play, unless that is over or idle."""
    playing = next((each for each in in_front if caller.user in each.state.players), None)
    if playing is None or playing.state.over:
        return None
    return playing if playing.is_live(caller.now) or message.reply_to or caller.is_alone else None


async def _replied_to(games: Games, reply: Reply) -> Record | None:
    game = next((button.scope.game for button in reply.buttons if button.scope.game), None)
    return await games.load(game) if game else await games.on_message(reply.message)


def _newest_first(records: list[Record]) -> list[Listener]:
    found = [Listener(record, state_of(record)) for record in records]
    return sorted(
        found,
        key=lambda each: (each.state.shown_at or each.record.touched, each.record.message or 0),
        reverse=True,
    )


def _own(played: list[Listener], caller: Caller) -> list[Listener]:
    """Of two games of one kind only the newer listens, or an answer typed twice would reach the older."""
    newest: dict[str, Listener] = {}
    for each in played:
        newest.setdefault(each.state.kind, each)
    return [each for each in newest.values() if _listens(each, played[0], caller)]


def _listens(listener: Listener, newest: Listener, caller: Caller) -> bool:
    is_newest, is_private = listener is newest, GAMES[listener.state.kind].private
    if listener.is_live(caller.now):
        return is_newest or not listener.state.over
    # In a server, a private board vanishes when its reader's app reloads.
    is_in_sight = not (is_private and caller.guild)
    return is_newest and is_in_sight and not listener.state.over
