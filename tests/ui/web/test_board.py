import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hangman.engine.alphabet import alphabet_of, languages
from hangman.play.modes.friends import make_code
from hangman.text.translator import interface_languages
from hangman.words import starter
from tests.ui.web.harness import (
    choose,
    click,
    control,
    expect_lives,
    expect_text,
    expect_word,
    go,
    next_word,
    press,
    tap,
)


def colour(locator):
    return locator.evaluate("e => getComputedStyle(e).color.match(/\\d+/g).map(Number)")


def boxes(page, selector):
    return page.locator(selector).evaluate_all(
        "all => all.map((e) => e.getBoundingClientRect().toJSON())"
    )


def expect_in_window(page, selector):
    size = page.viewport_size
    found = boxes(page, selector)
    assert found
    for box in found:
        assert 0 <= box["left"] < box["right"] <= size["width"]
        assert 0 <= box["top"] < box["bottom"] <= size["height"]


@pytest.mark.parametrize(
    ("locale", "keys", "won", "lost"),
    [
        ("es-MX", 27, "¡Felicidades! Ganaste.", "Perdiste. La palabra era: TELÉFONO"),
        ("ja-JP", 26, "Congratulations! You won.", "You lost. The word was: TELÉFONO"),
    ],
)
def test_a_win_and_a_loss(visit, locale, keys, won, lost):
    page = visit(locale=locale)
    result = page.get_by_test_id("result")
    expect(page.locator("[data-key]")).to_have_count(keys)
    tap(page, "ez")
    expect_word(page, "_E_É____")
    expect_lives(page, 5)
    expect(page.get_by_test_id("drawing").locator(".drawn")).not_to_have_count(0)
    tap(page, "tlfon")
    expect(result).to_have_text(won)
    red, green, _ = colour(result)
    assert green > 2 * red
    next_word(page)
    expect_word(page, "________")
    page.keyboard.type("abcdgh")
    expect(result).to_have_text(lost)
    red, green, _ = colour(result)
    assert red > 2 * green
    next_word(page)
    expect_lives(page, 6)


def test_wins_in_a_row_are_counted_from_the_last_loss_and_cheered(visit):
    page = visit()
    for keys in ("telfon", "abcdgh", "telfon"):
        page.keyboard.type(keys)
        expect(page.get_by_test_id("result")).to_be_visible()
        expect(page.get_by_text("in a row")).to_have_count(0)
        next_word(page)
    page.emulate_media(reduced_motion="no-preference")
    page.keyboard.type("telfon")
    page.locator(".confetti").wait_for(state="attached")
    expect_text(page, "2 wins in a row!")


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
    press(page, "ñ")
    press(page, "é")
    page.keyboard.type("rctlfoRe7a")
    expect_word(page, "TELÉFO_O")
    expect_lives(page, 2)
    expect(page.locator("[data-state=miss]")).to_have_text(["A", "C", "Ñ", "R"])


def test_hints_the_whole_word_and_the_look_back(play):
    page = play()
    expect_text(page, "Gadgets")
    click(page, "Clue")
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
    expect_text(page, "Note how it is spelled: TELÉFONO")
    click(page, "Look back")
    expect(page.get_by_role("listitem")).to_have_count(3)
    expect_text(page, "TELEVISE")
    page.go_back()
    expect_text(page, "You won")


def test_the_answer_and_clue_reach_the_browser_only_at_the_end(play):
    page = play()

    def traffic():
        return "".join([*page.received, page.request.get(page.url).text()]).lower()

    tap(page, "telz")
    expect_lives(page, 5)
    assert "gadgets" in traffic()
    assert re.findall(r'fono|"f", ?"o"|pocket', traffic()) == []
    tap(page, "abcdg")
    expect_lives(page, 0)
    assert "fono" in traffic()


def test_the_first_page_is_small_and_carries_the_round(visit):
    page = visit("?fresh")
    expect_word(page, "________")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 10_000 < sum(sizes) < 100_000
    page.route_web_socket("**/board/socket", lambda socket: None)
    page.reload()
    expect_word(page, "________")


def test_everything_fits_in_seven_columns(visit):
    phrase = "no por mucho madrugar amanece más temprano"
    page = visit(f"?code={make_code(phrase, 'Una pista ' * 8, 'es')}", locale="es")
    page.keyboard.type("?aez")
    expect_lives(page, 5)
    for width, height in [(320, 568), (360, 640), (640, 360), (768, 1024), (1280, 720)]:
        page.set_viewport_size({"width": width, "height": height})
        expect_in_window(page, ".game :is(button, .cell, .drawing, .lives, .clue):visible")
        keys = boxes(page, "[data-key]")
        assert [key["x"] for key in keys] == (sorted({key["x"] for key in keys}) * 4)[:27]
        assert len({key["x"] for key in keys}) == 7
        assert min(key["height"] for key in keys) >= 44


@pytest.mark.parametrize("lang", interface_languages())
def test_each_interface_language_follows_the_browser_and_fits_a_small_phone(play, lang):
    page = play(size=(320, 568), locale=lang)
    expect(page.locator("html")).to_have_attribute("lang", lang)
    expect_in_window(page, ":is(nav a, .game button):visible")
    assert len({link["top"] for link in boxes(page, "nav a")}) == 1, "the navigation wrapped"
    overflowing = "all => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.innerText)"
    assert page.locator(".actions button").evaluate_all(overflowing) == []
    for screen in ("assign", "show"):
        go(page, f"{screen}?source=built-in")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), screen


@pytest.mark.parametrize("layout", ["abc", "typing"])
def test_the_largest_keyboard_fits_beside_the_word_and_picture(visit, layout):
    largest = max((alphabet_of(lang, "strict") for lang in languages()), key=lambda a: len(a.keys))
    code = make_code(largest.keys[:12], "🦒", largest.lang, "strict")
    page = visit(f"?code={code}", size=(360, 640), settings={"key_layout": layout})
    page.keyboard.press("?")
    expect(page.get_by_role("img", name="Picture clue")).to_be_visible()
    expect_in_window(page, ".game :is(button, .cell, .drawing, .picture):visible")
    assert min(min(key["width"], key["height"]) for key in boxes(page, "[data-key]")) >= 24
    assert boxes(page, ".picture > *")[0]["height"] >= 96
    order = largest.keys if layout == "abc" else "".join(largest.typing_rows)
    expect(page.get_by_role("group", name="Keyboard")).to_have_text(order)


def test_two_equal_columns_with_the_word_large_above_the_keys(visit):
    page = visit(size=(1280, 720))
    [drawing, word, keys] = boxes(page, ".drawing, .word-box:has(.word), .keys")
    assert drawing["width"] == pytest.approx(keys["width"], abs=1)
    assert drawing["right"] < keys["left"]
    assert word["left"] == pytest.approx(keys["left"], abs=1)
    assert word["bottom"] < keys["top"]
    assert boxes(page, ".cell")[0]["height"] > boxes(page, "[data-key]")[0]["height"]


def test_markup_stays_text(visit):
    clue = "<img src=x onerror=alert(1)> '\"></div> **c** ![](x)"
    page = visit(f"?code={make_code('<b>e</b>', clue, 'en')}")
    page.keyboard.type("eb")
    for _ in range(2):
        expect_word(page, "<B>E</B>")
        expect(page.locator(".clue")).to_have_text(clue)
        page.reload()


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
    next_word(second)
    expect_word(page, "________")
    go(second, "settings")
    choose(second, "Language of the interface", "Español")
    expect(page).to_have_title("Ahorcado")


def test_category_and_level_are_changed_from_the_board(visit):
    page = visit(settings={"source": "built-in"})
    click(page, "All categories")
    page.keyboard.type("z")
    page.get_by_label("Animals").check()
    page.get_by_label("Easy").check()
    with page.expect_navigation():
        page.get_by_role("dialog").get_by_role("button", name="Play").click()
    expect(control(page, "Animals · Easy")).to_be_visible()
    expect(page.locator(".category")).to_be_hidden()  # the button has said it
    expect(page.locator(".clue")).to_be_visible()
    expect(page.locator("[data-key]:enabled")).to_have_count(26)


def test_a_beginners_word_has_its_article_picture_and_languages(visit):
    chosen = {"source": "starter", "lang": "es", "category": "animals", "lower_case": True}
    page = visit(settings=chosen)
    clue, picture = page.locator(".clue"), page.get_by_role("img", name="Picture clue")
    expect(clue).to_have_attribute("lang", "en")
    expect(page.get_by_test_id("word")).to_have_attribute("lang", "es")
    entries = starter.entries("es", "en", "animals")
    while not (picture.is_visible() and clue.is_visible()):
        click(page, "Skip word")
        next_word(page)
    [entry] = [entry for entry in entries if entry.clue == clue.inner_text()]
    expect(page.locator(".article")).to_have_text(entry.article)
    expect(picture.locator("img")).not_to_have_js_property("naturalWidth", 0)
    assert not re.search(rf"\b{entry.text}\b", picture.evaluate("e => e.outerHTML"))
    expect(page.locator('[data-key="Ñ"]')).to_have_text("ñ")
    for letter in entry.text.replace(" ", ""):
        press(page, letter)
    expect_word(page, entry.text.lower())


def test_what_was_written_shows_with_the_result(visit, serve, home, word_file):
    with serve(home, "--lang", "es", "--words", word_file("ballena (f)\twhale")) as server:
        page = visit(at=server)
        expect_word(page, "_______")
        page.keyboard.type("balen")
        expect(page.locator(".written")).to_have_text("ballena (f)")


def test_a_language_with_no_words_has_no_coach(play):
    page = play()
    go(page, f"?code={make_code('żaba', 'frog', 'pl')}")
    expect(control(page, "Clue")).to_be_visible()
    expect(control(page, "Coach")).to_have_count(0)


def test_accents_count_once_they_are_set_to(visit):
    page = visit(settings={"lang": "es", "accents": "strict"})
    page.keyboard.type("e=telefono\n")
    expect_text(page, "Only the accents")
    expect_word(page, "_E______")
    tap(page, "é")
    expect_word(page, "_E_É____")


def test_sound_is_off_at_first_and_its_switch_is_remembered(visit):
    page = visit()
    page.add_init_script(
        "globalThis.notes = 0; OscillatorNode.prototype.start = () => notes++;"
        "OscillatorNode.prototype.stop = () => {};"
    )
    page.reload()
    page.keyboard.type("z")
    expect_lives(page, 5)
    assert page.evaluate("notes") == 0
    click(page, "Sound")
    page.reload()
    page.keyboard.type("x")
    expect_lives(page, 4)
    assert page.evaluate("notes") > 0


def test_the_hosts_flags_and_a_list_that_changes_and_vanishes(visit, serve, home, word_file):
    words = word_file("otter")
    flags = ["--lang", "es", "--ui-lang", "en", "--lives", "auto", "--theme", "snowman"]
    with serve(home, "--words", words, *flags) as server:
        page = visit(at=server, locale="es")
        expect(page.locator("[data-key]")).to_have_count(27)
        expect(page).to_have_title("Snowman")
        page.keyboard.type("oter")
        expect_text(page, "You won")
        word_file("lion")
        next_word(page)
        expect_word(page, "____")
        expect_lives(page, 4)
        page.keyboard.type("lion")
        expect_text(page, "You won")
        Path(words).unlink()
        next_word(page)
        expect_text(page, "these are built-in words")
        expect(page.locator(".category")).to_be_visible()


def test_the_hosts_challenge_is_where_a_visit_starts_and_no_more(visit, serve, home, word_file):
    code = make_code("otter", "", "en")
    with serve(home, "--words", word_file("lion"), "--code", code) as server:
        page = visit(at=server)
        expect_word(page, "_____")
        page.keyboard.type("oter")
        next_word(page)
        expect_word(page, "____")
        page.goto(server.url)
        expect_word(page, "____")
