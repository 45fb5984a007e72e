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
    """Takes a link that holds one, too. Anyone can build a code, so its text is checked."""
    return _checked(codes.decode(code.rpartition("code=")[2].partition("&")[0]))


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


class Table(NamedTuple):
    """Who plays a match, and how they stand between two words.

    It is what a match stores, so that no move has to read the earlier words.
    """

    names: PlayerNames = (None, None)
    """The two players of a duel, who set words for each other."""
    teams: tuple[str, ...] | None = None
    """None in a duel. With no team, everyone guesses together and nothing is scored."""
    scores: tuple[Count, ...] = (0, 0)
    words: Count = 0
    up_to: str | None = None
    """The token of the last round that it has taken into account."""

    @property
    def is_duel(self) -> bool:
        return self.teams is None

    @property
    def setter(self) -> int:
        """Which of a duel's players, 0 or 1, sets the next word."""
        return self.words % 2

    def playing(self, round_: Round) -> TeamRound:
        """The next word on the board, with the points that it has given so far."""
        live = LiveRound.replay(round_, {})
        if not self.is_duel:
            return TeamRound.opening(live, self.words, self.scores)
        guessed = live.outcome() if round_.moves else None
        return TeamRound(live, self.scorer(round_), self.after(round_).scores, guessed)

    def scorer(self, round_: Round) -> int:
        """In a duel it is the guesser, unless they lose."""
        return self.setter if round_.status == "lost" else 1 - self.setter

    def after(self, round_: Round) -> "Table":
        """Only a word that was won or lost counts."""
        if not round_.is_decided:
            return self._replace(up_to=round_.token)
        if self.is_duel:
            scores = scored(self.scores, self.scorer(round_), 1)
        else:
            scores = self.playing(round_).scores
        return self._replace(scores=scores, words=self.words + 1, up_to=round_.token)

    def afresh(self) -> "Table":
        """The same sides from nil, with their names checked."""
        if self.teams is None:
            return Table((_nickname(self.names[0]) or None, _nickname(self.names[1]) or None))
        if self.teams:
            check_teams(self.teams)
        return Table(teams=tuple(map(clean, self.teams)), scores=(0,) * len(self.teams))

    def is_like(self, other: "Table") -> bool:
        """Whether it has the same kind and number of sides."""
        return (self.is_duel, len(self.scores)) == (other.is_duel, len(other.scores))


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
    _is_duel = True

    def series(self) -> str:
        return self.name

    def draw(self, previous: Round | None) -> None:
        """The players type the words."""

    def standing(self, current: Round | None) -> Standing:
        before = table(self.player, current)
        self._is_duel = before.is_duel
        now = before.after(current) if current else before
        match = DuelMatch(now.names, now.scores if now.is_duel else (0, 0))
        return Standing(Duel(match, before.setter + 1))

    def help(self, entry: Entry) -> Help:
        """For a room, the clue is the question."""
        return Help() if self._is_duel else POLICIES["shown"]

    def start_over(self, *, launching: bool) -> None:
        new_match(self.player)


def table(player: Player, before: Round | None = None) -> Table:
    """The match in play, or a round's match as it stood `before` it."""

    def read(db: Connection) -> Table:
        match = matches.latest(db, player.id, DUEL, before.bookmark if before else None)
        return _table(db, match, before) if match else Table()

    return player.db.read(read)


def open_round(player: Player) -> Round | None:
    """The word that is being guessed, or whose result the players have not gone on from."""
    return player.db.read(_open_round, player)


def history(player: Player) -> list[DuelMatch]:
    """The match in play, and then the earlier duels, newest first, with all their words."""

    def with_its_words(db: Connection, match: Match) -> DuelMatch:
        now, points = _stored(match).afresh(), []
        for round_ in reversed(list(matches.rounds_of(db, match)) if now.is_duel else ()):
            if round_.is_decided:
                points.append((round_.entry.text, now.scorer(round_) + 1))
                now = now.after(round_)
        return DuelMatch(now.names, now.scores if points else (0, 0), tuple(points))

    stored = player.db.read(matches.of_kind, player.id, DUEL)
    played = [player.db.read(with_its_words, match) for match in reversed(stored)]
    present, *earlier = played or [DuelMatch((None, None))]
    return [present, *(match for match in earlier if match.points)]


def typed_word(
    player: Player,
    word: str,
    clue: str | None,
    lang: str,
    sides: Table | None = None,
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
        return _seat(db, player, sides or Table(_stored(matches.latest(db, player.id, DUEL)).names))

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
    player.db.write(_start, player, table(player))


def name_players(player: Player, names: PlayerNames) -> None:
    player.db.write(_seat, player, Table(names))


def _seat(db: Connection, player: Player, sides: Table) -> int:
    """Gives the id of the match that these sides play, and stores how it stands.

    New names take over the match in play. Another kind or number of sides starts a new one.
    """
    sides, match = sides.afresh(), matches.latest(db, player.id, DUEL)
    if match is None or not sides.is_like(_stored(match)):
        return _start(db, player, sides)
    now = _table(db, match, before=_open_round(db, player))  # whose result may yet be undone
    facts = to_plain(now._replace(names=sides.names, teams=sides.teams))
    matches.advance(db, player.id, match._replace(facts=facts), player.now())
    return match.id


def _start(db: Connection, player: Player, sides: Table) -> int:
    for round_ in rounds.undismissed(db, player.id, DUEL):
        rounds.dismiss(db, round_)
    return matches.add(db, player.id, DUEL, to_plain(sides.afresh()), player.now()).id


def _open_round(db: Connection, player: Player) -> Round | None:
    return next(iter(rounds.undismissed(db, player.id, DUEL)), None)


def _table(db: Connection, match: Match, before: Round | None) -> Table:
    """A stored score that fits none of the match's rounds, as after some restores, is not used."""
    stored, uncounted = _stored(match), []
    for round_ in matches.rounds_of(db, match):
        if round_.token == stored.up_to:
            break
        if before is None or round_.id < before.id:
            uncounted.append(round_)
    else:
        stored = stored.afresh()
    return reduce(Table.after, reversed(uncounted), stored)


def _stored(match: Match | None) -> Table:
    """Its facts may come from a backup file."""
    with suppress(ValueError, HangmanError):
        stored = from_plain(Table, match.facts if match else {})
        checked = stored.afresh()
        if stored.is_like(checked):
            return stored._replace(names=checked.names, teams=checked.teams)
    return Table()
