"""Every registered mode, and one that is added here, plays to its ending in each front end."""

import asyncio
import subprocess
import sys
from pathlib import Path
from string import ascii_lowercase

import pytest

from hangman.play.modes import MODES, listed_modes
from hangman.play.modes.friends import make_code
from hangman.players.settings import Defaults
from hangman.ui.fullscreen.application import HangmanApp
from hangman.ui.fullscreen.state import AppState
from hangman.values import WordFile
from hangman.words.entry import Entry
from tests.extending.two_words import TwoWordsMode
from tests.support import stored_answer
from tests.ui.fullscreen.conftest import Window, right_answers_stay  # noqa: F401 (a fixture)
from tests.ui.web.class_sets import board_at, link_to, make_set
from tests.ui.web.harness import Client, Server

WITH_THE_NEW_MODE = [
    *(sys.executable, "-X", "utf8", "-c"),
    f"""import sys
sys.path.insert(0, {str(Path(__file__).parents[2])!r})
from hangman.play.modes import MODES
from tests.extending.two_words import TwoWordsMode
MODES[TwoWordsMode.name] = TwoWordsMode
from hangman.cli import main
sys.exit(main())""",
]
LISTED = [*listed_modes(), TwoWordsMode.name]
OF_PUPILS = ("class", "homework", "practice")
ENDLESS = ("normal", "evil", "duel")
ENDINGS = {
    "daily": "Come back tomorrow",
    "learn": "That is all for",
    "review": "Nothing to review yet",
    "two": "That was both.",
    "class": "Play other words",
    "homework": "Play other words",
    "practice": "Play other words",
}
MOST_ROUNDS = 6
CHALLENGE = make_code("ox", None, "en")


def test_each_mode_either_has_no_end_or_is_played_to_it_here():
    assert {*ENDLESS, *ENDINGS, "challenge"} == {*MODES, *OF_PUPILS, TwoWordsMode.name}


@pytest.mark.parametrize("mode", LISTED)
def test_line_by_line(mode, word_file):
    """No answer is known here, so each round takes the alphabet until it is over."""
    command = [*WITH_THE_NEW_MODE, "classic", "--mode", mode, "--words", word_file("ox\tIt pulls")]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, encoding="utf-8", bufsize=1, **pipes) as game:
        said, rounds, letters = "", 0, iter(ascii_lowercase)
        for line in game.stdout:
            said += line
            if line.startswith("Play again?"):
                rounds, letters = rounds + 1, iter(ascii_lowercase)
                print("y" if rounds < MOST_ROUNDS else "n", file=game.stdin)
            elif line.startswith(("Press Enter", "Clue (optional)")):
                print(file=game.stdin)
            elif line.startswith("Your guess:"):
                print(next(letters), file=game.stdin)
            elif line.startswith(("Your answer:", "Secret word")):
                print("ox", file=game.stdin)
        assert (game.wait(), "Traceback" in game.stderr.read()) == (0, False)
    assert rounds == MOST_ROUNDS if mode in ENDLESS else ENDINGS[mode] in said


@pytest.mark.parametrize("mode", LISTED)
def test_full_screen(mode, player, word_file, monkeypatch):
    async def play():
        defaults = Defaults(WordFile("en", word_file("ox\tIt pulls")), mode=mode)
        async with HangmanApp(AppState(player, defaults)).run_test() as pilot:
            window = Window(pilot)
            await window.rest()
            for _ in range(2 if mode in ENDLESS else MOST_ROUNDS):
                if window.session.scene.awaits_word:
                    await window.type("ox\r\r")
                if not window.session.scene.board:
                    break
                if window.session.scene.board.card:
                    await window.type("\r")
                whole_word = "" if window.session.scene.board.writing else "3"
                await window.type(whole_word + stored_answer(window.session) + "\r")
                assert window.session.scene.board.is_over
                if not window.session.scene.has_next:
                    break
                await window.type("\r")
            return window.text

    monkeypatch.setitem(MODES, TwoWordsMode.name, TwoWordsMode)
    assert ENDINGS.get(mode, "HANGMAN") in asyncio.run(play())


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("modes")
    (folder / "words.txt").write_text("ox\tIt pulls\n")
    with Server(folder / "home", "--words", "words.txt", command=WITH_THE_NEW_MODE) as running:
        yield running


def address_of(visitor, mode):
    """The page's address, and the board's first message."""
    words = [Entry("ox", "It pulls")]
    if mode == "challenge":
        return f"?code={CHALLENGE}", {"code": CHALLENGE}
    if mode == "homework":
        return board_at(visitor.post("list", do="start", link=link_to(words), nickname="Ana"))
    if mode in ("class", "practice"):
        code = make_set(visitor.server, visitor, words).code
        address, hello = board_at(visitor.post(f"?class={code}", do="join", nickname="Ana"))
        if mode == "class":
            return address, hello
        with visitor.board(**hello) as board:
            board.guess(*"abcdef")
        return f"practice{address}", hello | {"mode": mode}
    return "" if mode == "normal" else mode, {"mode": mode}


@pytest.mark.parametrize("mode", [*MODES, *OF_PUPILS, TwoWordsMode.name])
def test_on_the_page(mode, site):
    visitor, rounds = Client(site), 0
    address, hello = address_of(visitor, mode)
    while rounds < MOST_ROUNDS:
        visitor.post(address, do="set_word", word="ox")  # only a duel takes it
        with visitor.board(**hello) as board:
            if not board.scene["board"]:
                break
            if board.scene["board"]["stage"] == "card":
                board.move("next")
            board.move("write", text="ox")  # only a word that is to be written takes it
            for letter in "ox" + ascii_lowercase:
                if not board.scene["board"]["result"]:
                    board.guess(letter)
            rounds += 1
            if not board.scene["next"] or board.scene["nextAddress"]:
                break
            board.move("next")
    page = visitor.get(address)
    assert page.status == 200
    assert rounds == MOST_ROUNDS if mode in ENDLESS else ENDINGS.get(mode, "You won") in page.text


def test_the_page_lists_the_new_mode(site):
    assert 'href="./two"' in Client(site).get("more").text
