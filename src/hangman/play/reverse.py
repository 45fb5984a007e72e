"""The solver on a player's own word: a typed position, and “I'll guess your word”."""

from collections.abc import Collection
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from hangman.engine.alphabet import BLANK, alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.game import Lives, count_lives
from hangman.engine.view import Cells, Status, View, make_view
from hangman.services import Player
from hangman.store import matches
from hangman.words.entry import LONGEST_ENTRY, clean
from hangman.words.packs import require_lexicon

_BLANKS = BLANK + ".?*"


def read_position(pattern: str, missed: str, lang: str, lives: Lives) -> View:
    """The view that a typed pattern stands for: `_E_E____`, or spaced as the game prints it."""
    words = clean(pattern).split()
    if all(len(word) == 1 for word in words):
        words = [word.replace(" ", "") for word in pattern.split("  ")]
    text = alphabet_of(lang).spelling(clean(" ".join(words)))
    cells = tuple(None if char in _BLANKS else char for char in text)
    letters = cells.count(None) + len(alphabet_of(lang).keys_of(text))
    if not letters or len(cells) > LONGEST_ENTRY:
        raise HangmanError(
            Message(
                "A pattern has letters and _ for blanks, such as _E_E____; {most} at most.",
                most=LONGEST_ENTRY,
            )
        )
    misses = _read_misses(missed, lang)
    if both := sorted(set(misses) & set(alphabet_of(lang).keys_of(text))):
        raise HangmanError(
            Message("{keys} cannot be both in the pattern and missed.", keys=", ".join(both))
        )
    # Whoever asks is still playing, whatever number of lives their game has.
    lives = max(count_lives(lives, letters), len(misses) + 1)
    view = view_of(cells, misses, lang, lives)
    if view.status is Status.PLAYING and not view.available:
        raise HangmanError(Message("No letter is left for the blanks."))
    return view


def _read_misses(missed: str, lang: str) -> str:
    for char in alphabet_of(lang).spelling(missed):
        if char not in " ," and not alphabet_of(lang).key_of(char):
            raise HangmanError(Message("“{char}” is not a letter.", char=clean(char)))
    return "".join(dict.fromkeys(alphabet_of(lang).keys_of(missed)))


def view_of(cells: Cells, misses: str, lang: str, lives: int) -> View:
    shown = "".join(filter(None, cells))
    tried = alphabet_of(lang).keys_of(shown) + misses
    answer = shown if all(cells) else None
    return make_view(
        alphabet_of(lang), answer, cells, tried, tuple(misses), lives, lives - len(misses)
    )


# “I'll guess your word”: the player keeps a word in mind and marks where each letter falls.

_KIND = "reverse"


class ReverseGame(NamedTuple):
    lang: str
    lives: int
    start: Cells
    answers: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """Each key that the computer asked about, with its positions: letters counted from 1."""

    @classmethod
    def of_lengths(cls, text: str, lang: str, lives: Lives) -> "ReverseGame":
        """From the number of letters: "5", or "3 5" for two words."""
        require_lexicon(lang)
        lengths = read_numbers(text)
        if not lengths or min(lengths) < 1 or sum(lengths) > LONGEST_ENTRY:
            raise HangmanError(
                Message(
                    "Type the number of letters, such as 5, or 3 5 for two words; {most} at most.",
                    most=LONGEST_ENTRY,
                )
            )
        cells = tuple(None if c == BLANK else c for c in " ".join(BLANK * n for n in lengths))
        return cls(lang, count_lives(lives, sum(lengths)), cells)

    @property
    def letters(self) -> list[str | None]:
        """What is known of each letter, in order."""
        known = {position: key for key, positions in self.answers for position in positions}
        return [known.get(position) for position in range(1, self.start.count(None) + 1)]

    @property
    def view(self) -> View:
        """The computer's side of the game: WON means that it found the word."""
        letters = iter(self.letters)
        cells = tuple(cell or next(letters) for cell in self.start)
        misses = "".join(key for key, positions in self.answers if not positions)
        return view_of(cells, misses, self.lang, self.lives)

    def answer(self, key: str, positions: Collection[int]) -> "ReverseGame":
        """No positions means that the letter is not in the word."""
        if (
            len(key) != 1
            or key not in self.view.available
            or self.view.status is not Status.PLAYING
        ):
            raise HangmanError(Message("That question was already answered."))
        letters = self.letters
        for position in positions:
            if not 1 <= position <= len(letters):
                raise HangmanError(
                    Message("The positions go from 1 to {last}. Try again.", last=len(letters))
                )
            if taken := letters[position - 1]:
                raise HangmanError(
                    Message(
                        "Hmm, you told me that position {position} is {key}. "
                        "Try again, or undo an earlier answer.",
                        position=position,
                        key=taken,
                    )
                )
        answered = self._replace(answers=(*self.answers, (key, tuple(sorted(set(positions))))))
        if not answered.view.available and not all(answered.letters):
            raise HangmanError(
                Message("Hmm, no letter would be left for the blanks. Undo an earlier answer.")
            )
        return answered

    def undo(self) -> "ReverseGame":
        return self._replace(answers=self.answers[:-1])


def read_numbers(text: str) -> list[int]:
    """The numbers in "2 5" or "2, 5"."""
    parts = text.replace(",", " ").split()
    if not all(part.isdecimal() and len(part) < 4 for part in parts):
        raise HangmanError(Message("Type numbers only, such as 2 5."))
    return [int(part) for part in parts]


def stored(player: Player) -> ReverseGame | None:
    """The player's game, finished or not."""
    return player.db.read(_stored, player.id)


def unfinished(player: Player) -> ReverseGame | None:
    game = stored(player)
    return game if game and game.view.status is Status.PLAYING else None


def start(player: Player, game: ReverseGame | None) -> None:
    """Keep this game in place of the last one. None just drops the last."""

    def replace(db: Connection) -> None:
        matches.delete_kind(db, player.id, _KIND)
        if game:
            matches.add(db, player.id, _KIND, game._asdict(), player.now())

    player.db.write(replace)


def advance(player: Player, before: ReverseGame, after: ReverseGame) -> ReverseGame | None:
    """Store an answer or an undo, unless another window moved first. Returns what is stored."""

    def store(db: Connection) -> ReverseGame | None:
        if _stored(db, player.id) == before:
            [match] = matches.of_kind(db, player.id, _KIND)
            matches.advance(db, player.id, match._replace(facts=after._asdict()), player.now())
        return _stored(db, player.id)

    return player.db.write(store)


def _stored(db: Connection, player_id: str) -> ReverseGame | None:
    """The answers are given again, so facts that were damaged make no game."""
    for facts in (match.facts for match in matches.of_kind(db, player_id, _KIND)):
        with suppress(HangmanError, LookupError, TypeError, ValueError):
            shape = "".join(cell or BLANK for cell in facts["start"])
            lengths = " ".join(str(len(word)) for word in shape.split())
            game = ReverseGame.of_lengths(lengths, facts["lang"], facts["lives"])
            for key, positions in facts["answers"]:
                game = game.answer(key, positions)
            return game
    return None
