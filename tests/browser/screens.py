"""Signed-in pages in a real Chromium. Any error in a page's console fails its test."""

import os
import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from playwright.sync_api import expect, sync_playwright

__all__ = ["LAPTOP", "PHONE", "TV", "expect"]

PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1366, "height": 800}
TV = {"width": 1920, "height": 1080}

# Chromium maps this name to loopback, and so treats it as it would a home network's plain HTTP.
INSECURE_HOST = "table.test"
PATIENCE = 20_000  # milliseconds

# A refusal is an answer, though Chromium and htmx log its status.
_ANSWERS = re.compile(r"status of 4\d\d|Response Status Error Code 4\d\d")
_MISSING_FILE = re.compile(r"/static/|favicon")


def running_chromium():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if program is None:
        pytest.skip("Chromium is not installed")
    # Playwright keeps an event loop in this thread, which Django would take for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1"
        browser = playwright.chromium.launch(
            executable_path=program, args=[rules, "--no-proxy-server"]
        )
        yield browser
        browser.close()


class Screens:
    def __init__(self, browser, server, table):
        self.browser = browser
        self.origin = f"http://{INSECURE_HOST}:{server.port}"
        self.table = table
        self.contexts = []
        self.errors = []

    def __call__(self, seat, route="home", *args, size=PHONE, dark=False, language="en"):
        """`seat` is None for someone not signed in. `route` may also be a path."""
        context = self.browser.new_context(
            base_url=self.origin,
            viewport=size,
            locale=language,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",
        )
        context.set_default_timeout(PATIENCE)
        self.contexts.append(context)
        if seat:
            name = settings.SESSION_COOKIE_NAME
            cookie = {"name": name, "value": seat.client.cookies[name].value, "url": self.origin}
            context.add_cookies([cookie])
        page = context.new_page()
        page.on("console", self._note)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(route if "/" in route else self.table.url(route, *args))
        return page

    def allow(self, pattern):
        """Forgets the errors that a test has caused on purpose."""
        self.errors = [error for error in self.errors if not re.search(pattern, error)]

    def close(self):
        for context in self.contexts:
            context.close()
        assert not self.errors

    def _note(self, message):
        where = message.location["url"]
        missing = "Failed to load" in message.text and _MISSING_FILE.search(where)
        if message.type == "error" and (missing or not _ANSWERS.search(message.text)):
            self.errors.append(f"{message.text} at {where}")


def faults_of(page):
    """What axe finds against WCAG 2.2 AA, and any sideways scroll."""
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    options = {"runOnly": tags, "resultTypes": ["violations"]}
    # All of it in view, or axe would fault whatever happens to be scrolled under a fixed bar.
    size = page.viewport_size
    height = max(size["height"], page.evaluate("document.body.scrollHeight") + 2000)
    page.set_viewport_size(size | {"height": height})
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {Axe().axe_script}\n}}")
    faults = [
        f"{violation['id']}: {node['html'][:160]}"
        for violation in page.evaluate("async (o) => (await axe.run(o)).violations", options)
        for node in violation["nodes"][:3]
    ]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append("the page scrolls sideways")
    page.set_viewport_size(size)
    return faults
