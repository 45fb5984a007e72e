"""What the teacher is told about the choices that reading made."""

from collections.abc import Sequence

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import Message
from hangman.importing import language
from hangman.importing.columns.asked import column_names
from hangman.importing.columns.evidence import Candidate
from hangman.importing.result import Roles
from hangman.importing.table import Block, Kind, Report, share, some_of, spread
from hangman.importing.vocabulary import read_heading
from hangman.importing.wording import is_sentence, is_title
from hangman.words.entry import Entry

# "perro-dog" looks just like "well-known", so it stays whole.
_POSSIBLE_SEPARATORS = (" - ", "=", " / ", "-")


def on_sheets(used: list[str], sheets: Sequence[str], report: Report) -> None:
    if len(used) == 1:
        report.notes.append(Message("The sheet “{sheet}” was read.", sheet=used[0]))
    else:
        report.notes.append(Message("Sheets read, as categories: {sheets}.", sheets=some_of(used)))
    if others := [name for name in sheets if name not in used]:
        report.notes.append(Message("Sheets not used: {sheets}.", sheets=some_of(others)))


def on_rows(blocks: list[Block], report: Report) -> None:
    items = [item for block in blocks for item in block.items if item.kind is not Kind.ENTRY]
    headers: dict[str, int] = {}
    repeated = []
    for row, kind, _ in items:
        if kind is Kind.TITLE:
            said = Message(
                "Line {line} was taken as a title: “{text}”.", line=row.line, text=row.quoted
            )
            (report.notes if is_title(row.text) or is_sentence(row.text) else report.doubts).append(
                said
            )
        elif kind is Kind.HEADER and headers.setdefault(row.quoted.lower(), row.line) != row.line:
            repeated.append(row.line)
        elif kind is Kind.HEADER:
            said = Message(
                "Line {line} was taken as the header: “{text}”.", line=row.line, text=row.quoted
            )
            is_sure = any(read_heading(cell).is_sure for cell in row.filled)
            (report.notes if is_sure else report.doubts).append(said)
    if not any(heading for block in blocks for heading in block.headings):
        report.notes.append(Message("No header was found."))
    if repeated:
        report.notes.append(
            Message(
                "Lines left out because they repeat the header: {lines}.", lines=some_of(repeated)
            )
        )
    if joined := [item.row.line for item in items if item.kind is Kind.CLUE]:
        report.doubts.append(
            Message("Lines added to the clue of the word above: {lines}.", lines=some_of(joined))
        )


def on_columns(block: Block, columns: list[Candidate], roles: Roles, report: Report) -> None:
    if len(block.headings) < 2:
        return

    def name(number: int) -> str:
        return column_names([number], block.headings)

    notes = report.notes
    notes.append(Message("The words are in column {column}.", column=name(roles.word)))
    if roles.clue:
        notes.append(Message("The clues are in column {column}.", column=name(roles.clue)))
    if roles.category:
        notes.append(Message("The categories are in column {column}.", column=name(roles.category)))
    used = {*roles, *block.table.clue_columns}
    if unused := [column for column in columns if column.number not in used and column.cells]:
        names = column_names((column.number for column in unused), block.headings)
        may_matter = any(column.holds_words and not column.has_heading for column in unused)
        said = Message("Columns not used: {columns}.", columns=names)
        (report.doubts if may_matter else notes).append(said)


def on_separator(entries: list[Entry], report: Report) -> None:
    insides = [entry.text[1:-1] for entry in entries[:200] if not entry.clue]
    for mark in _POSSIBLE_SEPARATORS:
        if sum(mark in text for text in insides) * 4 >= max(len(entries[:200]) * 3, 8):
            report.doubts.append(
                Message(
                    "Most entries have “{mark}”. If a clue follows it, make it the separator "
                    '(--separator "{mark}").',
                    mark=mark,
                )
            )
            return


def on_language(entries: list[Entry], lang: str, report: Report) -> None:
    """Letters that the language lacks are the cue, so a plain list needs no lexicon."""
    texts = spread([entry.text for entry in entries], 100)
    if share(not language.is_spelled_in(text, lang) for text in texts) > 1 / 20:
        found = language.recognise(texts, lang)
        if found and found != lang:
            report.doubts.append(
                Message(
                    "The words look like {found}, but the list’s language is {language}.",
                    found=alphabet_of(found).translated_name,
                    language=alphabet_of(lang).translated_name,
                )
            )
