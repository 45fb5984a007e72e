"""Wording that both terminal games and the command line share."""

from hangman.engine.errors import HangmanError
from hangman.play.decks import NoBuiltInWords
from hangman.play.modes import friends
from hangman.play.scene import Board, Sitting
from hangman.play.session import Session
from hangman.services import Player
from hangman.text import progress, writing
from hangman.text.translator import Translator


def explain(tr: Translator, error: HangmanError) -> str:
    said = tr.message(error.message)
    if isinstance(error, NoBuiltInWords):
        return said + " " + tr("Name its file with --words.")
    return said


def clue(tr: Translator, board: Board) -> str | None:
    """Where there is no clue in words, the picture is the clue."""
    shown = board.clue or board.picture
    return tr("Clue: {clue}", clue=shown) if shown else None


def written(tr: Translator, board: Board) -> str | None:
    return tr("In full: {written}", written=board.written) if board.written else None


def duel_history(tr: Translator, player: Player) -> list[tuple[str, list[str]]]:
    """Each match's score, with who scored for each word. The present match comes first."""
    return [
        (
            progress.score(tr, match),
            [f"{word} → {progress.player_name(tr, match, by)}" for word, by in match.points],
        )
        for match in friends.history(player)
    ]


def about_the_answer(tr: Translator, board: Board) -> list[str]:
    """What a finished round has to say of a written answer."""
    if board.writing is None:
        return []
    differences = board.writing.differences
    lines = [
        differences and writing.comparison(tr, *differences),
        writing.accent_note(tr, board),
        writing.how_asked(tr, board.writing.result),
    ]
    return list(filter(None, lines))


def sitting_summary(tr: Translator, session: Session) -> list[str]:
    sitting, alphabet = session.scene.progress, session.alphabet
    if not isinstance(sitting, Sitting) or sitting.is_practice:
        return []
    return writing.summary_lines(tr, sitting.results, alphabet.lang, alphabet.accents)
