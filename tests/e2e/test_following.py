"""Hints and corrections start from what the learner has laid."""

import pytest

from bot.tricks import Classic
from engine import parse_cards
from tests.e2e.simulation import text
from tests.e2e.test_show import begin, choose


def dealing(monkeypatch, hand):
    monkeypatch.setattr(Classic, "deal", lambda trick, rng: tuple(parse_cards(hand)))


async def lay(sim, person, cards):
    for card in cards.split():
        await sim.press(person, card)
    return text(sim.last(person))


async def test_obeying_a_hint_after_a_valid_base_is_right(sim, monkeypatch):
    dealing(monkeypatch, "10C 7C 3D JH 5C")
    await sim.slash(sim.host, "practice", role="assistant")
    await sim.press(sim.host, "7♣")
    for _ in range(3):
        hints = await sim.told(sim.host, "Hint")
    assert "ide `10♣`" in hints
    assert "`5♣` `3♦` `J♥`" in hints
    assert "Right" in await lay(sim, sim.host, "5♣ 3♦ J♥")


async def test_a_drills_correction_keeps_the_learners_pair(sim, monkeypatch):
    dealing(monkeypatch, "3C 7C 2H 5H KS")
    await sim.slash(sim.host, "practice", role="assistant")
    verdict = await lay(sim, sim.host, "3♣ 2♥ 5♥ K♠")
    assert "`3♣` `5♥` `K♠` `2♥`" in verdict
    await sim.press(sim.host, "How?")
    assert "seven of clubs" in sim.last(sim.host).attachments[0].description


async def test_a_shows_correction_keeps_the_assistants_pair(sim):
    await begin(sim, volunteer=sim.ann, assistant=sim.bob)
    await choose(sim, sim.ann, "3C 7C 2H 5H KS")
    await sim.press(sim.bob, "My hand")
    await lay(sim, sim.bob, "3♣ 2♥ 5♥ K♠")
    await sim.press(sim.host, "Reveal")
    assert "`3♣` `5♥` `K♠` `2♥`" in await sim.told(sim.host, "How?")


async def test_how_explains_the_pair_that_a_shows_assistant_chose(sim):
    await begin(sim, volunteer=sim.ann, assistant=sim.bob)
    await choose(sim, sim.ann, "10C 7C 3D JH 5C")
    await sim.press(sim.bob, "My hand")
    await lay(sim, sim.bob, "7♣ 5♣ 3♦ J♥")
    await sim.press(sim.host, "Reveal")
    assert "up from `7♣`" in await sim.told(sim.host, "How?")


@pytest.mark.parametrize(("typed", "title"), [("five", "The five-card trick"), ("27", "Any place among 27")])
async def test_a_lesson_answers_to_its_everyday_name(sim, typed, title):
    assert f"{title}, page 1 of" in text(await sim.dm(sim.host.user, f"learn {typed}"))


async def test_a_page_can_be_shown_to_everyone_who_then_take_their_own_copy(sim):
    await sim.slash(sim.host, "learn", topic="classic")
    await sim.press(sim.host, "Hearts")
    await sim.press(sim.host, "Show everyone")
    [page] = sim.public()
    assert "page 2 of" in text(page)
    assert page.attachments
    assert "page 1 of" in await sim.told(sim.ann, "Take this lesson")
    assert [text(each) for each in sim.public()] == [text(page)]


async def test_a_shared_page_states_its_convention_and_offers_it_with_an_undo(sim):
    people = sim.env.bot.store.people
    await sim.learn_convention(sim.host, direction="down")
    await sim.learn_convention(sim.ann, ace="high")
    own = await people.convention(sim.ann.id)
    await sim.slash(sim.host, "learn", topic="classic")
    await sim.press(sim.host, "Show everyone")
    assert "Count down" in text(sim.board)
    assert "Count down" in await sim.told(sim.ann, "Take this lesson")
    switch = sim.hold(sim.last(sim.ann), "Switch to it")
    for _press in range(2):
        await switch(sim.ann)
    await sim.press(sim.ann, "Take this lesson")
    assert "steps** down" in await sim.told(sim.ann, "Hearts")
    await sim.press(sim.ann, "Undo")
    assert await people.convention(sim.ann.id) == own


async def test_a_double_press_shows_a_page_once(sim):
    await sim.slash(sim.host, "learn", topic="classic")
    page = sim.last(sim.host)
    await sim.at_once(*[(sim.host, page, "Show everyone")] * 2)
    await sim.press(sim.host, "Show everyone")
    assert len(sim.public()) == 1
    await sim.env.advance_time(60)
    await sim.press(sim.host, "Show everyone")
    assert len(sim.public()) == 2
