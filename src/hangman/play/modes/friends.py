"""Words that one person thinks of for others: sent as a code, or played at the same screen."""

from contextlib import suppress
from functools import reduce
from sqlite3 import Connection
from typing import NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.view import Status
from hangman.play.activity import POLICIES, RULE_SETTINGS, Activity, Help, Hint, Scheduling, Traits
from hangman.play.decks import Draw
from hangman.play.live_round import LiveRound
from hangman.play.marks import hints_used
from hangman.play.modes.base import Mode, Standing
from hangman.play.scene import Duel, DuelMatch, PlayerNames
from hangman.play.turns import TeamRound, check_teams, scored
from hangman.services import Player
from hangman.store import codes, matches, rounds
from hangman.store.fields import MOST_COUNTED, Count, from_plain, to_plain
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

OWN_WORD = Message("You sent this word yourself. This is what your friend will see.")

_TITLE = Message("A challenge for you")
_SENT = "sent"
"""The token of the unplayed round that marks a code as the player's own."""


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


def note_sent(player: Player, challenge: Challenge) -> None:
    """So that the player is not taken for their friend if they open the code themselves."""
    unplayed = _round_of(challenge.word, challenge.lang)._replace(
        player=player.id, series=_series(challenge), token=_SENT, started_at=player.now()
    )

    def note(db: Connection) -> None:
        if noted := rounds.start(db, unplayed, after=0):
            rounds.dismiss(db, noted)

    player.db.write(note)


def was_sent(player: Player, challenge: Challenge) -> bool:
    return any(round_.token == _SENT for round_ in _rounds(player, challenge))


def has_begun(player: Player, challenge: Challenge) -> bool:
    return any(round_.token != _SENT for round_ in _rounds(player, challenge))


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
    round_ = from_plain(Round, to_plain(_round_of(replay.word, replay.lang)) | to_plain(replay))
    live = LiveRound.replay(round_._replace(hints=tuple(map(Hint, replay.hints))), {})
    ended_early = any(view.status is not Status.PLAYING for view, _, _ in live.moves_played())
    if ended_early or not live.is_over:
        raise ValueError(replay)
    return live


class ChallengeMode(Mode):
    name = "challenge"
    traits = Traits(_TITLE, caption=_TITLE, section="play", ends_on_result=True)
    source: Challenge

    def __init__(self, player: Player, activity: Activity) -> None:
        super().__init__(player, activity)
        self.notice = OWN_WORD if was_sent(player, self.source) else None

    def series(self) -> str:
        return _series(self.source)

    def draw(self, previous: Round | None) -> Draw | None:
        """It counts only while it is a secret. A terminal that is started again plays it again."""
        if previous and previous.is_decided:
            return None
        entry = Entry(self.source.word, self.source.clue)
        return Draw(entry, counts=not (self.notice or has_played(self.player, self.source)))


def _series(challenge: Challenge) -> str:
    return f"challenge {code_of(challenge)}"


def _rounds(player: Player, challenge: Challenge) -> list[Round]:
    return player.db.read(rounds.of_series, player.id, _series(challenge))


def _first_try(player: Player, challenge: Challenge) -> Round | None:
    return next((round_ for round_ in _rounds(player, challenge) if round_.is_decided), None)


def _round_of(word: str, lang: str) -> Round:
    """One that is nobody's, and has no moves."""
    entry = make_entry(word, None, lang)
    return Round("", "", "0", ChallengeMode.name, lang, "loose", 1, entry, 0, counts=False)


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
    def is_duel(self) -> bool:
        return self.teams is None

    @property
    def nil(self) -> tuple[int, ...]:
        """The scores that they start from."""
        return (0, 0) if self.teams is None else (0,) * len(self.teams)


class Table(NamedTuple):
    """A match as it stands between two words."""

    sides: Sides
    scores: tuple[int, ...]
    words: int = 0

    @property
    def setter(self) -> int:
        """Which of a duel's players, 0 or 1, sets the next word."""
        return self.words % 2

    def playing(self, round_: Round) -> TeamRound:
        """The next word on the board, with the points that it has given so far."""
        live = LiveRound.replay(round_, {})
        if not self.sides.is_duel:
            return TeamRound.opening(live, self.words, self.scores)
        guessed = live.outcome() if round_.moves else None
        return TeamRound(live, self.scorer(round_), self.after(round_).scores, guessed)

    def scorer(self, round_: Round) -> int:
        """In a duel it is the guesser, unless they lose."""
        return self.setter if round_.status == "lost" else 1 - self.setter

    def after(self, round_: Round) -> "Table":
        """Only a word that was won or lost counts."""
        if not round_.is_decided:
            return self
        if self.sides.is_duel:
            return Table(self.sides, scored(self.scores, self.scorer(round_), 1), self.words + 1)
        return Table(self.sides, self.playing(round_).scores, self.words + 1)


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
        before = table(self.player, current)
        sides, scores, _ = before.after(current) if current else before
        self._sides = sides
        match = DuelMatch(sides.names, scores if sides.is_duel else (0, 0))
        return Standing(Duel(match, before.setter + 1))

    def help(self, entry: Entry) -> Help:
        """For a room, the clue is the question."""
        return Help() if self._sides.is_duel else POLICIES["shown"]

    def start_over(self, *, launching: bool) -> None:
        new_match(self.player)


def table(player: Player, before: Round | None = None) -> Table:
    """The match in play, or a round's match as it stood `before` it."""

    def read(db: Connection) -> Table:
        match = matches.latest(db, player.id, DUEL, before.bookmark if before else None)
        return _table(db, match, before) if match else Table(Sides(), (0, 0))

    return player.db.read(read)


def open_round(player: Player) -> Round | None:
    """The word that is being guessed, or whose result the players have not gone on from."""
    return player.db.read(_open_round, player)


def history(player: Player) -> list[DuelMatch]:
    """The match in play, and then the earlier duels, newest first, with all their words."""

    def with_its_words(match: Match) -> DuelMatch:
        now, points = Table(Sides(), (0, 0)), []
        sides = _sides(match)
        for round_ in player.db.read(rounds.of_sitting, player.id, DUEL, match.id):
            if round_.is_decided and sides.is_duel:
                points.append((round_.entry.text, now.scorer(round_) + 1))
                now = now.after(round_)
        return DuelMatch(sides.names, now.scores, tuple(points))

    played = list(map(with_its_words, reversed(player.db.read(matches.of_kind, player.id, DUEL))))
    present, *earlier = played or [DuelMatch((None, None))]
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
        for round_ in rounds.undismissed(db, player.id, DUEL):
            if round_.status == PLAYING and round_.token != replacing:
                return round_.bookmark
            rounds.dismiss(db, round_)
        return _seat(db, player, sides or Sides(_sides(matches.latest(db, player.id, DUEL)).names))

    return Draw(entry, bookmark=player.db.write(make_room), lang=lang)


def undo(player: Player, token: str, request: str) -> None:
    """Drops the last move of the round with this token, once for each request."""

    def drop(db: Connection) -> None:
        round_, match = _open_round(db, player), matches.latest(db, player.id, DUEL)
        if round_ and round_.token == token and match and not match.has_answered(request):
            live = LiveRound.replay(round_._replace(moves=round_.moves[:-1]), {})
            rounds.advance(db, live.after_move(live.game, player.now()).round)
            matches.advance(db, player.id, match.answering(request), player.now())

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
    player.db.write(_start, player, table(player).sides)


def name_players(player: Player, names: PlayerNames) -> None:
    player.db.write(_seat, player, Sides(names))


class _Tally(NamedTuple):
    """A match's score, kept among its facts so that no move has to read its earlier words."""

    scores: tuple[Count, ...]
    words: Count = 0
    up_to: str | None = None
    """The token of the last round that it has counted."""


def _seat(db: Connection, player: Player, sides: Sides) -> int:
    """Gives the id of the match that these sides play, and brings its tally up to date.

    New names take over the match in play. Another kind or number of sides starts a new one.
    """
    sides, match = _tidy(sides), matches.latest(db, player.id, DUEL)
    seated = _sides(match)
    if match is None or (sides.is_duel, sides.nil) != (seated.is_duel, seated.nil):
        return _start(db, player, sides)
    on_board = _open_round(db, player)  # its result may yet be undone
    _, scores, words = _table(db, match, on_board)
    counted = (round_.token for round_ in matches.rounds_of(db, match) if round_ != on_board)
    facts = to_plain(sides) | {"tally": to_plain(_Tally(scores, words, next(counted, None)))}
    matches.advance(db, player.id, match._replace(facts=facts), player.now())
    return match.id


def _open_round(db: Connection, player: Player) -> Round | None:
    return next(iter(rounds.undismissed(db, player.id, DUEL)), None)


def _start(db: Connection, player: Player, sides: Sides) -> int:
    for round_ in rounds.undismissed(db, player.id, DUEL):
        rounds.dismiss(db, round_)
    return matches.add(db, player.id, DUEL, to_plain(sides), player.now()).id


def _table(db: Connection, match: Match, before: Round | None) -> Table:
    """A tally that fits none of the match's rounds, as after some restores, is not used."""
    sides = _sides(match)
    start, tally, uncounted = Table(sides, sides.nil), _Tally(()), []
    with suppress(ValueError):
        tally = from_plain(_Tally, match.facts.get("tally"))
    for round_ in matches.rounds_of(db, match):
        if round_.token == tally.up_to and len(tally.scores) == len(sides.nil):
            start = Table(sides, tally.scores, tally.words)
            break
        if before is None or round_.id < before.id:
            uncounted.append(round_)
    return reduce(Table.after, reversed(uncounted), start)


def _sides(match: Match | None) -> Sides:
    """Its facts may come from a backup file."""
    try:
        return _tidy(from_plain(Sides, match.facts if match else {}))
    except (ValueError, HangmanError):
        return Sides()


def _tidy(sides: Sides) -> Sides:
    if sides.teams is None:
        return Sides((_nickname(sides.names[0]) or None, _nickname(sides.names[1]) or None))
    if sides.teams:
        check_teams(sides.teams)
    return Sides(teams=tuple(map(clean, sides.teams)))
