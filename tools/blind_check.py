"""Check the clues blind: set a quiz from the packs, then mark a reader's answers.

    python -m tools.blind_check quiz LANG SEED [SIZE] > quiz.tsv
    python -m tools.blind_check mark LANG SEED [SIZE] < answers.tsv

The reader sees only the quiz, and answers each row once, as its number, a tab and a word.
"""

import sys
from random import Random

from hangman.engine.alphabet import alphabet_of
from hangman.words.entry import Entry
from hangman.words.packs import pack, pack_names


def sample(lang: str, seed: int, size: int | None) -> list[Entry]:
    entries = [entry for name in pack_names(lang) for entry in pack(lang, name)]
    return Random(seed).sample(entries, size or len(entries))


def print_quiz(entries: list[Entry], lang: str) -> None:
    for number, entry in enumerate(entries, 1):
        lengths = "+".join(str(len(alphabet_of(lang).keys_of(word))) for word in entry.text.split())
        print(number, entry.category, lengths, entry.clue, sep="\t")


def print_marks(entries: list[Entry], lang: str) -> None:
    answers = dict(line.rstrip("\n").partition("\t")[::2] for line in sys.stdin)
    solved = 0
    for number, entry in enumerate(entries, 1):
        answer = answers.get(str(number), "")
        if alphabet_of(lang).keys_of(answer) == alphabet_of(lang).keys_of(entry.text):
            solved += 1
        else:
            print(entry.category, entry.text, f"answered: {answer}", entry.clue, sep="\t")
    print(f"{solved} of {len(entries)} solved ({solved / len(entries):.1%})")


if __name__ == "__main__":
    action, lang, seed, *size = sys.argv[1:]
    entries = sample(lang, int(seed), int(size[0]) if size else None)
    {"quiz": print_quiz, "mark": print_marks}[action](entries, lang)
