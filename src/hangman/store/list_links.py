"""A list and its rules as one line of text, for a link. docs/formats.md has the layout."""

from hangman.engine.errors import HangmanError, Message
from hangman.engine.lives import Lives
from hangman.store import entries
from hangman.store.packing import LARGEST_UNPACKED, LONGEST_PACKED, Packing
from hangman.values.records import MOST_ASSIGNED_WORDS, WordSet
from hangman.values.rules import LETTERS, checked_rules

_VALUES_IN_VERSION_1 = 7


class OversizedLink(HangmanError):
    def __init__(self) -> None:
        super().__init__(
            Message(
                "This list is too large for a link, which holds up to {words} words, "
                "{packed} characters packed and {unpacked} kB unpacked.",
                words=MOST_ASSIGNED_WORDS,
                packed=LONGEST_PACKED,
                unpacked=LARGEST_UNPACKED // 1000,
            )
        )


_PACKING = Packing("L", 2, OversizedLink)


def encode(linked: WordSet) -> str:
    """No text in the list may hold a tab or a line feed: `words.entry.clean` sees to that."""
    if len(linked.entries) > MOST_ASSIGNED_WORDS:
        raise OversizedLink
    return _PACKING.pack(to_payload(linked), _version(linked))


def decode(packed: str) -> WordSet:
    """Whatever follows the list is ignored. Its text is not checked here."""
    return _PACKING.unpack(packed, from_payload)


def fingerprint(linked: WordSet) -> str:
    """The same for the same list and rules, whichever build of zlib packed them."""
    import hashlib  # slow to load, and most games never need it

    return hashlib.sha256(to_payload(linked)).hexdigest()[:16]


def _version(linked: WordSet) -> int:
    """Version 1 where that can say it all, so that the link opens in older releases too."""
    return 1 if linked.rules.ask == LETTERS else 2


def to_payload(linked: WordSet) -> bytes:
    """A line for each field rather than each entry, since like things compress better together."""
    rules, fields = linked.rules, entries.to_fields(linked.entries)
    used = sorted({name for given in fields for name in given})
    hearing = str(int(rules.hear_word))
    lines = [
        [
            linked.name,
            linked.lang,
            str(rules.lives),
            rules.hints,
            rules.theme,
            rules.accents,
            hearing,
            *([rules.ask] if _version(linked) > 1 else []),
        ],
        *([name, *(given.get(name, "") for given in fields)] for name in used),
    ]
    return "\n".join("\t".join(line) for line in lines).encode()


def from_payload(payload: bytes) -> WordSet:
    first, *lines = (line.split("\t") for line in payload.decode().split("\n"))
    name, lang, lives, hints, theme, accents, hearing, ask = (
        [*first, LETTERS] if len(first) == _VALUES_IN_VERSION_1 else first
    )
    columns = {field: values for field, *values in lines}
    if len(columns["text"]) > MOST_ASSIGNED_WORDS:
        raise OversizedLink
    found = [
        entries.from_fields(
            {name: value for name, value in zip(columns, row, strict=True) if value}
        )
        for row in zip(*columns.values(), strict=True)
    ]
    rules = {"lives": _lives(lives), "hints": hints, "theme": theme, "accents": accents, "ask": ask}
    return WordSet(name, lang, checked_rules({**rules, "hear_word": hearing == "1"}), found)


def _lives(text: str) -> Lives:
    return "auto" if text == "auto" else int(text)
