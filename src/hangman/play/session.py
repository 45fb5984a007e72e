"""One window's game. Every front end drives a Session and draws its `scene`.

The database is the truth: each move is checked against the stored round and stored before it
shows, so any number of windows and processes agree, and a crash loses nothing.
"""

from __future__ import annotations

from collections.abc import Callable
from sqlite3 import Connection
from typing import TYPE_CHECKING

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import InvalidGuess, Message
from hangman.engine.game import Game, reveal_letter
from hangman.engine.lives import count_lives
from hangman.play import class_sets, schedule
from hangman.play.decks import Draw
from hangman.play.host import Player
from hangman.play.modes import mode_for
from hangman.play.options import Options
from hangman.play.scene import Advised, Clued, Guessed, Hint, Outcome, Progress, Scene
from hangman.play.table import Table
from hangman.store import rounds
from hangman.store.rounds import Round
from hangman.words.entry import make_entry

if TYPE_CHECKING:
    from hangman.solver.look_back import Step


class Session:
    def __init__(
        self,
        player: Player,
        options: Options,
        *,
        launching: bool = False,
        new: bool = False,
        showing: int | None = None,
    ) -> None:
        """Resume the unfinished round with these options, or start one.

        `launching`: a terminal game is starting, so seeds and duel scores start over.
        `new`: abandon the unfinished round first.
        `showing`: the round that a reconnecting window has on screen, kept even if it is over.
        """
        self.player = player
        self.options = options
        self._db = player.host.db
        self._mode = mode_for(player, options)
        self._table: Table | None = None
        self._progress: Progress = None
        if new:
            self._mode.abandon()
        self._open(launching=launching, showing=showing)

    @property
    def scene(self) -> Scene:
        mode = self._mode
        return Scene(
            mode=mode.name,
            board=self._table.board(mode) if self._table else None,
            progress=self._progress,
            has_next=mode.has_next(self._progress),
            can_abandon=mode.can_abandon,
            notices=(*self._db.notices, *filter(None, [mode.notice])),
        )

    def guess(self, text: str) -> Guessed:
        """Raises RepeatedGuess or InvalidGuess, which cost nothing."""
        return self._move(lambda game: game.guess(text))

    def hint(self, hint: Hint) -> Outcome:
        """Raises InvalidGuess where this help is not to be had."""
        table = self._playing()
        if hint not in self._mode.hints:
            raise InvalidGuess(Message("That hint is not available in this round."))
        if hint is Hint.REVEAL:
            return self._move(reveal_letter)
        if hint is Hint.COACH:
            advice = self.player.host.coach.advise(table.game.view)
            self._change(lambda table: table.after_hint(hint, advice.key))
            return Advised(advice)
        if table.round.clue is None:
            raise InvalidGuess(Message("This word has no clue."))
        if not self._mode.shows_clue:
            self._change(lambda table: table.after_hint(hint))
        return Clued(table.round.clue)

    def recap(self) -> list[Step]:
        """How each guess of the finished round narrowed the words."""
        if not self._table or self._table.round.status == "playing":
            raise InvalidGuess(Message("Finish the round first."))
        return self.player.host.coach.recap(self._table.guesses())

    def next_round(self) -> None:
        """Go on from a finished round. After a challenge, play returns to the other options."""
        if self.options.challenge is not None and self._table and self._table.round.finished_at:
            self.options = self.options._replace(challenge=None)
            self._mode = mode_for(self.player, self.options)
        self._open()

    def abandon(self) -> None:
        """Drop the unfinished round (in a duel, the match) for a new one, if the mode allows."""
        self._mode.abandon()
        self._open()

    def set_word(self, word: str, clue: str | None) -> None:
        """Start a duel's round with the word that one player typed."""
        if self.scene.awaits_word:
            entry = make_entry(word, clue, self._mode.lang)
            last = self._latest()
            self._lay(last if last and last.status == "playing" else self._start(Draw(entry), last))

    def join(self, nickname: str) -> None:
        """Enter a class set."""
        if self.scene.awaits_nickname:
            class_sets.join(self.player, self.options.class_code or "", nickname)
            self._open()

    def refresh(self) -> None:
        """Catch up with what the player did in another window."""
        self._open(showing=self._table.round.id if self._table else None)

    def _open(self, *, launching: bool = False, showing: int | None = None) -> None:
        last = self._latest()
        shown = self._db.read(rounds.by_id, self.player.id, showing) if showing else None
        if shown and self._mode.keeps(shown, last):
            self._lay(shown)
            return
        if last and self._mode.resumes(last, launching=launching):
            self._lay(last)
            return
        if last and last.status == "playing":
            self._mode.abandon()
        if launching:
            self._mode.begin_run()
        draw = self._mode.draw(last)
        self._lay(self._start(draw, last) if draw else None)

    def _latest(self) -> Round | None:
        return self._db.read(rounds.latest, self.player.id, self._mode.track())

    def _start(self, draw: Draw, last: Round | None) -> Round:
        mode, entry = self._mode, draw.entry
        new = Round(
            player=self.player.id,
            track=mode.track(),
            mode=mode.name,
            lang=mode.lang,
            lives=count_lives(mode.lives, len(alphabet_of(mode.lang).keys_of(entry.text))),
            answer=entry.text,
            clue=entry.clue,
            category=f"@{entry.category}" if entry.origin == "pack" else entry.category,
            started_at=self.player.host.clock(),
            deck=draw.deck,
            lap=draw.lap,
        )
        return self._db.write(rounds.start, new, after=last.id if last else None)

    def _lay(self, stored: Round | None) -> None:
        if stored is None:
            self._table = None
        elif not self._table or self._table.round != stored:
            self._table = Table.lay(stored, self._mode.rivals())
        self._progress = self._mode.progress(stored)

    def _playing(self) -> Table:
        """The round on screen, as it is stored now."""
        if self._table:
            stored = self._db.read(rounds.by_id, self.player.id, self._table.round.id)
            if stored is None or stored.status == "abandoned":
                self._open()
                raise InvalidGuess(Message("That round is gone, so here is a new one."))
            if stored != self._table.round:
                self._lay(stored)
        if not self._table or self._table.round.status != "playing":
            raise InvalidGuess(Message("This round is over."))
        return self._table

    def _move(self, move: Callable[[Game], Game]) -> Guessed:
        now = self.player.host.clock()
        before, after = self._change(lambda table: table.after_move(move(table.game), now))
        return after.last_guess(before.game.view)

    def _change(self, change: Callable[[Table], Table]) -> tuple[Table, Table]:
        while True:  # goes round again only when another window moved first
            before = self._playing()
            after = change(before)
            if self._db.write(self._store, before.round, after.round):
                self._table = after
                if after.round.finished_at is not None:
                    self._progress = self._mode.progress(after.round)
                return before, after

    def _store(self, db: Connection, before: Round, after: Round) -> bool:
        stored = rounds.advance(db, before, after)
        if stored and after.finished_at is not None and self._mode.feeds_review:
            schedule.record(db, after, after.finished_at)
        return stored
