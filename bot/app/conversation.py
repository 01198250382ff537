"""What people's own messages ask of the bot."""

import re

from bot import commands
from bot.app.command_handler import CommandHandler
from bot.app.requests import Caller, ChatMessage, ReadMessage, Tone
from bot.app.responses import Response
from bot.app.runner import GameRunner
from bot.app.transaction import Play, state_of
from bot.commands.pile_answers import parse_pile
from bot.commands.typed import command_named, parse_command, trick_implied_by
from bot.games import GAMES, crowd, sandwich
from bot.games.hidden_card.reading import CONSULT
from bot.store import Store
from bot.store.games import Record
from bot.ui.screens import Refusal, Screen
from bot.ui.translation import _
from engine import TrickError, parse_cards
from engine.notation import looks_like_cards

# How long an idle game goes on hearing answers in chat that is not addressed to the bot.
_LISTENING = 15 * 60
_HINT_OF_A_CARD = re.compile(
    r"[0-9♠-♧🂠-🃞]|\b(?:club|diamond|heart|spade)s?\b|\b[ajqkt][cdhs]\b", re.IGNORECASE
)


def may_be_for_the_bot(message: ChatMessage) -> bool:
    text, tone = message.text, message.tone
    is_command = tone is not Tone.OVERHEARD and command_named(text)
    return bool(tone is Tone.DIRECT or is_command or parse_pile(text) or looks_like_cards(text))


def is_only_a_command(text: str) -> bool:
    """True of “sandwich 21”, but not of “show your friends” or “forget it”."""
    try:
        command = parse_command(text)
    except TrickError:
        return False
    if isinstance(command, commands.Assistant | commands.Magician) and command.cards:
        return bool(_HINT_OF_A_CARD.search(command.cards))
    return command is not None and (bool(command.options()) or " " not in text.strip(" .!?"))


def _command_for_cards(text: str) -> commands.AnyCommand:
    """Cards alone choose the role."""
    count = len(parse_cards(text))
    if count not in (4, 5):
        raise Refusal(
            _(
                "I count {count}. Give me five cards to lay out, or a row of four and I name the fifth.",
                count=count,
            )
        )
    return (commands.Assistant if count == 5 else commands.Magician)(text, trick_implied_by(text))


def _newness(game: Record) -> tuple[float, int]:
    state = state_of(game)
    assert isinstance(state, sandwich.PileGame)
    return state.asked_at, game.message or 0


class Conversation:
    def __init__(self, store: Store, runner: GameRunner, handler: CommandHandler) -> None:
        self._games = store.games
        self._runner = runner
        self._commands = handler

    async def hear(self, caller: Caller, message: ChatMessage) -> Response:
        text = message.text
        if pile := parse_pile(text):
            return await self._answer_pile(caller, pile, message.tone)
        if message.withheld:
            hint = _(
                "That was my role, so Discord hid your words from me. Mention my name instead, "
                "or use `/help`."
            )
            return Response(public=Screen(hint))
        tries_cards = looks_like_cards(text) or _HINT_OF_A_CARD.search(text)
        command = parse_command(text) or (_command_for_cards(text) if tries_cards else commands.Help())
        if command.private and caller.guild:
            notice = _("That one is private. Press **Open**, and only you will see it.")
            return Response(public=Screen(notice, controls=[[command.button(_("Open"), "primary")]]))
        return await self._commands.run(caller, command, typed=True)

    async def read(self, caller: Caller, request: ReadMessage) -> Response:
        """A message's cards, as a row in its author's convention."""
        if request.author is None:
            return await self._read_own_row(caller, request.message)
        command = parse_command(request.text) or commands.Magician(
            request.text, trick_implied_by(request.text)
        )
        if not (isinstance(command, commands.Assistant | commands.Magician) and command.cards):
            raise Refusal(_("I see no cards in that message. Try me on a row of four, like `3C 8H KS 3D`."))
        reading = commands.Magician(command.cards, command.trick, command.partner or request.author)
        return await self._commands.run(caller, reading)

    async def _read_own_row(self, caller: Caller, message: int) -> Response:
        game = await self._games.on_message(message)
        if game is None or CONSULT not in GAMES[game.kind].moves:
            raise Refusal(
                _("I read my own row only from a game's newest message. Type the cards into `/magician`.")
            )
        return await self._runner.submit(game.id, Play(caller, CONSULT))

    async def _answer_pile(self, caller: Caller, pile: str, tone: Tone) -> Response:
        games = await self._games.open_in(
            caller.channel, caller.user, sandwich.Sandwich.kind, crowd.Crowd.kind
        )
        if tone is Tone.OVERHEARD:
            games = [game for game in games if caller.now - game.touched < _LISTENING]
        if games:
            newest = max(games, key=_newness)
            return await self._runner.submit(
                newest.id, Play(caller, GAMES[newest.kind].by_name["pile"], pile)
            )
        if tone is Tone.DIRECT:
            raise Refusal(
                _("No pile question is waiting for you here."), commands.Sandwich().button(_("Sandwich"))
            )
        return Response()
