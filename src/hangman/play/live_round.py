"""One round in play: its stored facts, the game that they replay to, and what may be shown."""

from collections.abc import Mapping
from typing import NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.game import REVEAL, Game, restore, saved_form
from hangman.engine.view import Status, View, as_written, is_letter
from hangman.play import answers
from hangman.play.activity import Help, Hint
from hangman.play.marks import hints_used, marked, wrote_wrongly
from hangman.play.scene import Board, Guessed, Stage, Writing
from hangman.store.rounds import ABANDONED, CARD, PLAYING, Round
from hangman.values import LETTERS, TEST, Cue
from hangman.words.accepted import accepting
from hangman.words.entry import Entry, Origin
from hangman.words.packs import has_lexicon
from hangman.words.sentences import sentence_of


class LiveRound(NamedTuple):
    round: Round
    game: Game
    """It begins a life short where a wrong written answer came before it."""
    rivals: Mapping[str, Entry]
    """In an evil round, the words that the answer may turn into, by their spelling."""

    @classmethod
    def replay(cls, round_: Round, rivals: Mapping[str, Entry]) -> "LiveRound":
        return cls(round_, _game_after(round_, round_.moves, rivals), rivals)

    @property
    def is_over(self) -> bool:
        return self.round.status != PLAYING or self.game.view.status is not Status.PLAYING

    @property
    def stage(self) -> Stage:
        if self.is_over:
            return Stage.OVER
        if self.round.ask == CARD:
            return Stage.CARD
        is_to_write = self.round.ask != LETTERS and self.round.attempt is None
        return Stage.WRITING if is_to_write or self.articles else Stage.LETTERS

    @property
    def articles(self) -> tuple[str, ...]:
        """Those to choose from. A noun that was right is not played as hangman."""
        round_ = self.round
        if self.is_over or round_.moves or not round_.attempt:
            return ()
        return answers.articles_to_choose(round_.attempt, round_.entry, round_.alphabet)

    def after_move(self, game: Game, now: float) -> "LiveRound":
        word, moves = saved_form(game)
        moved = self.round._replace(
            entry=self.rivals.get(word, self.round.entry),
            moves=moves,
            status=game.view.status.value,
            misses=len(game.view.misses) + wrote_wrongly(self.round),
            finished_at=None if game.view.status is Status.PLAYING else now,
        )
        return self._replace(round=moved, game=game)

    def after_writing(self, attempt: str, cue: Cue | None, now: float) -> "LiveRound":
        """An empty attempt is "I don't know", which costs nothing but a test's word."""
        entry, alphabet = self.round.entry, self.game.view.alphabet
        written = self.round._replace(attempt=attempt, cue=cue or self.round.cue)
        if answers.is_answer(attempt, entry, alphabet):
            return self.replay(_won(written, now), self.rivals)
        written = written._replace(misses=int(bool(attempt)))
        if written.ask == TEST or written.misses == written.lives:
            written = written._replace(status="lost", finished_at=now)
        return self.replay(written, self.rivals)

    def after_choosing(self, article: str, now: float) -> "LiveRound":
        """There is one choice. The first attempt stands, so at best the word was helped."""
        round_ = self.round
        answer = answers.with_article(round_.attempt or "", article, round_.lang)
        if article and answers.is_answer(answer, round_.entry, round_.alphabet):
            return self.replay(_won(round_, now), self.rivals)
        return self.replay(round_._replace(status="lost", finished_at=now), self.rivals)

    def with_answers(self, added: tuple[str, ...]) -> "LiveRound":
        entry = self.round.entry
        accepted = tuple(dict.fromkeys((*entry.accepted, *added)))
        return self._replace(round=self.round._replace(entry=entry._replace(accepted=accepted)))

    def after_accepting(self) -> "LiveRound":
        """A finished round as it would have gone, had its entry accepted the first attempt."""
        round_ = self.round
        entry = accepting(round_.entry, round_.attempt or "", round_.lang)
        right = round_._replace(entry=entry, misses=0, hints=())
        return self.replay(_won(right, round_.finished_at or 0), self.rivals)

    def after_hint(self, hint: Hint, key: str | None = None) -> "LiveRound":
        """Asking again for the same help is not another hint, nor is hearing a word to write."""
        if hint is Hint.HEAR and self.round.ask != LETTERS:
            return self._replace(round=self.round._replace(cue=self.round.cue or Cue.HEARD))
        return self.with_note(f"{hint}:{key}" if key else hint.value)

    def with_note(self, note: str) -> "LiveRound":
        hints = tuple(dict.fromkeys((*self.round.hints, note)))
        return self._replace(round=self.round._replace(hints=hints))

    def after_skip(self, now: float) -> "LiveRound":
        return self._replace(round=self.round._replace(status=ABANDONED, finished_at=now))

    def outcome(self, number: int = -1, before: View | None = None) -> Guessed:
        """What one of the moves did; by default, the last. The view `before` it saves a replay."""
        number %= len(self.round.moves)
        before, after = before or self._view_after(number), self._view_after(number + 1)
        return outcome_of(self.round.moves[number], before, after)

    def moves_played(self) -> list[tuple[View, str, View]]:
        """Each move, between the views before and after it."""
        views = [self._view_after(count) for count in range(len(self.round.moves) + 1)]
        views[-1] = self._shown_view()
        return list(zip(views, self.round.moves, views[1:], strict=False))

    def board(self, help_: Help, *, tells_category: bool) -> Board:
        entry, view, stage = self.round.entry, self._shown_view(), self.stage
        is_open = stage in (Stage.OVER, Stage.CARD)
        used, writing = hints_used(self.round), self._writing()
        clue = answers.full_clue(entry, view.lang, is_written=bool(writing), is_open=is_open)
        shows_clue = is_open or help_.shows_clue or Hint.CLUE in used
        keeps_picture = bool(clue) and entry.origin is Origin.PACK and not help_.shows_clue
        allowed = self._hints_allowed(help_, has_clue=bool(clue or entry.picture))
        usable = {Hint.CLUE: not shows_clue, Hint.REVEAL: view.lives_left > 1}
        shows_article = is_open or (stage is Stage.LETTERS and not self.rivals)
        return Board(
            id=self.round.token,
            stage=stage,
            view=view,
            category=entry.category if is_open or tells_category else None,
            origin=entry.origin,
            clue=clue if shows_clue else None,
            clue_lang=entry.clue_lang if entry.clue or not clue else view.lang,
            picture=entry.picture if is_open or (shows_clue and not keeps_picture) else None,
            article=entry.article if shows_article else None,
            written=entry.written if is_open else None,
            hints_allowed=allowed,
            hints_offered=() if is_open else tuple(h for h in allowed if usable.get(h, True)),
            hints_used=used,
            trail=tuple(
                None if move.startswith(REVEAL) else move not in view.misses
                for move in self.round.moves
            ),
            was_skipped=self.round.status == ABANDONED,
            word_to_speak=entry.with_article if is_open or self._is_spoken() else None,
            card=entry if stage is Stage.CARD else None,
            writing=writing,
        )

    def _is_spoken(self) -> bool:
        """Whether the word may be heard while it is in play."""
        round_ = self.round
        is_dictated = round_.ask != LETTERS and answers.is_dictated(round_.entry, round_.lang)
        return is_dictated or bool(round_.cue) or Hint.HEAR in hints_used(round_)

    def _hints_allowed(self, help_: Help, *, has_clue: bool) -> tuple[Hint, ...]:
        exists = {
            Hint.CLUE: has_clue and not help_.shows_clue,
            Hint.COACH: has_lexicon(self.round.lang) and self.round.ask == LETTERS,
        }
        if self.stage in (Stage.CARD, Stage.WRITING):
            can_hear = self.stage is Stage.WRITING and not self.articles
            exists = {hint: hint is Hint.HEAR and can_hear for hint in Hint}
        return tuple(hint for hint in help_.hints if exists.get(hint, True))

    def _writing(self) -> Writing | None:
        round_, entry = self.round, self.round.entry
        if round_.ask in (LETTERS, CARD):
            return None
        alphabet, is_over = self.game.view.alphabet, self.is_over
        was_wrong, strict = wrote_wrongly(round_), alphabet_of(round_.lang, "strict")
        sentence = sentence_of(entry, round_.lang) if self._is_spoken() and not is_over else None
        return Writing(
            is_test=round_.ask == TEST,
            is_dictated=answers.is_dictated(entry, round_.lang),
            asks_article=answers.asks_article(entry, round_.lang),
            attempt=round_.attempt,
            articles=self.articles,
            result=marked(round_) if is_over else None,
            differences=answers.compared(round_.attempt or "", entry, alphabet)
            if is_over and was_wrong
            else None,
            lacked_accents=bool(round_.attempt and not was_wrong and alphabet.accents == "loose")
            and not answers.is_answer(round_.attempt or "", entry, strict),
            sentence=sentence.whole if sentence else None,
        )

    def _shown_view(self) -> View:
        """A round that was skipped, or lost in a test, is over though its game is not."""
        view = self.game.view._replace(lives=self.round.lives)
        if self.round.status == PLAYING or view.status is not Status.PLAYING:
            return view
        status = Status.WON if self.round.status == "won" else Status.LOST
        return view._replace(status=status, answer=view.alphabet.spelling(self.round.entry.text))

    def _view_after(self, moves: int) -> View:
        if moves == len(self.round.moves):
            return self.game.view
        return _game_after(self.round, self.round.moves[:moves], {}).view


def _won(round_: Round, now: float) -> Round:
    moves = (round_.alphabet.keys_of(round_.entry.text),)
    return round_._replace(moves=moves, status="won", finished_at=now)


def _game_after(round_: Round, moves: tuple[str, ...], rivals: Mapping[str, Entry]) -> Game:
    lives = round_.lives - wrote_wrongly(round_)
    return restore(round_.entry.text, moves, round_.alphabet, lives, rivals)


def outcome_of(move: str, before: View, after: View) -> Guessed:
    letters = [
        (was, now)
        for was, now in zip(before.cells, after.cells, strict=True)
        if is_letter(was, before.alphabet)
    ]
    uncovered = tuple(n for n, (was, now) in enumerate(letters, 1) if was != now)
    if move.startswith(REVEAL):
        return Guessed(move.removeprefix(REVEAL), uncovered, was_bought=True)
    is_right_word = len(move) > 1 and uncovered
    return Guessed(after.pattern if is_right_word else as_written(after, move), uncovered)
