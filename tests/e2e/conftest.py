import logging

import pytest
import simcord

from tests.e2e import raw
from tests.e2e.stage import Stage


@pytest.fixture
async def stage(tmp_path, caplog, monkeypatch):
    raw.poll_quickly(monkeypatch)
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
