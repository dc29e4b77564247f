"""The table in a real Chromium, against the real server. Any console error fails a test."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support.browsing import SMALL_WINDOW, Server, Table

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
SCALE = 0.5  # the same layout, with a quarter of the pixels to paint
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    f"--force-device-scale-factor={SCALE}",
]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("page")) as running:
        yield running


@pytest.fixture(scope="module")
def errors():
    return []


@pytest.fixture(scope="module")
def page(errors):
    """One tab for all of a file's tests, since a new one costs more than most of them."""
    if not CHROMIUM:
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        context = browser.new_context(has_touch=True, device_scale_factor=SCALE)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda said: said.type == "error" and errors.append(said.text))
        yield context.new_page()


@pytest.fixture
def table(page, errors, server):
    errors.clear()
    page.set_viewport_size(SMALL_WINDOW)
    page.emulate_media(reduced_motion="reduce")
    yield Table(page, server)
    seen = errors.copy()
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    for other in page.context.pages[1:]:
        other.close()
    assert seen == []
