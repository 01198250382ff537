"""The text of a game's board, which its Guess menu shows too."""

from bot.games.attempts import DAY, MOST_ROWS, date_of
from bot.games.crack.daily import secret_on
from bot.games.crack.state import Crack, DailyCrack
from bot.games.crack.table import SQUARES, news, table_text, who_cracked_it
from bot.tricks.classic import clues
from bot.ui.formatting import code, heading, lines, mention, sentences, small_print
from bot.ui.translation import _, ngettext


def _title(state: Crack) -> str:
    if isinstance(state, DailyCrack):
        return heading(_("The daily puzzle, {date}", date=date_of(state.day)))
    return heading(_("Crack the code"))


def _paragraphs(*parts: str) -> str:
    """A blank line ends a list, which would otherwise take in what follows."""
    return "\n\n".join(filter(None, parts))


def question(state: Crack, with_news: bool = False) -> str:
    ask = sentences(_("**Name the fifth card.**"), _progress(state))
    return _paragraphs(
        lines(_title(state), *_rules(state)),
        lines(_("Solved so far:"), table_text(state)),
        lines(*_clues_given(state)),
        lines(news(state), who_cracked_it(state)) if with_news else "",
        lines(ask, code(*state.row)),
    )


def _rules(state: Crack) -> tuple[str, ...]:
    goal = _("Name three right in a row to crack it.")
    if isinstance(state, DailyCrack):
        principle, *settings = clues.statement(state.convention, secret_on(state.day))
        return sentences(principle, goal), *settings
    return (sentences(_("Each row of four tells me its fifth card, by a secret code."), goal),)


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


def ending(state: Crack) -> str:
    if state.phase == "stopped" and not state.shared:  # a typed stop shows this to the channel
        return lines(_title(state), _("The code keeps its secret, for now."))
    return _paragraphs(
        lines(_title(state), table_text(state)),
        lines(news(state), who_cracked_it(state)),
        *_last_words(state),
    )


def _last_words(state: Crack) -> tuple[str, ...]:
    can_perform = _("This is the real five-card trick, so whoever cracks its code can now perform it.")
    if state.shared:
        return (sentences(_("The table is closed."), can_perform),)
    if state.cracked:  # which takes three rows or more
        result = ngettext(
            "🏆 **You cracked it in {count} row!**", "🏆 **You cracked it in {count} rows!**", state.turned
        )
    else:
        result = _("That was the last row, and the code held.")
    rule = lines(_("**The code**"), *clues.statement(state.convention))
    if not isinstance(state, DailyCrack):
        return sentences(result, can_perform), rule
    next_one = _("Next puzzle: {when}.", when=f"<t:{(state.day + 1) * DAY}:R>")
    return sentences(result, _squares(state)), rule, small_print(next_one)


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
