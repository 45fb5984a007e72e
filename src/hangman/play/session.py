"""One window's game. Every front end drives a Session and draws its `scene`.

The mode chooses the words, the series says which round is current, and the live round has the
rules of each move. The session joins them to the database, which is the truth: a move is stored
before it shows, so any number of windows and processes agree, and a crash loses nothing.

A move that is refused raises InvalidGuess or RepeatedGuess, and costs nothing.
"""

from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection
from typing import TYPE_CHECKING, TypeVar

from hangman.engine.alphabet import Alphabet, alphabet_of
from hangman.engine.errors import (
    HangmanError,
    InvalidGuess,
    Message,
    RepeatedGuess,
    StorageUnavailable,
)
from hangman.engine.view import Advice, View
from hangman.learning import schedule
from hangman.play import answers, card_box, coach, runs
from hangman.play.activity import Activity, Help, Hint
from hangman.play.decks import Draw
from hangman.play.live_round import NO_SUCH_HINT, NOT_NOW, TYPO, LiveRound
from hangman.play.marks import wrote_wrongly
from hangman.play.modes import mode_for
from hangman.play.modes.base import Mode
from hangman.play.modes.sitting import Practice
from hangman.play.runs import RunRound
from hangman.play.scene import Advised, Guessed, Outcome, Scene, Stage, Wrote
from hangman.play.series import Series
from hangman.services import Player
from hangman.store import rounds
from hangman.store.rounds import Round
from hangman.values import TEST, Cue, Packs
from hangman.words.entry import Entry
from hangman.words.packs import languages_with_words

if TYPE_CHECKING:
    from hangman.solver.solver import Step

T = TypeVar("T")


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
        help_ = self._help(live) if live else Help()
        return Scene(
            mode=mode.name,
            traits=mode.traits,
            lang=mode.source.lang,
            theme=mode.rules.theme,
            board=live.board(help_) if live else None,
            progress=progress,
            has_next=has_next,
            changes_in=None if changes_at is None else max(0, changes_at - self.player.now()),
            notices=(*self.player.db.notices, *filter(None, (self.notice, mode.notice))),
            can_excuse_typo=self._can_excuse_typo(live),
            can_accept_answer=self._can_accept(live),
            run=RunRound(run, runs.word_of(live.round), live.is_over) if run and live else None,
            last_words=last_words,
            allowance=help_.allowance,
            advised_key=live.advised_key if live else None,
        )

    @property
    def alphabet(self) -> Alphabet:
        """That of the round on screen, or else of the next one."""
        if self._live:
            return self._live.game.view.alphabet
        return alphabet_of(self._mode.source.lang, self._mode.rules.accents_for())

    # Moves in the round on screen

    def guess(self, text: str, *, resent: bool = False) -> Guessed:
        """`resent`: the reply to this guess never arrived, so if it was stored, say what it did."""
        try:
            return self._play(lambda live: live.guess(text, self.player.now()))
        except (RepeatedGuess, InvalidGuess):
            if resent and self._live and (guessed := self._live.outcome_of_repeat(text)):
                return guessed
            raise

    def write(self, text: str, cue: Cue | None = None) -> Wrote:
        """Answer in writing, or name the article. `cue` is how the word was given."""
        return self._answer(answers.read_attempt(text), cue)

    def dont_know(self, cue: Cue | None = None) -> Wrote:
        """Go to hangman for free or, in a test, leave the word unanswered."""
        return self._answer("", cue)

    def write_at_once(self) -> None:
        """The player knows the word on the card, and need not play it first."""
        self._play(lambda live: (live.without_card(), None))

    def skip(self) -> None:
        """End the round and show its answer. It does not count."""
        if not self._mode.traits.can_skip:
            raise InvalidGuess(Message("This word cannot be skipped."))
        self._play(lambda live: (live.after_skip(self.player.now()), None))

    def hint(self, hint: Hint) -> Outcome:
        if hint is Hint.COACH:
            question = self.coach_question()
            return self.take_advice(question, coach.advise(question))
        return self._play(lambda live: live.hint(hint, self._help(live), self.player.now()))

    def coach_question(self) -> View:
        """For a server, which asks the coach in another process and then calls `take_advice`."""
        self._catch_up()
        live = self._in_play()
        live.require_hint(Hint.COACH, self._help(live))
        return live.game.view

    def take_advice(self, question: View, advice: Advice) -> Advised:
        def take(live: LiveRound) -> tuple[LiveRound, Advised]:
            if live.game.view != question:
                raise InvalidGuess(Message("The board changed while the coach was thinking."))
            return live.advised(advice.key, self._help(live)), Advised(advice)

        return self._play(take)

    def bought_letter(self, number: int) -> Guessed:
        """What an earlier purchase did, counted from 0, for a request that was sent twice."""
        trail = self._live.trail if self._live else ()
        places = [place for place, move in enumerate(trail) if move is None]
        if not self._live or not 0 <= number < len(places):
            raise InvalidGuess(NO_SUCH_HINT)
        return self._live.outcome(places[number])

    # A finished round

    def excuse_typo(self) -> None:
        """The schedule takes the wrong answer for a right one. Its mark stays what it was."""

        def store(db: Connection, noted: Round) -> None:
            if rounds.advance(db, noted):
                schedule.excuse_typo(db, self.player, noted.lang, noted.entry)

        if self._live and self._can_excuse_typo(self._live):
            self.player.db.write(store, self._live.with_note(TYPO).round)
        self.refresh()

    def accept_answer(self) -> None:
        """Take the last wrong answer for a right one: in its round, its card and its saved list.

        The round is the finished one on screen, or else the one that was just left.
        """
        live = self._live if self._live and self._live.is_over else self._left
        if not (live and self._can_accept(live)):
            raise InvalidGuess(NOT_NOW)
        player, mended = self.player, live.as_if_right().round

        def store(db: Connection) -> None:
            stored = rounds.by_id(db, player.id, mended.id)
            if stored and stored.token == mended.token and wrote_wrongly(stored):
                rounds.advance(db, mended._replace(revision=stored.revision))
                card_box.keep_answer(db, player, self._mode.source, mended)

        player.db.write(store)
        self._left = None
        self.refresh()

    def moves_played(self) -> list[tuple[View, str, View]]:
        """What `coach.look_back` needs."""
        if not self._live or not self._live.is_over:
            raise InvalidGuess(Message("Finish the round first."))
        return self._live.moves_played() if self.scene.can_look_back else []

    def look_back(self) -> list["Step"]:
        """How each move of the finished round narrowed the words."""
        return coach.look_back(self.moves_played())

    # From one round to another

    def next_round(self) -> None:
        """Go on from a finished round, or from a card."""
        if self._live and self._live.stage is Stage.CARD:
            self._series.pass_card(self._live.round)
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

    def see_new_words(self) -> list[Entry]:
        """All of today's cards at once, for a front end that lists them."""
        draws = self._mode.cards_to_come()
        for draw in draws:
            self._series.pass_card(self._series.round_for(draw))
        self.refresh()
        return [draw.entry for draw in draws]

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

    def _help(self, live: LiveRound) -> Help:
        help_ = self._mode.help(live.round.entry)
        allowance = None if live.is_over else self._mode.allowance(live, self._standing)
        return help_._replace(allowance=allowance) if allowance else help_

    def _can_excuse_typo(self, live: LiveRound | None) -> bool:
        is_graded = self._mode.traits.is_study and self._can_appeal(live)
        return is_graded and live is not None and TYPO not in live.round.hints

    def _can_accept(self, live: LiveRound | None) -> bool:
        """A dictated word asks only for its spelling, so no other answer was right."""
        if not (live and self._can_appeal(live)):
            return False
        return not answers.is_dictated(live.round.entry, live.round.lang)

    def _can_appeal(self, live: LiveRound | None) -> bool:
        was_wrong = live is not None and wrote_wrongly(live.round) and live.is_over
        return was_wrong and self._mode.is_own_practice

    def _answer(self, attempt: str, cue: Cue | None) -> Wrote:
        def answer(live: LiveRound) -> tuple[LiveRound, Wrote]:
            if self._mode.is_own_practice:
                live = live.with_answers(card_box.added_answers(self.player, live.round))
            return live.write(attempt, cue, self._mode.same_list, self.player.now())

        wrote = self._play(answer)
        self._left = None
        return wrote

    def _play(self, move: Callable[[LiveRound], tuple[LiveRound, T]]) -> T:
        """Make a move and store it. If another window moved first, make it again after theirs."""
        while True:
            try:
                before = self._in_play()
                after, outcome = move(before)
            except (InvalidGuess, RepeatedGuess):
                if not self._catch_up():
                    raise
            else:
                if after is before or self._store(after):
                    return outcome
                self._catch_up()

    def _in_play(self) -> LiveRound:
        if not self._live or self._live.is_over:
            raise InvalidGuess(Message("This round is over."))
        return self._live

    def _store(self, moved: LiveRound) -> bool:
        """False if the stored round is no longer the one that was moved."""
        if not (stored := self.player.db.write(self._series.store, moved.round)):
            return False
        self._live = LiveRound(stored, moved.game, moved.rivals)
        if moved.is_over:  # a test shows no result
            self._show(self._series.current() if stored.ask == TEST else stored)
        return True

    def _catch_up(self) -> bool:
        """Read the round on screen again. True if it had changed."""
        if not self._live or (latest := self._series.reread(self._live.round)) == self._live.round:
            return False
        if latest is None:
            self.refresh()
            raise InvalidGuess(Message("That round is gone, so here is a new one."))
        self._show(latest)
        return True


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
