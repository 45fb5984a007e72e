import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from hangman.words.daily import word_of
from tests.support import SAMPLES
from tests.ui.web.harness import choose, click, expect_lives, expect_text, expect_word, set_mode


def test_settings_apply_and_are_remembered(visit):
    page = visit("?screen=settings")
    choose(page, "Words", "Built-in words")
    choose(page, "Category", "Animals")
    choose(page, "Level", "Hard")
    choose(page, "Lives", "9")
    choose(page, "Picture", "Snowman")
    click(page, "Play")
    expect_lives(page, 9)
    page.reload()
    expect_lives(page, 9)
    expect(page.locator(".hm-category")).to_have_text("Animals")
    expect(page.get_by_test_id("drawing")).to_contain_text("(o.o)")
    assert not re.search(r"\bhang|gallows", page.inner_text("body") + page.title(), re.IGNORECASE)


def test_pasted_words_are_previewed_corrected_played_and_private(visit):
    page = visit()
    click(page, "My words")
    page.get_by_label("Or paste").fill("<b>cub</b> **x**\tosezno\tZoo\nyear\t2024\tTime")
    click(page, "Read my list")
    expect_text(page, "2 words are ready")
    choose(page, "Word column", "2: osezno")
    expect_text(page, "1 word is ready")
    choose(page, "Category column", "3: Zoo")
    expect(page.get_by_role("combobox", name="Clue column")).to_have_value("1: <b>cub</b> **x**")
    choose(page, "Language of the words", "Español")
    read, skipped = page.locator(".hm-table").first, page.locator(".hm-table").last
    expect(read.locator("td")).to_have_text(["osezno", "<b>cub</b> **x**", "Zoo"])
    expect(skipped).to_contain_text("2024")
    page.get_by_label("Name of the list").fill("*Zoo* <i>")
    click(page, "Save and play")
    expect_word(page, "______")
    page.keyboard.type("osezn")
    expect_text(page, "<b>cub</b> **x**")
    stranger = visit("?screen=words")
    expect_text(stranger, "Read my list")
    expect(stranger.get_by_text("Your lists")).to_have_count(0)

    click(page, "My words")
    expect_text(page, "*Zoo* <i>")
    click(page, "Rename")
    page.get_by_label("New name").fill("Cubs")
    click(page, "Save")
    expect(page.get_by_role("heading", name="Cubs")).to_be_visible()
    click(page, "Delete")
    click(page, "Yes, delete")
    expect(page.get_by_text("Your lists")).to_have_count(0)
    click(page, "← Back to the game")
    expect_word(page, "________")


def test_an_upload_is_refused_with_its_cause_or_played(visit):
    page = visit("?screen=words", locale="es")
    page.set_input_files("input[type=file]", SAMPLES / "cut-short.xlsx")
    expect(page.get_by_role("alert")).to_contain_text("dañado")
    page.set_input_files("input[type=file]", SAMPLES / "week.xlsx")
    expect(page.get_by_role("button", name="Quitar el archivo")).to_be_visible()
    expect(page.locator(".hm-table td")).to_have_text(["niño", "child", "", "novela", "1984", ""])
    click(page, "Guardar y jugar")
    expect_word(page, re.compile(r"^(_{4}|_{6})\s*$"))


def test_a_file_that_streamlit_turns_away_gets_our_message(visit):
    page = visit("?screen=words", locale="es")
    huge = {"name": "huge.txt", "mimeType": "text/plain", "buffer": b"a\n" * 14_000_000}
    page.set_input_files("input[type=file]", huge)
    expect_text(page, "huge.txt")
    shown = page.get_by_test_id("stFileUploader").evaluate(
        "e => getComputedStyle(e, '::after').content"
    )
    assert "20 MB como máximo" in shown


def test_statistics_review_export_and_erase(visit):
    page = visit("?screen=statistics")
    expect_text(page, "No rounds yet")
    click(page, "← Back to the game")
    expect_word(page, "________")
    page.keyboard.type("abcdgh")
    set_mode(page, "Review")
    expect_text(page, "1 word is due")
    expect_text(page, "Rings in your pocket")
    page.keyboard.type("telfon")
    expect_text(page, "comes back in 10 minutes")
    click(page, "Statistics")
    expect_text(page, "1 (50%)")
    expect(page.get_by_role("table", name="Words most missed")).to_contain_text("teléfono")
    with page.expect_download() as download:
        click(page, "Download my history")
    history = json.loads(download.value.path().read_bytes())
    assert [round_["result"] for round_ in history["rounds"]] == ["lost", "won"]
    click(page, "Erase my data")
    click(page, "Yes, delete")
    expect_text(page, "No rounds yet")


def test_the_daily_word_follows_the_browsers_date_and_is_copied(visit):
    # These two zones never share a date.
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        page = visit(timezone_id=zone, permissions=["clipboard-read", "clipboard-write"])
        set_mode(page, "Daily word")
        today = datetime.now(ZoneInfo(zone)).date()
        expect_text(page, f"Daily word, {today}")
        click(page, "Whole word")
        page.keyboard.type(word_of(today, "en").text + "\n")
        click(page, "Copy result")
        expect_text(page, "Copied")
        assert page.evaluate("navigator.clipboard.readText()") == f"Hangman {today} (EN) 6/6\n🟩"
    page.reload()
    expect_text(page, "Come back tomorrow")


def test_a_duel_hides_the_word_and_keeps_score(visit):
    page = visit()
    set_mode(page, "Duel")
    secret = page.get_by_label("Secret word")
    expect(secret).to_be_focused()
    expect(secret).to_have_attribute("type", "password")
    page.keyboard.type("otter\n")
    expect_text(page, "Player 2, your turn")
    page.keyboard.type("oter\n")
    expect_text(page, "Player 1: 0 · Player 2: 1")
    expect(secret).to_be_visible()
    expect(secret).to_have_value("")


def test_a_challenge_link_is_copied_without_the_clipboard_api_and_played(visit):
    page = visit("?screen=challenge")
    page.evaluate("Object.defineProperty(navigator, 'clipboard', {value: undefined})")  # plain http
    page.get_by_label("Word or phrase").fill("sea otter")
    click(page, "Make the link")
    click(page, "Copy: Link")
    expect_text(page, "Copied")
    page.get_by_label("Word or phrase").fill("")
    page.keyboard.press("ControlOrMeta+v")
    link = page.get_by_label("Word or phrase").input_value()
    friend = visit("?screen=code")
    friend.get_by_label("Your class's code").fill(link)
    click(friend, "Play")
    expect_word(friend, "___ _____")
    friend.keyboard.type("seaotr\n")
    expect_word(friend, "________")
    expect(friend).not_to_have_url(re.compile("code"))
    expect_text(visit(link[link.index("?") : -2]), "incomplete or mistyped")


def test_the_computer_guesses_a_word(visit):
    page = visit("?screen=riddle")
    page.get_by_label("How many letters").fill("6")
    click(page, "Start")
    question, asked = page.locator(".hm-news"), "nothing"
    while "I got it" not in asked:
        expect(question).not_to_have_text(asked)
        asked = question.inner_text()
        if key := re.match(r"Does it have the letter (.)", asked):
            places = [n for n, letter in enumerate("PLANET", 1) if letter == key[1]]
            for place in places:
                page.get_by_test_id("stButtonGroup").get_by_text(str(place)).click()
            click(page, "Yes, there" if places else f"No, it has no {key[1]}")
    assert asked == "I got it! Your word is PLANET."
    click(page, "Undo my last answer")
    expect(question).to_contain_text("Does it have")
