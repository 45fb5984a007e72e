"""One round in play: its stored facts, the game that they replay to, and what may be shown.

Like a game, it never changes. Each move returns the next round, with what the move did, or raises
InvalidGuess or RepeatedGuess, which cost nothing. Nothing here touches the database.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import InvalidGuess, Message
from hangman.engine.game import (
    REVEAL,
    Game,
    misses_only_accents,
    read_guess,
    restore,
    reveal_letter,
    saved_form,
)
from hangman.engine.view import Status, View, as_written, is_letter
from hangman.engine.written_answer import is_right
from hangman.play import answers
from hangman.play.activity import Help, Hint
from hangman.play.marks import hints_used, marked, wrote_wrongly
from hangman.play.scene import Board, Clued, Guessed, Heard, Outcome, Stage, Writing, Wrote
from hangman.store.rounds import ABANDONED, CARD, PLAYING, Round
from hangman.values import LETTERS, TEST, WRITE, Cue
from hangman.words.accepted import accepting
from hangman.words.entry import Entry, Origin
from hangman.words.packs import has_lexicon
from hangman.words.sentences import sentence_of

NOT_NOW = Message("That move cannot be made now.")
NO_SUCH_HINT = Message("That hint is not available in this round.")

# Notes that are stored among a round's hints, but are not hints.
TYPO = "typo"
_ASKED_TO_HEAR = "spoken"


class LiveRound(NamedTuple):
    round: Round
    game: Game
    """It begins a life short where a wrong written answer came before it."""
    rivals: Mapping[str, Entry]
    """In an evil round, the words that the answer may turn into, by their spelling."""

    @classmethod
    def replay(cls, round_: Round, rivals: Mapping[str, Entry]) -> "LiveRound":
        lives = round_.lives - wrote_wrongly(round_)
        game = restore(round_.entry.text, round_.moves, round_.alphabet, lives, rivals)
        return cls(round_, game, rivals)

    @property
    def is_over(self) -> bool:
        return self.round.status != PLAYING or self.game.view.status is not Status.PLAYING

    @property
    def stage(self) -> Stage:
        if self.is_over:
            return Stage.OVER
        if self.round.ask == LETTERS:
            return Stage.LETTERS
        if self.round.ask == CARD:
            return Stage.CARD
        return Stage.WRITING if self.round.attempt is None or self._articles else Stage.LETTERS

    def require(self, stage: Stage) -> None:
        if self.stage is not stage:
            raise InvalidGuess(NOT_NOW)

    # Hangman

    def guess(self, text: str, now: float) -> tuple["LiveRound", Guessed]:
        self.require(Stage.LETTERS)
        text = self._without_article(text)
        after = self.after_move(self.game.guess(text), now)
        move = after.round.moves[-1]
        guessed = outcome_of(move, self.game.view, after.game.view)
        if len(move) > 1 and misses_only_accents(self.game, text):
            guessed = guessed._replace(missed_accents=True)
        return after, guessed

    def after_move(self, game: Game, now: float) -> "LiveRound":
        (word, moves), view = saved_form(game), game.view
        moved = self.round._replace(
            entry=self.rivals.get(word, self.round.entry),
            moves=moves,
            status=view.status.value,
            misses=len(view.misses) + wrote_wrongly(self.round),
            finished_at=None if view.status is Status.PLAYING else now,
        )
        return LiveRound(moved, game, self.rivals)

    def after_skip(self, now: float) -> "LiveRound":
        return self._with(status=ABANDONED, finished_at=now)

    def _without_article(self, guess: str) -> str:
        if self.rivals:  # an evil round shows none
            return guess
        return answers.without_shown_article(guess, self.round.entry, self.game.view.alphabet)

    # Writing

    def without_card(self) -> "LiveRound":
        """A new word that the player knows already goes straight to writing."""
        self.require(Stage.CARD)
        return self._with(ask=WRITE)

    def write(
        self,
        attempt: str,
        cue: Cue | None,
        same_list: Callable[[Entry, str], Iterable[Entry]],
        now: float,
    ) -> tuple["LiveRound", Wrote]:
        """An empty attempt is "I don't know", which costs nothing but a test's word."""
        self.require(Stage.WRITING)
        if self._articles:
            return self._choose_article(attempt, now)
        entry, alphabet, is_test = self.round.entry, self.round.alphabet, self.round.ask == TEST
        written = self._with(attempt=attempt, cue=self._how_given(cue))
        if answers.is_answer(attempt, entry, alphabet):
            return written._won(now), Wrote(None if is_test else True)
        if attempt:
            others = same_list(entry, alphabet.lang)
            if reason := answers.reason_to_try_again(attempt, entry, others, alphabet):
                raise InvalidGuess(reason)
            written = written._with(misses=1)
        if is_test or written.round.misses == written.round.lives:
            written = written._with(status="lost", finished_at=now)
        return written, Wrote(None if is_test or not attempt else False)

    def with_answers(self, added: tuple[str, ...]) -> "LiveRound":
        entry = self.round.entry
        return self._with(entry=entry._replace(accepted=_joined(entry.accepted, added)))

    def as_if_right(self) -> "LiveRound":
        """A finished round as it would have gone, had its entry accepted the first attempt."""
        round_ = self.round
        entry = accepting(round_.entry, round_.attempt or "", round_.lang)
        return self._with(entry=entry, misses=0, hints=())._won(round_.finished_at or 0)

    @property
    def _articles(self) -> tuple[str, ...]:
        """Those to choose from. A noun that was right is not played as hangman."""
        round_ = self.round
        if not round_.attempt or round_.moves or self.is_over:
            return ()
        return answers.articles_to_choose(round_.attempt, round_.entry, round_.alphabet)

    def _choose_article(self, typed: str, now: float) -> tuple["LiveRound", Wrote]:
        """There is one choice, and the first attempt stands, so at best the word was helped."""
        first, alphabet = self.round.attempt or "", self.round.alphabet
        lost = self._with(status="lost", finished_at=now)
        if not typed:
            return lost, Wrote(None)
        for article in self._articles if typed != first else ():  # that one was only sent again
            answer = answers.with_article(first, article, alphabet.lang)
            if is_right(typed, article, alphabet) or is_right(typed, answer, alphabet):
                was_right = answers.is_answer(answer, self.round.entry, alphabet)
                return self._won(now) if was_right else lost, Wrote(was_right)
        raise InvalidGuess(answers.choose_among(self._articles))

    def _how_given(self, cue: Cue | None) -> Cue | None:
        """Only the front end can tell whether a sound came."""
        if answers.is_dictated(self.round.entry, self.round.lang):
            return cue or Cue.COVERED
        return cue if cue is Cue.HEARD and _ASKED_TO_HEAR in self.round.hints else None

    def _won(self, now: float) -> "LiveRound":
        moves = (self.round.alphabet.keys_of(self.round.entry.text),)
        return self._with(moves=moves, status="won", finished_at=now)

    # Help

    def hint(self, hint: Hint, help_: Help, now: float) -> tuple["LiveRound", Outcome]:
        """Any hint but the coach's, whose letter is worked out elsewhere and given to `advised`."""
        entry = self.round.entry
        if hint is Hint.CLUE and not (self._clue() or entry.picture):
            raise InvalidGuess(Message("This word has no clue."))
        if hint is Hint.CLUE and help_.shows_clue:
            return self, Clued(self._clue())
        self.require_hint(hint, help_)
        if hint is Hint.REVEAL:
            after = self._afford(self.after_move(reveal_letter(self.game), now), help_)
            return after, after.outcome()
        is_free = hint is Hint.HEAR and self.round.ask != LETTERS
        after = self._afford(self.with_note(_ASKED_TO_HEAR if is_free else hint), help_)
        return after, Clued(self._clue()) if hint is Hint.CLUE else Heard(entry.text)

    def advised(self, key: str, help_: Help) -> "LiveRound":
        return self._afford(self.with_note(f"{Hint.COACH}:{key}"), help_)

    @property
    def advised_key(self) -> str | None:
        """The letter that the coach named last, until it is tried."""
        for note in reversed(self.round.hints):
            hint, _, key = note.partition(":")
            if hint == Hint.COACH and key and key in self.game.view.available and not self.is_over:
                return key
        return None

    def require_hint(self, hint: Hint, help_: Help) -> None:
        if hint not in self.board(help_).hints_allowed:
            raise InvalidGuess(NO_SUCH_HINT)

    def with_note(self, note: str) -> "LiveRound":
        return self._with(hints=_joined(self.round.hints, [str(note)]))

    def _afford(self, helped: "LiveRound", help_: Help) -> "LiveRound":
        """Asking again for the same help is not another hint, so it can always be afforded."""
        if help_.allowance and not help_.allowance.is_open and helped.round != self.round:
            raise InvalidGuess(help_.allowance.note)
        return helped

    def _with(self, **facts: Any) -> "LiveRound":
        return self.replay(self.round._replace(**facts), self.rivals)

    # The moves so far

    @property
    def trail(self) -> tuple[bool | None, ...]:
        """Each move: True for a hit, False for a miss, None for a letter that was bought."""
        misses = self.game.view.misses
        return tuple(
            [None if move[0] == REVEAL else move not in misses for move in self.round.moves]
        )

    def outcome(self, number: int = -1) -> Guessed:
        """What one of the moves did; by default, the last."""
        number %= len(self.round.moves)
        before, after = self._view_after(number), self._view_after(number + 1)
        return outcome_of(self.round.moves[number], before, after)

    def outcome_of_repeat(self, text: str) -> Guessed | None:
        """What this guess did, if it has been made."""
        moves = self.round.moves
        # With no moves there is nothing to repeat, and a refusal would tell the word's length.
        if moves and (move := read_guess(self.game, self._without_article(text))) in moves:
            return self.outcome(moves.index(move))
        return None

    def moves_played(self) -> list[tuple[View, str, View]]:
        """Each move, between the views before and after it."""
        views = [*map(self._view_after, range(len(self.round.moves))), self._shown_view()]
        return list(zip(views, self.round.moves, views[1:], strict=False))

    def _view_after(self, moves: int) -> View:
        return self.replay(self.round._replace(moves=self.round.moves[:moves]), {}).game.view

    # What may be shown

    def board(self, help_: Help) -> Board:
        entry, view, stage = self.round.entry, self._shown_view(), self.stage
        is_open = stage is Stage.OVER or stage is Stage.CARD
        used, clue = hints_used(self.round), self._clue(is_open=is_open)
        shows_clue = is_open or help_.shows_clue or Hint.CLUE in used
        keeps_picture = bool(clue) and entry.origin is Origin.PACK and not help_.shows_clue
        allowed = self._hints_allowed(help_, stage, has_clue=bool(clue or entry.picture))
        is_helped = not is_open and (help_.allowance is None or help_.allowance.is_open)
        is_spent = {Hint.CLUE: shows_clue, Hint.REVEAL: view.lives_left <= 1}
        shows_article = is_open or (stage is Stage.LETTERS and not self.rivals)
        return Board(
            id=self.round.token,
            stage=stage,
            view=view,
            category=entry.category if is_open or help_.shows_category else None,
            origin=entry.origin,
            clue=clue if shows_clue else None,
            clue_lang=answers.clue_language(entry, view.lang) if clue else entry.clue_lang,
            picture=entry.picture if is_open or (shows_clue and not keeps_picture) else None,
            article=entry.article if shows_article else None,
            written=self._in_full() if is_open else None,
            hints_allowed=allowed,
            hints_offered=tuple([hint for hint in allowed if is_helped and not is_spent.get(hint)]),
            hints_used=used,
            trail=self.trail,
            was_skipped=self.round.status == ABANDONED,
            word_to_speak=entry.with_article if is_open or self._is_spoken() else None,
            card=entry if stage is Stage.CARD else None,
            writing=self._writing() if self._is_written else None,
        )

    @property
    def _is_written(self) -> bool:
        return self.round.ask in (WRITE, TEST)

    def _clue(self, *, is_open: bool = False) -> str | None:
        entry, lang = self.round.entry, self.round.lang
        return answers.full_clue(entry, lang, is_written=self._is_written, is_open=is_open)

    def _in_full(self) -> str | None:
        """Hangman shows no capitals, and whoever wrote nothing has no correction to see them in."""
        entry = self.round.entry
        has_unseen_capital = self.round.attempt == "" and entry.text != entry.text.lower()
        return entry.written or (entry.with_article if has_unseen_capital else None)

    def _is_spoken(self) -> bool:
        """Whether the word may be heard while it is in play."""
        round_ = self.round
        if not self._is_written:
            return Hint.HEAR in round_.hints
        return _ASKED_TO_HEAR in round_.hints or answers.is_dictated(round_.entry, round_.lang)

    def _hints_allowed(self, help_: Help, stage: Stage, *, has_clue: bool) -> tuple[Hint, ...]:
        if stage is Stage.CARD or stage is Stage.WRITING:
            can_hear = stage is Stage.WRITING and not self._articles and Hint.HEAR in help_.hints
            return (Hint.HEAR,) if can_hear else ()
        exists = {
            Hint.CLUE: has_clue and not help_.shows_clue,
            Hint.COACH: has_lexicon(self.round.lang) and self.round.ask == LETTERS,
        }
        return tuple([hint for hint in help_.hints if exists.get(hint, True)])

    def _writing(self) -> Writing:
        round_, entry, is_over = self.round, self.round.entry, self.is_over
        attempt, was_wrong = round_.attempt or "", wrote_wrongly(round_)
        is_compared, strict = is_over and was_wrong, alphabet_of(round_.lang, "strict")
        was_loosely_right = bool(attempt) and not was_wrong and round_.accents == "loose"
        sentence = sentence_of(entry, round_.lang) if self._is_spoken() and not is_over else None
        return Writing(
            is_test=round_.ask == TEST,
            is_dictated=answers.is_dictated(entry, round_.lang),
            asks_article=answers.asks_article(entry, round_.lang),
            attempt=round_.attempt,
            articles=self._articles,
            result=marked(round_) if is_over else None,
            differences=answers.compared(attempt, entry, round_.alphabet) if is_compared else None,
            lacked_accents=was_loosely_right and not answers.is_answer(attempt, entry, strict),
            sentence=sentence.whole if sentence else None,
        )

    def _shown_view(self) -> View:
        """It has the life that a wrong answer cost, and is over after a skip or a test's word."""
        round_, view = self.round, self.game.view
        if view.lives != round_.lives:
            view = view._replace(lives=round_.lives)
        if round_.status == PLAYING or view.status is not Status.PLAYING:
            return view
        status = Status.WON if round_.status == "won" else Status.LOST
        return view._replace(status=status, answer=view.alphabet.spelling(round_.entry.text))


def outcome_of(move: str, before: View, after: View) -> Guessed:
    letters = [
        (was, now)
        for was, now in zip(before.cells, after.cells, strict=True)
        if is_letter(was, before.alphabet)
    ]
    uncovered = tuple([number for number, (was, now) in enumerate(letters, 1) if was != now])
    if move.startswith(REVEAL):
        return Guessed(move.removeprefix(REVEAL), uncovered, was_bought=True)
    if len(move) == 1:
        return Guessed(move, uncovered)
    return Guessed(after.pattern if uncovered else as_written(after, move), uncovered)


def _joined(known: Iterable[str], added: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*known, *added)))
