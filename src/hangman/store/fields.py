"""Values stored by the names of their fields, in a table's columns or as JSON.

A NamedTuple is the one description of what is stored. Its annotations say what each field may
hold, with further tests in `Annotated`, and an `is_sound` property can judge the fields together.
A field that was added after something was stored has its default there, and a field that is no
longer known is ignored.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import cache, cached_property, lru_cache, partial
from itertools import count, islice
from operator import call
from sqlite3 import Connection
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Generic,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
)

from hangman.engine.errors import Message

T = TypeVar("T")
Reader = Callable[[Any], Any]

_SCALARS = (str, int, float, bool, NoneType)


def between(least: float, most: float) -> Callable[[float], bool]:
    return lambda number: least <= number <= most


def one_of(choices: Iterable[object]) -> Callable[[object], bool]:
    return frozenset(choices).__contains__


LAST_TIME, MOST_COUNTED = 10**11, 2**53

Time = Annotated[float, between(0, LAST_TIME)]
"""Seconds since 1970."""
Count = Annotated[int, between(0, MOST_COUNTED)]
Text = Annotated[str, lambda text: len(text) <= 8000]


def to_plain(value: Any) -> Any:
    """A value as JSON can hold it, without the fields that have their default."""
    if type(value) in _SCALARS:
        return value
    if hasattr(value, "_fields"):
        defaults = value._field_defaults
        return {
            name: to_plain(field)
            for name, field in zip(value._fields, value, strict=True)
            if name not in defaults or field != defaults[name]
        }
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Message):
        return {"message": value.template, "with": to_plain(value.values)}
    if isinstance(value, Mapping):
        return {key: to_plain(each) for key, each in value.items()}
    return [to_plain(each) for each in value]


def from_plain(kind: type[T], plain: object) -> T:
    """The value that `to_plain` was given. Raises ValueError if a field holds what it may not."""
    value: T = _reader(kind)(plain)  # type: ignore[arg-type]
    return value


def to_json(value: object) -> str:
    import json  # slow to load, and not needed to show the first word

    return json.dumps(to_plain(value), ensure_ascii=False, separators=(",", ":"))


def from_json(kind: type[T], text: str | bytes) -> T:
    try:
        return from_plain(kind, load_json(text))
    except (TypeError, RecursionError) as error:
        raise ValueError(kind) from error


class CountingConnection(Connection):
    """A connection that counts, by table, the rows that were left out as unreadable."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.unreadable = Counter[str]()


def unreadable_rows(db: Connection) -> Counter[str]:
    """By table, how many rows this transaction has left out."""
    return db.unreadable if isinstance(db, CountingConnection) else Counter()


class Columns(NamedTuple):
    """How a field is stored, if not in one column of its own name."""

    names: tuple[str, ...]
    write: Callable[[Any], Sequence[object]] | None = None
    """From the field's value to those of the columns, unless it is stored as it is."""
    read: Callable[..., object] | None = None
    """From the columns' values to the field's plain value."""


class Table(Generic[T]):
    """A table with a column for each field of its row. One that holds several values is JSON.

    A row that holds what its description does not allow is left out, and the database reports it.
    """

    def __init__(self, name: str, row: type[T], remembered: int = 0, **stored: Columns) -> None:
        """The last `remembered` rows that were read are not checked again. They are shared."""
        self.name, self.row = name, row
        kinds: dict[str, Any] = row.__annotations__
        self._fields = {field: stored.get(field) or _usual(field, kinds[field]) for field in kinds}
        self.columns = [column for each in self._fields.values() for column in each.names]
        self._names = ", ".join(self.columns)
        self._row_of = lru_cache(remembered)(self._checked_row)

    def select(self, db: Connection, condition: str, *values: object) -> list[T]:
        query = f"SELECT {self._names} FROM {self.name} WHERE {condition}"
        rows = [self._read(db, columns) for columns in db.execute(query, values)]
        return [row for row in rows if row is not None]

    def find(self, db: Connection, condition: str, *values: object) -> T | None:
        """The first row that can be read."""
        query = f"SELECT {self._names} FROM {self.name} WHERE {condition} LIMIT 1 OFFSET ?"
        for skipped in count():
            if (columns := db.execute(query, (*values, skipped)).fetchone()) is None:
                break
            if (row := self._read(db, columns)) is not None:
                return row
        return None

    def add(self, db: Connection, row: T, *, replacing: bool = False) -> int:
        """Gives its rowid. `replacing` lets it take the place of a row with the same key."""
        verb, places = "REPLACE" if replacing else "INSERT", ", ".join("?" * len(self.columns))
        query = f"{verb} INTO {self.name} ({self._names}) VALUES ({places})"
        values = self._write({field: getattr(row, field) for field in self._fields})
        return db.execute(query, values).lastrowid or 0

    def update(
        self, db: Connection, changes: Mapping[str, object], condition: str, *values: object
    ) -> int:
        """Gives the number of rows that were changed."""
        assignments = " = ?, ".join([c for field in changes for c in self._fields[field].names])
        query = f"UPDATE {self.name} SET {assignments} = ? WHERE {condition}"
        return db.execute(query, (*self._write(changes), *values)).rowcount

    def delete(self, db: Connection, condition: str, *values: object) -> int:
        return db.execute(f"DELETE FROM {self.name} WHERE {condition}", values).rowcount

    def delete_unreadable(self, db: Connection) -> None:
        rows = db.execute(f"SELECT rowid, {self._names} FROM {self.name}")
        for rowid in [row[0] for row in rows if self._read(db, row[1:]) is None]:
            self.delete(db, "rowid = ?", rowid)

    @cached_property
    def _readers(self) -> list[Reader]:
        return [_reader(kind) for kind in self.row.__annotations__.values()]

    def _write(self, fields: Mapping[str, object]) -> list[object]:
        values: list[object] = []
        for name, value in fields.items():
            write = self._fields[name].write
            values += write(value) if write else (value,)
        return values

    def _checked_row(self, columns: tuple[object, ...]) -> T:
        values = iter(columns)
        plain = [
            read(*islice(values, len(names))) if read else next(values)
            for names, _, read in self._fields.values()
        ]
        return _sound(self.row(*map(call, self._readers, plain)))

    def _read(self, db: Connection, columns: tuple[object, ...]) -> T | None:
        try:
            return self._row_of(columns)
        except (ValueError, TypeError, RecursionError):
            unreadable_rows(db)[self.name] += 1
            return None


def load_json(text: str | bytes) -> Any:
    import json

    return json.loads(text)


def any_json(column: str) -> Columns:
    """For a plain value that is not described further. In ASCII, so any string can be stored."""

    def write(value: object) -> list[str]:
        import json

        return [json.dumps(value)]

    return Columns((column,), write, load_json)


def _usual(field: str, kind: Any) -> Columns:
    if kind is bool:
        return Columns((field,), read=bool)
    if _is_scalar(kind):
        return Columns((field,))
    return Columns((field,), lambda value: (to_json(value),), load_json)


def _is_scalar(kind: Any) -> bool:
    if get_origin(kind) is Annotated:
        return _is_scalar(kind.__origin__)
    if get_origin(kind) in (Union, UnionType):
        return all(map(_is_scalar, get_args(kind)))
    is_enum = isinstance(kind, type) and issubclass(kind, Enum)
    return kind in (*_SCALARS, bytes) or is_enum or get_origin(kind) is Literal


@cache
def _reader(kind: Any) -> Reader:
    if origin := get_origin(kind):
        return _compound_reader(origin, get_args(kind))
    if kind is Any:
        return lambda plain: plain
    if kind is Message:
        return _message
    if hasattr(kind, "_fields"):
        return _by_name(kind)
    if issubclass(kind, Enum):
        return kind  # type: ignore[no-any-return]
    if kind is float:
        return lambda plain: plain if type(plain) is int else _a(float, plain)
    return partial(_a, kind)


def _compound_reader(origin: Any, arguments: tuple[Any, ...]) -> Reader:
    if origin is Annotated:
        return _tested(*arguments)
    if origin in (Union, UnionType):
        return _first_that_fits(arguments)
    if origin is Literal:
        return lambda plain: arguments[arguments.index(plain)]
    if origin is dict:
        each = _reader(arguments[1])
        return lambda plain: {key: each(value) for key, value in _a(dict, plain).items()}
    if origin is tuple and arguments[-1] is not ...:
        readers = list(map(_reader, arguments))
        return lambda plain: tuple(r(p) for r, p in zip(readers, _a(list, plain), strict=True))
    each, gather = _reader(arguments[0]), tuple if origin is tuple else list
    return lambda plain: gather(map(each, _a(list, plain)))


def _by_name(kind: Any) -> Reader:
    readers = {name: _reader(field) for name, field in kind.__annotations__.items()}

    def read(plain: object) -> Any:
        given = _a(dict, plain).items()
        try:
            row = kind(**{name: readers[name](value) for name, value in given if name in readers})
        except TypeError as error:  # a field that has no default is missing
            raise ValueError(kind) from error
        return _sound(row)

    return read


def _sound(row: T) -> T:
    if not getattr(row, "is_sound", True):
        raise ValueError(type(row))
    return row


def _tested(kind: Any, *tests: Callable[[Any], object]) -> Reader:
    reader = _reader(kind)

    def read(plain: object) -> Any:
        value = plain if type(plain) is kind else reader(plain)
        for test in tests:
            if not test(value):
                raise ValueError(kind)
        return value

    return read


def _message(plain: object) -> Message:
    given = _a(dict, _a(dict, plain).get("with")).items()
    values = {name: _message(value) if type(value) is dict else value for name, value in given}
    return Message(_a(str, _a(dict, plain).get("message")), **values)


def _first_that_fits(kinds: tuple[Any, ...]) -> Reader:
    *others, last = map(_reader, kinds)

    def read(plain: object) -> Any:
        if type(plain) in kinds:
            return plain
        for reader in others:
            try:
                return reader(plain)
            except ValueError:
                continue
        return last(plain)

    return read


def _a(kind: type[T], plain: Any) -> T:
    """Python takes True for 1, and a stored value must not."""
    if type(plain) is not kind:
        raise ValueError(f"{type(plain).__name__} is not {kind.__name__}")
    return plain
