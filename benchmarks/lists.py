"""Time and memory to read a list of 15,000 rows and one of 150,000: `python -m benchmarks.lists`.

Time is the best of three reads. Memory is the peak of Python's allocations during another read; for
a workbook it leaves out the child process that unpacks the sheet.
"""

import csv
import io
import random
import time
import tracemalloc
from collections.abc import Callable

import openpyxl

from hangman.importing.lists import read_list

SIZES = (15_000, 150_000)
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
    "KVTML": as_kvtml,
    "xlsx": as_xlsx,
}


def measure(data: bytes, rows: int) -> tuple[float, float]:
    """Seconds and megabytes."""
    seconds = []
    for _ in range(3):
        start = time.perf_counter()
        found = len(read_list(data, "es").entries)
        seconds.append(time.perf_counter() - start)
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
