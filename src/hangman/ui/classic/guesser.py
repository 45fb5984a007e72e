"""“I'll guess your word”, one line at a time."""

from contextlib import suppress

from hangman.engine.errors import HangmanError
from hangman.engine.game import Lives
from hangman.engine.view import Status
from hangman.play import coach, reverse
from hangman.play.reverse import ReverseGame, read_numbers
from hangman.services import Player
from hangman.text import board as wording
from hangman.text import guess_my_word as reverse_wording
from hangman.text.translator import Translator
from hangman.ui.classic.console import Keyword, ask, say, say_position


def play_reverse(player: Player, tr: Translator, lang: str, lives: Lives) -> None:
    say(tr("Think of a word, and I will guess it."))
    with suppress(EOFError):
        game = _set_up(player, tr, lang, lives)
        say(tr("Answer with the positions, such as 2 5. Enter means no, and u undoes an answer."))
        while changed := _take_answer(tr, game):
            stored = reverse.advance(player, game, changed)
            if stored is None:  # erased in another window
                break
            game = stored


def _set_up(player: Player, tr: Translator, lang: str, lives: Lives) -> ReverseGame:
    """The length is always the first question, so a script needs no knowledge of earlier games."""
    unfinished = reverse.stored(player)
    if unfinished and unfinished.view.status is not Status.PLAYING:
        unfinished = None
    if unfinished:
        pattern = wording.spaced(unfinished.view)
        say(tr("Or press Enter to go on with your unfinished word: {pattern}", pattern=pattern))
    while True:
        lengths = ask(tr, tr("How many letters does it have?"))
        if unfinished and not lengths.strip():
            return unfinished
        try:
            game = ReverseGame.of_lengths(lengths, lang, lives)
        except HangmanError as refusal:
            say(tr.message(refusal.message))
        else:
            reverse.start(player, game)
            return game


def _take_answer(tr: Translator, game: ReverseGame) -> ReverseGame | None:
    """The game after the player's next line, or None if they leave."""
    if game.view.status is not Status.PLAYING:
        say(reverse_wording.result(tr, game.view))
        answer = ask(tr, tr("Press Enter to leave, or u to undo your last answer."))
        return game.undo() if Keyword.UNDO.matches(tr, answer) else None
    advice = coach.advise(game.view, exact_accents=False)
    say()
    say_position(tr, game.view)
    say(reverse_wording.doubt(tr, game, advice))
    answer = ask(tr, reverse_wording.question(tr, advice.key))
    if Keyword.UNDO.matches(tr, answer):
        return game.undo()
    try:
        positions = [] if Keyword.NO.matches(tr, answer) else read_numbers(answer)
        return game.answer(advice.key, positions)
    except HangmanError as refusal:
        say(tr.message(refusal.message))
        return game
