"""Naming one person's card, whether they played alone or in a crowd."""

from collections.abc import Sequence

from bot.games.piles.methods import Method
from bot.games.state import State
from bot.ui.custom_ids import Action
from bot.ui.formatting import lines, named
from bot.ui.scenes import Countdown
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _

_BUILD_UP = (
    N_("Look into my eyes. Closer. There it is."),
    N_("You hid it well, but it has been shouting at me."),
    N_("The mist is clearing…"),
    N_("No more questions. I have known for a while."),
)
_NAMING = (
    N_("You were thinking of ||{card}.||"),
    N_("The card in your mind is ||{card}.||"),
    N_("It can only be ||{card}.||"),
)


def verdict(state: State, method: Method, answers: Sequence[int], dispute: Action) -> Screen:
    finding = method.find(answers)
    if finding is None:
        return Screen(method.words.nothing_fits(), controls=[[Button(_("Check my answers"), dispute)]])
    remark, scene = method.remark(finding), method.scene(finding)
    return Screen(
        scene.patter if isinstance(scene, Countdown) else state.say(_BUILD_UP),
        scene,
        lines(state.say(_NAMING, card=named([finding.card])), f"||{remark}||" if remark else ""),
        [[Button(_("Not my card"), dispute)]],
    )
