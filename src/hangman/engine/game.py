"""The rules of a round.

A game is its alphabet, its lives, the words that the answer may be, and its moves; the rest
follows. An ordinary game has one such word and an evil game has many. Either way a guess splits
them into families by what the board would show, and the game keeps one family.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Literal, Protocol

from hangman.engine.alphabet import Alphabet, alphabet_of
from hangman.engine.errors import HangmanError, InvalidGuess, Message, RepeatedGuess
from hangman.engine.view import Cells, Status, View, make_view

Lives = int | Literal["auto"]

MOST_LIVES = 12
REVEAL = "+"
"""A move is a key ("E"), a whole word's keys ("TELEFONO"), or a key bought for a life ("+E")."""


def check_lives(lives: object) -> Lives:
    if lives == "auto":
        return "auto"
    if type(lives) is int and 1 <= lives <= MOST_LIVES:
        return lives
    raise HangmanError(
        Message(
            "Lives must be a number from 1 to {most}, or “auto”, not “{lives}”.",
            most=MOST_LIVES,
            lives=lives,
        )
    )


def count_lives(lives: Lives, letters: int) -> int:
    """The number of lives for a word of so many letters."""
    lives = check_lives(lives)
    if lives == "auto":
        return 4 if letters <= 4 else 8 if letters >= 8 else 6
    return lives


class HasText(Protocol):
    @property
    def text(self) -> str: ...


WordsOrEntries = Iterable[str | HasText]
"""What the public interface takes as a list of words: strings, or what `load_words` returns."""


def texts_of(words: WordsOrEntries) -> list[str]:
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise _not_words(words)
    return list(map(_text, words))


def _text(word: str | HasText) -> str:
    text = getattr(word, "text", word)
    if not isinstance(text, str):
        raise _not_words(word)
    return text


def _not_words(found: object) -> HangmanError:
    return HangmanError(Message("Expected a list of words, and found {found}.", found=repr(found)))


class Game:
    """One round. It never changes: each move returns the next game."""

    def __init__(
        self,
        alphabet: Alphabet,
        lives: int,
        candidates: tuple[str, ...],
        moves: tuple[str, ...] = (),
    ) -> None:
        self._alphabet = alphabet
        self._lives = lives
        self._candidates = candidates
        self._moves = moves

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(self._facts())

    @classmethod
    def new(
        cls, word: str, lang: str = "en", lives: Lives = 6, *, accents: str = "loose"
    ) -> "Game":
        """A game whose answer is this word or phrase."""
        return cls.evil([word], lang, lives, accents=accents)

    @classmethod
    def evil(
        cls, words: WordsOrEntries, lang: str = "en", lives: Lives = 6, *, accents: str = "loose"
    ) -> "Game":
        """A game that commits to none of these words. Of mixed lengths it keeps the commonest."""
        alphabet = alphabet_of(lang, accents)
        spellings = dict.fromkeys(_playable(word, alphabet) for word in texts_of(words))
        families = _families(spellings, "", alphabet)
        if not families:
            raise HangmanError(Message("There are no words to play."))
        candidates = max(families.values(), key=len)
        letters = len(alphabet.keys_of(candidates[0]))
        return cls(alphabet, count_lives(lives, letters), tuple(candidates))

    @cached_property
    def view(self) -> View:
        """All that a player may know."""
        word = self._candidates[0]
        word_keys = self._alphabet.keys_of(word)
        tried = "".join([key for move in self._moves if len(key := move.removeprefix(REVEAL)) == 1])
        bought = "".join(self._moves).count(REVEAL)
        misses = tuple([move for move in self._moves if _is_miss(move, word_keys)])
        lives_left = self._lives - len(misses) - bought
        cells = board_cells(word, word_keys if word_keys in self._moves else tried, self._alphabet)
        return make_view(self._alphabet, word, cells, tried, misses, self._lives, lives_left)

    def guess(self, text: str) -> "Game":
        """The game after guessing a letter or the whole word."""
        self._require_playing()
        move = read_guess(self, text)
        if move in self._moves or REVEAL + move in self._moves:
            raise RepeatedGuess(Message("You already tried {guess}. No life lost.", guess=move))
        if len(move) == 1:
            return self._after(move, self._family_after(move))
        return self._after(move, self._candidates_after_naming(move))

    def _facts(self) -> tuple[object, ...]:
        return self._alphabet, self._lives, self._candidates, self._moves

    def _require_playing(self) -> None:
        if self.view.status is not Status.PLAYING:
            raise InvalidGuess(Message("This round is over."))

    def _family_after(self, key: str) -> Sequence[str]:
        if len(self._candidates) == 1:
            return self._candidates
        families = _families(self._candidates, key, self._alphabet)

        def merit(cells: Cells) -> tuple[bool, int, int]:
            shown = sum(cell is not None and self._alphabet.key_of(cell) == key for cell in cells)
            ends_the_game = not shown and self.view.lives_left == 1
            return ends_the_game, len(families[cells]), -shown

        return families[max(families, key=merit)]

    def _candidates_after_naming(self, move: str) -> Sequence[str]:
        return _not_named(self._candidates, [move], self._alphabet) or self._candidates

    def _after(self, move: str, candidates: Iterable[str]) -> "Game":
        return Game(self._alphabet, self._lives, tuple(candidates), (*self._moves, move))


# What follows is for the package's own layers. It stays off the class, whose names are public.


def read_guess(game: Game, text: str) -> str:
    """The move that a typed text stands for."""
    alphabet = game._alphabet
    text = alphabet.spelling(text)
    if alphabet.key_of(text[:1]) == text:
        return text
    letters = len(alphabet.keys_of(game._candidates[0]))
    move = alphabet.keys_of(text)
    # Spaces and punctuation may be typed or left out; "c4at" is a slip of the finger.
    stray = any(
        char.isalnum() and not alphabet.key_of(char) and char not in game.view.cells
        for char in text
    )
    if not move or stray or (len(move) == 1 and len(text) > 1 and letters > 1):
        raise InvalidGuess(Message("That is not a guess. Type one letter or the whole word."))
    move = _without_long_forms(game, move, letters)
    if len(move) not in (1, letters):
        raise InvalidGuess(
            Message(
                "You typed {typed} letters and the answer has {letters}. No life lost.",
                typed=len(move),
                letters=letters,
            )
        )
    return move


def misses_only_accents(game: Game, text: str) -> bool:
    """Whether a text is the whole answer apart from its accents, and is not spelled exactly."""
    alphabet = game._alphabet
    typed = alphabet.unmarked(text)
    # In an evil game it must be true of every word that outlasts the guess.
    answers = game._candidates_after_naming(alphabet.keys_of(text))
    if any(alphabet.unmarked(answer) != typed for answer in answers):
        return False
    written, right = (alphabet.spelling(word) for word in (text, answers[0]))
    return list(filter(alphabet.key_of, written)) != list(filter(alphabet.key_of, right))


def reveal_letter(game: Game) -> Game:
    """The game after paying one life for the hidden letter that fills most blanks."""
    game._require_playing()
    if game.view.lives_left == 1:
        raise InvalidGuess(Message("A letter costs one life, and this is your last."))
    word = game._candidates[0]
    hidden = Counter(key for key in game._alphabet.keys_of(word) if key in game.view.available)
    [(key, _)] = hidden.most_common(1)
    family = _families(game._candidates, key, game._alphabet)[
        board_cells(word, key, game._alphabet)
    ]
    return game._after(REVEAL + key, family)


def saved_form(game: Game) -> tuple[str, tuple[str, ...]]:
    """One word that fits everything shown, and the moves: all it takes to `restore` the game."""
    return game._candidates[0], game._moves


def restore(
    word: str, moves: Iterable[str], alphabet: Alphabet, lives: int, rivals: Collection[str] = ()
) -> Game:
    """A saved game. An evil one takes back those `rivals` that would have shown the same.

    They are already in `spelling` form.
    """
    moves = tuple(moves)
    word = alphabet.spelling(word)
    game = Game(alphabet, lives, (word,), moves)
    if not rivals or game.view.status is not Status.PLAYING:
        return game
    same_length = [rival for rival in rivals if len(rival) == len(word)]
    tried = "".join(key for key in alphabet.keys if key not in game.view.available)
    families = _families([word, *same_length], tried, alphabet)
    fitting = _not_named(families[game.view.cells], moves, alphabet)
    return Game(alphabet, lives, tuple(dict.fromkeys(fitting)), moves)


def board_cells(word: str, tried: str, alphabet: Alphabet) -> Cells:
    """What the board shows of a word, already in `spelling` form, once these keys were tried."""
    key_of = alphabet.key_of
    return tuple([char if (key := key_of(char)) is None or key in tried else None for char in word])


def _without_long_forms(game: Game, typed: str, letters: int) -> str:
    """Reads STRASSE as STRAßE on a board of six letters.

    Whether it is read so depends on the board's length alone, or it would be a free guess.
    """
    for key, long_form in game._alphabet.long_forms.items():
        shortened = typed.replace(long_form, key, max(0, len(typed) - letters))
        if len(typed) > letters == len(shortened):
            # Of two SS, the answer decides which one stands for ß.
            in_full = typed.replace(key, long_form)
            answers = map(game._alphabet.keys_of, game._candidates)
            return next((a for a in answers if a.replace(key, long_form) == in_full), shortened)
    return typed


def _families(words: Collection[str], tried: str, alphabet: Alphabet) -> dict[Cells, list[str]]:
    """By what the board would show. `str.translate` keeps this quick for a long list."""
    hiding = {ord(char): board_cells(char, tried, alphabet)[0] or "\n" for char in _chars(words)}
    families = defaultdict(list)
    for word in words:
        families[word.translate(hiding)].append(word)
    return {board_cells(family[0], tried, alphabet): family for family in families.values()}


def _not_named(words: Collection[str], moves: Collection[str], alphabet: Alphabet) -> list[str]:
    """The words that none of these moves spells whole."""
    keys = {ord(char): alphabet.key_of(char) for char in _chars(words)}
    return [word for word in words if word.translate(keys) not in moves]


def _chars(words: Iterable[str]) -> set[str]:
    return set("".join(words))


def _is_miss(move: str, word_keys: str) -> bool:
    if move.startswith(REVEAL):
        return False
    return move not in word_keys if len(move) == 1 else move != word_keys


def _playable(word: str, alphabet: Alphabet) -> str:
    if not alphabet.keys_of(word):
        raise HangmanError(Message("“{word}” has no letter to guess.", word=word))
    return alphabet.spelling(word)
