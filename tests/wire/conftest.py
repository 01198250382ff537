import pytest

pytest.register_assert_rewrite("tests.wire.playing")

from tests.wire.standin import StandIn  # noqa: E402


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        yield standin
