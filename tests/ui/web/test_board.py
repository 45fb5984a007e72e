from pathlib import Path

import pytest
from playwright.sync_api import expect

from hangman.play.modes.challenge import make_code
from tests.ui.web.harness import Server, click, expect_lives, expect_text, expect_word, press, tap


def colour(locator):
    return locator.evaluate("e => getComputedStyle(e).color.match(/\\d+/g).map(Number)")


@pytest.mark.parametrize(
    ("locale", "keys", "won", "lost"),
    [
        ("es-MX", 27, "¡Felicidades! Ganaste.", "Perdiste. La palabra era: TELÉFONO"),
        ("fr-FR", 26, "Congratulations! You won.", "You lost. The word was: TELÉFONO"),
    ],
)
def test_a_win_and_a_loss(visit, locale, keys, won, lost):
    page = visit(locale=locale)
    result = page.get_by_test_id("result")
    expect(page.locator("[data-key]")).to_have_count(keys)
    tap(page, "ez")
    expect_word(page, "_E_É____")
    expect_lives(page, 5)
    expect(page.get_by_test_id("drawing")).to_contain_text("O")
    tap(page, "tlfon")
    expect(result).to_have_text(won)
    red, green, _ = colour(result)
    assert green > 2 * red
    page.keyboard.press("Enter")
    expect_word(page, "________")
    tap(page, "abcdgh")
    expect(result).to_have_text(lost)
    red, green, _ = colour(result)
    assert red > 2 * green
    page.get_by_test_id("next").click()
    expect_lives(page, 6)


def test_used_keys_keep_their_letter_and_are_marked(visit):
    page = visit()
    tap(page, "ez")
    for letter, mark, name in [("E", "✓", "E, in the word"), ("Z", "✗", "Z, not in the word")]:
        key = page.get_by_role("button", name=name)
        expect(key).to_be_disabled()
        expect(key).to_have_text(letter)
        assert mark in key.evaluate("e => getComputedStyle(e, '::after').content")


def test_the_physical_keyboard(visit):
    page = visit(locale="es")
    for shortcut in ("Control+b", "Alt+d", "Meta+g"):
        page.keyboard.press(shortcut)
    press(page, "ñ")
    press(page, "é")
    page.keyboard.type("rctlfoRe7a", delay=20)
    expect_word(page, "TELÉFO_O")
    expect_lives(page, 2)
    expect(page.locator("[data-state=miss]")).to_have_text(["A", "C", "Ñ", "R"])
    page.keyboard.type("n\ne")  # the last is typed before the next word has arrived
    expect_word(page, "_E_É____")


def test_hints_the_whole_word_and_the_look_back(visit):
    page = visit()
    expect_text(page, "Gadgets")
    page.keyboard.press("?")
    expect_text(page, "Rings in your pocket")
    click(page, "Coach")
    expect_text(page, "words that still fit")
    click(page, "Reveal a letter for one life")
    expect_lives(page, 5)
    click(page, "Whole word")
    page.keyboard.type("tele\n")
    expect_text(page, "You typed 4 letters")
    page.keyboard.type("vise\n")
    expect_lives(page, 4)
    click(page, "Whole word")
    page.keyboard.type("telefono\n")
    expect_text(page, "Hints used: clue, coach, reveal a letter")
    click(page, "Look back")
    expect(page.get_by_role("dialog")).to_contain_text("TELEVISE, a miss.")


def test_the_answer_and_clue_reach_the_browser_only_at_the_end(visit):
    page = visit()

    def traffic():
        frames = [f.encode() if isinstance(f, str) else f for f in page.received]
        return b"".join([*frames, page.content().encode()]).lower()

    tap(page, "telz")
    expect_lives(page, 5)
    assert b"gadgets" in traffic()
    assert [text for text in (b"fono", b'"f","o"', b"pocket") if text in traffic()] == []
    tap(page, "abcdg")
    expect_lives(page, 0)
    assert b"fono" in traffic()


def test_language_is_one_tap_away_and_each_visitors_own(visit):
    page, other = visit(), visit()
    click(page, "Español")
    expect(page.locator('[data-key="Ñ"]')).to_be_visible()
    page.reload()
    expect(page).to_have_title("Ahorcado")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    click(page, "Cómo se juega")
    expect(page.get_by_role("dialog")).to_contain_text("-CIÓN")
    click(other, "How to play")
    expect(other.get_by_role("dialog")).to_contain_text("-TION")
    expect(other.get_by_text("Deploy")).to_have_count(0)


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (640, 360), (768, 1024), (1280, 720)])
def test_everything_fits_in_seven_columns(visit, size):
    phrase = "no por mucho madrugar amanece más temprano"
    page = visit(f"?code={make_code(phrase, 'Una pista ' * 8, 'es')}", size=size, locale="es")
    page.keyboard.type("?aez")
    expect_lives(page, 5)
    keys = [key.bounding_box() for key in page.locator("[data-key]").all()]
    parts = [page.get_by_test_id(name).bounding_box() for name in ("drawing", "word", "lives")]
    for box in keys + parts:
        assert 0 <= box["x"] < box["x"] + box["width"] <= size[0]
        assert 0 <= box["y"] < box["y"] + box["height"] <= size[1]
    assert [key["x"] for key in keys] == (sorted({key["x"] for key in keys}) * 4)[:27]
    assert len({key["x"] for key in keys}) == 7
    assert min(key["height"] for key in keys) >= 44
    words = page.locator(".hm-group").all()
    assert len({word.bounding_box()["height"] for word in words}) == 1, "a word was broken"


def test_two_equal_columns(visit):
    page = visit()
    drawing = page.get_by_test_id("drawing").bounding_box()
    keys = page.get_by_role("group", name="Keyboard").bounding_box()
    assert drawing["width"] == pytest.approx(keys["width"], abs=1)
    assert drawing["x"] + drawing["width"] < keys["x"]


def test_markup_stays_text(visit):
    clue = "<img src=x onerror=alert(1)> **b** ![](x)"
    page = visit(f"?code={make_code('<b>a</b>', clue, 'en')}")
    page.keyboard.type("?ab")
    expect_word(page, "<B>A</B>")
    expect(page.locator(".hm-clue")).to_have_text(clue)


def test_a_reload_and_a_second_tab_agree(visit):
    page = visit()
    tap(page, "e")
    expect_word(page, "_E_É____")
    second = page.context.new_page()
    second.goto(page.url)
    tap(second, "o")
    expect_word(page, "_E_É_O_O")
    page.reload()
    tap(page, "tlfn")
    expect(second.get_by_test_id("result")).to_be_visible()
    click(second, "Statistics")
    expect_text(second, "1 (100%)")


def test_a_key_typed_while_the_server_is_down_counts(visit, home, word_file):
    with Server(home, "--words", word_file("otter")) as server:
        page = visit(at=server)
        tap(page, "t")
        expect_word(page, "_TT__")
        server.kill()
        expect_text(page, "Reconnecting")
        page.keyboard.type("ez")
        page.wait_for_timeout(6000)  # until Streamlit has given up on its own connection too
        tap(page, "o")
        server.start()
        expect_word(page, "OTTE_")
        expect_lives(page, 5)
        tap(page, "r")
        click(page, "Statistics")
        expect_text(page, "1 (100%)")


def test_the_hosts_flags_and_a_list_that_changes_and_vanishes(visit, home, word_file):
    words = word_file("otter")
    flags = ["--lang", "es", "--ui-lang", "en", "--lives", "auto", "--theme", "snowman"]
    with Server(home, "--words", words, *flags) as server:
        page = visit(at=server, locale="es")
        expect(page.locator("[data-key]")).to_have_count(27)
        expect(page).to_have_title("Snowman")
        word_file("lion")
        page.keyboard.type("oter\n")
        expect_word(page, "____")
        expect_lives(page, 4)
        Path(words).unlink()
        page.keyboard.type("lion\n")
        expect_text(page, "these are built-in words")
        expect(page.locator(".hm-category")).to_be_visible()


def test_enter_after_a_click_is_no_guess(visit):
    page = visit()
    tap(page, "a")
    expect_lives(page, 5)
    page.keyboard.type("\ne")
    expect_word(page, "_E_É____")
    expect_lives(page, 5)


def test_the_hosts_challenge_is_where_a_visit_starts_and_no_more(visit, home, word_file):
    with Server(
        home, "--words", word_file("lion"), "--code", make_code("otter", "", "en")
    ) as server:
        page = visit(at=server)
        expect_word(page, "_____")
        page.keyboard.type("oter\n")
        expect_word(page, "____")
        page.reload()
        expect_word(page, "____")


def test_a_first_visit_loads_no_font(visit):
    page = visit()
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert any(name.endswith("board/view.js") for name in loaded)
    assert [name for name in loaded if ".woff" in name] == []
