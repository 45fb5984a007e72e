"""Class sets: a teacher's words, behind a short code for pupils and a long key for the teacher."""

import os
from collections.abc import Sequence
from random import SystemRandom
from sqlite3 import Connection
from typing import NamedTuple

from hangman.engine.errors import HangmanError, Message
from hangman.play import pupils
from hangman.play.services import Player, Services
from hangman.store import class_sets, players, usage
from hangman.store.class_sets import ClassSet as ClassSet
from hangman.store.class_sets import SetRules as SetRules
from hangman.words.entry import LONGEST_NAME, Entry, clean

MOST_WORDS = 200
MOST_SETS_EACH = 100
MOST_SETS = 5000

# No vowels, so no rude words; no pair that looks alike, or sounds alike in English or Spanish.
_CODE_LETTERS = "CFHJKLMQRTWX34679"
_CODE_LENGTH = 6


class SetSummary(NamedTuple):
    code: str
    name: str
    lang: str
    words: int
    pupils: int
    last_used: float


def create(teacher: Player, entries: Sequence[Entry], name: str, rules: SetRules) -> ClassSet:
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
    new = ClassSet("", key, teacher.id, name, rules, list(entries), used_at=teacher.now())
    made = teacher.db.write(_add, new)
    teacher.db.require_saving()
    return made


def looks_like_code(text: str) -> bool:
    """Tells a class code from a challenge code, which is much longer."""
    return len(pupils.tidy_code(text)) <= _CODE_LENGTH + 2


def find(services: Services, code: str) -> ClassSet:
    """It holds the words and the teacher's key, so a pupil must be shown neither."""
    return services.db.read(pupils.find_set, code)


def find_by_teacher_key(services: Services, key: str) -> ClassSet:
    if found := services.db.read(class_sets.by_teacher_key, clean(key)):
        return found
    raise HangmanError(Message("This teacher link is incomplete, or its set was deleted."))


def created_by(teacher: Player) -> list[ClassSet]:
    return teacher.db.read(class_sets.of_player, teacher.id)


def summaries(services: Services) -> list[SetSummary]:
    """Every set in the data folder, newest first. For the host, who can read the database."""

    def summarise(db: Connection) -> list[SetSummary]:
        last_used = usage.sets_last_used(db)
        return [
            SetSummary(
                code=found.code,
                name=found.name,
                lang=found.rules.lang,
                words=len(found.entries),
                pupils=len(class_sets.pupils(db, found.code)),
                last_used=last_used[found.code],
            )
            for found in class_sets.every(db)
        ]

    return services.db.read(summarise)


def delete(services: Services, class_set: ClassSet) -> None:
    """The set, its pupils and all their results."""
    services.db.write(class_sets.delete, class_set.code)
    services.db.wipe_log()
    services.db.require_saving()


def _add(db: Connection, new: ClassSet) -> ClassSet:
    if len(class_sets.codes_of(db, new.player)) >= MOST_SETS_EACH:
        raise HangmanError(
            Message("You can keep {most} class sets. Delete one first.", most=MOST_SETS_EACH)
        )
    if class_sets.count(db) >= MOST_SETS:
        raise HangmanError(Message("This server has no room for more class sets."))
    while not new.code or class_sets.exists(db, new.code):
        new = new._replace(code="".join(SystemRandom().choices(_CODE_LETTERS, k=_CODE_LENGTH)))
    class_sets.add(db, new)
    players.mark_seen(db, new.player, new.used_at)
    return new
