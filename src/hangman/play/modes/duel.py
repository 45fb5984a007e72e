"""Two people at one screen take turns. A word guessed scores for the guesser, else the setter."""

from sqlite3 import Connection

from hangman.play.decks import Draw
from hangman.play.modes.base import Mode, Standing
from hangman.play.progress import Duel, DuelMatch, PlayerNames
from hangman.play.traits import RULE_SETTINGS, Scheduling, Traits
from hangman.store import matches, rounds
from hangman.store.matches import Match
from hangman.store.rounds import Round
from hangman.words.entry import LONGEST_NICKNAME, clean, typed_entry


class DuelMode(Mode):
    """A round's cycle is its match's id."""

    name = "duel"
    traits = Traits(("lang", *RULE_SETTINGS), counts=False, scheduling=Scheduling.NONE)

    def series(self) -> str:
        return self.name

    def draw(self, previous: Round | None) -> None:
        """The players type the words."""

    def typed(self, word: str, clue: str | None) -> Draw:
        entry = typed_entry(word, clue, self.lang)
        return Draw(entry, cycle=self.player.db.write(self._latest_match).id)

    def standing(self, current: Round | None) -> Standing:
        played = self.player.db.read(rounds.of_series, self.player.id, self.series())
        stored = self.player.db.read(matches.of_kind, self.player.id, self.name)
        results = {match.id: _result(match, played) for match in stored}
        shown = current.cycle if current else max(results, default=0)
        match = results.pop(shown, DuelMatch((None, None)))
        turn = len(match.points) - bool(current and current.is_decided)
        earlier = tuple(result for result in reversed(results.values()) if result.points)
        return Standing(Duel(match, turn % 2 + 1, earlier))

    def start_over(self, *, launching: bool) -> None:
        self.new_match(None)

    def new_match(self, names: PlayerNames | None) -> None:
        def start(db: Connection) -> None:
            facts = self._latest_match(db).facts if names is None else _facts(names)
            for round_ in rounds.undismissed(db, self.player.id, self.series()):
                rounds.dismiss(db, round_)
            matches.add(db, self.player.id, self.name, facts, self.player.now())

        self.player.db.write(start)

    def name_players(self, names: PlayerNames) -> None:
        def rename(db: Connection) -> None:
            named = self._latest_match(db)._replace(facts=_facts(names))
            matches.advance(db, self.player.id, named, self.player.now())

        self.player.db.write(rename)

    def _latest_match(self, db: Connection) -> Match:
        """The first match is stored when it is first needed."""
        if stored := matches.of_kind(db, self.player.id, self.name):
            return stored[-1]
        return matches.add(db, self.player.id, self.name, {}, self.player.now())


def _facts(names: PlayerNames) -> dict[str, PlayerNames]:
    return {"names": _tidy(names)}


def _tidy(names: PlayerNames) -> PlayerNames:
    first, second = (clean(name or "")[:LONGEST_NICKNAME] or None for name in names)
    return first, second


def _result(stored: Match, played: list[Round]) -> DuelMatch:
    """Player 1 sets the first word, so player 2 scores by guessing it."""
    decided = [round_ for round_ in played if round_.cycle == stored.id and round_.is_decided]
    match stored.facts.get("names"):
        case [str() | None as first, str() | None as second]:
            names = _tidy((first, second))
        case _:
            names = None, None
    points = (
        (round_.entry.text, (turn + (round_.status == "won")) % 2 + 1)
        for turn, round_ in enumerate(decided)
    )
    return DuelMatch(names, tuple(points))
