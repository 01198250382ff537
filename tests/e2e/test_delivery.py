"""Delivery with its real deadlines, against a Discord whose clock is not this machine's."""

import asyncio

import pytest

from bot.chat import admission
from tests.e2e.simulation import buttons, named, pile_of, piles, text

TOO_LATE = admission.TOO_LATE


async def test_presses_are_answered_though_discords_clock_stands_still_or_leaps(sim, monkeypatch):
    monkeypatch.setattr(admission, "TOO_LATE", TOO_LATE)
    await sim.slash(sim.host, "sandwich")
    card = piles(sim.board)[0][0]
    await asyncio.sleep(TOO_LATE + 0.5)
    await sim.host.click(sim.board, custom_id=buttons(sim.board)[pile_of(card, sim.board)])
    assert "question 2" in text(sim.board)
    await sim.env.advance_time(3600)
    await sim.press(sim.host, pile_of(card, sim.board))
    assert named(sim.board) == [card]


@pytest.fixture
def always_late(monkeypatch):
    monkeypatch.setattr("bot.chat.delivery.first_response.UPLOAD_BY", -1)


async def test_a_deferred_hand_is_private_and_its_board_public(sim, always_late):
    await sim.slash(sim.host, "assistant", cards="3C 7C KS 3D 8H")
    hand, board = sim.seen_by(sim.host)
    assert hand.flags.ephemeral
    assert "7♣" in text(hand)
    assert [message.id for message in sim.seen_by(sim.ann)] == [board.id]
    assert "7♣" not in text(board)


async def test_a_deferred_game_is_public_and_hears_typed_answers(at_table, always_late):
    sim = at_table
    await sim.slash(sim.host, "sandwich")
    card = piles(sim.board)[0][0]
    await sim.press(sim.host, pile_of(card, sim.board))
    await sim.say(sim.host, pile_of(card, sim.board))
    assert named(sim.last(sim.ann)) == [card]
