import pytest
from playwright.sync_api import expect

from tests.ui.web.harness import accessibility_faults, click, expect_lives, expect_text, go


def board_screens(page):
    yield "a new round"
    click(page, "All categories")
    yield "choosing words"
    click(page, "Cancel")
    page.keyboard.type("ez?=")
    expect_text(page, "Rings in your pocket")
    yield "in mid-round"
    page.keyboard.type("telefono\n")
    expect_text(page, "You won")
    yield "won"
    click(page, "Look back")
    yield "the look back"
    go(page, "daily")
    page.keyboard.type("zxqjkwvfyghbmpdu")
    expect(page.get_by_test_id("result")).to_be_visible()
    yield "the daily result"


def other_screens(page):
    for address in ("more", "help", "settings", "code", "duel", "nowhere", "?class=WRONG"):
        go(page, address)
        yield address
    page.locator("#language").click()
    yield "the languages"
    go(page, "statistics")
    click(page, "Erase my data")
    yield "statistics, confirming"
    go(page, "challenge")
    yield "a new challenge"
    page.get_by_label("Secret word").fill("otter")
    click(page, "Make the link")
    yield "a challenge's link"
    go(page, "guess-my-word")
    yield "thinking of a word"
    page.get_by_label("How many letters").fill("5")
    click(page, "Start")
    page.get_by_role("checkbox", name="2").check()
    yield "the computer's question"


@pytest.mark.parametrize(("scheme", "size"), [("light", (1280, 720)), ("dark", (320, 568))])
def test_axe_finds_nothing_on_any_screen(play, scheme, size):
    page = play("review", color_scheme=scheme, size=size)
    found = {"nothing to review": accessibility_faults(page)}
    go(page, "")
    for screens in (board_screens, other_screens):
        found |= {name: accessibility_faults(page) for name in screens(page)}
    assert [(name, fault) for name, faults in found.items() for fault in faults] == []
    page.evaluate("document.body.append(document.createElement('button'))")
    assert "button-name" in [fault[0] for fault in accessibility_faults(page)]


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
    page.wait_for_timeout(1000)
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
    expect(page.locator("[aria-live]")).to_have_text(said)
    assert drawing in page.get_by_test_id("drawing").get_attribute("aria-label")
    expect(page.locator("html")).to_have_attribute("lang", locale)


@pytest.mark.parametrize(("motion", "animation"), [("no-preference", "flip"), ("reduce", "none")])
def test_motion_is_left_out_on_request(visit, motion, animation):
    page = visit(reduced_motion=motion)
    page.keyboard.press("l")
    expect(page.locator(".found")).to_have_css("animation-name", animation)
