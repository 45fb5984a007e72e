"""A lesson in the browser: a teacher, and pupils on their own devices."""

import re
from datetime import date, timedelta

from playwright.sync_api import expect

from hangman.classroom.assignments import by_code
from hangman.lists import own_lists
from hangman.words.entry import Entry
from tests.support import join as join_by_code
from tests.support import lose, play_out, win
from tests.ui.web.class_sets import ZOO, id_of, joined, make_set, rows_in, stored
from tests.ui.web.harness import (
    Client,
    Server,
    ShiftedServer,
    accessibility_faults,
    choose,
    click,
    expect_lives,
    expect_text,
    expect_word,
    go,
    next_word,
)

WEEK = 7 * 24 * 3600
PHONE = (360, 640)
KNOWN = {"Floats": "oter", "Roars": "lion"}


def join(pupil, nickname):
    expect(pupil.get_by_label("Your name")).to_be_focused()
    pupil.keyboard.type(nickname + "\n")
    expect_text(pupil, "Word 1 of ")
    pupil.wait_for_load_state()
    return pupil


def play_word(pupil, letters_by_clue):
    """A word whose clue is not there is lost, on two lives."""
    pupil.keyboard.type(letters_by_clue.get(pupil.locator(".clue").inner_text(), "zx"))
    next_word(pupil)


def play_set(pupil, letters_by_clue):
    for place in (1, 2):
        expect_text(pupil, f"Word {place} of 2")
        play_word(pupil, letters_by_clue)


def expect_grid(teacher, rows):
    """Each row as the eye sees it, with no help from colour."""
    seen = """rows => JSON.stringify([...document.querySelectorAll("#grid tbody tr")].map(
        row => [...row.querySelectorAll("a, .total, .mark")].map(e => e.textContent).join(" ")
    )) === JSON.stringify(rows)"""
    teacher.wait_for_function(seen, arg=rows)


def test_a_teacher_and_three_pupils(visit, server):
    teacher = visit("teach")
    with stored(server, id_of(teacher)) as player:
        own_lists.save(player, "My list", "en", [*ZOO, Entry("seal", "Claps")])
    teacher.reload()
    teacher.get_by_role("link", name="Assign").click()
    teacher.get_by_label("Game", exact=True).check()
    teacher.get_by_label("seal").uncheck()
    teacher.get_by_text("Rules", exact=True).click()
    choose(teacher, "Lives", "2")
    expect_text(teacher, "Words ticked: 2")
    assert accessibility_faults(teacher) == []
    click(teacher, "Assign")
    code = teacher.get_by_test_id("class-code").inner_text()

    click(teacher, "Full screen, to project")
    projected = teacher.locator(":fullscreen")
    expect(projected).to_contain_text(code)
    assert projected.get_by_role("img", name="QR code").bounding_box()["width"] >= 400
    with stored(server, "first") as device:
        play_out(join_by_code(device, device.db.read(by_code, code), "Iñaki"))
    second = join(visit(f"?class={code}", size=PHONE), "Iñaki")
    expect(projected).to_contain_text("2 pupils have joined")
    assert accessibility_faults(teacher) == []
    click(teacher, "Close")

    third = visit("code")
    third.keyboard.type(code.lower() + "\n")
    join(third, "=<b>Zoé</b>")
    expect(third.locator("[data-hint]:visible")).to_have_count(0)
    assert not re.search(r"\bhang|gallows", third.inner_text("body") + third.title(), re.I)
    third.keyboard.type("z")
    expect_lives(third, 1)
    third.reload()
    expect_lives(third, 1)
    assert re.findall(r"otter|\blion|aki\b", "".join(third.received) + third.content(), re.I) == []

    play_set(second, {"Roars": "lion"})
    play_set(third, {})
    expect_text(second, "Solved: 1 of 2")
    expect(second.get_by_test_id("to-study")).to_have_text(
        re.compile(r"^\W*otter\s+Missed\s+Floats\s*$")
    )
    assert accessibility_faults(second) == []
    go(second, "review")
    expect_text(second, "Floats")
    expect(second).to_have_title("Hangman")  # the set's snowman was for the set alone

    expect_grid(teacher, ["=<b>Zoé</b> 0/2 ✕ ✕", "Iñaki (2) 1/2 ✕ ✓", "Iñaki 2/2 ✓ ✓"])
    missed = teacher.get_by_role("list", name="Words to teach again").locator("strong")
    expect(missed).to_have_text(["otter", "lion"])
    assert accessibility_faults(teacher) == []

    click(teacher, "New set from the missed words")
    expect_text(teacher, "“My list: second try” is ready, with these words: otter, lion")
    assert teacher.get_by_test_id("class-code").inner_text() != code


def test_three_weeks_with_two_classes(visit, tmp_path):
    with ShiftedServer(tmp_path / "school") as school:
        teacher = visit("teach", at=school)
        with stored(school, id_of(teacher)) as player:
            own_lists.save(player, "Sea", "en", [Entry("seal", "Claps"), Entry("crab", "Pinches")])
            own_lists.save(player, "Zoo", "en", ZOO)

        def sit(name, **attempts):
            """A pupil does the assignment whose results the teacher has open."""
            with stored(school, name) as device:
                code = teacher.get_by_test_id("class-code").inner_text()
                play_out(join_by_code(device, device.db.read(by_code, code), name), attempts)

        # In week 1, 7B gets a list that is due in three days, and then 8A gets the same.
        go(teacher, "teach")
        teacher.get_by_role("link", name="Assign").click()
        teacher.get_by_label("Class (optional)").fill("7B")
        teacher.get_by_label("Due date").fill(str(date.today() + timedelta(3)))
        click(teacher, "Assign")
        sit("Ana", otter="oter")
        sit("Ben")
        click(teacher, "Run again for another class")
        teacher.locator("#run_again-class").fill("8A")
        click(teacher, "Create the set")
        sit("Ana")

        # In week 2, 7B has a test on both lists, which Ana sits in her browser.
        school.forward(WEEK)
        go(teacher, "teach")
        teacher.get_by_role("link", name="Assign").click()
        click(teacher, "Add words from other lists")
        teacher.get_by_role("checkbox", name="Sea 2 words").check()
        expect_text(teacher, "Words ticked: 4")
        teacher.get_by_role("radio", name="Test").check()
        click(teacher, "7B")
        click(teacher, "Assign")
        expect(teacher.locator("h1")).to_have_text("Zoo + Sea")
        sit("Benny", crab="krab")
        sit("Cleo", otter="otta")
        code = teacher.get_by_test_id("class-code").inner_text()
        ana = join(visit(f"?class={code}", at=school, size=PHONE), "ana")
        for place in range(1, 5):
            expect_text(ana, f"Word {place} of 4")
            ana.keyboard.type("seal\n")
        expect_text(ana, "1 of 4")
        assert "otter" not in ana.content()
        click(teacher, "Accept: krab")
        expect(teacher.locator("#grid tr", has_text="Benny")).to_contain_text("4/4")
        click(teacher, "Undo: krab")
        expect(teacher.locator("#grid tr", has_text="Benny")).to_contain_text("3/4")
        click(teacher, "Close the test")
        click(teacher, "Yes, close it")
        expect_text(ana, "otter")  # her page follows by itself

        # In week 3, the markbook shows how the class stands, and what to revise.
        school.forward(WEEK)
        go(teacher, "teach")
        expect(teacher.locator("main h3")).to_have_text(["7B", "8A"])
        assert accessibility_faults(teacher) == []
        click(teacher, "Markbook: 7B")
        click(teacher, "Benny")
        click(teacher, "Merge with another name")
        choose(teacher, "The same pupil as", "Ben")
        assert accessibility_faults(teacher) == []
        click(teacher, "Merge")
        assert rows_in(teacher.content()) == ["Ana 1 1 33%", "Ben Benny 2 3 83%", "Cleo – 3 75%"]
        expect(teacher.get_by_role("cell", name="Not handed in")).to_have_count(1)
        assert accessibility_faults(teacher) == []
        expect(teacher.locator("#revise strong")).to_have_text(["otter", "crab", "lion"])
        teacher.get_by_role("checkbox", name="lion").uncheck()
        click(teacher, "Revise")
        expect_text(teacher, "with these words: otter, crab")
        go(teacher, "class?name=8A")
        assert rows_in(teacher.content()) == ["Ana 2 100%"]


def test_a_pupil_leaves_comes_back_is_renamed_and_is_removed(visit, server):
    teacher = visit("code")
    class_set = make_set(server, teacher)
    pupil = join(visit(f"?class={class_set.code}", size=PHONE), "Rude")
    pupil.keyboard.type(KNOWN[pupil.locator(".clue").inner_text()])
    expect(pupil.get_by_test_id("result")).to_be_visible()
    click(pupil, "Play")
    expect_word(pupil, "________")
    assert pupil.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert accessibility_faults(pupil) == []
    click(pupil, "Go on with “Zoo”: 1 of 2 played")
    click(pupil, "I am Rude")
    expect_text(pupil, "Rude · Word 1 of 2")
    next_word(pupil)

    go(teacher, f"results?set={class_set.code}")
    click(teacher, "Rude")
    teacher.get_by_label("Nickname").fill("Rudi")
    assert accessibility_faults(teacher) == []
    click(teacher, "Rename")
    expect_text(pupil, "Rudi · Word 2 of 2")
    click(teacher, "Rudi")
    click(teacher, "Remove this pupil")
    click(teacher, "Yes, remove")
    expect_text(teacher, "Nobody has joined yet")
    expect(pupil.get_by_role("alert")).to_contain_text("Your teacher may have removed you")
    pupil.get_by_label("Your name").focus()
    join(pupil, "Rudi")


def test_a_teacher_link_outlasts_a_restart_and_a_deleted_set_says_so_everywhere(visit, tmp_path):
    with Server(tmp_path / "school") as school:
        class_set = make_set(school, Client(school))
        teacher = visit(f"?teacher={class_set.teacher_key}", at=school)
        history = teacher.context.new_cdp_session(teacher).send("Page.getNavigationHistory")
        addresses = [entry["url"] for entry in history["entries"]]
        assert addresses == ["about:blank", f"{school.url}results?set={class_set.code}"]
        click(teacher, "Open these results on another device")
        link = teacher.get_by_role("button", name="Copy: Teacher link").get_attribute("data-copy")
        school.kill()
        expect_text(teacher, "these results may be out of date")
        school.start()
        playing = join(visit(f"?class={class_set.code}", at=school), "Ana")
        expect_grid(teacher, ["Ana 0/2 · ·"])
        expect(teacher.get_by_text("may be out of date")).to_be_hidden()

        click(teacher, "Full screen, to project")
        elsewhere = visit(link.removeprefix(school.url), at=school)
        click(elsewhere, "Delete this set")
        click(elsewhere, "Yes, delete")
        expect_text(elsewhere, "“Zoo” and its results have been deleted.")
        for page in (playing, teacher):
            expect(page.get_by_role("alert")).to_contain_text("deleted")
        expect(teacher.locator(".qr")).to_have_count(0)


def test_a_full_class_keeps_its_names_and_words_in_view_as_results_come_in(visit, server):
    entries = [Entry(f"word{letter}", "A clue") for letter in "abcdefghijklmnopqrst"]
    teacher = visit("code", size=(320, 568))
    class_set = make_set(server, teacher, entries)
    with stored(server, "tablet") as tablet:
        for number in range(30):
            (win if number % 2 else lose)(
                join_by_code(tablet, class_set, f"Pupil number {number:02}")
            )
    go(teacher, f"results?set={class_set.code}")
    expect(teacher.locator("#grid tbody tr")).to_have_count(30)
    grid = teacher.locator("#grid")
    grid.evaluate("grid => { grid.scrollIntoView(false); grid.scrollTo(9999, 9999) }")
    with joined(server, class_set, "Aaron"):
        expect_text(teacher, "31 pupils")
    for text in ("Pupil number 25", "wordt"):
        expect(grid.get_by_text(text)).to_be_in_viewport()
    assert teacher.evaluate("document.documentElement.scrollWidth <= innerWidth")
    teacher.set_viewport_size({"width": 1280, "height": 900})
    grid.evaluate("grid => grid.scrollIntoView(false)")
    for text in ("Pupil number 25", "wordt"):
        expect(grid.get_by_text(text)).to_be_in_viewport()


def test_words_are_picked_and_a_half_filled_form_survives_the_language_button(visit):
    teacher = visit("teach")
    teacher.get_by_role("link", name="Assign").click()
    ticked = teacher.locator("[name=word]:checked")
    teacher.get_by_label("Name that pupils see").fill("4B")
    choose(teacher, "Words", "Built-in words")
    expect(ticked).to_have_count(10)
    choose(teacher, "Category", "Art")
    expect(teacher.get_by_label("Name that pupils see")).to_have_attribute("placeholder", "Art")
    click(teacher, "Tick none")
    expect_text(teacher, "Words ticked: 0")
    click(teacher, "Ten at random")
    expect(ticked).to_have_count(10)
    words = sorted(ticked.evaluate_all("boxes => boxes.map(box => box.value)"))
    teacher.get_by_text("Rules", exact=True).click()
    choose(teacher, "Hints", "No hints")

    teacher.click("#language")
    click(teacher, "Español")
    expect(teacher.locator("html")).to_have_attribute("lang", "es")
    for name, value in {"name": "4B", "category": "art", "lang": "en", "hints": "none"}.items():
        expect(teacher.locator(f"main [name={name}]")).to_have_value(value)
    assert sorted(ticked.evaluate_all("boxes => boxes.map(box => box.value)")) == words
