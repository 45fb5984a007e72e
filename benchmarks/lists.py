"""Time and memory to read a list of 2,000 rows and one of 20,000: `python -m benchmarks.lists`.

Time is processor time, a workbook's child process included, and the best of three reads. Memory is
the peak of Python's allocations during another read, and leaves out that child.
"""

import csv
import io
import json
import os
import random
import tracemalloc
from collections.abc import Callable

import openpyxl

from hangman.importing.lists import read_list

SIZES = (2_000, 20_000)
Pairs = list[tuple[str, str]]


def invented_pairs(count: int) -> Pairs:
    rng = random.Random(1)
    words: dict[str, None] = {}
    while len(words) < count:
        words["".join(rng.choices("aábcdeéfgilmnñoprstu", k=9))] = None
    return [(word, f"A clue, of six words, for {word[::-1]}") for word in words]


def as_csv(pairs: Pairs) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([("Palabra", "Pista"), *pairs])
    return text.getvalue().encode("cp1252")


def as_typed_list(pairs: Pairs) -> bytes:
    return "\n".join(f"{n}. {word} - {clue}" for n, (word, clue) in enumerate(pairs, 1)).encode()


def as_anki(pairs: Pairs) -> bytes:
    notes = (f"<b>{word}</b>[sound:a.mp3]\t{clue}" for word, clue in pairs)
    return "\n".join(["#separator:tab", "#html:true", *notes]).encode()


def as_markdown(pairs: Pairs) -> bytes:
    return "\n".join(["# Words", *(f"- **{word}**: {clue}" for word, clue in pairs)]).encode()


def as_json(pairs: Pairs) -> bytes:
    return json.dumps([{"word": word, "clue": clue} for word, clue in pairs]).encode()


def as_kvtml(pairs: Pairs) -> bytes:
    entries = (
        f'<entry id="{n}"><translation id="0"><text>{word}</text></translation></entry>'
        for n, (word, _) in enumerate(pairs)
    )
    return "\n".join(['<kvtml version="2.0"><entries>', *entries, "</entries></kvtml>"]).encode()


def as_xlsx(pairs: Pairs) -> bytes:
    workbook, data = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = workbook.create_sheet()
    for row in [("Palabra", "Pista"), *pairs]:
        sheet.append(row)
    workbook.save(data)
    return data.getvalue()


FORMATS: dict[str, Callable[[Pairs], bytes]] = {
    "CSV": as_csv,
    "Typed list": as_typed_list,
    "Anki": as_anki,
    "Markdown": as_markdown,
    "JSON": as_json,
    "KVTML": as_kvtml,
    "xlsx": as_xlsx,
}


def processor_time() -> float:
    used = os.times()
    return used.user + used.system + used.children_user + used.children_system


def measure(data: bytes, rows: int) -> tuple[float, float]:
    """Seconds and megabytes."""
    seconds = []
    for _ in range(3):
        start = processor_time()
        found = len(read_list(data, "es").entries)
        seconds.append(processor_time() - start)
        if found != rows:
            raise SystemExit(f"Read {found} entries of {rows}.")
    tracemalloc.start()
    read_list(data, "es")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return min(seconds), peak / 2**20


def main() -> None:
    lists = [invented_pairs(size) for size in SIZES]
    print(f"| Format | {SIZES[0]:,} rows | {SIZES[1]:,} rows | Time ratio | Memory ratio |")
    print("|---|---|---|---|---|")
    for name, write in FORMATS.items():
        small, large = (measure(write(pairs), len(pairs)) for pairs in lists)
        figures = [f"{seconds:.2f} s, {megabytes:.0f} MB" for seconds, megabytes in (small, large)]
        ratios = [f"{after / before:.1f}" for before, after in zip(small, large, strict=True)]
        print("|", " | ".join([name, *figures, *ratios]), "|")


if __name__ == "__main__":
    main()
