"""“I'll guess your word”, one line at a time."""

from contextlib import suppress

from hangman.engine.game import Lives
from hangman.engine.view import Status
from hangman.play import coach, reverse
from hangman.play.reverse import ReverseGame, read_numbers
from hangman.services import Player
from hangman.text import coaching
from hangman.text.board import spaced
from hangman.text.translator import Translator
from hangman.ui.classic.console import Keyword, Leaving, ask, say, say_position, saying_refusals


def play_reverse(player: Player, tr: Translator, lang: str, lives: Lives) -> None:
    say(tr("Think of a word, and I will guess it."))
    with suppress(Leaving):
        game: ReverseGame | None = _set_up(player, tr, lang, lives)
        say(tr("Answer with the positions, such as 2 5. Enter means no, and u undoes an answer."))
        while game:  # unless another window erased it
            game = reverse.advance(player, game, _take_answer(tr, game))


def _set_up(player: Player, tr: Translator, lang: str, lives: Lives) -> ReverseGame:
    """The length is always the first question, so a script needs no knowledge of earlier games."""
    if unfinished := reverse.unfinished(player):
        pattern = spaced(unfinished.view)
        say(tr("Or press Enter to go on with your unfinished word: {pattern}", pattern=pattern))
    while True:
        lengths = ask(tr, tr("How many letters does it have?"))
        if unfinished and not lengths.strip():
            return unfinished
        with saying_refusals(tr):
            reverse.start(player, game := ReverseGame.of_lengths(lengths, lang, lives))
            return game


def _take_answer(tr: Translator, game: ReverseGame) -> ReverseGame:
    """The game after the player's next line."""
    if game.view.status is not Status.PLAYING:
        say(coaching.result(tr, game.view))
        answer = ask(tr, tr("Press Enter to leave, or u to undo your last answer."))
        if Keyword.UNDO.matches(tr, answer):
            return game.undo()
        raise Leaving
    advice = coach.advise(game.view, exact_accents=False)
    say()
    say_position(tr, game.view)
    say(coaching.doubt(tr, game, advice))
    answer = ask(tr, coaching.question(tr, advice.key))
    if Keyword.UNDO.matches(tr, answer):
        return game.undo()
    with saying_refusals(tr):
        positions = [] if Keyword.NO.matches(tr, answer) else read_numbers(answer)
        return game.answer(advice.key, positions)
    return game
