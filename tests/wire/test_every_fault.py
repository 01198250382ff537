"""Every request of every game fails in turn, in every way, and play goes on to the right card."""

import asyncio
from dataclasses import replace

from tests.sweeps import sweep
from tests.wire.faults import DEADLINE, Fault
from tests.wire.payloads import TABLE
from tests.wire.playing import APOLOGY, new_server, started
from tests.wire.scripts import SCRIPTS, Table
from tests.wire.standin import StandIn

FAULTS = {
    "late": Fault(delay=DEADLINE + 2),
    "hung": Fault(delay=600),
    "cut": Fault(status=500, cut=True),
    "reply lost": Fault(cut=True),
    "429": Fault(status=429, body={"code": 0, "message": "Injected", "retry_after": 1}),
    "5xx": Fault(status=503, body={"code": 0, "message": "Injected"}),
    "refused": Fault(status=403, body={"code": 50013, "message": "Injected"}),
}
ACTING_AT_ONCE = 6  # this is no test of overload
STRAYS_LAND_IN = 6


async def play(discord, turns, script, kind=None, request=0):
    """Returns the table, and what its board must show."""
    async with turns:
        channel = await new_server(discord)
    # A refused message is never sent again, so there the next answer brings the board.
    table = Table(discord, channel, may_retype=kind == "refused", turns=turns)
    if kind:
        discord.inject(replace(FAULTS[kind], channel=channel.id, skip=request))
    try:
        return table, await script(table)
    except Exception as error:
        seen = "\n".join(f"  {'private' if m.ephemeral else 'public'}: {m.text!r}" for m in table.messages)
        error.add_note(f"{script.__name__}, request {request} {kind}:\n{seen}")
        raise


async def test_play_goes_on_whichever_request_fails(tmp_path):
    async with StandIn(channels=[TABLE], realistic=True) as discord, started(discord, tmp_path) as bot:
        turns = asyncio.Semaphore(ACTING_AT_ONCE)
        rehearsals = await asyncio.gather(*(play(discord, turns, script) for script in SCRIPTS))
        await asyncio.sleep(1)  # old boards are retired last
        cases = [
            (script, kind, request)
            for script, (table, _) in zip(SCRIPTS, rehearsals, strict=True)
            for request in range(discord.requests_about[table.channel.id])
            for kind in FAULTS
        ]
        cases = sweep(cases, 60)
        results = await asyncio.gather(
            *(play(discord, turns, *case) for case in cases), return_exceptions=True
        )
        if failures := [result for result in results if isinstance(result, Exception)]:
            raise ExceptionGroup(f"{len(failures)} of {len(cases)} games went wrong", failures)
        await asyncio.sleep(STRAYS_LAND_IN)
        for case, (table, ending) in zip(cases, results, strict=True):
            assert ending is None or await table.wait(lambda: table.shows(ending)), case  # noqa: B023
            assert not any(APOLOGY in message.text for message in table.messages), case
    assert "Traceback" not in bot.output
    assert "ERROR" not in bot.output
