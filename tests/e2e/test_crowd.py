import re
from datetime import datetime
from itertools import chain, pairwise, product

import pytest

from tests.e2e import raw
from tests.e2e.stage import buttons, pieces, pile_of, piles, shown, text


def named_at_reveal(board):
    lines = (line for line in text(board).splitlines() if line.startswith("`"))
    return {int(user): pieces(line)[0] for line in lines for user in re.findall(r"<@(\d+)>", line)}


async def play_out(stage, thoughts, between=None):
    while "Pile 1" in buttons(board := stage.board):
        await stage.at_once(*((person, board, pile_of(card, board)) for person, card in thoughts))
        assert f"{len(thoughts):,} answers so far" in text(stage.board)
        if between:
            await between()
        await stage.press(stage.host, "Reveal" if "Reveal" in buttons(board) else "Deal again")


@pytest.mark.parametrize(("size", "deals"), [(9, 2), (21, 3), (27, 3)])
async def test_names_every_card_across_restarts(stage, size, deals):
    await stage.slash(stage.host, "sandwich", everyone=True, size=size)
    thoughts = list(zip(stage.people(size), chain(*piles(stage.board)), strict=True))
    await play_out(stage, thoughts, between=stage.restart)
    assert named_at_reveal(stage.board) == {person.id: card for person, card in thoughts}
    assert len(stage.public()) == deals + 1
    assert raw.pings(stage.env) == []
    person, card = thoughts[4]
    assert shown(card) in await stage.told(person, "My card")
    assert "cross" in await stage.told(stage.host, "How?")


async def test_a_thousand_at_once_are_all_counted_and_the_reveal_fits(stage):
    await stage.slash(stage.host, "sandwich", everyone=True)
    cards = [card for pile in piles(stage.board) for card in pile]
    thoughts = [(person, cards[number % 9]) for number, person in enumerate(stage.people(1000))]
    await play_out(stage, thoughts)
    listed = len(named_at_reveal(stage.board))
    assert listed + sum(map(int, re.findall(r"and (\d+) more", text(stage.board)))) == 1000
    person, card = thoughts[-1]
    assert shown(card) in await stage.told(person, "My card")


async def test_the_count_is_edited_at_most_every_two_seconds(stage):
    await stage.slash(stage.host, "sandwich", everyone=True)
    await stage.press(stage.ann, "Pile 1")
    await stage.at_once(*((person, stage.board, "Pile 2") for person in stage.people(20)))
    await stage.bob.click(stage.board, label="Pile 3")
    edits = [event["edited_timestamp"] for event in raw.public_events(stage.env) if event["edited_timestamp"]]
    times = list(map(datetime.fromisoformat, edits))
    assert len(times) >= 3
    assert all((later - earlier).total_seconds() >= 2 for earlier, later in pairwise(times))
    assert "22 answers" in text(stage.board)


async def test_answers_can_be_changed_or_given_late_and_none_is_guessed(stage):
    await stage.slash(stage.host, "sandwich", everyone=True)
    card, first = piles(stage.board)[2][0], stage.board
    await stage.press(stage.ann, "Pile 1")
    await stage.press(stage.cat, "Pile 1")
    await stage.press(stage.host, "Deal again")
    second = pile_of(card, stage.board)
    await stage.press(stage.ann, second)
    await stage.press(stage.ann, "Pile 3", first)
    assert "**deal 1** is missing" in await stage.told(stage.bob, second)
    assert "missing" not in await stage.told(stage.bob, "Pile 3")
    await stage.press(stage.host, "Reveal")
    assert named_at_reveal(stage.board) == {stage.ann.id: card, stage.bob.id: card}
    assert f"will not guess: {stage.cat.mention}" in text(stage.board)
    assert "deal 2" in await stage.told(stage.cat, "My card")
    assert shown(card) in await stage.told(stage.ann, "Pile 1", first)


async def test_among_21_some_answers_fit_no_card(stage):
    await stage.slash(stage.host, "sandwich", everyone=True, size=21)
    answers = list(zip(stage.people(27), product("123", repeat=3), strict=True))
    for deal, onward in enumerate(("Deal again", "Deal again", "Reveal")):
        await stage.at_once(*((person, stage.board, f"Pile {given[deal]}") for person, given in answers))
        await stage.press(stage.host, onward)
    named = named_at_reveal(stage.board)
    assert len(set(named.values())) == len(named) == 21
    assert "fit no card" in text(stage.board)
    assert "fit no card" in await stage.told(next(p for p, _ in answers if p.id not in named), "My card")


async def test_only_the_host_advances_and_a_double_press_deals_once(stage):
    await stage.slash(stage.host, "sandwich", everyone=True, size=27)
    assert stage.host.mention in await stage.told(stage.ann, "Deal again")
    await stage.at_once(*[(stage.host, stage.board, "Deal again")] * 3)
    first, second = stage.public()
    assert "deal 2 of 3" in text(second)
    assert list(buttons(first)) == ["Pile 1", "Pile 2", "Pile 3"]


@pytest.mark.parametrize(
    ("name", "options"), [("sandwich", {"everyone": True}), ("show", {}), ("challenge", {})]
)
async def test_a_group_game_is_stopped_by_its_host_or_a_moderator(stage, name, options):
    for stopper in (stage.host, stage.moderator()):
        await stage.slash(stage.host, name, **options)
        assert stage.host.mention in await stage.told(stage.ann, "Stop")
        await stage.press(stopper, "Stop")
        assert "stopped" in text(stage.board)
        assert not any(buttons(message) for message in stage.public())


async def test_a_deleted_board_comes_back_with_the_next_answer(stage):
    await stage.slash(stage.host, "sandwich", everyone=True)
    await stage.press(stage.host, "Deal again")
    await stage.press(stage.ann, "Pile 1")
    await stage.moderator().delete(stage.board)
    await stage.press(stage.ann, "Pile 2")
    assert "deal 2 of 2" in text(stage.board)
    await stage.press(stage.host, "Reveal")
    assert stage.ann.id in named_at_reveal(stage.board)


async def test_the_host_can_bring_back_a_board_that_left_no_buttons(stage):
    await stage.slash(stage.host, "sandwich", everyone=True)
    dealt = piles(stage.board)
    await stage.press(stage.ann, "Pile 1")
    await stage.moderator().delete(stage.board)
    await stage.slash(stage.host, "sandwich", everyone=True)
    await stage.press(stage.host, "Bring it back")
    assert piles(stage.board) == dealt
    assert "1 answer so far" in text(stage.board)


async def test_a_step_that_failed_to_post_is_posted_by_the_next_press(stage):
    stage.expected_logs.append("HTTP 503")
    await stage.slash(stage.host, "sandwich", everyone=True)
    stage.env.inject_error("POST", "/webhooks/*", status=503)
    await stage.press(stage.host, "Deal again")
    assert len(stage.public()) == 1
    await stage.press(stage.host, "Deal again")
    assert "deal 2 of 2" in text(stage.board)


async def test_a_press_on_an_earlier_board_of_a_stopped_game(stage):
    await stage.slash(stage.host, "sandwich", everyone=True)
    await stage.press(stage.host, "Deal again")
    await stage.press(stage.host, "Stop")
    assert "passed" in await stage.told(stage.ann, "Pile 1")
