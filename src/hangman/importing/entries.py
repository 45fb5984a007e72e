"""Each row gives an entry, or the reason why not. A word is played once, however often it comes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.importing import language, wording
from hangman.importing.columns import Layout
from hangman.importing.formats.markup import FORMATTING_REMOVED, without_tags
from hangman.importing.options import ListOptions
from hangman.importing.result import REPEATS, Fate, ListRow, Roles
from hangman.importing.split import NUMBERING_REMOVED
from hangman.importing.table import LINE_BREAK, Kind, Report, Row, Table, share, some_of, tidy
from hangman.words.accepted import read_entry, with_capitals, word_key
from hangman.words.entry import LONGEST_CLUE, LONGEST_ENTRY, Entry, make_entry

_CLOZE_CARD = Message(
    "It is a cloze card, whose answer cannot be told from its extra text. "
    "In Anki, export “Notes in Plain Text”."
)
_LEFT_OUT = {
    Kind.TITLE: (Fate.TITLE, Message("It looks like a title.")),
    Kind.HEADER: (Fate.TITLE, Message("It names the columns.")),
    Kind.SECTION: (Fate.SKIPPED, Message("It looks like a heading.")),
    Kind.PROSE: (Fate.SKIPPED, Message("It looks like text around the list.")),
    Kind.CLUE: (Fate.PART, None),
    Kind.REVERSED_CARD: (Fate.SKIPPED, Message("It is an earlier card, the other way round.")),
    Kind.CLOZE_CARD: (Fate.SKIPPED, _CLOZE_CARD),
    Kind.ELSEWHERE: (Fate.SKIPPED, Message("Its sheet or table does not seem to hold the words.")),
}
_FORMULA_ERRORS = ("#N/A", "#N/D", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#ERROR!", "#¡", "#¿")
_FORMULA_GUARD = re.compile(r"""(?<![^,;])'(?=[ "]*[=+\-@])""")
# A Latin letter, and then the Greek or Cyrillic ones that look the same.
_LOOKALIKES = (
    "AΑА BΒВ CС EΕЕ HΗН IΙІ JЈ KΚК MΜМ NΝ OΟО PΡР SЅ TΤТ XΧХ YΥУ ZΖ ËЁ ÏΪЇ "
    "aαа cс eе iιі jј kκк oοо pρр sѕ uυ vν xχх yу ëё ïϊї áά íί óό úύ"
)


def typed_entry(
    word: str,
    clue: str | None,
    lang: str,
    category: str | None = None,
    clue_lang: str | None = None,
) -> Entry:
    """An entry from what a teacher typed or corrected, or an error that says what is wrong."""
    written = _mended(tidy(word), lang, Report())
    entry = _entry(written, tidy(clue or ""), tidy(category or ""), lang, clue_lang)
    if alphabet_of(lang).is_foreign(entry.text):
        raise HangmanError(Message("The word is mostly in another script than the keyboard."))
    make_entry(entry.text, tidy(clue or ""), lang)  # refuses what is too long or has no letter
    return entry


def list_rows(
    layouts: list[Layout], lang: str, options: ListOptions, report: Report
) -> list[ListRow]:
    """What becomes of each row. Headings are categories if there are two, or else sheets are."""
    tables = [layout.table for layout in layouts]
    is_wanted = options.category_column in (None, "")
    sections = {row.section for table in tables for row in table.entry_rows} - {""}
    by_section = is_wanted and len(sections) > 1
    by_sheet = is_wanted and len({table.sheet for table in tables if table.entry_rows}) > 1
    if by_section:
        report.notes.append(Message("The headings in the list were taken as categories."))
    rows: list[ListRow] = []
    for layout, table in zip(layouts, tables, strict=True):
        for row in table.rows:
            row.section = (by_section and row.section) or (by_sheet and table.sheet) or ""
        rows.extend(_rows_of(layout, lang, options, report))
    _merge_repeats(rows, report)
    return rows


def _rows_of(layout: Layout, lang: str, options: ListOptions, report: Report) -> Iterator[ListRow]:
    table, roles = layout.table, layout.roles
    if not options.keep_numbering:
        for column in (roles.word, 1) if roles.clue == 1 else (roles.word,):
            _remove_numbering(table, column, report)
    more_clues = {} if options.clue_column in (0, "0", "none") else _clues_below(table)
    lang_below = language.language_of([lines[0] for lines in more_clues.values()], lang)
    is_guarded = wording.is_download(table.headings)
    cut = []
    for row in table.rows:
        if row.kind is not Kind.ENTRY:
            fate, why = _LEFT_OUT[row.kind]
            entry, is_around = _best_effort(row, roles), row.kind is not Kind.ELSEWHERE
            yield ListRow(row.line, row.quoted, fate, entry, why, table.sheet, is_around)
            continue
        cells = ["", *row.cells]  # columns are numbered from 1, and 0 is none
        if is_guarded:
            cells = [_FORMULA_GUARD.sub("", cell) for cell in cells]
        column, clue_lang = next((each for each in layout.clues if cells[each[0]]), (0, None))
        clue = " ".join([cells[column], *more_clues.get(row, ())]).strip()
        category = cells[roles.category or 0] or row.section
        sentence = without_tags(cells[layout.sentence_column or 0]).replace(LINE_BREAK, " ")
        if max(len(clue), len(sentence)) > LONGEST_CLUE or len(category) > LONGEST_ENTRY:
            cut.append(row.line)
        word = _mended(cells[roles.word], lang, report)
        entry = _entry(word, clue, category, lang, clue_lang if column else lang_below)
        entry = entry._replace(sentence=sentence[:LONGEST_CLUE].rstrip() or None)
        reason = _fault(entry.text, lang)
        fate = Fate.SKIPPED if reason else Fate.ENTRY
        yield ListRow(row.line, row.quoted, fate, entry, reason, table.sheet)
    if cut:
        said = Message(
            "Clues were cut to {clue} characters and categories to {category}. Lines: {lines}.",
            clue=LONGEST_CLUE,
            category=LONGEST_ENTRY,
            lines=some_of(cut),
        )
        report.doubt(said)


def _entry(written: str, clue: str, category: str, lang: str, clue_lang: str | None) -> Entry:
    entry = Entry(
        written,
        clue.replace(LINE_BREAK, " ")[:LONGEST_CLUE].rstrip() or None,
        category.replace(LINE_BREAK, " ")[:LONGEST_ENTRY].rstrip() or None,
        clue_lang=clue_lang if clue else None,
    )
    return read_entry(entry, lang)


def _remove_numbering(table: Table, column: int, report: Report) -> None:
    """Typed lines lost their numbers before they were split."""
    rows = table.entry_rows
    cells = [row.cells[column - 1] for row in rows]
    bare = cells if any(row.bullet for row in rows) else wording.without_numbering(cells)
    numbered = share(map(str.__ne__, bare, cells))
    if numbered and (
        not wording.is_download(table.headings) or (numbered > 1 / 2 and len(rows) > 1)
    ):
        report.notes.append(NUMBERING_REMOVED)
        for row, cell in zip(rows, bare, strict=True):
            row.cells[column - 1] = cell


def _clues_below(table: Table) -> dict[Row, list[str]]:
    """The lines that carry on each entry's clue."""
    clues: dict[Row, list[str]] = defaultdict(list)
    owner = table.rows[0]
    for row in table.rows:
        if row.kind is Kind.ENTRY:
            owner = row
        elif row.kind is Kind.CLUE:
            clues[owner].append(row.text.removeprefix(": ").removeprefix("> "))
    return clues


def _best_effort(row: Row, roles: Roles) -> Entry:
    word = row.cells[roles.word - 1] or row.first
    clue = row.cells[roles.clue - 1] if roles.clue else ""
    return Entry(tidy(word.strip("#: ")), tidy(clue) if clue and clue != word else None)


def _fault(word: str, lang: str) -> Message | None:
    alphabet = alphabet_of(lang)
    if not word:
        return Message("The word is missing.")
    if len(word) > LONGEST_ENTRY:
        return Message("It is longer than {most} characters.", most=LONGEST_ENTRY)
    if "\N{REPLACEMENT CHARACTER}" in word:
        return Message("It has a damaged character. Save the file as UTF-8.")
    if word.startswith(_FORMULA_ERRORS):
        return Message("It is a formula’s error, not a word.")
    if all(map(alphabet.key_of, word.replace(" ", ""))):
        return None  # as most are, and the checks below are slow
    if alphabet.is_foreign(word):
        return Message("It is mostly in another script than the keyboard.")
    return None if alphabet.keys_of(word) else Message("It has no letter to guess.")


def _mended(written: str, lang: str, report: Report) -> str:
    plain = without_tags(written)
    mended = _in_one_script(plain, lang)
    if plain != written:
        report.notes.append(FORMATTING_REMOVED)
    if mended != plain:
        report.notes.append(
            Message("Letters from another alphabet that look like the keyboard’s were replaced.")
        )
    return _on_one_line(mended.split(LINE_BREAK), report) if LINE_BREAK in mended else mended


def _on_one_line(lines: list[str], report: Report) -> str:
    """The lines of a word's cell are its forms, as "go" and "gone" are, or else one phrase."""
    if any(line.endswith(tuple(",;/-")) or not line[0].isalpha() for line in lines):
        return " ".join(lines)  # the cell says how they are joined, or holds a note
    have_articles = all(" " in line and wording.starts_with(line, "articles") for line in lines)
    if have_articles or language.are_forms([(lines[0], "/".join(lines[1:]))]):
        return " / ".join(lines)
    if not any(" " in line for line in lines):
        said = Message(
            "“{word}” stands on several lines of its cell. If they are forms of one word, "
            "put a slash between them.",
            word=" ".join(lines),
        )
        if all(doubt.template != said.template for doubt in report.doubts):
            report.doubt(said)
    return " ".join(lines)


def _in_one_script(text: str, lang: str) -> str:
    """The text with the keyboard's own letter for each look-alike, such as the "o" of "άλoγο"."""
    alphabet, own_letters = alphabet_of(lang), _own_letters(lang)
    has_lookalike = not text.isascii() and not own_letters.keys().isdisjoint(map(ord, text))
    if not has_lookalike or not any(map(alphabet.key_of, text)):
        return text

    def mended(found: re.Match[str]) -> str:
        word = found[0].translate(own_letters)
        # The article of "H γάτα" has no letter of its own script, and "Coca" is a foreign word.
        is_small = len(word) <= 3 and alphabet.script != "Latin"
        is_slip = is_small or any(map(alphabet.key_of, found[0]))
        return word if is_slip and all(map(alphabet.key_of, word)) else found[0]

    return re.sub(r"[^\W\d_]+", mended, text)


@cache
def _own_letters(lang: str) -> dict[int, str]:
    key_of = alphabet_of(lang).key_of
    return {
        ord(letter): own
        for letters in _LOOKALIKES.split()
        if (own := next(filter(key_of, letters), None))
        for letter in letters
        if not key_of(letter)
    }


def _merge_repeats(rows: list[ListRow], report: Report) -> None:
    """The first of a word is kept. It takes a later one's meaning, and its category if need be."""
    places = [place for place, row in enumerate(rows) if row.fate is Fate.ENTRY]
    firsts: dict[str, int] = {}
    meanings = []
    for place, entry in zip(places, with_capitals([rows[n].entry for n in places]), strict=True):
        row = rows[place]
        key = word_key(entry)
        # "NIÑO" is only "niño" again, but "US" is not "us".
        if key.isupper() and key.lower() in firsts and len(key) > 3:
            key = key.lower()
        if (first := firsts.setdefault(key, place)) == place:
            rows[place] = row if entry is row.entry else row._replace(entry=entry)
            continue
        kept = rows[first].entry
        merged = _merged(kept, entry)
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


def _merged(kept: Entry, later: Entry) -> Entry:
    kept = kept._replace(
        category=kept.category or later.category, sentence=kept.sentence or later.sentence
    )
    if not kept.clue:
        return kept._replace(clue=later.clue, clue_lang=later.clue_lang)
    both = f"{kept.clue}; {later.clue}"
    is_new = later.clue and f"; {later.clue.lower()};" not in f"; {kept.clue.lower()};"
    return kept._replace(clue=both) if is_new and len(both) <= LONGEST_CLUE else kept
