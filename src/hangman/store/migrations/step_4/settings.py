"""The settings of version 3, some of which version 2 had left as one choice for everything."""

import json
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

_WORDS = ("source", "lang", "clue_lang", "category", "level", "pictures_only")
_MODES_THAT_SHARED_THE_WORDS = ("normal", "evil")
_MODES_THAT_SHARED_THE_LANGUAGE = ("daily", "learn", "review", "duel")
_LANGUAGES_WITH_ACCENTS = (
    "af br ca cs el es eu fi fo fr fy ga gd gl hu it lb lt mi mn mt nb nl nn no pt rm ru sk sv"
)

_Choices = dict[str, Any]


def migrate(db: Connection) -> None:
    for row, stored in db.execute("SELECT rowid, CAST(json AS BLOB) FROM settings").fetchall():
        with suppress(ValueError, TypeError):  # a row that cannot be read stays as it was found
            choices = _accents_by_language(_words_by_mode({**json.loads(stored)}))
            if "list_hints" in choices:
                choices["hints"] = choices.pop("list_hints")
            db.execute("UPDATE settings SET json = ? WHERE rowid = ?", (json.dumps(choices), row))


def _words_by_mode(choices: _Choices) -> _Choices:
    shared = {name: choices.pop(name) for name in _WORDS if name in choices}
    last_mode = choices.get("mode")
    for mode in (*_MODES_THAT_SHARED_THE_WORDS, *_MODES_THAT_SHARED_THE_LANGUAGE):
        if any(f"{mode}.{name}" in choices for name in _WORDS):
            continue
        # In the full-screen game, Learn took the shared words until it was given its own.
        was_in_use = isinstance(last_mode, dict) and last_mode.get("value") == mode
        names = _WORDS if was_in_use or mode in _MODES_THAT_SHARED_THE_WORDS else ("lang",)
        choices |= {f"{mode}.{name}": choice for name, choice in shared.items() if name in names}
    return choices


def _accents_by_language(choices: _Choices) -> _Choices:
    """The default that they replaced is now "auto". A choice stands while its default does."""
    if shared := choices.pop("accents", None):
        for lang in _LANGUAGES_WITH_ACCENTS.split():
            choices.setdefault(f"{lang}.accents", shared)
    for key, choice in choices.items():
        if (
            key.endswith(".accents")
            and isinstance(choice, dict)
            and choice.get("default") == "loose"
        ):
            choice["default"] = "auto"
    return choices
