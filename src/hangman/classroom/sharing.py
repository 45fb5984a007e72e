"""Words that travel in a link: an assignment for pupils or for its teacher, or a shared list."""

import re
from collections.abc import Sequence
from functools import lru_cache
from sqlite3 import Connection
from typing import Any
from urllib.parse import unquote

from hangman.classroom import assignments, participants
from hangman.classroom.assignments import Assignment
from hangman.engine.errors import HangmanError, Message, StaleChoice
from hangman.lists import own_lists
from hangman.services import Player
from hangman.store.fields import from_plain, to_plain
from hangman.store.migrations.step_4 import released_links
from hangman.store.packing import LONGEST_PACKED, DamagedLink, Packing, by_field, by_row
from hangman.words.accepted import prepared
from hangman.words.entry import Entry, clean

SAFE_LENGTH = 2000
"""Some apps cut a longer address."""

_PACKING = Packing(
    "L",
    3,
    Message(
        "These words are too many for a link, which holds {most} characters.", most=LONGEST_PACKED
    ),
)
_TEACHER_KEY = re.compile(r"&(?:amp;)?teacher=([0-9a-f]{0,32})")
_ID = re.compile(r"(?:[0-9a-f]{16})?")
# After a #, or the * that a mail filter makes of it, or alone and longer than any class code.
# An address that ends too soon is one as well.
_START = re.compile(r"#(?=L\d)|\*(?=L\d[0-9a-f]{4})|^(?=L\d[\w-]{20})|/list(#L?|/)?$")
_LINE_BREAKS_AND_QUOTING = re.compile(r"[\s>]")
_IN_A_FILTERS_ADDRESS = re.compile(r"(?<=/v2/url\?u=)[^&]+")


def give(
    teacher: Player, wanted: Assignment, *, by_code: bool, by_link: bool, once: str = ""
) -> Assignment:
    """A new assignment. If its words do not fit in the link that is wanted, nothing is kept.

    `once` names a form. Sent twice unchanged, it gives one assignment. One that is made from a
    colleague's assignment belongs to that colleague too.
    """
    wish = (once, wanted.as_pupils_get_it(), by_code, by_link)
    key = teacher.dice(*wish).randbytes(16).hex() if once else assignments.new_key()
    new = assignments.drawn_up(wanted, key)._replace(has_link=by_link, made_at=teacher.now())
    if by_link:
        for_pupils(new)  # raises if the words do not fit

    def store(db: Connection) -> Assignment:
        code = assignments.free_code(db) if by_code else None
        return assignments.take_in(db, teacher, new._replace(code=code), owner=wanted.player)

    teacher.db.require_saving()
    made = teacher.add(store)
    teacher.db.require_saving()
    return made


def give_again(teacher: Player, old: Assignment, once: str = "", **changes: Any) -> Assignment:
    """A new assignment like `old`, which goes out in the same ways and has no due date yet."""
    if not old.has_clues:
        raise StaleChoice
    wanted = old._replace(id="", is_sealed=False, due=None)._replace(**changes)
    return give(teacher, wanted, by_code=old.code is not None, by_link=old.has_link, once=once)


def for_pupils(assignment: Assignment) -> str:
    """What goes after the # of the link."""
    return _PACKING.pack(to_fields(assignment))


def for_teacher(assignment: Assignment) -> str:
    """All that another device needs to open this assignment's hand-ins."""
    return f"{for_pupils(assignment)}&teacher={assignment.teacher_key}"


def for_colleague(name: str, lang: str, entries: Sequence[Entry]) -> str:
    return for_pupils(Assignment(name, lang, tuple(entries)))


def to_fields(assignment: Assignment) -> dict[str, Any]:
    bare = assignment.as_pupils_get_it()._replace(entries=())
    return {**to_plain(bare), "entries": by_field(assignment.entries)}


def from_fields(fields: dict[str, Any]) -> Assignment:
    """What `to_fields` was given. Its text is not checked here."""
    given = from_plain(Assignment, {**fields, "entries": by_row(fields["entries"])})
    if not _ID.fullmatch(given.id):
        raise DamagedLink
    return given.as_pupils_get_it()


@lru_cache(maxsize=64)
def read(packed: str) -> Assignment:
    """The assignment or list in a link. Anyone can build one, so all its text is checked."""
    given = assignments.checked(_PACKING.unpack(packed, from_fields, _released))
    if not given.name:
        raise DamagedLink
    key = _TEACHER_KEY.search(packed)
    if key and (not given.id or len(key[1]) < len(assignments.new_key())):
        raise assignments.BrokenTeacherLink
    return given._replace(has_link=True, teacher_key=key[1] if key else None)


def find(pasted: str) -> str | None:
    """From the start of a packed list onwards, though an email wrapped or redirected its link."""
    text = clean(as_sent(pasted))
    start = _START.search(text)
    return _LINE_BREAKS_AND_QUOTING.sub("", text[start.end() :]) if start else None


def as_sent(pasted: str) -> str:
    """Without the escapes that a redirect puts in a link. Proofpoint's write - for %."""

    def escaped(address: re.Match[str]) -> str:
        return address[0].replace("-", "%").replace("_", "/")

    return unquote(unquote(_IN_A_FILTERS_ADDRESS.sub(escaped, pasted)))


def start(device: Player, linked: Assignment, name: str) -> str:
    """A pupil starts a link. Gives the participant's id."""
    if not (linked.id and linked.has_clues):
        raise DamagedLink

    def store(db: Connection) -> str:
        here = assignments.take_in(db, device, linked._replace(teacher_key=None))
        return participants.join(db, device, here, name, by_code=False)

    return device.add(store)


def teach(teacher: Player, linked: Assignment) -> Assignment:
    """Open a teacher link that carries its assignment."""
    return teacher.add(assignments.take_in, teacher, linked._replace(made_at=teacher.now()))


def keep_copy(player: Player, linked: Assignment) -> int:
    """The id of the player's own list of these words. Keeping it twice makes one list."""
    if linked.keeps_secret:
        raise HangmanError(Message("A test cannot be copied. Ask its teacher to share the list."))
    name, lang, entries = linked.name, linked.lang, prepared(linked.entries, linked.lang)
    for saved in own_lists.saved_lists(player):
        is_alike = (saved.name, saved.lang, saved.size) == (name, lang, len(entries))
        if is_alike and list(own_lists.entries(player, saved)) == entries:
            return saved.id
    return own_lists.save(player, name, lang, entries)


def _released(payload: bytes) -> Assignment:
    return from_plain(Assignment, released_links.assignment(payload))
