"""A class's page: what it shows, what can be done there, and by whom. No browser is needed."""

import csv
import html
import re

import pytest

from hangman.words.entry import Entry
from tests.support import play_out, write_rightly
from tests.ui.web.class_sets import (
    ZOO,
    as_read,
    followed,
    joined,
    make_set,
    once_of,
    rows_of,
    taught_by,
    ticked,
)
from tests.ui.web.harness import Client

BOOK = "class?name=7b"
SEA = [Entry("otter", "Floats"), Entry("seal", "Claps")]


class Term(Client):
    """The teacher of 7B. Its first assignment is long overdue, and its second is a test."""

    def __init__(self, server):
        super().__init__(server)
        first = make_set(server, self, ZOO, "3/10", class_name="7B", due="2020-01-06", ask="write")
        self.test = make_set(server, self, SEA, "Sea", class_name="7B", ask="test")
        self.sit(first, "Zoé", otter="oter", lion="<i>lyon")
        self.sit(first, "=Ben")
        self.sit(self.test, "zoe", otter="otta")
        self.sit(self.test, "Zoe")
        with joined(server, self.test, "Benny") as session:
            write_rightly(session)

    def sit(self, given, name, **attempts):
        with joined(self.server, given, name) as session:
            play_out(session, attempts)

    def page_of(self, name):
        link = re.search(f'href="./(class-pupil[^"]*)">{name}<', self.get(BOOK).text)
        return html.unescape(link[1])

    def key_of(self, name):
        return self.page_of(name).rpartition("=")[2]


@pytest.fixture
def teacher(server):
    return Term(server)


def test_it_shows_scores_second_tries_and_who_was_late_or_has_not_handed_in(teacher):
    page = teacher.get(BOOK)
    assert rows_of(page) == ["=Ben 2 Late – 100%", "Benny – …", "Zoé 0 Late 1 (2) 25%"]
    absent = re.findall(r'<span class="absent[^"]*" title="([^"]*)"', page.text)
    assert absent == ["Not handed in", "Not handed in", "Not finished"]
    assert as_read(re.search("(?s)<tfoot>.*</tfoot>", page.text)[0]).endswith("2 50% 1 50%")


def test_the_csv_has_a_row_for_each_pupil_and_nothing_that_excel_would_change(teacher):
    reply = teacher.get("class.csv?name=7B", Accept_Language="en-GB")
    assert reply.headers["content-disposition"].endswith("''7B.csv")
    headings, *rows = csv.reader(reply.body.decode("utf-8-sig").splitlines())
    assert re.fullmatch(r"3/10 \d{4}-\d\d-\d\d \(out of 2\)", headings[1])
    assert headings[3:] == ["Total", "Out of", "Percent", "Not handed in", "Late", "Notes"]
    assert rows == [
        ["'=Ben", "2", "", "2", "2", "100", "1", "1", "3/10: Late"],
        ["Benny", "", "", "0", "0", "", "2", "0", "Sea: Not finished"],
        ["Zoé", "0", "1", "1", "4", "25", "0", "1", "3/10: Late · Sea: Another try, with 2"],
    ]


def test_work_is_not_missing_before_it_is_due(teacher):
    make_set(teacher.server, teacher, ZOO, "Next", class_name="7B", due="2099-01-06")
    rows = csv.DictReader(teacher.get("class.csv?name=7B").text.splitlines())
    assert [row["Not handed in"] for row in rows] == ["1", "2", "0"]
    assert teacher.get(BOOK).text.count('title="Nothing yet"') == 3


def test_a_pupils_row_opens_the_words_that_they_keep_missing(teacher):
    page = teacher.get(teacher.page_of("Zoé")).text
    missed = as_read(re.search('(?s)<ol class="missed-words">.*?</ol>', page)[0])
    assert missed == "otter Missed: 2 of 2 Wrote: oter otta lion Missed: 1 of 1 Wrote: <i>lyon"
    results = re.findall(r'class="whole-row" href="./([^"]*)"', page)
    assert [teacher.get(html.unescape(each)).status for each in results] == [200] * 3


def test_two_names_are_merged_and_separated_and_a_pupil_is_removed(teacher):
    before = rows_of(teacher.get(BOOK))
    merged = teacher.post(teacher.page_of("Benny"), do="merge", into=teacher.key_of("=Ben"))
    assert rows_of(followed(teacher, merged))[:-1] == ["=Ben Benny 2 Late … 100%"]
    separated = teacher.post(teacher.page_of("=Ben"), do="separate")
    assert rows_of(followed(teacher, separated)) == before
    gone = teacher.page_of("Zoé")
    assert rows_of(followed(teacher, teacher.post(gone, do="remove"))) == before[:2]
    assert "no longer" in teacher.post(gone, do="remove").text
    assert "no longer" in teacher.post(teacher.page_of("Benny"), do="merge", into="").text


def test_revise_gives_the_words_that_were_shown_and_left_ticked_once(teacher):
    assert ticked(teacher.get(BOOK)) == ["lion"]  # otter is in a test that is still open
    assert "has changed" in teacher.post(BOOK, do="revise", word="otter").text
    assert "Tick at least one" in teacher.post(BOOK, do="revise").text
    teacher.post(teacher.page_of("Benny"), do="remove")  # or the word that he lacks would count
    teacher.post(f"results?set={teacher.test.code}", do="close")
    page = teacher.get(BOOK)
    assert ticked(page) == ["otter", "lion"]
    for _ in range(2):
        teacher.post(BOOK, do="revise", word="otter", due="2031-02-03", once=once_of(page))
    made, _, _ = taught_by(teacher)
    assert (made.name, made.class_name, made.due) == ("Revision", "7B", "2031-02-03")
    assert (made.entries, made.rules.ask) == ((SEA[0],), "write")


def test_only_its_teacher_reads_or_changes_a_class(teacher, server):
    before, zoe, into = rows_of(teacher.get(BOOK)), teacher.page_of("Zoé"), teacher.key_of("Benny")
    namesake = Client(server)
    make_set(server, namesake, SEA[1:], class_name="7B")
    for outsider in (Client(server), namesake):
        replies = [outsider.get(address) for address in (BOOK, "class.csv?name=7B", zoe)]
        replies += [outsider.post(zoe, do=do, into=into) for do in ("merge", "separate", "remove")]
        replies.append(outsider.post(BOOK, do="revise", word="lion"))
        assert {reply.status for reply in replies[2:]} == {400}
        assert not any(re.search("Zoé|Ben|lion", reply.text) for reply in replies)
    assert (rows_of(teacher.get(BOOK)), len(taught_by(teacher))) == (before, 2)
