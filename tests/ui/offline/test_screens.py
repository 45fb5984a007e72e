"""The screens beyond the board, where they lean on Pyodide or on the worker."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import SAMPLES
from tests.ui.offline.host import Host, kill_worker, post
from tests.ui.web.harness import click, control, expect_text, expect_word, go, tap
from tools.site.build import screens

FETCH = "async (screen) => (await fetch(screen)).status"
UNTIL_KEPT = """async (file) => {
  for (let n = 0; n < 600 && !(await caches.match(file)); n++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""


def test_every_screen_is_drawn_with_no_host_and_a_pasted_list_is_played(visit, home):
    with Host(home) as host:
        page = visit("help", at=host)
        go(page, "")
        [text_reader] = host.folder.glob("files/text-*")
        page.evaluate(UNTIL_KEPT, f"{host.url}files/{text_reader.name}")
    statuses = {screen: page.evaluate(FETCH, screen) for screen in screens()}
    assert {screen for screen, status in statuses.items() if status >= 500} == set()
    for screen in ("daily", "learn", "lists", "teach", "show", "assign", "print"):
        assert statuses[screen] == 200, screen
    for screen in ("devices", "?class=ABCDEF"):
        go(page, screen)
        expect_text(page, "a server")

    go(page, "lists")
    page.get_by_label("Or paste").fill("Katze\tcat\nVogel\tbird\nPferd\thorse")
    click(page, "Read my list")
    expect_text(page, "3 words are ready")
    kill_worker(page)
    click(page, "Save and play")
    expect_word(page, "_____")


@pytest.mark.parametrize(
    ("sample", "said"),
    [
        ("week.xlsx", "words are ready"),
        ("excel-es.csv", "3 words are ready"),
        ("misread/contents.md", "8 words are ready"),
        ("kitchen.kvtml", "1 word is ready"),
        ("anki-legacy.apkg", "words are ready"),
        ("anki-new.apkg", "words are ready"),
        ("libreoffice.ods", "Copy its cells and paste them"),
    ],
)
def test_a_file_is_read_or_gets_advice(visit, sample, said):
    page = visit("lists")
    page.set_input_files("input[type=file]", SAMPLES / sample)
    expect_text(page, said)


def test_a_backup_is_saved_and_brings_back_what_was_erased(visit):
    page = visit()
    tap(page, "e")
    expect_word(page, "_E_É____")
    go(page, "more")
    click(page, "Back up your games")
    with page.expect_download() as download:
        control(page, "Download a backup").click()
    assert post(page, "statistics", do="erase") == 200
    page.get_by_label("Backup file").set_input_files(download.value.path())
    click(page, "Restore")
    expect_text(page, "Rounds: 1")
    go(page, "")
    expect_word(page, "_E_É____")


def test_a_missed_word_is_scheduled_for_review(visit):
    page = visit()
    page.keyboard.type("abcdgh")
    expect_text(page, "You lost")
    go(page, "review")
    expect(control(page, "I don't know")).to_be_visible()
    page.keyboard.type("telefono\n")
    expect_text(page, "Nothing is due")
    go(page, "backup")
    with page.expect_download() as download:
        control(page, "Download a backup").click()
    [card] = json.loads(download.value.path().read_bytes())["data"]["cards"]
    assert card["stability"] > 0  # which only FSRS works out
