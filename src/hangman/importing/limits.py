"""How large a list may be, what is no list, and the error that refuses a file."""

from hangman.engine.errors import HangmanError, Message

LARGEST_FILE = 20 * 2**20
LARGEST_UNPACKED = 200 * 2**20
MOST_ENTRIES = 200_000
MOST_CELLS = 5_000_000
MOST_SHEETS = 200
DEEPEST_NESTING = 20

FILE_TOO_LARGE = Message("The file is too large: the limit is 20 MB.")
UNPACKS_TOO_LARGE = Message("The file is too large: the limit is 200 MB unpacked.")
TOO_MANY_ENTRIES = Message("The list is too long: the limit is 200,000 entries.")
TOO_MANY_CELLS = Message(
    "The table is too large: the limit is 5,000,000 cells, empty ones included. "
    "Copy the words alone into a new file."
)
PICTURE = Message("The file is a picture, not text or a workbook. Type or paste its words.")
DOCUMENT = Message(
    "This kind of document cannot be read. Save it as a Word document (docx), "
    "or copy its words and paste them."
)
ARCHIVE = Message("The file is a compressed archive, not text or a workbook. Unpack it first.")


class ListError(HangmanError):
    """A list cannot be read, or holds nothing to play."""

    @property
    def cause(self) -> Message:
        """The message without the file's name, which a server keeps from its visitors."""
        cause = self.message.values.get("cause") if "file" in self.message.values else None
        return cause if isinstance(cause, Message) else self.message
