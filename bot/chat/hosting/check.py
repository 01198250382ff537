"""`fifthcard check`: a line for each thing that a host can get wrong, fit to paste into a bug report.

It uses only Discord's HTTP API, so it spends no identify and does not disturb a running bot.
"""

import asyncio
import platform
from collections.abc import Callable
from importlib.metadata import version

import discord
from discord.http import Route

from bot import photos
from bot.chat.hosting import identifies, portal
from bot.chat.hosting.channel_check import try_channel
from bot.chat.hosting.login import BAD_TOKEN, NETWORK_ERRORS, PORTAL, token_of, unreachable
from bot.chat.hosting.portal import Finding, Json
from bot.settings import Settings, StartupError, cautions, database_url, load_settings
from bot.store import StoreError
from bot.store.engines import run_async
from bot.store.inspection import examine

_PATIENCE = 60  # for all that is asked of Discord; the library retries a 5xx for 25 s


class _Report:
    """Prints each line as it is known, and keeps the exit status."""

    def __init__(self, subjects: list[str]) -> None:
        self.unreported = subjects
        self.status = 0

    def add(self, subject: str, finding: Finding, status: int = StartupError.status) -> None:
        print(f"{finding.verdict:<8}{subject}: {finding.text}", flush=True)
        self.unreported = [other for other in self.unreported if other != subject]
        if finding.verdict == "FAULT":
            self.status = self.status or status

    def stop(self, error: StartupError) -> None:
        """The next subject has a fault, without whose fix the others cannot be checked."""
        self.add(self.unreported[0], Finding("FAULT", str(error)), error.status)
        for subject in self.unreported:
            self.add(subject, Finding("skipped", "correct the fault above first."))


def check(*, fix: bool, channel: int | None) -> int:
    """The exit status: 0, or that of `run` for the first fault."""
    print(
        f"Fifth Card {version('fifthcard')}, discord.py {discord.__version__}, "
        f"Python {platform.python_version()}, {platform.system()}"
    )
    subjects = ["Settings", "Photos", "Database", "Token", "Identifies", *portal.requirements(False)]
    report = _Report(subjects if channel is None else [*subjects, "Channel"])
    try:
        settings = load_settings()
        _check_settings(report, settings)
        report.add("Photos", _photos())
        report.add("Database", run_async(_database(settings)))
        run_async(_check_discord(report, settings, fix, channel))
    except discord.LoginFailure:
        report.stop(StartupError(BAD_TOKEN))
    except NETWORK_ERRORS as error:
        report.stop(unreachable(error))
    except StartupError as error:
        report.stop(error)
    return report.status


def _check_settings(report: _Report, settings: Settings) -> None:
    warnings = cautions(settings)
    if settings.table_channels and not settings.message_content:
        warnings.append("TABLE_CHANNELS does nothing until MESSAGE_CONTENT is true.")
    for finding in [Finding("warning", text) for text in warnings] or [Finding("ok", "all understood.")]:
        report.add("Settings", finding)


def _photos() -> Finding:
    if photos.is_installed():
        return Finding("ok", "the reader is installed.")
    return Finding("warning", photos.HOW_TO_INSTALL)


async def _database(settings: Settings) -> Finding:
    try:
        return Finding("ok", await examine(database_url.parse(settings.database_url)))
    except StoreError as error:
        return Finding("FAULT", str(error))


async def _check_discord(report: _Report, settings: Settings, fix: bool, channel: int | None) -> None:
    token = token_of(settings)
    client = discord.Client(intents=discord.Intents.none(), allowed_mentions=discord.AllowedMentions.none())
    async with client, asyncio.timeout(_PATIENCE):
        await client.login(token)
        report.add("Token", Finding("ok", f"Discord knows it as {client.user}."))
        report.add("Identifies", _identifies(await identifies.allowance(client.http, settings.shard_count)))
        application = await client.http.request(Route("GET", "/applications/@me"))
        for subject, judge in portal.requirements(settings.message_content).items():
            report.add(subject, await _settle(client, application, judge, fix))
        if channel is not None:
            report.add("Channel", await try_channel(client, channel))
    print(f"The developer portal: {PORTAL}/{application['id']}")
    for place, link in portal.install_links(int(application["id"])).items():
        print(f"Add the bot to {place}: {link}")


def _identifies(left: identifies.Allowance) -> Finding:
    count = f"{left.remaining} of today's {left.total} are left"
    if not left.pause:
        return Finding("ok", f"{count}.")
    return Finding(
        "warning", f"{count}, so a start waits {left.pause:.0f} s. See why the bot keeps restarting."
    )


async def _settle(
    client: discord.Client, application: Json, judge: Callable[[Json], Finding], fix: bool
) -> Finding:
    """With `fix`, `application` is brought up to date. Only Discord's answer shows that a change took."""
    finding = judge(application)
    if finding.patch is None:
        return finding
    if not fix:
        return finding._replace(text=f"{finding.text} Or run `fifthcard check --fix`.")
    try:
        # Not AppInfo.edit, which drops `interactions_endpoint_url`.
        changed = await client.http.request(Route("PATCH", "/applications/@me"), json=finding.patch)
    except discord.DiscordServerError:
        raise
    except discord.HTTPException as error:
        return finding._replace(text=f"{finding.text} Discord refused --fix (code {error.code}).")
    application.clear()
    application.update(changed)
    after = judge(application)
    if after.verdict == "ok":
        return after._replace(verdict="fixed")
    return after._replace(text=f"{after.text} Discord ignored --fix.")
