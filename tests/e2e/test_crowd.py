import re
from datetime import datetime
from itertools import chain, pairwise, product

import pytest
from sqlalchemy import update

from bot.store.tables import games
from tests.e2e import raw
from tests.e2e.simulation import (
    buttons,
    is_explanation,
    named,
    numbers,
    pieces,
    pile_of,
    piles,
    progress,
    shown,
    tally,
    text,
)
from tests.sweeps import trials


async def play_out(sim, thoughts, between=None):
    while "Pile 1" in buttons(board := sim.board):
        await sim.at_once(*((person, board, pile_of(card, board)) for person, card in thoughts))
        assert tally(sim.board) == len(thoughts)
        if between:
            await between()
        await sim.press(sim.host, "Reveal" if "Reveal" in buttons(board) else "Deal again")


@pytest.mark.parametrize(("size", "deals"), [(9, 2), (21, 3), (27, 3)])
async def test_names_every_card_across_restarts(sim, size, deals):
    await sim.slash(sim.host, "sandwich", everyone=True, size=size)
    thoughts = list(zip(sim.people(size), chain(*piles(sim.board)), strict=True))
    await play_out(sim, thoughts, between=sim.restart)
    assert sim.thinkers() == {person.id: card for person, card in thoughts}
    assert len(sim.public()) == deals + 1
    assert raw.pings(sim.env) == []
    person, card = thoughts[4]
    assert shown(card) in await sim.told(person, "My card")
    how = await sim.shown_to(sim.host, "How?")
    assert is_explanation(how)
    left = [len(pieces(line)) for line in text(how).splitlines() if pieces(line)]
    assert (len(left), left[0], left[-1]) == (deals, size // 3, 1)


async def test_a_thousand_at_once_are_all_counted_and_the_reveal_fits(sim):
    await sim.slash(sim.host, "sandwich", everyone=True)
    cards = [card for pile in piles(sim.board) for card in pile]
    people = sim.people(trials(1000, 250))
    thoughts = [(person, cards[number % 9]) for number, person in enumerate(people)]
    await play_out(sim, thoughts)
    listed = len(sim.thinkers())
    assert listed + sum(map(int, re.findall(r"and (\d+) more", text(sim.board)))) == len(people)
    person, card = thoughts[-1]
    assert shown(card) in await sim.told(person, "My card")


async def test_the_count_is_edited_at_most_every_two_seconds(sim):
    await sim.slash(sim.host, "sandwich", everyone=True)
    await sim.press(sim.ann, "Pile 1")
    await sim.at_once(*((person, sim.board, "Pile 2") for person in sim.people(20)))
    await sim.bob.click(sim.board, label="Pile 3")
    edits = [event["edited_timestamp"] for event in raw.public_events(sim.env) if event["edited_timestamp"]]
    times = list(map(datetime.fromisoformat, edits))
    assert len(times) >= 3
    assert all((later - earlier).total_seconds() >= 2 for earlier, later in pairwise(times))
    assert tally(sim.board) == 22


async def test_answers_can_be_changed_or_given_late_and_none_is_guessed(sim):
    await sim.slash(sim.host, "sandwich", everyone=True)
    card, first = piles(sim.board)[2][0], sim.board
    await sim.press(sim.ann, "Pile 1")
    await sim.press(sim.cat, "Pile 1")
    await sim.press(sim.host, "Deal again")
    second = pile_of(card, sim.board)
    await sim.press(sim.ann, second)
    await sim.press(sim.ann, "Pile 3", first)
    missed = await sim.shown_to(sim.bob, second)
    assert (numbers(text(missed))[0], piles(missed), len(missed.attachments)) == (1, piles(first), 1)
    receipt = await sim.shown_to(sim.bob, "Pile 3")
    assert (numbers(text(receipt))[:2], receipt.attachments) == ([3, 1], [])
    await sim.press(sim.host, "Reveal")
    assert sim.thinkers() == {sim.ann.id: card, sim.bob.id: card}
    assert f"will not guess: {sim.cat.mention}" in text(sim.board)
    assert numbers(await sim.refused(sim.cat, "My card")) == [2]
    assert shown(card) in await sim.told(sim.ann, "Pile 1", first)


async def test_among_21_some_answers_fit_no_card(sim):
    await sim.slash(sim.host, "sandwich", everyone=True, size=21)
    answers = list(zip(sim.people(27), product("123", repeat=3), strict=True))
    for deal, onward in enumerate(("Deal again", "Deal again", "Reveal")):
        await sim.at_once(*((person, sim.board, f"Pile {given[deal]}") for person, given in answers))
        await sim.press(sim.host, onward)
    found = sim.thinkers()
    assert len(set(found.values())) == len(found) == 21
    assert "fit no card" in text(sim.board)
    own = await sim.shown_to(next(person for person, _ in answers if person.id not in found), "My card")
    assert (named(own), list(buttons(own))) == ([], ["Check my answers"])


async def test_only_the_host_advances_and_a_double_press_deals_once(sim):
    await sim.slash(sim.host, "sandwich", everyone=True, size=27)
    assert sim.host.mention in await sim.refused(sim.ann, "Deal again")
    await sim.at_once(*[(sim.host, sim.board, "Deal again")] * 3)
    first, second = sim.public()
    assert progress(second) == [2, 3]
    assert list(buttons(first)) == ["Pile 1", "Pile 2", "Pile 3"]


@pytest.mark.parametrize(
    ("name", "options"), [("sandwich", {"everyone": True}), ("show", {}), ("challenge", {})]
)
async def test_a_group_game_is_stopped_by_its_host_or_a_moderator(sim, name, options):
    for stopper in (sim.host, sim.moderator()):
        await sim.slash(sim.host, name, **options)
        assert sim.host.mention in await sim.refused(sim.ann, "Stop")
        await sim.press(stopper, "Stop")
        assert "stopped" in text(sim.board)
        assert not any(buttons(message) for message in sim.public())


async def test_a_deleted_board_comes_back_with_the_next_answer(sim):
    await sim.slash(sim.host, "sandwich", everyone=True)
    await sim.press(sim.host, "Deal again")
    await sim.press(sim.ann, "Pile 1")
    await sim.moderator().delete(sim.board)
    await sim.press(sim.ann, "Pile 2")
    assert progress(sim.board) == [2, 2]
    await sim.press(sim.host, "Reveal")
    assert sim.ann.id in sim.thinkers()


async def test_the_host_can_bring_back_a_board_that_left_no_buttons(sim):
    await sim.slash(sim.host, "sandwich", everyone=True)
    dealt = piles(sim.board)
    await sim.press(sim.ann, "Pile 1")
    await sim.moderator().delete(sim.board)
    await sim.slash(sim.host, "sandwich", everyone=True)
    await sim.press(sim.host, "Bring it back")
    assert piles(sim.board) == dealt
    assert tally(sim.board) == 1


async def test_a_step_that_failed_to_post_is_posted_by_the_next_press(sim):
    sim.expected_logs.append("HTTP 403")
    await sim.slash(sim.host, "sandwich", everyone=True)
    for path in ("/webhooks/*", "/channels/*/messages"):
        sim.env.inject_error("POST", path, status=403)
    await sim.press(sim.host, "Deal again")
    assert len(sim.public()) == 1
    await sim.press(sim.host, "Deal again")
    assert progress(sim.board) == [2, 2]


async def test_a_stopped_game_leaves_no_buttons_on_any_deal(sim):
    await sim.slash(sim.host, "sandwich", everyone=True, size=27)
    late = sim.hold(sim.board, "Pile 1")
    for label in ("Deal again", "Deal again", "Stop"):
        await sim.press(sim.host, label)
    assert [buttons(message) for message in sim.public()] == [{}] * 4
    assert (await late(sim.ann)).ephemeral


async def test_a_board_posted_just_before_a_crash_is_known_by_its_first_press(sim):
    await sim.slash(sim.host, "sandwich", everyone=True)
    first = sim.board.id
    await sim.env.bot.store.transact(lambda sql: sql.execute(update(games).values(message=None)))
    await sim.restart()
    await sim.press(sim.ann, "Pile 2")
    await sim.pause()
    assert [(message.id, tally(message)) for message in sim.public()] == [(first, 1)]
