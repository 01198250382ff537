"""The public screens of a show's five-card parts. None of them tells the method."""

from dataclasses import replace

from bot.games.hidden_card import guessing
from bot.games.hidden_card.board import board, call_the_volunteer
from bot.games.hidden_card.modes import ROLES
from bot.games.hidden_card.result import MOST_NAMED, turned_over
from bot.games.hidden_card.state import HiddenCard
from bot.games.perform.parts import FINALE, MARVEL
from bot.games.perform.state import Performance
from bot.games.piles.crowd.board import waiting_for
from bot.ui.formatting import code, heading, lines, mention, roll_call, sentences
from bot.ui.scenes import Reveal, Row
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _, ngettext

_WHISPERED = N_("Think that I whispered it?")


def marvel(state: Performance) -> Screen:
    game = MARVEL.game(state)
    if game.phase == "naming":
        return MARVEL.screen(_one_magician(game))
    screen = MARVEL.screen(board(replace(game, handed_over=None)))
    if game.phase == "choosing":
        return replace(screen, prompt=call_the_volunteer(game))
    if game.phase == "named":
        return replace(screen, prompt="")
    if state.keeps_the_secret:
        teaser = _("And how was it done? A magician never tells.")
    else:
        teaser = sentences(_WHISPERED(), _("Next, every one of you is the magician."))
    stand_in = ROLES[game.handed_over].handed_over() if game.handed_over else ""
    return replace(screen, text=lines(screen.text, stand_in, screen.prompt), prompt=teaser)


def _one_magician(game: HiddenCard) -> Screen:
    if "volunteer" in game.seats:
        laid = _(
            "{volunteer} chose five cards. I lay four, and the fifth stays face down.",
            volunteer=mention(game.seats["volunteer"]),
        )
    else:
        laid = _("I deal five cards and lay four. The fifth stays face down.")
    call = _(
        "{magician}, **you** will name it. Never learned how? Press **Guide me**.",
        magician=mention(game.seats["magician"]),
    )
    return _row(game, _("{trick}: the magician", trick=game.title), laid, call)


def finale(state: Performance) -> Screen:
    game = FINALE.game(state)
    if game.over:
        return _count(game)
    call = lines(
        _("**Everyone:** press **Guide me**, and name the fifth card yourself."),
        waiting_for(state.awaited),
        ngettext("{count} answer so far.", "{count} answers so far.", len(game.guesses)),
    )
    laid = _("A new hand, and this time every one of you is the magician.")
    return FINALE.screen(_row(game, _WHISPERED(), laid, call))


def _row(game: HiddenCard, title: str, laid: str, call: str) -> Screen:
    buttons = [guessing.guide_button(style="primary"), Button(_("Name it"), guessing.GUESS)]
    text = lines(heading(title), laid, code(*game.row))
    return Screen(text, Row(game.row, game.trick.covered), call, [buttons])


def _count(game: HiddenCard) -> Screen:
    right = game.solvers
    count = ngettext(
        "**{count} of you named a card that you never saw:** {names}.",
        "**{count} of you named a card that you never saw:** {names}.",
        len(right),
        names=roll_call(right, MOST_NAMED),
    )
    text = lines(
        heading(_("{trick}: the moment of truth", trick=game.title)),
        code(*game.row),
        turned_over(game),
        count if right else _("Nobody named it this time."),
    )
    return Screen(text, Reveal(game.secret, game.row, verdict="hit" if right else None))
