import logging

import pytest
import simcord

from tests.e2e import raw
from tests.e2e.stage import Stage


@pytest.fixture
async def stage(tmp_path, caplog, monkeypatch):
    raw.poll_quickly(monkeypatch)
    # A busy test machine is no database failure. tests/wire holds the real deadlines.
    monkeypatch.setattr("bot.store.database.DEADLINE", 600)
    monkeypatch.setattr("bot.chat.usher._PATIENCE", 600)
    stage = Stage(f"sqlite:///{tmp_path / 'bot.db'}")
    env = simcord.Env(stage.new_bot(), settle_timeout=30)
    await env.start()
    stage.set_up(env)
    yield stage
    await env.shutdown()
    await env.bot.store.close()
    # The bot answers its own bugs with an apology, so a test must not pass over one.
    logged = [
        record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING
    ]
    assert [line for line in logged if not any(part in line for part in stage.expected_logs)] == []
