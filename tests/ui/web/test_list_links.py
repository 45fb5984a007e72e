"""A list in a link, as a teacher, a pupil and a colleague use it. Both editions run these."""

import re

from playwright.sync_api import expect

from hangman.classroom import assignments, hand_ins, sharing
from hangman.classroom.assignments import Assignment
from hangman.words.entry import Entry
from tests.support import class_rules
from tests.ui.web.harness import (
    accessibility_faults,
    choose,
    click,
    expect_lives,
    expect_text,
    expect_word,
    go,
    next_word,
    tap,
)

WORDS = {"Barks on the rocks": "seal", "Floats on its back": "otter"}
NAME = "Sea <b>week</b>"
ENTRIES = tuple(Entry(word, clue) for clue, word in WORDS.items())
SEA = sharing.for_pupils(Assignment(NAME, "en", ENTRIES, class_rules(lives=3), id="5ea0" * 4))
PHONE = (320, 640)


def start(page, name="Ana"):
    page.get_by_label("Your name").fill(name)
    click(page, "Start")


def answer(page):
    clue = page.locator("[data-part=clue]")
    expect(clue).not_to_be_empty()
    return WORDS[clue.inner_text()]


def reopen(page, packed):
    go(page, "help")
    go(page, f"list#{packed}")


def opened(page):
    """A link's page sends a form by itself. This waits for the page that answers."""
    expect(page.get_by_role("heading", level=1)).to_have_text(NAME)
    page.wait_for_load_state()
    return page


def make_link(page):
    """A server offers a code too, and the offline edition only the link."""
    page.wait_for_selector("#words")
    if (by_link := page.get_by_label("A link", exact=True)).count():
        by_link.check()
    page.click("main form .primary")


def test_a_teacher_makes_a_link_with_the_words_and_rules_that_they_picked(visit):
    page = visit("assign?source=starter&lang=es&category=food", size=PHONE)
    click(page, "Ten at random")
    ticked = page.locator("[name=word]:checked").evaluate_all("all => all.map((box) => box.value)")
    page.get_by_label("Name that pupils see").fill("La comida")
    page.locator("summary").last.click()
    choose(page, "Hints", "No hints")
    expect_text(page, "Accents count")
    page.get_by_label("Game", exact=True).check()
    expect(page.get_by_label("Accents")).to_have_value("loose")
    assert accessibility_faults(page) == []
    make_link(page)
    address, _, packed = page.locator(".copyable code").inner_text().partition("#")
    assert address == page.url.rpartition("/results")[0] + "/list"
    linked = sharing.read(packed)
    assert (linked.name, linked.lang) == ("La comida", "es")
    assert linked.rules == class_rules(hints="none", accents="loose")
    assert sorted(entry.text for entry in linked.entries) == sorted(ticked)
    assert accessibility_faults(page) == []


def test_a_pupil_plays_it_and_hands_in_their_first_tries(visit):
    page = opened(visit(f"list#{SEA}&fbclid=IwAR0", size=PHONE))
    assert not re.search("otter|seal|Barks", page.content())
    start(page)
    known = answer(page)
    tap(page, "z")
    expect_lives(page, 2)
    page.reload()
    expect_lives(page, 2)
    reopen(page, SEA)
    click(page, "I am Ana")
    expect_lives(page, 2)
    tap(page, "".join(dict.fromkeys(known)))
    next_word(page)
    lost = answer(page)
    tap(page, "zxq")
    next_word(page)

    result = page.get_by_test_id("hand-in")
    first = result.get_attribute("href")
    read = hand_ins.read(first.partition("/hand-in#")[2])
    marks = {e.text: r.mark for e, r in zip(read.assignment.entries, read.answers, strict=True)}
    assert (read.pupil.name, marks) == ("Ana", {known: "solved", lost: "lost"})
    assert accessibility_faults(page) == []
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    click(page, "Copy the link")
    expect_text(page, "Copied")
    assert page.evaluate("navigator.clipboard.readText()") == first

    click(page, "Practise the missed words")
    expect_word(page, "_" * len(lost))
    tap(page, "".join(dict.fromkeys(lost)))
    next_word(page)
    click(page, "Back to my result")
    assert result.get_attribute("href") == first
    go(page, "code")
    page.get_by_role("link", name="Played: 2 of 2").click()
    opened(page)
    assert accessibility_faults(page) == []
    click(page, "I am Ana")
    assert result.get_attribute("href") == first


def test_a_colleague_pastes_a_link_from_elsewhere_keeps_a_copy_and_shares_it(visit):
    page = visit("code")
    page.locator("#field-code").fill(f"For Friday: https://other.example/game/list#{SEA}. Thanks!")
    page.get_by_role("button", name="Play").click()
    click(page, "Keep a copy")
    expect_text(page, f"“{NAME}” is now one of your lists.")
    go(page, "teach")
    page.get_by_role("link", name="Assign").click()
    make_link(page)
    shared = sharing.read(page.locator(".copyable code").inner_text().partition("#")[2])
    assert (shared.name, shared.entries) == (NAME, sharing.read(SEA).entries)


def test_a_teacher_link_leaves_its_key_out_of_the_address_bar(visit):
    given = assignments.drawn_up(Assignment(NAME, "en", ENTRIES), assignments.new_key())
    page = visit(f"list#{sharing.for_teacher(given)}")
    expect(page).to_have_url(re.compile(rf"/results\?link={given.id}$"))


def test_a_link_that_cannot_be_opened_says_why(visit):
    page = visit("list")
    for packed, said in [
        (SEA[:-20], "cut short"),
        ("L9" + SEA[2:], "newer version"),
        ("L1ffff" + "A" * 70_000, "too many for a link"),
    ]:
        go(page, f"list#{packed}")
        expect(page.get_by_role("alert")).to_contain_text(said)
        page.wait_for_load_state()  # or its script would not hear of the next link
    assert accessibility_faults(page) == []


def test_the_list_stays_open_in_another_language(visit):
    page = opened(visit(f"list#{SEA}"))
    click(page, "Language")
    click(page, "Español")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.get_by_role("heading", level=1)).to_have_text(NAME)
