import argparse
import io
import json
import socket
import subprocess
import sys
import time
from gettext import gettext

import pytest

from hangman.classroom import assignments
from hangman.cli import parser
from hangman.values import Rules
from hangman.words.entry import Entry
from tests.support import HANGMAN, SAMPLES, WRONG, give, hangman, join, lose


def as_json(*arguments):
    return json.loads(hangman(*arguments, "--json").stdout)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["classic", "--lives", "13"], "from 1 to 12"),
        (["classic", "--lives", "0", "--lang", "es"], "del 1 al 12"),
        (["--lang", "xx"], "Unknown language"),
        (["stats", "--lang", "xx"], "Unknown language"),
        (["--lang", ""], "Unknown language"),
        (["challenge", "--lang", "zh"], "cannot be played"),
        (["--lang", "pl"], "--words"),
        (["--lang", "pl", "--mode", "daily"], "no built-in words"),
        (["words", "list", "--lang", "pl"], "--words"),
        (["solve", "--lang", "pl"], "knows no words"),
        (["--ui-lang", "pl"], "invalid choice"),
        (["--accents", "some"], "invalid choice"),
        (["--starter", "--lang", "pl"], "do not come in"),
        (["--starter", "--level", "easy"], "takes no --words or --level"),
        (["--starter", "--clue-lang", "pl"], "invalid choice"),
        (["data", "prune", "--older-than=-1"], "whole number of days"),
        (["--ui-lang=es", "--nope"], "argumentos desconocidos"),
        (["classic", "--words", "missing.txt"], "does not exist"),
        (["web", "--words", SAMPLES / "empty.txt"], "holds no words"),
        (["classic", "--words", SAMPLES], "folder"),
        (["classic", "--words", SAMPLES / "numbered.txt", "--category", "x"], "no categories"),
        (["classic", "--category", "\x1b[31mdragons"], "animals"),
        (["words", "list", "--category", "dragones", "--lang", "es"], "Animales (animals)"),
        (["words", "check", SAMPLES / "cut-short.xlsx"], "damaged"),
        (["words"], "required"),
        (["classic", "--code", "H1ABC"], "incomplete or mistyped"),
        (["web", "--code", "nope"], "incomplete or mistyped"),
        (["web", "--port", "70000"], "from 1 to 65535"),
        (["web", "--public-url", "school.example"], "must look like"),
        (["challenge"], "at least one letter"),
        (["solve", "_a_", "--missed", "a"], "both in the pattern and missed"),
        (["solve", "--json"], "need a pattern"),
        (["class", "create"], "--words or --category"),
        (["class", "results", "NOPE"], "no class set"),
        (["data", "erase"], "Nothing was erased"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["hangman", *map(str, arguments)])
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(argparse, "_", gettext)  # so that its language is put back afterwards
    with pytest.raises(SystemExit, match=r"^2$"):
        sys.exit(parser.run())
    errors = capsys.readouterr().err
    assert cause in errors
    assert "\x1b" not in errors


def test_a_busy_port_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in hangman("web", "--port", port, status=2).stderr


@pytest.mark.parametrize(
    ("setting", "greeting"),
    [
        ("es_MX.UTF-8", "Vamos"),
        ("et_EE", "Welcome"),
        ("zh_CN", "Welcome"),
        ("Spanish_Mexico.1252", "Vamos"),
    ],
)
def test_the_language_is_the_systems_else_english(monkeypatch, setting, greeting):
    monkeypatch.setenv("LANG", setting)
    assert greeting in hangman().stdout


def test_help_is_translated():
    assert hangman("classic", "--lang", "es", "--help").stdout.startswith("uso: hangman classic")


def test_words_list():
    hard = as_json("words", "list", "--lang", "es", "--category", "Música", "--level", "hard")
    assert {tuple(entry) for entry in hard} == {("text", "clue", "category", "level")}
    assert {(entry["category"], entry["level"]) for entry in hard} == {("music", "hard")}
    total = len(as_json("words", "list"))
    assert hangman("words", "list").stdout.endswith(f"{total:,} words\n")


def test_words_check_as_json_and_as_a_preview(word_file):
    words = word_file("x;child;niño", "y;year;2024")
    arguments = ["words", "check", words, "--word-column", "3", "--clue-column", "2"]
    read = as_json(*arguments)
    assert read["entries"] == [{"text": "niño", "clue": "child", "category": None}]
    assert [(row["line"], "letter" in row["reason"]) for row in read["skipped"]] == [(2, True)]
    preview = hangman(*arguments).stdout
    assert "Word  Clue\n----  -----\nniño  child\n" in preview
    assert all(note in preview for note in ["Line 2", *read["notes"]])


def test_a_game_says_that_rows_were_skipped():
    done = hangman("classic", "--words", SAMPLES / "unplayable-rows.txt")
    assert "3 rows of the list were skipped" in done.stderr


def test_a_doubt_is_in_the_check_with_its_remedy_and_in_one_line_of_a_game(word_file):
    words = word_file("because\tfriend", "people\tenough", "school\tlaugh")
    [doubt] = as_json("words", "check", words)["doubts"]
    assert "--word-column all: because, friend, people" in hangman("words", "check", words).stdout
    [line] = hangman("classic", "--words", words).stderr.splitlines()
    assert doubt in line
    read = as_json("words", "check", words, "--word-column", "all")
    assert (len(read["entries"]), read["doubts"]) == (6, [])


def test_stats_export_and_erase(word_file):
    assert "No rounds yet" in hangman("stats").stdout
    hangman(
        "classic",
        "--words",
        word_file("word,category", "otter,@home"),
        typed=[*WRONG[:8], "y", "otter"],
    )
    record = as_json("stats")
    assert [record[name] for name in ("played", "won", "streak", "best_streak")] == [2, 1, 1, 1]
    assert record["categories"] == [{"category": "@home", "played": 2, "won": 1}]
    assert {"en", "es"} <= record["daily_streaks"].keys()
    assert f"otter  {'█' * 24}  1" in hangman("stats").stdout
    assert len(json.loads(hangman("data", "export").stdout)["rounds"]) == 2
    hangman("data", "erase", typed=["y"])
    assert as_json("stats")["played"] == 0


@pytest.mark.parametrize("link", ["", "https://school.example/?code="])
def test_a_challenge_plays_on_another_installation(tmp_path, monkeypatch, link):
    [code] = hangman("challenge", "--lang", "es", "--clue", "Ave", typed=["ñandú"]).stdout.split()
    monkeypatch.setenv("HANGMAN_HOME", str(tmp_path / "elsewhere"))
    shown = hangman("classic", "--code", link + code, typed=["n", "?", "ñandu"]).stdout
    assert all(part in shown for part in ("_ _ N _ _", "Clue: Ave", "You won"))


def test_solve_answers_a_position_typed_without_accents():
    answer = as_json("solve", "te_e_o_o", "--missed", "z", "--lang", "es")
    assert "teléfono" in answer["words"]
    assert answer["letter"] in set("".join(answer["words"]).upper()) - set("TEO")
    assert as_json("solve", "otter") == {"letter": None, "count": 1, "words": ["otter"]}
    assert "the spelling points to" in hangman("solve", "qqq__").stdout


def test_a_class_set_from_start_to_end(player, word_file):
    made = hangman("class", "create", "--words", word_file("niño"), "--lang", "es", "--lives", "2")
    [code] = made.stdout.split()
    assert f"/?class={code}" in made.stderr
    word_file("the set keeps its own copy")
    session = join(player._replace(id="pupil"), player.db.read(assignments.by_code, code), "=Iñaki")
    lose(session)
    assert session.scene.theme == "snowman"
    csv = hangman("class", "results", code).stdout
    assert csv.startswith(
        "\ufeffPupil,Word,Result,Misses,Hints,Finished,Mark,Attempt\n'=Iñaki,niño,lost,2,0,"
    )
    [listed] = as_json("class", "list")
    assert [listed[name] for name in ("code", "lang", "words", "pupils")] == [code, "es", 1, 1]
    assert code in hangman("class", "list").stdout
    hangman("class", "delete", code)
    hangman("class", "results", code, status=2)
    assert as_json("class", "list") == []


def test_a_reader_that_stops_early_causes_no_error():
    command = [*HANGMAN, "words", "list", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as listing:
        listing.stdout.close()
        assert listing.stderr.read() == b""


def test_starting_a_game_loads_nothing_heavy():
    hangman("classic")  # makes the database
    script = "import sys; from hangman.cli import main; main(); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script, "classic"], input=b"", capture_output=True)
    loaded = done.stdout.decode().split()
    assert "hangman.ui.classic.line_game" in loaded
    heavy = {"textual", "fsrs", "json", "dataclasses", "asyncio", "hangman.importing.lists"}
    assert heavy.intersection(loaded) == set()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a POSIX shell and /dev/full")
@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("challenge <&-", 2, "at least one letter"),
        ("classic <&- >&-", 0, ""),
        ("stats >/dev/full", 2, "No space left"),
    ],
)
def test_closed_and_full_streams(line, status, said):
    done = subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *HANGMAN], capture_output=True)
    assert (done.returncode, said in done.stderr.decode()) == (status, True)
    assert b"Traceback" not in done.stderr


def test_piped_text_may_have_a_byte_order_mark_but_no_other_encoding(word_file):
    assert "You won" in hangman("--words", word_file("a"), typed=["\ufeffa"]).stdout
    done = subprocess.run([*HANGMAN, "challenge"], input=b"ni\xf1o\n", capture_output=True)
    assert (done.returncode, b"UTF-8" in done.stderr) == (2, True)


def test_the_language_may_come_before_the_command():
    assert "Aún no hay partidas" in hangman("--lang", "es", "stats").stdout


def test_a_mode_says_which_flags_it_has_no_use_for():
    assert "its own words" in hangman("--mode", "daily", "--category", "art").stderr


def test_an_alphabet_that_is_no_interface_language_leaves_the_systems(monkeypatch, word_file):
    monkeypatch.setenv("LANG", "es_ES.UTF-8")
    shown = hangman("--lang", "uk", "--words", word_file("м'яч"), typed="мяч").stdout
    assert "_ ' _ _" in shown
    assert "Ganaste" in shown


@pytest.mark.parametrize(
    ("system", "arguments", "clue"),
    [
        ("C", [], "dog"),
        ("pl_PL", [], "dog"),
        ("fr_FR", [], "le chien"),
        ("fr_FR", ["--ui-lang", "es"], "el perro"),
        ("fr_FR", ["--ui-lang", "es", "--clue-lang", "it"], "il cane"),
    ],
)
def test_the_starter_is_listed_with_clues_in_the_players_language(
    monkeypatch, system, arguments, clue
):
    monkeypatch.setenv("LANG", f"{system}.UTF-8")
    listed = as_json("words", "list", "--starter", "--lang", "de", *arguments)
    [dog] = [entry for entry in listed if entry["text"] == "Hund"]
    assert list(dog) == ["text", "clue", "category", "level", "picture"]
    assert (dog["clue"], dog["picture"] in "🐕🐶") == (clue, True)


def test_a_challenge_carries_its_accent_rule():
    code = hangman("challenge", "--lang", "es", "--accents", "strict", typed=["bebé"]).stdout
    assert "_ E _ _\n" in hangman("--code", code.strip(), typed="e").stdout


def test_a_class_set_takes_the_starter_and_strict_accents_and_keeps_its_defaults(services):
    arguments = ["--starter", "--category", "Colours", "--lang", "fr", "--accents", "strict"]
    made = services.db.read(
        assignments.by_code, hangman("class", "create", *arguments).stdout.strip()
    )
    assert (made.lang, made.rules) == ("fr", Rules(6, "strict", "all", theme="snowman"))
    assert ("rouge", "red") in [entry[:2] for entry in made.entries]


def test_prune_says_what_it_would_remove_and_asks_first(player, clock):
    codes = {}
    for name, days in (("old", 100), ("recent", 10)):
        clock.now = time.time() - days * 24 * 3600
        teacher = player._replace(id=name)
        codes[name] = give(teacher, [Entry("otter")], name).code
    assert "Nothing has been unused" in hangman("data", "prune", "--older-than", 200).stdout
    offer = hangman("data", "prune", "--older-than", 30, typed="n", status=2).stdout
    assert all(part in offer for part in ("1 visitor,", "1 class set,", codes["old"]))
    assert len(as_json("class", "list")) == 2
    hangman("data", "prune", "--older-than", 30, typed="y")
    assert [found["name"] for found in as_json("class", "list")] == ["recent"]
    hangman("data", "prune", "--older-than", 5, "--yes")
    assert as_json("class", "list") == []
