"""A game's one message, and sharing a daily result."""

from dataclasses import replace

from bot import commands
from bot.games import rules
from bot.games.common import stop_button
from bot.games.crack import daily, guessing, own_hand, wording
from bot.games.crack.state import Crack, DailyCrack
from bot.games.crack.table import table_scene, turning_scene
from bot.games.game import Move, Outcome, Stale, Turn
from bot.tricks.classic.clues import CLUES
from bot.ui.formatting import lines, mention, sentences
from bot.ui.screens import Button, Screen
from bot.ui.translation import _, ngettext, speaking


def board(state: Crack) -> Screen:
    if state.phase == "stopped" and not state.shared:
        return Screen(wording.abandoned(state), controls=[_onward(state)])
    is_turning = state.news == "turning" and state.phase != "stopped"
    scene, look = (turning_scene(state), [guessing.look_button()]) if is_turning else (table_scene(state), [])
    if state.over:
        return Screen(wording.final_table(state), scene, wording.result(state), [_onward(state) + look])
    main, *more = _controls(state)
    prompt = wording.paragraphs(wording.latest(state), lines(wording.question(state), _whose_turn(state)))
    return Screen(wording.evidence(state, with_fresh_clue=False), scene, prompt, [main + look, *more])


def _whose_turn(state: Crack) -> str:
    if not state.shared:
        return ""
    count = ngettext("{count} guess is in.", "{count} guesses are in.", len(state.guesses))
    turn = _("Everyone press **Guess**, then {host} turns it over.", host=mention(state.host))
    return sentences(turn, count if state.guesses else "")


def _controls(state: Crack) -> list[list[Button]]:
    main = [Button(_("Guess"), guessing.GUESS, style="primary")]
    if state.shared:
        main.append(Button(_("Reveal"), guessing.REVEAL, style="success"))
    if not state.helped:
        return [main]
    return [
        [*main, Button(_("Clue"), guessing.CLUE, disabled=state.clues >= CLUES)],
        [
            Button(_("My own hand"), own_hand.OPEN_FORM),
            Button(_("Tap my own hand"), own_hand.TAP),
            stop_button(guessing.STOP),
        ],
    ]


def _onward(state: Crack) -> list[Button]:
    if isinstance(state, DailyCrack):
        share = Button(_("Share"), SHARE, style="primary", disabled=state.is_posted)
        return [share, commands.Practice().button(_("Practice"))]
    return [commands.Practice().button(_("Practice"), "primary"), commands.Daily().button(_("Daily puzzle"))]


def _share(state: DailyCrack, turn: Turn) -> Outcome:
    if state.is_posted:
        raise Stale
    with speaking(state.language):
        line = Screen(wording.shared_result(state), controls=[[daily.play_button(state.day)]])
    posted = replace(state, is_posted=True)
    return Outcome(guessing.at_rest(posted).next_step(), announcement=line)


SHARE = Move("share", apply=_share, by=rules.player, phases=["revealed"], posts=True)
