"""The wording that both terminal games and the command line share."""

from hangman.engine.errors import HangmanError
from hangman.play.decks import NoBuiltInWords
from hangman.play.modes import friends
from hangman.play.scene import Board, DuelMatch, Sitting
from hangman.play.session import Session
from hangman.text import board as wording
from hangman.text import progress, writing
from hangman.text.translator import Translator
from hangman.values import Challenge


def explain(tr: Translator, error: HangmanError) -> str:
    said = tr.message(error.message)
    if isinstance(error, NoBuiltInWords):
        return said + " " + tr("Name its file with --words.")
    return said


def lines(*parts: str | None) -> str | None:
    """Each part that there is on a line of its own, or None if there is none."""
    return "\n".join(filter(None, parts)) or None


def category(tr: Translator, board: Board) -> str | None:
    name = wording.category(tr, board)
    return tr("Category: {category}", category=name) if name else None


def clue(tr: Translator, board: Board) -> str | None:
    """Where there is no clue in words, the picture is the clue."""
    shown = board.clue or board.picture
    return tr("Clue: {clue}", clue=shown) if shown else None


def about_the_word(tr: Translator, board: Board) -> str | None:
    """What a finished round says under its result."""
    asked = board.writing
    return lines(
        writing.comparison(tr, *asked.differences) if asked and asked.differences else None,
        writing.accent_note(tr, board),
        writing.how_asked(tr, asked.result) if asked else None,
        board.written and tr("In full: {written}", written=board.written),
        category(tr, board),
        clue(tr, board),
        wording.hints_used(tr, board),
    )


def ending(tr: Translator, session: Session) -> str | None:
    """Why there is no word to play. A sitting lists its good words, and then those to study."""
    sitting, alphabet = session.scene.progress, session.alphabet
    words = sitting.results if isinstance(sitting, Sitting) and not sitting.is_practice else ()

    def listed(*, are_good: bool) -> list[str]:
        chosen = tuple(word for word in words if word.mark.is_good == are_good)
        return writing.summary_lines(tr, chosen, alphabet.lang, alphabet.accents)

    verdict = progress.prompt(tr, session.scene)
    return lines(*listed(are_good=True), verdict, *listed(are_good=False))


def match_by_codes(tr: Translator, session: Session) -> str | None:
    """The score of a match that goes to and fro, under how the friend did with the last word."""
    challenge = session.activity.source
    if not (isinstance(challenge, Challenge) and challenge.rally):
        return None
    from hangman.text import turns  # slow to load

    (friend, _), _, replay = challenge.rally
    score = turns.rally_score(tr, friends.rally_after(session.player, challenge))
    if not (replay and session.scene.is_playing):
        return score
    view = friends.replayed(replay).game.view
    return lines(
        f"{turns.verdict(tr, friend, view)} {wording.misses(tr, view) or ''}".strip(), score
    )


def duel_history(tr: Translator, matches: list[DuelMatch]) -> str:
    """Each match's score, with who scored for each word. The present match comes first."""
    said = []
    for number, match in enumerate(matches):
        if number == 1:
            said.append(tr("Earlier matches"))
        said.append(progress.score(tr, match))
        said += [f"  {word} → {progress.player_name(tr, match, by)}" for word, by in match.points]
    return "\n".join(said)
