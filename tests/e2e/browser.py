"""`fifthcard demo` as a real process, and a person at it in Chromium."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


class Seat:
    def __init__(self, page):
        self.page = page
        self.timeline = page.locator("#channel-timeline")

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
        self.page.locator("#channel-composer-input").fill(words)
        self._act(self.page.locator("#send-message").click)

    def sees(self, words):
        expect(self.timeline).to_contain_text(words, timeout=30_000)

    def can_press_without_scrolling(self, label):
        expect(self.timeline.get_by_role("button", name=label).last).to_be_in_viewport(timeout=30_000)

    def sees_a_picture_of(self, words):
        picture = self.timeline.get_by_alt_text(re.compile(words)).last
        expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=30_000)

    def text(self):
        return self.timeline.inner_text().replace("\ufe0e", "")


@contextmanager
def demo(chromium, size=(1280, 900), language="en"):
    """Yields the seat. Leaving presses Ctrl-C, and checks that the demo ends cleanly."""
    command = [Path(sys.executable).with_name("fifthcard"), "demo", "--no-browser", "--language", language]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())
            assert address, process.stderr.read()
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
                page = browser.new_page(viewport=dict(zip(("width", "height"), size, strict=True)))
                page.goto(address[0])
                yield Seat(page)
                process.send_signal(signal.SIGINT)
                _, complaints = process.communicate(timeout=60)
            assert (process.returncode, complaints) == (0, "")
        finally:
            process.kill()
