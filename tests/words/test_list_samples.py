"""Small files as people save them, each with its right result in samples/expected.json."""

import json
from pathlib import Path

import pytest

from hangman.words.lists import ListError, ListOptions, read_file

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
    assert [list(entry) for entry in words.entries] == EXPECTED[name]["entries"]
    assert len(words.skipped) == EXPECTED[name]["skipped"]


@pytest.mark.parametrize("name", [name for name in EXPECTED if "error" in EXPECTED[name]])
def test_sample_is_refused_with_its_name_and_cause(name):
    with pytest.raises(ListError, match=f"{name}.*{CAUSES[EXPECTED[name]['error']]}"):
        read(name)
