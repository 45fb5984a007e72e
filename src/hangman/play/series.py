"""Which round is current in a mode. The same few rules serve every mode.

1. A round that was begun stays, whatever the date or the settings, while its mode wants it.
2. Its result stays until the player goes on, or for an hour.
3. Otherwise the mode draws a word. That round is stored at its first move, so looking at a word
   stores nothing and does not use it up.
"""

from sqlite3 import Connection

from hangman.engine.alphabet import Alphabet, alphabet_of
from hangman.engine.game import count_lives
from hangman.play.decks import Draw, home_of
from hangman.play.marks import keep_card
from hangman.play.modes.base import Mode, is_recent
from hangman.store import rounds
from hangman.store.rounds import ABANDONED, PLAYING, Round
from hangman.values import TEST
from hangman.words.entry import Entry


class Series:
    def __init__(self, mode: Mode, *, launching: bool, rules_wait: bool) -> None:
        self._mode = mode
        self._player = mode.player
        self._name = mode.series()
        self._is_launching = launching
        self._rules_wait = rules_wait
        self._last_id = 0
        """The newest stored round when the current one was drawn."""

    def current(self) -> Round | None:
        for stored in self._undismissed():
            if stored.status != PLAYING:
                if is_recent(self._player, stored) and not self._is_launching:
                    return stored
            elif self._mode.wants(stored):
                self._is_launching = False
                return stored
            else:
                self.dismiss(stored)
        last = self._note_last()
        if draw := self._mode.draw(None if self._is_launching else last):
            return self.round_for(draw)
        if not self._mode.traits.ends_on_result:
            return None
        return self._player.db.read(rounds.last_begun, self._player.id, self._name)

    def round_for(self, draw: Draw) -> Round:
        """A round that is not stored yet. Its token is the same in every window that draws it."""
        mode, lang = self._mode, draw.lang or self._mode.source.lang
        lives = self._lives_for(draw.entry, alphabet_of(lang))
        accents = mode.rules.accents_for(draw.ask)
        occasion = (self._name, self._last_id, draw.entry.text, draw.bookmark, lives, accents)
        return Round(
            player=self._player.id,
            series=self._name,
            token=self._player.dice(*occasion).randbytes(8).hex(),
            mode=mode.name,
            lang=lang,
            accents=accents,
            lives=lives,
            entry=draw.entry,
            started_at=0,
            deck=draw.deck,
            bookmark=draw.bookmark,
            counts=mode.traits.counts and draw.counts,
            ask=draw.ask,
        )

    def reread(self, shown: Round) -> Round | None:
        """A round as it is now. None if it was abandoned or deleted, or another took its place."""
        db, player = self._player.db, self._player.id
        if shown.id:
            stored = db.read(rounds.by_id, player, shown.id)
        else:
            stored = db.read(rounds.latest, player, self._name)
            if (stored.id if stored else 0) == self._last_id:
                return shown
        if stored is None or stored.token != shown.token:
            return None
        was_dropped = stored.status == ABANDONED and stored.finished_at is None
        is_unmarked = stored.ask == TEST and stored.status != PLAYING
        return None if was_dropped or is_unmarked else stored

    def store(self, db: Connection, changed: Round) -> Round | None:
        """Store a round and what its result does. None if another window moved first."""
        mode = self._mode
        if changed.id:
            stored = rounds.advance(db, changed)
        else:
            mode.check_may_start(db)
            new = changed._replace(started_at=self._player.now())
            stored = rounds.start(db, new, self._last_id)
        self._is_launching = False
        if stored and stored.is_decided:
            for settled in mode.settle(db, stored):
                keep_card(db, self._player, settled, mode.traits.scheduling, home_of(mode.source))
            if stored.ask == TEST:  # its result must not show, in this window or another
                rounds.dismiss(db, stored)
        return stored

    def dismiss(self, round_: Round) -> None:
        self._player.db.write(rounds.dismiss, round_)

    def pass_card(self, card: Round) -> None:
        """Store that a new word has been seen. It has no result to stay on screen."""

        def store_seen(db: Connection) -> None:
            if stored := self.store(db, card):
                rounds.dismiss(db, stored)
                self._last_id = stored.id

        self._player.db.write(store_seen)

    def start_over(self) -> None:
        first = self._mode.start_over(launching=self._is_launching)
        if first or self._mode.traits.can_skip:
            for stored in self._undismissed():
                self.dismiss(stored)
        if first:
            self._note_last()
            self._player.db.write(self.store, self.round_for(first))

    def _note_last(self) -> Round | None:
        last = self._player.db.read(rounds.latest, self._player.id, self._name)
        self._last_id = last.id if last else 0
        return last

    def _undismissed(self) -> list[Round]:
        found = self._player.db.read(rounds.undismissed, self._player.id, self._name)
        if self._rules_wait:
            return found
        if self._mode.traits.can_skip:  # other rules may as well get a round of their own
            return list(filter(self._has_asked_rules, found))
        # Version 1 kept a round open for each language and number of lives.
        return sorted(found, key=lambda r: r.status == PLAYING and not self._has_asked_rules(r))

    def _has_asked_rules(self, stored: Round) -> bool:
        source, rules = self._mode.source, self._mode.rules
        lives = self._lives_for(stored.entry, stored.alphabet)
        asked = (source.lang, lives, rules.accents_for(stored.ask))
        return (stored.lang, stored.lives, stored.accents) == asked

    def _lives_for(self, entry: Entry, alphabet: Alphabet) -> int:
        letters = alphabet.keys_of(entry.text)
        return count_lives(self._mode.rules.lives, len(letters))
