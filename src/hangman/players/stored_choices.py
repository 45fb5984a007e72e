"""How a player's choices are stored: each under a key, beside the default that it replaced.

A key is a setting's name, as in "lives", with a prefix where it holds for one mode or language
only, as in "daily.lang" and "fr.accents".
"""

from typing import Any

from hangman.engine.alphabet import languages
from hangman.learning import ration
from hangman.play.modes import listed_modes
from hangman.play.traits import WORD_SETTINGS
from hangman.values import rules
from hangman.words.entry import LONGEST_CLUE, clean
from hangman.words.levels import LEVELS

BUILT_IN = "built-in"
STARTER = "starter"
HOSTS_FILE = "file"
"""The setting "source" is one of these three, or the id of a saved list. It is never a path."""

KEY_LAYOUTS = ("abc", "typing")

Choice = dict[str, Any]

_SHARED_EVERY_WORD_SETTING = ("normal", "evil")
_SHARED_THE_LANGUAGE = ("daily", "learn", "review", "duel")


def name_in(key: str) -> str:
    return key.rpartition(".")[2]


def rule_setting(rule: str) -> str:
    """The name of the setting that gives a rule. A player's hints are those of their own lists."""
    return rule


def is_choice(key: str, choice: object) -> bool:
    """False for one that was damaged, or that this version does not offer."""
    if not isinstance(choice, dict) or choice.keys() != {"value", "default"}:
        return False
    return is_value(key, choice["value"])


def is_value(key: str, value: object) -> bool:
    match name_in(key):
        case "category":
            return value is None or (type(value) is str and value == clean(value)[:LONGEST_CLUE])
        case "source" if type(value) is int:
            return 0 <= value < 2**53
        case name:
            return rules.is_one_of(value, _offered(name))


def _offered(name: str) -> tuple[object, ...] | range:
    match name:
        case "lang" | "ui_lang":
            return languages()
        case "clue_lang":
            return (None, *languages())
        case "mode":
            return tuple(listed_modes())
    fixed: dict[str, tuple[object, ...] | range] = {
        **{rule_setting(name): values for name, values in rules.CHOICES.items()},
        "source": (BUILT_IN, STARTER, HOSTS_FILE),
        "level": (None, *LEVELS),
        "pictures_only": (False, True),
        "lower_case": (False, True),
        "key_layout": KEY_LAYOUTS,
        ration.SETTING: range(1001),
    }
    return fixed.get(name, ())


def by_mode(stored: dict[str, Any]) -> dict[str, Any]:
    """Database 2 and backup 1 hold one choice of words for all modes. Each mode gets a copy."""
    shared = {name: stored[name] for name in WORD_SETTINGS if name in stored}
    if not shared:
        return stored
    upgraded = {key: choice for key, choice in stored.items() if key not in shared}
    last_mode = stored.get("mode")
    for mode in (*_SHARED_EVERY_WORD_SETTING, *_SHARED_THE_LANGUAGE):
        if any(f"{mode}.{name}" in stored for name in WORD_SETTINGS):
            continue
        # In the full-screen game, Learn took the shared words until it was given its own.
        was_in_use = isinstance(last_mode, dict) and last_mode.get("value") == mode
        names = shared if was_in_use or mode in _SHARED_EVERY_WORD_SETTING else {"lang"}
        upgraded |= {f"{mode}.{name}": choice for name, choice in shared.items() if name in names}
    return upgraded
