"""The rules of editing a list."""

import asyncio
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman.engine.errors import HangmanError
from hangman.importing.lists import read_list
from hangman.importing.options import ListOptions
from hangman.lists import editor, own_lists, rows
from hangman.lists.own_lists import Row, State
from hangman.lists.rows import Cells
from hangman.players.settings import Defaults, Settings
from hangman.services import Player
from hangman.text.spreadsheet import list_csv
from hangman.text.translator import Translator
from hangman.ui.web.routes import list_editor
from hangman.words.accepted import accepted_answers
from hangman.words.entry import Entry
from hangman.work import work_here

SPANISH = "niño - child\nperro - dog\ncasa - house\nárbol - tree"


async def work(job, *arguments):
    """In this process, but with only what could travel to another."""
    job, arguments = pickle.loads(pickle.dumps((job, arguments)))
    return pickle.loads(pickle.dumps(job(*arguments)))


class Teacher:
    """An Editor whose methods are all called plainly."""

    def __init__(self, player):
        self.player = player

    def __getattr__(self, name):
        def call(*arguments, **named):
            result = getattr(editor.Editor(self.player, work, work_here, "en"), name)(
                *arguments, **named
            )
            return asyncio.run(result) if asyncio.iscoroutine(result) else result

        return call

    def paste(self, text):
        return self.bring("List", text.encode())

    def reload(self, draft):
        return self.open(draft.facts.id)

    def saved(self, draft):
        return own_lists.entries(self.player, own_lists.require(self.player, self.save(draft)))

    def words(self, draft):
        return [entry.text for entry in self.saved(draft)]


@pytest.fixture
def teacher(player):
    return Teacher(player)


def stored(player):
    """How many lists and drafts there are, and how many files."""
    query = "SELECT (SELECT count(*) FROM lists), count(*) FROM list_files"
    return player.db.read(lambda db: db.execute(query).fetchone())


def otters(count):
    return "\n".join(f"otter{n}" for n in range(count))


def test_rows_are_unticked_brought_back_corrected_and_added(teacher):
    draft = teacher.add_row(teacher.add_row(teacher.paste("Vocabulary\ncat\ndgo\nowl\n1984")))
    assert {state.value: draft.count(state) for state in State} == {
        "ready": 3,
        "blank": 2,
        "faulty": 0,
        "left-out": 1,
        "unticked": 1,
    }
    sent = {
        0: Cells(True, "Vocabulary"),
        1: Cells(False, "cat"),
        2: Cells(True, " dog (m) ", "Barks"),
    }
    draft = teacher.correct(draft, 0, {**sent, 5: Cells(True, "eel", "", "Fish")})
    assert teacher.reload(draft) == draft
    assert [rows.cells_of(Row(entry))[1:4] for entry in teacher.saved(draft)] == [
        ("Vocabulary", "", ""),
        ("dog (m)", "Barks", ""),
        ("owl", "", ""),
        ("eel", "", "Fish"),
    ]


def test_a_repeat_names_no_line_since_blank_lines_are_not_rows(teacher):
    draft = teacher.paste("cat\n\nowl\nowl")
    assert str(draft.page(0)[2].remark) == "This word is in the list already."


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (Cells(True, "42"), "at least one letter"),
        (Cells(True, "", "A clue"), "word is missing"),
        (Cells(True, "x" * 81), "80 characters"),
        (Cells(True, "кошка"), "another script"),
        (Cells(True, "otter3"), "in the list already"),
    ],
)
def test_a_row_that_cannot_be_played_is_marked_and_stops_the_save(teacher, cells, cause):
    draft = teacher.paste(otters(60))
    with pytest.raises(HangmanError, match="marked rows"):
        teacher.save(teacher.correct(draft, 1, {2: cells}))
    draft = teacher.reload(draft)
    assert draft.next_page_with(State.FAULTY, after=1) == 1
    row = draft.page(1)[2]
    assert (rows.cells_of(row), cause in str(row.remark)) == (cells, True)
    assert len(teacher.saved(teacher.untick_faulty(draft))) == 59


def test_a_repeat_is_saved_once_its_twin_on_another_page_is_corrected(teacher):
    draft = teacher.correct(teacher.paste(otters(60)), 1, {2: Cells(True, "otter3")})
    with pytest.raises(HangmanError, match="marked rows"):
        teacher.save(draft)
    words = teacher.words(teacher.correct(teacher.reload(draft), 0, {3: Cells(True, "eel")}))
    assert (len(words), words[3], words[52]) == (60, "eel", "otter3")


@pytest.mark.parametrize(("other", "faulty"), [("sie", 0), ("SIE", 1)])
def test_a_capital_tells_words_apart_in_a_list_that_has_lower_case(other, faulty):
    marked = rows.with_repeats_marked([Row(Entry("Sie")), Row(Entry(other))])
    assert sum(row.state is State.FAULTY for row in marked) == faulty


def test_added_answers_stay_with_a_corrected_word_but_not_with_its_clue():
    row = Row(Entry("sofá", "couch", accepted=("diván",)))
    assert rows.edited(row, Cells(True, "el sofá", "sofa"), "es").entry.accepted == ("diván",)
    assert rows.edited(row, Cells(True, "couch", "sofá"), "es").entry.accepted == ()
    assert rows.swapped(row, "es").entry.accepted == ()


def test_a_list_needs_a_word(teacher):
    with pytest.raises(HangmanError, match="at least one word"):
        teacher.save(teacher.correct(teacher.paste("cat"), 0, {0: Cells(False, "cat")}))


def test_a_row_is_added_after_a_full_page_up_to_the_limit(teacher, monkeypatch):
    monkeypatch.setattr(editor, "MOST_ENTRIES", 51)
    draft = teacher.add_row(teacher.paste(otters(50)))
    with pytest.raises(HangmanError, match="too long"):
        teacher.add_row(draft)
    assert teacher.words(teacher.correct(draft, 1, {0: Cells(True, "eel")}))[-1] == "eel"


def test_the_language_is_proposed_and_changing_it_keeps_corrections(teacher):
    draft = teacher.paste(SPANISH)
    assert draft.facts.lang == "es"
    draft = teacher.set_language(teacher.correct(draft, 0, {1: Cells(True, "gato")}), "ru")
    assert (draft.facts.lang, draft.count(State.FAULTY)) == ("ru", 4)
    assert teacher.words(teacher.set_language(draft, "pt")) == ["niño", "gato", "casa", "árbol"]


def test_a_language_that_the_file_cannot_be_read_in_marks_its_rows(teacher):
    draft = teacher.set_language(teacher.paste("niño\nárbol"), "ru")
    assert (draft.facts.lang, draft.count(State.FAULTY)) == ("ru", 2)


@pytest.mark.parametrize("second_clue", ["dog", "hound"])
def test_a_swap_takes_the_language_along_and_keeps_corrections(teacher, second_clue):
    draft = teacher.correct(teacher.paste(SPANISH), 0, {1: Cells(True, "perro", second_clue)})
    draft = teacher.reload(teacher.swap(draft))
    assert (draft.facts.lang, draft.reading.roles[:2]) == ("en", (2, 1))
    second = teacher.saved(draft)[1]
    assert (second.text, second.clue, second.clue_lang) == (second_clue, "perro", "es")


def test_a_column_that_is_picked_displaces_an_earlier_pick(teacher):
    draft = teacher.read_again(teacher.paste(SPANISH), ListOptions(word_column=1, clue_column=2))
    wanted = list_editor.in_use(draft.reading)._replace(word_column=2)
    assert list_editor.changed_to(draft.reading, wanted) == ListOptions(word_column=2)


def test_a_picked_reading_can_be_taken_back(teacher):
    draft = teacher.reload(teacher.paste("because\tfriend\npeople\tenough\nschool\tlaugh"))
    as_pairs, as_words, _ = draft.reading.choices
    draft = teacher.reload(teacher.read_again(draft, as_words.options))
    assert (draft.facts.size, len(draft.reading.choices)) == (6, 3)
    assert teacher.words(teacher.read_again(draft, as_pairs.options))[:2] == ["because", "people"]


@pytest.mark.parametrize(
    ("content", "cause"), [(b"\x89PNG and more", "is a picture"), (b"word,clue", "only a header")]
)
def test_a_file_that_cannot_be_read_is_not_kept(teacher, player, content, cause):
    with pytest.raises(HangmanError, match=cause):
        teacher.bring("List", content)
    assert stored(player) == (0, 0)


def test_a_saved_list_changes_only_when_its_draft_is_saved(teacher, player):
    whole = Entry("gato", "cat", "Pets", article="el", picture="🐈", clue_lang="en")
    list_id = own_lists.save(player, "Pets", "en", [whole, Entry("pero", None, "Typos")])
    Settings(player, Defaults()).choose("normal", source=list_id, category="Typos")
    teacher.correct(teacher.open(list_id), 0, {1: Cells(True, "pero", "", "Typos")})
    assert teacher.drafts() == []
    teacher.correct(teacher.open(list_id), 0, {1: Cells(True, "perro")}, "Mascotas")
    assert own_lists.entries(player, own_lists.require(player, list_id))[1].text == "pero"
    assert teacher.saved(teacher.set_language(teacher.open(list_id), "es")) == [
        whole,
        Entry("perro"),
    ]
    assert [saved[:4] for saved in own_lists.saved_lists(player)] == [
        (list_id, "Mascotas", "es", 2)
    ]
    chosen = Settings(player, Defaults()).source("normal")
    assert (chosen.lang, chosen.category, stored(player)) == ("es", None, (1, 0))


def test_discarding_keeps_the_saved_list_and_deleting_takes_the_draft_too(teacher, player):
    list_id = teacher.save(teacher.paste("cat"))
    teacher.add_row(teacher.open(list_id))
    teacher.discard(list_id)
    assert teacher.open(list_id).page(0) == [Row(Entry("cat"))]
    teacher.add_row(teacher.open(list_id))
    own_lists.delete(player, list_id)
    assert stored(player) == (0, 0)


def test_a_draft_that_changed_meanwhile_is_not_overwritten_or_saved(teacher, player):
    old = teacher.paste("cat\ndog")
    new = teacher.correct(old, 0, {0: Cells(True, "lynx")})
    for late in (teacher.add_row, teacher.untick_faulty, teacher.save):
        with pytest.raises(HangmanError, match="another window"):
            late(old)
    assert teacher.words(new) == ["lynx", "dog"]
    with pytest.raises(HangmanError, match="another window"):
        teacher.save(new)
    assert stored(player) == (1, 0)


def test_a_form_is_out_of_date_only_once_rows_have_moved(teacher):
    draft = teacher.paste("cat\ndog")
    saved = teacher.open(teacher.save(teacher.correct(draft, 0, {0: Cells(True, "lynx")})))
    shorter = teacher.open(teacher.save(teacher.correct(saved, 0, {0: Cells(False, "lynx")})))
    assert draft.facts.layout == saved.facts.layout != shorter.facts.layout


def test_no_draft_or_list_gives_way_to_another(teacher, player):
    corrected = [
        teacher.correct(teacher.paste("cat"), 0, {0: Cells(True, "lynx")}) for _ in "123456"
    ]
    for _ in range(51):
        own_lists.save(player, "List", "en", [Entry("owl")])
    assert teacher.drafts() == [draft.facts for draft in reversed(corrected)]
    assert len(own_lists.saved_lists(player)) == 51


def test_a_draft_expires_a_week_after_its_last_change(teacher, player, clock):
    list_id, forgotten = teacher.save(teacher.paste("cat")), teacher.paste("moonstone")
    teacher.add_row(teacher.open(list_id))
    clock.now += editor.DAYS_KEPT * 24 * 3600
    with pytest.raises(HangmanError, match="expired"):
        teacher.reload(forgotten)
    assert (teacher.drafts(), len(teacher.open(list_id).lines)) == ([], 1)
    Teacher(Player(player.services, "another")).paste("owl")
    assert stored(player) == (2, 1)


def test_a_stranger_reaches_no_draft(teacher, player):
    draft, stranger = teacher.paste("moonstone"), Teacher(Player(player.services, "stranger"))
    assert stranger.drafts() == []
    for attempt in (stranger.reload, stranger.add_row, stranger.save):
        with pytest.raises(HangmanError, match="no longer here"):
            attempt(draft)
    stranger.discard(draft.facts.id)
    assert teacher.reload(draft) == draft


def test_the_latest_rename_wins(teacher, player):
    list_id = teacher.save(teacher.paste(SPANISH))
    teacher.correct(teacher.open(list_id), 0, {0: Cells(True, "niña", "girl")})
    own_lists.rename(player, list_id, "Unit 2")
    teacher.save(teacher.open(list_id))
    assert own_lists.require(player, list_id).name == "Unit 2"
    teacher.save(teacher.correct(teacher.open(list_id), 0, {}, "Unit 3"))
    assert own_lists.require(player, list_id).name == "Unit 3"


TEXT = st.text("abñÉ =+-@,;'\"<>()*/.1#\t\n\\\u2028", max_size=12)


@settings(max_examples=50)
@given(st.lists(st.builds(Cells, st.booleans(), TEXT, TEXT, TEXT), max_size=5))
def test_rows_are_stored_as_they_were_typed(typed):
    page = rows.with_repeats_marked(rows.edited(rows.BLANK, cells, "es") for cells in typed)
    assert [own_lists.from_line(own_lists.to_line(row)) for row in page] == page
    assert [rows.edited(row, rows.cells_of(row), "es") for row in page] == page


@given(st.binary(max_size=9), st.integers(0, 60))
def test_any_line_gives_a_row(noise, place):
    line = own_lists.to_line(Row(Entry("owl", "Hoots"), State.LEFT_OUT, own_lists.GONE))
    row = own_lists.from_line(line[:place] + noise + line[place + len(noise) :])
    assert isinstance(row.entry.text, str)


@pytest.mark.parametrize("separator", ",;")
def test_a_download_is_safe_in_a_spreadsheet_and_reads_back_the_same(separator):
    typed = [
        ("=SUM(A1)", "+1, -2; @home", "-ing"),
        ("ballena (f)", 'a "big" one', "Sea"),
        ("1 de mayo", "", ""),
        ("Animals:", "<b>", ""),
        ("word", "clue", "Sea"),
        ("sí, por favor", "yes; please", ""),
    ]
    entries = [rows.edited(rows.BLANK, Cells(True, *cells), "es").entry for cells in typed]
    content = list_csv(entries, Translator("en"), separator)
    assert b"\n'=SUM" in content
    read = read_list(content, "es").entries
    assert [(e.text, rows.cells_of(Row(e))) for e in read] == [
        (e.text, rows.cells_of(Row(e))) for e in entries
    ]


def test_accepted_answers_are_shown_changed_and_kept_through_a_correction(teacher):
    draft = teacher.set_language(teacher.paste("word\tclue\nbig / large\tnot small"), "en")
    [place] = [n for n, row in enumerate(draft.page(0)) if row.is_ticked]
    assert accepted_answers(draft.page(0)[place].entry, "en") == ("big", "large")
    typed = rows.with_answers_typed(
        Cells(True, "big / large / vast", "not small"), "large", "huge;"
    )
    draft = teacher.correct(draft, 0, {place: typed})
    assert accepted_answers(draft.page(0)[place].entry, "en") == ("big", "vast", "huge")
    download = list_csv(teacher.saved(draft), Translator("en"), ",")
    assert "huge" in accepted_answers(read_list(download, "en").entries[0], "en")


def test_typed_answers_are_read_as_a_word_is_and_a_shown_one_is_removed_alone():
    def typing(row, before, typed):
        return rows.edited(row, rows.with_answers_typed(rows.cells_of(row), before, typed), "es")

    row = typing(Row(Entry("alto")), "", "grande, enorme; largo/a")
    assert row.entry.accepted == ("grande", "enorme", "largo", "larga")
    assert typing(row, "grande, enorme; largo/a", "grande; largo/a").entry.accepted == (
        *("largo", "larga", "grande"),
    )
    assert typing(row, "largo; larga", "larga").entry.accepted == ("grande", "enorme", "larga")


def test_one_switch_turns_a_lists_capitals_off_and_on(teacher, player):
    list_id = own_lists.save(player, "Words", "en", [Entry("February"), Entry("friend")])
    assert teacher.open(list_id).has_lower_case
    for is_on in (False, True):
        draft = teacher.switch_capitals(teacher.open(list_id), is_on=is_on)
        assert (draft.capitals_are_on, teacher.saved(draft)[0].capitals) == (is_on, is_on)


def test_a_sentence_is_edited_and_outlasts_a_swap_and_a_download(teacher):
    draft = teacher.paste("their\nfriend")
    typed = Cells(True, "friend", sentence="My friend, Al, is here.")
    too_long = teacher.correct(draft, 0, {1: typed._replace(sentence="a " * 151)})
    assert too_long.count(State.FAULTY) == 1
    entries = teacher.saved(teacher.correct(too_long, 0, {1: typed}))
    assert entries == [Entry("their"), Entry("friend", sentence=typed.sentence)]
    assert list(read_list(list_csv(entries, Translator("en"), ","), "en").entries) == entries
    swapped = rows.swapped(Row(Entry("amigo", "friend", sentence=typed.sentence)), None)
    assert (swapped.entry.text, swapped.entry.sentence) == ("friend", typed.sentence)
