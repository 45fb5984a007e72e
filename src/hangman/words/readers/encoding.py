"""Bytes to text. Fixed rules are used because statistical detectors misread short lists."""

import codecs
import re

from hangman.engine.errors import Message
from hangman.words.limits import ListError
from hangman.words.readers.foreign import NOT_TEXT, foreign_kind
from hangman.words.table import Notes, tidy

_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "UTF-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "UTF-16"),
)
# Excel's "Macintosh" and "MS-DOS" CSV, told by letters that Windows-1252 would read as ‡ or ¤.
_OLD_ENCODINGS = (
    (rb"[a-z][\x87\x8e\x9f]|\x87[a-z]", "Mac-Roman"),
    (rb"[a-z][\x82\xa2\xa3\xa4][a-z]", "CP850"),
)
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")
_CONTROLS = frozenset(map(chr, [*range(9), *range(14, 32)]))


def decode(data: bytes, encoding: str | None, notes: Notes) -> str:
    """A file's text, with "\\n" for every kind of line end."""
    if kind := foreign_kind(data):
        raise ListError(kind)
    text = _decode_as(data, encoding) if encoding else _guess(data, notes)
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    if "\x1b[" in text:
        text = re.sub(r"\x1b\[[\d;]{0,30}[A-Za-z]", "", text)  # a terminal's colours, whole
    sample = text[:4096]
    if sum(map(sample.count, _CONTROLS)) > max(8, len(sample) // 20):
        raise ListError(NOT_TEXT)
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


def _guess(data: bytes, notes: Notes) -> str:
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text, encoding = data.decode(), "UTF-8"
        except UnicodeDecodeError:
            text, encoding = _decode_legacy(data)
    notes.append(Message("The text was read as {encoding}.", encoding=encoding))
    return _repair(text, notes) if "Ã" in text else text


def _wide_encoding(data: bytes) -> str | None:
    for marks, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(marks):
            return encoding
    # In UTF-16, every other byte of Latin text is zero.
    even, odd = data[0:4096:2], data[1:4096:2]
    for zeros, letters, encoding in ((odd, even, "UTF-16-LE"), (even, odd, "UTF-16-BE")):
        if zeros.count(0) * 3 > len(zeros) and letters.count(0) * 10 < len(letters):
            return encoding
    return None


def _decode_legacy(data: bytes) -> tuple[str, str]:
    if declared := re.match(rb"<\?xml[^>]{0,40}encoding=.((?:iso|windows)-[\d-]{1,9})", data, re.I):
        return _decode_as(data, declared[1].decode()), declared[1].decode()
    if re.search(rb"\xc3[\x81-\xbc]", data):
        # Two lists joined into one, or UTF-8 with a few bytes out of place.
        text = data.decode(errors="surrogateescape")
        stray = {
            0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
        }
        return text.translate(stray), "UTF-8 + Windows-1252"
    if not re.search(rb"[\xe1\xe9\xed\xf1\xf3\xfa]", data):
        for telltale, encoding in _OLD_ENCODINGS:
            if re.search(telltale, data):
                return data.decode(encoding), encoding
    return data.decode("cp1252", "replace"), "Windows-1252"


def _repair(text: str, notes: Notes) -> str:
    """Undo "niÃ±o", which is UTF-8 that was opened as Windows-1252 and saved again."""
    as_latin_1 = {ord(bytes([b]).decode("cp1252", "replace")): b for b in range(128, 160)}
    try:
        repaired = text.removeprefix("\ufeff").translate(as_latin_1).encode("latin-1").decode()
    except UnicodeError:
        return text
    notes.append(Message("Garbled accents, such as “Ã±” for “ñ”, were repaired."))
    return repaired
