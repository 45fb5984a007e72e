"""A hand-in: a pupil's finished paper as a link. Making one, and collecting a chat full of them."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.classroom import assignments, participants, results, sharing
from hangman.classroom.assignments import Assignment
from hangman.classroom.participants import Answer, Participant
from hangman.engine.errors import HangmanError, Message
from hangman.play.answers import LONGEST_ATTEMPT
from hangman.services import Player
from hangman.store.fields import from_plain, to_plain
from hangman.store.migrations.step_4 import released_links
from hangman.store.packing import (
    LONGEST_PACKED,
    DamagedLink,
    OversizedLink,
    Packing,
    by_field,
    by_row,
)
from hangman.words.entry import LONGEST_ENTRY, LONGEST_NAME, clean, shortened

MOST_IN_A_PASTE = 1000
LARGEST_PASTE = 2 * 2**20
"""Bytes."""

_PACKING = Packing(
    "R",
    2,
    Message(
        "This result is too large for a link, which holds {most} characters.", most=LONGEST_PACKED
    ),
)
_ATTEMPT_LENGTHS = (LONGEST_ATTEMPT, LONGEST_ENTRY, 20, 0)
"""Wrong attempts are cut only as far as it takes to fit the link."""

_ID = re.compile(r"[0-9a-f]{12}")
_HEAD = r"R[0-9][0-9a-f]{4}"
_LOST_HASH_SIGN = re.compile(
    rf"""^\s*(?={_HEAD}[\w-]{{20}})        # a hand-in with no address
       | \*(?=[\s>]*{_HEAD})               # as Proofpoint writes it
       | (?<=/hand-in)(?!\w|[\s>]*[#*])    # an address whose result was cut off or moved
       | (?<=/hand-in)[*_]""",
    re.VERBOSE,
)
_NOT_IN_A_LINK = re.compile(r"[^\w-]+", re.ASCII)
_NEARBY = 60


class HandIn(NamedTuple):
    assignment: Assignment
    """As far as the hand-in tells of it. A sealed one has no words."""
    pupil: Participant
    """Without the answers."""
    answers: tuple[Answer, ...]
    """In the order of the assignment's words."""


class Found(NamedTuple):
    line: int
    """Of the pasted text, counted from 1."""
    lead_in: str
    """The words before the link, which in a chat name its sender."""
    hand_in: HandIn | Message
    """Or why it cannot be read."""


class Paste(NamedTuple):
    found: list[Found]
    other_links: int
    """A mail filter may have put one of its own in a hand-in's place."""


class Refusal(NamedTuple):
    line: int
    lead_in: str
    error: HangmanError


class ForItsTeacher(HangmanError):
    """A test's hand-in has been opened by somebody who did not give the test."""


class Collected(NamedTuple):
    assignments: list[tuple[Assignment, int]]
    """Each with how many of the links were for it, most first."""
    added: int
    repeated: int
    refusals: list[Refusal]
    other_links: int
    is_own: bool
    """Whether it was one link, for homework that was played in this same record."""


def make(assignment: Assignment, pupil: Participant) -> str:
    """What goes after the # of the link, once every word has been played."""
    for length in _ATTEMPT_LENGTHS[:-1]:
        with suppress(OversizedLink):
            return _pack(assignment, pupil, length)
    return _pack(assignment, pupil, _ATTEMPT_LENGTHS[-1])


def read(packed: str) -> HandIn:
    """The hand-in in a link. Anyone can build one, so all its text is checked."""
    given, pupil, answers = _PACKING.unpack(packed, _from_fields, _released)
    if not (given.id and _ID.fullmatch(pupil.id) and clean(pupil.name)):
        raise DamagedLink
    outline = _checked_outline(given)
    if not outline.is_sealed and len(outline.entries) != len(answers):
        raise DamagedLink
    pupil = participants.checked(Participant(pupil.id, pupil.name, pupil.earlier_names))
    return HandIn(outline, pupil, tuple(answer.cut_to(LONGEST_ATTEMPT) for answer in answers))


def is_in(pasted: str) -> bool:
    return next(_links_in(_with_hash_signs(pasted)), None) is not None


def read_paste(pasted: bytes) -> Paste:
    """Every hand-in in a chat or an inbox, though it wrapped, quoted or rewrote the links.

    It is slow for a whole inbox, and needs no database.
    """
    text = _with_hash_signs(pasted.decode(errors="replace"))
    links = list(islice(_links_in(text), MOST_IN_A_PASTE + 1))
    if not links:
        raise HangmanError(
            Message("There is no hand-in in that text. A pupil's link has “hand-in#” in it.")
        )
    if len(links) > MOST_IN_A_PASTE:
        raise HangmanError(
            Message("Paste up to {most} links at a time. Nothing was added.", most=MOST_IN_A_PASTE)
        )
    found = []
    for line, lead_in, packed in links:
        try:
            found.append(Found(line, lead_in, read(packed)))
        except HangmanError as error:
            found.append(Found(line, lead_in, error.message))
    addresses = len(re.findall(r"(?<![=\w])https?://", text))  # not one inside a redirect's
    return Paste(found, other_links=max(0, addresses - len(found)))


def collect(teacher: Player, paste: Paste) -> Collected:
    """Keeps every hand-in that can be read and is this teacher's. Doing so twice adds nothing."""

    def store(db: Connection) -> Collected:
        known: dict[str, Assignment] = {}
        links, added, refusals, is_own = Counter[str](), 0, [], False
        for line, lead_in, hand_in in paste.found:
            try:
                if isinstance(hand_in, Message):
                    raise HangmanError(hand_in)
                id_ = hand_in.assignment.id
                known[id_] = known.get(id_) or _assignment_for(db, teacher, hand_in)
                added += _keep(db, teacher, known[id_], hand_in)
            except HangmanError as error:
                refusals.append(Refusal(line, lead_in, error))
                continue
            links[id_] += 1
            if len(paste.found) == 1:
                kept = participants.find(db, known[id_], hand_in.pupil.id)
                is_own = kept is not None and kept.device == teacher.id
        reached = [(known[id_], count) for id_, count in links.most_common()]
        return Collected(reached, added, links.total() - added, refusals, paste.other_links, is_own)

    teacher.db.require_saving()
    collected = teacher.add(store)
    teacher.db.require_saving()
    return collected


def _assignment_for(db: Connection, teacher: Player, hand_in: HandIn) -> Assignment:
    """The teacher's row for a hand-in's assignment. Anyone gets one, unless it is sealed."""
    given = hand_in.assignment
    if taught := assignments.taught(db, teacher.id, given.id):
        return taught
    if given.is_sealed:
        raise ForItsTeacher(
            Message(
                "This is {pupil}'s test “{name}”. Send the link to the teacher who gave it. "
                "It opens only in their browser, or in one that has opened their teacher link.",
                pupil=hand_in.pupil.name,
                name=given.name,
            )
        )
    new = given._replace(teacher_key=assignments.new_key(), has_link=True, made_at=teacher.now())
    return assignments.take_in(db, teacher, new)


def _keep(db: Connection, teacher: Player, assignment: Assignment, hand_in: HandIn) -> bool:
    """Add a hand-in to its assignment. False if it was there already."""
    has_other_words = hand_in.assignment.words not in ([], assignment.words)
    if has_other_words or len(hand_in.answers) != len(assignment.entries):
        raise DamagedLink
    paper = hand_in.pupil._replace(
        answers=dict(zip(assignment.words, hand_in.answers, strict=True)),
        joined_at=teacher.now(),
        active_at=teacher.now(),
    )
    return participants.take_in(db, assignment, paper)


def _pack(assignment: Assignment, pupil: Participant, attempt_length: int) -> str:
    """The link's text. It has no clues and only one time, to be short; a test's has no words."""
    answers = []
    for entry in assignment.entries:
        answer = pupil.answers[entry.text]
        if not results.marked(answer, entry, assignment).mark.is_good:
            answer = answer.cut_to(attempt_length)
        answers.append(answer._replace(finished_at=0))
    bare = tuple(
        entry._replace(clue=None, clue_lang=None, category=None, picture=None, sentence=None)
        for entry in assignment.entries
        if not assignment.is_sealed
    )
    payload = {
        "assignment": sharing.to_fields(assignment._replace(entries=bare, has_clues=False)),
        "pupil": to_plain(Participant(pupil.id, pupil.name, pupil.earlier_names)),
        "finished_at": int(pupil.finished_at),
        "answers": by_field(answers) or {"mark": [None] * len(answers)},
    }
    return _PACKING.pack(payload)


def _released(payload: bytes) -> HandIn:
    words, paper = released_links.hand_in(payload)
    pupil = from_plain(Participant, paper)
    return HandIn(from_plain(Assignment, words), pupil, tuple(pupil.answers.values()))


def _from_fields(fields: dict[str, Any]) -> HandIn:
    rows = [row | {"finished_at": fields["finished_at"]} for row in by_row(fields["answers"])]
    return HandIn(
        sharing.from_fields(fields["assignment"])._replace(has_clues=False),
        from_plain(Participant, fields["pupil"]),
        tuple(from_plain(Answer, row) for row in rows),
    )


@lru_cache(maxsize=16)
def _checked_outline(given: Assignment) -> Assignment:
    """What a hand-in tells of its assignment, checked once for a whole class."""
    if given.is_sealed:
        return Assignment(shortened(given.name, LONGEST_NAME), "", id=given.id, is_sealed=True)
    if not (outline := assignments.checked(given)).name:
        raise DamagedLink
    return outline


def _with_hash_signs(pasted: str) -> str:
    return _LOST_HASH_SIGN.sub("#", sharing.as_sent(pasted))


def _links_in(text: str) -> Iterator[tuple[int, str, str]]:
    """The line of each, the words before it, and all from the start of its hand-in onwards."""
    before, *pieces = text.split("#")
    line = 1
    for piece in pieces:
        line += before.count("\n")
        is_ours = _squeezed(before[-_NEARBY:]).endswith("hand-in")
        if is_ours or re.match(_HEAD, _squeezed(piece[:_NEARBY])):
            yield line, _lead_in(before), _squeezed(piece)
        before = piece


def _lead_in(before: str) -> str:
    """The words on the link's own line or the one above, without any address."""
    lines = re.sub(r"\S*://\S*|\S{30,}|\S+\Z", "", before[-300:]).split("\n")[-2:]
    return (clean(lines[-1]) or clean(lines[0]))[-_NEARBY:].strip(" >")


def _squeezed(text: str) -> str:
    """Without what a link cannot hold. A hand-in states its length, so what follows is harmless."""
    return _NOT_IN_A_LINK.sub("", text)
