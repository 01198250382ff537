"""Where every request arrives once Discord's details are gone: commands, presses and typed answers."""

from dataclasses import asdict, replace
from random import Random

from bot.app.requests import Caller, Press, Response
from bot.app.runner import GameRunner
from bot.app.spoilers import Spoilers
from bot.app.transaction import state_of
from bot.commands import Command, parse_command, trick_implied_by
from bot.games import GAMES, crowd, practice, sandwich
from bot.games.hidden_card import flow, private
from bot.games.hidden_card.state import Act, Billing
from bot.games.protocol import State
from bot.panels import convention, infer, learn, records
from bot.panels.help import help_screen
from bot.store import Store
from bot.store.games import Record
from bot.ui.screens import START, Button, Refusal, Scope, Screen, refusal_screen, start_button
from engine import TrickError, parse_cards

# How recent a host's unfinished game must be for a new one to offer it back.
_RECENT = 3600
# How long an idle game goes on hearing answers in chat that is not addressed to the bot.
_LISTENING = 15 * 60


class UnknownButton(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "I don't know that button any more. Shall we start afresh?", start_button("Help", "help")
        )


def command_for_cards(text: str) -> Command:
    """Cards alone choose the role."""
    count = len(parse_cards(text))
    if count not in (4, 5):
        raise TrickError(
            f"I count {count}. Give me five cards to lay out, or a row of four and I name the fifth."
        )
    return Command("assistant" if count == 5 else "magician", text, trick_implied_by(text), typed=True)


def _newness(game: Record) -> tuple[float, int]:
    return sandwich.PileGame.model_validate_json(game.state).asked_at, game.message or 0


class Router:
    def __init__(self, store: Store, table: GameRunner, rng: Random) -> None:
        self._store = store
        self._table = table
        self._rng = rng
        self._spoilers = Spoilers(store, table)

    async def command(self, caller: Caller, command: Command) -> Response:
        user, people = caller.user, self._store.people
        match command.name:
            case "assistant":
                return await self._assistant(caller, command)
            case "magician":
                return await self._magician(caller, command)
            case "sandwich":
                return await self._sandwich(caller, command)
            case "show":
                return await self._start_for_group(await self._act(caller, "show", command), caller)
            case "challenge":
                act = await self._act(caller, "challenge", command)
                return await self._start_for_group(flow.to_volunteer(act, caller.now, self._rng), caller)
            case "practice":
                own = await people.convention(user)
                drill = practice.start(user, command.role, command.trick, own, caller.now, self._rng)
                return await self._table.start(drill, caller)
            case "learn":
                topic = command.topic
                return Response(learn.page(topic, await people.convention(user)) if topic else learn.topics())
            case "convention":
                return Response(convention.panel(await people.convention(user)))
            case "stats":
                return Response(records.stats(await people.scores(user)))
            case "leaderboard":
                if caller.guild is None:
                    raise Refusal("A leaderboard belongs to a server. Here, try `/stats`.")
                return Response(
                    public=records.leaderboard(await people.leaders(caller.guild, records.LEADERS))
                )
            case "forget":
                return Response(records.CONFIRM_FORGET)
            case _:
                return Response(help_screen(caller))

    async def press(self, caller: Caller, press: Press) -> Response:
        (kind, game, _), action, arg = press.address
        if action == "told" and (aside := await self._spoilers.divert_form(caller, game, press.text)):
            return aside
        if kind in GAMES:
            return await self._table.press(caller, press)
        if kind == START and (command := parse_command(f"{action} {arg}")):
            return await self.command(caller, command)
        if kind == convention.OWNER.kind:
            return await self._convention(caller.user, action, arg, press.text)
        return Response(await self._panel(caller.user, kind, action, arg), replaces=True)

    async def answer_pile(self, caller: Caller, pile: str, overheard: bool) -> Response | None:
        """None if no pile question waits for this person here."""
        games = await self._store.games.open_in(
            caller.channel, caller.user, own=sandwich.Sandwich.kind, anyones=crowd.Crowd.kind
        )
        if overheard:
            games = [game for game in games if caller.now - game.touched < _LISTENING]
        if not games:
            return None
        newest = max(games, key=_newness)
        return await self._table.play(caller, newest.id, "pile", pile)

    async def read_own_row(self, caller: Caller, message: int) -> Response:
        game = await self._store.games.on_message(message)
        if game is None or game.kind != Act.kind:
            raise Refusal(
                "I read my own row only from a game's newest message. Type the cards into `/magician`."
            )
        return await self._table.play(caller, game.id, "consult")

    async def _act(self, caller: Caller, billing: Billing, command: Command) -> Act:
        theirs = await self._store.people.convention(command.partner or caller.user)
        return flow.open_act(caller.user, billing, command.trick, theirs)

    async def _assistant(self, caller: Caller, command: Command) -> Response:
        act = await self._act(caller, "assistant", command)
        if not command.cards:
            return await self._table.start(flow.to_volunteer(act, caller.now, self._rng), caller)
        act = act.changed(seen=frozenset({caller.user}), hand_is_public=command.typed)
        act = flow.to_assistant(act, act.trick.parse_hand(command.cards), caller.now)
        response = await self._table.start(act, caller)
        # Anyone can read a slash command's options from its first response, so that one is private.
        return response if command.typed else replace(response, private=private.hand(act))

    async def _magician(self, caller: Caller, command: Command) -> Response:
        act = await self._act(caller, "magician", command)
        if command.cards:
            row = act.trick.parse_row(command.cards)
            if aside := await self._spoilers.divert(caller, act, row, command if command.typed else None):
                return aside
            act = flow.told(act, row)
        return await self._table.start(act, caller)

    async def _sandwich(self, caller: Caller, command: Command) -> Response:
        if not command.everyone:
            game = sandwich.start(caller.user, command.size, command.position, caller.now, self._rng)
            return await self._table.start(game, caller)
        if command.position is not None:
            raise Refusal("A position is for a lone player, as a crowd has many cards. Leave one option out.")
        return await self._start_for_group(
            crowd.start(caller.user, command.size, caller.now, self._rng), caller
        )

    async def _start_for_group(self, state: State, caller: Caller) -> Response:
        """A host whose board was deleted will run the command again, so offer the old game back too."""
        games = await self._store.games.open_in(caller.channel, caller.user, own=state.kind)
        earlier = next((g for g in games if caller.now - g.touched < _RECENT and state_of(g).paged), None)
        response = await self._table.start(state, caller)
        if earlier is None:
            return response
        offer = Button("Bring it back", "board", owner=Scope(earlier.kind, earlier.id))
        text = "You have an unfinished game here too. If its board was lost, I can post it again."
        return replace(response, afterword=Screen(text, rows=[[offer]]))

    async def _convention(self, user: int, action: str, arg: str, text: str) -> Response:
        people = self._store.people
        if action == "steps":
            return Response(convention.STEPS_FORM)
        if action == "reset":
            await people.reset_convention(user)
        elif action in ("set", "typed"):
            try:
                await people.change_convention(user, convention.setting(arg or "steps", text))
            except TrickError as error:
                again = Button("Try again", "steps", style="primary", owner=convention.OWNER)
                return Response(refusal_screen(error, again), rejected=True)
        return Response(convention.panel(await people.convention(user)), replaces=True)

    async def _panel(self, user: int, kind: str, action: str, arg: str) -> Screen:
        match kind, action:
            case "learn", "page" | "topics":
                return learn.press(action, arg, await self._store.people.convention(user))
            case "infer", "confirm" if found := infer.concluded(arg):
                await self._store.people.change_convention(user, asdict(found))
                return convention.panel(found, note="✅ Saved.\n")
            case "infer", _:
                return infer.press(arg)
            case "forget", "yes":
                await self._table.forget(user)
                return records.FORGOTTEN
            case "forget", "no":
                return records.NOT_FORGOTTEN
            case _:
                raise UnknownButton
