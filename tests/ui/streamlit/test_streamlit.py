"""The Streamlit game, started by its command and played in Chromium."""

import http.client
import re
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from itertools import pairwise
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from hangman.text.board import drawing
from hangman.ui.streamlit import Visit
from hangman.values import WordFile
from tests.support import HANGMAN, hangman, read_until
from tests.ui.web.conftest import browser  # noqa: F401 (a fixture)

DESKTOP, PHONE = (1280, 800), (375, 553)
MARKUP = "**a** `<b>e` :smile: $i$"
CATEGORY = "![x](/x.png) *y*"


@contextmanager
def serving(*arguments):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*HANGMAN, "streamlit", "--no-browser", "--port", *map(str, [port, *arguments])]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        try:
            url = f"http://127.0.0.1:{port}/"
            assert url in read_until(process, "Ctrl-C")
            yield url
        finally:
            process.kill()
        assert "Traceback" not in process.stdout.read()


@pytest.fixture(scope="module")
def own_list(tmp_path_factory):
    path = tmp_path_factory.mktemp("list") / "words.tsv"
    rows = ["word\tclue\tcategory", "añil\tA blue\tColores", f"{MARKUP}\tMarkup\t{CATEGORY}"]
    path.write_text("\n".join(rows), "utf-8")
    with serving(
        "--words", path, "--lang", "es", "--ui-lang", "en", "--category", "colores"
    ) as url:
        yield url


@pytest.fixture
def visit(browser):  # noqa: F811
    """Opens the page in a new session, and fails the test on a script error or outside request."""
    contexts, faults = [], []

    def open_page(url, size=DESKTOP, locale="en-US"):
        contexts.append(
            browser.new_context(viewport={"width": size[0], "height": size[1]}, locale=locale)
        )
        contexts[-1].route(
            re.compile(f"^(?!{re.escape(url)})"),
            lambda route: (faults.append(route.request.url), route.abort()),
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(url)
        expect(keys(page).last).to_be_visible(timeout=60_000)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def keys(page):
    return page.locator(".st-key-keys button:visible")


def tap(page, letters):
    for letter in letters:
        key = page.get_by_role("button", name=letter, exact=True)
        key.click()
        expect(key).to_be_disabled()


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option, exact=True).click()


def see(page, text):
    expect(page.get_by_test_id("stMain").get_by_text(text, exact=True)).to_be_visible()


def test_two_sessions_keep_their_own_scores_and_a_lists_text_stays_text(visit, own_list):
    winner, loser = visit(own_list), visit(own_list)
    gallows, word = (winner.locator("code").nth(n).bounding_box() for n in (0, 1))
    assert gallows["x"] + gallows["width"] < word["x"]
    tap(winner, "AÑZ")
    see(winner, "A Ñ _ _")
    see(winner, "5 lives")
    see(loser, "_ _ _ _")
    tap(winner, "IL")
    see(winner, "Congratulations! You won.")
    tap(loser, "NBCDEF")
    expect(loser.get_by_test_id("stAlertContentError")).to_have_text("You lost. The word was: AÑIL")
    assert loser.locator("code").first.text_content() == drawing("gallows", 6, 0)
    expect(keys(loser).first).to_be_disabled()

    winner.get_by_role("button", name="New game").click()
    see(winner, "_ _ _ _")
    see(winner, "You guessed 1 of 1")
    see(loser, "You guessed 0 of 1")

    choose(loser, "Category", CATEGORY)
    see(loser, f"Category: {CATEGORY}")
    tap(loser, "CFGHJK")
    see(loser, f"You lost. The word was: {MARKUP.upper()}")


def test_a_phone_shows_27_keys_in_order_on_one_screen(visit, own_list):
    page = visit(own_list, PHONE)
    expect(keys(page)).to_have_count(27)
    boxes = {key.inner_text(): key.bounding_box() for key in keys(page).all()}
    as_read = sorted(boxes, key=lambda key: (boxes[key]["y"], boxes[key]["x"]))
    assert "".join(as_read) == "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"
    for box in boxes.values():
        assert min(box["width"], box["height"]) >= 40
        assert box["x"] + box["width"] <= PHONE[0]
        assert box["y"] + box["height"] <= PHONE[1]
    page.get_by_test_id("stExpandSidebarButton").click()
    expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "false")
    page.mouse.click(boxes["G"]["x"] + 30, boxes["G"]["y"] + 20)  # beside the sidebar
    tap(page, "AÑIL")
    see(page, "6 lives")
    see(page, "Congratulations! You won.")


def test_the_sidebar_changes_language_category_and_level(visit):
    with serving("--lives", "3") as url:
        spanish = visit(url, locale="es-MX")
        see(spanish, "3 vidas")
        expect(keys(spanish)).to_have_count(27)
        page = visit(url)
        see(page, "3 lives")
        expect(keys(page)).to_have_count(26)
        choose(page, "Category", "Animals")
        see(page, "Category: Animals")
        choose(page, "Language of the words", "Español")
        see(page, "3 vidas")
        see(page, "Categoría: Animales")
        expect(keys(page)).to_have_count(27)
        tap(page, "A")
        choose(page, "Nivel", "Fácil")
        expect(keys(page).first).to_be_enabled()


def test_a_list_in_another_alphabet_gets_its_keys_and_may_go_missing(visit, word_file, tmp_path):
    with serving("--lang", "ru", "--words", word_file("кот")) as url:
        page = visit(url)
        tap(page, "КОТ")
        see(page, "Congratulations! You won.")
        (tmp_path / "words.txt").unlink()
        page.get_by_role("button", name="New game").click()
        expect(page.get_by_test_id("stText")).to_contain_text(["words.txt"])
        word_file("мы")
        page.reload()
        see(page, "_ _")


@pytest.mark.parametrize(("origin", "status"), [(None, 101), ("http://localhost:1", 403)])
def test_only_the_page_itself_may_open_the_websocket(own_list, origin, status):
    # Streamlit alone would let localhost in, so the refusal is ours.
    headers = {
        "Origin": origin or own_list.rstrip("/"),
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
    }
    with closing(http.client.HTTPConnection(urlsplit(own_list).netloc)) as connection:
        connection.request("GET", "/_stcore/stream", headers=headers)
        assert connection.getresponse().status == status


def test_no_word_repeats_until_all_were_seen_and_never_twice_running(word_file):
    source, visit, drawn = WordFile("en", word_file("cat", "dog", "emu")), Visit(), []
    for _ in range(40):
        visit.new_game(source, 6)
        drawn.append(visit.entry.text)
    assert len(set(drawn[:3])) == 3
    assert all(first != second for first, second in pairwise(drawn))


def test_late_clicks_cost_nothing_and_score_once(word_file):
    visit = Visit()
    visit.new_game(WordFile("en", word_file("cat")), 6)
    for key in "ZZCATTX":
        visit.guess(key)
    assert (visit.game.view.lives_left, visit.won, visit.played) == (5, 1, 1)


def test_a_busy_port_or_a_choice_with_no_words_is_explained(own_list):
    port = urlsplit(own_list).port
    assert "already in use" in hangman("streamlit", "--port", port, status=2).stderr
    refusal = hangman("streamlit", "--port", port, "--lang", "ru", status=2).stderr
    assert "no built-in words" in refusal


def test_without_the_extra_the_command_says_how_to_get_it():
    script = "import sys, hangman.cli; sys.modules['streamlit'] = None; exit(hangman.cli.main())"
    done = subprocess.run([sys.executable, "-c", script, "streamlit"], capture_output=True)
    assert done.returncode == 2
    assert b'pip install ".[streamlit]"' in done.stderr
