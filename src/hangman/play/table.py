"""One round in play: its stored facts, the game that they replay to, and what may be shown."""

from collections.abc import Mapping
from typing import NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.game import REVEAL, Game, restore, saved_form
from hangman.engine.view import Status, View, is_letter
from hangman.play.modes.base import Mode
from hangman.play.scene import Board, Guessed, Hint
from hangman.store.rounds import Round
from hangman.words.entry import Entry


class Table(NamedTuple):
    round: Round
    game: Game
    rivals: Mapping[str, Entry]

    @classmethod
    def lay(cls, stored: Round, rivals: Mapping[str, Entry]) -> "Table":
        game = restore(stored.answer, stored.moves, alphabet_of(stored.lang), stored.lives, rivals)
        return cls(stored, game, rivals)

    def after_move(self, game: Game, now: float) -> "Table":
        word, moves = saved_form(game)
        kept = Entry(self.round.answer, self.round.clue, self.round.category)
        entry = self.rivals.get(word, kept)
        moved = self.round._replace(
            answer=entry.text,
            clue=entry.clue,
            category=f"@{entry.category}" if entry.origin == "pack" else entry.category,
            moves=moves,
            status=game.view.status.value,
            misses=len(game.view.misses),
            finished_at=None if game.view.status is Status.PLAYING else now,
        )
        return self._replace(round=moved, game=game)

    def after_hint(self, hint: Hint, key: str | None = None) -> "Table":
        """Asking again for the same help is not another hint."""
        note = f"{hint}:{key}" if key else hint.value
        hints = tuple(dict.fromkeys((*self.round.hints, note)))
        return self._replace(round=self.round._replace(hints=hints))

    def last_guess(self, before: View) -> Guessed:
        move = self.round.moves[-1]
        letters = [
            (was, now)
            for was, now in zip(before.cells, self.game.view.cells, strict=True)
            if is_letter(was, before.alphabet)
        ]
        uncovered = tuple(n for n, (was, now) in enumerate(letters, 1) if was != now)
        return Guessed(move.removeprefix(REVEAL), uncovered, was_bought=move.startswith(REVEAL))

    def guesses(self) -> list[tuple[View, str, View]]:
        """Each of the player's own guesses, between the views before and after it."""
        stored = self.round
        views = [
            restore(stored.answer, stored.moves[:n], alphabet_of(stored.lang), stored.lives).view
            for n in range(len(stored.moves) + 1)
        ]
        steps = zip(views, stored.moves, views[1:], strict=False)
        return [step for step in steps if not step[1].startswith(REVEAL)]

    def board(self, mode: Mode) -> Board:
        stored, view = self.round, self.game.view
        is_over = view.status is not Status.PLAYING
        used = [Hint(note.partition(":")[0]) for note in stored.hints]
        used += [Hint.REVEAL for move in stored.moves if move.startswith(REVEAL)]
        shows_clue = is_over or mode.shows_clue or Hint.CLUE in used
        usable = {
            Hint.CLUE: stored.clue is not None and not shows_clue,
            Hint.COACH: True,
            Hint.REVEAL: view.lives_left > 1,
        }
        return Board(
            round_id=stored.id,
            view=view,
            category=stored.category if is_over or mode.tells_category() else None,
            clue=stored.clue if shows_clue else None,
            hints_offered=tuple(hint for hint in mode.hints if usable[hint] and not is_over),
            hints_used=tuple(used),
            trail=tuple(
                None if move.startswith(REVEAL) else move not in view.misses
                for move in stored.moves
            ),
        )
