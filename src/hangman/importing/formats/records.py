"""Lists that programs write as records: JSON, JSON Lines, and the KVTML 2 of KHangMan."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element, ParseError

from hangman.engine.errors import Message
from hangman.importing import limits
from hangman.importing.limits import ListError
from hangman.importing.table import (
    Report,
    Row,
    Table,
    check_cells,
    check_length,
    share,
    tidy,
    tidy_rows,
)
from hangman.importing.wording import Role, read_heading, simplified, terms

_CERTAINLY_JSON = re.compile(r'\s*+(?:\[\s*+)*+(?:\{\s*+)?"')
# A chat adds a code fence, and a person adds comments and a comma after the last item.
_NOT_DATA = re.compile(r"(?m)^[ \t]*+(?:```|//).*+|,(?=[ \t]*+\n\s*+[\]}])")
_TOO_DEEP = Message("The JSON is nested too deeply: the limit is 20 levels.")
_BETWEEN_MEMBERS = re.compile(r"\s*+([,:]?)\s*+")
_MOST_LANGUAGES = 20
_MOST_TAGS = 2 * limits.LARGEST_FILE // len("<text>word</text>")
_DECLARES = Message("The file declares XML entities or other rules, which a word list never needs.")
_NOT_KVTML = Message(
    "The file is a web page or XML, not a word list. Copy its words and paste them, "
    "or save it as CSV or xlsx."
)

_Record = tuple[str, dict[str | int, object]]
"""The name of the group that an entry is in, and its fields by name or by place."""


def read_json(text: str, report: Report) -> Table | None:
    """Entries are numbered as lines. None if the text only starts like JSON, as "[Pets]" does."""
    text = _NOT_DATA.sub("", text)
    try:
        value = _parse(text)
    except RecursionError as error:
        raise ListError(_TOO_DEEP) from error
    except json.JSONDecodeError as error:
        if not _CERTAINLY_JSON.match(text):
            return None
        damaged = Message("The JSON is damaged at line {line}.", line=error.lineno)
        raise ListError(damaged) from error
    report.notes.append(Message("Read as JSON: its entries are numbered as lines."))
    records = []
    for record in _records(value, "", 0):
        records.append(record)
        check_length(len(records))
    return _table(records)


def _parse(text: str) -> object:
    check_cells(text.count(","))
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    if text.count(",") + text.count("\n") >= limits.MOST_ENTRIES:
        with suppress(json.JSONDecodeError):  # the end of the text, or a fault that is named below
            _count_members(text, 0, decoder, depth=0)
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
    return decoder.decode("[" + re.sub(r"(?<=[\]}])[ \t]*+\n(?=\s*+[\[{])", ",\n", text) + "]")


def _count_members(text: str, position: int, decoder: json.JSONDecoder, depth: int) -> int:
    """Refuse an array or object that is too long, before it is built. Gives where it ends."""
    count = 0
    while between := _BETWEEN_MEMBERS.match(text, position):
        position = between.end()
        if text.startswith(("]", "}"), position):
            break
        count += between[1] != ":"
        check_length(count, spare=text.startswith("[", position))  # an array may be a header
        # The entries are the file's lines, or are in one of its first few members.
        if text.startswith(("[", "{"), position) and depth < 4 and count < 10:
            position = _count_members(text, position + 1, decoder, depth + 1)
        else:
            position = decoder.raw_decode(text, position)[1]
    return position + 1


def _records(value: object, group: str, depth: int) -> Iterator[_Record]:
    if depth > limits.DEEPEST_NESTING:
        raise ListError(_TOO_DEEP)
    if isinstance(value, list):
        are_rows = share(_is_flat(item) and len(item) < 4 for item in value) > 1 / 2
        for item in value:
            if isinstance(item, dict) and not _groups_in(item, is_item=True):
                yield group, _fields(item)
            elif isinstance(item, list) and (are_rows or (_is_flat(item) and len(value) > 9)):
                yield group, dict(enumerate(item))
            else:
                yield from _records(item, group, depth + 1)
    elif isinstance(value, dict):
        yield from _records_of_object(value, group, depth)
    else:
        yield group, {0: value}


def _records_of_object(value: dict[str, object], group: str, depth: int) -> Iterator[_Record]:
    if groups := _groups_in(value, is_item=False):
        names = (text for key, text in value.items() if _names_group(key))
        own_name = next((name for name in names if isinstance(name, str)), group)
        for key, inner in groups.items():
            is_wrapper = len(groups) == 1 or read_heading(key).role is Role.WORD
            yield from _records(inner, own_name if is_wrapper else key, depth + 1)
    elif len(value) > 1 and share(read_heading(key).is_sure for key in value) == 1:
        yield group, _fields(value)
    else:
        # Each key is a word, or the number of an entry.
        for key, inner in value.items():
            yield group, {0: key, **(_fields(inner) if isinstance(inner, dict) else {1: inner})}


def _groups_in(value: dict[str, object], is_item: bool) -> dict[str, object]:
    """The members that hold entries. There are none in an entry, or in {"perro": "dog"}."""
    nested = {key: inner for key, inner in value.items() if isinstance(inner, list | dict)}
    if listed := {k: v for k, v in nested.items() if simplified(k) in terms("collections")}:
        return dict(listed)
    if is_item:
        return {}
    lists = [inner for inner in nested.values() if isinstance(inner, list)]
    if len(lists) * 2 > len(nested):
        are_clues = share(_is_flat(inner) and len(inner) < 2 for inner in lists) >= 1 / 2
        return {} if are_clues or len(nested) * 4 < len(value) else dict(nested)
    fields = [tuple(inner)[:50] for inner in nested.values() if isinstance(inner, dict)]
    are_entries = (len(fields) > 1 and len(set(fields)) * 2 <= len(fields)) or share(
        read_heading(key).is_known for keys in fields[:20] for key in keys
    ) >= 1 / 2
    holds_lists = any(_groups_in(v, is_item=True) for v in nested.values() if isinstance(v, dict))
    return {} if are_entries and not holds_lists else dict(nested)


def _names_group(key: str) -> bool:
    return read_heading(key).role is Role.CATEGORY or simplified(key) in ("title", *terms("name?"))


def _is_flat(value: object) -> bool:
    return isinstance(value, list) and not any(isinstance(item, list | dict) for item in value)


def _fields(entry: dict[str, object]) -> dict[str | int, object]:
    """{"translation": {"en": "dog"}} has the field "translation en"."""
    fields: dict[str | int, object] = {}
    for key, value in entry.items():
        inner = value if isinstance(value, dict) else {"": value}
        fields.update({f"{key} {name}".strip(): each for name, each in inner.items()})
    return fields


def _text(value: object) -> str:
    items = value[:20] if isinstance(value, list) else [value]
    first_values = (
        next(iter(item.values()), "") if isinstance(item, dict) else item for item in items
    )
    return "; ".join(item for item in first_values if isinstance(item, str))


def _table(records: list[_Record]) -> Table:
    places: dict[str | int, int] = defaultdict(lambda: len(places))
    placed = [{places[key]: value for key, value in fields.items()} for _, fields in records]
    check_cells(len(places) * len(records))
    has_groups = len({group for group, _ in records}) > 1
    rows = (
        Row(line, [*(_text(cells.get(n)) for n in range(len(places))), group if has_groups else ""])
        for line, ((group, _), cells) in enumerate(zip(records, placed, strict=True), 1)
    )
    headings = [tidy(key) if isinstance(key, str) else "" for key in places]
    # Rows without names may start with a header, as a spreadsheet's do.
    is_grid = len(places) > 1 and not has_groups and not any(headings) and 0 in places
    return Table(tidy_rows(rows), headings=() if is_grid else [*headings, "category"])


def read_kvtml(text: str, lang: str, report: Report) -> Table:
    """A column for each language, then the comment and the category."""
    root = _parse_xml(text)
    if root.tag != "kvtml":
        raise ListError(_NOT_KVTML)
    if root.find("e") is not None:
        raise ListError(Message("The file is KVTML 1. Open it in Parley and save it as KVTML 2."))
    entries = root.findall("entries/entry")
    languages = _languages(root, entries)
    ids = sorted(languages, key=lambda id_: read_heading(languages[id_]).lang != lang)
    title = tidy(root.findtext("information/title", ""))
    lessons = _lessons(root)
    starts = enumerate(text.split("\n"), 1)
    lines = (n for n, line in starts for _ in re.findall(r"<entry\b", line))
    rows: list[Row] = []
    for entry, line in zip(entries, lines, strict=False):
        translations = {each.get("id"): each for each in entry.findall("translation")}
        texts = [_child_text(translations.get(id_), "text") for id_ in languages]
        comment = _child_text(translations.get(ids[0]), "comment") if ids else ""
        if comment or any(texts):
            rows.append(Row(line, [*texts, comment, lessons.get(entry.get("id"), title)]))
    report.notes.append(Message("Read as KVTML: the clue is the comment, or else the translation."))
    names = (
        name if id_ == ids[0] or read_heading(name).lang else "translation"
        for id_, name in languages.items()
    )
    return Table(tidy_rows(rows), [*names, "clue", "category"])


def _parse_xml(text: str) -> Element:
    """Refuses a file that would swell, or has too many entries, before it is parsed."""
    from defusedxml.ElementTree import fromstring

    # Entities are not the only way to swell a file: a default attribute is copied to every element.
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise ListError(_DECLARES)
    if "<kvtml" not in text:
        raise ListError(limits.PICTURE if "<svg" in text[:1000] else _NOT_KVTML)
    check_length(text.partition("</entries>")[0].partition("<entries")[2].count("<entry"), spare=0)
    if text.count("<") > _MOST_TAGS:
        raise ListError(limits.TOO_MANY_CELLS)
    try:
        return fromstring(text.lstrip())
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
        raise ListError(limits.TOO_MANY_CELLS)
    headings = {}
    for identifier in root.findall("identifiers/identifier"):
        name = tidy(_child_text(identifier, "name"))
        code = tidy(_child_text(identifier, "locale")).replace("_", "-").partition("-")[0]
        # Parley leaves the locale at "en" unless told otherwise, so a language's name comes first.
        headings[identifier.get("id")] = name if read_heading(name).lang else code or name
    declared = {id_: heading for id_, heading in headings.items() if id_ in used}
    return declared | {id_: "" for id_ in used if id_ not in declared}


def _lessons(root: Element) -> dict[str | None, str]:
    """The innermost lesson of each entry. KHangMan's converted lists have only a nominal one."""
    lessons: dict[str | None, str] = {}
    for lesson in root.iterfind("lessons//*"):
        name = tidy(_child_text(lesson, "name"))
        if name and name != "Default Lesson":
            lessons.update({entry.get("id"): name for entry in lesson.findall("entry")})
            lessons.update({entry.text: name for entry in lesson.findall("entryid")})
    return lessons


def _child_text(parent: Element | None, tag: str) -> str:
    return "" if parent is None else parent.findtext(tag, "")
