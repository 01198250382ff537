import pytest

from bot.panels.learn import TOPICS
from bot.tricks import TRICKS, trick_for
from tests.e2e.stage import buttons, row, shown, text

NAVIGATION = ("Back", "All lessons")


async def finish_lesson(stage, person):
    """By trial and error, so that each page is seen to have one answer that leads on."""
    pages = 1
    while "?**" in text(page := stage.last(person)):
        assert page.attachments
        for label in (label for label in buttons(page) if label not in NAVIGATION):
            if (await stage.told(person, label)).startswith("✅ Yes") and "❌" not in text(
                stage.last(person)
            ):
                break
        pages += 1
        assert f"page {pages} of" in text(stage.last(person))
    return stage.last(person)


@pytest.mark.parametrize("topic", TOPICS)
async def test_every_lesson_can_be_finished_in_one_private_message(stage, topic):
    await stage.slash(stage.host, "learn")
    await stage.press(stage.host, TOPICS[topic])
    last = await finish_lesson(stage, stage.host)
    assert "Astonish a friend" in text(last)
    assert len(stage.seen_by(stage.host)) == 1
    assert stage.public() == []
    assert ("36 cases" in text(last)) == (topic == "sandwich")


async def test_the_crib_sheet_is_in_the_learners_convention(stage):
    await stage.learn_convention(stage.host, direction="down", suits="HCDS", base_slot="sum")
    await stage.slash(stage.host, "learn", topic="classic")
    crib = (await finish_lesson(stage, stage.host)).attachments[0].description
    assert all(part in crib for part in ("step down", "HCDS", "sum of ranks"))


async def answer_right(stage, key="classic"):
    await stage.pick(stage.host, *trick_for(key).identify(tuple(row(stage.last(stage.host)))))


@pytest.mark.parametrize("key", TRICKS)
async def test_practice_in_both_roles_feeds_that_tricks_stats(stage, key):
    await stage.slash(stage.host, "practice", trick=key)
    await answer_right(stage, key)
    assert "Right" in text(stage.last(stage.host))
    await stage.restart()
    await stage.press(stage.host, "Practise as assistant")
    await stage.lay_correctly(stage.host, trick_for(key), row(stage.last(stage.host)))
    assert "Right" in text(stage.last(stage.host))
    assert len(stage.seen_by(stage.host)) == 1
    stats = text((await stage.slash(stage.host, "stats")).response)
    assert stats.count("1 of 1 right") == 2
    assert [trick_for(each).title in stats for each in TRICKS] == [each == key for each in TRICKS]


async def test_hints_come_one_at_a_time_and_set_no_record(stage):
    await stage.slash(stage.host, "practice")
    for count in (1, 2, 3):
        hinted = await stage.told(stage.host, "Hint")
        assert sum(step in hinted for step in ("The suit.", "The order.", "The clock.")) == count
    assert "Hint" not in buttons(stage.last(stage.host))
    await answer_right(stage)
    stats = text((await stage.slash(stage.host, "stats")).response)
    assert "1 of 1 right (100%) · streak 0" in stats
    assert "best" not in stats


async def test_stats_give_accuracy_streak_best_and_median(stage):
    await stage.slash(stage.host, "practice")
    for thinking in (1, None, 20, 3):
        if thinking:
            await stage.env.advance_time(thinking)
            await answer_right(stage)
        else:
            await stage.pick(stage.host, row(stage.last(stage.host))[0])
            assert all(part in text(stage.last(stage.host)) for part in ("Not quite", "The clock."))
        await stage.press(stage.host, "Next")
    stats = text((await stage.slash(stage.host, "stats")).response)
    assert "Magician: 3 of 4 right (75%) · streak 2 (longest 2) · best 5.0 s · median 7.0 s" in stats


async def test_a_double_press_scores_once(stage):
    await stage.slash(stage.host, "practice")
    await stage.press(stage.host, "♠ Spades")
    await stage.at_once(*[(stage.host, stage.last(stage.host), shown("2S"))] * 2)
    assert " of 1 right" in text((await stage.slash(stage.host, "stats")).response)
