import csv
import io

import pytest

from hangman import Game
from hangman.classroom.assignments import Assignment
from hangman.classroom.participants import Answer, Participant
from hangman.classroom.results import PupilResult, Results
from hangman.play.modes.friends import make_code, read_code
from hangman.play.scene import Advised, Guessed
from hangman.solver.solver import Advice
from hangman.text import board
from hangman.text.board import clue_as_shown
from hangman.text.spreadsheet import excel_separator, results_csv
from hangman.text.translator import Translator
from hangman.values import Mark
from hangman.words.entry import Entry

EN, ES = Translator("en"), Translator("es")


def results_of(word, answers_by_name):
    pupils = [
        PupilResult(Participant(name, name), name, answers, bool(answers), False)
        for name, answers in answers_by_name.items()
    ]
    return Results(Assignment("Set", "es", (Entry(word),)), pupils, [], is_due=True)


def test_a_screen_reader_hears_what_a_guess_did():
    view = Game.new("cat").guess("a").view
    assert board.spoken(EN, Guessed("A", (2,)), view) == "A, position 2. Blank, A, blank. 6 lives"
    assert board.spoken(ES, Guessed("A", (2,)), view) == "A, posición 2. Hueco, A, hueco. 6 vidas"


def test_the_coach_gives_its_reason():
    said = board.outcome(EN, Advised(Advice("E", 212, 136)))
    assert said == "Try E. E is in 64% of the 212 words that still fit."
    assert "99%" in board.outcome(EN, Advised(Advice("E", 1000, 999)))


def test_values_are_never_read_as_templates():
    assert ES("Clue: {clue}", clue="{0} {clue} %s") == "Pista: {0} {clue} %s"


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("text", ["=1+1", "+1", "-ción", "@SUM(A1)", "a;=1", "a, =1", 'a;"=1"'])
def test_no_cell_becomes_a_formula_on_either_separator(text, separator):
    results = results_of(text, {text: {text: Answer(Mark.KNOWN, attempt=text)}})
    written = results_csv(EN, results, separator).decode("utf-8-sig")
    for opened_with in ",;":
        cells = [
            cell for row in csv.reader(io.StringIO(written), delimiter=opened_with) for cell in row
        ]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]


def test_results_open_in_excel_with_their_accents():
    results = results_of("árbol", {"Iñaki": {"árbol": Answer(Mark.LOST, 6, 1)}, "Zoé": {}})
    assert results_csv(ES, results, excel_separator("es-ES")).decode() == (
        "\ufeffEstudiante;Palabra;Resultado;Fallos;Ayudas;Terminada;Valoración;Respuesta\r\n"
        "Iñaki;árbol;perdida;6;1;1970-01-01T00:00:00+00:00;lost;\r\nZoé;;;;;;;\r\n"
    )
    assert [excel_separator(locale) for locale in ("es-MX", "en-GB", "es", "", "de-AT")] == [
        *",,;,;"
    ]


@pytest.mark.parametrize(
    ("clue", "told"),
    [
        ("It swims", None),
        ("An otter swims on its back", "Your friend will see this clue: An ____ swims on its back"),
        ("Otter", "That clue would give the word away, so it will not be shown."),
    ],
)
def test_whoever_writes_a_challenge_is_told_how_its_clue_will_show(clue, told):
    assert clue_as_shown(Translator("en"), read_code(make_code("otter", clue, "en"))) == told
