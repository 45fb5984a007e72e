"""What a front end is given to draw. It holds the answer early only to speak or to show it."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from hangman.engine.errors import Message
from hangman.engine.view import Advice, View
from hangman.engine.written_answer import Marked
from hangman.play.activity import Allowance, Hint, Traits
from hangman.play.runs import RunRound
from hangman.values import Mark, MarkedWord
from hangman.words.entry import Entry, Origin
from hangman.words.packs import has_lexicon

# Where a player stands in a mode


class Daily(NamedTuple):
    day: date
    streak: int
    spread: tuple[int, ...] = ()
    """Once the word is over: the days won with no miss, one miss and so on, and last those lost."""


class Review(NamedTuple):
    due: int
    wait_seconds: float | None
    """Until the next word is due; None when there is nothing to review at all."""
    due_in: str | None = None
    """Another language, in which words are due."""


class Learn(NamedTuple):
    review: Review
    new_today: int
    """The new words still to come today."""
    unseen: int
    learned: int
    total: int
    keeps_lapsing: bool = False
    """Whether the word whose result is showing has been missed on many days."""

    @property
    def to_go_today(self) -> int:
        return self.review.due + self.new_today


PlayerNames = tuple[str | None, str | None]
"""None for a duel's player who gave no name."""


class DuelMatch(NamedTuple):
    names: PlayerNames
    scores: tuple[int, ...] = (0, 0)
    points: tuple[tuple[str, int], ...] = ()
    """In the history, each finished word, with who scored for it: player 1 or 2."""


class Duel(NamedTuple):
    match: DuelMatch
    setter: int
    """Player 1 or 2: who chose this round's word or, between rounds, chooses the next."""


class Sitting(NamedTuple):
    """A player's way through some words that each come once, or through the practice after it."""

    ask: str
    total: int
    played: int
    """In practice, a word counts once it has gone well."""
    results: tuple[MarkedWord, ...]
    """Empty until the sitting is complete."""
    number: int = 0
    """Tells it from the sittings before it."""
    nickname: str | None = None
    """That of a pupil in an assignment."""
    score: int | None = None
    """It stands in for the results of a finished test whose answers are still secret."""
    is_practice: bool = False
    is_practised: bool = False
    """Whether every word to study has since gone well in practice."""
    listed_as: int | None = None
    """The number in its saved list of the word on screen, for someone who reads it out."""

    @property
    def good(self) -> int:
        """How many words were known or, where they were asked by letters, solved."""
        if self.is_practice:
            return self.played
        return self.score or len(self.results) - len(self.to_study)

    @property
    def to_study(self) -> tuple[Entry, ...]:
        return tuple(word.entry for word in self.results if not word.mark.is_good)

    @property
    def is_complete(self) -> bool:
        return self.played >= self.total


class PlayedWord(NamedTuple):
    answer: str
    trail: tuple[bool | None, ...]
    """As a board has it."""


Progress = Daily | Review | Learn | Duel | Sitting | None


# The round on screen


class Stage(StrEnum):
    CARD = "card"
    """A new word is shown with its meaning."""
    WRITING = "writing"
    """The whole answer is to be written, or its article chosen, and no blanks show."""
    LETTERS = "letters"
    OVER = "over"


class Writing(NamedTuple):
    """The part of a round that asks for a written answer."""

    is_test: bool
    is_dictated: bool
    """It has no clue, so `Board.word_to_speak` is spoken, or else shown and then covered."""
    asks_article: bool
    attempt: str | None
    """None until the player has answered, and empty if they did not know."""
    articles: tuple[str, ...]
    """Those to choose from, now that an attempt has had the right noun and not its article."""
    result: MarkedWord | None
    differences: tuple[Marked, Marked] | None
    """Once the round is over, a wrong attempt and the right answer."""
    lacked_accents: bool
    """It was right only because accents do not count."""
    sentence: str | None = None
    """The word's whole sentence. It is given only with `Board.word_to_speak`, to be spoken."""


class Board(NamedTuple):
    """The round on screen."""

    id: str
    """A move names it, so that no key is played on a word that was not on screen."""
    stage: Stage
    view: View
    category: str | None
    origin: Origin
    clue: str | None
    """None until it shows. During play, the answer is blanked out of it."""
    clue_lang: str | None
    picture: str | None
    """An emoji. A built-in word's would give it away, so the hint Clue keeps that back."""
    article: str | None
    written: str | None
    """The word with its notes or capitals, once the round is over."""
    hints_allowed: tuple[Hint, ...]
    """Those that this round has at all."""
    hints_offered: tuple[Hint, ...]
    """Those of them that can be asked for now."""
    hints_used: tuple[Hint, ...]
    trail: tuple[bool | None, ...]
    """Each move: True for a hit, False for a miss, None for a letter that was bought."""
    was_skipped: bool
    word_to_speak: str | None
    """The answer with its article: at the end, on a card, in a dictation, or on request."""
    card: Entry | None
    writing: Writing | None

    @property
    def letters_bought(self) -> int:
        return self.hints_used.count(Hint.REVEAL)

    @property
    def is_over(self) -> bool:
        return self.stage is Stage.OVER

    @property
    def is_known(self) -> bool:
        result = self.writing and self.writing.result
        return bool(result and result.mark is Mark.KNOWN)


class Scene(NamedTuple):
    mode: str
    traits: Traits
    lang: str
    """That of the source. A word that is due for review may be in another."""
    theme: str
    board: Board | None
    """None when there is no word to play; `progress` says why."""
    progress: Progress
    has_next: bool
    """Whether there is anything to go on to after this round."""
    changes_in: float | None
    """In so many seconds it is midnight, or a word falls due, and the session needs a refresh."""
    notices: tuple[Message, ...]
    can_excuse_typo: bool = False
    can_accept_answer: bool = False
    """The words are the player's own to mark, and the round on screen had a wrong answer."""
    run: RunRound | None = None
    last_words: tuple[PlayedWord, ...] = ()
    """Those that a run had won before it ended, oldest first."""
    allowance: Allowance | None = None
    """None where hints are not scarce."""
    advised_key: str | None = None
    """The letter that the coach named last, until it is tried."""

    @property
    def is_study(self) -> bool:
        """Whether the word is there to be learned, so that missing it is not losing a game."""
        return self.traits.is_study or bool(self.board and self.board.writing)

    @property
    def is_playing(self) -> bool:
        return self.board is not None and not self.board.is_over

    @property
    def can_skip(self) -> bool:
        return self.is_playing and self.traits.can_skip

    @property
    def can_take_back(self) -> bool:
        """A duel's word, until the guessing begins."""
        board = self.board
        is_untouched = board is not None and not board.trail and not board.hints_used
        return is_untouched and isinstance(self.progress, Duel)

    @property
    def can_look_back(self) -> bool:
        board = self.board
        was_played = board and board.is_over and board.trail and has_lexicon(board.view.lang)
        return bool(was_played) and not self.is_study

    @property
    def awaits_word(self) -> bool:
        return self.board is None and isinstance(self.progress, Duel)


# What a move did


class Guessed(NamedTuple):
    guess: str
    """A key, or a whole word with the board's spaces. A word that won is in its true spelling."""
    positions: tuple[int, ...]
    """The letters that it uncovered, counted from 1; none for a miss."""
    was_bought: bool = False
    missed_accents: bool = False
    """A whole word that was right apart from its accents. Under loose accents, it still won."""


class Clued(NamedTuple):
    clue: str | None
    """None if the clue is a picture alone."""


class Advised(NamedTuple):
    advice: Advice


class Heard(NamedTuple):
    word: str


class Wrote(NamedTuple):
    is_right: bool | None
    """None where the player did not know, and in a test, whose marks come at the end."""


Outcome = Guessed | Clued | Advised | Heard | Wrote
