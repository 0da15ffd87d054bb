"""Fixtures and settings that every test folder shares."""

import gc
import os
import shutil

import pytest
from hypothesis import settings

from tests.notices import Said

# The same examples on every run, so that a failure in CI happens on a laptop too.
settings.register_profile(
    "forum-host", derandomize=True, database=None, deadline=None, max_examples=50
)
settings.load_profile("forum-host")

gc.set_threshold(50_000)  # collecting as often as Python does takes a tenth of the time

# Many tests start the command, and without cached bytecode each start takes half a second more.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Without these, Chromium calls Google's servers as it starts.
OFFLINE_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def pytest_addoption(parser):
    what = "write tests/hosting/conversations/ again from the templates"
    parser.addoption("--rewrite-conversations", action="store_true", help=what)


def pytest_assertrepr_compare(op, left, right):
    if isinstance(right, Said) and not isinstance(left, str):
        return [f"{left!r} {op} these:", *right.listing(left.key)]
    return None


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright  # slow to import, and few tests need it

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("browser tests need Chromium, and there is none on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """A tab with no cookies."""
    with browser.new_context() as context:
        context.set_default_timeout(10_000)
        yield context.new_page()
