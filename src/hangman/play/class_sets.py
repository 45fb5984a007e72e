"""Class sets: a teacher's words, behind a short code for pupils and a long key for herself."""

import os
from collections.abc import Sequence
from random import SystemRandom
from sqlite3 import Connection

from hangman.engine.errors import HangmanError, Message
from hangman.engine.lives import Lives
from hangman.play.host import Host, Player
from hangman.play.scene import Hint
from hangman.store import classes
from hangman.store.classes import ClassSet as ClassSet
from hangman.words.entry import LONGEST_NAME, Entry, clean

MOST_WORDS = 200
MOST_PUPILS = 300
MOST_SETS_EACH = 100
MOST_SETS = 5000
LONGEST_NICKNAME = 24

HINT_POLICIES = {"all": tuple(Hint), "clue": (Hint.CLUE,), "none": ()}

# No vowels, so no rude words; no pair that looks alike, or sounds alike in English or Spanish.
_CODE_LETTERS = "CFHJKLMQRTWX34679"
_CODE_LENGTH = 6


class UnknownSet(HangmanError):
    def __init__(self) -> None:
        super().__init__(
            Message("There is no class set with that code. It may be mistyped or deleted.")
        )


def create(
    teacher: Player,
    entries: Sequence[Entry],
    *,
    name: str,
    lang: str,
    lives: Lives,
    hints: str,
    theme: str,
) -> ClassSet:
    if not entries:
        raise HangmanError(Message("There are no words to play."))
    if len(entries) > MOST_WORDS:
        raise HangmanError(
            Message(
                "A class set holds up to {most} words, and this has {count}. "
                "Choose a category or a shorter list.",
                most=MOST_WORDS,
                count=len(entries),
            )
        )
    key, name = os.urandom(16).hex(), clean(name)[:LONGEST_NAME]
    new = ClassSet("", key, teacher.id, name, lang, lives, hints, theme, list(entries))
    made = teacher.host.db.write(_add, new)
    teacher.host.db.require_saving()
    return made


def looks_like_code(text: str) -> bool:
    """Tells a class code from a challenge code, which is much longer."""
    return len(_tidy(text)) <= _CODE_LENGTH + 2


def find(host: Host, code: str) -> ClassSet:
    """The set that a pupils' code names. It holds the words and the teacher's key: show neither."""
    return host.db.read(_existing, code)


def find_by_teacher_key(host: Host, key: str) -> ClassSet:
    if found := host.db.read(classes.by_teacher_key, clean(key)):
        return found
    raise HangmanError(Message("This teacher link is incomplete, or its set was deleted."))


def created_by(teacher: Player) -> list[ClassSet]:
    return teacher.host.db.read(classes.of_player, teacher.id)


def delete(host: Host, class_set: ClassSet) -> None:
    """The set, its pupils and all their results."""
    host.db.write(classes.delete, class_set.code)
    host.db.wipe_log()
    host.db.require_saving()


def has_joined(pupil: Player, code: str) -> bool:
    return pupil.host.db.read(classes.nickname, _tidy(code), pupil.id) is not None


def join(pupil: Player, code: str, nickname: str) -> None:
    nickname = clean(nickname)
    if not 0 < len(nickname) <= LONGEST_NICKNAME:
        raise HangmanError(
            Message("Type a nickname of up to {most} characters.", most=LONGEST_NICKNAME)
        )
    pupil.host.db.write(_add_pupil, code, pupil.id, nickname)


def _add(db: Connection, new: ClassSet) -> ClassSet:
    if len(classes.of_player(db, new.player)) >= MOST_SETS_EACH:
        raise HangmanError(
            Message("You can keep {most} class sets. Delete one first.", most=MOST_SETS_EACH)
        )
    if classes.count(db) >= MOST_SETS:
        raise HangmanError(Message("This server has no room for more class sets."))
    while not new.code or classes.by_code(db, new.code):
        new = new._replace(code="".join(SystemRandom().choices(_CODE_LETTERS, k=_CODE_LENGTH)))
    classes.add(db, new)
    return new


def _add_pupil(db: Connection, code: str, player: str, nickname: str) -> None:
    code = _existing(db, code).code
    pupils = classes.pupils(db, code)
    if player in pupils:
        return
    if len(pupils) >= MOST_PUPILS:
        raise HangmanError(Message("This class set is full: {most} pupils.", most=MOST_PUPILS))
    taken = {name.casefold() for name in pupils.values()}
    numbered = (f"{nickname} ({n})" for n in range(2, MOST_PUPILS + 2))
    free = next(name for name in (nickname, *numbered) if name.casefold() not in taken)
    classes.add_pupil(db, code, player, free)


def _existing(db: Connection, code: str) -> ClassSet:
    if found := classes.by_code(db, _tidy(code)):
        return found
    raise UnknownSet


def _tidy(code: str) -> str:
    return clean(code).upper().replace(" ", "").replace("-", "")
