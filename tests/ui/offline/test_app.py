"""The edition as an app: with no network, a killed worker, full storage, or a new build.

A first visit takes seconds, so each test follows one player through several steps.
"""

import re
import threading
from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hangman.classroom import sharing
from hangman.classroom.assignments import Assignment, drawn_up
from hangman.words.entry import Entry
from tests.ui.offline.host import SUB_PATH, Host, await_game, change, kill_worker, post
from tests.ui.web.harness import (
    accessibility_faults,
    choose,
    click,
    control,
    expect_lives,
    expect_text,
    expect_word,
    go,
    tap,
)

NOT_HERE = "not on this device yet"

# Holds back the board's messages, so that Python cannot be what painted it.
HOLD_MOVES = """
const { promise, resolve } = Promise.withResolvers();
const send = fetch;
globalThis.release = resolve;
globalThis.fetch = (...given) => promise.then(() => send(...given));
"""

LOSE_PYTHON = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const wasm = (await cache.keys()).find((file) => file.url.includes("/wasm-"));
  await cache.put(wasm, new Response("damaged"));
}"""


def reopened(page, address="", script=""):
    """Closes the tab, kills the worker, and opens another tab."""
    fresh, base = page.context.new_page(), page.url.partition("?")[0].rpartition("/")[0]
    kill_worker(page)
    page.close()
    fresh.add_init_script(script)
    fresh.goto(f"{base}/{address}")
    return fresh


def test_with_the_host_stopped_and_the_worker_killed(visit, home, word_file):
    with Host(home, "--words", word_file("otter\tswims")) as host:
        page = visit(at=host)
        tap(page, "tz")
        expect_lives(page, 5)
    kill_worker(page)
    tap(page, "e")
    expect_word(page, "_TTE_")

    page = reopened(page, script=HOLD_MOVES)
    expect_word(page, "_TTE_")
    page.keyboard.type("xo")
    expect(page.locator("[data-waiting]")).to_have_text(["O", "X"])
    expect_text(page, "Your guesses will count")
    page.evaluate("release()")
    expect_word(page, "OTTE_")
    expect_lives(page, 4)

    page = reopened(page)
    page.keyboard.type("r")
    kill_worker(page)  # while Python is starting, with the move on its way
    expect_text(page, "You won")
    expect_lives(page, 4)
    page = reopened(page, "statistics")
    expect_text(page, "1 (100%)")

    page.evaluate(LOSE_PYTHON)
    expect_text(reopened(page), "The game stopped unexpectedly")


def test_a_language_is_fetched_when_first_used_and_then_plays_offline(visit, home):
    with Host(home) as host:
        page = visit("daily", at=host, locale="es")
        assert page.url == f"{host.url}daily"
        expect(page.locator("[data-key]")).to_have_count(27)
        go(page, "help")
        change(page, ui_lang="en", lang="fr")
        go(page, "")
        expect(page.locator("[data-key]")).to_have_count(26)
        assert host.parts_asked_for() - {"pictures", "text"} == {"words_es", "words_fr"}

    page = reopened(page, "settings")
    choose(page, "Language of the words", "Deutsch")
    go(page, "")
    expect_text(page, NOT_HERE)
    expect_text(page, "Meanwhile, here are some built-in words")
    go(page, "settings")
    choose(page, "Language of the words", "Español")
    go(page, "")
    page.keyboard.press("*")
    expect_text(page, "Try ")
    page.keyboard.type("wkxñzjqfyhgvbpmdcult")
    expect(page.get_by_test_id("result")).to_be_visible()


def test_a_new_build_comes_in_between_rounds_and_keeps_the_data(visit, home, word_file):
    words = word_file("otter\tswims")
    with Host(home, "--words", words, "--theme", "gallows") as host:
        page = visit(at=host, settings={"hints": "all"})
        page.keyboard.type("t*")
        expect_text(page, "Try ")
        other = page.context.new_page()
        other.goto(f"{host.url}help")
        old_caches = page.evaluate("caches.keys()")

        host.publish("--words", words, "--theme", "snowman")
        page.evaluate("navigator.serviceWorker.ready.then((r) => (self.site = r).update()), 0")
        page.wait_for_function("() => self.site?.waiting", timeout=60_000)
        assert sum("wasm-" in path for path in host.asked) == 1
    for tab in (other, page):
        tab.reload()
    go(page, "help")
    page.wait_for_timeout(300)
    go(page, "")
    page.keyboard.type("oer")
    expect_text(page, "You won")
    page.wait_for_timeout(300)
    expect(page).to_have_title("Hangman")

    page.get_by_test_id("next").click()
    expect(page).to_have_title("Snowman", timeout=60_000)
    expect(other).to_have_title(re.compile("Snowman"))
    page.keyboard.type("*")  # the coach's words came over too
    expect_text(page, "Try ")
    [cache] = page.evaluate("caches.keys()")
    assert cache not in old_caches
    go(page, "statistics")
    expect_text(page, "1 (100%)")


def test_when_storage_is_full_it_says_so_and_acknowledges_nothing(visit, server):
    page = visit(at=server)
    tap(page, "e")
    expect_word(page, "_E_É____")
    [worker] = page.context.service_workers
    # Chromium looks at its quota only now and then, so its refusal is played by a stand-in.
    worker.evaluate("""() => {
      const { put } = IDBObjectStore.prototype;
      self.makeRoom = () => { IDBObjectStore.prototype.put = put; };
      let count = 0;
      IDBObjectStore.prototype.put = function (...given) {
        if (count++) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
      };
    }""")
    second = page.context.new_page()
    second.goto(f"{server.url}settings")
    choose(second, "Lives", "9")
    expect(second.get_by_role("alert")).to_contain_text("storage is full")
    second.close()
    tap(page, "z")
    expect_text(page, "storage is full")
    expect(page.locator("[data-waiting]")).to_have_text(["Z"])
    page.reload()
    expect_text(page, "storage is full")
    expect_lives(page, 6)
    worker.evaluate("makeRoom()")
    expect_lives(page, 5)
    page = reopened(page, "?fresh")
    expect_word(page, "_E_É____")
    expect_lives(page, 5)


def test_it_can_be_installed_asks_to_keep_its_data_and_offers_a_backup(visit, server):
    page = visit("more").context.new_page()
    page.add_init_script("navigator.storage.persist = async () => !(self.asked = true)")
    page.goto(f"{server.url}more")
    page.wait_for_function("() => self.asked")
    expect_text(page, "The browser may clear them")
    expect(control(page, "Back up your games")).to_be_visible()
    assert accessibility_faults(page) == []
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], server.url)
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    click(page, "Licences")
    expect_text(page, "Mozilla Public License")


def test_a_form_from_another_site_changes_nothing(visit, server):
    page = visit()
    tap(page, "e")
    expect_word(page, "_E_É____")
    other = page.context.new_page()
    form = f'<form method=post action="{server.url}statistics"><button name=do value=erase>'
    other.set_content(form)
    with other.expect_response(f"{server.url}statistics") as refusal:
        other.click("button", no_wait_after=True)
    assert refusal.value.status == 403
    page.reload()
    expect_word(page, "_E_É____")


def test_the_first_load_shows_progress_and_recovers_from_a_broken_download(browser, home):
    with Host(home) as host, browser.new_context() as context:
        [wasm] = host.folder.glob("files/wasm-*")
        whole, may_go_on = wasm.read_bytes(), threading.Event()
        wasm.write_bytes(whole[:-1000])
        host.before_reply = lambda path: "wasm" in path and may_go_on.wait(60)
        page = context.new_page()
        page.goto(f"{host.url}help?from=mail#top")
        page.wait_for_function("() => document.querySelector('progress').value > 0.3")
        assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.6
        assert accessibility_faults(page) == []
        may_go_on.set()
        expect(page.get_by_role("alert")).to_contain_text(NOT_HERE, use_inner_text=True)
        wasm.write_bytes(whole)
        click(page, "Try again")
        await_game(page)
        assert page.url == f"{host.url}help?from=mail#top"


@pytest.mark.parametrize(
    ("lack", "said"),
    [
        ("delete self.WebAssembly", "This browser cannot run the game"),
        ("Object.defineProperty(navigator, 'userAgent', { value: 'Firefox/140' })", "Firefox 147"),
        ("Object.defineProperty(self, 'isSecureContext', { value: false })", "starts with https"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_so(browser, server, lack, said):
    with browser.new_context() as context:
        context.add_init_script(lack)
        page = context.new_page()
        page.goto(server.url)
        expect(page.get_by_role("alert")).to_contain_text(said, use_inner_text=True)
        expect(page.get_by_role("progressbar")).to_have_count(0)


def test_saving_recovers_from_a_connection_that_closed_without_a_word(visit):
    page = visit()
    expect_word(page, "________")
    [worker] = page.context.service_workers
    # A connection that its own script closes gets no close event either.
    worker.evaluate("""() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(...given);
      };
    }""")
    tap(page, "e")
    expect_word(page, "_E_É____")
    expect_word(reopened(page, "?fresh"), "_E_É____")


def test_the_hosts_other_pages_are_left_alone(visit, server):
    page = visit("help")
    for name in ("timetable.html", "my-blog/index.html", "static/css/school.html"):
        file = server.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"<p>The school's {name}")
        page.goto(server.url + name.removesuffix("index.html"))
        expect_text(page, f"The school's {name}")
    page.goto(f"{server.url}help/")
    assert page.url == f"{server.url}help"


def test_apples_storage_is_explained_and_a_teacher_is_reminded_to_back_up(visit, server):
    page = visit("teach")
    reminder = page.locator("#backup-reminder")
    expect(reminder).to_have_count(0)
    packed = sharing.for_colleague("Zoo", "en", [Entry("otter")])
    assert post(page, "list", do="keep", link=packed) == 200
    homework = sharing.for_pupils(drawn_up(Assignment("Zoo", "en", (Entry("otter"),)), "0" * 32))
    page.reload()
    expect(reminder).to_be_visible()
    expect(page.get_by_text("Safari erases")).to_be_hidden()

    page = page.context.new_page()
    page.add_init_script("Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer' })")
    for screen, said in [
        ("teach", "Safari erases it"),
        (f"list#{homework}", "Links open in Safari"),
        ("more", "Add to Home Screen"),
    ]:
        page.goto(server.url + screen)
        expect_text(page, said)
    expect(page.get_by_text("Installing the game makes that less likely")).to_be_hidden()
    page.add_init_script("matchMedia = (query) => ({ matches: query.includes('standalone') })")
    page.reload()
    expect(control(page, "Restore a backup")).to_be_visible()
    expect(page.get_by_text("Add to Home Screen")).to_be_hidden()


STORE_AS_RELEASED = """async ([path, base64]) => {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const opening = indexedDB.open(`hangman ${path}`, 1);
  opening.onupgradeneeded = () => {
    const blocks = opening.result.createObjectStore("blocks");
    for (let offset = 0; offset < bytes.length; offset += 16384) {
      blocks.put(bytes.slice(offset, offset + 16384), ["hangman.db", offset]);
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}"""


@pytest.mark.parametrize(
    ("database", "shown"),
    [
        ("v2.db", {"statistics": "3 (75%)", "duel": "Player B"}),
        ("v3.db", {"lists": "1,200 words", "teach": "Fruta", "cards": "ñandú"}),
    ],
)
def test_the_storage_of_an_earlier_release_opens_whole(browser, server, database, shown):
    released = Path(__file__).parents[2] / "store" / "released" / database
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(server.origin)
        stored = b64encode(released.read_bytes()).decode()
        page.evaluate(STORE_AS_RELEASED, [f"/{SUB_PATH}", stored])
        for screen, text in shown.items():
            page.goto(server.url + screen)
            await_game(page)
            expect_text(page, text)
