"""The part of a form that picks words: a list, a built-in category and level, or a starter topic.

A screen draws `offered(visit)` with word_picker.html, and its action reads `sent(visit)`.
Picking changes none of the visitor's settings.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, cast

from hangman.engine.errors import HangmanError, Message
from hangman.lists import own_lists
from hangman.play import decks
from hangman.play.traits import WORD_SETTINGS
from hangman.players.settings import Settings, that_apply
from hangman.text import choices
from hangman.ui.web.fields import Field, of_settings
from hangman.ui.web.long_lists import number
from hangman.ui.web.screens import Visit
from hangman.ui.web.templating import as_field
from hangman.values.errors import StorageUnavailable
from hangman.values.sources import Drawable, OwnList
from hangman.words import starter
from hangman.words.entry import Entry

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
    return Field(name, field.label, values, _first_on_offer(values, [wanted, *usual]))


def _first_on_offer(values: Mapping[Any, str], liked: list[object]) -> object:
    wanted, *usual = liked
    by_field = {as_field(value): value for value in values}
    if isinstance(wanted, str) and wanted in by_field:
        return by_field[wanted]
    return next(value for value in (*usual, *values) if value in values)


def _with_entries(visit: Visit, fields: list[Field], source: Drawable) -> PickedWords:
    named = {field.name: field.options[field.value] for field in fields if field.value is not None}
    name = named.get("category", named["source"])
    try:
        return PickedWords(fields, source, name, decks.entries_of(source, visit.player))
    except StorageUnavailable:
        raise
    except HangmanError as error:
        return PickedWords(fields, source, name, [], error.message)
