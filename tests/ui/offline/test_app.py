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
from tests.ui.offline.host import (
    SUB_PATH,
    Host,
    await_game,
    await_whole_game,
    change,
    kill_worker,
    post,
)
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
from tests.ui.web.test_list_links import SEA, start
from tools.site.build import screens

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

# Plays a build that is too old for the link, while the game has this title.
REFUSE_LINKS = """addEventListener("formdata", ({ formData }) => {
  if (!document.title.includes("%s")) return;
  formData.set("link", formData.get("link").replace(/#L./, "#L9"));
}, true)"""

# Plays the first builds: a file that only they have, and pages that never ask for a takeover.
MARK_AS_FIRST_BUILD = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  await cache.put("files/stdlib-0.bin", new Response(""));
}"""
NEVER_ASK = "ServiceWorker.prototype.postMessage = () => {}"

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"
SAFARI = "Version/17.5 Mobile/15E148 Safari/604.1"

# Counts the modules that Pyodide compiles beside its own, which are those that crash an iPad.
AS_AN_IPAD = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
Object.defineProperty(navigator, "userAgent", { value: "%s" });
self.compiled = 0;
for (const name of ["compile", "Module"]) {
  const count = (use) => (target, ...given) => {
    const bytes = new TextDecoder().decode(given.find(Array.isArray)[0]);
    self.compiled += /Jsv_GetError_import|trampoline_call/.test(bytes);
    return use(target, ...given);
  };
  const traps = { apply: count(Reflect.apply), construct: count(Reflect.construct) };
  WebAssembly[name] = new Proxy(WebAssembly[name], traps);
}
"""


def reopened(page, address="", script=""):
    """Closes the tab, kills the worker, and opens another tab."""
    fresh, base = page.context.new_page(), page.url.partition("?")[0].rpartition("/")[0]
    kill_worker(page)
    page.close()
    fresh.add_init_script(script)
    fresh.goto(f"{base}/{address}")
    return fresh


def test_with_the_host_stopped_and_the_worker_killed(visit, home, flags):
    with Host(home, *flags) as host:
        [more] = host.folder.glob("files/more-*")
        away = more.rename(home / more.name)
        page = visit(at=host)
    tap(page, "tze")
    expect_word(page, "TE_É____")
    expect_lives(page, 5)

    page = reopened(page, script=HOLD_MOVES)
    expect_word(page, "TE_É____")
    page.keyboard.type("xlf")
    expect(page.locator("[data-waiting]")).to_have_text(["F", "L", "X"])
    expect_text(page, "Your guesses will count")
    page.evaluate("release()")
    kill_worker(page)  # while Python is starting, with the moves on their way
    expect_word(page, "TELÉF___")
    page.keyboard.type("on")
    expect_text(page, "You won")
    expect_lives(page, 4)

    # The host stopped before the rest of the game had come.
    go(page, "statistics")
    expect_text(page, NOT_HERE)
    away.rename(more)
    host.start()
    with host:
        go(page, "statistics")
        expect_text(page, "1 (100%)")

    page.evaluate(LOSE_PYTHON)
    expect_text(reopened(page), "The game stopped unexpectedly")


def test_a_first_visit_is_small_and_then_brings_the_whole_game(visit, home):
    with Host(home) as host:
        # With the rest out of reach, a homework link and the front page must play all the same.
        first = re.compile(r"/(wasm|engine|python|game|pages|static|words_es)-")
        later = [home / path[1:] for path in host.packs() if not first.search(path)]
        hidden = [file.rename(file.with_suffix(".away")) for file in later]
        page = visit(f"list#{SEA}", at=host, locale="es")
        page.locator("[name=nickname]").fill("Ana")
        page.keyboard.press("Enter")
        tap(page, "z")
        expect_lives(page, 2)
        go(page, "")
        expect(page.locator("[data-key]")).to_have_count(27)
        page.keyboard.type("wkxñzjqfyhgvbpmdcult")
        expect(page.get_by_test_id("result")).to_be_visible()
        fetched = [home / path[1:] for path in host.asked]
        assert sum(file.stat().st_size for file in fetched if file.is_file()) < 6_000_000

        for file in hidden:
            file.rename(file.with_suffix(".bin"))
        missed = set(host.asked) & {f"/{file.relative_to(home)}" for file in later}
        page.wait_for_function("() => fetch('help').then(() => caches.match('NOTICE.txt'))")
        await_whole_game(page, host)
        assert [path for path in set(host.packs()) - missed if host.asked.count(path) != 1] == []

    page = reopened(page, "help")
    change(page, ui_lang="en", lang="de")
    status_of = "async (screen) => (await fetch(screen)).status"
    statuses = {screen: page.evaluate(status_of, screen) for screen in screens()}
    assert {screen for screen, status in statuses.items() if status >= 500} == set()
    for screen in ("daily", "learn", "lists", "teach", "show", "assign", "print"):
        assert statuses[screen] == 200, screen
    for screen in ("devices", "?class=ABCDEF"):
        go(page, screen)
        expect_text(page, "a server")
    go(page, "daily")
    expect(page.get_by_test_id("word")).to_be_visible()
    go(page, f"list#{SEA}")
    click(page, "I am Ana")
    expect_lives(page, 2)
    go(page, "lists")
    page.get_by_label("Or paste").fill("Katze\tcat\nVogel\tbird\nPferd\thorse")
    click(page, "Read my list")
    click(page, "Save and play")
    expect_word(page, "_____")


def test_a_new_build_comes_in_between_rounds_or_for_a_link_and_keeps_the_data(visit, home, flags):
    snowman = (*flags[:-1], "snowman")
    with Host(home, *flags) as host:
        page = visit(at=host, settings={"hints": "all"})
        tap(page, "t")
        other = page.context.new_page()
        other.goto(f"{host.url}help")
        old_caches = page.evaluate("caches.keys()")

        host.publish(*snowman)
        page.evaluate("navigator.serviceWorker.ready.then((r) => (self.site = r).update()), 0")
        page.wait_for_function("() => self.site?.waiting")
        assert sum("wasm-" in path for path in host.asked) == 1
        host.kill()
        page.keyboard.type("elfon")
        expect_text(page, "You won")
        page.wait_for_timeout(300)
        expect(page).to_have_title("Hangman")
        page.get_by_test_id("next").click()
        expect(page).to_have_title("Snowman")
        expect(other).to_have_title(re.compile("Snowman"))
        page.keyboard.type("z*")  # the coach's words came too
        expect_text(page, "Try ")
        [cache] = page.evaluate("caches.keys()")
        assert cache not in old_caches
        host.start()

        # A link does not wait for the round in the other tab.
        host.publish(*flags)
        other.add_init_script(REFUSE_LINKS % "Snowman")
        other.goto(f"{host.url}list#{SEA}")
        start(other)
        expect(page).to_have_title("Hangman")
        expect_lives(page, 5)
        other.close()

        # Nor does it where the pages would hold the new build back for ever.
        page.evaluate(MARK_AS_FIRST_BUILD)
        host.publish(*snowman)
        other = page.context.new_page()
        other.add_init_script(f"{NEVER_ASK};{REFUSE_LINKS % 'Hangman'}")
        other.goto(f"{host.url}list#{SEA}")
        expect(control(other, "I am Ana")).to_be_visible()
        go(page, "statistics")
        expect_text(page, "1 (100%)")


def test_storage_that_is_full_or_closed_loses_no_move(visit, server):
    page = visit()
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

    # iOS closes a connection with no word, as one that its own script closes does.
    worker.evaluate("""() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(...given);
      };
    }""")
    tap(page, "t")
    expect_word(page, "TE_É____")
    page = reopened(page, "?fresh")
    expect_word(page, "TE_É____")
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


def test_an_ipads_first_load_shows_progress_and_recovers_from_a_broken_download(
    browser, home, flags
):
    with Host(home, *flags) as host, browser.new_context() as context:
        (host.folder / "identity.js").write_text(AS_AN_IPAD % f"{IPAD} {SAFARI}")
        worker = host.folder / "worker.js"
        worker.write_text(f'import "./identity.js";{worker.read_text()}')
        [wasm] = host.folder.glob("files/wasm-*")
        whole, may_go_on = wasm.read_bytes(), threading.Event()
        wasm.write_bytes(whole[:-1000])
        host.before_reply = lambda path: "wasm" in path and may_go_on.wait(60)
        page = context.new_page()
        page.goto(f"{host.url}help?from=mail#top")
        page.wait_for_function("() => document.querySelector('progress').value > 0.1")
        assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.6
        assert accessibility_faults(page) == []
        may_go_on.set()
        expect(page.get_by_role("alert")).to_contain_text(NOT_HERE, use_inner_text=True)
        wasm.write_bytes(whole)
        click(page, "Try again")
        await_game(page)
        assert page.url == f"{host.url}help?from=mail#top"
        assert context.service_workers[-1].evaluate("compiled") == 0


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


@pytest.mark.parametrize(
    ("identity", "said"),
    [
        (f"{IPHONE} Mobile/15E148 Instagram", "open it in Safari"),
        (IPAD, "open it in Safari"),
        (f"{IPHONE} {SAFARI}", "It needs Safari 16.4"),
    ],
    ids=["iphone-app", "ipad-app", "safari"],
)
def test_another_apps_window_on_ios_offers_the_link_for_safari(browser, server, identity, said):
    with browser.new_context(user_agent=identity, permissions=["clipboard-read"]) as context:
        context.add_init_script("""delete Navigator.prototype.serviceWorker;
            Object.defineProperty(navigator, "maxTouchPoints", { value: 5 })""")
        page = context.new_page()
        page.goto(f"{server.url}list#{SEA}")
        expect(page.get_by_role("alert")).to_contain_text(said, use_inner_text=True)
        if SAFARI not in identity:
            assert accessibility_faults(page) == []
            control(page, "Copy the link").click()
            expect(control(page, "Copied")).to_be_visible()
            assert page.evaluate("navigator.clipboard.readText()") == f"{server.url}list/#{SEA}"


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
  opening.onupgradeneeded = () => opening.result.createObjectStore("blocks");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction("blocks", "readwrite");
  const blocks = transaction.objectStore("blocks");
  blocks.clear();
  for (let offset = 0; offset < bytes.length; offset += 16384) {
    blocks.put(bytes.slice(offset, offset + 16384), ["hangman.db", offset]);
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  opening.result.close();
}"""


def test_the_storage_of_an_earlier_release_opens_whole_and_damage_is_repaired(browser, server):
    released = (Path(__file__).parents[2] / "store" / "released" / "v3.db").read_bytes()
    shown = {"lists": "1,200 words", "teach": "Fruta", "cards": "ñandú"}
    with browser.new_context() as context:
        beside = context.new_page()
        beside.goto(server.origin)
        beside.evaluate(STORE_AS_RELEASED, [f"/{SUB_PATH}", b64encode(released).decode()])
        page = context.new_page()
        for screen, text in shown.items():
            page.goto(server.url + screen)
            await_game(page)
            expect_text(page, text)
        page = reopened(page, "lists")  # from the blocks that the migration wrote
        expect_text(page, shown["lists"])
        expect(page.get_by_text("damaged")).to_be_hidden()

        # No first screen needs the code that repairs, so the start has to fetch it.
        damaged = released[:-4096] + bytes(4096)
        beside.evaluate(STORE_AS_RELEASED, [f"/{SUB_PATH}", b64encode(damaged).decode()])
        expect_text(reopened(page), "What could still be read has been kept")
