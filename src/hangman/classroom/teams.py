"""The team game: a board with turns, and a pile of words.

A game is its set-up and its moves; the rest follows, so undoing is replaying all moves but the
last. A teacher has one game, which is stored at every move and touches no round and no card.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import reduce
from random import Random
from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.engine.alphabet import EDITION, alphabet_of
from hangman.engine.errors import HangmanError, InvalidGuess, Message
from hangman.engine.game import count_lives
from hangman.play.activity import Traits
from hangman.play.live_round import LiveRound
from hangman.play.scene import Guessed, Scene, Stage
from hangman.play.turns import MOST_TEAMS as MOST_TEAMS
from hangman.play.turns import TeamRound, check_teams
from hangman.services import Player
from hangman.store import matches
from hangman.store.fields import from_plain, to_plain
from hangman.store.rounds import Round
from hangman.values import LETTERS, Rules, checked_rules
from hangman.words.entry import Entry, clean, make_entry

MODE = "teams"
MOST_WORDS = 30
USUAL_WORDS = 6
"""One, two, three or six teams each open the same number of them."""

_MOST_IN_PILE = 4 * MOST_WORDS
_REQUESTS_REMEMBERED = 20
_TRAITS = Traits(Message("Team game"), section="teach", can_skip=True, counts=False)


class Setup(NamedTuple):
    teams: tuple[str, ...]
    pile: tuple[Entry, ...]
    """Shuffled. A game plays the first `words` of them, and the rest are for playing again."""
    words: int
    lang: str
    rules: Rules
    alphabet_edition: int


class Action(StrEnum):
    GUESS = "guess"
    SKIP = "skip"
    NEXT = "next"
    END = "end"


class Move(NamedTuple):
    action: Action
    text: str = ""
    """A guess as it was typed."""


class Standing(NamedTuple):
    team: int
    score: int
    place: int
    """Equal scores share a place, and the next is left out: 1, 1, 3."""


class TeamGame(NamedTuple):
    """It never changes: each move returns the next game."""

    setup: Setup
    rounds: tuple[TeamRound, ...]
    """Those so far. The last is on the board."""
    moves: tuple[Move, ...] = ()
    is_finished: bool = False
    carried: tuple[int, ...] = ()
    """The scores before its first round, if it had any."""

    @classmethod
    def new(cls, setup: Setup, moves: Iterable[Move] = ()) -> "TeamGame":
        """With fewer words in the pile than were asked for, it plays them all."""
        _check(setup)
        setup = setup._replace(words=min(setup.words, len(setup.pile)))
        return reduce(cls.play, moves, cls(setup, (_opening(setup, 0),)))

    @property
    def round(self) -> TeamRound:
        return self.rounds[-1]

    @property
    def is_last_word(self) -> bool:
        return len(self.rounds) == self.setup.words

    @property
    def standings(self) -> list[Standing]:
        """In the teams' own order."""
        scores = [
            before + sum(round_.points_of(team) for round_ in self.rounds)
            for team, before in enumerate(self.carried or [0] * len(self.setup.teams))
        ]
        return [
            Standing(team, score, 1 + sum(other > score for other in scores))
            for team, score in enumerate(scores)
        ]

    @property
    def played(self) -> list[TeamRound]:
        """Without a word that nobody has touched yet."""
        return [round_ for round_ in self.rounds if round_.turns or round_.live.is_over]

    @property
    def to_revise(self) -> list[Entry]:
        return [round_.entry for round_ in self.played if round_.needs_revising]

    def allows(self, action: Action) -> bool:
        if self.is_finished:
            return False
        return action is Action.END or self.round.live.is_over == (action is Action.NEXT)

    def play(self, move: Move) -> "TeamGame":
        """Raises RepeatedGuess or InvalidGuess, which cost neither a life nor the turn."""
        if not self.allows(move.action):
            raise InvalidGuess(Message("That move cannot be made now."))
        moved = self._replace(moves=(*self.moves, move))
        if move.action is Action.GUESS:
            return moved._with_round(self.round.guess(move.text, len(self.setup.teams)))
        if move.action is Action.SKIP:
            return moved._with_round(self.round.skip())
        if move.action is Action.END or self.is_last_word:
            return moved._replace(is_finished=True)
        return moved._replace(rounds=(*self.rounds, _opening(self.setup, len(self.rounds))))

    def undo(self) -> "TeamGame":
        return self.new(self.setup, self.moves[:-1])

    def again(self, dice: Random) -> "TeamGame":
        """The same teams from no points. Words that they have seen go under the pile."""
        seen, pile = len(self.rounds), self.setup.pile
        pile = pile[seen:] + shuffled(pile[:seen], dice)
        return self.new(self.setup._replace(pile=pile, alphabet_edition=EDITION))

    def _with_round(self, round_: TeamRound) -> "TeamGame":
        return self._replace(rounds=(*self.rounds[:-1], round_))


class Request(NamedTuple):
    """A move as a window sends it, again and again until it is acknowledged."""

    id: str
    board: str
    """The id of the board that was on screen."""
    kind: str
    """An Action, "undo" or "again"."""
    text: str = ""


class Undone(NamedTuple):
    key: str | None
    """None for a step that was not a letter. A whole word is not told, as it may be the answer."""


class TeamMatch(NamedTuple):
    """A game as it is stored."""

    row: matches.Match
    game: TeamGame
    requests: tuple[str, ...]
    """The ids of the latest that changed it. An undo that arrives twice drops only one move."""


class UnfinishedGame(HangmanError):
    def __init__(self, match: TeamMatch) -> None:
        super().__init__(Message("A team game is not finished yet."))
        self.match = match


class TeamSession:
    """One window's handle on the teacher's game. Raises HangmanError if there is none to play."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self._match = self._reread(None)

    @property
    def game(self) -> TeamGame:
        return self._match.game

    @property
    def scene(self) -> Scene:
        """The podium is a board of its own, which is over and has no next word."""
        game = self.game
        board = game.round.board._replace(id=self._board_id)
        return Scene(
            mode=MODE,
            traits=_TRAITS,
            lang=game.setup.lang,
            theme=game.setup.rules.theme,
            board=board._replace(stage=Stage.OVER) if game.is_finished else board,
            progress=None,
            has_next=not game.is_finished,
            changes_in=None,
            notices=tuple(self.player.db.notices),
        )

    def play(self, request: Request) -> Guessed | Undone | None:
        """Raises RepeatedGuess or InvalidGuess. A repeat, or a move out of time, does nothing."""
        while True:  # goes round again only when another window moved first
            self._match = match = self._reread(self._match)
            game = match.game
            # An undo names only the game, since the undo before it may have gone back a word.
            if request.id in match.requests or not request.board.startswith(f"{match.row.id}:"):
                return None
            allowed = [action.value for action in Action if game.allows(action)]
            outcome: Guessed | Undone | None = None
            if request.kind == "again" and game.is_finished:
                self._match = start(self.player, game.again(Random()))
                return None
            if request.kind == "undo" and game.moves:
                after, outcome = game.undo(), _undone(game)
            elif request.board == self._board_id and request.kind in allowed:
                after = game.play(Move(Action(request.kind), clean(request.text)))
                outcome = after.round.turns[-1].guessed if request.kind == Action.GUESS else None
            else:
                return None
            if self._advance(after, request.id):
                return outcome

    @property
    def _board_id(self) -> str:
        place = "podium" if self.game.is_finished else len(self.game.rounds)
        return f"{self._match.row.id}:{place}"

    def _reread(self, known: TeamMatch | None) -> TeamMatch:
        if match := self.player.db.read(_stored, self.player.id, known):
            return match
        raise HangmanError(Message("There are no words to play."))

    def _advance(self, game: TeamGame, request: str) -> bool:
        player, row = self.player, self._match.row
        requests = (*self._match.requests, request)[-_REQUESTS_REMEMBERED:]
        row = row._replace(facts=row.facts | _moves_as_facts(game, requests))
        if not player.db.write(matches.advance, player.id, row, player.now()):
            return False
        self._match = TeamMatch(row._replace(revision=row.revision + 1), game, requests)
        return True


def stored(player: Player) -> TeamMatch | None:
    """The teacher's game, finished or not."""
    return player.db.read(_stored, player.id)


def start(player: Player, game: TeamGame, *, replacing: str = "") -> TeamMatch:
    """Keep this game in place of the last. Raises UnfinishedGame unless that has the id given."""

    def replace(db: Connection) -> TeamMatch:
        last = _stored(db, player.id)
        if last and not last.game.is_finished and str(last.row.id) != replacing:
            raise UnfinishedGame(last)
        matches.delete_kind(db, player.id, MODE)
        facts = to_plain(game.setup) | _moves_as_facts(game, ())
        return TeamMatch(matches.add(db, player.id, MODE, facts, player.now()), game, ())

    return player.add(replace)


def shuffled(entries: Sequence[Entry], dice: Random) -> tuple[Entry, ...]:
    """A pile. It is stored with every move, so a long list gives only enough for a few games."""
    return tuple(dice.sample(entries, min(len(entries), _MOST_IN_PILE)))


def _opening(setup: Setup, number: int) -> TeamRound:
    """The teams open the words in turn, whoever solved the last."""
    entry, rules = setup.pile[number], setup.rules
    accents = rules.accents_for(LETTERS)
    alphabet = alphabet_of(setup.lang, accents).as_of(setup.alphabet_edition)
    unstored = Round(
        player="",
        series=MODE,
        token="",
        mode=MODE,
        lang=setup.lang,
        accents=accents,
        lives=count_lives(rules.lives, len(alphabet.keys_of(entry.text))),
        entry=entry,
        started_at=0,
        alphabet_edition=setup.alphabet_edition,
    )
    return TeamRound(LiveRound.replay(unstored, {}), number % len(setup.teams))


def _undone(game: TeamGame) -> Undone:
    guess = game.round.turns[-1].guessed.guess if game.moves[-1].action is Action.GUESS else ""
    return Undone(guess if len(guess) == 1 else None)


def _moves_as_facts(game: TeamGame, requests: tuple[str, ...]) -> dict[str, Any]:
    return {"moves": [[action.value, text] for action, text in game.moves], "requests": [*requests]}


def _stored(db: Connection, player_id: str, known: TeamMatch | None = None) -> TeamMatch | None:
    """A game that is as it was `known` is not replayed. One that does not replay is no game."""
    found = matches.of_kind(db, player_id, MODE)
    if not found:
        return None
    if known and known.row == found[-1]:
        return known
    try:
        return _replayed(found[-1])
    except (HangmanError, LookupError, ValueError):
        return None


def _replayed(row: matches.Match) -> TeamMatch:
    """Its facts may come from a backup file, so nothing about them is taken on trust."""
    # Databases 2 and 3 have the rules beside the other facts, and 2 has no edition.
    setup = from_plain(Setup, {"rules": row.facts, "alphabet_edition": 1} | row.facts)
    checked_rules(setup.rules)
    for entry in setup.pile:  # a word that cannot be played is found now, and not in mid-game
        make_entry(entry.text, None, setup.lang)
    moves = from_plain(list[tuple[Action, str]], row.facts["moves"])
    game = TeamGame.new(setup, map(Move._make, moves))
    return TeamMatch(row, game, from_plain(tuple[str, ...], row.facts["requests"]))


def _check(setup: Setup) -> None:
    check_teams(setup.teams)
    if not 1 <= setup.words <= MOST_WORDS:
        raise HangmanError(Message("A game has 1 to {most} words.", most=MOST_WORDS))
    if not setup.pile:
        raise HangmanError(Message("There are no words to play."))
