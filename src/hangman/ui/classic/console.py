"""Lines in and out, and the words that a player types. Colour appears only on a terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from hangman.engine.errors import HangmanError, Message
from hangman.engine.view import View
from hangman.play.scene import Guessed, Outcome
from hangman.text import board as wording
from hangman.text.terminal import explain
from hangman.text.translator import Translator
from hangman.words.entry import fold


class Keyword(Enum):
    """A word that is typed: its English forms, which are translated, and its Spanish ones."""

    # Commands start with a sign, because any word may be a guess.
    CLUE = Message("/clue"), "? /pista"
    COACH = Message("/coach"), "/consejo"
    REVEAL = Message("/reveal"), "/letra"
    SKIP = Message("/skip"), "/saltar"
    NAMES = Message("/names"), "/nombres"
    SCORE = Message("/score"), "/marcador"
    NEW_MATCH = Message("/match"), "/partido"
    GOAL = Message("/goal"), "/meta"
    TYPO = Message("/typo"), "/errata"
    RIGHT = Message("/right"), "/correcta"
    WORDS = Message("/words"), "/palabras"
    HELP = Message("/help"), "/ayuda"
    QUIT = Message("/quit"), "/salir"

    YES = Message("y yes"), "s si"
    NO = Message("n no"), "0"
    UNDO = Message("u undo"), "d deshacer"

    def shown(self, tr: Translator) -> str:
        return tr.message(self.value[0]).split()[0]

    def matches(self, tr: Translator, typed: str) -> bool:
        english, spanish = self.value
        return fold(typed) in fold(f"{tr.message(english)} {english} {spanish}").split()


Leaving = EOFError
"""Raised at the end of input, and when the player asks to leave."""

_COLOURS = {"good": "\x1b[1;32m", "bad": "\x1b[1;31m"}
_RESET = "\x1b[0m"
_CLEAR_SCREEN = "\x1b[2J\x1b[H"
_LINES_OF_A_SCREEN = 60


def is_terminal() -> bool:
    return sys.stdout.isatty()


def say(text: str | None = "", mood: str | None = None) -> None:
    """Prints nothing for None. Colour only ever repeats what the words say."""
    if text is None:
        return
    if mood and _takes_escape_codes() and not os.environ.get("NO_COLOR"):
        text = _COLOURS[mood] + text + _RESET
    print(text)


def say_position(tr: Translator, view: View, article: str | None = None) -> None:
    say(f"{article}  {wording.spaced(view)}" if article else wording.spaced(view))
    say(tr("Lives: {n}", n=view.lives_left))
    say(wording.misses(tr, view))


def say_outcome(tr: Translator, outcome: Outcome) -> None:
    mood = ("good" if outcome.positions else "bad") if isinstance(outcome, Guessed) else None
    say(wording.outcome(tr, outcome) or None, mood)


@contextmanager
def saying_refusals(tr: Translator) -> Iterator[None]:
    """What the game refuses is explained, and play goes on."""
    try:
        yield
    except HangmanError as refusal:
        say(explain(tr, refusal))


def ask(tr: Translator, prompt: str, *, hidden: bool = False) -> str:
    """The next line of input."""
    if not sys.stdin.isatty():
        print(prompt)
        line = input()
    elif hidden:
        from getpass import getpass

        line = getpass(prompt + " ")
    else:
        line = input(prompt + " ")
    if Keyword.QUIT.matches(tr, line):
        raise Leaving
    return line


def confirms(tr: Translator, question: str) -> bool:
    """The end of input means no."""
    try:
        return Keyword.YES.matches(tr, ask(tr, question))
    except Leaving:
        return False


def _takes_escape_codes() -> bool:
    if not is_terminal() or os.environ.get("TERM") == "dumb":
        return False
    # The old Windows console prints escape codes as text; Windows Terminal does not.
    return os.name != "nt" or "WT_SESSION" in os.environ


def show_and_cover(tr: Translator, word: str, sentence: str | None) -> None:
    """Dictates a word. A pipe cannot take back what it printed, and has nobody to wait for."""
    if not (is_terminal() and sys.stdin.isatty()):
        say(word)
        return
    ask(tr, word + "\n" + tr("Press Enter to cover it."))
    print(_CLEAR_SCREEN if _takes_escape_codes() else "\n" * _LINES_OF_A_SCREEN, end="")
    say(tr("The word is covered. Now write it."))
    say(sentence)
