import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.importing.limits import ListError
from hangman.importing.lists import read_list
from hangman.importing.options import ListOptions
from hangman.words.entry import Entry


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        (
            '#separator:Semicolon\n#html:true\nperro;"a<br>dog &amp; pet"',
            Entry("perro", "a dog & pet"),
        ),
        ("#separator:tab\n#guid column:1\nx1;perro;dog\nx1;perro;dog", Entry("perro", "dog")),
        ("#separator:tab\nde nada", Entry("de nada")),
        ("#separator:|\nperro|dog", Entry("perro", "dog")),
        ("#html:false\nperro[sound:p.mp3]\t<b>dog</b> &amp;", Entry("perro", "<b>dog</b> &amp;")),
        ("#html:true\nmenor\t1 < 2 and 3 > 2", Entry("menor", "1 < 2 and 3 > 2")),
        ("#html:true\n<style>b {}</style>pe<b>rr</b>o\t<img src='a.png'>", Entry("perro")),
        (
            "#deck column:1\n#tags column:4\nSpanish::Pets\tperro\tdog\tnoun",
            Entry("perro", "dog", "Pets"),
        ),
        ("#deck:Pets\n#tags:a b\nperro\tdog", Entry("perro", "dog", "Pets")),
        ("#tags column:3\nperro\t\tnoun", Entry("perro")),
        ("#separator:comma\n#columns:English,Spanish\ndog,perro", Entry("perro", "dog")),
        ("#guid column:1\n#columns:id\tFront\tBack\nx#1\tperro\tdog", Entry("perro", "dog")),
        ("#columns:Cara\tCruz\nperro\tdog", Entry("perro", "dog")),
        (
            "#html:true\nel {{c1::perro::animal}} {{c2::la{{c3::dra}}}}\tx",
            Entry("el perro ladra", "x"),
        ),
        ('#separator:tab\nperro\t"a dog\n#1 pet"', Entry("perro", "a dog #1 pet")),
        ("<b>perro</b> [sound:p.mp3]\tdog", Entry("perro", "dog")),
        ("# my words\nperro\t<b>dog</b>", Entry("perro", "<b>dog</b>")),
    ],
)
def test_export(text, entry):
    assert [found[:3] for found in read_list(text.encode(), "es").entries] == [entry[:3]]


def test_lines_and_columns_are_numbered_as_in_the_file():
    data = b"#html:true\n#notetype column:1\nBasic\tdog\tperro\nBasic\tphoto\t<img src=a>\n"
    words = read_list(data, "es", ListOptions(word_column=3))
    assert words.entries == [Entry("perro", "dog")]
    assert [row.line for row in words.skipped] == [4]


@pytest.mark.parametrize("number", ["x", "999999999"])
def test_a_bad_column_setting_is_named(number):
    with pytest.raises(ListError, match="#tags column"):
        read_list(f"#tags column:{number}\nperro\tdog".encode(), "es")


@given(st.lists(st.sampled_from(["<b>", "</b>", "<div>", "&nbsp;", "[sound:a.mp3]", "<!-- x -->"])))
def test_formatting_around_a_word_never_shows(pieces):
    markup = "".join(pieces)
    data = f"#html:true\n{markup}perro{markup}\tdog".encode()
    assert read_list(data, "es").entries == [Entry("perro", "dog")]
