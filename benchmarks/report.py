"""Results, their targets, and the Markdown table that shows them."""

import os
import platform
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

HEADER = "| Work | Ours | Theirs | Ratio | Target | Result |\n|---|--:|--:|--:|---|---|"
_UNITS = {"µs": 1e-6, "ms": 1e-3, "MB": 1e6, "presses": 1}


@dataclass(frozen=True)
class Result:
    """Amounts are in seconds, bytes or presses. With no target, a result is only there for detail."""

    work: str
    unit: Literal["µs", "ms", "MB", "presses"]
    ours: float
    theirs: float | None = None
    ratio_at_most: float | None = None  # ours over theirs
    speedup_at_least: float | None = None  # theirs over ours
    under: float | None = None
    at_least: float | None = None
    as_speedup: bool = False

    def row(self) -> str:
        targets = self._targets()
        verdict = ("met" if all(targets.values()) else "**missed**") if targets else ""
        amounts = (self._amount(self.ours), self._amount(self.theirs))
        return f"| {' | '.join((self.work, *amounts, self._ratio(), ', '.join(targets), verdict))} |"

    def _targets(self) -> dict[str, bool]:
        targets = {}
        if self.theirs and (most := self.ratio_at_most):
            targets[f"at most {most:g}×"] = self.ours <= most * self.theirs
        if self.theirs and (least := self.speedup_at_least):
            targets[f"{least:g}× as fast"] = self.theirs >= least * self.ours
        if self.under:
            targets[f"under {self._amount(self.under)}"] = self.ours < self.under
        if self.at_least:
            targets[f"at least {self._amount(self.at_least)}"] = self.ours >= self.at_least
        return targets

    def _ratio(self) -> str:
        if self.theirs is None:
            return ""
        if self.as_speedup:
            return f"{self.theirs / self.ours:.2f}× as fast"
        return f"{self.ours / self.theirs:.2f}×"

    def _amount(self, amount: float | None) -> str:
        if amount is None:
            return ""
        scaled = amount / _UNITS[self.unit]
        return f"{scaled:,.{(scaled < 10) + (scaled < 100)}f} {self.unit}"


def machine() -> str:
    """Linux only, like the reading of a bot's memory."""
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return (
        f"{models[0] if models else platform.machine()}, {len(os.sched_getaffinity(0))} cores, "
        f"{memory / 2**30:.0f} GiB; {platform.system()}; "
        f"{platform.python_implementation()} {platform.python_version()}"
    )
