"""The rules that words are played by, for a player, a class set, a link and a team game alike."""

from typing import NamedTuple

from hangman.engine.alphabet import ACCENTS
from hangman.engine.errors import HangmanError, Message
from hangman.engine.lives import MOST_LIVES, Lives

LETTERS, WRITE, TEST = ASKS = ("letters", "write", "test")
"""Hangman; a written answer, with hangman as the help; one written answer, marked at the end."""

HINT_POLICIES = ("shown", "clue", "all", "none")
THEMES = ("gallows", "snowman")
GENTLE_THEME = "snowman"


class Rules(NamedTuple):
    lives: Lives = 6
    accents: str = "loose"
    hints: str = "all"
    """The help that comes with an own list or an assignment. Built-in words bring their own."""
    hear_word: bool = False
    theme: str = "gallows"
    """The drawing that counts the lives."""
    ask: str = LETTERS

    def accents_for(self, ask: str | None = None) -> str:
        """The accent rule of a round. By "auto", accents count where a word is to be written."""
        if self.accents != "auto":
            return self.accents
        return "loose" if (ask or self.ask) == LETTERS else "strict"


CLASS_RULES = Rules(hints="shown", theme=GENTLE_THEME)
"""What a teacher starts from."""

CHOICES: dict[str, tuple[object, ...]] = {
    "lives": (*range(1, MOST_LIVES + 1), "auto"),
    "accents": ("auto", *ACCENTS),
    "hints": HINT_POLICIES,
    "hear_word": (False, True),
    "theme": THEMES,
    "ask": ASKS,
}


def checked_rules(rules: Rules) -> Rules:
    """Rules from a link or a file, which anyone could have written."""
    for name, value in rules._asdict().items():
        # Python takes True for 1 and 6.0 for 6, and a stored value must be neither.
        if not any(type(value) is type(known) and value == known for known in CHOICES[name]):
            said = Message(
                "The rule “{rule}” cannot be {value}.", rule=name, value=ascii(value)[:30]
            )
            raise HangmanError(said)
    return rules
