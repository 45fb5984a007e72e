"""The word picker with a box to tick for each word, for a screen that takes only some of them.

A screen draws `offered(visit)` with ticked_words.html, and its action reads `sent(visit)`.
"""

from collections.abc import Sequence
from typing import Any

from hangman.classroom import assignments
from hangman.classroom.assignments import MOST_WORDS
from hangman.engine.errors import HangmanError, Message
from hangman.lists import own_lists
from hangman.lists.own_lists import StoredList
from hangman.ui.web import word_picker
from hangman.ui.web.fields import Field
from hangman.ui.web.screens import Visit
from hangman.ui.web.word_picker import FIRST_CATEGORY, PickedWords
from hangman.values.sources import SavedWords
from hangman.words.entry import LONGEST_NAME, Entry, Origin

_ONE_LESSON = 20
_AT_RANDOM = 10


def offered(visit: Visit, *, ticks_all: bool = False) -> dict[str, Any]:
    picked = word_picker.offered(visit, FIRST_CATEGORY)
    other_lists = _other_lists(visit, picked)
    picked = _one_part(visit, _with_added(visit, picked, other_lists))
    first = picked.entries if ticks_all else _first_pick(visit, picked.entries)
    last = assignments.last_given(visit.player)
    assigned = {entry.text for entry in last.entries} if last else set()
    return {
        "last_assigned": assigned if assigned < {entry.text for entry in picked.entries} else (),
        "picked": picked,
        "other_lists": other_lists,
        "ticked": set(visit.form.getlist("word")) if visit.form else {e.text for e in first},
        "at_random": _AT_RANDOM,
    }


def sent(visit: Visit) -> PickedWords:
    """Its entries are those that were ticked."""
    picked = word_picker.sent(visit, FIRST_CATEGORY)
    ticked = set(visit.form.getlist("word"))
    if not ticked:
        raise HangmanError(Message("Tick at least one word."))
    if len(ticked) > MOST_WORDS:
        raise HangmanError(Message("Tick up to {most} words.", most=MOST_WORDS))
    picked = _one_part(visit, _with_added(visit, picked, _other_lists(visit, picked)))
    entries = [entry for entry in picked.entries if entry.text in ticked]
    if len(entries) < len(ticked):
        raise HangmanError(Message("The list has changed. Check the words, then try again."))
    return picked._replace(entries=entries)


def _first_pick(visit: Visit, entries: Sequence[Entry]) -> Sequence[Entry]:
    """All of an own list, but only a few of a pack. A reload ticks the same few."""
    if len(entries) <= _ONE_LESSON or all(entry.origin is Origin.OWN for entry in entries):
        return entries
    given_so_far = visit.player.db.read(assignments.count_taught, visit.player.id)
    return visit.player.dice("new set", given_so_far).sample(entries, _AT_RANDOM)


def _other_lists(visit: Visit, picked: PickedWords) -> dict[StoredList, bool]:
    """The saved lists that can go with these words, each with whether it is ticked."""
    if len(picked.entries) > MOST_WORDS or not isinstance(picked.source, SavedWords):
        return {}
    added = (visit.form or visit.query).getlist("also")
    return {
        saved: str(saved.id) in added
        for saved in own_lists.saved_lists(visit.player)
        if saved.lang == picked.source.lang and saved.id != picked.source.id
        if saved.size <= MOST_WORDS
    }


def _with_added(visit: Visit, picked: PickedWords, others: dict[StoredList, bool]) -> PickedWords:
    """A word that is in two lists comes once, as the first has it."""
    if not (added := [saved for saved, is_ticked in others.items() if is_ticked]):
        return picked
    by_text = {entry.text: entry for entry in picked.entries}
    for saved in added:
        for entry in own_lists.entries(visit.player, saved):
            by_text.setdefault(entry.text, entry)
    name = " + ".join([picked.name, *(saved.name for saved in added)])
    name = name if len(name) <= LONGEST_NAME else visit.tr("Revision")
    return picked._replace(name=name, entries=list(by_text.values()))


def _one_part(visit: Visit, picked: PickedWords) -> PickedWords:
    """More words than an assignment can hold are shown a part at a time."""
    size, most = len(picked.entries), MOST_WORDS
    if size <= most:
        return picked._replace(entries=list(picked.entries))
    parts = {start: f"{start + 1}–{min(start + most, size)}" for start in range(0, size, most)}
    asked = visit.text("part") or visit.query.get("part")
    start = next((start for start in parts if str(start) == asked), 0)
    label = visit.tr("Which words? Up to {most} at a time", most=most)
    return picked._replace(
        fields=[*picked.fields, Field("part", label, parts, start)],
        entries=picked.entries[start : start + most],
    )
