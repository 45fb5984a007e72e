"""Bytes to text.

Statistical detectors misread short lists, so an old code page is told by which one spells the
words with the letters of a language.
"""

import codecs
import re

from hangman.engine.alphabet import languages
from hangman.engine.errors import Message
from hangman.importing.language import is_spelled_in
from hangman.importing.limits import ListError
from hangman.importing.table import Report, share, spread, tidy

NOT_TEXT = Message("The file is not text or a workbook.")

_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "UTF-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "UTF-16"),
)
# The first wins a tie, and a rare one must win clearly.
_CODE_PAGES = {
    **{f"Windows-{number}": 1.0 for number in (1252, 1250, 1251, 1253, 1254, 1257)},
    # Mac-Roman and CP850 are Excel's "Macintosh" and "MS-DOS" CSV.
    **dict.fromkeys(("ISO-8859-2", "Mac-Roman", "CP850", "CP866"), 0.89),
}
_LETTERS = re.compile(rb"[A-Za-z\x80-\xff]+")
_PUNCTUATION = re.compile(r"^[¿¡«„“‘£€•·§]+|[»”“…°ºª²€•†®™]+$|[’´–—\xa0]")
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")
_CONTROLS = frozenset(map(chr, [*range(9), *range(14, 32)]))


def decode(data: bytes, encoding: str | None, lang: str, report: Report) -> str:
    """A file's text, with "\\n" for every kind of line end."""
    text = _decode_as(data, encoding) if encoding else _guess(data, lang, report)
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


def _guess(data: bytes, lang: str, report: Report) -> str:
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text, encoding = data.decode(), "UTF-8"
        except UnicodeDecodeError:
            text, encoding = _decode_legacy(data, lang, report)
    report.notes.append(Message("The text was read as {encoding}.", encoding=encoding))
    return _repair(text, report) if any(sign in text for sign in "ÃÐÅÎ") else text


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


def _decode_legacy(data: bytes, lang: str, report: Report) -> tuple[str, str]:
    if declared := re.match(rb"<\?xml[^>]{0,40}encoding=.((?:iso|windows)-[\d-]{1,9})", data, re.I):
        return _decode_as(data, declared[1].decode()), declared[1].decode()
    words = [word[:40] for word in _LETTERS.findall(data, 0, 200_000) if not word.isascii()]
    if share(map(_is_utf_8, words)) > 1 / 5:
        # Two lists joined into one, or UTF-8 with a few bytes out of place.
        text = data.decode(errors="surrogateescape")
        stray = {0xDC00 + n: bytes([n]).decode("cp1252", "replace") for n in range(128, 256)}
        return text.translate(stray), "UTF-8 + Windows-1252"
    sample = spread([word.decode("latin-1") for word in dict.fromkeys(words)], 40)
    scores = {page: _legibility(sample, page, lang) * odds for page, odds in _CODE_PAGES.items()}
    page = max(scores, key=lambda page: scores[page])
    if sample and scores[page] < (1 / 2 if page == "Windows-1252" else _CODE_PAGES[page]):
        report.doubts.append(
            Message("The file does not name its encoding. If letters look wrong, save it as UTF-8.")
        )
    return data.decode(page, "replace"), page


def _is_utf_8(word: bytes) -> bool:
    return word.decode(errors="ignore").encode() == word


def _legibility(raw_words: list[str], page: str, lang: str) -> float:
    """How many words a code page spells in the list's language, or else in one other language."""
    words = [word.encode("latin-1").decode(page, "replace") for word in raw_words]
    pieces = [list(filter(None, _PUNCTUATION.split(word))) for word in words]
    tidy_words = ["".join(parts) for parts in pieces if all(map(_is_one_word, parts))]
    others = [word for word in tidy_words if not (word.isascii() or is_spelled_in(word, lang))]
    in_another = max(sum(is_spelled_in(word, each) for word in others) for each in languages())
    return (len(tidy_words) - len(others) + 0.9 * in_another) / max(len(words), 1)


def _is_one_word(text: str) -> bool:
    """A wrong code page puts symbols and capitals in the middle of words."""
    return text.isalpha() and (text.isupper() or text[1:] == text[1:].lower())


def _repair(text: str, report: Report) -> str:
    """Undo "niÃ±o", which is UTF-8 that was opened as Windows-1252 and saved again."""
    as_latin_1 = {ord(bytes([b]).decode("cp1252", "replace")): b for b in range(128, 160)}
    try:
        repaired = text.removeprefix("\ufeff").translate(as_latin_1).encode("latin-1").decode()
    except UnicodeError:
        return text
    report.notes.append(Message("Garbled accents, such as “Ã±” for “ñ”, were repaired."))
    return repaired
