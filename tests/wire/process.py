"""A bot in a process of its own, connected to the stand-in."""

import asyncio
import os
import re
import signal
import sys
import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tests.wire.launch import GUILD_WAIT
from tests.wire.standin import TOKEN, StandIn, until

ROOT = Path(__file__).parents[2]
INHERITED = ("PATH", "LANG", "LC_ALL", "LD_LIBRARY_PATH")  # so no setting, token or proxy comes along


@dataclass
class BotProcess:
    process: asyncio.subprocess.Process
    standin: StandIn
    log: Path
    earlier_sessions: int

    @property
    def output(self) -> str:
        """Everything written to stdout and stderr so far."""
        return self.log.read_text(encoding="utf-8", errors="replace")

    @property
    def rss(self) -> int:
        """Resident memory in bytes. Linux only."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s*(\d+) kB", status)[0]) * 1024

    async def ready(self, *shards: int, within: float = 60) -> None:
        """Wait until these shards, or by default all, have identified since the process started."""

        def identified() -> bool:
            new = [session for session in self.standin.sessions[self.earlier_sessions :] if session.sequence]
            return bool(new) and {session.shard for session in new} >= set(shards or range(new[0].count))

        with suppress(TimeoutError):
            await until(lambda: identified() or self.process.returncode is not None, within)
        if self.process.returncode is not None or not identified():
            raise AssertionError(f"not ready (exit code {self.process.returncode}):\n{self.output}")
        await asyncio.sleep(2 * GUILD_WAIT)  # on_ready follows, and nothing on the wire shows it

    async def logged(self, text: str, times: int = 1) -> None:
        try:
            await until(lambda: self.output.count(text) >= times)
        except TimeoutError:
            raise AssertionError(f"{text!r} was not logged {times} times:\n{self.output}") from None

    async def exited(self, within: float = 60) -> int:
        """Wait for the exit code, which is minus the signal's number if one killed it."""
        try:
            return await asyncio.wait_for(self.process.wait(), within)
        except TimeoutError:
            raise AssertionError(f"still running after {within} s:\n{self.output}") from None

    def send(self, number: signal.Signals) -> None:
        self.process.send_signal(number)


async def start(
    arguments: Sequence[str], folder: Path, env: Mapping[str, str], log: Path
) -> asyncio.subprocess.Process:
    with log.open("ab") as output:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.wire.launch", *arguments),
            cwd=folder,
            env=env,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )


@asynccontextmanager
async def running(
    standin: StandIn, folder: Path, env: Mapping[str, str | None] | None = None, command: Sequence[str] = ()
) -> AsyncIterator[BotProcess]:
    """Start `fifthcard run`, or `command` (module:function and arguments), and kill it on the way out.

    `folder` is its working directory and its home, so the only .env and default database are the test's.
    It gets the stand-in's token unless `env` says otherwise; None there unsets a variable.
    """
    settings = {
        **{name: os.environ.get(name) for name in INHERITED},
        "HOME": str(folder),
        "PYTHONPATH": str(ROOT),
        "PYTHONUNBUFFERED": "1",
        "PYTHONIOENCODING": "utf-8",
        "DISCORD_TOKEN": TOKEN,
        **(env or {}),
    }
    earlier_sessions = len(standin.sessions)
    # A file, unlike a pipe, never blocks the bot and needs no reader competing with a benchmark.
    with tempfile.NamedTemporaryFile(dir=folder, prefix="bot-", suffix=".log", delete=False) as file:
        log = Path(file.name)
    chosen = {name: value for name, value in settings.items() if value is not None}
    process = await start([str(standin.port), *command], folder, chosen, log)
    try:
        yield BotProcess(process, standin, log, earlier_sessions)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
