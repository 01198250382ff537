import re

import pytest

from engine.cards import BY_CODE
from tests.e2e import raw
from tests.e2e.simulation import (
    alt,
    buttons,
    mentions,
    named,
    numbers,
    pile_of,
    piles,
    progress,
    text,
)


async def test_finds_each_of_the_nine_on_one_message(sim):
    await sim.slash(sim.host, "sandwich")
    for place in range(9):
        card = piles(sim.board)[place % 3][place // 3]
        for _ in range(2):
            await sim.press(sim.host, pile_of(card, sim.board))
        assert named(sim.board) == [card]
        assert BY_CODE[card].name in text(sim.board)
        await sim.press(sim.host, "Play again")
    assert len(sim.public()) == 1


@pytest.mark.parametrize(
    ("size", "position", "found_at"), [(21, None, 11), (27, None, 14), (9, 1, 1), (21, 2, 2), (27, 20, 20)]
)
async def test_sizes_and_positions(sim, size, position, found_at):
    await sim.slash(sim.host, "sandwich", size=size, **({"position": position} if position else {}))
    card = piles(sim.board)[2][1]
    await sim.answer_piles(sim.host, card)
    assert named(sim.board) == [card]
    assert numbers(text(sim.board)) == [*([position] if position else []), found_at, size]
    how = await sim.told(sim.host, "How?")
    assert numbers(how)[-1] == found_at
    assert ("÷ 3" in how) == bool(position)


async def test_how_gives_the_base_three_digits(sim):
    await sim.slash(sim.host, "sandwich", size=27, position=20)
    await sim.answer_piles(sim.host, piles(sim.board)[0][0])
    assert re.search(r"\b19\D+201\b", await sim.told(sim.host, "How?"))


@pytest.mark.parametrize(
    ("options", "said"), [({"position": 10}, "1 to 9"), ({"position": 2, "everyone": True}, "lone player")]
)
async def test_a_bad_position_is_refused_privately(sim, options, said):
    result = await sim.slash(sim.host, "sandwich", **options)
    assert result.ephemeral
    assert said in text(result.response)


async def test_a_stranger_is_told_whose_game_it_is_and_gets_their_own(sim):
    await sim.slash(sim.host, "sandwich")
    before = text(sim.board)
    for label in ("Pile 1", "Stop"):
        assert sim.host.mention in await sim.refused(sim.ann, label)
    await sim.press(sim.ann, "Play my own")
    first, second = sim.public()
    assert text(first) == before
    assert sim.ann.mention in text(second)


async def test_games_share_a_channel(sim):
    people = [sim.host, sim.ann, sim.bob]
    for person in people:
        await sim.slash(person, "sandwich")
    cards = [piles(board)[1][2] for board in sim.public()]
    for _ in range(2):
        turns = zip(people, sim.public(), cards, strict=True)
        await sim.at_once(*((person, board, pile_of(card, board)) for person, board, card in turns))
    assert [named(board)[0] for board in sim.public()] == cards


@pytest.mark.parametrize("by_moderator", [False, True])
async def test_stop(sim, by_moderator):
    await sim.slash(sim.host, "sandwich")
    await sim.press(sim.moderator() if by_moderator else sim.host, "Stop")
    assert "stopped" in text(sim.board)
    assert list(buttons(sim.board)) == ["Play again"]


async def test_a_double_press_answers_one_question(sim):
    await sim.slash(sim.host, "sandwich")
    await sim.at_once(*[(sim.host, sim.board, "Pile 2")] * 2)
    assert progress(sim.board) == [2, 2]


async def test_a_lost_edit_is_made_again(sim):
    sim.expected_logs.append("HTTP 503")
    await sim.slash(sim.host, "sandwich")
    sim.env.inject_error("POST", "/interactions/*", status=503)
    await sim.press(sim.host, "Pile 1")
    assert progress(sim.board) == [2, 2]


async def test_goes_on_after_a_restart_at_every_step(sim):
    await sim.slash(sim.host, "sandwich")
    card = piles(sim.board)[0][2]
    for _ in range(2):
        await sim.restart()
        await sim.press(sim.host, pile_of(card, sim.board))
    assert named(sim.board) == [card]


async def test_a_game_is_kept_for_seven_untouched_days(sim):
    await sim.slash(sim.host, "sandwich")
    for reached in (([2, 2], 0), ([], 1)):
        await sim.env.advance_time(6.5 * 86400)
        await sim.press(sim.host, "Pile 1")
        assert (progress(sim.board), len(named(sim.board))) == reached
    await sim.env.advance_time(7.5 * 86400)
    assert "packed away" in await sim.told(sim.host, "Play again")


@pytest.mark.parametrize(
    "custom_id", ["junk", "2:sandwich:1:0:pile:1", "1:poker:0:0:deal:", "1:start:0:0:poker:"]
)
async def test_an_unknown_button_is_answered(sim, custom_id):
    await sim.slash(sim.host, "sandwich")
    result = raw.emit_press(sim.env, sim.ann, raw.snapshot(sim.env, sim.board), custom_id)
    await sim.env.settle()
    assert result.ephemeral
    assert "don't know that button" in text(result.response)


async def test_how_is_for_the_player_who_may_show_everyone(sim):
    await sim.slash(sim.host, "sandwich")
    await sim.answer_piles(sim.host, card := piles(sim.board)[0][0])
    refusal = await sim.refused(sim.ann, "How?")
    assert (mentions(refusal), numbers(refusal)) == ([sim.host.mention], [])
    how = await sim.told(sim.host, "How?")
    assert len(sim.public()) == 1
    await sim.press(sim.host, "Show everyone")
    assert text(sim.board) == how
    assert (numbers(alt(sim.board)), BY_CODE[card].name in alt(sim.board)) == ([5], True)
