"""My words and the list editor, as a teacher uses them. The rules are in lists/test_editor.py."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import SAMPLES
from tests.ui.web.harness import (
    Client,
    Server,
    accessibility_faults,
    click,
    control,
    expect_text,
    expect_word,
    go,
    request,
)


def paste(page, text):
    page.get_by_label("Or paste").fill(text)
    press(page, "Read my list")


def press(page, name):
    with page.expect_navigation():
        control(page, name).click()


def pick(page, label, option):
    with page.expect_navigation():
        page.get_by_label(label, exact=True).select_option(label=option)


def cell(page, name, row):
    return page.get_by_label(f"{name} in row {row}", exact=True)


def tick(page, row):
    return page.get_by_label(f"Use row {row}", exact=True)


def picked(page, label):
    return page.get_by_label(label, exact=True).locator("option:checked")


def numbered(count):
    return "word\tclue\n" + "".join(f"otter{n}\tclue {n}\n" for n in range(count))


def bring(client, text):
    """The address of the new draft."""
    return client.post("lists", do="bring", pasted=text).headers["location"][2:]


def send(client, draft, do, **fields):
    [layout] = re.findall(r'name="layout" value="(\d+)"', client.get(draft).text)
    return client.post(draft, do=do, layout=layout, page=1, **fields)


def save(client, text, **fields):
    assert send(client, bring(client, text), "save", **fields).status == 303
    return re.findall(r'name="list" value="(\d+)"', client.get("lists").text)[0]


def test_pasted_words_are_previewed_corrected_played_and_private(visit):
    page = visit("lists")
    paste(page, "<b>cub</b> **x**\tosezno\tZoo\nyear\t2024\tTime")
    expect_text(page, "2 words are ready")
    pick(page, "Word column", "2: osezno")
    expect_text(page, "1 word is ready")
    pick(page, "Category column", "3: Zoo")
    expect(picked(page, "Clue column")).to_have_text("1: <b>cub</b> **x**")
    pick(page, "Language of the words", "Español")
    expect(picked(page, "Word column")).to_have_text("2: osezno")
    expect(cell(page, "Clue", 1)).to_have_value("<b>cub</b> **x**")
    expect(tick(page, 2)).not_to_be_checked()
    expect_text(page, "It has no letter to guess.")
    page.get_by_label("Name of the list").fill("*Zoo* <i>")
    press(page, "Save and play")
    expect_word(page, "______")
    expect(page.locator('[data-key="Ñ"]')).to_be_visible()
    expect_text(page, "<b>cub</b> **x**")
    expect(visit("lists").get_by_text("Your lists")).to_have_count(0)

    go(page, "lists")
    expect_text(page, "*Zoo* <i>")
    click(page, "Edit, print, share…")
    click(page, "Rename")
    page.get_by_label("New name").fill("Cubs")
    press(page, "Save")
    expect(page.get_by_role("heading", name="Cubs")).to_be_visible()
    click(page, "Edit, print, share…")
    assert accessibility_faults(page) == []
    click(page, "Delete")
    press(page, "Yes, delete")
    expect(page.get_by_text("Your lists")).to_have_count(0)
    go(page, "")
    expect_word(page, "________")


def test_an_upload_is_refused_with_its_cause_or_played(visit, tmp_path):
    page = visit("lists")
    huge = tmp_path / "huge.txt"
    huge.write_bytes(b"a" * (20 * 2**20 + 1))
    page.set_input_files("input[type=file]", huge)
    expect(page.get_by_role("alert")).to_contain_text("the limit is 20 MB")
    page.set_input_files("input[type=file]", SAMPLES / "cut-short.xlsx")
    expect(page.get_by_role("alert").first).to_contain_text("damaged")
    page.set_input_files("input[type=file]", SAMPLES / "week.xlsx")
    expect(page.get_by_label("Name of the list")).to_have_value("week")
    words = page.locator(".list-row:has(:checked) .word")
    assert "niño" in [word.input_value() for word in words.all()]
    expect(picked(page, "Language of the words")).to_have_text("Español")


def test_rows_are_edited_on_a_phone_and_no_edit_is_lost(visit):
    page = visit("lists", size=(320, 640), color_scheme="dark")
    paste(page, numbered(58) + "1984\tA novel\n")
    expect_text(page, "58 words are ready")
    tick(page, 2).uncheck()
    expect_text(page, "57 words are ready")
    cell(page, "Word", 3).fill("12")
    expect_text(page, "The word needs at least one letter")
    assert accessibility_faults(page) == []
    cell(page, "Word", 3).fill("beaver")
    click(page, "Swap word and clue in row 4")
    expect(page.locator("[name=was-word-3]")).to_have_value("clue 2")  # once it is stored
    expect_text(page, "57 words are ready")
    page.reload()
    expect(cell(page, "Word", 4)).to_have_value("clue 2")

    cell(page, "Clue", 3).fill("Builds dams")
    press(page, "Show")
    expect(tick(page, 60)).to_be_focused()
    cell(page, "Word", 60).fill("Animal Farm")
    press(page, "Add a row")
    expect(cell(page, "Word", 61)).to_be_focused()
    page.keyboard.type("stoat")
    press(page, "Previous")
    expect(cell(page, "Clue", 3)).to_have_value("Builds dams")
    page.go_back()
    expect(cell(page, "Word", 61)).to_have_value("stoat")

    pick(page, "Clue column", "None")
    expect(page.get_by_role("alert")).to_contain_text("discards your corrections")
    press(page, "Keep my corrections")
    expect(picked(page, "Clue column")).to_have_text("2: clue")
    cell(page, "Word", 61).focus()
    cell(page, "Sentence", 61).fill("A stoat runs.")
    press(page, "Save")
    click(page, "Edit, print, share…")
    with page.expect_download() as download:
        control(page, "Download as CSV").click()
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    assert lines[:3] == ["Word,Clue,Category,Sentence", "beaver,Builds dams,,", "clue 2,otter2,,"]
    assert lines[-2:] == ["Animal Farm,A novel,,", "stoat,,,A stoat runs."]
    press(page, "Edit")
    expect_text(page, "59 words are ready")


def test_two_windows_on_one_draft_keep_each_others_corrections(visit):
    page = visit("lists")
    paste(page, "cat\ndog\nowl")
    other = page.context.new_page()
    other.goto(page.url)
    tick(other, 1).uncheck()
    expect_text(other, "2 words are ready")
    tick(page, 2).uncheck()
    expect_text(page, "1 word is ready")


def test_a_second_window_keeps_its_typing_through_a_swap_and_a_save(visit):
    page = visit("lists")
    paste(page, "perro - dog\ngato - cat\nvaca - cow")
    other = page.context.new_page()
    other.goto(page.url)
    press(page, "Swap words and clues")
    with other.expect_navigation():
        cell(other, "Clue", 2).fill("kitten")
    expect(cell(other, "Word", 2)).to_have_value("kitten")
    cell(page, "Clue", 2).fill("gatito")
    page.get_by_label("Name of the list").fill("Farm")
    press(page, "Save")
    press(other, "Save")
    expect_text(other, "Farm")
    page.go_back()
    expect(cell(page, "Word", 2)).to_have_value("kitten")
    expect(cell(page, "Clue", 2)).to_have_value("gatito")


def test_one_tap_picks_a_reading_on_a_phone(visit):
    page = visit("lists", size=(360, 640))
    paste(page, "because\tfriend\npeople\tenough\nschool\tlaugh")
    expect(page.locator("#first-words")).to_have_text("because · people · school")
    with page.expect_navigation():
        page.get_by_role("button", name="6 words").click()
    expect(page.get_by_role("button", pressed=True)).to_contain_text("6 words")
    for part, text in (("#count", "6 words are ready"), ("#first-words", "because · friend")):
        expect(page.locator(part)).to_contain_text(text)
        expect(page.locator(part)).to_be_in_viewport()
    assert accessibility_faults(page) == []


def test_typing_is_shown_when_its_draft_was_discarded_elsewhere(server):
    client = Client(server)
    draft = bring(client, "cat\ndog")
    client.post("lists", do="discard", list=draft.partition("=")[2])
    assert "lynx" in client.post(draft, do="save", layout=1, page=1, **{"word-0": "lynx"}).text


def test_doubts_show_and_routine_notes_are_folded_away(visit):
    page = visit("lists")
    paste(page, "perro-dog\ngato-cat")
    expect_text(page, "make it the separator.")
    expect(page.get_by_text("No header was found.")).to_be_hidden()
    click(page, "Not read as you meant?")
    page.get_by_label("Between word and clue").fill("-")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(cell(page, "Clue", 1)).to_have_value("dog")
    press(page, "Swap words and clues")
    expect(cell(page, "Word", 1)).to_have_value("dog")
    expect(picked(page, "Language of the words")).to_have_text("English")


@pytest.mark.parametrize(
    ("text", "option", "word"),
    [
        ("perro@@dog##gato@@cat", {"separator": "@@", "row_separator": "##"}, "gato"),
        ("1. cat\n2. dog\n3. owl", {"keep_numbering": "True"}, "2. dog"),
        ("Word,Clue\ncat,purrs", {"header": "False"}, "Word"),
        ("niño\nárbol", {"encoding": "cp850"}, "ni├▒o"),
    ],
)
def test_each_reading_option_is_followed(server, text, option, word):
    client = Client(server)
    draft, ticked = bring(client, text), f' checked>(?:(?!name="tick).)*value="{word}"'
    assert not re.search(ticked, client.get(draft).text, re.DOTALL)
    assert send(client, draft, "read_again", **option).status == 303
    assert re.search(ticked, client.get(draft).text, re.DOTALL)


def test_reading_again_discards_corrections_only_when_told_to(server):
    client = Client(server)
    draft = bring(client, "cat - purrs\ndog - barks")
    send(client, draft, "keep", **{"tick-0": "on", "word-0": "lynx"})
    assert "discards your" in send(client, draft, "read_again", separator="none").text
    assert 'value="lynx"' in client.get(draft).text
    send(client, draft, "read_anyway", separator="none")
    assert 'value="cat - purrs"' in client.get(draft).text


def test_the_editor_tells_how_each_word_is_played_and_marked(server):
    client = Client(server)
    draft = bring(client, "der/die Lehrer(in) - teacher\nauf/treten - to perform\ngehen - to go")
    send(client, draft, "keep", lang="de")
    page = client.get(draft).text
    assert re.findall("Played as: ([^<]*)", page) == ["der Lehrer", "auftreten"]
    assert re.findall("Capitals count in: ([^<]*)", page) == ["Lehrer, Lehrerin"]
    assert 'name="was-answers-0" value="die Lehrerin"' in page


def test_a_form_from_before_a_swap_changes_nothing(server):
    client = Client(server)
    draft = bring(client, "cat - purrs\ndog - barks")
    [old] = re.findall(r'name="layout" value="(\d+)"', client.get(draft).text)
    send(client, draft, "swap")
    reply = client.post(draft, do="keep", layout=old, page=1, **{"word-0": "stale"})
    assert "changed in another window" in reply.text
    assert "<li>stale</li>" in reply.text
    assert "stale" not in client.get(draft).text


def test_a_list_is_learned_and_shared(server):
    client = Client(server)
    list_id = save(client, "badger - Digs setts", lang="en")
    assert client.post("lists", do="learn", list=list_id).headers["location"] == "./learn"
    with client.board(mode="learn") as board:
        assert "Digs setts" in json.dumps(board.scene)
    for screen in ("assign", "share-list"):
        assert f'href="./{screen}?list={list_id}"' in client.get("lists").text
    shared = send(client, bring(client, "stoat"), "save_and_teach").headers["location"]
    assert re.fullmatch(r"\./teach\?list=\d+", shared)


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        ("Week 3: Sea animals\notter - floats\nseal - claps\ncoral - reef", "Week 3: Sea animals"),
        ("# Animals\n- otter\n- seal", "Animals"),
        ("Unidad 3\n\nSpanish\tEnglish\nperro\tdog\ngato\tcat", "Unidad 3"),
        ("Name: ______\nYear 4 spellings\n1. friend\n2. because\n3. people", "Year 4 spellings"),
        ("word\tcategory\notter\tRivers\nnewt\tRivers", "Rivers"),
        ("Animals:\notter\nseal\nFruit:\napple\npear", r"Words of \d+ \w+ 20\d\d"),
        ("Hi parents, here are this week's words:\nfriend\nbecause\npeople", "Words of .*"),
        ("Hi all,\nWeek 3 words\n\n1. friend\n2. because\n3. people", "Week 3 words"),
        ("Word\tClue\notter\tfloats\nseal\tclaps", "Words of .*"),
    ],
)
def test_a_pasted_list_is_named_by_its_title_or_the_day_and_never_twice_alike(server, pasted, name):
    client = Client(server)
    for _ in range(2):
        send(client, bring(client, pasted), "save")
    second, first = re.findall("<h3>(.*)</h3>", client.get("lists").text)
    assert re.fullmatch(name, first)
    assert second == f"{first} (2)"


def test_nobody_else_reaches_a_list_or_a_draft(server):
    owner, stranger = Client(server), Client(server)
    list_id, draft = save(owner, "moonstone", name="Gems"), bring(owner, "sunstone")
    [layout] = re.findall(r'name="layout" value="(\d+)"', owner.get(draft).text)
    refused = [stranger.get(draft), stranger.get(f"edit-list?list={list_id}")]
    refused += [stranger.get(f"{screen}?list={list_id}") for screen in ("list.csv", "read-out")]
    for do in ("play", "missed", "learn", "rename"):
        refused.append(stranger.post("lists", do=do, list=list_id, name="Taken"))
    for do in ("keep", "turn_to", "add_row", "swap", "untick_faulty", "read_anyway", "save"):
        refused.append(stranger.post(draft, do=do, layout=layout, page=1, **{"word-0": "taken"}))
    assert {reply.status for reply in refused} == {400}
    assert all(re.search("no longer (exists|here)", reply.text) for reply in refused)
    assert not any(re.search("(moon|sun)stone|Gems", reply.text) for reply in refused)
    stranger.post("lists", do="delete", list=list_id)
    stranger.post("lists", do="discard", list=draft.rpartition("=")[2])
    assert "sunstone" in owner.get(draft).text
    download = owner.get(f"list.csv?list={list_id}")
    assert ("moonstone" in download.text, "Gems" in str(download.headers)) == (True, True)


def test_bad_input_is_refused_with_its_cause(server):
    client = Client(server)
    assert "Choose a file, or paste" in client.post("lists", do="bring", pasted=" ").text
    for address in ("edit-list", "edit-list?list=%C2%B2", f"list.csv?list={'9' * 30}"):
        assert client.get(address).status == 400
    draft = bring(client, "otter")
    assert "otter" in client.get(f"{draft}&page=99").text
    assert "Give the list a name" in send(client, draft, "save", name=" ").text
    assert "no longer on offer" in send(client, draft, "keep", lang="xx").text
    part = b'--x\r\nContent-Disposition: form-data; name="%s"%s\r\n\r\n%s\r\n'
    body = part % (b"do", b"", b"bring")
    body += part % (b"file", b'; filename="a"', b"a" * (20 * 2**20 + 1)) + b"--x--"
    kind = "multipart/form-data; boundary=x"
    reply = request(server, "lists", "POST", body, Cookie=client.cookie, Content_Type=kind)
    assert (reply.status, "the limit is 20 MB" in reply.text) == (400, True)


def test_a_draft_survives_a_restart(tmp_path):
    with Server(tmp_path / "home") as server:
        client = Client(server)
        draft = bring(client, "cat\ndog")
        send(client, draft, "keep", **{"tick-0": "on", "word-0": "lynx"})
        server.kill()
        server.start()
        assert draft in client.get("lists").text
        assert 'value="lynx"' in client.get(draft).text
