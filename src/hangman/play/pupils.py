"""A pupil's side of a class set: finding it by its code, and joining it."""

from collections.abc import Iterable
from sqlite3 import Connection

from hangman.engine.errors import HangmanError, Message
from hangman.play import short_codes
from hangman.play.services import Player
from hangman.store import class_sets, players
from hangman.store.class_sets import ClassSet
from hangman.words.entry import LONGEST_NICKNAME, clean

MOST_PUPILS = 300


class UnknownSet(short_codes.WrongCode):
    def __init__(self) -> None:
        super().__init__(
            Message("There is no class set with that code. It may be mistyped or deleted.")
        )


class NotInSet(HangmanError):
    def __init__(self) -> None:
        super().__init__(Message("You are no longer in this class set. Join it again to play."))


def tidy_code(code: str) -> str:
    return clean(code).upper().replace(" ", "").replace("-", "")


def find_set(db: Connection, code: str) -> ClassSet:
    """The set that a pupils' code names. It holds the words and the teacher's key: show neither."""
    if found := class_sets.by_code(db, tidy_code(code)):
        return found
    raise UnknownSet


def require_set(db: Connection, code: str) -> None:
    if not class_sets.exists(db, code):
        raise UnknownSet


def has_joined(pupil: Player, code: str) -> bool:
    return pupil.db.read(class_sets.nickname, tidy_code(code), pupil.id) is not None


def join(pupil: Player, code: str, nickname: str) -> None:
    def add(db: Connection) -> None:
        require_set(db, code)
        joined = class_sets.pupils(db, code)
        if pupil.id in joined:
            return
        if len(joined) >= MOST_PUPILS:
            raise HangmanError(Message("This class set is full: {most} pupils.", most=MOST_PUPILS))
        class_sets.add_pupil(db, code, pupil.id, free_nickname(nickname, joined.values()))
        players.mark_seen(db, pupil.id, pupil.now())

    pupil.db.write(add)


def free_nickname(wanted: str, taken: Iterable[str]) -> str:
    """A second Ana becomes "Ana (2)"."""
    wanted = clean(wanted)
    if not 0 < len(wanted) <= LONGEST_NICKNAME:
        raise HangmanError(
            Message("Type a nickname of up to {most} characters.", most=LONGEST_NICKNAME)
        )
    folded = {name.casefold() for name in taken}
    numbered = (f"{wanted} ({n})" for n in range(2, len(folded) + 2))
    return next(name for name in (wanted, *numbered) if name.casefold() not in folded)
