"""The team game: a board with turns, and a pile of words.

A game is its set-up and its moves; the rest follows, so undoing is replaying all moves but the
last. A teacher has one game, which is stored at every move and touches no round and no card.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import reduce
from random import Random
from sqlite3 import Connection
from typing import NamedTuple

from hangman.engine.alphabet import EDITION, alphabet_of
from hangman.engine.errors import HangmanError, InvalidGuess, Message
from hangman.engine.game import count_lives
from hangman.engine.view import Status
from hangman.play.activity import Traits
from hangman.play.live_round import NOT_NOW, LiveRound
from hangman.play.scene import Guessed, Scene, Stage
from hangman.play.turns import TeamRound, check_teams, places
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
_TRAITS = Traits(Message("Team game"), section="teach", can_skip=True, counts=False)
_NO_WORDS = Message("There are no words to play.")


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


class TeamGame(NamedTuple):
    """It never changes: each move returns the next game."""

    setup: Setup
    round: TeamRound
    earlier: tuple[TeamRound, ...] = ()
    moves: tuple[Move, ...] = ()
    is_finished: bool = False

    @classmethod
    def new(cls, setup: Setup, moves: Iterable[Move] = ()) -> "TeamGame":
        """With fewer words in the pile than were asked for, it plays them all."""
        check_teams(setup.teams)
        if not 1 <= setup.words <= MOST_WORDS:
            raise HangmanError(Message("A game has 1 to {most} words.", most=MOST_WORDS))
        if not setup.pile:
            raise HangmanError(_NO_WORDS)
        setup = setup._replace(words=min(setup.words, len(setup.pile)))
        return reduce(cls.play, moves, cls(setup, _opening(setup, 0, (0,) * len(setup.teams))))

    @property
    def word_number(self) -> int:
        return len(self.earlier) + 1

    @property
    def is_last_word(self) -> bool:
        return self.word_number == self.setup.words

    @property
    def winner(self) -> int | None:
        """The team that is ahead of all the others."""
        ranks = places(self.round.scores)
        return ranks.index(1) if ranks.count(1) == 1 else None

    @property
    def played(self) -> list[TeamRound]:
        """Without a word that nobody has touched yet."""
        return [each for each in (*self.earlier, self.round) if each.guessed or each.live.is_over]

    @property
    def to_revise(self) -> list[Entry]:
        """The words that were not solved, or only after half the lives had gone."""
        return [
            each.entry
            for each in self.played
            if each.view.status is not Status.WON or 2 * each.view.lives_left <= each.view.lives
        ]

    @property
    def actions(self) -> tuple[Action, ...]:
        """Those that can be taken now."""
        if self.is_finished:
            return ()
        if self.round.live.is_over:
            return Action.NEXT, Action.END
        return Action.GUESS, Action.SKIP, Action.END

    def play(self, move: Move) -> "TeamGame":
        """Raises RepeatedGuess or InvalidGuess, which cost neither a life nor the turn."""
        if move.action not in self.actions:
            raise InvalidGuess(NOT_NOW)
        moved, round_ = self._replace(moves=(*self.moves, move)), self.round
        if move.action is Action.GUESS:
            return moved._replace(round=round_.guess(move.text))
        if move.action is Action.SKIP:
            return moved._replace(round=round_._replace(live=round_.live.after_skip(now=0)))
        if move.action is Action.END or self.is_last_word:
            return moved._replace(is_finished=True)
        opened = _opening(self.setup, self.word_number, round_.scores)
        return moved._replace(round=opened, earlier=(*self.earlier, round_))

    def undo(self) -> "TeamGame":
        return self.new(self.setup, self.moves[:-1])

    def again(self, dice: Random) -> "TeamGame":
        """The same teams from no points. Words that they have seen go under the pile."""
        seen, pile = self.word_number, self.setup.pile
        pile = pile[seen:] + shuffled(pile[:seen], dice)
        return self.new(self.setup._replace(pile=pile, alphabet_edition=EDITION))


class TeamMatch(NamedTuple):
    """A game and the row that it is stored in."""

    row: matches.Match
    game: TeamGame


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

    def play(self, request: str, board: str, kind: str, text: str = "") -> Guessed | None:
        """Makes a move on the board with this id: an Action, "undo" or "again".

        Raises RepeatedGuess or InvalidGuess. A move out of time does nothing, and neither does
        a request that is sent again.
        """
        player = self.player
        while True:  # goes round again only when another window moved first
            row, game = self._match = self._reread(self._match)
            # An undo names only the game, since the undo before it may have gone back a word.
            if row.has_answered(request) or not board.startswith(f"{row.id}:"):
                return None
            if kind == "again" and game.is_finished:
                self._match = start(player, game.again(Random()))
                return None
            if kind == "undo":
                game = game.undo()
            elif board == self._board_id and kind in game.actions:
                game = game.play(Move(Action(kind), clean(text)))
            else:
                return None
            row = row.answering(request, moves=_plain_moves(game))
            if player.db.write(matches.advance, player.id, row, player.now()):
                self._match = TeamMatch(row._replace(revision=row.revision + 1), game)
                return game.round.guessed if kind == Action.GUESS else None

    @property
    def _board_id(self) -> str:
        place = "podium" if self.game.is_finished else self.game.word_number
        return f"{self._match.row.id}:{place}"

    def _reread(self, known: TeamMatch | None) -> TeamMatch:
        if match := self.player.db.read(_stored, self.player.id, known):
            return match
        raise HangmanError(_NO_WORDS)


def stored(player: Player) -> TeamMatch | None:
    """The teacher's game, finished or not."""
    return player.db.read(_stored, player.id)


def start(player: Player, game: TeamGame, *, replacing: str = "") -> TeamMatch:
    """Keeps this game in place of the last. Raises UnfinishedGame unless that has the id given."""

    def replace(db: Connection) -> TeamMatch:
        last = _stored(db, player.id)
        if last and not last.game.is_finished and str(last.row.id) != replacing:
            raise UnfinishedGame(last)
        matches.delete_kind(db, player.id, MODE)
        facts = to_plain(game.setup) | {"moves": _plain_moves(game)}
        return TeamMatch(matches.add(db, player.id, MODE, facts, player.now()), game)

    return player.add(replace)


def shuffled(entries: Sequence[Entry], dice: Random) -> tuple[Entry, ...]:
    """A pile. It is stored with every move, so a long list gives only enough for a few games."""
    return tuple(dice.sample(entries, min(len(entries), _MOST_IN_PILE)))


def _opening(setup: Setup, words_before: int, scores: tuple[int, ...]) -> TeamRound:
    entry, accents = setup.pile[words_before], setup.rules.accents_for(LETTERS)
    alphabet = alphabet_of(setup.lang, accents).as_of(setup.alphabet_edition)
    unstored = Round(
        player="",
        series=MODE,
        token="",
        mode=MODE,
        lang=setup.lang,
        accents=accents,
        lives=count_lives(setup.rules.lives, len(alphabet.keys_of(entry.text))),
        entry=entry,
        started_at=0,
        alphabet_edition=setup.alphabet_edition,
    )
    return TeamRound.opening(LiveRound.replay(unstored, {}), words_before, scores)


def _plain_moves(game: TeamGame) -> list[list[str]]:
    return [[action.value, text] for action, text in game.moves]


def _stored(db: Connection, player: str, known: TeamMatch | None = None) -> TeamMatch | None:
    """A game that is as it was `known` is not replayed. One that does not replay is no game."""
    if (row := matches.latest(db, player, MODE)) is None:
        return None
    if known and known.row == row:
        return known
    with suppress(HangmanError, LookupError, ValueError):
        # Databases 2 and 3 have the rules beside the other facts, and 2 has no edition.
        setup = from_plain(Setup, {"rules": row.facts, "alphabet_edition": 1} | row.facts)
        checked_rules(setup.rules)
        for entry in setup.pile:  # a word that cannot be played is found now, and not in mid-game
            make_entry(entry.text, None, setup.lang)
        moves = from_plain(list[tuple[Action, str]], row.facts["moves"])
        return TeamMatch(row, TeamGame.new(setup, map(Move._make, moves)))
    return None
