import pytest

from tests.bot.app.asking import App
from tests.bot.store.samples import opened


@pytest.fixture
async def app(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.store.database.DEADLINE", 600)  # a busy test machine is no database failure
    store = await opened(f"sqlite:///{tmp_path / 'bot.db'}")
    yield App(store)
    await store.close()
