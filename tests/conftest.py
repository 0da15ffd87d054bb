"""Fixtures and settings that every test folder shares."""

import shutil
from collections.abc import Iterator

import pytest
from hypothesis import settings
from playwright.sync_api import Browser, Page, sync_playwright

# The same examples on every run, so that a failure in CI happens on a laptop too.
settings.register_profile(
    "forum-host", derandomize=True, database=None, deadline=None, max_examples=50
)
settings.load_profile("forum-host")

# Without these, Chromium calls Google's servers as it starts.
OFFLINE_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("browser tests need Chromium, and there is none on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    """A tab with no cookies."""
    with browser.new_context() as context:
        context.set_default_timeout(10_000)
        yield context.new_page()
