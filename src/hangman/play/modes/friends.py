"""Words that one person thinks of for others: sent as a code, or played at the same screen."""

from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.view import Status
from hangman.play.activity import POLICIES, RULE_SETTINGS, Activity, Help, Hint, Scheduling, Traits
from hangman.play.decks import Draw
from hangman.play.live_round import LiveRound
from hangman.play.marks import hints_used
from hangman.play.modes.base import Mode, Standing
from hangman.play.scene import Duel, DuelMatch, PlayerNames
from hangman.play.turns import TeamRound, check_teams
from hangman.services import Player
from hangman.store import codes, matches, rounds
from hangman.store.fields import MOST_COUNTED, Count, Time, from_plain, to_plain
from hangman.store.matches import DUEL, Match
from hangman.store.rounds import PLAYING, Round
from hangman.values import Challenge, Rally, Replay, Rules
from hangman.words.entry import (
    LONGEST_ENTRY,
    LONGEST_NICKNAME,
    Entry,
    clean,
    make_entry,
    typed_entry,
)

LONGEST_CODE = 3000

_TITLE = Message("A challenge for you")


def language_for(word: str, lang: str) -> str:
    """`lang`, unless its keyboard lacks a letter of the word and another's has them all."""

    def has_keys(code: str) -> bool:
        alphabet = alphabet_of(code)
        return all(alphabet.key_of(char) for char in alphabet.spelling(word) if char.isalpha())

    if has_keys(lang):
        return lang
    from hangman.importing.language import likeliest_language  # slow to load

    other = likeliest_language([word], lang)
    return other if other and has_keys(other) else lang


def _typed(word: str, clue: str | None, lang: str) -> tuple[Entry, str]:
    lang = language_for(clean(word)[:LONGEST_ENTRY], lang)
    return typed_entry(word, clue, lang), lang


def _nickname(name: str | None) -> str:
    return clean(name or "")[:LONGEST_NICKNAME].strip()


# A word that is sent. A match between two devices is all in its codes, so each code is enough by
# itself, and opening one twice counts once. As in a duel, a word scores for its guesser or else
# for its setter.


def make_code(
    word: str, clue: str | None, lang: str, accents: str = "loose", rally: Rally | None = None
) -> str:
    _, lang = _typed(word, clue, lang)
    challenge = _checked(Challenge(lang, word, clue, accents, rally))
    if challenge.rally and len(code_of(challenge)) > LONGEST_CODE:  # after many long, wrong phrases
        challenge = challenge._replace(rally=challenge.rally._replace(replay=None))
    return code_of(challenge)


def read_code(code: str) -> Challenge:
    """Anyone can build a code, so its text is checked like any other."""
    return _checked(codes.decode(code))


def code_of(challenge: Challenge) -> str:
    return codes.encode(challenge)


def from_code(code: str, rules: Rules) -> Activity:
    challenge = read_code(code)
    return Activity(challenge, rules._replace(accents=challenge.accents), ChallengeMode.name)


def has_begun(player: Player, challenge: Challenge) -> bool:
    return player.db.read(rounds.latest, player.id, _series(challenge)) is not None


def has_played(player: Player, challenge: Challenge) -> bool:
    return _first_try(player, challenge) is not None


def rally_after(player: Player, challenge: Challenge) -> Rally:
    """The match with this player first. Once they have played the word, it has their replay."""
    (sender, receiver), (theirs, ours), _ = challenge.rally or Rally()
    if not (tried := _first_try(player, challenge)):
        return Rally((receiver, sender), (ours, theirs))
    is_won = tried.status == "won"
    replay = Replay(
        lang=tried.lang,
        word=tried.entry.text,
        accents=tried.accents,
        lives=tried.lives,
        moves=tried.moves,
        hints=tuple(hint.value for hint in hints_used(tried) if hint is not Hint.REVEAL),
        alphabet_edition=tried.alphabet_edition,
    )
    return Rally((receiver, sender), (ours + is_won, theirs + (not is_won)), replay)


def replayed(replay: Replay) -> LiveRound:
    """Raises ValueError unless it is one whole round."""
    entry = make_entry(replay.word, None, replay.lang)
    unstored = {"player": "", "series": "", "token": "0", "mode": "", "started_at": 0}
    round_ = from_plain(Round, to_plain(replay) | unstored | {"entry": to_plain(entry)})
    live = LiveRound.replay(round_._replace(hints=tuple(map(Hint, replay.hints))), {})
    ended_early = any(view.status is not Status.PLAYING for view, _, _ in live.moves_played())
    if ended_early or not live.is_over:
        raise ValueError(replay)
    return live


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


def _first_try(player: Player, challenge: Challenge) -> Round | None:
    played = player.db.read(rounds.of_series, player.id, _series(challenge))
    return next((round_ for round_ in played if round_.is_decided), None)


def _checked(challenge: Challenge) -> Challenge:
    alphabet_of(challenge.lang, challenge.accents)
    entry = make_entry(challenge.word, challenge.clue, challenge.lang)
    rally = challenge.rally and _checked_rally(challenge.rally)
    return challenge._replace(word=entry.text, clue=entry.clue, rally=rally)


def _checked_rally(rally: Rally) -> Rally:
    with suppress(ValueError):
        if rally.replay:
            replayed(rally.replay)
        if all(0 <= score <= MOST_COUNTED for score in rally.scores):
            return rally._replace(names=(_nickname(rally.names[0]), _nickname(rally.names[1])))
    raise codes.DamagedCode


# Words that are played at one screen. Each is a stored round, whose bookmark is its match's id.


class Sides(NamedTuple):
    """Who plays a match."""

    names: PlayerNames = (None, None)
    """The two players of a duel, who set words for each other."""
    teams: tuple[str, ...] | None = None
    """None in a duel. With no team, everyone guesses together and nothing is scored."""

    @property
    def size(self) -> int:
        return 2 if self.teams is None else len(self.teams)

    def plays_like(self, other: "Sides") -> bool:
        """Whether they differ by their names at most."""
        return (self.teams is None, self.size) == (other.teams is None, other.size)


class Tally(NamedTuple):
    """A match's score, kept so that no move has to read its earlier words."""

    words: Count = 0
    scores: tuple[Count, ...] = ()
    after: tuple[str, Time] | None = None
    """The token and start of the last round that it has taken into account."""


class Table(NamedTuple):
    """A match as it stands."""

    sides: Sides
    tally: Tally
    recent: tuple[Round, ...] = ()
    """Its finished words that the tally does not have."""

    @property
    def words(self) -> int:
        return self.tally.words + len(self.recent)

    @property
    def duel(self) -> DuelMatch:
        """Player 1 sets the first word, so player 2 scores by guessing it."""
        if self.sides.teams is not None:
            return DuelMatch((None, None))
        points = (
            (round_.entry.text, (turn + (round_.status == "won")) % 2 + 1)
            for turn, round_ in enumerate(self.recent, self.tally.words)
        )
        return DuelMatch(self.sides.names, tuple(points), self.tally.scores)

    @property
    def scores(self) -> tuple[int, ...]:
        if self.sides.teams is None:
            return self.duel.scores
        played = enumerate(self.recent if self.sides.teams else (), self.tally.words)
        in_turns = [self.in_turns(round_, number) for number, round_ in played]
        return tuple(
            before + sum(round_.points_of(team) for round_ in in_turns)
            for team, before in enumerate(self.tally.scores)
        )

    def in_turns(self, round_: Round, number: int) -> TeamRound:
        """The teams open the words in turn."""
        teams = self.sides.size
        return TeamRound.replay(LiveRound.replay(round_, {}), number % teams, teams)

    def before(self, round_: Round) -> "Table":
        return self._replace(recent=tuple(each for each in self.recent if each.id != round_.id))


class DuelMode(Mode):
    name = DUEL
    traits = Traits(
        Message("Duel"),
        Message("Two people at one screen take turns."),
        section="your-word",
        icon="people",
        settings=("lang", *RULE_SETTINGS),
        counts=False,
        scheduling=Scheduling.NONE,
    )
    _sides = Sides()

    def series(self) -> str:
        return self.name

    def draw(self, previous: Round | None) -> None:
        """The players type the words."""

    def standing(self, current: Round | None) -> Standing:
        shown = table(self.player, current)
        self._sides = shown.sides
        turn = (shown.before(current) if current else shown).words
        return Standing(Duel(shown.duel, turn % 2 + 1))

    def help(self, entry: Entry) -> Help:
        """For a room, the clue is the question."""
        return Help() if self._sides.teams is None else POLICIES["shown"]

    def start_over(self, *, launching: bool) -> None:
        new_match(self.player)


def table(player: Player, round_: Round | None = None) -> Table:
    """The match of this round, or else the one in play."""

    def read(db: Connection) -> Table:
        stored = matches.latest(db, player.id, DUEL, round_.bookmark if round_ else None)
        return _table(db, stored) if stored else Table(Sides(), Tally(0, (0, 0)))

    return player.db.read(read)


def open_round(player: Player) -> Round | None:
    """The word that is being guessed, or whose result the players have not gone on from."""
    return next(iter(player.db.read(rounds.undismissed, player.id, DUEL)), None)


def history(player: Player) -> list[DuelMatch]:
    """The match in play, and then the earlier duels, newest first, with all their words."""
    words: dict[int, list[Round]] = {}
    for round_ in player.db.read(rounds.of_series, player.id, DUEL):
        if round_.is_decided:
            words.setdefault(round_.bookmark, []).append(round_)
    present, *earlier = [
        Table(_sides(match), Tally(0, (0, 0)), tuple(words.get(match.id, ()))).duel
        for match in reversed(player.db.read(matches.of_kind, player.id, DUEL))
    ] or [DuelMatch((None, None))]
    return [present, *(match for match in earlier if match.points)]


def typed_word(
    player: Player,
    word: str,
    clue: str | None,
    lang: str,
    sides: Sides | None = None,
    replacing: str = "",
) -> Draw:
    """The next word of a match, which is a duel unless `sides` says otherwise.

    A word that is being guessed stays, unless `replacing` is its token.
    """
    entry, lang = _typed(word, clue, lang)

    def make_room(db: Connection) -> int:
        open_ = rounds.undismissed(db, player.id, DUEL)
        if any(round_.status == PLAYING and round_.token != replacing for round_ in open_):
            return open_[0].bookmark
        for round_ in open_:
            rounds.dismiss(db, round_)
        match = _seat(db, player, sides or Sides(_sides(_in_play(db, player)).names))
        played = _table(db, match)
        facts = _facts(db, player, played.sides, played.words, played.scores)
        matches.advance(db, player.id, match._replace(facts=facts), player.now())
        return match.id

    return Draw(entry, bookmark=player.db.write(make_room), lang=lang)


def undo(player: Player, token: str, moves: int | None = None) -> None:
    """Drops the last move of this round. With `moves`, only if it has just so many."""

    def drop(db: Connection) -> None:
        for round_ in rounds.undismissed(db, player.id, DUEL):
            if round_.token == token and round_.moves and moves in (None, len(round_.moves)):
                live = LiveRound.replay(round_._replace(moves=round_.moves[:-1]), {})
                rounds.advance(db, live.after_move(live.game, player.now()).round)

    player.db.write(drop)


def take_back(player: Player) -> None:
    """Drops the word that was set, so that it can be typed again. Not once it is being guessed."""

    def drop(db: Connection) -> None:
        for round_ in rounds.undismissed(db, player.id, DUEL):
            if round_.moves or round_.hints:
                raise HangmanError(Message("The guessing has begun, so the word stays."))
            rounds.dismiss(db, round_)

    player.db.write(drop)


def new_match(player: Player) -> None:
    """The same sides start from nil, and the last match joins the history."""
    player.db.write(lambda db: _start(db, player, _sides(_in_play(db, player))))


def name_players(player: Player, names: PlayerNames) -> None:
    player.db.write(_seat, player, Sides(names))


def _seat(db: Connection, player: Player, sides: Sides) -> Match:
    """New names take over the match in play. Another kind of sides starts a new one."""
    sides, match = _tidy(sides), _in_play(db, player)
    if not sides.plays_like(_sides(match)):
        return _start(db, player, sides)
    match = match._replace(facts=to_plain(sides) | {"tally": match.facts.get("tally")})
    matches.advance(db, player.id, match, player.now())
    return match._replace(revision=match.revision + 1)


def _start(db: Connection, player: Player, sides: Sides) -> Match:
    for round_ in rounds.undismissed(db, player.id, DUEL):
        rounds.dismiss(db, round_)
    facts = _facts(db, player, sides, 0, [0] * sides.size)
    return matches.add(db, player.id, DUEL, facts, player.now())


def _in_play(db: Connection, player: Player) -> Match:
    """The first match is stored when it is first needed."""
    return matches.latest(db, player.id, DUEL) or matches.add(db, player.id, DUEL, {}, player.now())


def _facts(
    db: Connection, player: Player, sides: Sides, words: int, scores: Sequence[int]
) -> dict[str, Any]:
    last = rounds.latest(db, player.id, DUEL)
    tally = Tally(words, tuple(scores), (last.token, last.started_at) if last else None)
    return {**to_plain(sides), "tally": to_plain(tally)}


def _table(db: Connection, match: Match) -> Table:
    """A tally that does not fit the rounds, as after some restores, is counted afresh."""
    sides = _sides(match)
    tally, last_counted = Tally(0, (0,) * sides.size), 0
    with suppress(ValueError):
        kept = from_plain(Tally, match.facts.get("tally"))
        found = kept.after and matches.round_id(db, match, *kept.after)
        if found and len(kept.scores) == sides.size:
            tally, last_counted = kept, found
    return Table(sides, tally, tuple(matches.decided_after(db, match, last_counted)))


def _sides(match: Match) -> Sides:
    """Its facts may come from a backup file."""
    try:
        return _tidy(from_plain(Sides, match.facts))
    except (ValueError, HangmanError):
        return Sides()


def _tidy(sides: Sides) -> Sides:
    if sides.teams is None:
        return Sides((_nickname(sides.names[0]) or None, _nickname(sides.names[1]) or None))
    if sides.teams:
        check_teams(sides.teams)
    return Sides(teams=tuple(map(clean, sides.teams)))
