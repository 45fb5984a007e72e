"""The fixtures of tests/ui/web, under the same names, for the offline edition."""

import pytest
from playwright.sync_api import expect

from tests.ui.offline.host import Host, await_game, change, post
from tests.ui.web.conftest import browser, play  # noqa: F401
from tests.ui.web.harness import collect_faults, one_word_list

# Any step may have to wait for Python to start.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def serve():
    return Host


@pytest.fixture(scope="session")
def flags(tmp_path_factory):
    """The shared host's. A host with the same flags needs no build of its own."""
    return "--words", one_word_list(tmp_path_factory.mktemp("list")), "--theme", "gallows"


@pytest.fixture(scope="session")
def server(tmp_path_factory, flags):
    with Host(tmp_path_factory.mktemp("host"), *flags) as running:
        yield running


@pytest.fixture(scope="module")
def installed():
    """Browser profiles that hold the shared host's game and no data, by their options.

    A first visit takes seconds, so a test that is not about one takes over such a profile.
    """
    return {}


@pytest.fixture
def visit(browser, installed, request):  # noqa: F811
    borrowed, own, all_faults = {}, [], []

    def open_page(address="", *, at=None, size=(1280, 900), settings=None, **options):
        key = None if at else str(options)
        at = at or request.getfixturevalue("server")
        if not (context := installed.pop(key, None)):
            context = browser.new_context(**options)
            context.set_default_timeout(PATIENCE_MS)
            context.faults = []
            collect_faults(context, at, context.faults)
        all_faults.append(context.faults)
        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        if key is None or key in borrowed:
            own.append(context)
        else:
            borrowed[key] = context
        if settings:
            page.goto(at.url + "help")
            await_game(page)
            change(page, **settings)
        page.goto(at.url + address)
        await_game(page)
        return page

    yield open_page
    faults = [fault for found in all_faults for fault in found]
    for key, context in borrowed.items():
        if not faults and _emptied(context, request.getfixturevalue("server")):
            installed[key] = context
        else:
            own.append(context)
    for context in own:
        context.close()
    assert faults == []


def _emptied(context, host):
    """False for a profile whose clock a test has replaced, which cannot be undone."""
    page, *others = context.pages
    if not page.evaluate("String(Date.now).includes('[native code]')"):
        return False
    for other in others:
        other.close()
    page.goto(host.url + "help")
    assert post(page, "statistics", do="erase") == 200
    page.evaluate("localStorage.clear()")
    page.close()
    return True
