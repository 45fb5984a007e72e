"""Small files as people save them, each with its right result in samples/expected.json."""

import json
from pathlib import Path

import pytest

from hangman.importing.limits import ListError
from hangman.importing.lists import read_file, read_list
from hangman.importing.options import ListOptions

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
CAUSES = {
    "the file holds no words": "holds no words",
    "the file is not text or a workbook": "not text or a workbook",
    "the workbook is damaged": "workbook is damaged",
}


def read(name):
    args = EXPECTED[name]["args"]
    pairs = zip(args[::2], args[1::2], strict=True)
    options = {flag.removeprefix("--").replace("-", "_"): value for flag, value in pairs}
    return read_file(SAMPLES / name, options.pop("lang"), ListOptions(**options))


@pytest.mark.parametrize("name", [name for name in EXPECTED if "entries" in EXPECTED[name]])
def test_sample_gives_its_entries(name):
    words = read(name)
    assert [list(entry[:3]) for entry in words.entries] == EXPECTED[name]["entries"]
    assert len(words.skipped) == EXPECTED[name]["skipped"]


@pytest.mark.parametrize("name", [name for name in EXPECTED if "error" in EXPECTED[name]])
def test_sample_is_refused_with_its_name_and_cause(name):
    with pytest.raises(ListError, match=f"{name}.*{CAUSES[EXPECTED[name]['error']]}"):
        read(name)


KINDS = json.loads((SAMPLES / "kinds" / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_of_real_list(name):
    expected = KINDS[name]
    entries = read_file(SAMPLES / "kinds" / name, expected["lang"]).entries
    assert [entry.text for entry in entries] == expected["texts"]
    if expected["clues"]:
        assert [entry.clue for entry in entries] == expected["clues"]


@pytest.mark.parametrize("name", sorted(KINDS.keys() - {"reversed.txt"}))
def test_each_lists_language_is_proposed(name):
    data = (SAMPLES / "kinds" / name).read_bytes()
    assert read_list(data, None, ui_lang="it").lang == KINDS[name]["lang"]


MISREAD = json.loads((SAMPLES / "misread" / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", MISREAD)
def test_each_kind_that_is_easily_misread(name):
    expected = MISREAD[name]
    words = read_file(SAMPLES / "misread" / name, expected["lang"])
    assert ([entry.text for entry in words.entries], words.doubts) == (expected["texts"], [])
    for entry, clue in zip(words.entries, expected["clues"] or (), strict=False):
        assert entry.clue.startswith(clue)


EVIDENCE = json.loads((SAMPLES / "evidence" / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EVIDENCE)
def test_each_kind_that_only_its_cells_explain(name):
    expected = EVIDENCE[name]
    words = read_file(SAMPLES / "evidence" / name, expected["lang"])
    assert [entry.text for entry in words.entries] == expected["texts"]
    for entry, clue in zip(words.entries, expected["clues"] or (), strict=False):
        assert entry.clue.startswith(clue)
    categories = expected.get("categories") or [None] * len(words.entries)
    assert [entry.category for entry in words.entries] == categories
    # French words were given as English.
    assert len(words.doubts) == (name == "one-foreign-column.txt")
