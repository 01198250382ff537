"""The one table, in words and as a picture, and what has just happened on it."""

from collections import Counter
from dataclasses import replace

from bot.games.attempts import HIT, MISS, SUIT
from bot.games.crack.state import Crack, mark_for
from bot.tricks.classic import clues
from bot.ui.formatting import code, lines, named, roll_call, sentences
from bot.ui.pieces import Cards
from bot.ui.scenes import Reveal, RowMarks, SolvedRows
from bot.ui.scenes.reveals import Verdict
from bot.ui.translation import N_, Message, _
from engine import Card

SQUARES = {HIT: "🟩", SUIT: "🟨", MISS: "⬛"}

_MOST_NAMED = 10
_MOST_TALLIED = 3
_TURNING = (
    N_("I turn it over: {card}."),
    N_("A flick of the wrist, and there lies {card}."),
    N_("Over it goes, and it is {card}."),
)
_PRAISE = (N_("You are on to me."), N_("Who told you?"), N_("I shall need a better secret."))
_COMFORT = (N_("Every row tells you more."), N_("The secret is in plain sight."), N_("Look again, slowly."))


def table_text(state: Crack) -> str:
    rows = zip(state.table, _marks(state), strict=True)
    return lines(*(_line(number, *row, marks) for number, (row, marks) in enumerate(rows, 1)))


def _line(number: int, row: Cards, fifth: Card, marks: RowMarks) -> str:
    cards = " ".join(f"**{code(card)}**" if at == marks.base else code(card) for at, card in enumerate(row))
    hidden = code(fifth) if marks.base is None else f"**{code(fifth)}**"
    return sentences(f"{number}. {cards} → {hidden}", marks.heights, f"{marks.step:+}" if marks.step else "")


def _marks(state: Crack) -> tuple[RowMarks, ...]:
    """A game that shows its code at the end marks all of it."""
    given = clues.CLUES if state.over else state.clues
    return tuple(clues.marks(state.engine, row, given) for row in state.solved)


def table_scene(state: Crack) -> SolvedRows:
    return SolvedRows(
        state.table, () if state.over else state.row, _marks(state), _verdict(state), _own_guess(state)
    )


def turning_scene(state: Crack) -> Reveal:
    """Its row is left out while another is asked, as it would be taken for the question under it."""
    row, card = state.table[-1]
    return Reveal((card,), row if state.over else (), _own_guess(state), _verdict(state))


def _own_guess(state: Crack) -> Cards:
    return () if state.shared else state.last_guesses.get(state.host, ())


def _verdict(state: Crack) -> Verdict | None:
    guess = _own_guess(state)
    return None if not guess else "hit" if guess[0] == state.table[-1].hidden else "miss"


def news(state: Crack) -> str:
    card = state.table[-1].hidden
    if state.news == "own_hand":
        return _("From that hand I hide {card}, and lay the newest row.", card=named([card]))
    if not state.news:
        return ""
    result = _how_guesses_fell(state, card) if state.shared else _own_result(state, card)
    return lines(_patter(state, _TURNING, card=named([card])), result)


def _own_result(state: Crack, card: Card) -> str:
    [guess] = _own_guess(state)
    mark = mark_for(guess, card)
    if mark == HIT:
        return sentences(SQUARES[mark], _("**Right!**"), _patter(state, _PRAISE))
    if mark == SUIT:
        had = N_("You said {guess}: the right suit, but the wrong rank.")
    elif guess.rank == card.rank:
        had = N_("You said {guess}: the right rank, but the wrong suit.")
    else:
        had = N_("You said {guess}: neither the suit nor the rank.")
    return sentences(SQUARES[mark], had(guess=code(guess)), _patter(state, _COMFORT))


def _how_guesses_fell(state: Crack, card: Card) -> str:
    """Those who missed are counted, and not named."""
    guesses = {user: guess for user, (guess,) in state.last_guesses.items()}
    if not guesses:
        return ""
    right = [user for user in guesses if guesses[user] == card]
    counts = Counter(mark_for(guess, card) for guess in guesses.values())
    commonest = Counter(guesses.values()).most_common(_MOST_TALLIED)
    return lines(
        _("🟩 Right: {people}", people=roll_call(right, 0 if state.anonymous else _MOST_NAMED))
        if right
        else "",
        _("🟨 Only the suit: {count}", count=counts[SUIT]) if counts[SUIT] else "",
        _("⬛ Another suit: {count}", count=counts[MISS]) if counts[MISS] else "",
        _("Most named: {cards}.", cards=", ".join(f"{code(guess)} ({count})" for guess, count in commonest)),
    )


def _patter(state: Crack, choices: tuple[Message, ...], **values: object) -> str:
    """By the row, so that a clue or a menu does not change what was said."""
    return replace(state, step=state.turned).say(choices, **values)


def who_cracked_it(state: Crack) -> str:
    names = roll_call(state.cracked, 0 if state.anonymous else 2 * _MOST_NAMED)
    return _("🏆 **Cracked by:** {people}", people=names) if state.shared and state.cracked else ""
