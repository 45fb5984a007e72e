"""One window's game. Every front end drives a Session and draws its `scene`.

The database is the truth: each move is checked against the stored round and stored before it
shows, so any number of windows and processes agree, and a crash loses nothing. A session holds
nothing that a new one would not find again.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection
from typing import TYPE_CHECKING

from hangman.engine.alphabet import Alphabet, alphabet_of
from hangman.engine.errors import (
    HangmanError,
    InvalidGuess,
    Message,
    RepeatedGuess,
    StorageUnavailable,
)
from hangman.engine.game import REVEAL, misses_only_accents, read_guess, reveal_letter
from hangman.engine.view import Advice, View
from hangman.engine.written_answer import is_right
from hangman.learning import schedule
from hangman.play import answers, card_box, coach, decks, marks, runs
from hangman.play.activity import Activity, Hint
from hangman.play.decks import Draw
from hangman.play.live_round import LiveRound
from hangman.play.marks import wrote_wrongly
from hangman.play.modes import mode_for
from hangman.play.modes.base import Mode
from hangman.play.modes.sitting import Practice
from hangman.play.runs import RunRound
from hangman.play.scene import Advised, Clued, Guessed, Heard, Outcome, Scene, Stage, Wrote
from hangman.play.series import Series
from hangman.services import Player
from hangman.store import rounds
from hangman.store.rounds import Round
from hangman.values import TEST, WRITE, Cue, Packs
from hangman.words.entry import Entry, Origin
from hangman.words.packs import languages_with_words

if TYPE_CHECKING:
    from hangman.solver.solver import Step

_TYPO = "typo"
"""A note among a round's hints."""


class Session:
    def __init__(
        self,
        player: Player,
        activity: Activity,
        *,
        launching: bool = False,
        new: bool = False,
        rules_wait: bool = False,
        then: Activity | None = None,
        modes: Callable[[Player, Activity], Mode] = mode_for,
    ) -> None:
        """Open on this activity's round in play, or on its result, or on the next word.

        `launching`: a terminal game is starting, so it shows no old result and a seed starts over.
        `new`: abandon the unfinished round first, if the mode allows.
        `rules_wait`: resume a round that has other rules. A setting waits for the next word, while
        a flag on the command line applies at once.
        `then`: what to go on to after the first round, as after a challenge.
        `modes`: makes the mode. A pupil's knows its assignment.
        """
        self.player = player
        self.notice: Message | None = None
        """Why this is not the activity that was asked for."""
        self._live: LiveRound | None = None
        self._left: LiveRound | None = None
        """The finished round that this window showed last, until the next word is answered."""
        self._rules_wait = rules_wait
        self._then = then
        self._modes = modes
        self._begin(activity, launching=launching)
        if new:
            self._series.start_over()
        self.refresh()

    @property
    def scene(self) -> Scene:
        mode, live = self._mode, self._live
        progress, has_next, changes_at, run, last_words = self._standing
        allowance = mode.allowance(live, self._standing) if live and not live.is_over else None
        notices = (self.notice, mode.notice)
        return Scene(
            mode=mode.name,
            traits=mode.traits,
            lang=mode.source.lang,
            theme=mode.rules.theme,
            board=mode.board(live, allowance) if live else None,
            progress=progress,
            has_next=has_next,
            changes_in=None if changes_at is None else max(0, changes_at - self.player.now()),
            notices=(*self.player.db.notices, *filter(None, notices)),
            can_excuse_typo=self._can_excuse_typo(),
            can_accept_answer=self._can_accept(live),
            run=RunRound(run, runs.word_of(live.round), live.is_over) if run and live else None,
            last_words=last_words,
            allowance=allowance,
            hint_notes=live.round.hints if live else (),
        )

    @property
    def alphabet(self) -> Alphabet:
        """That of the round on screen, or else of the next one."""
        if self._live:
            return self._live.game.view.alphabet
        return alphabet_of(self._mode.source.lang, self._mode.rules.accents_for())

    def guess(self, text: str, *, resent: bool = False) -> Guessed:
        """Raises RepeatedGuess or InvalidGuess, which cost nothing.

        `resent`: the answer to this guess never arrived, so if it was stored, say what it did.
        """
        if self._live and not self._live.rivals:
            text = answers.without_shown_article(text, self._live.round.entry, self.alphabet)
        try:
            before, after = self._change(
                lambda live: live.after_move(live.game.guess(text), self.player.now()),
                Stage.LETTERS,
            )
        except (RepeatedGuess, InvalidGuess):
            live = self._live
            # With no moves there is nothing to repeat, and a refusal would tell the word's length.
            moves = live.round.moves if live and resent else ()
            if live and moves and (move := read_guess(live.game, text)) in moves:
                return live.outcome(moves.index(move))
            raise
        is_word = len(after.round.moves[-1]) > 1
        slipped = is_word and misses_only_accents(before.game, text)
        return after.outcome(before=before.game.view)._replace(missed_accents=slipped)

    def write(self, text: str, cue: Cue | None = None) -> Wrote:
        """Answer in writing, or name the article that is to be chosen.

        `cue` is how a dictated word was given. Raises InvalidGuess, which costs nothing, where the
        player is to try again.
        """
        attempt, live = answers.read_attempt(text), self._playing(Stage.WRITING)
        if live.articles:
            return self._choose_article(attempt, live)
        is_own = self._mode.is_own_practice
        added = card_box.added_answers(self.player, live.round) if is_own else ()
        entry, alphabet = live.with_answers(added).round.entry, live.game.view.alphabet
        was_right = answers.is_answer(attempt, entry, alphabet)
        if not was_right:
            others = self._mode.same_list(entry, alphabet.lang)
            if reason := answers.reason_to_try_again(attempt, entry, others, alphabet):
                raise InvalidGuess(reason)
        self._answer(attempt, cue, added)
        return Wrote(None if live.round.ask == TEST else was_right)

    def dont_know(self, cue: Cue | None = None) -> Wrote:
        """Go to hangman for free or, in a test, leave the word unanswered."""
        self._answer("", cue)
        return Wrote(None)

    def write_at_once(self) -> None:
        """The player knows the word on the card, and need not play it first."""
        self._change(lambda live: live._replace(round=live.round._replace(ask=WRITE)), Stage.CARD)

    def see_new_words(self) -> list[Entry]:
        """All of today's cards at once, for a front end that lists them."""
        draws = self._mode.cards_to_come()
        for draw in draws:
            self.player.db.write(self._series.store_seen, self._series.round_for(draw))
        self.refresh()
        return [draw.entry for draw in draws]

    def excuse_typo(self) -> None:
        """The schedule takes the wrong answer for a right one. Its mark stays what it was."""

        def store(db: Connection, noted: Round) -> None:
            if rounds.advance(db, noted):
                schedule.excuse_typo(db, self.player, noted.lang, noted.entry)

        if self._live and self._can_excuse_typo():
            self.player.db.write(store, self._live.with_note(_TYPO).round)
        self.refresh()

    def accept_answer(self) -> None:
        """Take the last wrong answer for a right one: in its round, its card and its saved list.

        The round is the finished one on screen, or else the one that was just left.
        """
        live = self._live if self._live and self._live.is_over else self._left
        if not (live and self._can_accept(live)):
            raise InvalidGuess(Message("That move cannot be made now."))
        player, mended = self.player, live.after_accepting().round

        def store(db: Connection) -> None:
            stored = rounds.by_id(db, player.id, mended.id)
            if stored and stored.token == mended.token and wrote_wrongly(stored):
                rounds.advance(db, mended._replace(revision=stored.revision))
                card_box.keep_answer(db, player, self._mode.source, mended)

        player.db.write(store)
        self._left = None
        self.refresh()

    def hint(self, hint: Hint) -> Outcome:
        """Raises InvalidGuess where this help is not to be had."""
        if hint is Hint.COACH:
            question = self.coach_question()
            return self.take_advice(question, coach.advise(question))
        live = self._playing()
        if hint is Hint.CLUE and not answers.has_clue(live.round.entry, live.round.lang):
            raise InvalidGuess(Message("This word has no clue."))
        if hint is Hint.CLUE and self._mode.help(live.round.entry).shows_clue:
            return Clued(self._mode.board(live).clue)
        self._require_allowed(hint, live)
        if hint is Hint.REVEAL:
            now = self.player.now()
            return self._help(lambda live: live.after_move(reveal_letter(live.game), now)).outcome()
        after = self._help(lambda live: live.after_hint(hint))
        word = after.round.entry.text
        return Clued(self._mode.board(after).clue) if hint is Hint.CLUE else Heard(word)

    def bought_letter(self, number: int) -> Guessed:
        """What an earlier purchase did, counted from 0, for a request that was sent twice."""
        moves = self._live.round.moves if self._live else ()
        places = [place for place, move in enumerate(moves) if move.startswith(REVEAL)]
        if not self._live or not 0 <= number < len(places):
            raise InvalidGuess(Message("That hint is not available in this round."))
        return self._live.outcome(places[number])

    def coach_question(self) -> View:
        """For a server, which asks the coach in another process and then calls `take_advice`."""
        live = self._playing()
        self._require_allowed(Hint.COACH, live)
        return live.game.view

    def take_advice(self, question: View, advice: Advice) -> Advised:
        if self._playing().game.view != question:
            raise InvalidGuess(Message("The board changed while the coach was thinking."))
        self._help(lambda live: live.after_hint(Hint.COACH, advice.key))
        return Advised(advice)

    def moves_played(self) -> list[tuple[View, str, View]]:
        """What `coach.look_back` needs."""
        if not self._live or not self._live.is_over:
            raise InvalidGuess(Message("Finish the round first."))
        return self._live.moves_played() if self.scene.can_look_back else []

    def look_back(self) -> list[Step]:
        """How each move of the finished round narrowed the words."""
        return coach.look_back(self.moves_played())

    def skip(self) -> None:
        """End the round and show its answer. It does not count."""
        if not self._mode.traits.can_skip:
            raise InvalidGuess(Message("This word cannot be skipped."))
        self._change(lambda live: live.after_skip(self.player.now()))

    def next_round(self) -> None:
        """Go on from a finished round, or from a card."""
        if self._live and self._live.stage is Stage.CARD:
            self.player.db.write(self._series.store_seen, self._live.round)
            self._series.note_played()
        self.leave_result()

    def leave_result(self) -> None:
        """Go on if a finished round is showing. Any other word stays."""
        if self._live and self._live.is_over:
            self._left = self._live
            self._series.dismiss(self._live.round)
            if self._then:
                self._begin(self._then)
                self._then = None
        self.refresh()

    def start_over(self) -> None:
        """Begin the next sitting."""
        if self.activity.mode == Practice.name:
            self._begin(self.activity._replace(mode=Activity().mode))
        self._series.start_over()
        self.refresh()

    def practise(self) -> None:
        """Go over the words that the sitting missed."""
        self._begin(self.activity._replace(mode=Practice.name))
        self.refresh()

    def deal(self, draw: Draw) -> None:
        """Start a round with a word that a player supplied, unless there is one already."""
        self.refresh()
        if self._live is None:
            self.player.db.write(self._series.store, self._series.round_for(draw))
            self.refresh()

    def return_to(self, board_id: str) -> None:
        """Go back to a word that was on screen until the clock replaced it, if this was one."""
        if not (self._live and self._live.round.id):
            earlier = map(self._series.round_for, self._mode.passed_over())
            if found := next((each for each in earlier if each.token == board_id), None):
                self._show(found)

    def refresh(self) -> None:
        """Catch up with the clock, and with what the player did in another window."""
        self._show(self._series.current())

    def _begin(self, activity: Activity, *, launching: bool = False) -> None:
        self.activity = activity
        self._mode = self._modes(self.player, activity)
        self._series = Series(self._mode, launching=launching, rules_wait=self._rules_wait)

    def _show(self, round_: Round | None) -> None:
        self._standing = self._mode.standing(round_)
        if round_ is None:
            self._live = None
        elif not self._live or self._live.round != round_:
            self._live = LiveRound.replay(round_, self._mode.rivals())

    def _help(self, change: Callable[[LiveRound], LiveRound]) -> LiveRound:
        afford = self._mode.within_allowance
        return self._change(lambda live: afford(live, change(live), self._standing))[1]

    def _require_allowed(self, hint: Hint, live: LiveRound) -> None:
        if hint not in self._mode.board(live).hints_allowed:
            raise InvalidGuess(Message("That hint is not available in this round."))

    def _can_excuse_typo(self) -> bool:
        live = self._live
        if not (live and live.is_over and self._mode.traits.is_study):
            return False
        return wrote_wrongly(live.round) and _TYPO not in live.round.hints

    def _can_accept(self, live: LiveRound | None) -> bool:
        was_wrong = live is not None and live.is_over and wrote_wrongly(live.round)
        return was_wrong and self._mode.is_own_practice

    def _playing(self, stage: Stage | None = None) -> LiveRound:
        """The round on screen, as it is stored now. It must be in play, and at this stage."""
        if self._live and (latest := self._series.reread(self._live.round)) != self._live.round:
            if latest is None:
                self.refresh()
                raise InvalidGuess(Message("That round is gone, so here is a new one."))
            self._show(latest)
        return self._in_play(stage)

    def _in_play(self, stage: Stage | None) -> LiveRound:
        if not self._live or self._live.is_over:
            raise InvalidGuess(Message("This round is over."))
        if stage not in (None, self._live.stage):
            raise InvalidGuess(Message("That move cannot be made now."))
        return self._live

    def _choose_article(self, typed: str, live: LiveRound) -> Wrote:
        """It may come with its noun. The first attempt, sent again, chooses nothing."""
        first, alphabet = live.round.attempt or "", live.round.alphabet
        for article in live.articles if typed != first else ():
            ways = (article, answers.with_article(first, article, alphabet.lang))
            if any(is_right(typed, way, alphabet) for way in ways):
                self._answer(article, None)
                return Wrote(bool(self._live and self._live.round.status == "won"))
        raise InvalidGuess(answers.choose_among(live.articles))

    def _answer(self, attempt: str, cue: Cue | None, added: tuple[str, ...] = ()) -> None:
        def answered(live: LiveRound) -> LiveRound:
            if live.articles:
                return live.after_choosing(attempt, self.player.now())
            is_dictated = answers.is_dictated(live.round.entry, live.round.lang)
            given = (cue or Cue.COVERED) if is_dictated else None
            return live.with_answers(added).after_writing(attempt, given, self.player.now())

        _, after = self._change(answered, Stage.WRITING)
        self._left = None
        if after.round.ask == TEST:
            self.refresh()

    def _change(
        self, change: Callable[[LiveRound], LiveRound], stage: Stage | None = None
    ) -> tuple[LiveRound, LiveRound]:
        """Store a change to the round in play. Returns the round before and after it."""
        # A stored round has seldom changed since it was read, and the write checks that it has not.
        if self._live and self._live.round.id:
            with suppress(InvalidGuess, RepeatedGuess):
                if done := self._try_change(self._in_play(stage), change):
                    return done
        while True:  # goes round again only when another window moved first
            if done := self._try_change(self._playing(stage), change):
                return done

    def _try_change(
        self, before: LiveRound, change: Callable[[LiveRound], LiveRound]
    ) -> tuple[LiveRound, LiveRound] | None:
        after = change(before)
        if not (stored := self.player.db.write(self._store, after.round)):
            return None
        self._series.note_played()
        self._live = after = after._replace(round=stored)
        if after.is_over:
            self._show(stored)
        return before, after

    def _store(self, db: Connection, changed: Round) -> Round | None:
        stored = self._series.store(db, changed)
        if stored and stored.is_decided:
            mode = self._mode
            for settled in mode.settle(db, stored):
                home = decks.home_of(mode.source) if settled.entry.origin is Origin.OWN else None
                marks.keep_card(db, self.player, settled, mode.traits.scheduling, home)
            if stored.ask == TEST:  # its result must not show, in this window or another
                rounds.dismiss(db, stored)
        return stored


# A game for a player whose remembered words can no longer be played.


def open_or_fall_back(open_: Callable[[Activity], Session], wanted: Activity, lang: str) -> Session:
    """A session on the wanted words, or else on built-in ones, with a notice that says why.

    It tries the words' own language, then `lang`, then any: offline, only some may be at hand.
    """
    try:
        return open_(wanted)
    except StorageUnavailable:
        raise
    except HangmanError as error:
        for each in dict.fromkeys((wanted.source.lang, lang, *languages_with_words())):
            with suppress(HangmanError):
                session = open_(wanted._replace(source=Packs(each)))
                session.notice = Message(
                    "{cause} Meanwhile, here are some built-in words.", cause=error.message
                )
                return session
        raise
