"""The rules of a round.

A game is its language, its lives, the words that the answer may be, and its moves; the rest
follows. An ordinary game has one such word and an evil game has many. Either way a guess splits
them into families by what the board would show, and the game keeps one family.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from hangman.engine.alphabet import key_of, keyboard, keys_of, spelling
from hangman.engine.errors import HangmanError, InvalidGuess, Message, RepeatedGuess
from hangman.engine.lives import Lives, count_lives
from hangman.engine.texts import Words, texts_of
from hangman.engine.view import Cells, Status, View, make_view

REVEAL = "+"
"""A move is a key ("E"), a whole word's keys ("TELEFONO"), or a key bought for a life ("+E")."""


class Game:
    """One round. It never changes: each move returns the next game."""

    def __init__(
        self, lang: str, lives: int, candidates: tuple[str, ...], moves: tuple[str, ...] = ()
    ) -> None:
        self._lang = lang
        self._lives = lives
        self._candidates = candidates
        self._moves = moves

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(self._facts())

    @classmethod
    def new(cls, word: str, lang: str = "en", lives: Lives = 6) -> "Game":
        """A game whose answer is this word or phrase."""
        return cls.evil([word], lang, lives)

    @classmethod
    def evil(cls, words: Words, lang: str = "en", lives: Lives = 6) -> "Game":
        """A game that commits to none of these words. Of mixed lengths it keeps the commonest."""
        keyboard(lang)
        spellings = dict.fromkeys(_playable(word, lang) for word in texts_of(words))
        families = _families(spellings, "", lang)
        if not families:
            raise HangmanError(Message("There are no words to play."))
        candidates = max(families.values(), key=len)
        return cls(lang, count_lives(lives, len(keys_of(candidates[0], lang))), tuple(candidates))

    @cached_property
    def view(self) -> View:
        """All that a player may know."""
        word = self._candidates[0]
        word_keys = keys_of(word, self._lang)
        tried = "".join(key for move in self._moves if len(key := move.removeprefix(REVEAL)) == 1)
        bought = sum(move.startswith(REVEAL) for move in self._moves)
        misses = tuple(move for move in self._moves if _is_miss(move, word_keys))
        lives_left = self._lives - len(misses) - bought
        cells = board_cells(word, word_keys if word_keys in self._moves else tried, self._lang)
        return make_view(self._lang, word, cells, tried, misses, self._lives, lives_left)

    def guess(self, text: str) -> "Game":
        """The game after guessing a letter or the whole word."""
        self._require_playing()
        move = self._read_guess(spelling(text))
        if move in self._moves or REVEAL + move in self._moves:
            raise RepeatedGuess(Message("You already tried {guess}. No life lost.", guess=move))
        if len(move) == 1:
            return self._after(move, self._family_after(move))
        others = [word for word in self._candidates if keys_of(word, self._lang) != move]
        return self._after(move, others or self._candidates)

    def _facts(self) -> tuple[object, ...]:
        return self._lang, self._lives, self._candidates, self._moves

    def _require_playing(self) -> None:
        if self.view.status is not Status.PLAYING:
            raise InvalidGuess(Message("This round is over."))

    def _read_guess(self, text: str) -> str:
        move = keys_of(text, self._lang)
        letters = len(keys_of(self._candidates[0], self._lang))
        # Spaces and punctuation may be typed or left out; "c4at" is a slip of the finger.
        stray = any(
            char.isalnum() and not key_of(char, self._lang) and char not in self.view.cells
            for char in text
        )
        if not move or stray or (len(move) == 1 and len(text) > 1 and letters > 1):
            raise InvalidGuess(Message("That is not a guess. Type one letter or the whole word."))
        if len(move) not in (1, letters):
            raise InvalidGuess(
                Message(
                    "You typed {typed} letters and the answer has {letters}. No life lost.",
                    typed=len(move),
                    letters=letters,
                )
            )
        return move

    def _family_after(self, key: str) -> list[str]:
        families = _families(self._candidates, key, self._lang)

        def merit(cells: Cells) -> tuple[bool, int, int]:
            shown = sum(cell is not None and key_of(cell, self._lang) == key for cell in cells)
            ends_the_game = not shown and self.view.lives_left == 1
            return ends_the_game, len(families[cells]), -shown

        return families[max(families, key=merit)]

    def _after(self, move: str, candidates: Iterable[str]) -> "Game":
        return Game(self._lang, self._lives, tuple(candidates), (*self._moves, move))


# What follows is for the package's own layers. It stays off the class, whose names are public.


def reveal_letter(game: Game) -> Game:
    """The game after paying one life for the hidden letter that fills most blanks."""
    game._require_playing()
    if game.view.lives_left == 1:
        raise InvalidGuess(Message("A letter costs one life, and this is your last."))
    word = game._candidates[0]
    hidden = Counter(key for key in keys_of(word, game._lang) if key in game.view.available)
    [(key, _)] = hidden.most_common(1)
    family = _families(game._candidates, key, game._lang)[board_cells(word, key, game._lang)]
    return game._after(REVEAL + key, family)


def saved_form(game: Game) -> tuple[str, tuple[str, ...]]:
    """One word that fits everything shown, and the moves: all it takes to `restore` the game."""
    return game._candidates[0], game._moves


def restore(
    word: str, moves: Iterable[str], lang: str, lives: int, rivals: Iterable[str] = ()
) -> Game:
    """A saved game. An evil one takes back those `rivals` that would have shown the same."""
    moves = tuple(moves)
    word = spelling(word)
    game = Game(lang, lives, (word,), moves)
    if game.view.status is not Status.PLAYING:
        return game
    fitting = [
        rival
        for rival in map(spelling, rivals)
        if len(rival) == len(word) and Game(lang, lives, (rival,), moves).view == game.view
    ]
    return Game(lang, lives, tuple(dict.fromkeys([word, *fitting])), moves) if fitting else game


def board_cells(word: str, tried: str, lang: str) -> Cells:
    """What the board shows of a word, already in `spelling` form, once these keys were tried."""
    return tuple(
        [char if (key := key_of(char, lang)) is None or key in tried else None for char in word]
    )


def _families(words: Iterable[str], tried: str, lang: str) -> dict[Cells, list[str]]:
    families = defaultdict(list)
    for word in words:
        families[board_cells(word, tried, lang)].append(word)
    return families


def _is_miss(move: str, word_keys: str) -> bool:
    if move.startswith(REVEAL):
        return False
    return move not in word_keys if len(move) == 1 else move != word_keys


def _playable(word: str, lang: str) -> str:
    if not keys_of(word, lang):
        raise HangmanError(Message("“{word}” has no letter to guess.", word=word))
    return spelling(word)
