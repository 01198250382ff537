"""A server's daily post, and the way back to yesterday's puzzle."""

from dataclasses import replace

from bot import commands
from bot.games.attempts import ServerResults, date_of
from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import heading, lines, sentences
from bot.ui.screens import Button, Screen
from bot.ui.translation import _, ngettext

RESUME = Action("resume", Scope("puzzle"))


def announcement(day: int, yesterday: ServerResults) -> Screen:
    text = lines(
        heading(_("The daily puzzle, {date}", date=date_of(day))),
        _("I have a new secret code, the same for everyone. Can you crack it?"),
        _results(yesterday) if yesterday.played else "",
    )
    return Screen(text, controls=[[commands.Daily().button(_("Play"), "primary")]])


def _results(results: ServerResults) -> str:
    turnout = ngettext(
        "Yesterday {count} person here played, and {cracked} cracked it.",
        "Yesterday {count} people here played, and {cracked} cracked it.",
        results.played,
        cracked=results.cracked,
    )
    if not results.cracked:
        return turnout
    average = round(results.rows / results.cracked, 1)
    return sentences(turnout, _("Rows needed, on average: {rows}.", rows=f"{average:g}"))


def with_yesterdays(todays: Screen, yesterday: int) -> Screen:
    """Today's puzzle, and a way back to one that midnight interrupted."""
    return replace(
        todays, controls=[*todays.controls, [Button(_("Finish yesterday's"), RESUME, str(yesterday))]]
    )
