from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.importing.limits import ListError
from hangman.importing.lists import read_list
from hangman.importing.options import ListOptions
from hangman.words.entry import Entry

KVTML = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd">
<kvtml version="2.0"><information><title>Curso</title></information>
<identifiers><identifier id="0"><name>English</name><locale>en_US</locale></identifier>
<identifier id="1"><name>B</name><locale>es_MX</locale></identifier></identifiers><entries>
<entry id="0"><translation id="0"><text>child</text></translation>
<translation id="1"><text>niño</text><comment>Tiene pocos años</comment></translation></entry>
<entry id="1"><translation id="1"><text>pan</text></translation>
<translation id="0"><text>bread</text></translation></entry>
<entry id="2"><translation id="0"><text>lonely</text></translation></entry>
</entries><lessons><container><name>Todo</name>
<container><name>Gente</name><entry id="0"/></container></container></lessons></kvtml>"""


@pytest.mark.parametrize("encoding", ["UTF-8", "UTF-16", "ISO-8859-1"])
def test_the_games_language_is_the_word_and_lessons_are_categories(encoding):
    words = read_list(KVTML.replace("UTF-8", encoding).encode(encoding), "es")
    assert words.entries == [
        Entry("niño", "Tiene pocos años", "Gente"),
        Entry("pan", "bread", "Curso", clue_lang="en"),
    ]
    assert [(row.line, str(row.reason)) for row in words.skipped] == [(10, "The word is missing.")]


def test_in_the_other_language():
    entries = read_list(KVTML.encode(), "en").entries
    assert [entry[:2] for entry in entries] == [
        ("child", "niño"),
        ("bread", "pan"),
        ("lonely", None),
    ]


def test_columns_can_be_chosen():
    def second(**options):
        return read_list(KVTML.encode(), "es", ListOptions(**options)).entries[1]

    assert second(word_column=1) == Entry("bread", "pan", "Curso", clue_lang="es")
    assert second(clue_column="none", category_column=0) == Entry("pan")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<!DOCTYPE kvtml [<!ENTITY a "aaaa">]><kvtml>&a;</kvtml>', "entities"),
        ('<!DOCTYPE kvtml [<!ENTITY a SYSTEM "words.txt">]><kvtml>&a;</kvtml>', "entities"),
        ('<!DOCTYPE kvtml [<!ATTLIST entry id CDATA "a">]><kvtml/>', "entities"),
        (KVTML[:400], "damaged at line 6"),
        ("<kvtml><e><o>perro</o></e></kvtml>", "KVTML 1"),
        ('<kvtml version="2.0"/>', "no words"),
        ('<?xml version="1.0"?><Workbook/>', "XML, not a word list"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(ListError, match=cause):
        read_list(text.encode(), "es")


@given(st.sets(st.integers(0, KVTML.count("><")), max_size=4))
def test_missing_parts_raise_only_list_errors(dropped):
    parts = KVTML.split("><")
    text = "><".join(part for place, part in enumerate(parts) if place not in dropped)
    with suppress(ListError):
        assert read_list(text.encode(), "es").entries
