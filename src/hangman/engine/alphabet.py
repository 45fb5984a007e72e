"""A language's keys under one accent rule, and which key each character belongs to."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil
from pathlib import Path

from hangman.engine.errors import HangmanError, Message

LANGUAGES_FOLDER = Path(__file__).parent.parent / "data" / "languages"
OTHER_SCRIPTS = LANGUAGES_FOLDER.parent / "other_scripts.txt"

ACCENTS = ("loose", "strict")
"""Loose: E also shows É. Strict: every marked letter of the language has its own key."""
BLANK = "_"
EDITION = 2
"""Rises when a language gains a key. Stored moves are replayed with their own edition's keys."""

_MOST_KEYS_IN_A_ROW = 12


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that can be played."""
    folders = LANGUAGES_FOLDER.iterdir()
    return tuple(sorted(folder.name for folder in folders if (folder / "alphabet.txt").exists()))


@cache
def facts_of(lang: str) -> dict[str, str]:
    """The fields of a language's alphabet.txt."""
    path = LANGUAGES_FOLDER / str(lang) / "alphabet.txt"
    # Not by languages(), which looks into every folder and would slow a game's start.
    if re.fullmatch("[a-z]{2}", str(lang)) and path.exists():
        return read_fields(path)
    if name := read_fields(OTHER_SCRIPTS).get(lang):
        raise HangmanError(
            Message(
                "The script of “{lang}” ({name}) cannot be played: words must be in Latin, "
                "Cyrillic or Greek letters. Clues can be in any script.",
                lang=lang,
                name=name,
            )
        )
    raise HangmanError(
        Message(
            "Unknown language “{lang}”. Choose from: {known}.",
            lang=lang,
            known=", ".join(languages()),
        )
    )


def read_fields(path: Path) -> dict[str, str]:
    """A file of "name: value" lines and # comments. A name may have several lines."""
    fields: dict[str, str] = {}
    for line in path.read_text("utf-8").splitlines():
        name, _, value = line.partition(":")
        if not name.startswith("#"):
            fields[name] = f"{fields.get(name, '')} {value.strip()}".strip()
    return fields


def alphabet_of(lang: str, accents: str = "loose") -> "Alphabet":
    if accents not in ACCENTS:
        raise HangmanError(
            Message("Accents must be “loose” or “strict”, not “{accents}”.", accents=accents)
        )
    return _alphabet_of(lang, accents, "")


@cache
def _alphabet_of(lang: str, accents: str, lacking: str) -> "Alphabet":
    return Alphabet(lang, accents, lacking)


class Alphabet:
    """Get one from `alphabet_of`. A key is a capital, or a letter that has none, such as ß."""

    def __init__(self, lang: str, accents: str, lacking: str) -> None:
        facts = facts_of(lang)
        self.lang = lang
        self.accents = accents
        self.name = facts["name"]
        """In the language itself, for a list to choose from."""
        self.translated_name = Message(facts["english name"])
        """For a sentence. Each compiled catalogue has it."""
        self.script = facts["script"]
        self._added = _pairs(facts.get("added", ""))
        self._lacking = lacking
        groups = [group for group in facts["letters"].split() if group not in lacking]
        if accents == "strict":
            groups = list("".join(groups))
        self._key_by_letter = {letter: group[0] for group in groups for letter in group}
        self.keys = "".join(group[0] for group in groups)
        self.commonest = "".join(key for key in facts["commonest"] if key in self.keys)
        """The keys again, by how many everyday words hold them."""
        self.typing_rows = _typing_rows(facts["layout"].split(), self.keys)
        self.long_forms = _pairs(facts.get("long forms", "")) if accents == "loose" else {}
        """Keys that a whole-word guess may spell with several letters: ß as SS."""
        self._replacements = _pairs(facts.get("replace", ""))
        self._small_letters = str.maketrans({"İ": "i", **_pairs(facts.get("lower", ""))})
        self.key_of = lru_cache(maxsize=1024)(self._find_key)
        """The key that reveals a character, or None for one that is shown from the start."""

    def __repr__(self) -> str:
        without = f" without {self._lacking}" if self._lacking else ""
        return f"alphabet_of({self.lang!r}, {self.accents!r}){without}"

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Alphabet) and repr(self) == repr(other))

    def __hash__(self) -> int:
        return hash((self.lang, self.accents))

    def __reduce__(self) -> tuple[object, tuple[str, str, str]]:
        return _alphabet_of, (self.lang, self.accents, self._lacking)

    def as_of(self, edition: int) -> "Alphabet":
        """This alphabet without the keys that later editions added."""
        later = (keys for since, keys in self._added.items() if edition in range(1, int(since)))
        return _alphabet_of(self.lang, self.accents, "".join(later))

    def keys_of(self, text: str) -> str:
        """The keys that spell a text: "Sí, señor" gives "SISEÑOR"."""
        return "".join(filter(None, map(self.key_of, self.spelling(text))))

    def spelling(self, text: str) -> str:
        """A text as the board shows it: NFC, trimmed, in capitals, one character per cell."""
        text = unicodedata.normalize("NFC", text)
        for written, shown in self._replacements.items():
            if written in text:
                text = unicodedata.normalize("NFC", text.replace(written, shown))
        text = " ".join(text.split())
        return text.upper() if text.isascii() else "".join(map(_capital, text))

    def lower(self, text: str) -> str:
        """A key, a word or a pattern in small letters, still one character per cell."""
        # A blank counts as a letter, so that Σ becomes ς only at the end of a word.
        small = text.translate(self._small_letters).replace(BLANK, "x").lower()
        return "".join(BLANK if was == BLANK else now for was, now in zip(text, small, strict=True))

    def is_foreign(self, text: str) -> bool:
        """Whether most letters of a text are in another script, and so would be given away."""
        if text.isascii() and self.script == "Latin":
            return False
        letters = [char for char in text if char.isalpha() and unicodedata.category(char) != "Lm"]
        own = sum(unicodedata.name(char, "").startswith(self.script.upper()) for char in letters)
        return own < len(letters) / 2

    def unmarked(self, text: str) -> tuple[str, ...]:
        """A text's letters without their marks, to compare with another's: Łódź matches LODZ."""
        letters = "".join(filter(self.key_of, self.spelling(text)))
        for key, long_form in self.long_forms.items():
            letters = letters.replace(key, long_form)
        bases = (_capital(_base(letter)) for letter in letters)
        # Unicode does not take Ł or Ø apart, but names them "L WITH STROKE" and so on.
        return tuple(unicodedata.name(base).partition(" WITH ")[0] for base in bases)

    def _find_key(self, char: str) -> str | None:
        letter = self.spelling(char)
        if len(letter) != 1:
            return None
        if letter not in self._key_by_letter:
            # By way of the small letter, since Turkish Î belongs to İ and not to I.
            letter = self.spelling(_base(letter.lower()))
        return self._key_by_letter.get(letter)


def _base(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


@lru_cache(maxsize=4096)
def _capital(char: str) -> str:
    # ß would grow to SS, and the dotless i would turn into a key that it is not.
    capital = char.upper()
    return capital if capital.lower() == char else char


def _pairs(field: str) -> dict[str, str]:
    """Reads "œ=oe æ=ae"."""
    return {old: new for old, _, new in (pair.partition("=") for pair in field.split())}


def _typing_rows(layout: list[str], keys: str) -> tuple[str, ...]:
    """The layout's rows, then the keys that a typist reaches by a dead key or AltGr."""
    rows = ["".join(key for key in row if key in keys) for row in layout]
    extra = "".join(key for key in keys if key not in "".join(rows))
    count = ceil(len(extra) / _MOST_KEYS_IN_A_ROW)  # and they are about equally long
    cuts = [ceil(len(extra) * row / count) for row in range(1, count + 1)]
    return (*rows, *(extra[start:end] for start, end in pairwise([0, *cuts])))
