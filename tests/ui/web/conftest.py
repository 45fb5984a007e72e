import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.ui.web.harness import INSTALL_CHROMIUM, Server, find_chromium

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    """For a module only: while Playwright runs, no other test could start an event loop."""
    if not (chromium := find_chromium()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(INSTALL_CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests, which stay apart by their cookies. Its one word is TELÉFONO."""
    folder = tmp_path_factory.mktemp("server")
    words = folder / "words.tsv"
    words.write_text("word\tclue\tcategory\nteléfono\tRings in your pocket\tGadgets\n", "utf-8")
    with Server(folder / "home", "--words", words) as running:
        yield running


@pytest.fixture
def visit(browser, request):
    """Opens the page as a new visitor, and fails the test on a script error or outside request."""
    contexts, faults = [], []

    def open_page(query="", *, at=None, size=(1280, 900), **options):
        at = at or request.getfixturevalue("server")
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        page = context.new_page()
        page.received = []
        page.on("pageerror", faults.append)
        page.on(
            "request", lambda r: r.url.removeprefix("blob:").startswith(at.url) or faults.append(r)
        )
        page.on(
            "websocket", lambda line: line.on("framereceived", lambda f: page.received.append(f))
        )
        page.goto(at.url + query)
        page.locator(".hm-game:visible, .hm-card:visible, .st-key-panel").wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
