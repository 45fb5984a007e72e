"""The large list of each language that the solver knows. tools/build_lexicons.py writes it."""

from importlib.resources import files

from hangman.engine.alphabet import keyboard


def lexicon(lang: str) -> list[str]:
    """Every word and phrase, in its true spelling. Each call reads the file."""
    keyboard(lang)
    path = files("hangman") / "data" / "languages" / lang / "lexicon.txt"
    return path.read_text("utf-8").splitlines()
