"""Drills keep up with their player's convention and streak, and the pile tricks have drills too."""

import re

import pytest

from bot.store import StoreError
from bot.store.scores import Scores
from engine import Convention, FiveCardTrick, parse_cards
from tests.e2e.simulation import buttons, piles, row, secret_of, shown, text
from tests.e2e.test_teaching import finish_lesson

DOWN = FiveCardTrick(Convention(direction="down"))
PLACES = ("top", "middle", "bottom")


def fresh(sim, message):
    return next(each for each in sim.seen_by(sim.host) if each.id == message.id)


async def drill(sim, **options):
    await sim.slash(sim.host, "practice", **options)
    return sim.last(sim.host)


def hidden_counting_down(message):
    return DOWN.identify(parse_cards(" ".join(row(message)))).code


async def name(sim, message, card):
    """The verdict."""
    suit = next(label for label in buttons(fresh(sim, message)) if label[0] == shown(card)[-1])
    for label in (suit, shown(card)):
        await sim.press(sim.host, label, fresh(sim, message))
    return text(fresh(sim, message))


async def answer_right(sim, message):
    return await name(sim, message, *secret_of(row(fresh(sim, message))))


async def stats(sim):
    return text((await sim.slash(sim.host, "stats")).response)


async def test_next_takes_up_a_new_convention(sim):
    board = await drill(sim)
    await answer_right(sim, board)
    await sim.learn_convention(sim.host, direction="down")
    assert "Count down" in await sim.told(sim.host, "Next")
    verdict = await name(sim, board, hidden_counting_down(fresh(sim, board)))
    assert "2 in a row" in verdict
    assert "Count down" in verdict


@pytest.mark.parametrize("way", ["old", "new", "neither"])
async def test_an_answer_given_just_after_a_change_of_convention(sim, way):
    board = await drill(sim)
    await sim.learn_convention(sim.host, direction="down")
    answers = {"old": secret_of(row(board))[0], "new": hidden_counting_down(board), "neither": row(board)[1]}
    verdict = await name(sim, board, answers[way])
    assert ("Right" in verdict) == (way != "neither")
    assert ("Count down" if way == "new" else "Count up") in verdict


async def test_the_streak_is_that_of_stats_across_drills_and_roles(sim):
    first, second = await drill(sim), await drill(sim)
    assert "1 in a row" in await answer_right(sim, first)
    assert "2 in a row" in await answer_right(sim, second)
    assert "2 in a row" in await sim.told(sim.host, "How?", fresh(sim, first))
    await sim.press(sim.host, "Practise as assistant", fresh(sim, second))
    await sim.lay_correctly(sim.host, "classic", row(fresh(sim, second)))
    assert "1 in a row" in text(fresh(sim, second))
    await sim.press(sim.host, "Practise as magician")
    assert "3 in a row" in await answer_right(sim, second)
    await sim.press(sim.host, "Next", fresh(sim, first))
    await name(sim, first, row(fresh(sim, first))[0])
    await sim.press(sim.host, "Next", fresh(sim, second))
    assert "1 in a row" in await answer_right(sim, second)
    assert "4 of 5 right (80%) · streak 1 (longest 3)" in await stats(sim)


def sandwiched(message):
    first, second = (int(pile) - 1 for pile in re.findall(r"name pile (\d)", text(message)))
    return shown(piles(message)[first][second])


def plan(message):
    above = int(re.search(r"\*\*(\d+)\w\w\*\* of 27", text(message))[1]) - 1
    return [PLACES[above // 3**digit % 3] for digit in range(3)]


def right_presses(message):
    return [sandwiched(message)] if piles(message) else [place.title() for place in plan(message)]


@pytest.mark.parametrize(("topic", "title"), [("sandwich", "The sandwich"), ("piles", "Any place among 27")])
async def test_a_pile_lesson_leads_to_a_scored_drill(sim, topic, title):
    await sim.slash(sim.host, "learn", topic=topic)
    await finish_lesson(sim, sim.host)
    await sim.press(sim.host, "Practice")
    for hinted, record in ((False, "1 in a row"), (True, "no record"), (False, "2 in a row")):
        if hinted:
            await sim.press(sim.host, "Hint")
            await sim.restart()
        for label in right_presses(sim.last(sim.host)):
            await sim.press(sim.host, label)
        assert record in text(sim.last(sim.host))
        await sim.press(sim.host, "Next")
    for right in right_presses(sim.last(sim.host)):
        await sim.press(sim.host, next(label for label in buttons(sim.last(sim.host)) if label != right))
    assert "Not quite" in text(sim.last(sim.host))
    await sim.press(sim.host, "How?")
    assert sim.last(sim.host).attachments[0].filename.endswith(".gif")
    assert f"**{title}**\nMagician: 3 of 4 right (75%) · streak 0 (longest 2)" in await stats(sim)
    assert sim.public() == []


async def test_the_sandwich_drill_hears_a_typed_card(sim):
    board = await sim.dm(sim.host.user, "practice sandwich")
    dealt = {card for pile in piles(board) for card in pile}
    absent = next(f"{rank}C" for rank in "AKQJ987654" if f"{rank}C" not in dealt)
    assert "one of these nine" in text(await sim.dm(sim.host.user, absent))
    await sim.restart()
    assert "1 in a row" in text(await sim.dm(sim.host.user, sandwiched(board)))
    board = await sim.dm(sim.host.user, "next")
    assert "2 in a row" in text(await sim.dm(sim.host.user, f"it's the {sandwiched(board)}"))
    assert "over" in text(await sim.dm(sim.host.user, "stop"))


async def test_the_drill_for_any_place_hears_a_plan_whole_or_in_parts(sim):
    board = await sim.dm(sim.host.user, "practice 27")
    for unclear in ("1", "0 2 1"):
        assert "`top`, `middle` or `bottom`" in text(await sim.dm(sim.host.user, unclear))
    for talk in ("top top top top", "not top, bottom"):
        again = await sim.dm(sim.host.user, talk)
        assert text(again).splitlines()[-1] == text(board).splitlines()[-1]
        assert buttons(board).items() <= buttons(again).items()
    assert "1 in a row" in text(await sim.dm(sim.host.user, ", then ".join(plan(board))))
    for place in plan(await sim.dm(sim.host.user, "next")):
        verdict = await sim.dm(sim.host.user, f"the {place}")
    assert "2 in a row" in text(verdict)


async def test_the_gather_is_animated_in_lessons_and_in_how(sim):
    for topic in ("sandwich", "piles"):
        await sim.slash(sim.host, "learn", topic=topic)
        await sim.press(sim.host, "Pile 2" if topic == "sandwich" else "14th")
        if topic == "piles":
            await sim.press(sim.host, "At the bottom")
        assert sim.last(sim.host).attachments[0].filename.endswith(".gif")
    await sim.slash(sim.host, "sandwich")
    await sim.answer_piles(sim.host, piles(sim.board)[0][0])
    await sim.press(sim.host, "How?")
    assert sim.last(sim.host).attachments[0].filename.endswith(".gif")


async def test_a_saved_answer_gets_its_verdict_though_its_streak_cannot_be_read(sim, monkeypatch):
    async def fail(*_arguments):
        raise StoreError("The database failed.")

    message = await drill(sim)
    with monkeypatch.context() as broken:
        broken.setattr(Scores, "streak", fail)
        verdict = await answer_right(sim, message)
    assert ("✅" in verdict, "in a row" in verdict) == (True, False)
    assert "1 of 1 right" in await stats(sim)
