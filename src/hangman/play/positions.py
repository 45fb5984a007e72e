"""A position that a person typed, for the solver to look at."""

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.lives import Lives, count_lives
from hangman.engine.view import BLANK, Cells, Status, View, make_view
from hangman.words.entry import LONGEST_ENTRY, clean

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
