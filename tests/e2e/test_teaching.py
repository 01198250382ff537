import pytest

from bot.tricks import TRICKS, trick_for
from bot.tricks.topics import TOPICS
from tests.e2e.simulation import buttons, row, secret_of, shown, text

NAVIGATION = ("Back", "All lessons", "Show everyone")


async def finish_lesson(sim, person):
    """By trial and error, so that each page is seen to have one answer that leads on."""
    pages = 1
    while "?**" in text(page := sim.last(person)):
        assert page.attachments
        for label in (label for label in buttons(page) if label not in NAVIGATION):
            if "✅ Yes" in await sim.told(person, label) and "❌" not in text(sim.last(person)):
                break
        pages += 1
        assert f"page {pages} of" in text(sim.last(person))
    return sim.last(person)


@pytest.mark.parametrize("topic", TOPICS)
async def test_every_lesson_can_be_finished_in_one_private_message(sim, topic):
    await sim.slash(sim.host, "learn")
    await sim.press(sim.host, TOPICS[topic].title())
    last = await finish_lesson(sim, sim.host)
    assert "Astonish a friend" in text(last)
    assert len(sim.seen_by(sim.host)) == 1
    assert sim.public() == []
    assert ("36 cases" in text(last)) == (topic == "sandwich")


async def test_the_crib_sheet_is_in_the_learners_convention(sim):
    await sim.learn_convention(sim.host, direction="down", suits="HCDS", base_slot="sum")
    await sim.slash(sim.host, "learn", topic="classic")
    crib = (await finish_lesson(sim, sim.host)).attachments[0].description
    assert all(part in crib for part in ("step down", "HCDS", "sum of ranks"))


async def answer_right(sim, key="classic"):
    await sim.pick(sim.host, *secret_of(row(sim.last(sim.host)), key))


@pytest.mark.parametrize("key", TRICKS)
async def test_practice_in_both_roles_feeds_that_tricks_stats(sim, key):
    await sim.slash(sim.host, "practice", trick=key)
    await answer_right(sim, key)
    assert "Right" in text(sim.last(sim.host))
    await sim.restart()
    await sim.press(sim.host, "Practise as assistant")
    await sim.lay_correctly(sim.host, key, row(sim.last(sim.host)))
    assert "Right" in text(sim.last(sim.host))
    assert len(sim.seen_by(sim.host)) == 1
    stats = text((await sim.slash(sim.host, "stats")).response)
    assert stats.count("1 of 1 right") == 2
    assert [trick_for(each).title() in stats for each in TRICKS] == [each == key for each in TRICKS]


async def test_hints_come_one_at_a_time_and_set_no_record(sim):
    await sim.slash(sim.host, "practice")
    for count in (1, 2, 3):
        hinted = await sim.told(sim.host, "Hint")
        assert sum(step in hinted for step in ("The suit.", "The order.", "The clock.")) == count
    assert "Hint" not in buttons(sim.last(sim.host))
    await answer_right(sim)
    stats = text((await sim.slash(sim.host, "stats")).response)
    assert "1 of 1 right (100%) · streak 0" in stats
    assert "best" not in stats


async def test_stats_give_accuracy_streak_best_and_median(sim):
    await sim.slash(sim.host, "practice")
    for thinking in (1, None, 20, 3):
        if thinking:
            await sim.env.advance_time(thinking)
            await answer_right(sim)
        else:
            await sim.pick(sim.host, row(sim.last(sim.host))[0])
            assert all(part in text(sim.last(sim.host)) for part in ("Not quite", "The clock."))
        await sim.press(sim.host, "Next")
    stats = text((await sim.slash(sim.host, "stats")).response)
    assert "Magician: 3 of 4 right (75%) · streak 2 (longest 2) · best 5.0 s · median 7.0 s" in stats


async def test_a_double_press_scores_once(sim):
    await sim.slash(sim.host, "practice")
    await sim.press(sim.host, "♠ Spades")
    await sim.at_once(*[(sim.host, sim.last(sim.host), shown("2S"))] * 2)
    assert " of 1 right" in text((await sim.slash(sim.host, "stats")).response)


async def test_a_wrong_row_in_the_lesson_is_nudged_and_the_right_one_leads_to_the_crib(sim):
    await sim.slash(sim.host, "learn", topic="classic")
    for answer in ("Hearts", "7", "3", "2♠"):
        await sim.press(sim.host, answer)
    assert "The base is `Q♦`, and the step is 3" in await sim.told(sim.host, "Q♦ 6♥ 8♠ 4♣")
    assert "Your crib sheet" in await sim.told(sim.host, "Q♦ 6♥ 4♣ 8♠")
