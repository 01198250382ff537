"""A server's daily post, and the way back to yesterday's puzzle."""

from dataclasses import replace

from bot.games.attempts import ServerResults, date_of
from bot.games.crack.daily import play_button
from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import decimal, heading, lines, sentences, weekday_and_date
from bot.ui.screens import Button, Screen
from bot.ui.translation import _, ngettext

RESUME = Action("resume", Scope("puzzle"))


def announcement(day: int, yesterday: ServerResults) -> Screen:
    text = lines(
        heading(_("The daily puzzle, {date}", date=weekday_and_date(date_of(day)))),
        _("I have a new secret code, the same for everyone. Can you crack it?"),
        _results(yesterday) if yesterday.played else "",
    )
    return Screen(text, controls=[[play_button(day, "primary")]])


def _results(results: ServerResults) -> str:
    turnout = ngettext(
        "Yesterday {count} person here played, and {cracked} cracked it.",
        "Yesterday {count} people here played, and {cracked} cracked it.",
        results.played,
        cracked=results.cracked,
    )
    if not results.cracked:
        return turnout
    average = decimal(results.rows / results.cracked)
    return sentences(turnout, _("Rows needed, on average: {rows}.", rows=average))


def offer_yesterdays(yesterday: int) -> Screen:
    """A message of its own, so that it outlasts the moves on today's board."""
    text = _("You left yesterday's puzzle unfinished.")
    return Screen(text, controls=[[Button(_("Finish yesterday's"), RESUME, str(yesterday))]])


def in_place_of_an_old_one(todays: Screen) -> Screen:
    note = _("That post was for an earlier day, so this is today's puzzle.")
    return replace(todays, prompt=lines(note, todays.prompt))
