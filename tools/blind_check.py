"""Check the clues blind: set a quiz from the packs, then mark a reader's answers.

    python -m tools.blind_check quiz LANG SEED [SIZE] [--categories NAME ...] > quiz.tsv
    python -m tools.blind_check mark LANG SEED [SIZE] [--categories NAME ...] < answers.tsv

The reader sees only the quiz, and answers each row once, as its number, a tab and a word.
"""

import argparse
import sys
from collections.abc import Sequence
from random import Random

from hangman.engine.alphabet import alphabet_of
from hangman.words.entry import Entry
from hangman.words.packs import languages_with_words, mixed_packs, pack, pack_names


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


def main(argv: Sequence[str] | None = None) -> None:
    actions = {"quiz": print_quiz, "mark": print_marks}
    parser = argparse.ArgumentParser(description="Set a quiz on the clues, or mark its answers.")
    parser.add_argument("action", choices=actions)
    parser.add_argument("lang", choices=languages_with_words())
    parser.add_argument("seed", type=int)
    parser.add_argument("size", type=int, nargs="?", help="by default, every clue")
    parser.add_argument(
        "--categories", nargs="+", metavar="NAME", help="by default, the default mix"
    )
    args = parser.parse_args(argv)
    # They are sorted so that the marks fit the quiz in whatever order the names are typed.
    names = sorted(set(args.categories or mixed_packs(args.lang)))
    if unknown := [name for name in names if name not in pack_names(args.lang)]:
        parser.error(f"no such category: {', '.join(unknown)}")
    entries = [entry for name in names for entry in pack(args.lang, name)]
    size = len(entries) if args.size is None else args.size
    if not 1 <= size <= len(entries):
        parser.error(f"the size must be from 1 to {len(entries)}")
    actions[args.action](Random(args.seed).sample(entries, size), args.lang)


if __name__ == "__main__":
    main()
