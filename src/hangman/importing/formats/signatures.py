"""Files that are not word lists, each with what to tell the person who brought it."""

from hangman.engine.errors import Message
from hangman.importing.decode import NOT_TEXT
from hangman.importing.limits import ListError

PICTURE = Message("The file is a picture, not text or a workbook. Type or paste its words.")
PDF = Message("The file is a PDF, not text or a workbook. Copy its words and paste them.")
DOCUMENT = Message(
    "This kind of document cannot be read. Save it as a Word document (docx), "
    "or copy its words and paste them."
)
ARCHIVE = Message("The file is a compressed archive, not text or a workbook. Unpack it first.")

_SIGNATURES = (
    (PICTURE, (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")),
    (PDF, (b"%PDF-",)),
    (DOCUMENT, (b"{\\rtf",)),
    (ARCHIVE, (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ")),
    (NOT_TEXT, (b"SQLite format 3\0",)),
)


def refuse_other_files(data: bytes) -> None:
    for kind, signatures in _SIGNATURES:
        if data.startswith(signatures):
            raise ListError(kind)
    is_webp = data.startswith(b"RIFF") and data[8:12] == b"WEBP"
    is_bmp = data.startswith(b"BM") and data[6:10] == bytes(4)
    if is_webp or is_bmp or data[4:12] in (b"ftypheic", b"ftypavif", b"ftypmif1"):
        raise ListError(PICTURE)
