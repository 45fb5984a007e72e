import os
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.ui.web.harness import (
    INSTALL_CHROMIUM,
    Server,
    collect_faults,
    find_chromium,
    one_word_list,
)

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    """For a module only: while Playwright runs, no other test could start an event loop."""
    if not (chromium := find_chromium()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(INSTALL_CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def serve():
    """What starts the game. tests/ui/offline has its own, and runs the board's tests with it."""
    return Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests, which stay apart by their cookies. Its one word is TELÉFONO."""
    folder = tmp_path_factory.mktemp("server")
    with Server(folder / "home", "--words", one_word_list(folder), "--theme", "gallows") as running:
        yield running


@pytest.fixture
def visit(browser, request):
    """Opens an address as a new visitor, who may have chosen some `settings`.

    The test fails on a script error, a breach of the content security policy, or a request to
    anywhere but the server. Motion is off unless the test asks for it, as drawing it is slow.
    """
    contexts, faults = [], []

    def open_page(address="", *, at=None, size=(1280, 900), settings=None, **options):
        at = at or request.getfixturevalue("server")
        options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        collect_faults(context, at, faults)
        if settings:
            context.request.get(at.url + "more")  # for the cookie
        for name, value in (settings or {}).items():
            form = {"do": "change", "changed": name, name: str(value)}
            assert context.request.post(at.url + "settings", form=form).ok
        page = context.new_page()
        page.received = []
        page.on(
            "websocket", lambda line: line.on("framereceived", lambda f: page.received.append(f))
        )
        page.goto(at.url + address)
        return page

    yield open_page
    for context in contexts:
        for page in context.pages:  # or a request that is still being answered fails the next test
            page.unroute_all(behavior="ignoreErrors")
        context.close()
    assert faults == []


@pytest.fixture
def play(visit):
    """Like `visit`, with every hint on offer. A list's clue would otherwise show from the start."""
    return partial(visit, settings={"hints": "all"})
