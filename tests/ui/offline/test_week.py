"""A teacher's whole week with no server: show, assign, collect, test and print."""

import csv
import re

from playwright.sync_api import expect

from hangman.services import Player
from tests.support import handed_in
from tests.ui.web.harness import accessibility_faults, click, control, expect_text, go, paste

WORDS = {"cheese": "queso", "milk": "leche", "egg": "huevo", "rice": "arroz", "onion": "cebolla"}
WORDS |= {"pineapple": "piña"}
CLASSMATES = ["Christopher B", "Christopher W", *(f"Pupil {n}" for n in range(1, 25))]


def assign(teacher, kind, name):
    go(teacher, "teach")
    teacher.get_by_role("link", name="Assign").click()
    teacher.get_by_role("radio", name=kind).first.check()
    teacher.get_by_label("Name that pupils see").fill(name)
    teacher.get_by_label("Class (optional)").fill("7B")
    click(teacher, "Make the link")
    return teacher.locator(".copyable code").inner_text()


def take_test(tablet, name, **attempts):
    tablet.get_by_label("Your name").fill(name)
    click(tablet, "Start")
    for number in range(1, len(WORDS) + 1):
        expect(tablet.locator("[data-part=summary]")).to_contain_text(f"{name} · Word {number} ")
        word = WORDS[tablet.locator("[data-part=clue]").inner_text()]
        for letter in attempts.get(word, word).upper():
            tablet.locator(f'[data-key="{letter}"]').dispatch_event("click")
        tablet.keyboard.press("Enter")
    return tablet.get_by_test_id("hand-in").get_attribute("href")


def names_in(grid):
    return grid.locator("tbody th").all_inner_texts()


def test_a_week_from_mondays_words_to_fridays_scores(visit, services):
    teacher = visit("lists")
    paste(teacher, "\n".join(["Spanish\tEnglish", *(f"{w}\t{clue}" for clue, w in WORDS.items())]))
    teacher.get_by_role("button", name="Save").first.click()
    teacher.wait_for_load_state()

    # Monday
    go(teacher, "teach")
    teacher.get_by_role("link", name="Show").click()
    expect(teacher.locator("[data-side=word]")).to_have_text("queso")

    # Tuesday's homework comes back in one chat.
    address, _, packed = assign(teacher, "Practice", "Comida").partition("list#")
    chat = []
    for number, name in enumerate([*CLASSMATES, "Ana", "Ben"]):
        attempts = {"piña": "pina"} if number % 2 else {}
        attempts |= dict.fromkeys(WORDS.values(), "no sé") if name == "Ben" else {}
        result = handed_in(Player(services, name), packed, name, attempts)
        chat.append(f"[17:{number:02}] {name}: done! {address}hand-in#{result}")
    teacher.get_by_label("Paste the pupils' links").fill(
        "\n".join([chat[0][:-20], *chat, "Thanks, all", chat[1]])
    )
    click(teacher, "Add the results")
    expect_text(teacher, "28 hand-ins added. 1 hand-in was here already.")
    expect_text(teacher, "Line 1, after “[17:00] Christopher B: done!”: This link is cut short")
    expect_text(teacher, "self-reported")
    grid = teacher.get_by_test_id("grid")
    assert names_in(grid)[:4] == ["Ben", "Christopher W", "Pupil 2", "Pupil 4"]
    assert len(names_in(grid)) == 28
    hardest = teacher.locator(".missed-words li")
    expect(hardest).to_have_count(5)
    expect(hardest.first).to_contain_text(re.compile(r"piña.*pina ×13", re.DOTALL))
    assert accessibility_faults(teacher) == []
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download results").click()
    assert download.value.suggested_filename == "Comida.csv"
    _, *rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert len(rows) == 28 * len(WORDS)
    assert ["Pupil 2", "piña", "helped", "pina"] in [row[:2] + row[6:] for row in rows]

    # Friday's test goes round on the one tablet, which is the teacher's own.
    test = assign(teacher, "Test", "Viernes")
    click(teacher, "Open these results on another device")
    teacher_link = control(teacher, "Copy: Teacher link").get_attribute("data-copy")
    teacher.goto(test)
    ana = take_test(teacher, "Ana", queso="keso")
    click(teacher, "Not Ana?")
    assert accessibility_faults(teacher) == []
    ben = take_test(teacher, "Ben")
    teacher.goto(ben)
    expect(grid.locator("tbody .total")).to_have_text(["5/6 83%", "6/6 100%"])
    click(teacher, "Ana")
    expect_text(teacher, "Wrote: keso")
    click(teacher, "Accept: keso")
    expect(control(teacher, "Undo: keso")).to_be_in_viewport()
    expect(grid.locator("tbody .total")).to_have_text(["6/6 100%"] * 2)

    # At home, her laptop opens a test's hand-in only after her teacher link.
    laptop = visit(ana[ana.index("hand-in#") :])
    expect_text(laptop, "Send it to the teacher who gave the test.")
    laptop.goto(teacher_link)
    expect(laptop.locator("h1")).to_have_text("Viernes")
    laptop.goto(ana)
    expect(laptop.locator("#grid tbody .total")).to_have_text("5/6 83%")

    # The markbook shows who was away, and they get the test on paper.
    go(teacher, "class?name=7B")
    expect(teacher.get_by_role("cell", name="Not handed in")).to_have_count(len(CLASSMATES))
    go(teacher, "teach")
    expect(teacher.get_by_role("link", name="Comida")).to_contain_text("Handed in: 28")
    teacher.get_by_role("link", name="Print").click()
    teacher.get_by_label("Test", exact=True).check()
    click(teacher, "See the pages")
    assert len(re.findall(rb"/Type /Page\b", teacher.pdf(format="A4"))) == 3
