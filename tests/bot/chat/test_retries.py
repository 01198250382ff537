from types import SimpleNamespace
from unittest.mock import AsyncMock

import aiohttp
import discord
import pytest

from bot.chat.delivery.retries import ALREADY_ACKNOWLEDGED, UPLOADS_LIMITED, may_be_the_picture, retrying


def answered(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})


@pytest.mark.parametrize(
    "failure", [answered(500), answered(429), TimeoutError(), aiohttp.ServerDisconnectedError()], ids=repr
)
async def test_what_may_pass_is_tried_again_once_for_each_pause(failure):
    mending, broken = AsyncMock(side_effect=[failure, failure, "sent"]), AsyncMock(side_effect=failure)
    assert await retrying((0, 0), mending, "hello") == "sent"
    assert [call.args for call in mending.await_args_list] == [("hello",)] * 3
    with pytest.raises(type(failure)):
        await retrying((0, 0), broken)
    assert broken.await_count == 3


@pytest.mark.parametrize("failure", [answered(400), answered(403), answered(404), KeyError()], ids=repr)
async def test_a_refusal_or_a_bug_is_not(failure):
    attempt = AsyncMock(side_effect=failure)
    with pytest.raises(type(failure)):
        await retrying((0, 0), attempt)
    assert attempt.await_count == 1


def test_which_refusals_may_be_the_pictures_fault():
    assert all(map(may_be_the_picture, (answered(400), answered(413), answered(403, UPLOADS_LIMITED))))
    others = answered(400, ALREADY_ACKNOWLEDGED), answered(403), answered(500), TimeoutError()
    assert not any(map(may_be_the_picture, others))
