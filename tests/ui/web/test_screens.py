"""Settings, statistics, and what all forms share."""

import json
import re

from playwright.sync_api import expect

from tests.ui.web.harness import Server, choose, click, expect_lives, expect_text, go


def test_settings_apply_and_are_remembered(visit):
    page = visit("settings")
    choose(page, "Words", "Built-in words")
    choose(page, "Category", "Animals")
    choose(page, "Level", "Hard")
    choose(page, "Lives", "9")
    page.get_by_label("Drawing").focus()
    choose(page, "Drawing", "Snowman")
    expect(page.get_by_label("Drawing")).to_be_focused()
    click(page, "Back to the game")
    expect_lives(page, 9)
    expect(page.locator(".chooser")).to_have_text("Animals · Hard")
    expect(page.locator(".chalk-snowman")).to_be_visible()
    assert not re.search(r"\bhang|gallows", page.inner_text("body") + page.title(), re.IGNORECASE)


def test_a_setting_says_when_the_server_is_away_and_works_after_a_restart(visit, home):
    with Server(home) as server:
        page = visit("settings", at=server)
        server.kill()
        page.get_by_label("Lives").select_option("8")
        expect(page.get_by_role("alert")).to_contain_text("nothing was changed")
        expect(page.get_by_label("Lives")).to_have_value("6")
        server.start()
        choose(page, "Lives", "8")
        click(page, "Back to the game")
        expect_lives(page, 8)


def test_a_half_filled_form_survives_a_reload_back_and_the_language_button(visit):
    page = visit("challenge")
    page.locator("[name=word]").fill("otter")
    page.locator("[name=clue]").fill("Swims")
    click(page, "More options")
    choose(page, "Language of the words", "Deutsch")
    page.reload()
    click(page, "More")
    page.go_back()
    page.locator("#language").click()
    click(page, "Español")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("[name=word]")).to_have_value("")  # a secret is kept nowhere
    expect(page.locator("[name=clue]")).to_have_value("Swims")
    expect(page.locator("[name=lang]")).to_have_value("de")


def test_statistics_export_and_erase(visit):
    page = visit("statistics")
    expect_text(page, "No rounds yet")
    click(page, "Back to the game")
    page.keyboard.type("abcdgh")
    expect_text(page, "You lost")
    go(page, "review")
    expect_text(page, "1 word is due")
    page.keyboard.type("telefono\n")
    expect_text(page, "Nothing is due")
    click(page, "More")
    page.get_by_role("link", name="Statistics").click()
    expect_text(page, "0 (0%)")
    expect_text(page, "Written words")
    expect(page.get_by_role("table", name="Words most missed")).to_contain_text("teléfono")
    with page.expect_download() as download:
        click(page, "Download my history")
    history = json.loads(download.value.path().read_bytes())
    assert [round_["result"] for round_ in history["rounds"]] == ["lost", "won"]
    click(page, "Erase my data")
    click(page, "Cancel")
    expect(page.get_by_text("for good")).to_be_hidden()
    click(page, "Erase my data")
    click(page, "Yes, delete")
    expect_text(page, "has been erased")
    expect_text(page, "No rounds yet")


def test_the_tips_are_for_the_language_of_the_words(visit):
    expect_text(visit("help"), "-TION")
    expect_text(visit("help", settings={"lang": "es"}), "-CIÓN")
