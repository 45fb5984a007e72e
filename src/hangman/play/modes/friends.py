"""Words that one person sets for another: a challenge sent as a code, and the duel."""

from sqlite3 import Connection

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.play.activity import RULE_SETTINGS, Activity, Scheduling, Traits
from hangman.play.decks import Draw
from hangman.play.modes.base import Mode, Standing
from hangman.play.scene import Duel, DuelMatch, PlayerNames
from hangman.services import Player
from hangman.store import codes, matches, rounds
from hangman.store.matches import Match
from hangman.store.rounds import Round
from hangman.values import Challenge, Rules
from hangman.words.entry import LONGEST_NICKNAME, Entry, clean, make_entry, typed_entry

_TITLE = Message("A challenge for you")


def make_code(word: str, clue: str | None, lang: str, accents: str = "loose") -> str:
    typed_entry(word, clue, lang)
    return code_of(_checked(Challenge(lang, word, clue, accents)))


def read_code(code: str) -> Challenge:
    """Anyone can build a code, so its text is checked like any other."""
    return _checked(codes.decode(code))


def code_of(challenge: Challenge) -> str:
    return codes.encode(challenge)


def from_code(code: str, rules: Rules) -> Activity:
    challenge = read_code(code)
    return Activity(challenge, rules._replace(accents=challenge.accents), ChallengeMode.name)


def has_played(player: Player, challenge: Challenge) -> bool:
    played = player.db.read(rounds.of_series, player.id, _series(challenge))
    return any(round_.is_decided for round_ in played)


class ChallengeMode(Mode):
    name = "challenge"
    traits = Traits(_TITLE, caption=_TITLE, section="play", ends_on_result=True)
    source: Challenge

    def series(self) -> str:
        return _series(self.source)

    def draw(self, previous: Round | None) -> Draw | None:
        """A terminal plays it again when it is started again, but the word is no secret then."""
        if previous and previous.is_decided:
            return None
        entry = Entry(self.source.word, self.source.clue)
        return Draw(entry, counts=not has_played(self.player, self.source))


def _series(challenge: Challenge) -> str:
    return f"challenge {code_of(challenge)}"


def _checked(challenge: Challenge) -> Challenge:
    alphabet_of(challenge.lang, challenge.accents)
    entry = make_entry(challenge.word, challenge.clue, challenge.lang)
    return challenge._replace(word=entry.text, clue=entry.clue)


# Two people at one screen take turns. A word guessed scores for the guesser, else the setter.

_DUEL = "duel"
"""Names the mode, its one series and its kind of match."""


class DuelMode(Mode):
    """A round's bookmark is its match's id."""

    name = _DUEL
    traits = Traits(
        Message("Duel"),
        Message("Two people at one screen take turns."),
        icon="people",
        settings=("lang", *RULE_SETTINGS),
        counts=False,
        scheduling=Scheduling.NONE,
    )

    def series(self) -> str:
        return self.name

    def draw(self, previous: Round | None) -> None:
        """The players type the words."""

    def standing(self, current: Round | None) -> Standing:
        played = self.player.db.read(rounds.of_series, self.player.id, self.series())
        stored = self.player.db.read(matches.of_kind, self.player.id, self.name)
        results = {match.id: _result(match, played) for match in stored}
        shown = current.bookmark if current else next(reversed(results), 0)
        match = results.pop(shown, DuelMatch((None, None)))
        turn = len(match.points) - bool(current and current.is_decided)
        earlier = tuple(result for result in reversed(results.values()) if result.points)
        return Standing(Duel(match, turn % 2 + 1, earlier))

    def start_over(self, *, launching: bool) -> None:
        new_match(self.player)


def typed_word(player: Player, word: str, clue: str | None, lang: str) -> Draw:
    """The word that one player set for the other."""
    entry = typed_entry(word, clue, lang)
    return Draw(entry, bookmark=player.db.write(_latest_match, player).id)


def take_back(player: Player) -> None:
    """Drops the word that was set, so that it can be typed again. Not once it is being guessed."""

    def drop(db: Connection) -> None:
        for round_ in rounds.undismissed(db, player.id, _DUEL):
            if round_.moves or round_.hints:
                raise HangmanError(Message("The guessing has begun, so the word stays."))
            rounds.dismiss(db, round_)

    player.db.write(drop)


def new_match(player: Player) -> None:
    """The same players start from nil, and the last match joins the history."""

    def start(db: Connection) -> None:
        facts = _latest_match(db, player).facts
        for round_ in rounds.undismissed(db, player.id, _DUEL):
            rounds.dismiss(db, round_)
        matches.add(db, player.id, _DUEL, facts, player.now())

    player.db.write(start)


def name_players(player: Player, names: PlayerNames) -> None:
    def rename(db: Connection) -> None:
        named = _latest_match(db, player)._replace(facts={"names": _tidy(names)})
        matches.advance(db, player.id, named, player.now())

    player.db.write(rename)


def _latest_match(db: Connection, player: Player) -> Match:
    """The first match is stored when it is first needed."""
    if stored := matches.of_kind(db, player.id, _DUEL):
        return stored[-1]
    return matches.add(db, player.id, _DUEL, {}, player.now())


def _tidy(names: PlayerNames) -> PlayerNames:
    first, second = (clean(name or "")[:LONGEST_NICKNAME] or None for name in names)
    return first, second


def _result(stored: Match, played: list[Round]) -> DuelMatch:
    """Player 1 sets the first word, so player 2 scores by guessing it."""
    decided = [round_ for round_ in played if round_.bookmark == stored.id and round_.is_decided]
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
