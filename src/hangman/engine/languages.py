"""Reads what each language's alphabet.txt says. docs/languages.md describes the format."""

import re
from functools import cache
from pathlib import Path

from hangman.engine.errors import HangmanError, Message

LANGUAGES_FOLDER = Path(__file__).parent.parent / "data" / "languages"
OTHER_SCRIPTS = LANGUAGES_FOLDER.parent / "other_scripts.txt"


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that can be played."""
    folders = LANGUAGES_FOLDER.iterdir()
    return tuple(sorted(folder.name for folder in folders if (folder / "alphabet.txt").exists()))


@cache
def facts_of(lang: str) -> dict[str, str]:
    """The fields of a language's alphabet.txt."""
    path = LANGUAGES_FOLDER / str(lang) / "alphabet.txt"
    # Not by languages(), which looks into every folder and would slow a game's start.
    if re.fullmatch("[a-z]{2}", str(lang)) and path.exists():
        return read_fields(path)
    if name := read_fields(OTHER_SCRIPTS).get(lang):
        raise HangmanError(
            Message(
                "The script of “{lang}” ({name}) cannot be played: words must be in Latin, "
                "Cyrillic or Greek letters. Clues can be in any script.",
                lang=lang,
                name=name,
            )
        )
    raise HangmanError(
        Message(
            "Unknown language “{lang}”. Choose from: {known}.",
            lang=lang,
            known=", ".join(languages()),
        )
    )


def read_fields(path: Path) -> dict[str, str]:
    """A file of "name: value" lines and # comments."""
    lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
    return {name: value.strip() for name, _, value in (line.partition(":") for line in lines)}
