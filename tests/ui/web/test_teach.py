"""Teach, Show, Assign and Print: who may use which words, and what each makes of them."""

import html
import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from hangman.classroom import sharing
from hangman.lists import own_lists
from hangman.text import names
from hangman.text.translator import Translator
from hangman.values import Cue
from hangman.words.entry import Entry
from tests.support import handed_in, play_out
from tests.ui.web.class_sets import (
    as_read,
    followed,
    id_of,
    joined,
    once_of,
    rows_of,
    stored,
    taught_by,
    ticked,
)
from tests.ui.web.harness import (
    Client,
    accessibility_faults,
    click,
    expect_text,
    go,
    request,
)
from tests.ui.web.test_speech import STAND_IN, voices

FOOD = [Entry("piña", "pineapple"), Entry("jamón", "<b>ham</b>"), Entry("queso", "cheese")]
RULES = {"hints": "shown", "lives": 6, "accents": "strict", "hear_word": False, "theme": "snowman"}
ACTIONS = [
    *(("assign", do) for do in ("create", "make", "both")),
    ("print", "pages"),
    ("print", "back"),
    ("teach", "play"),
]


class Teacher(Client):
    def __init__(self, server, entries=FOOD):
        super().__init__(server)
        self.list = self.save("Comida", entries)
        self.form = {"source": self.list, "word": [e.text for e in entries], "sheet": "test"}
        self.form |= {"ask": "write", **RULES}

    def save(self, name, entries, lang="es"):
        with stored(self.server, id_of(self)) as player:
            return own_lists.save(player, name, lang, entries)

    def send(self, screen, do, **fields):
        return self.post(screen, do=do, **self.form | fields)


def too_many_for_a_link():
    dice = Random(1)
    return [Entry("pan" + "a" * n, dice.randbytes(150).hex()) for n in range(70)] + [
        Entry("sal" + "a" * n, dice.randbytes(150).hex()) for n in range(70)
    ]


def rows_on_teach(client):
    rows = re.findall(r'(?s)whole-row"[^>]*>(.*?)</a>', client.get("teach").text)
    return list(map(as_read, rows))


def test_nobody_else_sees_or_uses_a_list_or_what_was_assigned(server):
    owner, stranger = Teacher(server), Client(server)
    owner.send("assign", "both")
    replies = []
    for screen in ("teach", "show", "assign", "print"):
        for query in (f"list={owner.list}", f"source={owner.list}"):
            assert "queso" in owner.get(f"{screen}?{query}").text, screen
            replies.append(stranger.get(f"{screen}?{query}"))
    replies.append(stranger.get(f"share-list?list={owner.list}"))
    for screen, do in ACTIONS:
        replies.append(stranger.post(screen, do=do, **owner.form))
        assert replies[-1].status == (200 if do == "back" else 400), (screen, do)
    assert [reply for reply in replies if re.search("queso|cheese|Comida", reply.text)] == []
    assert taught_by(stranger) == []


@pytest.mark.parametrize(("screen", "do"), ACTIONS)
def test_no_form_is_taken_from_another_site_or_without_a_cookie(server, screen, do):
    teacher = Teacher(server)
    foreign = teacher.post(screen, {"Origin": "https://other.example"}, do=do, **teacher.form)
    assert foreign.status == 403
    assert "Cookies are blocked" in request(server, screen, "POST", f"do={do}").text
    assert taught_by(teacher) == []


@pytest.mark.parametrize("ask", ["write", "test", "letters"])
def test_a_code_and_a_link_together_are_one_assignment(server, ask):
    teacher = Teacher(server)
    reply = teacher.send("assign", "both", ask=ask, class_name="7B", due="2031-02-03")
    [made], page = taught_by(teacher), followed(teacher, reply).text
    linked = sharing.read(re.search('data-copy="[^#"]*/list#([^"]*)"', page)[1])
    assert (made.code in page, linked.id, linked.teacher_key) == (True, made.id, None)
    assert (linked.rules.ask, linked.rules.accents, linked.entries) == (ask, "strict", tuple(FOOD))
    assert (linked.class_name, linked.due) == ("7B", "2031-02-03")


def test_the_same_words_twice_are_two_assignments_but_one_form_sent_twice_is_one(server):
    teacher = Teacher(server)
    first, second = (once_of(teacher.get("assign")) for _ in range(2))
    replies = [teacher.send("assign", "both", once=once) for once in (first, first, second)]
    sent, resent, another = (reply.headers["location"] for reply in replies)
    assert (sent == resent, sent == another, len(taught_by(teacher))) == (True, False, 2)


def test_the_results_name_a_pupil_whose_device_had_no_voice(server):
    teacher = Teacher(server, [Entry("queso")])
    teacher.send("assign", "make")
    with stored(server, id_of(Client(server))) as pupil:
        result = handed_in(pupil, sharing.for_pupils(*taught_by(teacher)), "Ana", cue=Cue.COVERED)
    page = followed(teacher, teacher.post("hand-in", do="collect", pasted=result))
    assert re.search(
        "saw words before writing them, in place of hearing them: <a[^>]*>Ana<", page.text
    )


def test_a_deleted_lists_test_does_not_pass_to_the_built_in_words(server):
    parent = Teacher(server)
    parent.post("lists", do="test", list=parent.list)
    parent.post("lists", do="delete", list=parent.list)
    with parent.board() as board:
        assert not board.scene["board"]["writing"]


def test_neither_is_kept_when_the_link_is_refused(server):
    teacher = Teacher(server, too_many_for_a_link())
    assert "too many for a link" in teacher.send("assign", "both").text
    assert taught_by(teacher) == []


def test_teach_lists_assignments_newest_first_and_all_with_their_dates(server):
    teacher = Teacher(server)
    teacher.send("assign", "create", name="Tuesday")
    teacher.send("assign", "make", name="Friday", ask="test")
    day = r"\d+ \w+ 20\d\d"
    friday, tuesday, saved = rows_on_teach(teacher)
    assert re.fullmatch(f"Friday Test · 3 words · {day} · Handed in: 0 Link", friday)
    assert re.fullmatch(rf"Tuesday Practice · 3 words · {day} · 0 pupils \w{{6}}", tuesday)
    assert re.fullmatch(f"Comida Español · 3 words · {day}", saved)


def test_teach_groups_assignments_by_class_and_assign_offers_the_classes(server):
    teacher = Teacher(server)
    for week, class_name in enumerate(["10A", "7b", "", "7B", "7B", "7B"]):
        teacher.send("assign", "create", name=f"Week{week}", class_name=class_name)
    page = teacher.get("teach").text
    order = re.findall(r"<h3[^>]*>(.*?)<|<strong>(Week\d)|<summary>(\d) earlier", page)
    assert " ".join(map("".join, order)) == "7b Week5 Week4 Week3 1 Week1 10A Week0 No class Week2"
    assert re.findall("data-class-for[^>]*>(.*?)<", teacher.get("assign").text) == ["7b", "10A"]


def test_several_lists_of_one_language_are_ticked_together(server):
    teacher = Teacher(server)
    drinks = teacher.save("Bebidas", [Entry("agua", "water"), Entry("piña", "juice")])
    french = teacher.save("Boissons", [Entry("eau", "water")], "fr")
    others = Teacher(server, [Entry("vino")]).list
    page = teacher.get(f"assign?list={teacher.list}&also={drinks}&also={french}&also={others}")
    assert ticked(page) == ["piña", "jamón", "queso", "agua"]
    assert "Boissons</strong>" not in page.text
    assert "has changed" in teacher.send("assign", "make", also=french, word="eau").text
    teacher.send("assign", "make", also=drinks, word=["agua", "piña"])
    [made] = taught_by(teacher)
    assert (made.name, made.entries) == ("Comida + Bebidas", (FOOD[0], Entry("agua", "water")))


def test_a_shared_list_is_a_link_and_no_assignment_or_else_a_download(server):
    teacher = Teacher(server)
    page = teacher.get(f"share-list?list={teacher.list}").text
    shared = sharing.read(re.search('data-copy="[^#"]*/list#([^"]*)"', page)[1])
    assert (shared.name, shared.entries, shared.id) == ("Comida", tuple(FOOD), "")
    assert taught_by(teacher) == []
    long = teacher.save("Long", too_many_for_a_link())
    page = teacher.get(f"share-list?list={long}").text
    assert ("too long for a link" in page, f"list.csv?list={long}" in page) == (True, True)


def test_a_wrong_answer_is_accepted_for_all_who_wrote_it_and_for_the_list_and_undone(server):
    teacher, sent = Teacher(server), {"word": "piña", "attempt": "pina"}
    teacher.save("Other sense", [Entry("piña", "pine cone")])
    teacher.send("assign", "both", ask="test", class_name="7B")
    [test] = taught_by(teacher)
    with joined(server, test, "Ana") as session:
        play_out(session, {"piña": "pina"})
    with stored(server, id_of(Client(server))) as pupil:
        result = handed_in(pupil, sharing.for_pupils(test), "Ben", {"piña": "pina", "queso": "q"})
    teacher.post("hand-in", do="collect", pasted=result)
    results = f"results?set={test.code}"

    def marks():
        known = teacher.get(f"results.csv?set={test.code}").text.count(",known,")
        return known, rows_of(teacher.get("class?name=7B"))

    assert marks() == (3, ["Ana 2 67%", "Ben 1 33%"])
    assert 'aria-label="Accept: pina"' in teacher.get(results).text
    assert Client(server).post(results, do="accept", **sent).status == 403
    assert teacher.post(results, do="accept", word="gone", attempt="x").status == 400
    teacher.post(results, do="accept", **sent)
    assert marks() == (5, ["Ana 3 100%", "Ben 2 67%"])
    assert re.findall("in my list “(.*?)”", teacher.get(results).text) == ["Comida"]

    anothers = Teacher(server).list
    assert teacher.post(results, do="accept_in_list", list=anothers, **sent).status == 400
    page = followed(teacher, teacher.post(results, do="accept_in_list", list=teacher.list, **sent))
    assert ("now accepts “pina”" in page.text, "in my list" in page.text) == (True, False)
    teacher.post(results, do="undo_accept", **sent)
    assert marks() == (3, ["Ana 2 67%", "Ben 1 33%"])
    teacher.send("assign", "create")
    assert taught_by(teacher)[0].entries[0].accepted == ("pina",)


def test_a_date_is_the_readers_own():
    late_on_new_years_eve = 1798759800
    assert names.date(Translator("en"), late_on_new_years_eve, "UTC") == "31 December 2026"
    berlin = names.date(Translator("de"), late_on_new_years_eve, "Europe/Berlin")
    assert berlin == "1. Januar 2027"


def test_the_words_that_were_assigned_last_can_be_ticked_again(server):
    teacher = Teacher(server)
    teacher.send("assign", "make", word="piña")
    teacher.send("assign", "create", word="queso")
    page = teacher.get(f"print?list={teacher.list}").text
    assert re.findall(r'value="(\w+)" data-assigned', page) == ["queso"]


def test_play_starts_the_words_that_were_picked(server):
    teacher = Client(server)
    words = {"source": "starter", "lang": "fr", "clue_lang": "de", "category": "food"}
    assert teacher.post("teach", do="play", **words).headers["location"] == "./"
    with teacher.board() as board:
        shown = board.scene["board"]
    assert (shown["word"]["lang"], shown["clueLang"], shown["stage"]) == ("fr", "de", "letters")


@pytest.mark.parametrize("sheet", ["worksheet", "test"])
def test_only_the_key_has_the_answers(server, sheet):
    many = [*FOOD, *(Entry("pan" + "a" * n, "bread") for n in range(40))]  # drawn by a worker
    page = Teacher(server, many).send("print", "pages", sheet=sheet, name="Queso y más").text
    *versions, key = page.split('<section class="paper')[1:]
    assert len(versions) == 2
    for version in versions:
        assert html.escape("<b>ham</b>") in version
        assert not re.search("(?i)piña|jamón|queso", re.sub("<i></i>|<[^>]*>", _as_read, version))
    assert [key.count(f">{entry.text}<") for entry in FOOD] == [2, 2, 2]
    assert "ueso" not in re.search("<title>.*</title>", page)[0]


def test_a_sentence_has_a_gap_for_pupils_and_is_whole_for_whoever_reads_it_out(server):
    teacher = Teacher(server, [Entry("febrero", sentence="Nací en febrero."), *FOOD])
    *versions, key = teacher.send("print", "pages").text.split('<section class="paper')[1:]
    for version in versions:
        assert re.search("Nací en _+[.].*Listen", as_read(version))
        assert "febrero" not in version
    assert "Nací en febrero." in key
    assert "Nací en febrero." in teacher.send("print", "pages", sheet="study").text


def _as_read(tag):
    return "_" if tag[0] == "<i></i>" else ""


def test_words_go_from_teach_to_the_projector_and_to_paper(visit):
    page = visit("more")
    page.add_init_script(STAND_IN % json.dumps(voices("es-ES")))
    go(page, "teach?source=starter&lang=es")
    page.get_by_label("Category").select_option("colors")
    expect_text(page, "rojo · azul")
    page.get_by_role("link", name="Show").click()
    word, meaning = (page.locator(f"[data-side={side}]") for side in ("word", "meaning"))
    expect(word).to_have_text("rojo")
    page.get_by_role("radio", name="Word").check()
    expect(word).to_have_text("?")
    assert accessibility_faults(page) == []
    for key, shown in [("Space", "rojo"), ("ArrowRight", "?"), ("PageDown", "azul")]:
        page.keyboard.press(key)
        expect(word).to_have_text(shown)
    assert [text for text, _ in page.evaluate("said")] == ["rojo", "azul"]
    page.reload()
    expect(word).to_have_text("?")
    page.get_by_role("radio", name="Meaning").check()
    expect(word).to_have_text("azul")
    expect(meaning).to_have_text("?")
    expect(page.locator("[data-side=picture]")).to_be_hidden()
    click(page, "Choose the words")
    click(page, "Ten at random")
    expect_text(page, "1 / 10")
    page.reload()
    expect_text(page, "1 / 10")
    expect(meaning).to_have_text("?")

    go(page, "print?source=starter&lang=es&category=animals")
    click(page, "Tick none")
    for box in page.locator("[name=word]").all()[:2]:
        box.check()
    page.get_by_label("Worksheet", exact=True).check()
    click(page, "See the pages")
    assert accessibility_faults(page) == []
    assert pages(page) == 3
    page.get_by_label("Version A").uncheck()
    assert pages(page) == 2
    click(page, "Back")
    expect_text(page, "Words ticked: 2")
    click(page, "Ten at random")
    page.get_by_label("Test", exact=True).check()
    click(page, "See the pages")
    assert pages(page) == 3
    page.emulate_media(media="print")
    expect(page.locator("nav, button").filter(visible=True)).to_have_count(0)


@pytest.mark.parametrize("sheet", ["Study sheet", "Test"])
def test_each_table_is_one_whole_page_where_rows_could_be_cut(visit, sheet):
    page = visit("print?source=built-in&lang=de&category=phrases", size=(390, 664))
    click(page, "Tick all")
    page.get_by_label(sheet, exact=True).check()
    click(page, "See the pages")
    page.locator("tr").evaluate_all("rows => rows.forEach((r) => (r.style.breakInside = 'auto'))")
    tables = page.locator(".paper table").count()
    assert tables > page.locator(".paper").count()
    assert [pages(page, paper) for paper in ("A4", "Letter")] == [tables, tables]


def pages(page, paper="Letter"):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
