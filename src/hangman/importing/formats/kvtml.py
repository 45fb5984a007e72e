"""KVTML 2, the XML that KHangMan, Parley and KWordQuiz share."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml.ElementTree import DefusedXMLParser

from hangman.engine.errors import Message
from hangman.importing.formats.signatures import PICTURE
from hangman.importing.limits import LARGEST_FILE, TOO_MANY_CELLS, ListError
from hangman.importing.table import Report, Row, Table, check_length, tidy, tidy_rows
from hangman.importing.vocabulary import read_heading

_MOST_LANGUAGES = 20
_MOST_ELEMENTS = LARGEST_FILE // len("<text>word</text>")
_NOT_KVTML = Message(
    "The file is a web page or XML, not a word list. Copy its words and paste them, "
    "or save it as CSV or xlsx."
)


def read_kvtml(text: str, lang: str, report: Report) -> Table:
    """A column for each language, then the comment and the category."""
    if "<kvtml" not in text and "<!ENTITY" not in text:
        raise ListError(PICTURE if "<svg" in text[:1000] else _NOT_KVTML)
    root, lines = _parse(text)
    if root.tag != "kvtml":
        raise ListError(_NOT_KVTML)
    if root.find("e") is not None:
        raise ListError(Message("The file is KVTML 1. Open it in Parley and save it as KVTML 2."))
    entries = root.findall("entries/entry")
    check_length(len(entries))
    languages = _languages(root, entries)
    ids = sorted(languages, key=lambda id_: read_heading(languages[id_]).lang != lang)
    title = tidy(root.findtext("information/title", ""))
    lessons = _lessons(root)
    rows: list[Row] = []
    for entry in entries:
        translations = {each.get("id"): each for each in entry.findall("translation")}
        texts = [_text(translations.get(id_), "text") for id_ in languages]
        comment = _text(translations.get(ids[0]), "comment") if ids else ""
        if comment or any(texts):
            rows.append(Row(lines[entry], [*texts, comment, lessons.get(entry.get("id"), title)]))
    report.notes.append(Message("Read as KVTML: the clue is the comment, or else the translation."))
    headings = [*languages.values(), "clue", "category"]
    clue_columns = [len(languages) + 1, *range(1, len(languages) + 1)]
    return Table(tidy_rows(rows), headings=headings, clue_columns=clue_columns)


class _Builder(TreeBuilder):
    """Builds the tree, remembering the line of each entry and refusing an endless file."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[Element, int] = {}
        self.parser = DefusedXMLParser(target=self)
        self.parser.parser.StartDoctypeDeclHandler = _refuse_declarations
        self._elements = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        element: Element = super().start(tag, attrs)
        if tag == "entry":
            self.lines[element] = self.parser.parser.CurrentLineNumber
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            raise ListError(TOO_MANY_CELLS)
        return element


def _refuse_declarations(
    _name: str, _system: str | None, _public: str | None, inline: bool
) -> None:
    # Entities are not the only way to swell a file: a default attribute is copied to every element.
    if inline:
        raise ListError(
            Message("The file declares XML entities or other rules, which a word list never needs.")
        )


def _parse(text: str) -> tuple[Element, dict[Element, int]]:
    builder = _Builder()
    try:
        builder.parser.feed(text.lstrip())
        return builder.parser.close(), builder.lines
    except ParseError as error:
        line = error.position[0]
        raise ListError(Message("The KVTML file is damaged at line {line}.", line=line)) from error
    except UnicodeError as error:
        raise ListError(_NOT_KVTML) from error


def _languages(root: Element, entries: list[Element]) -> dict[str | None, str]:
    """A heading for each language that is used, by its id. Translations need not be declared."""
    used = dict.fromkeys(
        each.get("id") for entry in entries for each in entry.findall("translation")
    )
    if len(used) > _MOST_LANGUAGES:
        raise ListError(TOO_MANY_CELLS)
    headings = {}
    for identifier in root.findall("identifiers/identifier"):
        name = tidy(_text(identifier, "name"))
        code = tidy(_text(identifier, "locale")).replace("_", "-").partition("-")[0]
        # Parley leaves the locale at "en" unless told otherwise, so a language's name comes first.
        headings[identifier.get("id")] = name if read_heading(name).lang else code or name
    declared = {id_: heading for id_, heading in headings.items() if id_ in used}
    return declared | {id_: "" for id_ in used if id_ not in declared}


def _lessons(root: Element) -> dict[str | None, str]:
    """The innermost lesson of each entry. KHangMan's converted lists have only a nominal one."""
    lessons: dict[str | None, str] = {}
    for lesson in root.iterfind("lessons//*"):
        name = tidy(_text(lesson, "name"))
        if name and name != "Default Lesson":
            lessons.update({entry.get("id"): name for entry in lesson.findall("entry")})
            lessons.update({entry.text: name for entry in lesson.findall("entryid")})
    return lessons


def _text(parent: Element | None, tag: str) -> str:
    return "" if parent is None else parent.findtext(tag, "")
