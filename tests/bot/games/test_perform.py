"""A show's boards, for the largest audience."""

from dataclasses import replace
from random import Random

import pytest

from bot.games import perform
from bot.games.hidden_card.state import Guess
from bot.games.piles.crowd.state import Crowd
from bot.tricks.piles import pattern_of
from bot.ui.translation import LANGUAGES, speaking
from tests.bot.games.playing import board, play

AUDIENCE = range(10**18, 10**18 + 200)


def answered(game):
    """Everyone lies on the first question of the liar, and everyone names the fifth card."""
    if not isinstance(game, Crowd):
        return replace(game, guesses=dict.fromkeys(AUDIENCE, Guess(game.secret, 1)))
    cards, answers = [card for pile in game.deals[0] for card in pile], {}
    for user in AUDIENCE:
        first, *rest = pattern_of(cards[user % len(cards)], game.deals)
        answers[user] = "".join(map(str, ((first + 1) % 4 if game.cards else first, *rest)))
    return replace(game, answers=answers)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_board_fits_a_message(language):
    state = replace(perform.start(10**18, 0, Random(1)), audience=dict.fromkeys(AUDIENCE, 0))
    states = [state, state := play(state, "start", state.host)]
    while not state.over:
        state = state if state.stage == "marvel" else state.playing(answered(state.game))
        state = replace(play(state, "next", state.host), passed_over=frozenset(AUDIENCE[2:]))
        states.append(state)
    with speaking(language):
        screens = list(map(board, states))
    assert 3000 < max(len(each.text + each.prompt) for each in screens) < 4000
    assert [count for _name, count in screens[-1].scene.tallies] == [200, 200, 200]
