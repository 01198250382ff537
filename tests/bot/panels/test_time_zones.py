from zoneinfo import available_timezones

import pytest

from bot.panels import setup, time_zones
from bot.ui.screens import Refusal

NOW = 1_767_268_800  # noon UTC on 1 January 2026

SURE = {
    "Europe/Berlin": [
        "Berlin",
        " berlin time ",
        "Deutschland",
        "Berlin, Germany",
        "Берлин",
        "europe / berlin",
    ],
    "America/New_York": ["new york", "New_York", "Nueva York"],
    "America/Chicago": ["America/Chicago", "CHICAGO", "Houston"],
    "America/Sao_Paulo": ["São Paulo", "sao paulo"],
    "Europe/Moscow": ["Москва", "MSK"],
    "Europe/London": ["UK", "Londres", "England"],
    "Asia/Kolkata": ["India", "Kolkata"],
    "UTC": ["utc", "UTC+0", "GMT-00:00"],
    "UTC+02:00": ["UTC+2", "gmt + 2", "+02:00", "UTC+2h"],
    "UTC-06:00": ["UTC−6", "-0600"],
    "UTC+05:30": ["UTC+5:30", "UTC+5.5", "+5,5", "UTC+5.30"],
}


def refusal_of(text):
    with pytest.raises(Refusal) as refused:
        setup.parse_zone(text, NOW)
    return str(refused.value), [button.label for button in refused.value.buttons[:-2]]


@pytest.mark.parametrize(("text", "zone"), [(text, zone) for zone, texts in SURE.items() for text in texts])
def test_a_zone_as_people_type_it(text, zone):
    assert setup.parse_zone(text, NOW) == zone


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("Spain", ["Canary 12:00", "Madrid 13:00"]),
        ("IST", ["Dublin 12:00", "Jerusalem 14:00", "Kolkata 17:30"]),
        ("EST", ["Panama 07:00", "New York 07:00"]),
        ("GMT", ["UTC 12:00", "London 12:00"]),
    ],
)
def test_an_ambiguous_name_gets_a_choice_of_clocks(text, choices):
    reason, offered = refusal_of(text)
    assert "more than one" in reason
    assert offered == choices


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("Berln", ["Berlin 13:00"]),
        ("Paris, Texas", ["Paris 13:00"]),
        *((text, []) for text in ("Narnia!!", "UTC+25", "", ",", "../../zone.tab", "@everyone `")),
    ],
)
def test_what_is_not_known_is_never_guessed(text, choices):
    reason, offered = refusal_of(text)
    assert "I know no time zone" in reason
    assert offered == choices


def test_every_zone_is_known_by_its_full_name_which_is_what_its_button_sends():
    zones = [
        zone for zone in available_timezones() if "/" in zone and zone[-1] != "0"
    ]  # Etc/GMT-0 is Etc/GMT0
    assert [zone for zone in zones if time_zones.meant_by(zone, NOW) != [zone]] == []
