"""A person's stats, and a server's leaderboard."""

from collections.abc import Mapping, Sequence

from bot import commands
from bot.games.attempts import Streak
from bot.games.scores import Place, Standing, Summary
from bot.tricks.topics import TOPICS
from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import heading, lines, mention, percentage, seconds, small_print
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _

LEADERS = 10
SHOW_WEEK = Action("week", Scope("leaderboard"))
SHOW_ALL_TIME = Action("all", Scope("leaderboard"))

_ROLES = {"assistant": N_("Assistant"), "challenge": N_("Challenge"), "magician": N_("Magician")}


def stats(summaries: Mapping[tuple[str, str], Summary], daily: Streak) -> Screen:
    """`summaries` is by trick and role."""
    figures = [line for trick in TOPICS for line in _trick_lines(trick, summaries)]
    note = small_print(_("Hinted answers set no times or streaks.")) if figures else ""
    body = lines(*_daily_lines(daily), *figures, note) or _("Nothing yet. Shall we begin?")
    onward = [
        commands.Practice().button(_("Practice"), "primary"),
        commands.Daily().button(_("Daily puzzle")),
    ]
    return Screen(lines(heading(_("Your stats")), body), controls=[onward])


def _daily_lines(daily: Streak) -> list[str]:
    figures = [
        _("{cracked} of {count} cracked", cracked=daily.cracked, count=daily.played),
        _("streak {streak} (longest {longest})", streak=daily.current, longest=daily.longest),
    ]
    return [f"**{_('Daily puzzle')}**", " · ".join(figures)] if daily.played else []


def _trick_lines(trick: str, summaries: Mapping[tuple[str, str], Summary]) -> list[str]:
    roles = [
        f"{name()}: {_figures(summaries[trick, role])}"
        for role, name in _ROLES.items()
        if (trick, role) in summaries
    ]
    return [f"**{TOPICS[trick].title()}**", *roles] if roles else []


def _figures(summary: Summary) -> str:
    share = percentage(summary.right / summary.answers)
    figures = [
        _("{right} of {count} right ({share})", right=summary.right, count=summary.answers, share=share),
        _("streak {streak} (longest {longest})", streak=summary.streak, longest=summary.longest_streak),
    ]
    if summary.best is not None and summary.median is not None:
        figures += [
            _("best {time}", time=seconds(summary.best)),
            _("median {time}", time=seconds(summary.median)),
        ]
    return " · ".join(figures)


def leaderboard(leaders: Sequence[Standing], own: Place | None, weekly: bool) -> Screen:
    """`own` is the place of whoever asked. Both views' buttons stay live, as they show others theirs."""
    places = [Place(number, standing) for number, standing in enumerate(leaders, 1)]
    if own and own.standing.person not in {leader.person for leader in leaders}:
        places.append(own)
    if weekly:
        title, empty = _("Challenge leaderboard: this week"), _("Nobody here has solved one this week.")
    else:
        title, empty = _("Challenge leaderboard: all time"), _("Nobody here has solved one yet.")
    rules = _(
        "Weeks start on Monday, UTC. A challenge counts if someone besides its host played. "
        "On the honour system."
    )
    text = lines(heading(title), *([_place_line(place) for place in places] or [empty]), small_print(rules))
    views = [Button(_("This week"), SHOW_WEEK), Button(_("All time"), SHOW_ALL_TIME)]
    return Screen(text, controls=[[commands.Challenge().button(_("Challenge"), "primary"), *views]])


def _place_line(place: Place) -> str:
    person, solved, best = place.standing
    figures = {"person": mention(person), "count": solved, "time": seconds(best)}
    if place.number is None:
        return _("Further down, {person}: {count} solved, best {time}", **figures)
    if place.number > LEADERS:  # Discord would renumber it as the next item of the list
        return _("In place {place}, {person}: {count} solved, best {time}", place=place.number, **figures)
    return _("{place}. {person}: {count} solved, best {time}", place=place.number, **figures)
