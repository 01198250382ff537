"""A crowd's public screens."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from bot.games.common import how_button, stop_button
from bot.games.piles.crowd import moves
from bot.games.piles.crowd.state import MISSING, Crowd
from bot.games.piles.question import pile_buttons
from bot.tricks.piles import pile_lines
from bot.ui.formatting import code, heading, lines, mention, roll_call, spoken
from bot.ui.scenes import Gallery, Piles
from bot.ui.screens import Button, Screen
from bot.ui.translation import N_, _, ngettext
from engine import Card

MOST_IN_A_GROUP = 100
MOST_AWAITED = 20  # by name
_ROOM = 3700  # of Discord's 4,000 characters
_TITLES = (
    N_("I can see what you are all thinking"),
    N_("So many minds, and every one an open book"),
    N_("Not one secret is left in this room"),
)

Groups = dict[str, list[int]]  # a line to be filled, and whom it names


def board(state: Crowd) -> Screen:
    if state.phase == "stopped":
        return Screen(lines(heading(state.method.words.crowd_title()), _("This game was stopped.")))
    if state.over:
        return revealed(state)
    label, move = (_("Reveal"), moves.REVEAL) if state.is_last_deal else (_("Deal again"), moves.DEAL_AGAIN)
    screen, hosts = question(state, (), invitation(state, label)), Button(label, move, style="success")
    return replace(screen, controls=[*screen.controls, [hosts, stop_button(moves.STOP)]])


def question(state: Crowd, expected: Collection[int], asking: str) -> Screen:
    """Without `expected`, it waits for whoever has answered a deal."""
    deal, words = state.dealt - 1, state.method.words
    piles, title = state.deals[deal], words.crowd_question(number=state.dealt, count=len(state.deals))
    opening = state.say(words.dealing_again) if deal else words.crowd_opening()
    answered = set(filter(state.has_answered_the_deal, state.answers))
    people = expected or state.answers
    behind = [user for user in people if MISSING in state.given_by(user)[:deal] and user in state.answers]
    late = _("Missed a deal: {names}. Press **Catch up**.", names=roll_call(behind, MOST_AWAITED))
    prompt = lines(
        opening,
        state.method.reminder() if deal else "",
        asking,
        waiting_for([user for user in people if user not in answered]),
        late if behind else "",
        ngettext("{count} answer so far.", "{count} answers so far.", len(answered)),
    )
    repairs = [*([moves.undo_button()] if deal else []), *([moves.catch_up_button()] if behind else [])]
    controls = [pile_buttons(piles, moves.ANSWER, f".{deal}", lasting=True), *([repairs] if repairs else [])]
    return Screen(lines(heading(title), pile_lines(piles)), Piles(piles), prompt, controls)


def invitation(state: Crowd, onward: str) -> str:
    """`onward` is the label of the host's button."""
    return _(
        "**Everyone:** press the pile that holds your card. Then {host} presses **{button}**.",
        host=mention(state.host),
        button=onward,
    )


def waiting_for(users: list[int]) -> str:
    return _("Yet to answer: {names}.", names=roll_call(users, MOST_AWAITED)) if users else ""


def revealed(state: Crowd, room: int = _ROOM) -> Screen:
    """`room` is how many characters the names may take."""
    thinkers, others = _sorted_out(state)
    cards = tuple(sorted(card for pile in state.deals[0] for card in pile))
    hidden = {f"{code(card)} {spoken(card)}": thinkers[card] for card in cards if card in thinkers}
    results = _roll_calls(hidden, others, room) if state.answers else _("…but nobody answered.")
    return Screen(
        lines(heading(state.say(_TITLES) if thinkers else state.method.words.crowd_title()), results),
        Gallery(cards, tuple(len(thinkers.get(card, ())) for card in cards)),
        _("**Everyone:** press **My card** to see your own."),
        [
            [Button(_("My card"), moves.MY_CARD, style="primary"), how_button(moves.HOW)],
            [state.method.harder(everyone=True), state.command.button(_("Play again"))],
        ],
    )


def _sorted_out(state: Crowd) -> tuple[dict[Card, list[int]], Groups]:
    """Who thought of each card, and everything else that there is to say about people."""
    method, findings = state.method, state.findings()
    thinkers: dict[Card, list[int]] = defaultdict(list)
    liars: list[list[int]] = [[] for _deal in state.deals]
    unfit, absent = [], []
    for user, given in state.answers.items():
        if MISSING in given:
            absent.append(user)
        elif finding := findings.get(user):
            thinkers[finding.card].append(user)
            if finding.lie:
                liars[finding.lie.question].append(user)
        else:
            unfit.append(user)
    others = {
        _("Lied on **question {number}**", number=number): users for number, users in enumerate(liars, 1)
    }
    others |= {method.words.crowd_nothing_fits(): unfit, _("Missed a deal, so I will not guess"): absent}
    return thinkers, {title: users for title, users in others.items() if users}


def _roll_calls(hidden: Groups, plain: Groups, room: int) -> str:
    """Small groups are named in full, and large ones share what room is left."""

    def text(most: int) -> str:
        cards = lines(*(f"{title}: {roll_call(users, most)}" for title, users in hidden.items()))
        rest = (f"{title}: {roll_call(users, most)}" for title, users in plain.items())
        return lines(f"||{cards}||" if cards else "", *rest)

    return text(bisect_right(range(1, MOST_IN_A_GROUP + 1), room, key=lambda most: len(text(most))))
