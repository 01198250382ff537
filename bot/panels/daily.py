"""A server's daily post."""

from bot import commands
from bot.games.crack.attempts import ServerResults, date_of
from bot.ui.formatting import heading, lines, sentences
from bot.ui.screens import Screen
from bot.ui.translation import _, ngettext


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
