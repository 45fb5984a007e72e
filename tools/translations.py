"""Keep the catalogues in step with the source, and compile them.

Run `python -m tools.translations` after changing any string that a player sees. It adds each new
string to every data/locales/CODE/messages.po with an empty translation, drops those that are no
longer used, and lists what is still to be translated. Fill those in, and run it again.
"""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path

import jinja2
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from hangman.engine.alphabet import alphabet_of, languages

PACKAGE = Path(__file__).parent.parent / "src" / "hangman"
LOCALES = PACKAGE / "data" / "locales"

StringId = str | tuple[str, str]
"""A sentence, or its singular and plural."""

_SENTENCES_BY_FUNCTION = {"tr": 1, "_tr": 1, "Message": 1, "plural": 2}


def strings_in_source() -> dict[StringId, list[str]]:
    """Every string marked for translation, with the files that it stands in."""
    found: dict[StringId, list[str]] = {}
    for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.html")]):
        calls = _python_calls if path.suffix == ".py" else _template_calls
        for function, arguments in calls(path.read_text("utf-8")):
            count = _SENTENCES_BY_FUNCTION.get(function, 0)
            sentences = [text for text in arguments[:count] if isinstance(text, str)]
            if count and len(sentences) == count:
                places = found.setdefault(tuple(sentences) if count == 2 else sentences[0], [])
                places.append(path.relative_to(PACKAGE).as_posix())
    return found


def _python_calls(source: str) -> Iterator[tuple[str, list[object]]]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        yield name, [getattr(argument, "value", None) for argument in call.args]


def _template_calls(source: str) -> Iterator[tuple[str, list[object]]]:
    for call in jinja2.Environment().parse(source).find_all(jinja2.nodes.Call):
        name = getattr(call.node, "name", None) or getattr(call.node, "attr", "")
        yield name, [getattr(argument, "value", None) for argument in call.args]


def locales() -> list[str]:
    return sorted(path.parent.name for path in LOCALES.glob("*/messages.po"))


def catalogue(lang: str) -> Catalog:
    with (LOCALES / lang / "messages.po").open("rb") as source:
        return read_po(source, locale=lang, abort_invalid=True)


def untranslated(messages: Catalog) -> list[StringId]:
    def is_done(text: str | tuple[str, ...]) -> bool:
        return bool(text) and (isinstance(text, str) or all(text))

    return [message.id for message in messages if message.id and not is_done(message.string)]


class _LeanCatalog(Catalog):
    """Its header has only what the game reads, so the same strings give the same bytes."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Language", str(self.locale)),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Plural-Forms", self.plural_forms),
        ]


def updated(lang: str, needed: dict[StringId, list[str]]) -> Catalog:
    """The catalogue with just the needed strings. Its own header gives its plural rule."""
    old = catalogue(lang)
    new = _LeanCatalog(locale=lang, fuzzy=False, header_comment="# Model-written.")
    Catalog.mime_headers.fset(new, [("Plural-Forms", old.plural_forms)])
    for string, places in needed.items():
        known = old.get(string)
        empty = "" if isinstance(string, str) else ("",) * new.num_plurals
        text = known.string if known and known.id == string else empty
        new.add(string, text, [(place, None) for place in dict.fromkeys(places)]).flags.clear()
    return new


def compiled(messages: Catalog) -> bytes:
    """It also gets the name of each language that can be played, from CLDR."""
    for lang in languages():
        name = messages.locale.languages.get(lang)
        messages.add(alphabet_of(lang).translated_name.template, name)
    data = io.BytesIO()
    write_mo(data, messages)
    return data.getvalue()


def main(langs: list[str]) -> int:
    needed, missing = strings_in_source(), 0
    for lang in langs or locales():
        messages = updated(lang, needed)
        with (LOCALES / lang / "messages.po").open("wb") as source:
            write_po(source, messages, width=100, include_lineno=False)
        (LOCALES / lang / "messages.mo").write_bytes(compiled(messages))
        for string in untranslated(messages):
            print(f"{lang}: {string!r}")
            missing += 1
    return int(missing > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
