"""Written answers on the page."""

from playwright.sync_api import expect

from tests.ui.web.harness import (
    Server,
    accessibility_faults,
    click,
    control,
    expect_lives,
    expect_text,
    expect_word,
    go,
    paste,
    tap,
)

PHONE = (375, 667)
HOLD_RIGHT_ANSWERS = """
const later = window.setTimeout;
window.setTimeout = (run, ...rest) =>
  run.name === "goOn" ? void (window.goOn = run) : later(run, ...rest);
"""


def hold_right_answers(page):
    """From the next page on, a right answer's timer waits for `go_on`, so that no test races it."""
    page.add_init_script(HOLD_RIGHT_ANSWERS)


def go_on(page):
    expect(page.get_by_test_id("result")).to_be_visible()
    page.evaluate("goOn()")
    expect(page.get_by_test_id("result")).to_be_hidden()
    page.wait_for_load_state()


def answer_line(page):
    return page.locator("[data-part=answerLine]")


def test_a_parent_pastes_a_spelling_list_and_the_child_practises_it(visit):
    page = visit("lists", size=PHONE)
    hold_right_answers(page)
    paste(page, "friend\nbecause")
    click(page, "Practise")
    click(page, "Show it, then cover it")
    expect(answer_line(page)).to_have_class("answer-line to-cover")
    first = answer_line(page).inner_text()
    [second] = {"friend", "because"} - {first}
    assert accessibility_faults(page) == []

    tap(page, first[:-1] + "xx")
    control(page, "Backspace").dblclick()
    expect(answer_line(page)).to_have_text(first[:-1])
    click(page, "Enter")
    expect_word(page, "_" * len(first))
    page.reload()
    expect_word(page, "_" * len(first))
    tap(page, "".join(sorted(set(first))))
    expect(page.locator("[data-part=answer] ins")).to_have_text(first[-1])
    assert accessibility_faults(page) == []
    page.get_by_test_id("next").click()

    click(page, "Show it, then cover it")  # a page that was loaded again asks again
    expect(answer_line(page)).to_have_text(second)
    tap(page, second)
    click(page, "Enter")
    go_on(page)
    expect_text(page, "Known: 1 of 2")
    expect(page.get_by_test_id("to-study")).to_contain_text(f"You wrote: {first[:-1]}")
    expect(page.get_by_test_id("to-study")).to_contain_text("Shown, then covered")


def test_a_test_with_a_picture_and_every_french_key_fits_a_small_phone(visit, home):
    words = ("--starter", "--lang", "fr", "--category", "animals", "--seed", "1")
    with Server(home, *words, "--accents", "strict", "--ask", "test") as server:
        page = visit(at=server, size=(320, 568))
        expect(page.locator("[data-part=picture]")).to_be_visible()
        expect(page.locator("[data-part=enter]")).to_be_in_viewport(ratio=1)


def test_a_known_word_costs_its_letters_and_enter(visit):
    page = visit("lists")
    hold_right_answers(page)
    paste(page, "word\tclue\nox\tIt pulls\nhen\tIt lays")
    click(page, "Practise")
    words = {"It pulls": "ox", "It lays": "hen"}
    expect(answer_line(page)).to_be_visible()
    first = words.pop(page.locator(".clue").inner_text())
    [(clue, second)] = words.items()
    page.keyboard.type(f"{first}\nzz")
    go_on(page)
    expect(page.locator(".clue")).to_have_text(clue)
    expect(answer_line(page)).to_have_text("")
    expect_lives(page, 6)
    page.keyboard.type(f"{second}\n")
    go_on(page)
    expect_text(page, "You knew every word")
    expect(control(page, "Practise the missed words")).to_have_count(0)


def test_the_keys_write_capitals_and_signs_and_a_typed_answer_cannot_be_thrown_away(visit):
    page = visit("lists", size=(320, 568))
    paste(page, "word\tclue\nan O'Neil-cut\tA made-up thing")
    click(page, "Practise")
    tap(page, "an")
    expect(control(page, "I don't know")).to_be_disabled()
    for name, letters in (("Spacebar", ""), ("Shift", "o"), ("Apostrophe", ""), ("Shift", "neil")):
        control(page, name).click()
        tap(page, letters)
    control(page, "Hyphen").click()
    tap(page, "cut")
    expect(answer_line(page)).to_have_text("an O'Neil-cut")
    click(page, "Enter")
    expect_text(page, "Known: 1 of 1")


def test_an_article_is_chosen_and_an_answer_is_accepted_into_the_list(visit):
    page = visit("lists")
    paste(page, "Español\tEnglish\nel mar\tsea")
    click(page, "Practise")
    expect(answer_line(page)).to_be_visible()
    page.keyboard.type("la mar\n")
    expect_text(page, "choose its article")
    assert accessibility_faults(page) == []
    click(page, "el")
    click(page, "My answer was right")
    expect_text(page, "Known: 1 of 1")
    page.get_by_test_id("next").click()
    expect_text(page, "You knew every word")

    go(page, "lists")
    click(page, "Edit, print, share…")
    click(page, "Edit")
    others = page.get_by_label("Also accepted in row 1")
    expect(others).to_have_value("la mar")
    others.fill("el océano")
    page.get_by_label("Word in row 1", exact=True).fill("el mar / el piélago")
    expect(others).to_have_value("el piélago; el océano")
    assert accessibility_faults(page) == []
