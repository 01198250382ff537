import gc
import json
import logging

import pytest
import simcord
from discord.app_commands import Command

from tests.e2e import raw
from tests.e2e.simulation import Simulation

_translate, _translated = Command.get_translated_payload, {}


def pytest_collection_finish():
    """Or each full collection would walk every module and test, and a bot's start would set off several."""
    gc.freeze()
    gc.set_threshold(20_000)


async def _translate_once(command, tree, translator):
    """Every bot registers the same commands, which would be a third of each test's set-up."""
    english = json.dumps(command.to_dict(tree))
    if english not in _translated:
        _translated[english] = json.dumps(await _translate(command, tree, translator))
    return json.loads(_translated[english])


@pytest.fixture
async def sim(request, tmp_path, caplog, monkeypatch):
    raw.poll_quickly(monkeypatch)
    raw.skip_sleeps(monkeypatch)
    monkeypatch.setattr(Command, "get_translated_payload", _translate_once)
    # Nothing may rely on the clock's hourly look round, and it would be most of a test that lasts days.
    monkeypatch.setattr("bot.chat.jobs.clock._LONGEST_SLEEP", 86400)
    # A busy test machine is no database failure. tests/wire holds the real deadlines.
    monkeypatch.setattr("bot.store.database.DEADLINE", 600)
    for name in ("UPLOAD_BY", "LAST_CALL", "PATIENCE"):
        monkeypatch.setattr(f"bot.chat.delivery.first_response.{name}", 600)
    for module in ("first_response", "interaction_responder", "responder"):
        monkeypatch.setattr(f"bot.chat.delivery.{module}.REQUEST_TIMEOUT", 600)
    monkeypatch.setattr("bot.chat.admission.TOO_LATE", 600)
    sim = Simulation(f"sqlite:///{tmp_path / 'bot.db'}")
    if "at_table" in request.fixturenames:
        sim.options["message_content"] = True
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
def at_table(sim):
    """The channel is a table channel."""
    sim.options["table_channels"] = sim.env.bot.settings.table_channels = [sim.channel.id]
    return sim
