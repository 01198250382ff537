"""A show's public screens. A board loses its prompt once another follows it, so results go in its text."""

from dataclasses import replace

from bot.games.perform import curtain, five_cards, moves, notes, parts
from bot.games.perform.state import STAGES, Performance
from bot.games.piles.crowd.board import question, revealed
from bot.ui.formatting import countdown, heading, lines, mention, roll_call, sentences, small_print
from bot.ui.pieces import BACK
from bot.ui.scenes import Row
from bot.ui.screens import Button, ControlLine, Screen
from bot.ui.translation import N_, _, ngettext

_TITLE = N_("The show")
_COMING_UP = {
    "sandwich": N_("Too easy? Next, any card in the deck, and you may lie to me."),
    "liar": N_("Enough of me. Next, one of **you** works a wonder."),
}
_MOST_NAMED = 40
_ROOM_FOR_NAMES = 3300  # of Discord's 4,000 characters


def board(state: Performance) -> Screen:
    if state.stopped:
        why = (
            _("The house is empty, so I have packed my cards away.")
            if state.deserted
            else moves.WAS_STOPPED()
        )
        return Screen(lines(heading(_TITLE()), why), controls=[[state.command.button(_("New show"))]])
    if state.over:
        return curtain.call(state)
    if state.stage == "joining":
        return _doors(state)
    screen = _part(state)
    return replace(
        screen,
        prompt=lines(screen.prompt, _footer(state)),
        controls=[*_with_standing_buttons(screen), _controls(state)],
    )


def _doors(state: Performance) -> Screen:
    promise = _(
        "Roll up! In under ten minutes I will read your minds, catch your lies, and make a magician of one "
        "of you."
    )
    joined = _("In the audience: {names}.", names=roll_call(list(state.audience), _MOST_NAMED))
    asking = _("**Everyone:** press **Join**. Then {host} presses **Start**.", host=mention(state.host))
    buttons = [
        Button(_("Join"), moves.JOIN, style="primary"),
        Button(_("Start"), moves.START, style="success"),
        Button(_("Host's notes"), moves.NOTES),
    ]
    return Screen(
        lines(heading(_TITLE()), promise),
        Row((BACK,) * 5),
        lines(asking, joined if state.audience else ""),
        [buttons],
    )


def _part(state: Performance) -> Screen:
    if state.stage == "marvel":
        screen = five_cards.marvel(state)
        choice = [[notes.secret_button(state)]] if state.marvel.over else []
        return replace(screen, controls=[*screen.controls, *choice])
    if state.stage == "finale":
        return five_cards.finale(state)
    part = parts.PILE_TRICKS[state.stage]
    game = part.game(state)
    if game.over:
        screen = part.screen(revealed(game, _ROOM_FOR_NAMES))
        return replace(screen, prompt=lines(screen.prompt, _COMING_UP[state.stage]()))
    asking = _("**Everyone:** press the pile that holds your card.")
    return part.screen(question(game, state.present, asking))


def _footer(state: Performance) -> str:
    count = len(STAGES) - 2 - state.keeps_the_secret
    part = _("Part {number} of {count}.", number=STAGES.index(state.stage), count=count)
    size = ngettext("{count} in the audience.", "{count} in the audience.", len(state.audience))
    return lines(_what_comes_next(state), small_print(sentences(part, size)))


def _what_comes_next(state: Performance) -> str:
    host = mention(state.host)
    if not state.timed:
        return _(
            "I cannot keep time here, so {host} presses **Next**. If they are away, anyone may.", host=host
        )
    if state.paused:
        return _("⏸️ Paused, until {host} presses **Resume**.", host=host)
    return _("⏳ I go on {when}.", when=countdown(state.deadline))


def _with_standing_buttons(screen: Screen) -> list[ControlLine]:
    """They share a lone button's line, as on a phone every line pushes the cards further off the top."""
    standing = [Button(_("Join"), moves.JOIN), Button(_("Host's notes"), moves.NOTES)]
    match screen.controls:
        case [*above, [Button() as lone]]:
            return [*above, [lone, *standing]]
    return [*screen.controls, standing]


def _controls(state: Performance) -> list[Button]:
    pause = Button(_("Pause"), moves.PAUSE)
    resume = Button(_("Resume"), moves.RESUME, style="success")
    return [
        *([resume if state.paused else pause] if state.timed else []),
        Button(_("Next"), moves.NEXT, style="secondary" if state.timed else "success"),
        Button(_("Skip"), moves.SKIP),
    ]
