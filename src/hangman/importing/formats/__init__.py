"""Bytes become tables, or text that has yet to be split. The content tells the format.

A format's module, and the library behind it, is imported only when a file needs it.
"""

import codecs
import re

from hangman.engine.errors import Message
from hangman.importing.formats.markup import is_markdown, read_markdown
from hangman.importing.language import is_spelled_in, language_of
from hangman.importing.limits import ARCHIVE, DOCUMENT, LARGEST_FILE, PICTURE, ListError
from hangman.importing.options import ListOptions
from hangman.importing.table import Report, Table, tidy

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
    re.compile(
        r"(?i)\A(?:[ \t]*+(?:#[^\n]*+)?\n){0,50}?[ \t]*+"
        r"#(?:separator|html|columns|if matches|(?:guid|notetype|deck|tags)(?: column)?):"
    ),
    re.compile(r"(?i)\[(?:sound:|anki:play:|\[type:)[^\[\]]*+\]"),
    re.compile(r"\{\{c[\d,]++::[^{}]*+\}\}"),
    re.compile(r"""<(?:span class=["']?cloze\b|hr id=["']{0,2}answer)"""),
    re.compile(r"(?m)^([^\t\n\[]{2,200}+)\[\.\.\.\][^\t\n]*+\t\1"),
)
"""Its settings, sounds, clozes, the parts of a card, and a cloze card in plain text."""

_UNICODE = ("UTF-8", "UTF-8-SIG", "ASCII", "UTF-16", "UTF-16-LE", "UTF-16-BE", "UTF-32")
_LATIN_PAGES = ("Windows-1252", "Windows-1250", "Windows-1254", "Windows-1257")
# Mac-Roman and CP850 are Excel's "Macintosh" and "MS-DOS".
_OTHER_PAGES = (
    *("Mac-Roman", "CP850", "ISO-8859-2", "Windows-1253", "ISO-8859-7"),
    *("Windows-1251", "KOI8-R", "KOI8-U", "CP866", "Mac-Cyrillic"),
)
_ENCODINGS = {codecs.lookup(name).name: name for name in (*_UNICODE, *_LATIN_PAGES, *_OTHER_PAGES)}
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")
_CONTROLS = frozenset(map(chr, [*range(9), *range(14, 32)]))
_PUNCTUATION = re.compile(r"[’\xa0]|(?<!\w)[¿¡«„“‘£€•]|[»”…](?!\w)|(?<= )[–—]")


def open_file(
    data: bytes, lang: str, options: ListOptions, report: Report
) -> tuple[list[Table], list[str]]:
    """The tables in a file, and the names of its sheets."""
    if data.startswith(_CONTAINERS):
        from hangman.importing.formats import anki, office

        match office.container_of(data):
            case office.Container.ANKI:
                return anki.read_apkg(data, report), []
            case office.Container.WORD:
                return [office.read_docx(data, options, report)], []
            case office.Container.WORKBOOK:
                return office.read_workbook(data, options, report)
    for refusal, signature in _OTHER_FILES:
        if re.match(signature, data, re.DOTALL):
            raise ListError(refusal)
    return [_read_text(decode(data, options.encoding, lang, report), lang, report)], []


def _read_text(text: str, lang: str, report: Report) -> Table:
    start = text[:10_000].lstrip()[:20].lower()
    if start.startswith(_XML) or (start.startswith("<!--") and "<kvtml" in text):
        from hangman.importing.formats.records import read_kvtml

        return read_kvtml(text, lang, report)
    if start.startswith(("{", "[", "```", "//")):
        from hangman.importing.formats.records import read_json

        if table := read_json(text, report):
            return table
    if any(sign.search(text) for sign in _ANKI_TEXT):
        from hangman.importing.formats.anki import read_anki_text

        return read_anki_text(text, report)
    if is_markdown(text):
        return read_markdown(text, report)
    # Excel's "sep=;" line is left blank, so that the other lines keep their numbers.
    if declared := re.match(r"""[" ]*+sep=([^"\n])(?:\1|[" ])*+(?=\n)""", text, re.IGNORECASE):
        return Table(text=text[declared.end() :], separator=declared[1])
    return Table(text=text)


def decode(data: bytes, encoding: str | None, lang: str, report: Report) -> str:
    """A file's text, with "\\n" for every kind of line end."""
    text = _decode_as(data, encoding) if encoding else _detected(data, lang, report)
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    if "\x1b[" in text:
        text = re.sub(r"\x1b\[[\d;]{0,30}[A-Za-z]", "", text)  # a terminal's colours, whole
    sample = text[:4096]
    if sum(map(sample.count, _CONTROLS)) > max(8, len(sample) // 20):
        raise ListError(_NOT_TEXT)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    for line_end in "\r\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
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


def _detected(data: bytes, lang: str, report: Report) -> str:
    import chardet
    import ftfy

    found = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=LARGEST_FILE,
        include_encodings=_ENCODINGS,
        compat_names=False,
    )
    ranked = [_ENCODINGS[codecs.lookup(each["encoding"] or "utf-8").name] for each in found]
    # A few words cannot tell "niño" from "nińo", but the list's language can.
    likely = [*filter(ranked.__contains__, _LATIN_PAGES), ranked[0]]
    starts = {page: data[:100_000].decode(page, "replace") for page in likely}
    own = next((page for page in likely if _has_only_letters_of(starts[page], lang)), None)
    encoding = own or ranked[0]
    garbled = data.decode(encoding, "replace")
    text = ftfy.fix_encoding(garbled, decode_inconsistent_utf8=False, restore_byte_a0=False)
    if text != garbled and _has_only_letters_of(re.sub("[–—]", "", garbled), lang):
        text = garbled  # "IRMÃ–sister" is Portuguese as it stands
    if encoding in _UNICODE:
        name = "UTF-8" if encoding in ("ASCII", "UTF-8-SIG") else encoding
        report.notes.append(Message("The text was read as {encoding}.", encoding=name))
    else:
        said = Message(
            "The file is not Unicode, and was read as {encoding}. If letters look wrong, "
            "choose another encoding (--encoding), or save it as UTF-8.",
            encoding=encoding,
        )
        marked = [word for word in text[:100_000].split() if not word.isascii()]
        is_sure = own or (len(marked) > 4 and language_of(marked, lang))
        rivals = ({"encoding": page} for page in ranked[1:] if page.startswith("Windows"))
        report.tell(said, bool(is_sure), *rivals)
    if text != garbled:
        report.notes.append(Message("Garbled accents, such as “Ã±” for “ñ”, were repaired."))
    return text


def _has_only_letters_of(text: str, lang: str) -> bool:
    signs = "".join(char for char in set(_PUNCTUATION.sub("", text)) if not char.isascii())
    return all(map(str.isalpha, signs)) and is_spelled_in(signs, lang)
