"""`fifthcard check`, as a host runs it."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.wire import playing
from tests.wire.payloads import BOT_ID, PERMISSIONS, TABLE
from tests.wire.portal import CONTENT, CONTENT_LIMITED, GOOD_INSTALLS, PRESENCE_LIMITED, Portal, install
from tests.wire.process import running
from tests.wire.standin import TOKEN

SECRET = "open-sesame"
PORTAL_FAULTS = {
    "User Install",
    "Default Install Settings",
    "Message Content Intent",
    "Interactions Endpoint",
}


@pytest.fixture
async def discord():
    async with Portal() as portal:
        yield portal


class Report:
    def __init__(self, status, output):
        self.status, self.output = status, output
        found = re.findall(r"^(ok|fixed|warning|FAULT|skipped) +(.+?): (.*)", output, re.M)
        self.verdicts = {subject: verdict for verdict, subject, _ in found}
        self.lines = {subject: text for _, subject, text in found}

    def subjects(self, verdict):
        return {subject for subject, given in self.verdicts.items() if given == verdict}


@pytest.fixture
def check(discord, tmp_path):
    async def run(*flags, **settings):
        identifies = len(discord.sessions)
        async with running(discord, tmp_path, settings, ["bot.cli:main", "check", *flags]) as process:
            status = await process.exited()
        assert len(discord.sessions) == identifies
        for unwanted in (TOKEN, SECRET, "Traceback", "Unclosed"):
            assert unwanted not in process.output, process.output
        return Report(status, process.output)

    return run


def neglect(discord):
    discord.application |= {
        "integration_types_config": {"0": install("applications.commands", permissions=1 << 6)},
        "interactions_endpoint_url": f"https://example.org/{SECRET}",
        "flags": PRESENCE_LIMITED,
    }


async def test_a_good_set_up_passes_and_nothing_is_made_or_changed(discord, check, tmp_path):
    discord.application |= {"flags": CONTENT, "privacy_policy_url": "https://example.org/privacy"}
    report = await check("--fix", MESSAGE_CONTENT="true")
    assert report.status == 0
    assert report.subjects("ok") >= {
        "Settings",
        "Database",
        "Token",
        "Guild Install",
        "Privacy Policy",
        *PORTAL_FAULTS,
    }
    server, account = report.output.splitlines()[-2:]
    assert f"client_id={BOT_ID}&scope=bot+applications.commands&permissions={PERMISSIONS}" in server
    assert account.endswith(f"client_id={BOT_ID}&scope=applications.commands&integration_type=1")
    assert {method for method, _, _ in discord.requests} == {"GET"}
    assert [path.suffix for path in tmp_path.iterdir()] == [".log"]


async def test_every_fault_is_named_at_once_and_then_fixed(discord, check):
    neglect(discord)
    report = await check(MESSAGE_CONTENT="true")
    assert (report.status, report.subjects("FAULT")) == (78, PORTAL_FAULTS)
    for lacking in ("the bot scope", "View Channel", "Attach Files"):
        assert lacking in report.lines["Default Install Settings"]
    assert {method for method, _, _ in discord.requests} == {"GET"}

    report = await check("--fix", MESSAGE_CONTENT="true")
    assert (report.status, report.subjects("fixed")) == (0, PORTAL_FAULTS)
    with_the_hosts_own = install("applications.commands", "bot", permissions=PERMISSIONS | 1 << 6)
    assert discord.application["integration_types_config"] == GOOD_INSTALLS | {"0": with_the_hosts_own}
    assert discord.application["flags"] == PRESENCE_LIMITED | CONTENT_LIMITED
    assert discord.application["interactions_endpoint_url"] is None


async def test_a_fix_that_did_not_take_is_still_a_fault(discord, check):
    neglect(discord)
    discord.application["bot_require_code_grant"] = True
    discord.ignores_edits = True
    discord.fail("PATCH", "/applications/@me", 400, 50035)
    report = await check("--fix", MESSAGE_CONTENT="true")
    assert (report.status, report.subjects("FAULT")) == (78, {*PORTAL_FAULTS, "OAuth2 Code Grant"})
    assert "50035" in report.lines["User Install"]


@pytest.mark.parametrize("public", [False, True])
async def test_a_bot_with_no_install_link_gets_none_and_no_intent_that_it_does_not_use(
    discord, check, public
):
    discord.application |= {"bot_public": public, "integration_types_config": {"1": {}}}
    report = await check("--fix")
    assert (report.status, report.subjects("fixed")) == (0, {"Guild Install"})
    assert discord.application["integration_types_config"] == {"0": {}, "1": {}}
    assert discord.application["flags"] == 0


@pytest.mark.parametrize(
    ("settings", "fault"),
    [
        ({"DISCORD_TOKEN": SECRET}, "Token"),
        ({"DISCORD_TOKEN": None}, "Token"),
        ({"DATABASE_URL": f"mysql://me:{SECRET}@127.0.0.1/cards"}, "Settings"),
        ({"DATABASE_URL": "sqlite://"}, "Settings"),
    ],
    ids=["wrong token", "no token", "bad setting", "no file"],
)
async def test_what_a_fault_hides_is_skipped_and_not_passed(check, settings, fault):
    report = await check(**settings)
    assert (report.status, report.subjects("FAULT")) == (78, {fault})
    assert report.subjects("skipped") >= PORTAL_FAULTS


async def test_an_outage_is_worth_another_try(discord, check):
    discord.fail("GET", "/users/@me", 503)
    assert (await check()).status == 75


async def test_a_bad_database_and_a_doubtful_line_do_not_hide_the_rest(discord, check, tmp_path):
    with closing(sqlite3.connect(tmp_path / "new.db")) as database:
        database.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN:{SECRET}\n")
    discord.remaining, discord.reset_after = 50, 3_600_000
    report = await check(DATABASE_URL="sqlite:///new.db")
    assert (report.status, report.subjects("FAULT")) == (78, {"Database"})
    assert report.subjects("warning") == {"Settings", "Identifies", "Privacy Policy"}
    assert report.subjects("ok") >= PORTAL_FAULTS


async def test_a_picture_is_posted_changed_and_deleted_beside_a_running_bot(discord, check, tmp_path):
    async with playing.started(discord, tmp_path):
        link = f"https://discord.com/channels/{TABLE.guild}/{TABLE.id}"
        report = await check("--channel", link, DATABASE_URL=f"sqlite:///{playing.DATABASE}")
        [message] = discord.messages.values()
        (size, alt), (later_size, later_alt) = discord.pictures
        await playing.finish_sandwich(discord, *await playing.sandwich(discord))
    assert (report.status, report.verdicts["Channel"]) == (0, "ok")
    assert "up to date" in report.lines["Database"]
    assert size != later_size
    assert alt != later_alt
    assert message.deleted


@pytest.mark.parametrize(
    ("method", "status", "code", "said", "deleted"),
    [
        ("POST", 403, 50013, "Attach Files", []),
        ("PATCH", 400, 50035, "change the picture", [True]),
        ("DELETE", 403, 50001, "delete the test message", [False]),
    ],
)
async def test_a_refused_step_is_named_and_tidied_up(discord, check, method, status, code, said, deleted):
    discord.fail(method, "/channels/", status, code)
    report = await check("--channel", str(TABLE.id))
    assert (report.status, report.subjects("FAULT")) == (78, {"Channel"})
    assert said in report.lines["Channel"]
    assert [message.deleted for message in discord.messages.values()] == deleted
