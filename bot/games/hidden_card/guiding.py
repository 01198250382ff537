"""Guide me: private pages that take anyone to the fifth card, or to a row. A wrong press goes no further."""

from collections.abc import Sequence

from bot.commands.phrases import Meaning
from bot.games.common import pointer
from bot.games.game import Move, Outcome, Turn
from bot.games.hidden_card import guessing, laying
from bot.games.hidden_card.seating import holder_of
from bot.games.hidden_card.state import HiddenCard
from bot.tricks.lesson import Page
from bot.ui.formatting import heading, lines, sentences, small_print
from bot.ui.screens import Button, Refusal, Screen, wrapped
from bot.ui.translation import _
from engine.errors import ImpossibleRowError

Guides = Sequence[Sequence[Page]]  # one for each valid answer. They part at their first page


def _asked(game: HiddenCard, turn: Turn) -> None:
    if game.mode.ranked:
        raise Refusal(_("This one is scored, so you are on your own."))
    (holder_of("assistant") if game.phase == "laying" else guessing.still_guessing)(game, turn)


def _guide(game: HiddenCard, turn: Turn) -> Outcome:
    return _to_a_row(game.seen_by(turn.user), turn) if game.phase == "laying" else _to_the_secret(game, turn)


def _to_the_secret(game: HiddenCard, turn: Turn) -> Outcome:
    trick, row = game.trick, game.row  # and nothing else of the game
    try:
        answer = trick.identify(row)
    except ImpossibleRowError:
        raise Refusal(
            _("That row points nowhere, so it was mislaid through no fault of yours. Name what you like."),
            Button(_("Guess"), guessing.GUESS, style="primary"),
        ) from None
    honesty = _("The guide is given the row and the code, and never what is hidden.")
    match _follow([trick.guide_to_reading(row)], turn.arg, honesty):
        case Screen() as page:
            return Outcome(game, page, replaces=bool(turn.arg))
    return guessing.name(game, turn, answer, was_guided=True)


def _to_a_row(game: HiddenCard, turn: Turn) -> Outcome:
    layouts = game.trick.layouts(game.hand)
    guides = [game.trick.guide_to_laying(game.hand, layout) for layout in layouts]
    match _follow(guides, turn.arg):
        case int(chosen):
            return laying.put_down(game, turn, layouts[chosen])
        case page:
            return Outcome(game, page, replaces=bool(turn.arg), same_board=True)


def _follow(guides: Guides, arg: str, note: str = "") -> Screen | int:
    """The next page, or the guide that was followed to its end. `arg` is GUIDE.PAGE.CHOICE."""
    if not arg:
        return _page(guides, 0, 0, note)
    guide, number, choice = map(int, arg.split("."))
    quiz = guides[guide][number].quiz
    assert quiz
    for each in range(len(guides)) if number == 0 else [guide]:
        if (theirs := guides[each][number].quiz) and theirs.right == quiz.choices[choice]:
            return each if number + 1 == len(guides[each]) else _page(guides, each, number + 1, note)
    return _page(guides, guide, number, note, sentences(_("Not quite, and nobody saw."), quiz.nudge))


def _page(guides: Guides, guide: int, number: int, note: str, nudge: str = "") -> Screen:
    page, title = (
        guides[guide][number],
        _("Guide: {number} of {count}", number=number + 1, count=len(guides[guide])),
    )
    assert page.quiz
    choices = [
        Button(choice, GUIDE, f"{guide}.{number}.{at}", "primary")
        for at, choice in enumerate(page.quiz.choices)
    ]
    text = lines(heading(title), small_print(note) if note and number == 0 else "", page.text)
    return Screen(text, page.scene, lines(nudge, f"**{page.quiz.question}**"), wrapped(choices))


def _point_to_the_guide(game: HiddenCard) -> Screen:
    return pointer(_("I can guide you, where nobody can watch."), _("Guide me"), GUIDE)


GUIDE = Move(
    guessing.GUIDE.name,
    apply=_guide,
    by=_asked,
    phases=["laying", "naming"],
    any_step=True,
    hears=lambda game, said: game.offers_a_guide and said.meaning in (Meaning.HINT, Meaning.HOW),
    in_public=_point_to_the_guide,
)
