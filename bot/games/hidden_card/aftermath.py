"""“Not my card”. Whoever holds the phone sees nothing of the method until the assistant asks."""

from dataclasses import replace

from bot.commands.phrases import Meaning
from bot.commands.speech import Said
from bot.games import rules
from bot.games.common import convention_note, how_button, menu_controls
from bot.games.game import Move, Outcome, Turn
from bot.games.hearing import is_a_dispute, path_of_a_claim
from bot.games.hidden_card import ending
from bot.games.hidden_card.reading import RANDOM_ROW
from bot.games.hidden_card.state import HiddenCard
from bot.tricks import Trick
from bot.tricks.menus import Menu
from bot.ui.formatting import code, heading, lines, named, small_print
from bot.ui.pieces import BACK, Pieces
from bot.ui.scenes import Reveal
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _
from engine import Layout
from engine.errors import ImpossibleRowError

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
    theirs = game.trick.pick(turn.arg)
    assert not isinstance(theirs, Menu)
    hand = () if BACK in game.row else (*game.row, *theirs)
    screen = review(game.trick, game.row, hand)
    return Outcome(game, replace(screen, text=lines(screen.text, small_print(RANDOM_ROW()))), replaces=True)


def review(trick: Trick, row: Pieces, hand: Pieces) -> Screen:
    """Whether this row is right for the hand, and if not, why. With no hand known, how the row is read."""
    try:
        opening = _("The row {row} points at {secret}.", row=code(*row), secret=code(*trick.identify(row)))
    except ImpossibleRowError:
        opening = _("The row {row} points nowhere.", row=code(*row))
    shown, advice = _advice(trick, row, hand)
    text = lines(heading(_("For the assistant")), opening, advice, convention_note(trick))
    return Screen(text, trick.explain_row(shown).scene)


def _advice(trick: Trick, row: Pieces, hand: Pieces) -> tuple[Pieces, str]:
    """With the valid row to picture."""
    if not hand:
        return row, lines(*trick.explain_row(row).steps)
    if repeated := [piece for piece in row if hand.count(piece) > 1]:
        return row, _(
            "{card} is in the row itself, so one of the cards was told to me wrongly.", card=code(*repeated)
        )
    if any(layout.shown == row for layout in trick.layouts(hand)):
        return row, _("✅ That is a right row for {hand}.", hand=code(*hand))
    laid = Layout(row, tuple(piece for piece in hand if piece not in row))
    right = trick.closest_layout(hand, *laid).shown
    # Cards that lie face down do not say which one was kept back.
    diagnosis = "" if BACK in row else trick.diagnose_row(hand, laid)
    return right, lines(diagnosis, _("For that hand, a right row is {row}.", row=code(*right)))


def _hears_a_dispute(game: HiddenCard, said: Said) -> bool:
    if game.mode.row_is_told:
        return is_a_dispute(said, game.trick.pick, game.disputed)
    return said.meaning is Meaning.NOT_MY_CARD


DISPUTE = Move("wrong", apply=_dispute, by=rules.player, phases=["revealed"], hears=_hears_a_dispute)
REVIEW = Move("review", apply=_review, by=rules.keeper_of_the_secret, phases=["revealed"])
MOVES = (DISPUTE, REVIEW)
