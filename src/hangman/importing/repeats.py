"""A word is played once, however many rows have it."""

from hangman.engine.errors import Message
from hangman.importing.result import REPEATS, Fate, ListRow
from hangman.importing.table import Report, some_of
from hangman.words.entry import LONGEST_CLUE, Entry

__all__ = ["REPEATS", "leave_out_reversed", "merge_repeats"]

_REVERSED = Message("It is an earlier card, the other way round.")


def merge_repeats(rows: list[ListRow], report: Report) -> None:
    """The first of a word is kept. It takes a later one's meaning, and its category if need be."""
    firsts: dict[str, int] = {}
    meanings = []
    for place, row in enumerate(rows):
        if row.fate is not Fate.ENTRY:
            continue
        if (first := firsts.setdefault(row.entry.text.lower(), place)) == place:
            continue
        kept = rows[first].entry
        merged = _merged(kept, row.entry)
        rows[first] = rows[first]._replace(entry=merged)
        if kept.clue and merged.clue != kept.clue:
            rows[place] = row._replace(fate=Fate.PART)
            meanings.append(row.line)
        else:
            reason = Message(REPEATS.template, line=rows[first].line)
            rows[place] = row._replace(fate=Fate.SKIPPED, reason=reason)
    if lines := some_of(meanings):
        said = Message("Lines that add a meaning to an earlier word: {lines}.", lines=lines)
        report.notes.append(said)


def leave_out_reversed(rows: list[ListRow]) -> None:
    """A note that is asked both ways is exported as two cards."""
    seen = set()
    for place, row in enumerate(rows):
        word, clue = row.entry.written or row.entry.text, row.entry.clue
        if (clue, word) in seen and clue != word:
            rows[place] = row._replace(fate=Fate.SKIPPED, reason=_REVERSED, is_around=True)
        elif row.fate is Fate.ENTRY:
            seen.add((word, clue))


def _merged(kept: Entry, later: Entry) -> Entry:
    kept = kept._replace(category=kept.category or later.category)
    if not kept.clue:
        return kept._replace(clue=later.clue, clue_lang=later.clue_lang)
    both = f"{kept.clue}; {later.clue}"
    is_new = later.clue and f"; {later.clue.lower()};" not in f"; {kept.clue.lower()};"
    return kept._replace(clue=both) if is_new and len(both) <= LONGEST_CLUE else kept
