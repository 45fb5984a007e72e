"""The screens, where they lean on Pyodide or on the worker. They share one installed game.

The served page's own tests run here too, with this folder's fixtures, where their flow meets what
differs: the line to the game, storage, addresses and the date.
"""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support import SAMPLES
from tests.ui.offline.host import post
from tests.ui.web import test_modes as served_modes
from tests.ui.web.harness import Client, Server, click, control, expect_text, expect_word, go, tap
from tests.ui.web.test_board import (  # noqa: F401
    test_a_beginners_word_has_its_article_picture_and_languages,
    test_a_reload_and_a_second_tab_agree,
    test_hints_the_whole_word_and_the_look_back,
)
from tests.ui.web.test_list_links import test_a_link_that_cannot_be_opened_says_why  # noqa: F401
from tests.ui.web.test_modes import (  # noqa: F401
    test_the_computer_guesses_a_word_across_a_reload,
)
from tests.ui.web.test_team_game import test_a_whole_word_is_typed_or_tapped  # noqa: F401


def test_the_daily_word_follows_the_browsers_date(visit):
    """In whichever of these zones has another date than UTC at this hour."""
    zone = "Pacific/Kiritimati" if datetime.now(UTC).hour >= 10 else "Pacific/Pago_Pago"
    served_modes.solve_the_daily_word(visit("daily", timezone_id=zone), zone)


def test_a_link_made_here_opens_on_a_server(visit, tmp_path):
    page = visit("assign?source=starter&lang=de&category=food")
    click(page, "Make the link")
    link = page.locator(".copyable code")
    expect(link).to_contain_text("/school/games/list#L3")
    with Server(tmp_path / "served") as served:
        opened = Client(served).post("code", do="enter", code=link.inner_text())
    assert "10 words · Deutsch" in opened.text


@pytest.mark.parametrize(
    ("sample", "said"),
    [
        ("week.xlsx", "words are ready"),
        ("excel-es.csv", "3 words are ready"),
        ("misread/contents.md", "8 words are ready"),
        ("kitchen.kvtml", "2 words are ready"),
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
