"""Choosing a hand, looking at it, and laying a row from it. Every screen here is private."""

from dataclasses import replace

from bot.commands.speech import Said
from bot.games import rules
from bot.games.common import menu_controls, pointer
from bot.games.game import Move, Outcome, Turn
from bot.games.hearing import has_pieces, laid_path
from bot.games.hidden_card import flow
from bot.games.hidden_card.guessing import guide_button
from bot.games.hidden_card.seating import holder_of
from bot.games.hidden_card.state import HiddenCard
from bot.tricks import trick_for
from bot.tricks.menus import Menu
from bot.tricks.trick import Laid
from bot.ui.formatting import code, heading, lines, named, sentences, written
from bot.ui.pieces import Pieces
from bot.ui.scenes import Row
from bot.ui.screens import Form, Refusal, Screen
from bot.ui.translation import _
from engine import Convention


def hand_screen(game: HiddenCard) -> Screen:
    text = _("For your eyes only, the hand: {hand}", hand=code(*game.hand))
    if not game.row:
        return Screen(text, Row(game.hand))
    hidden = _("Hidden: {secret}. Keep a straight face.", secret=named(game.secret))
    return Screen(lines(text, hidden), Row(game.row, game.secret))


def _laying_screen(game: HiddenCard, own: Convention) -> Screen:
    menu = game.trick.lay(game.hand, game.draft)
    assert isinstance(menu, Menu)  # a finished row ends the phase
    text = lines(heading(_("You are the assistant")), _("Your hand: {hand}", hand=code(*game.hand)))
    if trick_for(game.trick_key, own).house_rules != game.trick.house_rules:
        warning = _("**Careful: this show is not in your convention.**")
        text = lines(text, sentences(warning, game.trick.house_rules))
    so_far = _("Your row so far: {row}", row=code(*menu.laid)) if menu.laid else ""
    scene = Row(game.hand, captions=menu.captions)
    return Screen(
        text, scene, lines(so_far, menu.prompt), menu_controls(menu, LAY, game.draft, guide_button())
    )


def _may_see_the_hand(game: HiddenCard, turn: Turn) -> None:
    if not (game.mode.has_seats or game.mode.ranked):
        rules.player(game, turn)
    elif turn.user not in (game.seats.get("volunteer"), game.seats.get("assistant")):
        raise Refusal(_("No peeking! Only the volunteer and the assistant see the hand."))


def _open_form(game: HiddenCard, turn: Turn) -> Outcome:
    trick = game.trick
    return Outcome(
        game,
        Form(_("Choose your hand"), trick.words.hand_label(), written(trick.example), CHOOSE),
    )


def _take(game: HiddenCard, turn: Turn, hand: Pieces) -> Outcome:
    game = flow.to_assistant(game.seen_by(turn.user), hand, turn.now)
    return flow.next_turn(game, hand_screen(game))


def _choose(game: HiddenCard, turn: Turn) -> Outcome:
    return _take(game, turn, turn.pieces)


def _tap(game: HiddenCard, turn: Turn) -> Outcome:
    if turn.pieces:
        return replace(_choose(game, turn), replaces=True)
    taps, menu = game.taps.menu(turn.arg, game.trick, game.trick.example, _("Choose your hand"), TAP)
    return Outcome(replace(game, taps=taps), menu, replaces=bool(turn.arg), same_board=True)


def _deal(game: HiddenCard, turn: Turn) -> Outcome:
    return _take(game, turn, game.trick.deal(turn.rng))


def _look(game: HiddenCard, turn: Turn) -> Outcome:
    game = game.seen_by(turn.user)
    if game.phase == "laying" and turn.user == game.awaited:
        return Outcome(game, _laying_screen(game, turn.conventions[turn.user]), same_board=True)
    return Outcome(game, hand_screen(game), same_board=True)


def _lay(game: HiddenCard, turn: Turn) -> Outcome:
    path = laid_path(turn.pieces, game.trick, game.hand, game.draft) if turn.pieces else turn.arg
    laid = game.trick.lay(game.hand, path)
    if isinstance(laid, Menu):
        game = replace(game, draft=path)
        return Outcome(
            game, _laying_screen(game, turn.conventions[turn.user]), replaces=True, same_board=True
        )
    return put_down(game, turn, laid)


def put_down(game: HiddenCard, turn: Turn, laid: Laid) -> Outcome:
    game = flow.to_magician(game, laid, turn.now)
    return flow.next_turn(game, hand_screen(game), replaces=True)


def _hears_cards(game: HiddenCard, said: Said) -> bool:
    return (
        has_pieces(said, game.trick)
        and not said.meaning
        and (said.addressed or said.is_row or (said.has_numbers and said.cards.sure))
    )


def _point_to_the_form(game: HiddenCard) -> Screen:
    text = _("Shh, everyone can read that! Press **Pick cards**, and give me another hand in secret.")
    return pointer(text, _("Pick cards"), OPEN_FORM)


def _point_to_the_hand(game: HiddenCard) -> Screen:
    text = _("Press **My hand** to lay your row, where nobody can watch you work.")
    return pointer(text, _("My hand"), LOOK)


_volunteer, _assistant = holder_of("volunteer"), holder_of("assistant")

OPEN_FORM = Move(
    "choose", apply=_open_form, by=_volunteer, phases=["choosing"], any_step=True, opens_form=True
)
CHOOSE = Move(
    "chosen",
    apply=_choose,
    by=_volunteer,
    phases=["choosing"],
    any_step=True,
    form=OPEN_FORM,
    takes="hand",
    hears=_hears_cards,
    in_public=_point_to_the_form,
)
TAP = Move(
    "tap_hand",
    apply=_tap,
    by=_volunteer,
    phases=["choosing"],
    any_step=True,
    takes="hand",
    tapped=lambda game, arg: game.taps.entered(arg, game.trick, game.trick.example),
)
DEAL = Move("deal", apply=_deal, by=_volunteer, phases=["choosing"])
LOOK = Move(
    "look",
    apply=_look,
    by=_may_see_the_hand,
    phases=["laying", "naming", "named", "revealed"],
    any_step=True,
    needs_conventions=True,
)
LAY = Move(
    "lay",
    apply=_lay,
    by=_assistant,
    phases=["laying"],
    any_step=True,
    needs_conventions=True,
    takes="answer",
    hears=_hears_cards,
    in_public=_point_to_the_hand,
)
MOVES = (OPEN_FORM, CHOOSE, TAP, DEAL, LOOK, LAY)
