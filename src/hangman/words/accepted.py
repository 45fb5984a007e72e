"""An entry's accepted answers and capitals, and the check of one that comes from outside."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.written_answer import needed_capitals, plain
from hangman.words.entry import (
    LONGEST_CLUE,
    LONGEST_ENTRY,
    Entry,
    Origin,
    clean,
    is_emoji,
    make_entry,
    shortened,
)
from hangman.words.forms import MOST_FORMS, read_forms
from hangman.words.grammar import grammar_of

MOST_ADDED = 20
"""The answers that an owner may add to one entry."""
_TOO_MANY = Message("A word can have {most} added answers at most.", most=MOST_ADDED)
_TOO_LONG = Message("An answer can have {most} characters at most.", most=LONGEST_ENTRY)


def read_entry(entry: Entry, lang: str) -> Entry:
    """The entry with its cell's first form as `text`, and the cell as `written` if that differs."""
    cell = entry.written or entry.text
    text = read_forms(cell[:LONGEST_CLUE], lang)[0]
    if text == entry.text or not alphabet_of(lang).keys_of(text):
        return entry
    return entry._replace(text=text, written=cell[:LONGEST_CLUE] if cell != text else None)


def prepared(entries: Iterable[Entry], lang: str) -> list[Entry]:
    """A list's entries, each read from its cell and told whether its capitals count."""
    listed = list(entries)
    texts = {entry.text for entry in listed}
    for place, entry in enumerate(listed):
        # Two words of a stored list never become one.
        read = read_entry(entry, lang) if entry.origin is Origin.OWN else entry
        if read.text not in texts and len(read.text) <= LONGEST_ENTRY:
            texts.add(read.text)
            listed[place] = read
    return with_capitals(listed)


def with_capitals(entries: Sequence[Entry], switch: bool | None = None) -> list[Entry]:
    """Capitals count in a list that has an entry in lower case, unless its switch is off.

    `switch` moves it. By default it stays as the entries have it.
    """
    is_on = all(entry.capitals is not False for entry in entries) if switch is None else switch
    has_lower_case = any(begins_small(entry.text) for entry in entries)
    state = (has_lower_case or None) if is_on else False

    def told(entry: Entry) -> Entry:
        cell = entry.written or entry.text
        capitals = None if cell.islower() and not entry.accepted else state
        return entry if entry.capitals is capitals else entry._replace(capitals=capitals)

    return list(map(told, entries))


def counts_capitals(entry: Entry) -> bool:
    return bool(entry.capitals) or entry.origin is not Origin.OWN


def words_with_capitals(answers: Iterable[str]) -> list[str]:
    """The words of these answers that have a capital of the kind that can count."""
    words = (
        word[0]
        for answer in answers
        for word in re.finditer(r"\S+", answer)
        if any(word.start() <= place < word.end() for place in needed_capitals(answer))
    )
    return list(dict.fromkeys(words))


def word_key(entry: Entry) -> str:
    """The same for rows that are one word, once `with_capitals` has seen their list."""
    if not entry.capitals:
        return entry.text.lower()
    needed = needed_capitals(entry.text)
    return "".join(c if place in needed else c.lower() for place, c in enumerate(entry.text))


@lru_cache(maxsize=1024)
def accepted_answers(entry: Entry, lang: str) -> tuple[str, ...]:
    """The one that is played comes first. The cell as it stands is accepted too, and not listed."""
    if entry.origin is Origin.OWN and not entry.article:
        first, *others = read_forms(entry.written or entry.text, lang)
    else:
        first, others = entry.with_article if grammar_of(lang).needed_articles else entry.text, []
    kept = (form for form in others if form not in entry.refused)
    return tuple(dict.fromkeys((first, *kept, *entry.accepted)))


def accepting(entry: Entry, answer: str, lang: str, accept: bool = True) -> Entry:
    """The entry with one more accepted answer, or one fewer. The played form always stays."""
    answer = clean(answer)
    key = plain(answer)
    first, *forms = accepted_answers(entry._replace(accepted=(), refused=()), lang)
    refused = tuple(f for f in forms if (not accept if plain(f) == key else f in entry.refused))
    added = tuple(other for other in entry.accepted if plain(other) != key)
    if accept and key and key not in map(plain, (first, *forms)):
        if len(added) >= MOST_ADDED:
            raise HangmanError(_TOO_MANY)
        if len(answer) > LONGEST_ENTRY:
            raise HangmanError(_TOO_LONG)
        added += (answer,)
    return entry._replace(accepted=added, refused=refused)


def begins_small(text: str) -> bool:
    """Whether an entry is in lower case, as "die Katze" is."""
    return next(filter(str.isalpha, text), "").islower()


# An entry that came in a link or a backup, which anyone could have written

_LONGEST = {"category": LONGEST_ENTRY, "article": 20, "accepted": LONGEST_ENTRY}
"""Any other field may be as long as a clue."""
_LONGEST_PICTURE = 40


def checked_entry(given: Entry, lang: str) -> Entry:
    """Raises if the word or clue cannot be played. Any other field is cut to size or left out.

    A field that has no check of its own is kept, so a new one is never lost.
    """
    playable, picture = make_entry(given.text, given.clue, lang), given.picture or ""
    fields: dict[str, Any] = {
        "text": playable.text,
        "clue": playable.clue,
        "origin": given.origin,
        "picture": picture if _is_picture(picture) else None,
        "clue_lang": given.clue_lang if re.fullmatch("[a-z]{2,3}", given.clue_lang or "") else None,
    }
    for name, value in given._asdict().items():
        if name not in fields:
            fields[name] = _within_limits(value, _LONGEST.get(name, LONGEST_CLUE))
    return Entry(**fields)


def _within_limits(value: object, longest: int) -> object:
    if isinstance(value, tuple):
        parts = (_within_limits(part, longest) for part in value[:MOST_FORMS])
        return tuple(part for part in parts if part is not None)
    return (shortened(value, longest) or None) if type(value) is str and value else value


def _is_picture(text: str) -> bool:
    return len(text) <= _LONGEST_PICTURE and text.split() == [text] and is_emoji(text)
