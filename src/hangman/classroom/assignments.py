"""An assignment: a teacher's words and rules, which go out by a code, a link or both.

Each record has its own row for an assignment. The teacher's has her key and, on a server, the code
that pupils join it by. A pupil who starts its link gets a copy with neither.
"""

import os
from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from sqlite3 import Connection
from typing import Annotated, Any, NamedTuple

from hangman.classroom import short_codes
from hangman.classroom.short_codes import WrongCode
from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.services import Player
from hangman.store import players
from hangman.store.fields import Table, Time
from hangman.values import TEST, Rules, checked_rules
from hangman.words.accepted import checked_entry
from hangman.words.entry import LONGEST_ENTRY, LONGEST_NAME, Entry, clean, fold, shortened

MOST_WORDS = 200
CODE_LENGTH = 6

_OPENED_AGAIN_SECONDS = 3600
_ONE = "player = ? AND id = ?"
_NEWEST_FIRST = "ORDER BY made_at DESC, rowid DESC"
_TAUGHT = """(player = ?1 AND teacher_key NOT NULL
              OR teacher_key IN (SELECT teacher_key FROM teacher_keys WHERE player = ?1))"""


class Assignment(NamedTuple):
    name: str
    lang: str
    entries: tuple[Entry, ...] = ()
    rules: Rules = Rules()
    class_name: str = ""
    due: Annotated[str, date.fromisoformat] | None = None
    """The last day, as in "2026-03-06"."""
    id: str = ""
    """The same in every record. A list that is only shared has none."""
    is_sealed: bool = False
    """Whether its hand-ins open only for whoever has the teacher key, as a test's do."""
    has_clues: bool = True
    """False where only hand-ins have told of it, so that it cannot be given again."""
    player: str = ""
    """Whose row this is."""
    teacher_key: str | None = None
    code: str | None = None
    has_link: bool = False
    made_at: Time | None = None
    used_at: Time = 0
    """When it came here, or its teacher last opened it."""
    closed_at: Time | None = None
    shown_at_url: str | None = None
    """The address that pupils were invited to with the code."""

    @property
    def title(self) -> str:
        """Its name, or the code of a set from database 1 that has none."""
        return self.name or self.code or ""

    @property
    def words(self) -> list[str]:
        return [entry.text for entry in self.entries]

    @property
    def due_date(self) -> date | None:
        return date.fromisoformat(self.due) if self.due else None

    @property
    def keeps_secret(self) -> bool:
        """Whether pupils see only their score."""
        return self.rules.ask == TEST and self.closed_at is None

    @property
    def can_close(self) -> bool:
        return self.keeps_secret and self.code is not None

    def as_pupils_get_it(self) -> "Assignment":
        """A copy without the fields from `player` on, which belong to one record's row."""
        of_the_row = self._fields[self._fields.index("player") :]
        return self._replace(**{name: self._field_defaults[name] for name in of_the_row})


ASSIGNMENTS = Table("assignments", Assignment)


class NotTheTeacher(HangmanError):
    def __init__(self) -> None:
        super().__init__(
            Message(
                "There are no results at this address. Unless they were deleted, find them under "
                "Teach or open their teacher link."
            )
        )


class BrokenTeacherLink(HangmanError):
    def __init__(self) -> None:
        super().__init__(Message("This teacher link is incomplete, or its set was deleted."))


def drawn_up(wanted: Assignment, key: str) -> Assignment:
    """A new assignment with an id of its own, whatever words were given before."""
    new = wanted.as_pupils_get_it()._replace(
        id=id_of(key),
        rules=wanted.rules._replace(accents=wanted.rules.accents_for()),
        is_sealed=wanted.rules.ask == TEST,
        teacher_key=key,
    )
    return checked(new)


def checked(given: Assignment) -> Assignment:
    """An assignment from a form, a link or a file, with its text cleaned. Raises if it is unfit."""
    if given.id and len(given.entries) > MOST_WORDS:
        raise HangmanError(
            Message(
                "An assignment holds up to {most} words, and this has {count}. "
                "Choose a category or a shorter list.",
                most=MOST_WORDS,
                count=len(given.entries),
            )
        )
    alphabet_of(given.lang)
    try:
        due = given.due and date.fromisoformat(given.due).isoformat()
    except ValueError:
        raise HangmanError(Message("The due date is not a date.")) from None
    return given._replace(
        name=shortened(given.name, LONGEST_NAME),
        class_name=shortened(given.class_name, LONGEST_NAME),
        due=due or None,
        rules=checked_rules(given.rules),
        entries=_checked_entries(given.entries, given.lang),
    )


def take_in(db: Connection, player: Player, given: Assignment, owner: str = "") -> Assignment:
    """Add an assignment to the player's record, or to that of its `owner`. Gives its row.

    A row that is here already stays, and gains the key, the code and the clues that it lacked.
    """
    keyed = ASSIGNMENTS.find(db, "teacher_key = ?", given.teacher_key)
    here = keyed or own(db, player.id, given.id)
    is_sealed = given.is_sealed or (here and here.is_sealed)
    if given.teacher_key and is_sealed and id_of(given.teacher_key) != given.id:
        raise BrokenTeacherLink
    if here is None:
        here = given._replace(player=owner or player.id, used_at=player.now())
        ASSIGNMENTS.add(db, here)
    if given.teacher_key and not here.teacher_key:
        here = change(
            db, here, teacher_key=given.teacher_key, code=given.code, closed_at=given.closed_at
        )
    if given.has_clues and not here.has_clues and given.words == here.words:
        here = change(db, here, entries=given.entries, has_clues=True)
    if here.player != player.id:
        db.execute("REPLACE INTO teacher_keys VALUES (?, ?)", (player.id, here.teacher_key))
    players.mark_seen(db, player.id, player.now())
    return here


def change(db: Connection, assignment: Assignment, /, **changes: Any) -> Assignment:
    ASSIGNMENTS.update(db, changes, _ONE, assignment.player, assignment.id)
    return assignment._replace(**changes)


def own(db: Connection, owner: str, id_: str) -> Assignment | None:
    return ASSIGNMENTS.find(db, _ONE, owner, id_)


def by_code(db: Connection, code: str) -> Assignment:
    """The assignment that a code names. A pupil must be shown neither its words nor its key."""
    code = short_codes.tidy(code)
    if found := ASSIGNMENTS.find(db, "code = ?", code):
        return found
    if db.execute("SELECT 1 FROM deleted_sets WHERE code = ?", (code,)).fetchone():
        raise WrongCode(Message("This class set has been deleted."))
    raise WrongCode(Message("There is no class set with that code. It may be mistyped or deleted."))


def taught(db: Connection, teacher: str, id_: str, code: str = "") -> Assignment | None:
    """The teacher's assignment with this id or code. Of two rows, the one with a code is hers."""
    wanted = f"{_TAUGHT} AND (id = ?2 OR code = ?3) ORDER BY code IS NULL"
    return ASSIGNMENTS.find(db, wanted, teacher, id_, short_codes.tidy(code))


def require_taught(teacher: Player, *, id_: str = "", code: str = "") -> Assignment:
    """Like `taught`. Another's is refused like an unknown one, so codes cannot be tried here."""
    if found := teacher.db.read(taught, teacher.id, id_, code):
        return found
    raise NotTheTeacher


def all_taught(teacher: Player, class_name: str | None = None) -> list[Assignment]:
    """Those that a player made, or has the key of: all, or one class's. Newest first."""

    def select(db: Connection) -> list[Assignment]:
        rows = _classes_by_row(db, teacher.id)
        wanted = [n for n, name in rows if class_name is None or fold(name) == fold(class_name)]
        return [found for n in wanted for found in ASSIGNMENTS.select(db, "rowid = ?", n)]

    return teacher.db.read(select)


def class_names(teacher: Player) -> list[str]:
    """The teacher's classes, each as it was first spelt. The one last given work comes first."""
    rows = teacher.db.read(_classes_by_row, teacher.id)
    return list({fold(name): name for _, name in rows if name}.values())


def last_given(teacher: Player) -> Assignment | None:
    newest = f"player = ? AND teacher_key NOT NULL AND has_clues {_NEWEST_FIRST}"
    return teacher.db.read(ASSIGNMENTS.find, newest, teacher.id)


def count_taught(db: Connection, teacher: str) -> int:
    query = f"SELECT count(*) FROM assignments WHERE {_TAUGHT}"
    return int(db.execute(query, (teacher,)).fetchone()[0])


def use_key(teacher: Player, key: str) -> Assignment:
    """Open a teacher link. The player keeps its key, which so need not stay in the address bar."""
    if found := teacher.db.read(ASSIGNMENTS.find, "teacher_key = ?", clean(key)):
        return teacher.db.write(take_in, teacher, found)
    raise BrokenTeacherLink


def forget_key(teacher: Player, assignment: Assignment) -> None:
    """Undo `use_key`, as on a borrowed computer. The owner keeps the assignment."""
    query = "DELETE FROM teacher_keys WHERE player = ? AND teacher_key = ?"
    teacher.db.write(lambda db: db.execute(query, (teacher.id, assignment.teacher_key)))
    teacher.db.require_saving()


def file_under(teacher: Player, assignment: Assignment, class_name: str, due: str) -> None:
    """Change the class or the due date. A link that has gone out still shows the old ones."""
    new = checked(assignment._replace(class_name=class_name, due=due))
    teacher.db.write(change, assignment, class_name=new.class_name, due=new.due)


def note_opened(teacher: Player, assignment: Assignment) -> None:
    """Keeps an assignment whose results are still being read from being pruned."""
    if teacher.now() - assignment.used_at > _OPENED_AGAIN_SECONDS:
        teacher.db.write(change, assignment, used_at=teacher.now())


def note_shown(teacher: Player, assignment: Assignment, url: str) -> None:
    teacher.db.write(change, assignment, shown_at_url=url)


def new_key() -> str:
    return os.urandom(16).hex()


def id_of(teacher_key: str) -> str:
    """An assignment's id. Any installation can tell by it whether a key is the true one."""
    return sha256(teacher_key.encode()).hexdigest()[:16]


def free_code(db: Connection, wanted: str | None = None) -> str:
    code = wanted
    while not code or db.execute("SELECT 1 FROM assignments WHERE code = ?", (code,)).fetchone():
        code = short_codes.random_code(CODE_LENGTH)
    return code


def _classes_by_row(db: Connection, teacher: str) -> list[tuple[int, str]]:
    query = f"SELECT rowid, class_name FROM assignments WHERE {_TAUGHT} {_NEWEST_FIRST}"
    return db.execute(query, (teacher,)).fetchall()


def _checked_entries(given: Sequence[Entry], lang: str) -> tuple[Entry, ...]:
    """The playable entries, each word once, since a pupil's answers go by the word."""
    by_text: dict[str, Entry] = {}
    for entry in given:
        try:
            playable = checked_entry(entry, lang)
        except HangmanError as error:
            word = shortened(entry.text, LONGEST_ENTRY)
            raise HangmanError(
                Message("“{word}” cannot be played. {reason}", word=word, reason=error.message)
            ) from error
        by_text.setdefault(playable.text, playable)
    if not by_text:
        raise HangmanError(Message("There are no words to play."))
    return tuple(by_text.values())
