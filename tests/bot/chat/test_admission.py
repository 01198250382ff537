import asyncio
from types import SimpleNamespace

import pytest

from bot.chat.admission import TOO_LATE, Admission


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr("bot.chat.admission.monotonic", lambda: clock.now)
    monkeypatch.setattr("bot.chat.admission._MOST_UNANSWERED", 2)
    return clock


async def test_a_press_waits_for_a_place_and_a_ticket_frees_only_one(clock):
    admission = Admission()
    first, _second = [await admission.admit(clock.now) for _ in range(2)]
    waiting = [asyncio.create_task(admission.admit(clock.now)) for _ in range(2)]
    for _ in range(2):
        first.release()
    await waiting[0]
    await asyncio.sleep(0)
    assert not waiting[1].done()
    waiting[0].result().release()
    assert (await waiting[1]).age == 0


async def test_what_is_too_late_is_turned_away_takes_no_place_and_is_logged_once_a_minute(clock, caplog):
    admission = Admission()
    for seconds in (0, 1, 58, 2):
        clock.now += seconds
        assert await admission.admit(clock.now - TOO_LATE - 0.01) is None
    assert caplog.text.count("overloaded") == 2
    assert await admission.admit(clock.now - TOO_LATE + 0.01)


@pytest.mark.parametrize("created", [0.0, 1_800_000_000.0])
async def test_whatever_discords_clock_says_only_a_backlog_makes_a_press_old(clock, created):
    admission = Admission()
    ticket = await admission.admit(admission.sent_at(created))
    assert ticket.age == pytest.approx(0, abs=0.001)
    clock.now += 2
    assert clock.now - admission.sent_at(created + 0.5) == pytest.approx(1.5, abs=0.02)
    ticket.release()
    assert clock.now - admission.sent_at(created + 0.5) == pytest.approx(0, abs=0.001)
