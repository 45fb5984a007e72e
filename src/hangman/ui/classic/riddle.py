"""“I'll guess your word”, one line at a time."""

from contextlib import suppress

from hangman.engine.errors import HangmanError
from hangman.engine.lives import Lives
from hangman.engine.view import Status
from hangman.play.host import Coach
from hangman.play.riddle import Riddle, read_numbers
from hangman.text import coaching
from hangman.text.translator import Translator
from hangman.ui.classic.console import ask, say
from hangman.ui.classic.game import show_position
from hangman.words.entry import fold

_NO = ("", "0", "n", "no")
_UNDO = ("u", "undo", "d", "deshacer")


def play_riddle(coach: Coach, tr: Translator, lang: str, lives: Lives) -> None:
    say(tr("Think of a word, and I will guess it."))
    with suppress(EOFError):
        riddle = _set_up(tr, lang, lives)
        say(tr("Answer with the positions, such as 2 5. Enter means no, and u undoes an answer."))
        while True:
            while riddle.view.status is Status.PLAYING:
                riddle = _question(coach, tr, riddle)
            say(coaching.riddle_result(tr, riddle.view))
            if fold(ask(tr("Press Enter to leave, or u to undo your last answer."))) not in _UNDO:
                break
            riddle = riddle.undo()


def _set_up(tr: Translator, lang: str, lives: Lives) -> Riddle:
    while True:
        try:
            return Riddle.of_lengths(ask(tr("How many letters does it have?")), lang, lives)
        except HangmanError as refusal:
            say(tr.message(refusal.message))


def _question(coach: Coach, tr: Translator, riddle: Riddle) -> Riddle:
    advice = coach.advise(riddle.view, exact_accents=False)
    say()
    show_position(tr, riddle.view)
    say(coaching.riddle_doubt(tr, riddle, advice))
    answer = fold(ask(coaching.riddle_question(tr, advice.key)))
    if answer in _UNDO:
        return riddle.undo()
    try:
        return riddle.answer(advice.key, [] if answer in _NO else read_numbers(answer))
    except HangmanError as refusal:
        say(tr.message(refusal.message))
        return riddle
