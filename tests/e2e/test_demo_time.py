"""What the clock and other windows do reaches a page that nobody touches, and disturbs no one."""

import re
import time
from contextlib import contextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.e2e.browser import PHONE, TIME_ZONE, demo
from tests.sweeps import WHOLE

HOUR = 3600


def countdown(seat):
    """When the newest countdown ends, and the seconds that it shows."""
    shown = seat.timeline.locator("time.discord-timestamp").last
    expect(shown).to_have_text(re.compile(r"in \d+ seconds"), timeout=30_000)
    return datetime.fromisoformat(shown.get_attribute("datetime")).timestamp(), int(
        shown.inner_text().split()[1]
    )


def test_a_challenge_counts_down_and_ends_and_the_daily_post_arrives(chromium):
    with demo(chromium, can_skip=True) as seat:
        asked = time.time()
        seat.say("/challenge minutes:1")
        due, left = countdown(seat)
        assert asked - 2 < due - 60 < time.time()
        assert due - time.time() - 1 < left <= 60
        seat.sees(re.compile(rf"in ({'|'.join(map(str, range(2, left)))}) seconds"))
        if not WHOLE:
            seat.skip(max(0, due - time.time() - 2))
        seat.sees("Time is up!", within=90)

        seat.say("/setup")
        seat.press("Open")
        seat.choose_channel(0, "card-table")
        seat.sees("Next post")
        hour = seat.timeline.locator("time.discord-timestamp").first
        local = datetime.fromisoformat(hour.get_attribute("datetime")).astimezone(ZoneInfo(TIME_ZONE))
        expect(hour).to_contain_text(f"{local.hour % 12 or 12}:30")
        seat.skip(HOUR)
        seat.sees("The daily puzzle,")
        seat.can_press_without_scrolling("Play")


@contextmanager
def behind(seat):
    """Its window gets no update until its next action is on its way."""
    page, asked = seat.page, []
    page.on("request", lambda request: asked.append(request) if "/api/action" in request.url else None)
    page.route("**/api/state", lambda route: route.continue_() if asked else route.abort())
    page.wait_for_event("requestfailed")  # so no earlier poll is still on its way
    yield
    page.unroute("**/api/state")


def has_fetched(seat, words):
    seat.page.wait_for_event("response", lambda got: "/api/state" in got.url and words in got.text())


def test_two_windows_see_each_others_presses_and_neither_is_disturbed(chromium):
    with demo(chromium, PHONE) as first:
        first.press("Read my mind")
        first.sees("question 1 of 2")
        second = first.another_window()
        with behind(first):
            second.press("Pile 1")
            first.press("Pile 2")  # which must not answer a question that this window has yet to show
        expect(first.page.locator("#action-status")).to_contain_text("not completed", timeout=30_000)
        first.sees("question 2 of 2")

        first.say("/sandwich everyone")
        first.sees("0 answers so far")
        second.sit("Player 2")
        with behind(first):
            second.press("Pile 1")
            second.sees("1 answer so far")
            first.press("Pile 2")
        second.sees("2 answers so far")

        first.say("/convention")
        first.press("Open")
        first.menu(5).click()
        option = first.page.get_by_role("option", name="Count down")
        place = option.bounding_box()
        second.say("3c 8h ks 3d")
        for _poll in range(2):  # by the second, the page has dealt with the first
            has_fetched(first, "seven of clubs")
        assert option.bounding_box() == pytest.approx(place, abs=20)  # it slides a little as it opens
        option.click()
        first.sees("seven of clubs")
        expect(first.timeline).not_to_contain_text("You use the standard one")

        first.timeline.hover()
        first.page.mouse.wheel(0, -10_000)
        expect(first.timeline).to_have_js_property("scrollTop", 0)
        first.composer.press_sequentially("3c 8h")
        second.say("2s 4h 5h 9d")
        first.sees_a_picture_of("three of spades")
        has_fetched(first, "three of spades")
        first.page.keyboard.type(" ks")
        expect(first.composer).to_have_value("3c 8h ks")
        expect(first.timeline).to_have_js_property("scrollTop", 0)
