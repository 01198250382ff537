import logging

import pytest
import simcord

from tests.e2e import raw
from tests.e2e.simulation import Simulation


@pytest.fixture
async def sim(tmp_path, caplog, monkeypatch):
    raw.poll_quickly(monkeypatch)
    # A busy test machine is no database failure. tests/wire holds the real deadlines.
    monkeypatch.setattr("bot.store.database.DEADLINE", 600)
    for name in ("UPLOAD_BY", "LAST_CALL", "PATIENCE"):
        monkeypatch.setattr(f"bot.chat.delivery.first_response.{name}", 600)
    for module in ("first_response", "interaction_responder", "responder"):
        monkeypatch.setattr(f"bot.chat.delivery.{module}.REQUEST_TIMEOUT", 600)
    monkeypatch.setattr("bot.chat.admission.TOO_LATE", 600)
    sim = Simulation(f"sqlite:///{tmp_path / 'bot.db'}")
    env = simcord.Env(sim.new_bot(), settle_timeout=30)
    await env.start()
    sim.set_up(env)
    yield sim
    await env.shutdown()
    await env.bot.store.close()
    # The bot answers its own bugs with an apology, so a test must not pass over one.
    logged = [
        record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING
    ]
    assert [line for line in logged if not any(part in line for part in sim.expected_logs)] == []


@pytest.fixture
async def at_table(sim):
    """The channel is a table channel."""
    await sim.restart(message_content=True, table_channels=[sim.channel.id])
    return sim
