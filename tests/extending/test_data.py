"""A language, a rule and a field of an entry are added with no other change to the code."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hangman
from tests.ui.web.harness import Client, Server


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of the game, which the processes that a test starts run."""
    copy = shutil.copytree(Path(hangman.__file__).parent, tmp_path / "copy" / "hangman")
    monkeypatch.setenv("PYTHONPATH", f"{copy.parent}{os.pathsep}{Path(__file__).parents[2]}")
    return copy


def add_after(file, line, added):
    text = file.read_text("utf-8")
    assert text.count(line) == 1
    file.write_text(text.replace(line, f"{line}\n{added}"), "utf-8")


def test_a_new_rule_and_a_new_number_of_an_entry_travel_everywhere(package):
    add_after(
        package / "words" / "entry.py", "    capitals: bool | None = None", "    points: int = 0"
    )
    rules = package / "values.py"
    add_after(rules, "    ask: str = LETTERS", "    seconds: int = 0")
    add_after(rules, '    "ask": ASKS,', '    "seconds": (0, 30),')
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("journeys.py")], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    points, seconds = json.loads(done.stdout)
    assert points == dict.fromkeys(points, 7)
    assert seconds == dict.fromkeys(seconds, 30)


def test_a_column_of_the_starter_is_a_language_as_far_as_the_pages_buttons(tmp_path, package):
    table = package / "data" / "starter.tsv"
    header, greeting, *others = table.read_text("utf-8").splitlines()
    lines = [f"{header}\tnl", f"{greeting}\thoi", *(f"{row}\tde hond" for row in others)]
    table.write_text("\n".join(lines), "utf-8")

    with Server(tmp_path / "home") as site:
        visitor = Client(site)
        page = visitor.get("learn", Accept_Language="es").text
        assert ("Estoy aprendiendo neerlandés" in page, ">Hoi<" in page) == (True, True)
        visitor.post("languages", do="topic", lang="nl", topic="animals")
        with visitor.board() as board:
            word = board.guess("hond")["board"]["word"]
    assert (word["lang"], word["article"], word["status"]) == ("nl", "de", "won")
