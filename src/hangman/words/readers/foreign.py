"""Files that are not word lists, each with what to tell the person who brought it."""

from hangman.engine.errors import Message

NOT_TEXT = Message("The file is not text or a workbook.")
PICTURE = Message("The file is a picture, not text or a workbook. Type or paste its words.")
PDF = Message("The file is a PDF, not text or a workbook. Copy its words and paste them.")
DOCUMENT = Message(
    "The file is a Word document or the like, not plain text or a workbook. "
    "Copy its words and paste them, or save it as plain text."
)
ARCHIVE = Message("The file is a compressed archive, not text or a workbook. Unpack it first.")
JSON = Message("The file is JSON, not a word list. Export it as CSV or plain text.")

_SIGNATURES = (
    (PICTURE, (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")),
    (PDF, (b"%PDF-",)),
    (DOCUMENT, (b"{\\rtf",)),
    (ARCHIVE, (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ")),
    (NOT_TEXT, (b"SQLite format 3\0",)),
)


def foreign_kind(data: bytes) -> Message | None:
    """What a file is, if its first bytes show that it is no list."""
    for kind, signatures in _SIGNATURES:
        if data.startswith(signatures):
            return kind
    is_webp = data.startswith(b"RIFF") and data[8:12] == b"WEBP"
    is_bmp = data.startswith(b"BM") and data[6:10] == bytes(4)
    if is_webp or is_bmp or data[4:12] in (b"ftypheic", b"ftypavif", b"ftypmif1"):
        return PICTURE
    return JSON if b"".join(data[:40].split()).startswith((b'{"', b'["', b'[{"')) else None
