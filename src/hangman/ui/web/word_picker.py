"""The part of a form that picks words, and may offer each of them with a box to tick.

A screen draws `offered(visit)` with word_picker.html, and its action reads `sent(visit)`.
Picking changes none of the visitor's settings.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from hangman.classroom import assignments
from hangman.classroom.assignments import MOST_WORDS
from hangman.engine.errors import HangmanError, Message, StorageUnavailable
from hangman.lists import own_lists
from hangman.lists.own_lists import StoredList
from hangman.play import decks
from hangman.play.activity import WORD_SETTINGS
from hangman.players.settings import Settings, that_apply
from hangman.text import choices
from hangman.ui.web.controls import Field, of_settings
from hangman.ui.web.screens import Visit
from hangman.ui.web.templating import as_field
from hangman.ui.web.visitor import number
from hangman.values import Drawable, OwnList, SavedWords
from hangman.words import starter
from hangman.words.entry import LONGEST_NAME, Entry, Origin

FIRST_CATEGORY = "animals"

_MODE = "normal"
"""The picker starts from the words of this mode, and offers the sources that it can play."""
_IN_ORDER = ("source", "lang", "pictures_only", "clue_lang", "category", "level")
"""What each of these may be depends on those before it."""


class PickedWords(NamedTuple):
    fields: list[Field]
    source: Drawable
    name: str
    """The category's or the list's."""
    entries: Sequence[Entry]
    problem: Message | None = None
    """Why there are no entries."""

    @property
    def query(self) -> dict[str, Any]:
        """What an address needs to pick these words on another screen."""
        return {field.name: field.value for field in self.fields}


def offered(
    visit: Visit, category: str | None = None, first_list: int | None = None
) -> PickedWords:
    """What the form or the address names, or else `first_list`, or else the words in play.

    With `category`, built-in words come one category at a time, starting with that one.
    """
    asked = visit.form if "source" in visit.form else visit.query
    wanted = {name: asked.get(name) for name in _IN_ORDER}
    wanted["source"] = wanted["source"] or _named_list(visit) or as_field(first_list) or None
    picked, fields = visit.settings, []
    if wanted["source"] is not None:
        picked = picked.trying(_MODE, category=None, level=None)
    for name in _IN_ORDER:
        if field := _field(visit, picked, name, wanted[name], category):
            fields.append(field)
            picked = picked.trying(_MODE, **{name: field.value})
        elif name == "level":
            picked = picked.trying(_MODE, level=None)
    fields.sort(key=lambda field: WORD_SETTINGS.index(field.name))
    return _with_entries(visit, fields, cast(Drawable, picked.source(_MODE)))


def sent(visit: Visit, category: str | None = None) -> PickedWords:
    """The words that a form was sent with. Raises if they are gone, or there are none."""
    picked = offered(visit, category)
    for field in picked.fields:
        if field.name in visit.form:
            visit.choice(field.name, field.options)
    if picked.problem:
        raise HangmanError(picked.problem)
    return picked


def _named_list(visit: Visit) -> str:
    """The address may have the id that the list had in an earlier database."""
    named = visit.query.get("list", "")
    saved = own_lists.find(visit.player, number(named)) if named else None
    return str(saved.id) if saved else named


def _field(
    visit: Visit, picked: Settings, name: str, wanted: object, category: str | None
) -> Field | None:
    activity = picked.activity(_MODE)
    is_own_list = isinstance(activity.source, OwnList)
    if name not in that_apply(activity) or (name == "level" and is_own_list):
        return None
    [field] = of_settings(visit.tr, picked, activity, [name])
    values, usual = dict(field.options), [field.value]
    if name == "clue_lang":
        values = dict(choices.named_languages(set(starter.languages()) - {activity.source.lang}))
    if name in ("lang", "clue_lang"):
        usual += [visit.tr.lang, "en", "es"]
    if name == "category" and category and not is_own_list:
        del values[None]
        usual.append(category)
    if name == "category" and len(values) == 1:
        return None
    by_field: dict[object, object] = {as_field(value): value for value in values}
    liked = (wanted, *map(as_field, usual), *by_field)
    return Field(name, field.label, values, next(by_field[v] for v in liked if v in by_field))


def _with_entries(visit: Visit, fields: list[Field], source: Drawable) -> PickedWords:
    named = {field.name: field.options[field.value] for field in fields if field.value is not None}
    name = named.get("category", named["source"])
    try:
        return PickedWords(fields, source, name, decks.entries_of(source, visit.player))
    except StorageUnavailable:
        raise
    except HangmanError as error:
        return PickedWords(fields, source, name, [], error.message)


# The word picker with a box to tick for each word, for a screen that takes only some of them.
#
# A screen draws `offered_to_tick` with ticked_words.html, and its action reads `sent_ticked`.

_ONE_LESSON = 20
_AT_RANDOM = 10


def offered_to_tick(visit: Visit, *, ticks_all: bool = False) -> dict[str, Any]:
    picked = offered(visit, FIRST_CATEGORY)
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


def sent_ticked(visit: Visit) -> PickedWords:
    """Its entries are those that were ticked."""
    picked = sent(visit, FIRST_CATEGORY)
    picked = _one_part(visit, _with_added(visit, picked, _other_lists(visit, picked)))
    return picked._replace(entries=ticked_among(visit, picked.entries))


def ticked_among(visit: Visit, on_offer: Sequence[Entry]) -> list[Entry]:
    """The entries that the form ticked. Raises if there are none, or one is no longer on offer."""
    ticked = set(visit.form.getlist("word"))
    if not ticked:
        raise HangmanError(Message("Tick at least one word."))
    if len(ticked) > MOST_WORDS:
        raise HangmanError(Message("Tick up to {most} words.", most=MOST_WORDS))
    entries = [entry for entry in on_offer if entry.text in ticked]
    if len(entries) < len(ticked):
        raise HangmanError(Message("The list has changed. Check the words, then try again."))
    return entries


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
