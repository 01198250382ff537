"""A person's stats, and a server's leaderboard."""

from collections.abc import Mapping, Sequence

from bot import commands
from bot.games.scores import Standing, Summary
from bot.tricks import TRICKS
from bot.ui.formatting import heading, lines, mention, seconds, small_print
from bot.ui.screens import Screen
from bot.ui.translation import N_, _

LEADERS = 10

_ROLES = {"assistant": N_("Assistant"), "challenge": N_("Challenge"), "magician": N_("Magician")}


def stats(summaries: Mapping[tuple[str, str], Summary]) -> Screen:
    """`summaries` is by trick and role."""
    figures = [line for trick in TRICKS for line in _trick_lines(trick, summaries)]
    closing = (
        small_print(_("Hinted answers set no times or streaks."))
        if figures
        else _("Nothing yet. Shall we begin?")
    )
    text = lines(heading(_("Your stats")), *figures, closing)
    return Screen(text, controls=[[commands.Practice().button(_("Practice"), "primary")]])


def _trick_lines(trick: str, summaries: Mapping[tuple[str, str], Summary]) -> list[str]:
    roles = [
        f"{name()}: {_figures(summaries[trick, role])}"
        for role, name in _ROLES.items()
        if (trick, role) in summaries
    ]
    return [f"**{TRICKS[trick].title()}**", *roles] if roles else []


def _figures(summary: Summary) -> str:
    share = f"{summary.right / summary.answers:.0%}"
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


def leaderboard(leaders: Sequence[Standing]) -> Screen:
    places = [
        _(
            "{place}. {person}: {count} solved, best {time}",
            place=place,
            person=mention(person),
            count=solved,
            time=seconds(best),
        )
        for place, (person, solved, best) in enumerate(leaders, 1)
    ]
    text = lines(
        heading(_("Challenge leaderboard")),
        *(places or [_("Nobody here has solved one yet.")]),
        small_print(_("On the honour system.")),
    )
    return Screen(text, controls=[[commands.Challenge().button(_("Challenge"), "primary")]])
