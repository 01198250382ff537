"""A message that is no command, move or cards. What is harmless is answered, and the rest is offered."""

from dataclasses import replace

from bot import commands
from bot.app import handlers
from bot.app.context import Context
from bot.app.conversation import game_hearing
from bot.app.conversation.listeners import Listener
from bot.app.handlers import moves
from bot.app.requests import ChatMessage, Tone
from bot.app.responses import Response, scoped
from bot.commands.meanings import Moment, trick_asked_for, understand
from bot.commands.phrases import Meaning
from bot.commands.speech import Said
from bot.commands.typed import parse_command
from bot.games import GAMES
from bot.games.common import stop_button
from bot.games.piles.crowd.moves import second_thoughts
from bot.games.piles.crowd.state import Crowd
from bot.games.piles.solo import PLAY_AGAIN, Solo
from bot.panels import privacy, small_talk, unsure
from bot.ui.custom_ids import START
from bot.ui.screens import Button, Screen
from bot.ui.translation import ENGLISH, _

_MOST_OFFERS = 3
_COURTESIES = (Meaning.GREET, Meaning.THANKS, Meaning.PRAISE)
_ABOUT_THE_QUESTION = (
    Meaning.WHAT_NOW,
    Meaning.SHOW_AGAIN,
    Meaning.START_OVER,
    Meaning.UNDO,
    Meaning.MAY_I_LIE,
)
_ASKED_BY_PANELS = (unsure.TAKE, privacy.FORGET)
_ABOUT_THE_LAST_GAME = (Meaning.HOW, Meaning.NOT_MY_CARD)


async def reply(
    context: Context, message: ChatMessage, in_front: list[Listener], asking: Listener | None
) -> Response:
    said, front = message.said, asking or next(iter(in_front), None)
    if (
        message.tone is Tone.DIRECT
        and front
        and (button := game_hearing.button_named(front, context.caller, said))
    ):
        return await _press(context, front, button)
    moment: Moment = "playing" if asking else "finished" if front and front.state.over else "nothing"
    likeliest, is_clear, _language = understand(said.text, context.caller.language, moment)
    is_trusted = is_clear and not said.pile and (message.tone is not Tone.SPOKEN_OF or said.meaning)
    meant = likeliest[0] if is_trusted else None
    if said.text in ("", "?"):
        meant = Meaning.WHAT_NOW if asking else Meaning.HELP
    elif asking and said.meaning is Meaning.START and said.text.endswith("?"):
        meant = Meaning.WHAT_NOW  # “any card?” names a trick, but asks about this one
    if not asking and (about := _about_the_last_game(said, meant, likeliest)):
        supposing = replace(message, said=replace(said, supposed=about))
        if response := await game_hearing.offer(
            context, supposing, [each for each in in_front if each.state.over]
        ):
            return response
    command = _command_for(meant, said, front)
    if command and _is_a_request(message, asking):
        return await handlers.run(context, command)
    if message.tone is not Tone.DIRECT and not (asking and meant in _ABOUT_THE_QUESTION):
        is_brief = message.tone is not Tone.PREFIXED and len(said.text.split()) <= 3
        return Response(small_talk.reply(meant, []) if meant in _COURTESIES and is_brief else None)
    if asking:
        offers = _offers_mid_game(context, asking, meant, likeliest)
        note = _line_mid_game(context, message, meant, asking)
        response = await moves.ask_again(context, asking.record.id, asking.state, note, *offers)
        return replace(response, rejected=meant is None)
    if meant is None and (question := _open_panel(context)):
        return Response(question, rejected=True)
    offers = _offers(context, front, meant, likeliest)
    if front and front.state.is_for_anyone and not front.state.over and meant in (None, Meaning.HELP):
        ways_in = [
            each for each in game_hearing.board_buttons(front, context.caller) if each.style == "primary"
        ]
        offers = [*ways_in, *offers][:_MOST_OFFERS] if len(ways_in) == 1 else offers
    screen = _remark(said, meant, offers)
    return Response(scoped(screen, front.record.id, front.state) if front else screen, rejected=meant is None)


async def _press(context: Context, listener: Listener, button: Button) -> Response:
    if button.action.scope == START and (command := parse_command(f"{button.action.name} {button.arg}")):
        return await handlers.run(context, command)
    if button.action is PLAY_AGAIN:
        return await handlers.run(context, listener.state.command)
    return Response(scoped(small_talk.press_it(button), listener.record.id, listener.state))


def _about_the_last_game(said: Said, meant: Meaning | None, likeliest: tuple[Meaning, ...]) -> Meaning | None:
    """A card among the words makes a dispute likelier than the words alone do."""
    if said.has_cards and likeliest[:1] == (Meaning.NOT_MY_CARD,):
        return Meaning.NOT_MY_CARD
    return meant if meant in _ABOUT_THE_LAST_GAME else None


def _command_for(meaning: Meaning | None, said: Said, front: Listener | None) -> commands.Command | None:
    """That which does what is asked, and can do no harm."""
    named = trick_asked_for(said.text, said.language or ENGLISH) if meaning else ""
    match meaning:
        case Meaning.AGAIN if front and not named:
            return front.state.command
        case Meaning.START | Meaning.AGAIN:
            return parse_command(named or "sandwich")
        case Meaning.HELP:
            return commands.Help()
        case Meaning.LEARN:
            return commands.Learn()
        case Meaning.FORGET if said.meaning:
            return commands.Forget()  # which asks first
        case Meaning.DAILY:
            return commands.Daily()
    return None


def _is_a_request(message: ChatMessage, asking: Listener | None) -> bool:
    """After a prefix, “go” and “play something” are more likely for another bot.

    Mid-game, a new trick would take the place of the open one, so only one that is named is begun.
    """
    said = message.said
    words = said.text.lower().split()
    if message.tone is Tone.PREFIXED and (len(words) < 2 or "play" in words[:1]):
        return False
    if not asking or said.meaning in (Meaning.START, Meaning.HELP, Meaning.LEARN, Meaning.DAILY):
        return True
    named = parse_command(trick_asked_for(said.text, said.language or ENGLISH))
    return named is not None and named != asking.state.command


def _offers(
    context: Context, front: Listener | None, meant: Meaning | None, likeliest: tuple[Meaning, ...]
) -> list[Button]:
    """Every button for what was meant. If that is not a choice, one each for the next likeliest too."""
    found = {each.label: each for each in _buttons_for(context, front, meant)} if meant else {}
    if len(found) > 1:
        return list(found.values())
    for meaning in (*likeliest[:1], *(each for each in likeliest[1:] if each is not Meaning.FORGET)):
        for button in _buttons_for(context, front, meaning)[:1]:
            if all((button.action, button.arg) != (each.action, each.arg) for each in found.values()):
                found.setdefault(button.label, button)
        if len(found) >= _MOST_OFFERS:
            break
    return list(found.values())


def _offers_mid_game(
    context: Context, asking: Listener, meant: Meaning | None, likeliest: tuple[Meaning, ...]
) -> list[Button]:
    """Only what was clearly meant may lead out of the game."""
    offers = _buttons_for(context, asking, meant) if meant and meant not in _COURTESIES else []
    offers += [button for each in likeliest[:_MOST_OFFERS] for button in _moves_for(context, asking, each)]
    return list({each.label: each for each in offers}.values())


def _open_panel(context: Context) -> Screen | None:
    """A question that is no game's, such as “Let me be sure”, with a line on what to do."""
    panel = context.memory.newest_screens.get((context.caller.channel, context.caller.user))
    if panel is None or not any(each.action in _ASKED_BY_PANELS for each in panel.buttons):
        return None
    return replace(panel, prompt=small_talk.STILL_ASKING())


def _buttons_for(context: Context, front: Listener | None, meaning: Meaning) -> list[Button]:
    usual = small_talk.buttons_for(meaning, context.caller.guild is not None)
    if front is None:
        return usual
    state = front.state
    if meaning is Meaning.DOUBT:
        return [*_buttons_for(context, front, Meaning.HARDER), *_moves_for(context, front, Meaning.HOW)]
    if meaning is Meaning.HARDER and isinstance(state, Solo | Crowd):
        return [state.method.harder(everyone=isinstance(state, Crowd))]
    if meaning is Meaning.AGAIN and state.over:
        return [state.command.button(_("Play again"))]
    return _moves_for(context, front, meaning) or usual


def _moves_for(context: Context, listener: Listener, meaning: Meaning) -> list[Button]:
    """The button of the move that its plain word would make."""
    move = game_hearing.move_hearing(listener, Said("", addressed=True, supposed=meaning))
    if move is None or game_hearing.refusal_of(context, listener, move):
        return []
    on_board = [each for each in game_hearing.board_buttons(listener, context.caller) if each.action is move]
    if move is GAMES[listener.state.kind].stop:
        return on_board or [stop_button(move)]
    return on_board[:1] or [each for each in second_thoughts() if each.action is move]


def _line_mid_game(context: Context, message: ChatMessage, meant: Meaning | None, asking: Listener) -> str:
    is_asked_for_a_pile = isinstance(asking.state, Solo | Crowd)
    if is_asked_for_a_pile and message.said.has_cards and message.said.cards.sure:
        return small_talk.KEEP_IT_TO_YOURSELF()
    is_offered = bool(meant and _moves_for(context, asking, meant))
    return small_talk.mid_game(meant, isinstance(asking.state.command, commands.Liar), is_offered)


def _remark(said: Said, meant: Meaning | None, offers: list[Button]) -> Screen:
    if said.pile:
        return replace(small_talk.reply(None, []), text=small_talk.NO_QUESTION())
    return small_talk.reply(said.meaning if said.meaning in small_talk.NO_GAME else meant, offers)
