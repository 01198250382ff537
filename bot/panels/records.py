"""A person's stats, and a server's leaderboard."""

from collections import defaultdict
from collections.abc import Sequence

from bot import commands
from bot.games.scores import Score, Standing, Summary, summarise
from bot.tricks import TRICKS
from bot.ui.formatting import heading, lines, mention, seconds, small_print
from bot.ui.screens import Screen
from bot.ui.translation import N_, _

LEADERS = 10

_ROLES = {"assistant": N_("Assistant"), "challenge": N_("Challenge"), "magician": N_("Magician")}


def stats(scores: Sequence[Score]) -> Screen:
    by_trick: dict[str, dict[str, list[Score]]] = defaultdict(lambda: defaultdict(list))
    for score in scores:
        by_trick[score.trick][score.role].append(score)
    parts = [heading(_("Your stats"))]
    for key in filter(by_trick.__contains__, TRICKS):
        parts.append(f"**{TRICKS[key].title()}**")
        parts += [
            f"{_ROLES[role]()}: {_figures(summarise(runs))}" for role, runs in sorted(by_trick[key].items())
        ]
    closing = (
        small_print(_("Hinted answers set no times or streaks."))
        if scores
        else _("Nothing yet. Shall we begin?")
    )
    return Screen(lines(*parts, closing), controls=[[commands.Practice().button(_("Practice"), "primary")]])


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
