import pytest

pytest.register_assert_rewrite("tests.wire.playing")

from tests.sweeps import WHOLE  # noqa: E402
from tests.wire.forking import fork  # noqa: E402
from tests.wire.standin import StandIn  # noqa: E402


@pytest.fixture(autouse=True)
def _forked_unless_whole(monkeypatch):
    """A fork skips the interpreter's own start and end, so the whole run does without."""
    if not WHOLE:
        monkeypatch.setattr("tests.wire.process.start", fork)


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        yield standin
