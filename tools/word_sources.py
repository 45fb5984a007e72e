"""The outside word lists that the lexicons are made from. NOTICE.txt holds their terms."""

import gzip
import json
import subprocess
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

from tools.grammar import words_in

DICTIONARIES = Path("/usr/share/dict")
WORD_LEVELS = (10, 20, 35, 40, 50)
CONTRACTION_LEVELS = (10, 35, 40, 50)
PADDING_COUNT = 50
"""pyspellchecker gives this count to words that it took from other lists, on unknown terms."""


def scowl() -> list[str]:
    """American spellings and contractions, without names, abbreviations or possessives."""

    def read(kind: str, levels: Iterable[int]) -> list[str]:
        paths = [DICTIONARIES / "scowl" / f"{kind}.{level}" for level in levels]
        return [word for path in paths for word in path.read_text("utf-8").split()]

    words = read("english-words", WORD_LEVELS) + read("american-words", WORD_LEVELS)
    contractions = read("english-contractions", CONTRACTION_LEVELS)
    return [word for word in words if "'" not in word] + contractions


def wspanish() -> list[str]:
    return (DICTIONARIES / "spanish").read_text("utf-8").split()


def subtitle_words(lang: str) -> list[str]:
    """The words that pyspellchecker counted in film subtitles, in small letters."""
    packed = (files("spellchecker") / "resources" / f"{lang}.json.gz").read_bytes()
    counts = json.loads(gzip.decompress(packed))
    return [word for word, count in counts.items() if count > PADDING_COUNT and word.isalpha()]


def emoji_words(cldr: Path, lang: str) -> list[str]:
    """The words of CLDR's emoji names and keywords. Empty if it has none in this language."""
    path = cldr / "cldr-annotations-full" / "annotations" / lang / "annotations.json"
    if not (cldr / "cldr-annotations-full").is_dir():
        raise FileNotFoundError(2, "No such folder", str(cldr / "cldr-annotations-full"))
    if not path.exists():
        return []
    notes = json.loads(path.read_bytes())["annotations"]["annotations"].values()
    return words_in(" ".join(" ".join(phrases) for note in notes for phrases in note.values()))


def well_spelled(words: Iterable[str], dictionary: str) -> set[str]:
    """Those that Hunspell accepts. It only filters: no word comes from its dictionary."""
    candidates = set(words)
    command = ["hunspell", "-i", "utf-8", "-d", dictionary, "-l"]
    text = "\n".join(candidates)
    run = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return candidates - set(run.stdout.split())
