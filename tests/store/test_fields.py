"""A row's annotations are the one statement of what it may hold."""

import json
from contextlib import closing, suppress
from typing import Annotated, NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.store import files
from hangman.store.fields import Table, Time, between, from_json, from_plain, to_json
from hangman.store.rounds import Round
from hangman.words.entry import Entry


class Paper(NamedTuple):
    score: Annotated[int, between(0, 10)]
    words: tuple[Entry, ...] = ()
    marked_at: Time | None = None
    is_late: bool = False

    @property
    def is_sound(self):
        return self.marked_at is not None or not self.is_late


PAPERS = Table("papers", Paper)
LATE = Paper(7, (Entry("otter", "Floats"),), 5.0, True)


@pytest.fixture
def db():
    with closing(files.connect(":memory:")) as db:
        db.execute("CREATE TABLE papers (score, words, marked_at, is_late)")
        yield db


def test_a_value_is_stored_by_name_so_fields_can_come_and_go():
    assert from_json(Paper, to_json(LATE)) == LATE
    assert json.loads(to_json(Paper(1))) == {"score": 1}
    assert from_plain(Paper, {"score": 1, "withdrawn": 2}) == Paper(1)


@pytest.mark.parametrize(
    "wrong", ["score = 11", "score = '7'", "words = '[{}]'", "words = '['", "marked_at = NULL"]
)
def test_a_row_that_its_description_does_not_allow_is_passed_over_and_counted(db, wrong):
    for _ in range(2):
        PAPERS.add(db, LATE)
    db.execute(f"UPDATE papers SET {wrong} WHERE rowid = 1")
    assert (PAPERS.select(db, "1"), db.unreadable) == ([LATE], {"papers": 1})
    assert PAPERS.find(db, "1 ORDER BY rowid") == LATE
    PAPERS.delete_unreadable(db)
    assert db.execute("SELECT rowid FROM papers").fetchall() == [(2,)]


ROUND = json.loads(to_json(Round("", "", "a", "normal", "en", "loose", 6, Entry("otter"), 0)))
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("text"), inner),
    max_leaves=3,
)


@given(st.sampled_from(Round._fields), ANY_JSON)
def test_any_value_in_a_round_is_refused_or_kept_as_it_is(field, value):
    with suppress(ValueError):
        read = from_plain(Round, ROUND | {field: value})
        assert json.loads(to_json(getattr(read, field))) == value
