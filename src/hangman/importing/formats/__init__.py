"""Bytes become tables, or text that has yet to be split. The content tells the format.

A format's module, and the library behind it, is imported only when a file needs it.
"""

import codecs
import re

from hangman.engine.errors import Message
from hangman.importing.formats.markup import is_markdown, read_markdown
from hangman.importing.limits import ARCHIVE, DOCUMENT, LARGEST_FILE, PICTURE, ListError
from hangman.importing.options import ListOptions
from hangman.importing.table import Report, Table, tidy

NOT_UNICODE = Message(
    "The file is not Unicode, and was read as {encoding}. If letters look wrong, "
    "choose another encoding (--encoding), or save it as UTF-8.",
    encoding="",
)
WINDOWS_PAGES = tuple(f"Windows-{page}" for page in (1252, 1250, 1254, 1257, 1251, 1253))

_UNICODE = ("UTF-8", "UTF-8-SIG", "ASCII", "UTF-16", "UTF-16-LE", "UTF-16-BE", "UTF-32")
_OTHER_PAGES = (
    *("Mac-Roman", "CP850"),  # Excel's "Macintosh" and "MS-DOS"
    *("ISO-8859-2", "ISO-8859-7", "KOI8-R", "KOI8-U", "CP866", "Mac-Cyrillic"),
)
_ENCODINGS = {codecs.lookup(name).name: name for name in _UNICODE + WINDOWS_PAGES + _OTHER_PAGES}
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")

_NOT_TEXT = Message("The file is not text or a workbook.")
_PDF = Message("The file is a PDF, not text or a workbook. Copy its words and paste them.")
_OTHER_FILES = (
    (PICTURE, rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{4}\0{4}"),
    (PICTURE, rb".{4}ftyp(?:heic|avif|mif1)"),
    (_PDF, rb"%PDF-"),
    (DOCUMENT, rb"\{\\rtf"),
    (ARCHIVE, rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ"),
    (_NOT_TEXT, rb"SQLite format 3\0"),
)
_CONTAINERS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_XML = ("<?xml", "<!doctype", "<kvtml", "<html", "<svg")
_ANKI_TEXT = (
    r"(?i)\A(?:[ \t]*+(?:#[^\n]*+)?\n){0,50}?[ \t]*+"
    r"#(?:separator|html|columns|if matches|(?:guid|notetype|deck|tags)(?: column)?):",
    r"(?i)\[(?:sound:|anki:play:|\[type:)[^\[\]]*+\]",
    r"\{\{c[\d,]++::[^{}]*+\}\}",
    r"""<(?:span class=["']?cloze\b|hr id=["']{0,2}answer)""",
    r"(?m)^([^\t\n\[]{2,200}+)\[\.\.\.\][^\t\n]*+\t\1",
)
"""Its settings, sounds, clozes, the parts of a card, and a cloze card in plain text."""


def open_file(
    data: bytes, lang: str, options: ListOptions, report: Report
) -> tuple[list[Table], list[str]]:
    """The tables in a file, and the names of its sheets."""
    if data.startswith(_CONTAINERS):
        from hangman.importing.formats import anki, office

        parts = office.parts_of(data)
        if "word/document.xml" in parts:
            return [office.read_docx(data, options, report)], []
        if not parts.isdisjoint(anki.COLLECTIONS):
            return anki.read_apkg(data, report), []
        return office.read_workbook(data, options, report)
    for refusal, signature in _OTHER_FILES:
        if re.match(signature, data, re.DOTALL):
            raise ListError(refusal)
    return [_read_text(decode(data, options.encoding, report), lang, options, report)], []


def _read_text(text: str, lang: str, options: ListOptions, report: Report) -> Table:
    start = text[:10_000].lstrip()[:20].lower()
    if start.startswith(_XML) or (start.startswith("<!--") and "<kvtml" in text):
        from hangman.importing.formats.records import read_kvtml

        return read_kvtml(text, lang, report)
    if start.startswith(("{", "[", "```", "//")):
        from hangman.importing.formats.records import read_json

        if table := read_json(text, report):
            return table
    if any(re.search(sign, text) for sign in _ANKI_TEXT):
        from hangman.importing.formats.anki import read_anki_text

        return read_anki_text(text, options, report)
    if is_markdown(text):
        return read_markdown(text, report)
    # Excel's "sep=;" line is left blank, so that the other lines keep their numbers.
    if declared := re.match(r"""[" ]*+sep=([^"\n])(?:\1|[" ])*+(?=\n)""", text, re.IGNORECASE):
        return Table(text=text[declared.end() :], separator=declared[1])
    return Table(text=text)


def decode(data: bytes, encoding: str | None, report: Report) -> str:
    """A file's text, with "\\n" for every kind of line end."""
    text = _decode_as(data, encoding) if encoding else _repaired(_detected(data, report), report)
    text = re.sub(r"\ufeff|\x1b\[[\d;]{0,30}[A-Za-z]", "", text)  # a terminal's colours too
    text = re.sub(r"\r\r?\n|[\r\x85\u2028\u2029]", "\n", text).rstrip("\0\x1a")
    if len(re.findall(r"[\0-\x08\x0e-\x1f]", text[:4096])) > max(8, len(text[:4096]) // 20):
        raise ListError(_NOT_TEXT)
    return text


def _decode_as(data: bytes, encoding: str) -> str:
    unknown = Message(
        "Unknown encoding “{encoding}”. Try utf-8, utf-16 or windows-1252.", encoding=tidy(encoding)
    )
    try:
        if codecs.lookup(encoding).name in _NOT_FOR_FILES:
            raise ListError(unknown)
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ListError(
            Message("Line {line} is not {encoding} text.", line=line, encoding=tidy(encoding))
        ) from error
    except (LookupError, ValueError) as error:
        raise ListError(unknown) from error


def _detected(data: bytes, report: Report) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=LARGEST_FILE, include_encodings=_ENCODINGS)
    encoding = _ENCODINGS[codecs.lookup(found["encoding"] or "utf-8").name]  # None for binary
    if encoding in _UNICODE:
        name = "UTF-8" if encoding in ("ASCII", "UTF-8-SIG") else encoding
        report.notes.append(Message("The text was read as {encoding}.", encoding=name))
    else:
        report.notes.append(Message(NOT_UNICODE.template, encoding=encoding))
    return data.decode(encoding, "replace")


def _repaired(text: str, report: Report) -> str:
    import ftfy.badness

    # ftfy takes the "Ã–" of the Portuguese "IRMÃ–sister" for a garbled "Ö".
    if text.isascii() or not ftfy.badness.is_bad(re.sub("(?<=[A-Z]Ã)[–—]", "-", text)):
        return text
    fixed = ftfy.fix_encoding(text, decode_inconsistent_utf8=False, restore_byte_a0=False)
    if fixed != text:
        report.notes.append(Message("Garbled accents, such as “Ã±” for “ñ”, were repaired."))
    return fixed
