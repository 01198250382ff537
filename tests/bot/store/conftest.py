import pytest

from tests.bot.store.samples import opened


@pytest.fixture(params=["sqlite", "postgres"])
def address(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path / 'new folder' / 'bot.db'}"


@pytest.fixture
async def store(address):
    store = await opened(address)
    yield store
    await store.close()


@pytest.fixture
async def other(address, store):
    """The same database, as a second process has it."""
    other = await opened(address)
    yield other
    await other.close()
