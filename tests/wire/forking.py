"""Starts a bot as a fork of a process that is already prepared, which saves most of what a start costs."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from tests.wire import launch

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([__name__, "tests.wire.prepared"])


class Fork:
    """As much of `asyncio.subprocess.Process` as the tests use."""

    def __init__(self, process: multiprocessing.process.BaseProcess) -> None:
        self._process = process
        self.pid, self.kill = process.pid, process.kill

    @property
    def returncode(self) -> int | None:
        return self._process.exitcode

    def send_signal(self, number: signal.Signals) -> None:
        os.kill(self.pid, number)

    async def wait(self) -> int:
        while self.returncode is None:  # noqa: ASYNC110 - `join` would block the stand-in
            await asyncio.sleep(0.01)
        return self.returncode


async def fork(arguments: Sequence[str], folder: Path, env: Mapping[str, str], log: Path) -> Fork:
    process = _forks.Process(target=_launch, args=(arguments, folder, env, log))
    process.start()
    return Fork(process)


def _launch(arguments: Sequence[str], folder: Path, env: Mapping[str, str], log: Path) -> None:
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
        stream.reconfigure(encoding="utf-8", line_buffering=True)
    sys.argv[1:] = arguments
    launch.main()
