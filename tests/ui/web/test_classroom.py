import re

from playwright.sync_api import expect

from tests.ui.web.harness import choose, click, expect_lives, expect_text, expect_word, set_mode

KNOWN = {"_____": "oter", "____": "lion"}


def make_set(visit):
    teacher = visit("?screen=words")
    teacher.get_by_label("Or paste").fill("otter - Floats\nlion - Roars")
    click(teacher, "Read my list")
    click(teacher, "Save and share with a class")
    choose(teacher, "Lives", "2")
    choose(teacher, "Hints", "Only the clue")
    click(teacher, "Create a set of 2 words")
    return teacher, teacher.get_by_test_id("class-code").inner_text()


def join(pupil, nickname):
    expect(pupil.get_by_label("Your nickname")).to_be_focused()
    pupil.keyboard.type(nickname + "\n")
    expect_text(pupil, "Word 1 of 2")
    return pupil


def play(pupil, known):
    for place in (1, 2):
        expect_text(pupil, f"Word {place} of 2")
        expect(pupil.get_by_test_id("result")).to_have_count(0)
        pattern = pupil.get_by_test_id("word").text_content().strip()
        pupil.keyboard.type(known.get(pattern, "zx"))
        pupil.get_by_test_id("next").click()


def test_a_teacher_and_three_pupils(visit):
    teacher, code = make_set(visit)
    assert teacher.get_by_alt_text("QR code").bounding_box()["width"] >= 400
    click(teacher, "Full screen, to project")
    expect(teacher.locator(":fullscreen")).to_contain_text(code)
    teacher.evaluate("document.exitFullscreen()")
    first, second = (join(visit(f"?class={code}", size=(360, 640)), "Iñaki") for _ in range(2))
    third = visit()
    click(third, "Enter a code")
    third.get_by_label("Your class's code").fill(code.lower())
    third.keyboard.press("Enter")
    join(third, "=<b>Zoé</b>")
    expect(third.get_by_role("button", name="Coach")).to_be_disabled()
    assert not re.search(r"\bhang|gallows", third.inner_text("body") + third.title(), re.IGNORECASE)

    third.keyboard.type("z")
    expect_lives(third, 1)
    third.reload()
    expect_lives(third, 1)
    sent = b"".join(f.encode() if isinstance(f, str) else f for f in third.received).lower()
    assert re.findall(rb"otter|\blion|aki\b|floats|roars", sent) == []

    play(first, KNOWN)
    play(second, {"____": "lion"})
    play(third, {})
    expect_text(first, "You knew every word")
    expect(second.locator(".hm-study")).to_have_text("otterFloats")
    click(second, "Play other words")
    set_mode(second, "Review")
    expect_text(second, "Floats")
    expect(second).to_have_title("Snowman")
    expect(teacher.get_by_role("table", name="3 pupils").get_by_role("row")).to_have_text(
        ["Iñaki2/2 played, 2 won", "Iñaki (2)2/2 played, 1 won", "=<b>Zoé</b>2/2 played, 0 won"]
    )
    expect(teacher.get_by_role("table", name="Words most missed").get_by_role("row")).to_have_text(
        ["ottermissed by 2 of 3", "lionmissed by 1 of 3"]
    )
    with teacher.expect_download() as download:
        click(teacher, "Download results (CSV)")
    assert "'=<b>Zoé</b>,otter,lost,2" in download.value.path().read_text("utf-8-sig")

    click(teacher, "New set from the missed words")
    expect_text(teacher, "My list: second try")
    expect_text(visit(f"?class={teacher.get_by_test_id('class-code').inner_text()}"), "2 words")


def test_who_may_see_the_results_and_what_deleting_does(visit):
    teacher, code = make_set(visit)
    teacher.get_by_text("Open these results on another device").click()
    link = teacher.get_by_role("button", name="Copy: Teacher link").get_attribute("data-copy")
    pupil = join(visit(f"?class={code}"), "Ana")
    assert link[-32:] not in teacher.url
    for query in (
        f"?set={code}",
        f"?teacher={code}",
        "?screen=results",
        f"?teacher={link[-32:-1]}",
    ):
        pupil.goto(link[: link.index("?")] + query)
        expect(pupil.get_by_role("alert")).to_contain_text("teacher link")
        expect(pupil.get_by_role("table")).to_have_count(0)

    pupil.goto(f"{link[: link.index('?')]}?class={code}")
    expect_text(pupil, "Word 1 of 2")
    elsewhere = visit(link[link.index("?") :])
    expect(elsewhere.get_by_role("table", name="1 pupil")).to_contain_text("Ana")
    click(elsewhere, "Delete this set")
    click(elsewhere, "Yes, delete")
    expect_text(elsewhere, "Share one link")
    pupil.keyboard.press("e")
    expect(pupil.get_by_role("heading", name="mistyped or deleted")).to_be_visible()
    late = visit(f"?class={code}")
    expect_text(late, "mistyped or deleted")
    click(late, "Play other words")
    expect_word(late, "________")


def test_a_half_filled_form_survives_the_language_button(visit):
    teacher = visit("?screen=class")
    choose(teacher, "Words", "Built-in words")
    teacher.get_by_label("Name that pupils see").fill("4B")
    choose(teacher, "Category", "Art")
    choose(teacher, "Hints", "No hints")
    click(teacher, "Español")
    expect(teacher.get_by_role("combobox", name="Categoría")).to_have_value("Arte")
    expect(teacher.get_by_role("combobox", name="Ayudas")).to_have_value("Ninguna")
    expect(teacher.get_by_label("Nombre que verá la clase")).to_have_value("4B")
