"""`fifthcard demo` as a real process, and a person at it in Chromium."""

import re
import signal
import sys
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen

from playwright.sync_api import expect, sync_playwright

PHONE = (390, 844)
TIME_ZONE = "Asia/Kolkata"  # half an hour off UTC's hours, all year
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# The command, on a clock that moves on by each number of seconds that it is sent.
WITH_SKIPS = """
import sys, threading, time
from bot.cli import main
real, skips = time.time, []
time.time = lambda: real() + sum(skips)
threading.Thread(target=lambda: [skips.append(float(line)) for line in sys.stdin], daemon=True).start()
sys.exit(main())
"""


class Seat:
    def __init__(self, page, process):
        self.page = page
        self.timeline = page.locator("#channel-timeline")
        self.composer = page.locator("#channel-composer-input")
        self._process = process

    def another_window(self):
        page = self.page.context.new_page()
        page.goto(self.page.url)
        return Seat(page, self._process)

    def skip(self, seconds):
        """Moves the demo's clock on, unknown to any page."""
        print(seconds, file=self._process.stdin, flush=True)

    def _act(self, action):
        with self.page.expect_response(lambda response: "action" in response.url):
            action()
        expect(self.page.locator("#preview-app")).to_have_attribute("aria-busy", "false", timeout=30_000)

    def press(self, label):
        name = re.compile("^" + re.sub("([♣♦♥♠])", r"\1.?", re.escape(label)) + "$")
        self._act(self.timeline.get_by_role("button", name=name).last.click)

    def sit(self, name):
        self._act(lambda: self.page.locator("#viewer-picker").select_option(label=name))

    def say(self, words):
        self.composer.fill(words)
        self._act(self.page.locator("#send-message").click)

    def menu(self, number):
        return self.timeline.locator(".select-trigger").nth(number)

    def choose(self, number, option):
        self.menu(number).click()
        self.page.get_by_role("option", name=option).click()

    def choose_channel(self, number, name):
        self._act(self.menu(number).click)  # which asks for the list of channels
        self.page.get_by_role("option", name=name).click()

    def sees(self, words, within=30):
        expect(self.timeline).to_contain_text(words, timeout=within * 1000)

    def can_press_without_scrolling(self, label):
        expect(self.timeline.get_by_role("button", name=label).last).to_be_in_viewport(timeout=30_000)

    def sees_a_picture_of(self, words):
        picture = self.timeline.get_by_alt_text(re.compile(words)).last
        expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=30_000)

    def text(self):
        return self.timeline.inner_text().replace("\ufe0e", "")


@contextmanager
def demo(chromium, size=(1280, 900), language="en", can_skip=False):
    """Yields the seat. Leaving presses Ctrl-C, and checks that the demo ends cleanly."""
    python = Path(sys.executable)
    program = [python, "-c", WITH_SKIPS] if can_skip else [python.with_name("fifthcard")]
    command = [*program, "demo", "--no-browser", "--language", language]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True) as process:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
                viewport = dict(zip(("width", "height"), size, strict=True))
                page = browser.new_context(viewport=viewport, timezone_id=TIME_ZONE).new_page()
                address = re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())
                assert address, process.stderr.read()
                page.goto(address[0])
                yield Seat(page, process)
                process.send_signal(signal.SIGINT)
                _, complaints = process.communicate(timeout=60)
            assert (process.returncode, complaints) == (0, "")
        finally:
            process.kill()
