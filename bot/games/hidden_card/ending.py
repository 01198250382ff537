"""Turning the secret over or stopping, and what can be done afterwards."""

from dataclasses import replace

from bot.commands.phrases import Meaning
from bot.games import rules
from bot.games.common import explaining, stopping
from bot.games.game import Move, Outcome, Turn
from bot.games.hidden_card import flow
from bot.games.hidden_card.seating import holder_of
from bot.games.hidden_card.state import HiddenCard
from bot.games.scores import Score
from bot.tricks.lesson import Explanation
from bot.ui.formatting import code, heading, lines, sentences
from bot.ui.scenes import Row
from bot.ui.screens import Refusal, Screen
from bot.ui.translation import _
from engine import Layout


def _may_reveal(game: HiddenCard, turn: Turn) -> None:
    """A group is never left waiting for a host who has gone."""
    is_named = game.awaited is None
    if not (game.mode.for_a_group and (turn.moderator or (is_named and turn.user in game.seats.values()))):
        rules.player(game, turn)


def _reveal(game: HiddenCard, turn: Turn) -> Outcome:
    is_contested = bool(game.guesses.keys() - {game.host})
    scores = (
        Score(
            user,
            game.trick_key,
            game.mode.name,
            guess.secret == game.secret,
            False,
            guess.seconds,
            turn.guild,
            turn.now,
            is_contested,
        )
        for user, guess in game.guesses.items()
    )
    reposts = game.reposts + bool(game.guesses)  # down past the guessers' private receipts
    return Outcome(
        replace(game, phase="revealed", reposts=reposts).next_step(),
        scores=tuple(scores) if game.mode.ranked else (),
    )


def time_up(game: HiddenCard, turn: Turn) -> Outcome:
    """Its scores are dated when it was due, however late the clock is."""
    return _reveal(replace(game, timed_out=True), replace(turn, now=game.due or turn.now))


def _stop(game: HiddenCard, turn: Turn) -> Outcome:
    """Whoever has named a card is owed its turning over, and any score."""
    if game.guesses or game.named:
        return _reveal(replace(game, cut_short=True), turn)
    return Outcome(replace(game, phase="stopped").next_step())


def _next(game: HiddenCard, turn: Turn) -> Outcome:
    if game.followed:
        another = game.command.button(_("Deal another"))
        raise Refusal(_("The next one is dealt already. If it never arrived, I can deal another."), another)
    sequel = flow.new_game(game.host, game.mode, game.trick_key, game.convention)
    sequel = replace(sequel, minutes=game.minutes, first_steps="unaided" if game.first_steps else "")
    return Outcome(replace(game, followed=True), sequel=flow.to_volunteer(sequel, turn.now, turn.rng))


def _correct(game: HiddenCard, turn: Turn) -> Outcome:
    trick = game.trick
    row, secret = trick.closest_layout(game.hand, game.row, game.secret)
    title = heading(_("You should have laid {row}", row=code(*row)))
    diagnosis = trick.diagnose_row(game.hand, Layout(game.row, game.secret))
    return Outcome(
        game,
        Screen(
            lines(title, diagnosis, *trick.explain_hand(game.hand, game.row, game.secret)), Row(row, secret)
        ),
    )


def _explain(game: HiddenCard) -> Explanation:
    trick, says = game.trick, game.row_says
    if says == game.secret:
        return trick.explain_row(game.row)
    if says:
        slip = _("The row {row} points at {secret}.", row=code(*game.row), secret=code(*says))
    else:
        slip = _("The row {row} points nowhere.", row=code(*game.row))
    right = trick.closest_layout(game.hand, game.row, game.secret).shown
    opening, worked = (
        sentences(slip, _("For that hand, a right row is {row}.", row=code(*right))),
        trick.explain_row(right),
    )
    return Explanation((opening, *worked.steps), worked.scene)


REVEAL = Move(
    "reveal",
    apply=_reveal,
    by=_may_reveal,
    phases=["naming", "named"],
    hears=lambda game, said: said.meaning is Meaning.REVEAL and game.awaited is None,
)
STOP = stopping(_stop, by=rules.host_or_moderator)
NEXT = Move(
    "next",
    apply=_next,
    by=rules.player,
    phases=["revealed"],
    posts=True,
    hears=lambda game, said: (
        bool(game.mode.ranked or game.first_steps) and said.meaning in (Meaning.NEXT, Meaning.AGAIN)
    ),
)
CORRECT = Move("correction", apply=_correct, by=holder_of("assistant"), phases=["revealed"])
HOW, SHARE = explaining(_explain, by=rules.keeper_of_the_secret)
MOVES = (REVEAL, STOP, NEXT, CORRECT, HOW, SHARE)
