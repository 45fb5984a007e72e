"""JSON and JSON Lines, in the shapes that word games and flashcard programs write."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator

from hangman.engine.errors import Message
from hangman.importing.limits import DEEPEST_NESTING, MOST_CELLS, TOO_MANY_CELLS, ListError
from hangman.importing.table import Report, Row, Table, check_length, share, tidy, tidy_rows
from hangman.importing.vocabulary import Role, read_heading, simplified, terms

_CERTAINLY_JSON = re.compile(r'\s*+(?:\[\s*+)*+(?:\{\s*+)?"')
# A chat adds a code fence, and a person adds comments and a comma after the last item.
_NOT_DATA = re.compile(r"(?m)^[ \t]*+(?:```|//).*+|,(?=[ \t]*+\n\s*+[\]}])")
_TOO_DEEP = Message("The JSON is nested too deeply: the limit is 20 levels.")

_Record = tuple[str, dict[str | int, object]]
"""The name of the group that an entry is in, and its fields by name or by place."""


def read_json(text: str, report: Report) -> list[Table]:
    """Entries are numbered as lines. Empty if the text only starts like JSON, as "[Pets]" does."""
    text = _NOT_DATA.sub("", text)
    try:
        value = _parse(text)
    except RecursionError as error:
        raise ListError(_TOO_DEEP) from error
    except json.JSONDecodeError as error:
        if not _CERTAINLY_JSON.match(text):
            return []
        damaged = Message("The JSON is damaged at line {line}.", line=error.lineno)
        raise ListError(damaged) from error
    report.notes.append(Message("Read as JSON: its entries are numbered as lines."))
    records = []
    for record in _records(value, "", 0):
        records.append(record)
        check_length(len(records))
    return [_table(records)]


def _parse(text: str) -> object:
    if text.count(",") > MOST_CELLS:
        raise ListError(TOO_MANY_CELLS)
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
    return decoder.decode("[" + re.sub(r"(?<=[\]}])[ \t]*+\n(?=\s*+[\[{])", ",\n", text) + "]")


def _records(value: object, group: str, depth: int) -> Iterator[_Record]:
    if depth > DEEPEST_NESTING:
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
    if len(places) * len(records) > MOST_CELLS:
        raise ListError(TOO_MANY_CELLS)
    has_groups = len({group for group, _ in records}) > 1
    rows = (
        Row(line, [*(_text(cells.get(n)) for n in range(len(places))), group if has_groups else ""])
        for line, ((group, _), cells) in enumerate(zip(records, placed, strict=True), 1)
    )
    headings = [tidy(key) if isinstance(key, str) else "" for key in places]
    # Rows without names may start with a header, as a spreadsheet's do.
    is_grid = len(places) > 1 and not has_groups and not any(headings) and 0 in places
    return Table(tidy_rows(rows), headings=None if is_grid else [*headings, "category"])
