import json
import os
import re
import signal
import subprocess

import pytest

from hangman.text.translator import Translator, interface_languages
from hangman.ui.classic.console import Keyword
from tests.support import HANGMAN, WRONG, hangman, read_until, start_classic

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or a pseudo-terminal")


def on_a_terminal(arguments, exchanges):
    """All that the screen shows, typing each answer once its prompt has appeared."""
    import pty

    screen, tty = pty.openpty()
    with subprocess.Popen(
        [*HANGMAN, *arguments], stdin=tty, stdout=tty, stderr=tty, start_new_session=True
    ):
        shown = b""
        for prompt, answer in exchanges:
            start = len(shown)
            while prompt.encode() not in shown[start:]:
                shown += os.read(screen, 4096)
            os.write(screen, f"{answer}\n".encode())
    os.close(tty)
    os.close(screen)
    return shown.decode()


@pytest.mark.parametrize(
    ("lang", "typed", "line"),
    [
        ("es", "telfon", "¡Felicidades! Ganaste."),
        ("es", "zxqjkwvy", "Perdiste. La palabra era: TELÉFONO"),
        ("en", "telfon", "Congratulations! You won."),
        ("en", "zxqjkwvy", "You lost. The word was: TELÉFONO"),
    ],
)
def test_whole_rounds(word_file, lang, typed, line):
    done = hangman("classic", "--lang", lang, "--words", word_file("teléfono"), typed=typed)
    assert line in done.stdout.splitlines()
    assert "\x1b" not in done.stdout
    assert "+---+" not in done.stdout


def test_each_turn_says_what_happened_and_where_things_stand(word_file):
    typed = ["e", "z", "É", "7", "", "casa", "?", "/nope"]
    words = word_file("teléfono\t<b>Suena</b>")
    done = hangman("classic", "--lang=es", "--ui-lang=en", "--words", words, typed=typed)
    opening, *turns = done.stdout.split("Your guess:\n\n")
    assert "The word has 8 letters.\n_ _ _ _ _ _ _ _\nLives: 8\n" in opening
    assert [turn.splitlines()[0] for turn in turns] == [
        "Yes, E appears 2 times.",
        "No, Z is not in the word.",
        "You already tried E. No life lost.",
        "That is not a guess. Type one letter or the whole word.",
        "That is not a guess. Type one letter or the whole word.",
        "You typed 4 letters and the answer has 8. No life lost.",
        "Clue: <b>Suena</b>",
        "That is not a command. /help lists them.",
    ]
    assert turns[-1].splitlines()[1:5] == [
        "_ E _ É _ _ _ _",
        "Lives: 7",
        "Misses: Z",
        "Available letters: A B C D F G H I J K L M N Ñ O P Q R S T U V W X Y",
    ]


@pytest.mark.parametrize(("answer", "rounds"), [("y", 2), ("S", 2), ("sí", 2), ("n", 1)])
def test_another_round_is_offered(word_file, answer, rounds):
    done = hangman("--words", word_file("otter"), typed=["otter", answer, "otter"])
    assert done.stdout.count("You won") == rounds


def test_hints_help_and_the_look_back(word_file):
    typed = ["/help", "/coach", "/letra", "e", "otter", "?"]
    shown = hangman("classic", "--words", word_file("otter"), typed=typed).stdout
    for part in (
        "Start with the common vowels",
        "words that still fit",
        "T is revealed",
        "E was right.",
    ):
        assert part in shown
    assert "Hints used: coach, reveal a letter" in shown


def test_a_duel(word_file):
    typed = ["123", "", "otter", "Swims", "?", "otter", "y", "lion", "", "z"]
    shown = hangman("classic", "--mode", "duel", "--lives", "1", typed=typed).stdout
    assert "at least one letter" in shown
    assert "Clue: Swims" in shown
    assert "Player 1: 0 · Player 2: 2" in shown


def test_the_daily_word_is_played_once_and_shared_without_spoilers():
    typed = [line for letter in "zxqjkwvfyghbmpducl" for line in ("/reveal", letter)]
    said = hangman("classic", "--mode", "daily", typed=typed).stdout
    assert "Hints open when half your lives are gone." in said
    shown = hangman("classic", "--mode", "daily", "--new", typed=["e"]).stdout
    assert "Your guess" not in shown
    *_, heading, squares, farewell, _, _ = shown.splitlines()
    assert " 💡" in heading
    assert set(squares) <= set("🟩🟥🟨")
    assert farewell == "Come back tomorrow for the next word."


def test_review_says_what_is_due(word_file):
    assert "Nothing to review yet" in hangman("classic", "--mode", "review").stdout
    hangman("classic", "--words", word_file("otter\tSwims"), typed=WRONG)
    shown = hangman("classic", "--mode", "review", typed=["otter"]).stdout
    assert "1 word is due for review." in shown
    assert "Clue: Swims\nYour answer:" in shown
    assert "Nothing is due." in shown


def test_a_written_answer_is_a_line_and_a_lone_letter_starts_hangman(word_file):
    arguments = ["classic", "--ask", "write", "--words", word_file("friend\tA pal")]
    shown = hangman(*arguments, typed=["freind", "friend", "y", "f", "friend"]).stdout
    before, after = shown.split("Practise the missed words now?")[:2]
    assert "_" not in before.partition("Your answer:")[0]
    assert before.count("Known: 0 of 1") == 1
    assert ("You wrote fr[ei]nd" in before, "Known: 0 of 1" in before, "You won" in shown) == (
        True,
        True,
        False,
    )
    assert "F _ _ _ _ _" in after
    rounds = json.loads(hangman("data", "export").stdout)["rounds"]
    assert [(r["mark"], r.get("attempt"), r["misses"]) for r in rounds] == [
        ("helped", "freind", 1),
        ("helped", None, 0),
    ]


def test_a_test_tells_its_marks_at_the_end(word_file):
    words = word_file("word\tclue", "otter\tSwims", "lion\tRoars")
    shown = hangman("classic", "--ask", "test", "--words", words, typed=["lion"] * 2).stdout
    during, _, end = shown.rpartition("Your answer:")
    assert ("otter" in during.lower(), "Known" in during) == (False, False)
    assert re.search(r"Known: 1 of 2\n✓ lion.*\n.* worth another look.\n✕ otter", end)


def test_an_empty_line_shows_a_dictated_word_again(word_file):
    shown = hangman("--ask", "test", "--words", word_file("otter"), typed=["", "otter"]).stdout
    assert shown.count("otter\nYour answer:") == 2
    assert "Known: 1 of 1" in shown


def test_an_article_is_chosen_and_the_last_answer_is_accepted_at_the_summary(word_file):
    arguments = ["--ask", "write", "--lang", "es", "--ui-lang", "en"]
    typed = ["la mar", "el", "/right"]
    shown = hangman(*arguments, "--words", word_file("el mar\tsea"), typed=typed).stdout
    assert shown.count("choose its article: el, la, los, las") == 1
    assert re.search("Known: 0 of 1.*Counted as right.*Known: 1 of 1", shown, re.S)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_gentle_theme_never_speaks_of_hanging(word_file, lang):
    arguments = ["--theme", "snowman", "--lang", lang, "--words", word_file("otter")]
    shown = hangman("classic", *arguments, typed=["/help", *WRONG]).stdout.lower()
    assert "otter" in shown
    assert not [word for word in ("hang", "gallows", "horca") if word in shown]


def test_the_computer_guesses_a_word_and_takes_corrections():
    with subprocess.Popen(
        [*HANGMAN, "solve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as game:
        print("many\n6\n1\n1\nu", file=game.stdin, flush=True)
        assert "Type numbers only" in read_until(game, "you told me that position 1 is")
        read_until(game, "Does it have")
        while "I got it" not in (line := game.stdout.readline()):
            assert line
            if line.startswith("Does it have"):
                places = [n for n, key in enumerate("PLANET", 1) if key == line[24]]
                print(*places, file=game.stdin, flush=True)
        assert line == "I got it! Your word is PLANET.\n"
        game.communicate()


def test_bytes_that_are_not_text_are_not_a_guess():
    done = subprocess.run([*HANGMAN, "classic"], input=b"\xff\xfe\n", capture_output=True)
    assert (done.returncode, b"not a guess" in done.stdout) == (0, True)


@posix_only
def test_ctrl_c_ends_with_130():
    with start_classic() as game:
        read_until(game, "Your guess")
        game.send_signal(signal.SIGINT)
        game.wait()
        assert (game.returncode, game.stderr.read().strip()) == (130, "")


@posix_only
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_the_drawing_and_hides_the_secret_word(monkeypatch, no_color):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    exchanges = [("hidden):", "otter"), ("optional):", ""), ("guess:", "z"), ("guess:", "/quit")]
    shown = on_a_terminal(["classic", "--mode", "duel", "--lives", "6"], exchanges)
    assert "  O   |" in shown
    assert "otter" not in shown.lower()
    assert ("\x1b[" in shown) == (not no_color)


@pytest.mark.parametrize("lang", interface_languages())
def test_each_typed_word_has_one_meaning_and_the_released_ones_always_work(lang):
    tr = Translator(lang)
    released = {
        Keyword.CLUE: "? /clue /pista",
        Keyword.COACH: "/coach /consejo",
        Keyword.REVEAL: "/reveal /letra",
        Keyword.HELP: "/help /AYUDA",
        Keyword.QUIT: "/quit /salir",
        Keyword.YES: "y yes s sí",
        Keyword.NO: "0 n no",
        Keyword.UNDO: "u undo d deshacer",
    }
    for keyword in Keyword:
        for typed in f"{tr.message(keyword.value[0])} {released.get(keyword, '')}".split():
            assert [other for other in Keyword if other.matches(tr, typed)] == [keyword]


def test_the_catalogue_adds_typed_words(monkeypatch):
    tr = Translator("en")
    monkeypatch.setattr(tr, "message", lambda message: str(message).replace("y yes", "o oui"))
    assert [Keyword.YES.matches(tr, typed) for typed in ("Oui", "y", "non")] == [True, True, False]


def test_skipping_shows_the_answer_except_where_it_would_give_back_lives(word_file):
    shown = hangman("--words", word_file("otter"), typed=["/skip"]).stdout
    assert "Skipped. The word was: OTTER\nPlay again? (y/n)\n" in shown
    assert "cannot be skipped" in hangman("--mode", "daily", typed=["/skip"]).stdout


def test_a_duel_has_names_a_history_and_asks_before_a_new_match():
    typed = ["/names", "Ana", "Bo", "otter", "", "otter", "/match", "n", "/score", "/match", "y"]
    shown = hangman("--mode", "duel", typed=[*typed, "/score"]).stdout
    _, declined, agreed = shown.split("Start a new match?")
    assert "Bo scores!" in shown
    assert "Ana: 0 · Bo: 1\n  otter → Bo" in declined
    assert "Ana: 0 · Bo: 0\nEarlier matches\nAna: 0 · Bo: 1\n  otter → Bo" in agreed


def test_learn_ends_the_days_session_and_remembers_the_new_words_a_day(word_file):
    arguments = [
        "--mode",
        "learn",
        "--words",
        word_file("otter\tSwims", "lion\tRoars", "owl\tFlies"),
    ]
    typed = ["/goal", "many", "/goal", "1", "otter", "y", "otter"]
    shown = hangman(*arguments, typed=typed).stdout
    assert "Today's new words:\n  otter – Swims\n  lion – Roars" in shown
    assert "0 of 3 learned · 3 words to go today\nThe word has 5 letters.\nClue: Swims" in shown
    assert "Type a number" in shown
    assert "0 of 3 learned\nThat is all for today." in shown
    before, after = hangman(*arguments, typed=["/goal", "2"]).stdout.split("It is now 1.")
    assert "That is all for today." in before
    assert "Clue: Roars" in after


def test_a_starter_word_has_its_article_and_a_picture_for_a_clue_that_would_tell():
    arguments = ["--starter", "--category", "animals", "--lang", "de", "--clue-lang", "de"]
    shown = hangman(*arguments, "--ui-lang", "en", "--seed", 1).stdout
    assert re.search(r"Clue: [^\w\s]+\n(der|die|das)  _ _", shown)


@pytest.mark.parametrize(
    ("accents", "typed", "said"),
    [
        ("loose", "la lampara", "Note how it is spelled: LA LÁMPARA"),
        ("strict", "la lampara", "Only the accents in LA LAMPARA are wrong."),
        ("loose", "la ventana", "No, the word is not LA VENTANA."),
    ],
)
def test_a_whole_phrase_is_answered_with_its_spaces_and_accents(word_file, accents, typed, said):
    arguments = ["--lang", "es", "--ui-lang", "en", "--words", word_file("la lámpara\tlamp")]
    assert said in hangman(*arguments, "--accents", accents, typed=[typed]).stdout


def test_without_a_lexicon_there_is_no_coach_or_look_back(word_file):
    typed = ["/help", "/coach", "żółw"]
    shown = hangman("--lang", "pl", "--words", word_file("żółw"), typed=typed).stdout
    assert all(part in shown for part in ("/reveal", "not available", "You won"))
    assert "/coach" not in shown
    assert "look back" not in shown


def test_the_computers_game_is_offered_again_at_the_question_of_length():
    hangman("solve", typed=["6", "2 3"])
    assert re.search(r"\n_ (\w) \1 _ _ _\n", hangman("solve", typed=[""]).stdout)
    assert "\n_ _ _ _\n" in hangman("solve", typed=["4"]).stdout
