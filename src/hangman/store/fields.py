"""Values stored by the names of their fields, in a table's columns or as JSON.

A NamedTuple is the one description of what is stored: its annotations say what each field may
hold. A field that was added after something was stored has its default there, and a field that is
no longer known is ignored.
"""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from sqlite3 import Connection
from types import NoneType, UnionType
from typing import Any, Generic, Literal, TypeVar, Union, get_args, get_origin

T = TypeVar("T")
Reader = Callable[[Any], Any]

_SCALARS = (str, int, float, bool, NoneType)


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
    import json

    try:
        return from_plain(kind, json.loads(text))
    except (TypeError, RecursionError) as error:
        raise ValueError(kind) from error


class Table(Generic[T]):
    """A table with a column for each field of its row. One that holds several values is JSON."""

    def __init__(self, name: str, row: type[T]) -> None:
        self.name, self.row = name, row
        self._kinds: dict[str, Any] = row.__annotations__
        self._as_json = {name for name, kind in self._kinds.items() if not _is_scalar(kind)}
        self._columns = ", ".join(self._kinds)

    def select(self, db: Connection, condition: str, *values: object) -> list[T]:
        rows = db.execute(f"SELECT {self._columns} FROM {self.name} WHERE {condition}", values)
        return [self._from_columns(row) for row in rows]

    def find(self, db: Connection, condition: str, *values: object) -> T | None:
        return next(iter(self.select(db, f"{condition} LIMIT 1", *values)), None)

    def add(self, db: Connection, row: T) -> None:
        places = ", ".join("?" * len(self._kinds))
        values = [self._to_column(name, getattr(row, name)) for name in self._kinds]
        db.execute(f"INSERT INTO {self.name} ({self._columns}) VALUES ({places})", values)

    def update(
        self, db: Connection, changes: Mapping[str, object], condition: str, *values: object
    ) -> int:
        """Gives the number of rows that were changed."""
        assignments = ", ".join(f"{name} = ?" for name in changes)
        new = [self._to_column(name, value) for name, value in changes.items()]
        query = f"UPDATE {self.name} SET {assignments} WHERE {condition}"
        return db.execute(query, (*new, *values)).rowcount

    def delete(self, db: Connection, condition: str, *values: object) -> int:
        return db.execute(f"DELETE FROM {self.name} WHERE {condition}", values).rowcount

    def _to_column(self, name: str, value: object) -> object:
        return to_json(value) if name in self._as_json else value

    def _from_columns(self, values: tuple[Any, ...]) -> T:
        fields = []
        for (name, kind), value in zip(self._kinds.items(), values, strict=True):
            if name in self._as_json:
                fields.append(from_json(kind, value))
            else:
                fields.append(from_plain(kind, bool(value) if kind is bool else value))
        return self.row(*fields)


def _is_scalar(kind: Any) -> bool:
    if get_origin(kind) in (Union, UnionType):
        return all(map(_is_scalar, get_args(kind)))
    is_enum = isinstance(kind, type) and issubclass(kind, Enum)
    return kind in _SCALARS or is_enum or get_origin(kind) is Literal


@cache
def _reader(kind: Any) -> Reader:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda plain: plain
    if origin in (Union, UnionType):
        return _first_that_fits(arguments)
    if origin is Literal:
        return lambda plain: arguments[arguments.index(plain)]
    if origin is tuple and arguments[-1] is not ...:
        readers = list(map(_reader, arguments))
        return lambda plain: tuple(r(p) for r, p in zip(readers, _a(list, plain), strict=True))
    if origin in (tuple, list):
        each = _reader(arguments[0])
        return lambda plain: origin(map(each, _a(list, plain)))
    if origin is dict:
        each = _reader(arguments[1])
        return lambda plain: {key: each(value) for key, value in _a(dict, plain).items()}
    if hasattr(kind, "_fields"):
        return _by_name(kind)
    if issubclass(kind, Enum):
        return kind  # type: ignore[no-any-return]
    if kind is float:
        return lambda plain: plain if type(plain) is int else _a(float, plain)
    return lambda plain: _a(kind, plain)


def _by_name(kind: Any) -> Reader:
    readers = {name: _reader(field) for name, field in kind.__annotations__.items()}

    def read(plain: object) -> Any:
        given = _a(dict, plain).items()
        try:
            return kind(**{name: readers[name](value) for name, value in given if name in readers})
        except TypeError as error:  # a field that has no default is missing
            raise ValueError(kind) from error

    return read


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
