"""Time zones as people type them: a city, a country, a name or an offset, in any of the bot's languages."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta, timezone
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.games.attempts import DAY
from bot.games.schedule import zone_named
from bot.ui.translation import LANGUAGES

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?:[:.h]?(00|30|45)|([.,]5)|h)?")
_DASHES = str.maketrans("−–—", "---")
_FILLER = re.compile(r"\b(time|zone|timezone|standard)\b")
_BEST_KNOWN = {
    *("Honolulu", "Anchorage", "Los Angeles", "Phoenix", "Denver", "Edmonton", "Regina", "Chicago"),
    *("Mexico City", "New York", "Panama", "Halifax", "Manaus", "Buenos Aires"),
    *("London", "Berlin", "Algiers", "Athens", "Moscow", "Samara"),
    *("Kolkata", "Novosibirsk", "Jakarta", "Shanghai", "Vladivostok", "Brisbane", "Sydney"),
}
# Large cities that no zone is named after.
_OTHER_CITIES = {
    "America/Los_Angeles": ("San Francisco", "Seattle", "San Diego", "Las Vegas"),
    "America/Chicago": ("Houston", "Dallas", "Austin"),
    "America/New_York": ("Boston", "Washington DC", "Miami", "Atlanta", "Philadelphia"),
    "America/Sao_Paulo": ("Rio de Janeiro", "Brasília"),
    "America/Toronto": ("Ottawa",),
    "Europe/Berlin": ("Munich", "München", "Hamburg", "Frankfurt"),
    "Europe/Madrid": ("Barcelona",),
    "Europe/Rome": ("Milan",),
    "Europe/Moscow": ("Saint Petersburg", "Санкт-Петербург"),
    "Asia/Kolkata": ("Delhi", "New Delhi", "Mumbai", "Bangalore"),
    "Asia/Shanghai": ("Beijing",),
    "Australia/Sydney": ("Canberra",),
}


def meant_by(text: str, now: float) -> list[str]:
    """Each zone that it may mean, from west to east. Those whose clocks agree all year count as one."""
    if offset := _offset_in(text):
        return [offset]
    names = _names(datetime.fromtimestamp(now, UTC).year)
    parts = [names.get(_plain(part), set()) for part in text.split(",")]
    return _distinct(names.get(_plain(text)) or set.intersection(*parts), now)


def resembling(text: str, now: float) -> list[str]:
    """For a slip of the finger, or a known name among other words."""
    names, words = _names(datetime.fromtimestamp(now, UTC).year), text.replace(",", " ").split()
    phrases = {_plain(" ".join(words[at : at + length])) for at in range(len(words)) for length in (1, 2)}
    close = [name for name in phrases & names.keys() if len(name) > 3]
    close = close or get_close_matches(_plain(text), names, n=1, cutoff=0.8)
    return _distinct({zone for name in close for zone in names[name]}, now)


def city_of(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def _offset_in(text: str) -> str | None:
    found = _OFFSET.fullmatch("".join(unicodedata.normalize("NFKC", text).lower().translate(_DASHES).split()))
    if not found:
        return None
    sign, hours, minutes, half = found.groups()
    offset = timedelta(hours=int(hours), minutes=30 if half else int(minutes or 0)) * int(f"{sign}1")
    return str(timezone(offset)) if timedelta(hours=-12) <= offset <= timedelta(hours=14) else None


def _plain(name: str) -> str:
    """Without case, accents, spaces or punctuation. A sign stays, as in Etc/GMT+5."""
    letters = _FILLER.sub("", unicodedata.normalize("NFKD", name).casefold())
    return "".join(char for char in letters if char.isalnum() or char == "+")


def _offsets(zone: str, now: float) -> tuple[timedelta | None, ...]:
    """For each week of the coming year."""
    clock = zone_named(zone)
    return tuple(datetime.fromtimestamp(now + day * DAY, clock).utcoffset() for day in range(0, 366, 7))


def _distinct(zones: Iterable[str], now: float) -> list[str]:
    """Of zones that agree, the best known stands for the rest."""
    ranked = sorted(zones, key=lambda zone: (city_of(zone) in _BEST_KNOWN, zone))
    by_clock = {_offsets(zone, now): zone for zone in ranked}
    return [by_clock[offsets] for offsets in sorted(by_clock)]


@cache
def _names(year: int) -> dict[str, set[str]]:
    """The zones that go by each name."""
    names: dict[str, set[str]] = defaultdict(set)
    known = available_timezones()
    for zone, country in get_global("zone_territories").items():
        if zone in known and not zone.startswith("Etc/"):
            for name in _names_of(zone, country, year):
                names[_plain(name)].add(zone)
    for zone in known:  # with older names, such as Asia/Calcutta and US/Eastern
        if "/" in zone:
            names[_plain(zone)] = {zone}
            if zone.startswith(("Africa/", "America/", "Asia/", "Europe/")):
                names.setdefault(_plain(city_of(zone)), {zone})
    names |= {_plain(city): {zone} for zone, cities in _OTHER_CITIES.items() for city in cities}
    names["utc"] = {"UTC"}
    names["gmt"] = {"UTC", "Europe/London"}
    names["uk"] = names["england"] = names["scotland"] = names["wales"] = {"Europe/London"}
    names["usa"] = names["us"] = names["unitedstates"]
    return {name: zones for name, zones in names.items() if name}


def _names_of(zone: str, country: str, year: int) -> Iterator[str]:
    yield city_of(zone)
    for month in (1, 7):
        if (abbreviation := datetime(year, month, 1, tzinfo=ZoneInfo(zone)).tzname() or "").isalpha():
            yield abbreviation
    for locale in _locales():
        yield locale.time_zones.get(zone, {}).get("city", "")
        yield locale.territories.get(country, "")
        for forms in locale.meta_zones.get(get_global("meta_zones").get(zone), {}).values():
            yield from forms.values()


@cache
def _locales() -> list[Locale]:
    """With American English, which has ET and PT."""
    return [Locale.parse(name) for name in ("en_US", *LANGUAGES.values())]
