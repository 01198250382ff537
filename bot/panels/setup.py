"""The panel with which a server sets itself up, and the hello that offers it."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from bot import commands
from bot.games.attempts import DAY, day_of
from bot.games.schedule import HOUR, Schedule, zone_named
from bot.panels import time_zones
from bot.panels.help import doors
from bot.ui.custom_ids import Action, Scope
from bot.ui.formatting import channel_mention, countdown, heading, lines, quoted, small_print, timestamp
from bot.ui.screens import Button, ChannelPicker, ControlLine, Form, Refusal, Screen, Select
from bot.ui.translation import LANGUAGES, N_, _, language_name

SCOPE = Scope("setup")
OPEN = Action("panel", SCOPE)
SET_CHANNEL = Action("channel", SCOPE)
SET_HOUR = Action("hour", SCOPE)
OPEN_ZONE_FORM = Action("zone", SCOPE, opens_form=True)
SET_ZONE = Action("in_zone", SCOPE)  # typed in the form, or chosen by a button
RESUME = Action("resume", SCOPE)
SET_TABLES = Action("tables", SCOPE)
OPEN_PREFIX_FORM = Action("prefix", SCOPE, opens_form=True)
SET_PREFIX = Action("typed", SCOPE)
SET_LANGUAGE = Action("language", SCOPE)
USE_DEFAULTS = Action("defaults", SCOPE)
ASK_RESET = Action("ask", SCOPE)
RESET = Action("reset", SCOPE)

AUTOMATIC = "host"  # as a language: that of whoever starts each game
MOST_TABLES = 25  # Discord's limit for a picker
_TOO_LATE = 2 * HOUR  # before the day's puzzle is replaced
MOST_ZONES = 18  # with Try again and Cancel, four lines of buttons
LONGEST_PREFIX = 8

_FAULTS = {
    "gone": N_("**Daily puzzle:** ⚠️ stopped, as its channel is gone. Pick another."),
    "shut": N_(
        "**Daily puzzle:** ⚠️ stopped, as I may not post in {channel}. Give me View Channel and Send "
        "Messages there, "
        "then press **Try again**."
    ),
}


class MessageSettings(NamedTuple):
    """How the bot reads a server's plain messages."""

    prefix: str
    tables: tuple[int, ...]
    shut: tuple[int, ...]  # those of `tables` that it may not see or post in
    is_default: bool
    has_intent: bool


def panel(daily: Schedule, reading: MessageSettings, language: str | None, note: str = "") -> Screen:
    no_intent = _(
        "⚠️ Table channels and the prefix do nothing until my host enables the Message Content intent. "
        "Slash commands and mentions work without it."
    )
    text = lines(
        heading(_("Setup")),
        _daily_line(daily),
        _zone_line(daily),
        _late_hour_line(daily),
        _tables_lines(reading),
        _prefix_line(reading.prefix),
        "" if language else _("**Language:** that of whoever starts each game."),
        "" if reading.has_intent else small_print(no_intent),
    )
    tables = ChannelPicker(SET_TABLES, _("Table channels"), reading.tables[:MOST_TABLES], MOST_TABLES)
    buttons = [
        Button(_("Change prefix"), OPEN_PREFIX_FORM),
        *([] if reading.is_default else [Button(_("Default tables and prefix"), USE_DEFAULTS)]),
        Button(_("Reset leaderboard"), ASK_RESET, style="danger"),
    ]
    # A picker that holds a channel no longer shows its placeholder.
    key = small_print(_("The menus, from the top: daily puzzle, table channels, language."))
    controls = [*_daily_controls(daily), tables, _languages(language), buttons]
    return Screen(text, prompt=lines(note, key), controls=controls)


def _languages(chosen: str | None) -> Select:
    options = {AUTOMATIC: _("Language: automatic")}
    options |= {code: _("Language: {name}", name=language_name(code)) for code in LANGUAGES}
    return Select(SET_LANGUAGE, "", options, chosen or AUTOMATIC)


def _daily_line(daily: Schedule) -> str:
    channel = channel_mention(daily.channel or 0)
    if daily.fault:
        return _FAULTS[daily.fault](channel=channel)
    if daily.due is None:
        return _("**Daily puzzle:** off. Pick a channel, and I post it there every day.")
    return _(
        "**Daily puzzle:** in {channel} at {time}, your time. Next post: {countdown}.",
        channel=channel,
        time=timestamp(daily.time_on(day_of(daily.due)), "t"),
        countdown=countdown(daily.due),
    )


def _zone_line(daily: Schedule) -> str:
    if daily.due is None:
        return ""
    zone, time = (daily.zone or "UTC").replace("_", " "), f"{daily.hour or 0:02}:00"
    if "/" in zone:
        return _("**Time zone:** {zone}. I post at {time} there, all year.", zone=zone, time=time)
    return _(
        "**Time zone:** {zone}, which has no summer time. To follow yours, press **Time zone**.",
        zone=zone,
    )


def _late_hour_line(daily: Schedule) -> str:
    """In either season, as summer time can move the hour."""
    days = [day_of(daily.due) + later for later in (0, 91, 182, 273)] if daily.due else []
    if any(daily.time_on(day) % DAY >= DAY - _TOO_LATE for day in days):
        return _("⚠️ That hour can fall just before the puzzle changes, at midnight UTC. Press **Later**.")
    return ""


def _tables_lines(reading: MessageSettings) -> str:
    if not reading.tables:
        return _("**Table channels:** none. Pick some, and I read bare cards there.")
    heard = _channels([channel for channel in reading.tables if channel not in reading.shut])
    warning = _(
        "**Table channels:** ⚠️ I cannot play in {channels}. Give me View Channel and Send Messages there.",
        channels=_channels(reading.shut),
    )
    return lines(
        _("**Table channels:** I read bare cards in {channels}.", channels=heard) if heard else "",
        warning if reading.shut else "",
    )


def _channels(channels: Sequence[int]) -> str:
    return " ".join(map(channel_mention, channels[:MOST_TABLES]))


def _prefix_line(prefix: str) -> str:
    shown, example = f"`{prefix}`", f"`{prefix}sandwich`"
    return _("**Prefix:** {prefix}, as in {example}", prefix=shown, example=example)


def _daily_controls(daily: Schedule) -> list[ControlLine]:
    chosen = (daily.channel,) if daily.channel and daily.fault != "gone" else ()
    picker = ChannelPicker(SET_CHANNEL, _("Daily puzzle channel"), chosen)
    if not chosen:
        return [picker]
    if daily.fault:
        return [picker, [Button(_("Try again"), RESUME, style="primary")]]
    earlier, later = (str(((daily.hour or 0) + step) % 24) for step in (-1, 1))
    hours = Button(_("Earlier"), SET_HOUR, earlier), Button(_("Later"), SET_HOUR, later)
    return [picker, [*hours, Button(_("Time zone"), OPEN_ZONE_FORM)]]


def zone_form() -> Form:
    return Form(_("Time zone"), _("Your country, its capital, or your time zone"), _("New York"), SET_ZONE)


def parse_zone(text: str, now: float) -> str:
    """Anything but one sure zone is refused, with a button for each that it may mean."""
    meant = time_zones.meant_by(text, now)
    if len(meant) == 1:
        return meant[0]
    choices = [_zone_button(zone, now) for zone in (meant or time_zones.resembling(text, now))[:MOST_ZONES]]
    if meant:
        reason = _("{name} can mean more than one time zone. Which clock is yours?", name=quoted(text))
    elif choices:
        reason = _("I know no time zone called {name}. Is your clock here?", name=quoted(text))
    else:
        reason = _(
            "I know no time zone called {name}. Try your country, its capital, or an offset like `UTC+2`.",
            name=quoted(text),
        )
    raise Refusal(
        reason, *choices, Button(_("Try again"), OPEN_ZONE_FORM, style="primary"), Button(_("Cancel"), OPEN)
    )


def _zone_button(zone: str, now: float) -> Button:
    return Button(
        f"{time_zones.city_of(zone)} {datetime.fromtimestamp(now, zone_named(zone)):%H:%M}", SET_ZONE, zone
    )


def prefix_form() -> Form:
    return Form(_("Change prefix"), _("What typed commands start with"), "fc!", SET_PREFIX)


def parse_prefix(text: str) -> str:
    """One that ended in a letter or a digit would swallow the start of ordinary words, and of cards."""
    prefix = text.strip()
    is_plain = prefix.isprintable() and set(prefix).isdisjoint(" `<@")
    if not (0 < len(prefix) <= LONGEST_PREFIX and is_plain) or prefix[-1].isalnum():
        rule = _(
            "A prefix has up to {limit} characters and ends in a symbol, like `?` or `fc!`. "
            "It cannot hold a space, a backtick, `<` or `@`.",
            limit=LONGEST_PREFIX,
        )
        raise Refusal(rule, Button(_("Try again"), OPEN_PREFIX_FORM, style="primary"))
    return prefix


def confirm_reset() -> Screen:
    warning = _(
        "This empties the server's leaderboard, for this week and all time, and cannot be undone. "
        "People keep their own `/stats`."
    )
    buttons = [Button(_("Reset"), RESET, style="danger"), Button(_("Cancel"), OPEN)]
    return Screen(lines(heading(_("Reset leaderboard")), warning), controls=[buttons])


def hello() -> Screen:
    text = _(
        "Hello, I am **Fifth Card**, and I do card tricks. Care to have your mind read? "
        "Whoever manages this server can press **Setup** for a daily puzzle. Until then I speak only when "
        "asked."
    )
    return Screen(text, controls=doors(commands.Setup().button(_("Setup"))))
