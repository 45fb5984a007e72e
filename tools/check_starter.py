"""Compare the starter's pictured words with the names that CLDR gives their emoji.

Unpack the npm package cldr-annotations-full, then run `python -m tools.check_starter FOLDER`.
It lists each word that is neither in its emoji's name nor among its keywords. Such a word may
still be right, since a picture of a microphone can stand for "to sing": the list is for reading.
"""

import argparse
import json
import re
from pathlib import Path

from hangman.words import starter
from hangman.words.entry import file_name, fold


def read_names(package: Path, lang: str) -> dict[str, list[str]]:
    """Each emoji's name and then its keywords, by the name of its picture file."""
    path = package / "annotations" / lang / "annotations.json"
    annotations = json.loads(path.read_text("utf-8"))["annotations"]["annotations"]
    return {
        file_name(emoji): [*names.get("tts", []), *names.get("default", [])]
        for emoji, names in annotations.items()
    }


def agrees(word: str, names: list[str]) -> bool:
    return any(_spaced(word) in _spaced(name) for name in names)


def _spaced(text: str) -> str:
    """With a space on each side of each word, so that only whole words match."""
    return " " + " ".join(re.findall(r"\w+", fold(text))) + " "


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, help="the folder that holds annotations/")
    package = parser.parse_args().package
    for lang in starter.languages():
        names = read_names(package, lang)
        compared = [
            (entry, known)
            for entry in starter.entries(lang, lang)
            if entry.picture and (known := names.get(file_name(entry.picture)))
        ]
        differing = [(entry, known) for entry, known in compared if not agrees(entry.text, known)]
        print(f"{lang}: {len(compared) - len(differing)} of {len(compared)} agree")
        for entry, known in differing:
            print(f"  {entry.picture} {entry.text} / {known[0]}")


if __name__ == "__main__":
    main()
