"""Hands and rows that people give the bot: in which trick and convention to take them."""

from dataclasses import replace
from random import Random

from bot import commands
from bot.app.requests import Caller, ReadMessage
from bot.app.responses import Response
from bot.app.running.events import Play
from bot.app.running.runner import GameRunner
from bot.app.spoilers import Spoilers
from bot.commands.speech import Said
from bot.commands.typed import parse_command
from bot.games.hearing import is_a_fresh_start
from bot.games.hidden_card import flow, modes, reading
from bot.games.hidden_card.laying import hand_screen
from bot.games.hidden_card.state import HiddenCard
from bot.panels import small_talk
from bot.store import Store
from bot.tricks import TRICKS, Classic, Trick, trick_for
from bot.tricks.typed import as_row, likeliest_trick, parse_pieces, row_length, trick_of_hand, trick_of_row
from bot.ui.pieces import BACK, spelled_row
from bot.ui.screens import Refusal, Screen
from bot.ui.translation import _
from engine.cards import TOSSES


class CardsHandler:
    def __init__(self, store: Store, runner: GameRunner, spoilers: Spoilers, rng: Random) -> None:
        self._people = store.people
        self._games = store.games
        self._runner = runner
        self._spoilers = spoilers
        self._rng = rng

    async def new_game(
        self, host: int, mode: modes.Mode, trick: type[Trick], partner: int | None = None
    ) -> HiddenCard:
        game = flow.new_game(host, mode, trick.key, await self._people.convention(partner or host))
        return replace(game, partner=partner)

    async def assistant(self, caller: Caller, command: commands.Assistant, typed: bool) -> Response:
        trick = command.trick or trick_of_hand(command.cards) or likeliest_trick(command.cards)
        game = await self.new_game(caller.user, modes.ASSISTANT, trick, command.partner)
        if not command.cards:
            return await self._runner.start(flow.to_volunteer(game, caller.now, self._rng), caller)
        game = replace(game.seen_by(caller.user), hand_is_public=typed)
        game = flow.to_assistant(game, game.trick.parse_hand(command.cards), caller.now)
        await self._spoilers.check_hand(caller, game.hand)
        response = await self._runner.start(game, caller)
        # Anyone can read a slash command's options from its first response, so that one is private.
        # Outside a server the magician may be reading this very screen.
        first = (
            hand_screen(game) if caller.guild else Screen(_("Your hand is safe with me, behind **My hand**."))
        )
        return response if typed else replace(response, private=first)

    async def magician(
        self, caller: Caller, command: commands.Magician, typed: bool, author: int | None = None
    ) -> Response:
        """`author` wrote the row, if the caller did not."""
        game = await self._magician_for(caller, command, author)
        if command.cards:
            row = game.trick.parse_row(command.cards)
            if aside := await self._spoilers.divert(caller, game, row, typed):
                return aside
            game = reading.read(game, row)
        return await self._runner.start(game, caller)

    async def read_message(self, caller: Caller, request: ReadMessage) -> Response:
        """The Apps menu: a message's cards, as a row in its author's convention."""
        if request.author is None:
            return await self._read_own_row(caller, request.message)
        typed, command = parse_command(request.text), commands.Magician(request.text)
        if isinstance(typed, commands.Assistant | commands.Magician):
            command = commands.Magician(typed.cards, typed.trick, typed.partner)
        said = Said(command.cards, addressed=True)
        if said.has_cards or said.has_numbers or is_a_fresh_start(said):
            return await self.magician(caller, command, typed=False, author=request.author)
        if request.has_picture:
            return Response(small_talk.only_text())
        raise Refusal(_("I see no cards in that message. Try me on a row of four, like `3C 8H KS 3D`."))

    async def _read_own_row(self, caller: Caller, message: int) -> Response:
        game = await self._games.on_message(message)
        if game and game.kind != HiddenCard.kind and game.guarded_row:
            raise Refusal(reading.GUARDED())
        if game is None or game.kind != HiddenCard.kind:
            raise Refusal(
                _("I read my own row only from a game's newest message. Type the cards into `/magician`.")
            )
        return await self._runner.submit(game.id, Play(caller, reading.CONSULT))

    async def is_a_known_row(self, caller: Caller, text: str) -> bool:
        return await self._spoilers.laid_here(caller, text) is not None

    async def bare(self, caller: Caller, text: str, like: commands.AnyCommand | None) -> Response:
        """Cards alone choose the role. A row that replies to a reading is read `like` that one."""
        if isinstance(like, commands.Magician) and like.trick and as_row(like.trick(), text):
            return await self.magician(caller, replace(like, cards=text), typed=True)
        if trick_of_row(text) or await self.is_a_known_row(caller, text):
            return await self.magician(caller, commands.Magician(text), typed=True)
        trick, pieces = trick_of_hand(text) or likeliest_trick(text), parse_pieces(text)
        if trick is Classic and len(pieces) != len(trick.example):
            others = (other for key, other in TRICKS.items() if as_row(trick_for(key), text))
            raise Refusal(
                _(
                    "I count {count}. Give me five cards to lay out, or a row of four and I name the fifth.",
                    count=len(pieces),
                ),
                *(commands.Magician(spelled_row(pieces), other).button(other.title()) for other in others),
            )
        if sum(piece not in TOSSES for piece in pieces) <= row_length(trick()) or BACK in pieces:
            return await self.magician(caller, commands.Magician(text, trick), typed=True)
        return await self.assistant(caller, commands.Assistant(text, trick), typed=True)

    async def _magician_for(
        self, caller: Caller, command: commands.Magician, author: int | None
    ) -> HiddenCard:
        text = command.cards
        source = await self._spoilers.laid_here(caller, text) if text and not command.partner else None
        if source and command.trick in (None, type(source.trick)):
            return flow.new_game(caller.user, modes.MAGICIAN, source.trick_key, source.convention)
        trick = command.trick or trick_of_row(text) or likeliest_trick(text)
        return await self.new_game(caller.user, modes.MAGICIAN, trick, command.partner or author)
