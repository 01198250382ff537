"""The text of a game's board, which its Guess menu shows too."""

from bot.games.attempts import DAY, MOST_ROWS, RUN, date_of
from bot.games.crack.daily import secret_on
from bot.games.crack.state import Crack, DailyCrack
from bot.games.crack.table import SQUARES, news, table_text, who_cracked_it
from bot.tricks.classic import clues
from bot.ui.formatting import (
    code,
    heading,
    lines,
    listed,
    mention,
    sentences,
    small_print,
    timestamp,
    weekday_and_date,
)
from bot.ui.translation import _, ngettext
from engine.convention import PATTERNS


def _title(state: Crack) -> str:
    if isinstance(state, DailyCrack):
        return heading(_("The daily puzzle, {date}", date=weekday_and_date(date_of(state.day))))
    return heading(_("Crack the code"))


def paragraphs(*parts: str) -> str:
    """A blank line ends a list, which would otherwise take in what follows."""
    return "\n\n".join(filter(None, parts))


def evidence(state: Crack, with_fresh_clue: bool = True) -> str:
    given = _clues_given(state)
    return paragraphs(
        lines(_title(state), _rules(state)),
        lines(_("Solved so far:"), table_text(state)),
        lines(*(given[:-1] if _fresh_clue(state) and not with_fresh_clue else given)),
    )


def latest(state: Crack) -> str:
    """What has just happened, which stands by the buttons."""
    return paragraphs(lines(news(state), who_cracked_it(state)), _fresh_clue(state))


def _fresh_clue(state: Crack) -> str:
    """The last one given, which makes way for a card that is turning over."""
    return _clues_given(state)[-1] if state.clues and state.news != "turning" else ""


def question(state: Crack) -> str:
    """It goes under the picture, which may still be of the card before."""
    new = _("Here is a new row.") if state.news == "turning" else ""
    return lines(sentences(new, _("**Name the fifth card.**"), _progress(state)), code(*state.row))


def own_run(state: Crack, user: int) -> str:
    """For one player's eyes, as a shared board cannot show everyone's."""
    if not state.shared or user in state.cracked:
        return ""
    return _("Your run: {count} of {needed} in a row.", count=state.runs.get(user, 0), needed=RUN)


def _rules(state: Crack) -> str:
    goal = _("Name three right in a row to crack it.")
    if not isinstance(state, DailyCrack):
        return sentences(_("Each row of four tells me its fifth card, by a secret code."), goal)
    secret = secret_on(state.day)
    principle, *settings = clues.statement(state.convention, secret)
    patterns = _(
        "The six patterns are the orders of those three cards: {patterns}.", patterns=listed(PATTERNS)
    )
    return lines(sentences(principle, patterns if "steps" in secret else "", goal), *settings)


def _clues_given(state: Crack) -> list[str]:
    given = clues.ladder(state.convention)[: state.clues]
    return [_("**Clue {number}.** {clue}", number=number, clue=clue) for number, clue in enumerate(given, 1)]


def _progress(state: Crack) -> str:
    if isinstance(state, DailyCrack):
        return sentences(
            _("Row {number} of {most}.", number=state.turned + 1, most=MOST_ROWS), _squares(state)
        )
    run = 0 if state.shared else state.runs.get(state.host, 0)
    return _("{count} in a row.", count=run) if run else ""


def _squares(state: DailyCrack) -> str:
    return "".join(SQUARES[mark] for mark in state.marks)


def abandoned(state: Crack) -> str:
    """A typed stop shows this to the channel, so it holds nothing of a private table."""
    return lines(_title(state), _("The code keeps its secret, for now."))


def final_table(state: Crack) -> str:
    rule = lines(_("**The code**"), *clues.statement(state.convention))
    return paragraphs(lines(_title(state), table_text(state)), rule)


def result(state: Crack) -> str:
    return paragraphs(news(state), _ending(state))


def _ending(state: Crack) -> str:
    can_perform = _("This is the real five-card trick, so whoever cracks its code can now perform it.")
    if state.shared:
        return lines(who_cracked_it(state), sentences(_("The table is closed."), can_perform))
    cracked = ngettext(
        "🏆 **You cracked it in {count} row!**", "🏆 **You cracked it in {count} rows!**", state.turned
    )
    if not isinstance(state, DailyCrack):
        return sentences(cracked, can_perform)
    midnight = timestamp((state.day + 1) * DAY, "t")
    return lines(
        cracked if state.cracked else _("That was the last row, and the code held."),
        _squares(state),
        # A countdown would run into the past, as the board stays on screen.
        small_print(_("A new puzzle comes every day at {time}, your time.", time=midnight)),
    )


def shared_result(state: DailyCrack) -> str:
    """One line, which spoils nothing."""
    return _(
        "{player} at the daily puzzle, {date}: {squares} {rows}/{most}",
        player=mention(state.host),
        date=date_of(state.day),
        squares=_squares(state),
        rows=state.turned if state.cracked else "X",
        most=MOST_ROWS,
    )
