"""The wording of “I'll guess your word”."""

from hangman.engine.view import Advice, Status, View
from hangman.play.reverse import ReverseGame
from hangman.text.translator import Translator


def question(tr: Translator, key: str) -> str:
    return tr("Does it have the letter {key}? Where?", key=key)


def doubt(tr: Translator, game: ReverseGame, given: Advice) -> str | None:
    """A gentle word, once the player's answers fit no known word."""
    if game.answers and not given.fitting:
        return tr("No word I know fits. If an answer was wrong, undo it; otherwise I will go on.")
    return None


def result(tr: Translator, view: View) -> str:
    if view.status is Status.WON:
        return tr("I got it! Your word is {answer}.", answer=view.answer)
    return tr("I am out of lives. You beat me!")
