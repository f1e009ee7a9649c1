"""A real browser for tests: Playwright driving the Chromium that is installed on this computer.

    with offline_page(browser) as page:
        page.goto(report.as_uri())

The page may reach only files and the loopback address. Leaving the block fails the test if the
page asked for anything else, or if one of its scripts threw an error.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Browser, Locator, Page, Route, expect, sync_playwright

from tests.support.serving import PATIENCE

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "chrome")

expect.set_options(timeout=PATIENCE * 1000)


def place_of(element: Locator) -> object:
    """Equal to its box at any time that it lies there, give or take a heading's font arriving."""
    return pytest.approx(element.bounding_box(), abs=3)


@contextmanager
def chromium() -> Iterator[Browser]:
    """Skips the test when there is none. Share one between the tests of a module, for speed."""
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        pytest.skip("chromium is not installed")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program) as browser,
    ):
        yield browser


@contextmanager
def offline_page(browser: Browser, width: int = 1280, height: int = 800) -> Iterator[Page]:
    problems: list[str] = []

    def is_remote(url: str) -> bool:
        return urlsplit(url).hostname not in (None, "127.0.0.1", "localhost")

    def refuse(route: Route) -> None:
        problems.append(f"asked for {route.request.url}")
        route.abort()

    with browser.new_context(viewport={"width": width, "height": height}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.route(is_remote, refuse)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        yield page
    assert not problems, problems
