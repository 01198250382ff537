"""“Not my card”. Whoever holds the phone sees nothing of the method until the assistant asks."""

from dataclasses import replace

from bot.commands.speech import Said
from bot.commands.vocabulary import Intent
from bot.games import rules
from bot.games.common import convention_note, how_button, menu_controls
from bot.games.game import Move, Outcome, Turn
from bot.games.hearing import is_a_dispute, path_of_a_claim
from bot.games.hidden_card import ending
from bot.games.hidden_card.reading import RANDOM_ROW
from bot.games.hidden_card.state import HiddenCard
from bot.tricks.menus import Menu
from bot.ui.formatting import code, heading, lines, named, small_print
from bot.ui.pieces import BACK, Pieces
from bot.ui.scenes import Reveal
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _
from engine import Layout, TrickError

_GRACE = (
    N_("Ah, {card}! The spirits mumble tonight. Deal again, and let me redeem myself."),
    N_("So it was {card}. Even the great ones drop a card. Once more?"),
    N_("You have beaten me with {card}! I demand a rematch."),
)


def _dispute(game: HiddenCard, turn: Turn) -> Outcome:
    if not game.mode.row_is_told:
        text = _("That is the very card that lay face down all along. **How?** shows what the row said.")
        return Outcome(game, Screen(text, controls=[[how_button(ending.HOW)]]))
    path = path_of_a_claim(turn, game.trick.pick)
    picked = game.trick.pick(path)
    if isinstance(picked, Menu):
        question = _("No? Then astonish me: which was it?")
        reply = Screen(question, prompt=picked.prompt, controls=menu_controls(picked, DISPUTE, path))
    else:
        reply = _take_the_miss(game, picked, path)
    return Outcome(
        replace(game, disputed=isinstance(picked, Menu)), reply, replaces=bool(turn.arg), same_board=True
    )


def _take_the_miss(game: HiddenCard, theirs: Pieces, path: str) -> Screen:
    again = game.command.button(_("Again"), "primary")
    if theirs == game.secret:
        return Screen(_("But {card} is the very card that I named!", card=named(theirs)), controls=[[again]])
    scene = Reveal(theirs, game.row, game.secret, "miss")
    return Screen(
        game.say(_GRACE, card=named(theirs)),
        scene,
        controls=[[again, Button(_("For the assistant"), REVIEW, path)]],
    )


def _review(game: HiddenCard, turn: Turn) -> Outcome:
    trick, theirs = game.trick, game.trick.pick(turn.arg)
    assert not isinstance(theirs, Menu)
    opening = _("The row {row} points at {secret}.", row=code(*game.row), secret=code(*game.secret))
    worked = trick.explain_row(game.row)
    advice, scene = lines(*worked.steps), worked.scene
    if BACK not in game.row:  # so the whole hand is known
        hand, laid = (*game.row, *theirs), Layout(game.row, theirs)
        try:
            right = trick.closest_layout(hand, *laid).shown
        except TrickError:
            advice = _(
                "{card} is in the row itself, so one of the cards was told to me wrongly.",
                card=code(theirs[0]),
            )
        else:
            advice = lines(
                trick.diagnose_row(hand, laid), _("For that hand, a right row is {row}.", row=code(*right))
            )
            scene = trick.explain_row(right).scene
    text = lines(
        heading(_("For the assistant")), opening, advice, convention_note(trick), small_print(RANDOM_ROW())
    )
    return Outcome(game, Screen(text, scene), replaces=True)


def _hears_a_dispute(game: HiddenCard, said: Said) -> bool:
    if game.mode.row_is_told:
        return is_a_dispute(said, game.trick.pick, game.disputed)
    return said.intent is Intent.NOT_MY_CARD


DISPUTE = Move("wrong", apply=_dispute, by=rules.player, phases=["revealed"], hears=_hears_a_dispute)
REVIEW = Move("review", apply=_review, by=rules.keeper_of_the_secret, phases=["revealed"])
MOVES = (DISPUTE, REVIEW)
