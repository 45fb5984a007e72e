"""Compile the Spanish catalogue, and list the strings that it lacks or no longer needs.

Run `python -m tools.translations` after changing any string that a player sees.
"""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

PACKAGE = Path(__file__).parent.parent / "src" / "hangman"
SOURCES = PACKAGE / "data" / "locales" / "es" / "messages"
COMPILED = PACKAGE / "data" / "locales" / "es" / "messages.mo"
KEYWORDS = {"tr": None, "_tr": None, "Message": None, "plural": (1, 2)}


def strings_in_code() -> dict[str | tuple[str, str], str]:
    """Every string marked for translation, with a place where it stands."""
    found = extract_from_dir(PACKAGE, keywords=KEYWORDS)
    return {string: f"{path}:{line}" for path, line, string, _, _ in found}


def spanish() -> Catalog:
    catalogue = Catalog(locale="es", fuzzy=False)
    catalogue.mime_headers = [
        # Babel's default for Spanish is three plural forms.
        ("Plural-Forms", "nplurals=2; plural=(n != 1);"),
        # A fixed date, so that the same strings always compile to the same bytes.
        ("POT-Creation-Date", "2026-01-01 00:00+0000"),
    ]
    for path in sorted(SOURCES.glob("*.po")):
        with path.open("rb") as source:
            for message in read_po(source, abort_invalid=True):
                if message.id:
                    catalogue.add(message.id, message.string)
    return catalogue


def main() -> int:
    catalogue, needed = spanish(), strings_in_code()
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    COMPILED.write_bytes(compiled.getvalue())
    translated = {message.id for message in catalogue if message.id}
    for string in needed.keys() - translated:
        print(f"missing: {needed[string]}: {string!r}")
    for string in translated - needed.keys():
        print(f"unused: {string!r}")
    return int(translated != needed.keys())


if __name__ == "__main__":
    sys.exit(main())
