"""What is stored about people, shown back to them: stats, the leaderboard, and forgetting."""

from collections import defaultdict
from collections.abc import Sequence

from bot.games.scores import Score, Standing, Summary, summarise
from bot.tricks import TRICKS, trick_for
from bot.ui.screens import Button, Scope, Screen, mention, start_button

LEADERS = 10
FORGET = Scope("forget")

CONFIRM_FORGET = Screen(
    "### Forget you?\nThis deletes your convention, your scores in every server, the games that you started, "
    "and your part in other people's. It cannot be undone. Messages already posted stay in Discord.",
    rows=[[Button("Forget me", "yes", style="danger"), Button("Cancel", "no")]],
    owner=FORGET,
)
FORGOTTEN = Screen("Poof! Everything that I had stored about you is gone.")
NOT_FORGOTTEN = Screen("Cancelled. Nothing was deleted.")


def stats(scores: Sequence[Score]) -> Screen:
    by_trick: dict[str, dict[str, list[Score]]] = defaultdict(lambda: defaultdict(list))
    for score in scores:
        by_trick[score.trick][score.role].append(score)
    lines = ["### Your stats"]
    for key in filter(by_trick.__contains__, TRICKS):
        lines.append(f"**{trick_for(key).title}**")
        lines += [f"{role.title()}: {_line(summarise(runs))}" for role, runs in sorted(by_trick[key].items())]
    lines.append("-# Hinted answers set no times or streaks." if scores else "Nothing yet. Shall we begin?")
    return Screen("\n".join(lines), rows=[[start_button("Practice", "practice", style="primary")]])


def _line(summary: Summary) -> str:
    accuracy = f"{summary.right} of {summary.answers} right ({summary.right / summary.answers:.0%})"
    times = "" if summary.best is None else f" · best {summary.best:.1f} s · median {summary.median:.1f} s"
    return f"{accuracy} · streak {summary.streak} (longest {summary.longest_streak}){times}"


def leaderboard(leaders: Sequence[Standing]) -> Screen:
    places = [
        f"{place}. {mention(person)}: {solved} solved, best {best:.1f} s"
        for place, (person, solved, best) in enumerate(leaders, 1)
    ]
    lines = (
        "### Challenge leaderboard",
        *(places or ["Nobody here has solved one yet."]),
        "-# On the honour system.",
    )
    return Screen("\n".join(lines), rows=[[start_button("Challenge", "challenge", style="primary")]])
