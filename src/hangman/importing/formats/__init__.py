"""One module per format, chosen by a file's content and never by its name.

A format's module, and the library behind it, is imported only when a file needs it.
"""

from hangman.importing.decode import decode
from hangman.importing.formats.anki import read_anki_text
from hangman.importing.formats.markdown import is_markdown, read_markdown
from hangman.importing.formats.signatures import refuse_other_files
from hangman.importing.options import ListOptions
from hangman.importing.table import Contents, Report, Text

_CONTAINERS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_XML = ("<?xml", "<!doctype", "<kvtml", "<html", "<svg")


def open_file(data: bytes, lang: str, options: ListOptions, report: Report) -> Contents:
    if data.startswith(_CONTAINERS):
        return _open_container(data, options, report)
    refuse_other_files(data)
    text = decode(data, options.encoding, lang, report)
    start = text.lstrip()[:20].lower()
    if start.startswith(_XML) or (start.startswith("<!--") and "<kvtml" in text):
        from hangman.importing.formats.kvtml import read_kvtml

        return Contents([read_kvtml(text, lang, report)])
    if start.startswith(("{", "[", "```", "//")):
        from hangman.importing.formats.json import read_json

        if tables := read_json(text, report):
            return Contents(tables)
    if export := read_anki_text(text, report):
        return Contents([export])
    return Contents([read_markdown(text, report) if is_markdown(text) else _plain_text(text)])


def _open_container(data: bytes, options: ListOptions, report: Report) -> Contents:
    from hangman.importing.formats.archive import Container, container_of

    match container_of(data):
        case Container.ANKI:
            from hangman.importing.formats.apkg import read_apkg

            return Contents(read_apkg(data, report))
        case Container.WORD:
            from hangman.importing.formats.docx import read_docx

            return Contents([read_docx(data, options, report)])
        case Container.WORKBOOK:
            from hangman.importing.formats.workbook import read_workbook

            return read_workbook(data, options, report)


def _plain_text(text: str) -> Text:
    """Excel's "sep=;" line is left blank, so that the other lines keep their numbers."""
    first, newline, rest = text.partition("\n")
    declaration = first.strip('" ')
    if newline and declaration[:4].lower() == "sep=" and len(set(declaration[4:]) - {'"'}) == 1:
        return Text(newline + rest, separator=declaration[4])
    return Text(text)
