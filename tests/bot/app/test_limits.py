import time

from bot.app.limits import Allowance, expiring

NOW = 1_800_000_000.1  # as large as a real timestamp, whose sums drift


def test_a_burst_is_allowed_and_then_one_each_interval():
    allowance = Allowance(100, 0.2)
    assert [allowance.spend("ann", NOW) for _ in range(101)] == [0] * 100 + [0.2]
    assert [allowance.spend("ann", NOW + 0.2) for _ in range(2)] == [0, 0.2]


def test_a_refusal_costs_nothing_and_nor_does_another_persons_burst():
    allowance = Allowance(1, 4)
    assert [allowance.spend("ann", NOW + seconds) for seconds in range(5)] == [0, 3, 2, 1, 0]
    assert allowance.spend("bob", NOW + 4) == 0


def test_a_long_rest_earns_no_more_than_one_burst():
    allowance = Allowance(2, 4)
    allowance.spend("ann", NOW)
    assert [allowance.spend("ann", NOW + 1000) for _ in range(3)] == [0, 0, 4]


def test_a_short_memory_follows_a_clock_that_is_replaced_after_it_was_made(monkeypatch):
    memory, start = expiring(30), time.monotonic()
    memory["ann"] = True
    for seconds, is_kept in ((29, True), (3600, False)):
        monkeypatch.setattr(time, "monotonic", lambda seconds=seconds: start + seconds)
        assert ("ann" in memory) == is_kept
