import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.ui.web.harness import click, expect_lives, expect_text, expect_word, set_mode


def serious_faults(page):
    page.mouse.move(0, 0)
    page.wait_for_timeout(500)  # colours are measured, so fades must have ended
    return [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def board_screens(page):
    yield "a new round"
    page.keyboard.type("ez?")
    click(page, "Whole word")
    yield "in mid-round"
    page.keyboard.type("telefono\n")
    expect_text(page, "You won")
    yield "won"
    page.keyboard.type("\nabcdgh")
    expect_text(page, "You lost")
    yield "lost"
    click(page, "Look back")
    expect_text(page, "guess by guess")
    yield "the look back"
    click(page, "Close")
    click(page, "How to play")
    expect_text(page, "Tips")
    yield "how to play"
    click(page, "Close")
    set_mode(page, "Duel")
    expect_text(page, "look away")
    yield "a duel's word"


def panel_screens(page):
    def panel(name, shows):
        if page.get_by_role("button", name="Back to the game").is_visible():
            click(page, "← Back to the game")
        click(page, name)
        expect_text(page, shows)
        return name

    yield panel("Modes and settings", "Language of the interface")
    yield panel("Statistics", "Erase my data")
    click(page, "Erase my data")
    expect_text(page, "for good")
    yield "confirming"
    yield panel("Enter a code", "Your class's code")
    yield panel("Challenge a friend", "Make the link")
    page.get_by_label("Word or phrase").fill("otter")
    click(page, "Make the link")
    expect_text(page, "for any copy")
    yield "a challenge's link"
    yield panel("I'll guess your word", "How many letters")
    page.get_by_label("How many letters").fill("5")
    click(page, "Start")
    page.get_by_test_id("stButtonGroup").get_by_text("2").click()
    expect_text(page, "Yes, there")
    yield "the computer's question"
    yield panel("My words", "Read my list")
    upload = {"name": "zoo.csv", "mimeType": "text/csv", "buffer": b"otter,Floats\n2024,Year\n"}
    page.set_input_files("input[type=file]", upload)
    page.get_by_text("Not read as you meant?").click()
    expect_text(page, "How the file was read")
    yield "a list's preview"
    click(page, "Save and share with a class")
    expect_text(page, "Create a set")
    yield "a new class set"
    click(page, "Create a set of 1 word")
    code = page.get_by_test_id("class-code").inner_text()
    results = page.url
    page.goto(f"{results.split('?')[0]}?class={code}")
    expect_text(page, "Your nickname")
    yield "joining"
    page.keyboard.type("Ana\n")
    expect_word(page, "_____")
    page.keyboard.type("abcdfg\n")
    expect_text(page, "worth another look")
    yield "a pupil's summary"
    page.goto(results)
    expect_text(page, "Delete this set")
    yield "the results"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_on_any_screen(visit, scheme):
    page = visit(color_scheme=scheme)
    found = {
        name: serious_faults(page)
        for screens in (board_screens, panel_screens)
        for name in screens(page)
    }
    assert [(name, fault) for name, faults in found.items() for fault in faults] == []
    page.evaluate("document.body.append(document.createElement('button'))")
    assert [fault[0] for fault in serious_faults(page)] == ["button-name"]


def test_a_round_by_keyboard_alone_keeps_a_visible_focus(visit):
    page = visit()
    page.keyboard.press("Tab")
    expect(page.locator('[data-key="A"]')).to_be_focused()
    for letter in "BCDEF":
        page.keyboard.press("Space")
        key = page.locator(f'[data-key="{letter}"]')
        expect(key).to_be_focused()
        expect(key).to_have_css("outline-style", "solid")
    page.keyboard.type("zx")
    expect(page.get_by_test_id("next")).to_be_focused()
    page.keyboard.press("Enter")
    expect_lives(page, 6)


@pytest.mark.parametrize(
    ("locale", "said", "drawing"),
    [
        (
            "en",
            "L, position 3. Blank, blank, L, blank, blank, blank, blank, blank. 6 lives",
            "0 of 6",
        ),
        (
            "es",
            "L, posición 3. Hueco, hueco, L, hueco, hueco, hueco, hueco, hueco. 6 vidas",
            "0 de 6",
        ),
    ],
)
def test_a_screen_reader_is_told_what_happens(visit, locale, said, drawing):
    page = visit(locale=locale)
    page.keyboard.press("l")
    expect(page.locator(".hm [aria-live]")).to_have_text(said)
    assert drawing in page.get_by_test_id("drawing").get_attribute("aria-label")
    expect(page.locator("html")).to_have_attribute("lang", locale)


@pytest.mark.parametrize(("motion", "animation"), [("no-preference", "hm-pop"), ("reduce", "none")])
def test_motion_is_left_out_on_request(visit, motion, animation):
    page = visit(reduced_motion=motion)
    page.keyboard.press("l")
    expect(page.locator(".hm-fresh")).to_have_css("animation-name", animation)
